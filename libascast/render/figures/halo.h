// The halo that sets a sprite off from a busy scene.
#ifndef ASC_RENDER_HALO_H
#define ASC_RENDER_HALO_H

#include "render/figures/billboard.h"

// How far a sprite's halo reaches.
static inline float halo_rows(const asc_sprite *sprite, const camera *lens) {
    return glm_max(sprite->halo_reach * (float)lens->rows, 1);
}

// Lays the halo of a prepared billboard on the cells of `box` that lie behind it.
void asc_halo_draw(const billboard *board, const scene *world, cell_box box, const canvas *onto);

#endif
