// A sprite as it falls on the screen.
#ifndef ASC_RENDER_BILLBOARD_H
#define ASC_RENDER_BILLBOARD_H

#include "render/figures/figure.h"
#include "world/stencil.h"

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
    const scene *muted_by; // NULL unless it is one of the map's own sprites, under a mute

    float glow; // its sheet's, less what a power cut takes from one of the map's own

    // Worked out when a cell of it first shows, which for most never happens.
    bool prepared, mirrored;
    int32_t frame;
    glaze coat;
    // Where a cone or a shadow may fall across it, each cell has a glaze of its own.
    bool is_dappled;
    asc_vec3 middle, even_light; // the light is what every cell gets
} billboard;

// A cell that a sprite covers only in part. It is laid on last, over all that lies behind it.
typedef struct veil {
    float depth; // 0 for none
    uint32_t colour, ink, glyph;
    int32_t share; // of its own colour, in 256ths
} veil;

// The nearest veil of each cell of a strip, and which cells have one.
typedef struct veils {
    veil *cells;
    int32_t *used;
    int32_t count;
} veils;

// False if it is out of range. It may still be off the screen, where its shadow is not.
bool asc_billboard_project(billboard *board, const scene *world, const asc_sprite *sprite);

void asc_billboard_draw(billboard *board, const scene *world, const canvas *onto, veils *waiting);

// Draws the waiting veils and clears them.
void asc_veils_draw(veils *waiting, const canvas *onto);

#endif
