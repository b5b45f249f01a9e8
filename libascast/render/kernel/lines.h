// The glyphs that lines are drawn with. Edges and joints share them, so that they join up.
#ifndef ASC_RENDER_LINES_H
#define ASC_RENDER_LINES_H

#include "render/canvas.h"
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

// The kinds of line, in the order of their glyphs.
enum { LINE_MIDDLE, LINE_LOW, LINE_FALLING, LINE_RISING, LINE_UPRIGHT };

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
    const ints odd = -(kind & 1);
    const words shallow = pick_words(odd, splat_word('_'), splat_word('-'));
    const words slash = pick_words(odd, splat_word('/'), splat_word('\\'));
    return pick_words(kind == LINE_UPRIGHT, splat_word('|'),
                      pick_words(kind > LINE_LOW, slash, shallow));
}

// The ink that is lost on a canvas colour, whose background takes less of it than ink does.
ALWAYS_INLINE words paper_of(words colour, float background) {
    return brightened(colour, splat_half((int32_t)(background * (256 / INK_SHARE))), splat_half(0));
}

// The ink that stands out on a canvas colour.
ALWAYS_INLINE words line_ink(words colour) {
    const ints pale = (ints)dimmest_of(tones_of(colour)) > PALE_CHANNEL;
    const words gain =
        pick_words(pale, (words)splat_half(DARK_LINE_GAIN), (words)splat_half(LINE_GAIN));
    return brightened(colour, (halves)gain, splat_half(LINE_LIFT));
}

#endif
