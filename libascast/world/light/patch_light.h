// The light that reaches a few neighbouring samples of one face: ambient, plus the lamps and the
// sun that a shadow ray can reach, all darkened in corners.
#ifndef ASC_WORLD_LIGHT_PATCH_LIGHT_H
#define ASC_WORLD_LIGHT_PATCH_LIGHT_H

#include "world/light/corner.h"

// A face is baked in patches of up to this many samples a side.
enum { PATCH_SIDE = 4, PATCH_SAMPLES = PATCH_SIDE * PATCH_SIDE };

typedef struct patch_light {
    const asc_map *map;
    asc_vec3 towards_sun;
    const fan *probes;
    int32_t count;
    asc_vec3 points[PATCH_SAMPLES];
    uint32_t lights[PATCH_SAMPLES]; // packed
    int32_t rays;                   // cast to lamps so far
} patch_light;

// Fills in the lights.
void asc_light_patch(patch_light *patch);

#endif
