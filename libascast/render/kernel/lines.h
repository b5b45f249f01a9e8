// The glyphs that lines are drawn with. Edges and joints share them, so that they join up.
#ifndef ASC_RENDER_LINES_H
#define ASC_RENDER_LINES_H

#include "render/canvas.h"
#include "render/kernel/shuffles.h"
#include "render/tones.h"

// Slopes, in rows for each column, past which a line is drawn as a slash and then as a bar.
#define SLASH_SLOPE 0.55F
#define BAR_SLOPE 2.2F

// A shallow line is drawn as - or _, which stand for the middle and the very bottom of a cell.
// Together they cover from a quarter of the way down the cell to a quarter into the next.
#define SHALLOW_SHIFT 0.25F

// From a canvas colour to the ink of a line on it: a gain in 256ths, then a lift.
enum { LINE_GAIN = 300, LINE_LIFT = 22, DARK_LINE_GAIN = 110 };
// On a colour whose every channel is brighter than this, no lighter ink would show.
enum { PALE_CHANNEL = 205 };

// With edges on, a glyph loses up to this share of its contrast, by this depth.
#define MOST_FAINT 0.55F
#define FAINT_METRES 28.0F

// The kinds of line, in the order of their glyphs.
enum { LINE_MIDDLE, LINE_LOW, LINE_FALLING, LINE_RISING, LINE_UPRIGHT, LINE_THICK };

// The kind of a line that goes `down` rows as it goes `across` columns to the right. `low` is set
// where a shallow one is nearer the bottom of the cell than its middle.
ALWAYS_INLINE ints line_kind(floats across, floats down, ints low) {
    const ints rises = ((ints)across ^ (ints)down) >> 31;
    const floats run = magnitude(across);
    const floats fall = magnitude(down);
    return pick_ints(fall > run * BAR_SLOPE, splat_int(LINE_UPRIGHT),
                     pick_ints(fall > run * SLASH_SLOPE, LINE_FALLING - rises, LINE_MIDDLE - low));
}

ALWAYS_INLINE words line_glyph(ints kind) {
    static const uint32_t glyphs[RUN_LENGTH] = {'-', '_', '\\', '/', '|', '='};
    return look_up_in_run(glyphs, (words)kind);
}

// The ink that is lost on a canvas colour, whose background takes less of it than ink does.
ALWAYS_INLINE words paper_of(words colour, float background) {
    return brightened(colour, splat_half((int32_t)(background * (256 / INK_SHARE))), splat_half(0));
}

// The ink that stands out on a canvas colour.
ALWAYS_INLINE tones line_tones(tones colour) {
    const ints pale = (ints)(dimmest_of(colour) & UINT16_MAX) > PALE_CHANNEL;
    const words gain =
        pick_words(pale, (words)splat_half(DARK_LINE_GAIN), (words)splat_half(LINE_GAIN));
    const tones fine = tones_times(colour, splat_half(256));
    const halves lift = splat_half(LINE_LIFT);
    return held_tones(tones_sum(tones_scaled(fine, (halves)gain), (tones){lift, lift}));
}

ALWAYS_INLINE words line_ink(words colour) {
    return packed_of_held(line_tones(tones_of(colour)));
}

// Far things crowd together, so their glyphs give way to their colours. It also tells near from
// far. These are the shares, in 256ths, of a cell's ink and of its colour in the ink that is left.
typedef struct fading {
    halves ink, colour;
} fading;

// As paper_of() takes of a colour, as a fraction of 2^16.
ALWAYS_INLINE halves paper_share(float background) {
    return splat_half((int32_t)(background * (UINT16_MAX / INK_SHARE)));
}

ALWAYS_INLINE fading fading_at(floats depth, halves paper) {
    const floats lost = depth * depth * (256 * MOST_FAINT / (FAINT_METRES * FAINT_METRES));
    const halves faint = both_halves(to_ints(least(lost, splat(256 * MOST_FAINT))));
    return (fading){256 - faint, high_product(faint, paper)};
}

ALWAYS_INLINE words faded(tones ink, tones colour, fading by) {
    return packed_of_fine(tones_sum(tones_times(ink, by.ink), tones_times(colour, by.colour)));
}

#endif
