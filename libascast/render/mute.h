// The arithmetic of asc_view::mute, which surfaces, signs, glass and the map's sprites share.
#ifndef ASC_RENDER_MUTE_H
#define ASC_RENDER_MUTE_H

#include "render/kernel/lines.h"
#include "render/scene.h"
#include "render/tones.h"

// The share of its contrast that a glyph loses under a full mute.
#define MUTE_CALMING 0.5F

// Both are fractions of 2^16.
typedef struct muting {
    halves kept; // of a colour itself
    tones shade; // of its grey
} muting;

ALWAYS_INLINE muting muting_of(asc_colour mute) {
    const halves share = splat_half(mute.a * 257);
    return (muting){~share, tones_scaled(fine_tones_of(splat_word(pack_colour(mute))), share)};
}

// Takes packed colours, and clears the top byte. The grey loses half its square, so that highlights
// fall by up to a half while a dark room stays about as light as it was.
ALWAYS_INLINE words muted(words colour, const muting *by) {
    const tones own = fine_tones_of(colour);
    // A quarter of red and of blue, and half of green.
    const words parts = (words)(own.red_blue >> 2) + (((words)own.green & UINT16_MAX) >> 1);
    const halves grey = (halves)(parts + (parts << 16 | parts >> 16));
    const halves eased = grey - high_product(grey, grey >> 1);
    return packed_of_fine(tones_sum(tones_scaled(own, by->kept), tones_scaled(by->shade, eased)));
}

// Moves a muted ink towards the background of its muted colour.
ALWAYS_INLINE words calmed(words ink, words colour, asc_colour mute, float background) {
    return mixed(ink, paper_of(colour, background),
                 splat_half((int32_t)((float)mute.a * MUTE_CALMING)));
}

#endif
