// The neon sign over a screen: big slanted letters, each made of itself, on a board with bulbs.
#ifndef MALL_SCREENS_BANNER_H
#define MALL_SCREENS_BANNER_H

#include <ascast/cells.h>

enum { BANNER_MAX_WORDS = 2, BANNER_SHADES = 3 };

typedef struct banner_word {
    const char *letters;            // or NULL
    uint32_t shades[BANNER_SHADES]; // 0xRRGGBB, from the top down
} banner_word;

typedef struct banner {
    banner_word words[BANNER_MAX_WORDS];
    uint32_t board, bulbs; // 0xRRGGBB
} banner;

// Draws it as large as fits, centred at the foot of `area`, with its words on one line or two.
// The bulbs chase as `step` grows. It draws nothing where the letters would be too small to read.
void banner_draw(const banner *sign, asc_cells *cells, asc_rect area, int32_t step);

#endif
