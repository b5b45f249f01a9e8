// Turns a strip's canvas into cells.
#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"
#include "render/tones.h"

// Added to each channel of a glyph, so that it still shows on a dark or a saturated colour.
enum { GLYPH_LIFT = 16 };
// The share of a background that goes with the square of its colour.
#define CURVE 0.35F

// The gain, in 256ths, that turns a canvas colour into a share of the surface's colour.
static float gain_for(float share) {
    return share * 256 * UINT8_MAX / COLOUR_ONE;
}

// What turns the canvas into cells.
typedef struct finish {
    halves ink_gain, ramp_gain;
    // A background is the view's share of a channel in full light, less below that and more above.
    // The curve keeps colours rich in the shade, where a plain share would turn them to mud.
    halves background_gain, background_curve;
    words lift, opaque;
} finish;

static finish finish_for(float background) {
    finish coat = {splat_half((int32_t)gain_for(INK_SHARE)),
                   splat_half((int32_t)gain_for(ramp_share(background))),
                   splat_half((int32_t)(gain_for(background) * (1 - CURVE))),
                   splat_half((int32_t)(gain_for(background) * CURVE * 256 / COLOUR_ONE)),
                   splat_word(0xFF000000U | GLYPH_LIFT * 0x010101U),
                   splat_word(0xFF000000U)};
    KEEP(coat.ink_gain);
    KEEP(coat.lift);
    KEEP(coat.opaque);
    return coat;
}

ALWAYS_INLINE words gained(widened colour, halves gain) {
    return narrowed(high_product(colour.low, gain), high_product(colour.high, gain));
}

ALWAYS_INLINE halves on_curve(halves channel, const finish *coat) {
    return high_product(channel,
                        high_product(channel, coat->background_curve) + coat->background_gain);
}

// `stride` is in cells, from one row of `cells` to the next.
static void write_cells(const strip *at, asc_cell *cells, int32_t stride) {
    const finish coat = finish_for(at->scene.background);
    const words *colours = at->colours;
    const words *inks = at->inks;
    const words *glyphs = at->glyphs;
    const int32_t rows = at->scene.camera.rows;
    for (int32_t row = 0; row < rows; row++, cells += stride) {
        const widened colour = widen(colours[row]);
        const uint32_t inked = top_bits(colours[row]);
        words foreground =
            inked == 0 ? gained(colour, coat.ramp_gain) : gained(widen(inks[row]), coat.ink_gain);
        if (inked != 0 && inked != ALL_LANE_BITS) {
            foreground = pick_by_top_bit(colours[row], foreground, gained(colour, coat.ramp_gain));
        }
        const words background =
            narrowed(on_curve(colour.low, &coat), on_curve(colour.high, &coat));
        store_triples(cells, glyphs[row], byte_sum(foreground, coat.lift),
                      background | coat.opaque);
    }
}

// The last strip may be narrower than a vector. The visits are over, so their memory holds its
// cells.
static void write_last_cells(const strip *at, asc_cell *cells, int32_t width) {
    asc_cell *whole = (asc_cell *)at->visits;
    write_cells(at, whole, LANES);
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        memcpy(&cells[(ptrdiff_t)row * at->scene.camera.columns], &whole[(ptrdiff_t)row * LANES],
               (size_t)width * sizeof *cells);
    }
}

void asc_write_cells(const strip *at, asc_cell *cells) {
    const int32_t first_column = at->first_column;
    const int32_t columns = at->scene.camera.columns;
    if (first_column + LANES <= columns) {
        write_cells(at, cells + first_column, columns);
    } else {
        write_last_cells(at, cells + first_column, columns - first_column);
    }
}
