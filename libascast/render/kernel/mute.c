// Mutes a strip's surfaces and signs, all but the part of their colour that moving lights gave
// them.
#include "render/mute.h"

#include "render/kernel/stages.h"

// `lamplight` is the share of each channel, in 256ths, to leave as it is.
ALWAYS_INLINE words muted_but_for(words colour, words lamplight, const muting *by) {
    const words lit = packed_of(tones_product(fine_tones_of(colour), tones_of(lamplight)));
    return byte_sum(muted(colour - lit, by), lit);
}

ALWAYS_INLINE void mute_rows(const strip *at, bool has_lamplight) {
    const float background = at->scene.background;
    const asc_colour mute = at->scene.mute;
    const muting by = muting_of(mute);
    const halves ramp_ink = splat_half((int32_t)(256 * ramp_share(background) / INK_SHARE));
    words *const colours = at->colours;
    words *const inks = at->inks;
    const int32_t rows = at->scene.camera.rows;
    for (int32_t row = 0; row < rows; row++) {
        const words own = colours[row];
        words colour;
        words ink;
        if (has_lamplight && any(at->lamplight[row] != 0)) {
            colour = muted_but_for(own, at->lamplight[row], &by);
            ink = muted_but_for(inks[row], at->lamplight[row], &by);
        } else {
            colour = muted(own, &by);
            ink = muted(inks[row], &by);
        }
        ink = pick_by_top_bit(own, ink, brightened(colour, ramp_ink, splat_half(0)));
        inks[row] = calmed(ink, colour, mute, background);
        colours[row] = colour | (own & ~(uint32_t)PACKED_RGB) | HAS_INK;
    }
}

void asc_mute(const strip *at) {
    if (at->has_lamplight) {
        mute_rows(at, true);
    } else {
        mute_rows(at, false);
    }
}
