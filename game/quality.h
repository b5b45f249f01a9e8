// The picture qualities that R cycles through.
#ifndef MALL_QUALITY_H
#define MALL_QUALITY_H

#include <stdbool.h>
#include <stdint.h>

enum { QUALITY_LOW, QUALITY_HIGH, QUALITY_ULTRA, QUALITY_COUNT };

typedef struct quality {
    const char *name;
    int32_t rows;     // the columns follow the window's shape
    float background; // the share of a surface's colour behind its glyph
} quality;

extern const quality qualities[QUALITY_COUNT];

enum { LEAST_TERMINAL_COLUMNS = 49, LEAST_TERMINAL_ROWS = 20 };

// Whether a 3D view's grid is like a terminal's, so that text belongs on that same grid.
bool is_terminal_grid(int32_t columns, int32_t rows);

#endif
