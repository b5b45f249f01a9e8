// Takes a program's wishes for the CRT pass, and fits them to a screen.
#include "platform/painter/tube.h"

#include <ascast/vector.h>

#include "base/error.h"
#include "base/options.h"

#include <math.h>
#include <string.h>

enum { USUAL_LINES = 270, LEAST_LINE_PIXELS = 2 };

#define CALM_BLOOM 0.5F
#define CALM_ABERRATION 0.3F
#define GREATEST_SPREAD 0.02F
#define GREATEST_CORNER_LOSS 0.8F
#define GREATEST_DEPTH 0.9F
#define INK_DEPTH_SHARE 0.5F

// A stroke thinner than a line would be bright in one row of cells and dim in the next, which shows
// as bands. So lines begin to cross a glyph only when this many fit in it, and do so fully at that.
#define FIRST_INKED_LINES 5.0F
#define FULLY_INKED_LINES 9.0F

static float held(float share) {
    return asc_clamp(share, 0, 1);
}

void asc_crt_init(asc_crt *crt, size_t size) {
    const asc_crt defaults = {.strength = 1,
                              .scanlines = 0.6F,
                              .bloom = 0.6F,
                              .aberration = 0.08F,
                              .vignette = 0.4F,
                              .flash = 1};
    asc_options_fill(crt, size, &defaults, sizeof defaults);
}

asc_status asc_tube_set(asc_tube *tube, const asc_crt *crt, asc_error *error) {
    asc_crt chosen = {0};
    if (crt != NULL && !ASC_READ_OPTIONS(asc_crt, chosen, crt, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    if (!isfinite(chosen.strength) || !isfinite(chosen.scanlines) || !isfinite(chosen.bloom) ||
        !isfinite(chosen.aberration) || !isfinite(chosen.vignette) || !isfinite(chosen.flash)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "one of the CRT's numbers is not finite");
    }
    const float strength = held(chosen.strength);
    const float flash = held(chosen.flash);
    *tube =
        (asc_tube){.scanlines = strength * held(chosen.scanlines),
                   .bloom = strength * held(chosen.bloom) * (CALM_BLOOM + (1 - CALM_BLOOM) * flash),
                   .aberration = fminf(strength * held(chosen.aberration),
                                       CALM_ABERRATION + (1 - CALM_ABERRATION) * flash),
                   .vignette = strength * held(chosen.vignette)};
    return ASC_OK;
}

bool asc_tube_is_on(const asc_tube *tube) {
    return tube->scanlines + tube->bloom + tube->aberration + tube->vignette > 0;
}

static uint16_t fixed_point(float value, int32_t bits) {
    return (uint16_t)(value * (float)(1 << bits) + 0.5F);
}

// Where a pixel's middle is, from -0.5 to 0.5 over a side of the screen.
static float place_of(int32_t pixel, int32_t pixels) {
    return ((float)pixel + 0.5F) / (float)pixels - 0.5F;
}

// So a pixel loses light by the fourth power of its distance from the middle.
static uint16_t dimming_at(const asc_tube *tube, float place) {
    return fixed_point(2 * sqrtf(GREATEST_CORNER_LOSS * tube->vignette) * place * place,
                       ASC_DIMMING_BITS);
}

// A line is a whole number of pixels, so that lines and pixels cannot beat. Its pixels gain as much
// as they lose, which leaves the mean brightness as it was.
static void focus_rows(const asc_tube *tube, const asc_layer *layer, int32_t height,
                       asc_lens_entry *rows) {
    const float pixels = fmaxf(roundf((float)height / USUAL_LINES), LEAST_LINE_PIXELS);
    const float lines_per_cell =
        (float)layer->area.height / (float)asc_cells_rows(layer->cells) / pixels;
    const float inked =
        held((lines_per_cell - FIRST_INKED_LINES) / (FULLY_INKED_LINES - FIRST_INKED_LINES));
    const float depth = GREATEST_DEPTH * tube->scanlines;
    const float mean_square = (1 + 2 / (pixels * pixels)) / 3;
    for (int32_t y = 0; y < height; y++) {
        const float across = 2 * (float)((height - 1 - y) % (int32_t)pixels) / pixels - 1;
        const float gain = depth * (mean_square - across * across);
        rows[y].row.dimming = dimming_at(tube, place_of(y, height));
        rows[y].row.paper_gain = fixed_point(1 + gain, ASC_GAIN_BITS);
        rows[y].row.ink_gain = fixed_point(1 + gain * INK_DEPTH_SHARE * inked, ASC_GAIN_BITS);
    }
}

// Red moves outwards within the layer. A shift of less than a pixel is a mix with the next one.
static void focus_columns(const asc_tube *tube, asc_rect area, int32_t width,
                          asc_lens_entry *columns) {
    const int32_t first = area.x, last = area.x + area.width - 1;
    for (int32_t x = 0; x < width; x++) {
        const float place = place_of(x, width);
        const float spread = x >= first && x <= last ? GREATEST_SPREAD * tube->aberration : 0;
        const float shift = fabsf(place) * spread * (float)width;
        const int32_t reach = (int32_t)shift + ((float)(int32_t)shift < shift);
        const int32_t room = place < 0 ? last - x : x - first;
        const int32_t taken = reach == 0 || reach < room ? reach : room;
        const int32_t source = place < 0 ? x + taken : x - taken;
        columns[x].column.dimming = dimming_at(tube, place);
        columns[x].column.red_source = (uint16_t)source;
        columns[x].column.red_share = fixed_point(shift < 1 ? shift : 1, ASC_RED_SHARE_BITS);
        columns[x].column.source_dimming = dimming_at(tube, place_of(source, width));
    }
}

bool asc_tube_focus(const asc_tube *tube, const asc_layer *layer, asc_rect screen,
                    asc_lens_tables *tables, const asc_allocator *allocator, asc_error *error) {
    const int64_t side = screen.width > screen.height ? screen.width : screen.height;
    if (!ASC_RESERVE(allocator, tables->entries, 2 * side, error)) {
        return false;
    }
    asc_lens_entry *entries = tables->entries.items;
    memset(entries, 0, (size_t)(2 * side) * sizeof *entries);
    focus_rows(tube, layer, screen.height, entries);
    focus_columns(tube, layer->area, screen.width, entries + side);
    tables->lens = (asc_lens){entries, entries + side, tube->aberration > 0};
    return true;
}
