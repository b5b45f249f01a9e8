// A sprite as it falls on the screen.
#ifndef ASC_RENDER_BILLBOARD_H
#define ASC_RENDER_BILLBOARD_H

#include "render/figures/figure.h"
#include "world/looks/stencil.h"

// From the art's colours to the canvas's, as the halves of tones. Tint, light and fog come to one
// multiplication and one addition for each cell.
typedef struct glaze {
    uint32_t gain[2], lift[2];
} glaze;

// Its rectangle is a whole number of cells at a whole position, so that its glyphs stay the same
// as it slides across the screen.
typedef struct billboard {
    cell_box body, box; // the part on screen, and that with its halo
    float depth;
    float left, top, width, height;
    const asc_sprite *sprite;
    const sheet *pictures;
    const stencil *art;
    bool is_muted; // it is one of the map's own sprites, under a mute

    float glow; // its sheet's, less what a power cut takes from one of the map's own

    // Worked out when a cell of it first shows, which for most never happens.
    bool prepared, mirrored;
    int32_t frame;
    glaze coat;
    // Where a cone or a shadow may fall across it, each cell has a glaze of its own.
    bool is_dappled;
    asc_vec3 middle, even_light; // the light is what every cell gets
} billboard;

// How far a sprite's halo reaches.
static inline float halo_rows(const asc_sprite *sprite, const camera *lens) {
    return glm_max(sprite->halo_reach * (float)lens->rows, 1);
}

#endif
