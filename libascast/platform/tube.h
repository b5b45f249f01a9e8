// The CRT pass as a painter needs it: each part's amount, with strength and flash worked in.
#ifndef ASC_PLATFORM_TUBE_H
#define ASC_PLATFORM_TUBE_H

#include <ascast/crt.h>
#include <ascast/layer.h>

// Each is from 0 to 1. All zeroes is no pass.
typedef struct asc_tube {
    float scanlines, bloom, aberration, vignette;
} asc_tube;

// How scanlines fall on one layer. With `place` going from -1 up to 1 across a line, a pixel is
// multiplied by 1 + depth * (mean - place * place), which leaves the mean brightness as it was.
typedef struct asc_scanlines {
    float lines_per_pixel;
    float mean;
    float paper_depth, ink_depth;
} asc_scanlines;

// As asc_display_set_crt() has it.
asc_status asc_tube_set(asc_tube *tube, const asc_crt *crt, asc_error *error);

bool asc_tube_is_on(const asc_tube *tube);

asc_scanlines asc_tube_scanlines(const asc_tube *tube, const asc_layer *layer,
                                 int32_t screen_height);

// How far red moves, in pixels for each pixel from the middle of the screen.
float asc_tube_spread(const asc_tube *tube);

// A pixel loses this share times the fourth power of its distance from the middle, where the screen
// is 1 by 1.
float asc_tube_shadow(const asc_tube *tube);

#endif
