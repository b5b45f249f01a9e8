// Sprites, signs and particles: projected once a frame, then drawn into each strip's canvas.
#ifndef ASC_RENDER_FIGURES_H
#define ASC_RENDER_FIGURES_H

#include "render/canvas.h"
#include "render/effects/submitted.h"
#include "render/scene.h"

// A frame's sprites and signs, and the memory that they keep from one frame to the next.
typedef struct figures figures;

// Bits for which figures to draw.
enum {
    FIGURES_LYING = 1,    // shadows and signs, which come first
    FIGURES_STANDING = 2, // sprites and motes
};

figures *asc_figures_create(const asc_allocator *allocator, asc_error *error);
void asc_figures_destroy(figures *all);

// Finds where the map's sprites and signs, `count` more sprites and the effects fall among strips
// of `strip_width` columns. The scene, sprites and effects must last until the frame is drawn.
asc_status asc_figures_project(figures *all, const scene *world, const asc_sprite *sprites,
                               int32_t count, const effects *submitted, int32_t strip_width,
                               asc_error *error);

// Draws what falls in one strip. No cell's result depends on where the strips divide.
void asc_figures_draw(figures *all, const canvas *onto, uint32_t which);

#endif
