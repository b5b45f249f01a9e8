// The pixel font that signs and large writing are lettered in.
#ifndef ASC_WORLD_LOOKS_PIXEL_FONT_H
#define ASC_WORLD_LOOKS_PIXEL_FONT_H

#include <stdint.h>

enum { LETTER_ROWS = 5, LETTER_MAX_WIDTH = 5 };

typedef struct pixel_letter {
    uint8_t width;
    char rows[LETTER_ROWS][LETTER_MAX_WIDTH + 1]; // from the top, with # for a lit pixel
} pixel_letter;

// Lower case and accented letters give their capitals, and glyphs that the font lacks give `?`.
const pixel_letter *asc_pixel_letter(uint32_t glyph);

#endif
