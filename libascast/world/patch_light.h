// The light that reaches a few neighbouring samples of one face: ambient, plus the lamps and the
// sun that a shadow ray can reach, all darkened in corners.
#ifndef ASC_WORLD_PATCH_LIGHT_H
#define ASC_WORLD_PATCH_LIGHT_H

#include "world/corner.h"

enum { MAX_SHORTLIST = 64 };

// What the samples share.
typedef struct patch_light {
    const asc_map *map;
    asc_vec3 towards_sun;
    const fan *probes;
    bounds samples;
    float lowest;
    neighbours near;
    const sector *room;   // of the last sample, or NULL
    asc_vec3 ambient;     // in that sector
    bool was_sunlit;      // the last sample
    const int32_t *lamps; // those of its lamps that may reach the patch
    int32_t lamp_count;
    int32_t shortlist[MAX_SHORTLIST];
} patch_light;

// `samples` holds the samples, and `lowest` is the least of their dot products with the normal.
void asc_start_patch(patch_light *patch, const asc_map *map, asc_vec3 towards_sun,
                     const fan *probes, bounds samples, float lowest);

// The packed light at one of the samples.
uint32_t asc_light_in_patch(patch_light *patch, asc_vec3 point);

#endif
