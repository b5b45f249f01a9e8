// The page on which a seed is entered: typed, or picked a digit at a time.
#ifndef MALL_SCREENS_KEYPAD_H
#define MALL_SCREENS_KEYPAD_H

#include "screens/form.h"

void keypad_write(form *sheet);

// Says whether anything was typed. That moves the focus to PLAY, for Enter.
bool keypad_follow_keys(form *sheet);

// Carries out a CHORE_DIGIT or a CHORE_ERASE. A digit that would make the seed too large is
// ignored.
void keypad_press(form *sheet, deed done);

#endif
