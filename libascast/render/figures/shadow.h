// The contact shadow under a sprite.
#ifndef ASC_RENDER_SHADOW_H
#define ASC_RENDER_SHADOW_H

#include "render/figures/figure.h"

// Surfaces this far above the foot or below the floor still count.
#define SHADOW_SLACK_METRES 0.06F

typedef struct shadow {
    cell_box box;
    asc_vec2 centre; // to the right of the eye and ahead of it
    asc_vec2 radius; // along the same two axes
    float highest;   // above the eye: nothing higher is darkened
    float lowest;
    float darkness;
} shadow;

// False if the sprite has no shadow that shows.
bool asc_shadow_project(shadow *cast, const scene *world, const asc_sprite *sprite);

#endif
