// Sprites, signs and particles: projected once a frame, then drawn into each strip's canvas.
//
// They are numbered in the order of drawing: shadows, signs, then sprites from near to far, so that
// most of a crowd fails the depth test before any work is done on it. Motes come last, from
// far to near, since each shows what lies behind it.
#ifndef ASC_RENDER_FIGURES_H
#define ASC_RENDER_FIGURES_H

#include "render/effects/mote.h"
#include "render/figures/billboard_place.h"
#include "render/figures/lettering.h"
#include "render/figures/shadow.h"

// The bits in a word of `members`, and the glyphs whose mirror images are kept: ASCII.
enum { MEMBER_BITS = 64, MIRRORED_CODES = 128 };

typedef struct ranking {
    uint32_t depth_bits;
    int32_t index;
} ranking;

// A frame's figures, and the memory that they keep from one frame to the next.
typedef struct figures {
    asc_allocator allocator;
    const scene *world;
    ASC_ARRAY(shadow) shadows;
    ASC_ARRAY(lettering) signs;
    ASC_ARRAY(billboard) sprites;
    ASC_ARRAY(ranking) order; // with as many again after them, to sort through
    ASC_ARRAY(mote) motes;
    ASC_ARRAY(ranking) mote_order; // the same

    ASC_ARRAY(uint64_t) members; // for each strip, a bit for each figure
    int32_t strip_words, strip_shift;

    uint32_t mirror_images[MIRRORED_CODES];
} figures;

figures *asc_figures_create(const asc_allocator *allocator, asc_error *error);
void asc_figures_destroy(figures *all);

// Finds where the map's sprites and signs, `count` more sprites and the effects fall among strips
// of `strip_width` columns. The scene, sprites and effects must last until the frame is drawn.
asc_status asc_figures_project(figures *all, const scene *world, const asc_sprite *sprites,
                               int32_t count, const effects *submitted, int32_t strip_width,
                               asc_error *error);

// Does at once what drawing would put off, for the figures on both sides of a column's left edge.
// Two threads may then draw the two sides.
void asc_figures_settle(const figures *all, int32_t column);

#endif
