// The shadows that sprites cast: each turns to face the light, as it does to face the eye.
#ifndef ASC_RENDER_SILHOUETTE_H
#define ASC_RENDER_SILHOUETTE_H

#include "render/shadow_map.h"

// Adds the sprites whose sheets have a shadow to a facet's depths. Their sheets must exist.
void asc_silhouettes_draw(const facet *side, const scene *world, const asc_sprite *sprites,
                          int32_t count);

#endif
