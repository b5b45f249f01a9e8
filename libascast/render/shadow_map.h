// The depths that a moving light sees, drawn by the renderer's own visibility pass.
//
// A camera shears and cannot tilt, so no one picture holds every direction. A shadow map is up to
// four facets round the light in each of five tiers, and has only those that its cone reaches. A
// torch that is held near level takes one.
#ifndef ASC_RENDER_SHADOW_MAP_H
#define ASC_RENDER_SHADOW_MAP_H

#include "render/scene.h"

// The most that a facet has. The columns are a multiple of every kernel's lanes.
enum { FACET_COLUMNS = 224, FACET_ROWS = 144, FACET_DEPTHS = FACET_COLUMNS * FACET_ROWS };
enum { TIERS = 5, MAX_FACETS = 4 * TIERS };

typedef struct facet {
    camera lens;
    // It answers for the directions between these rows. The lowest and highest have no limit.
    float top, bottom;
    float *depths; // row after row, FACET_COLUMNS apart
} facet;

typedef struct shadow_map {
    facet facets[MAX_FACETS];
    int32_t count;
} shadow_map;

// Aims the facets that light anything in view of `viewer`. `depths` has room for MAX_FACETS of
// them.
void asc_shadow_map_lay_out(shadow_map *shadows, const asc_light *light, const camera *viewer,
                            float *depths);

#endif
