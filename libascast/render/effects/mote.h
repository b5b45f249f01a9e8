// Particles and beams as they fall on the screen.
#ifndef ASC_RENDER_MOTE_H
#define ASC_RENDER_MOTE_H

#include "render/effects/burst.h"
#include "render/effects/submitted.h"
#include "render/figures/figure.h"

enum {
    LEAST_GLYPH_COVER = 64,
    INK_WHITENING = 56, // in 256ths, so that a glyph shows on its own saturated colour
};

// A beam is a spark. Anything within one cell is a flake.
typedef struct mote {
    cell_box box; // the part on screen
    int32_t shape;
    asc_vec3 place;  // column, row and depth
    asc_vec3 tail;   // a spark's other end
    asc_vec2 radius; // in columns and rows; a spark's is at a depth of one metre
    uint32_t colour; // on the canvas
    int32_t cover;   // as alpha
    uint32_t glyph;

    // A puff takes each cell's look from its kind, from `stage` on.
    const burst_kind *kind;
    float stage;
    uint32_t gain,
        lift; // packed: from its kind's colours to the canvas's, with 128 for a gain of 1
    uint32_t quirks;
} mote;

// The most motes that these can ever give.
int32_t asc_motes_limit(const effects *submitted);

// Writes those that are on the screen, and returns how many.
int32_t asc_motes_project(mote *motes, const scene *world, const effects *submitted);

// For any shape but a puff, which the kernel draws.
void asc_mote_draw(const mote *shown, const canvas *onto);

// A vector of packed colours times `gain`, plus `lift`.
ALWAYS_INLINE words lit_colours(words colours, uint32_t gain, uint32_t lift) {
    const tones half = tones_product(fine_tones_of(colours), tones_of(splat_word(gain)));
    return packed_of(tones_sum(tones_sum(half, half), tones_of(splat_word(lift))));
}

#endif
