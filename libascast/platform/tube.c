// Takes a program's wishes for the CRT pass, and fits them to a screen.
#include "platform/tube.h"

#include <ascast/vector.h>

#include "base/error.h"
#include "base/options.h"

#include <math.h>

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
    if (isnan(chosen.strength) || isnan(chosen.scanlines) || isnan(chosen.bloom) ||
        isnan(chosen.aberration) || isnan(chosen.vignette) || isnan(chosen.flash)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "one of the CRT's numbers is NaN");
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

// A line is a whole number of pixels, so that lines and pixels cannot beat.
asc_scanlines asc_tube_scanlines(const asc_tube *tube, const asc_layer *layer,
                                 int32_t screen_height) {
    const float pixels = fmaxf(roundf((float)screen_height / USUAL_LINES), LEAST_LINE_PIXELS);
    const float lines_per_cell =
        (float)layer->area.height / (float)asc_cells_rows(layer->cells) / pixels;
    const float inked =
        held((lines_per_cell - FIRST_INKED_LINES) / (FULLY_INKED_LINES - FIRST_INKED_LINES));
    const float depth = GREATEST_DEPTH * tube->scanlines;
    return (asc_scanlines){.lines_per_pixel = 1 / pixels,
                           .mean = (1 + 2 / (pixels * pixels)) / 3,
                           .paper_depth = depth,
                           .ink_depth = depth * INK_DEPTH_SHARE * inked};
}

float asc_tube_spread(const asc_tube *tube) {
    return GREATEST_SPREAD * tube->aberration;
}

float asc_tube_shadow(const asc_tube *tube) {
    return 4 * GREATEST_CORNER_LOSS * tube->vignette;
}
