// The light on each cell of a slice: the lamp's, the moon's, and the glow of what grows on the
// rock.
#ifndef DIVE_LIGHT_H
#define DIVE_LIGHT_H

#include "palette.h"
#include "slice.h"

#define BULB_OFFSET 1.4F // metres ahead of the middle of the hull

typedef struct lighting {
    float lamp[SLICE_MAX_ROWS][SLICE_MAX_COLUMNS]; // 0 in shadow
    tint glow[SLICE_MAX_ROWS][SLICE_MAX_COLUMNS];  // all the rest
} lighting;

void light_slice(lighting *light, const slice *cut, cave *world, float seconds);

// All the light on a cell, which must be in the slice.
tint light_at(const lighting *light, int32_t column, int32_t row);

#endif
