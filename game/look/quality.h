// The picture qualities that R cycles through.
#ifndef MALL_LOOK_QUALITY_H
#define MALL_LOOK_QUALITY_H

#include <stdint.h>

enum { QUALITY_LOW, QUALITY_HIGH, QUALITY_ULTRA, QUALITY_COUNT };

typedef struct quality {
    const char *name;
    int32_t rows;     // the columns follow the window's shape
    float background; // the share of a surface's colour behind its glyph
} quality;

extern const quality qualities[QUALITY_COUNT];

#endif
