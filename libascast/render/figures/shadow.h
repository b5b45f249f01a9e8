// The contact shadow under a sprite.
#ifndef ASC_RENDER_SHADOW_H
#define ASC_RENDER_SHADOW_H

#include "render/figures/figure.h"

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

void asc_shadow_draw(const shadow *cast, const scene *world, const canvas *onto);

#endif
