// The neon sign over a screen: big slanted letters, each made of itself, on a board with bulbs.
#ifndef MALL_SCREENS_BANNER_H
#define MALL_SCREENS_BANNER_H

#include <ascast/cells.h>

enum { SMALL_BANNER_ROWS = 7, BANNER_MAX_WORDS = 2, BANNER_SHADES = 3 };

typedef struct banner_word {
    const char *letters;            // or NULL
    uint32_t shades[BANNER_SHADES]; // 0xRRGGBB, from the top down
} banner_word;

typedef struct banner {
    banner_word words[BANNER_MAX_WORDS];
    uint32_t board, bulbs; // 0xRRGGBB
} banner;

// Draws it as large as fits, centred at the foot of `area`, with its words on one line or two.
// The bulbs chase as `step` grows. Where those letters could not be read, it draws plainer ones.
void banner_draw(const banner *sign, asc_cells *cells, asc_rect area, int32_t step);

// Whether there is room to draw it, if only in small letters.
bool banner_fits(const banner *sign, int32_t columns, int32_t rows);

#endif
