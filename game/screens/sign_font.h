// The capitals of the screens' neon signs, as bent tubes that can be drawn at any size.
#ifndef MALL_SCREENS_SIGN_FONT_H
#define MALL_SCREENS_SIGN_FONT_H

#include <ascast/base.h>

// In the font's own units, with y down from the middle of a letter's top tube.
enum { SIGN_FONT_HEIGHT = 8 };

// From the middle of its leftmost tube to its rightmost. One that the font lacks is a space.
float sign_letter_width(char letter);

// From a point to the middle of the letter's nearest tube.
float sign_letter_distance(char letter, asc_vec2 point);

#endif
