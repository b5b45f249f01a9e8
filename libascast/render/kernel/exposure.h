// How light and fog turn the colours of a row of cells into those of the canvas.
#ifndef ASC_RENDER_EXPOSURE_H
#define ASC_RENDER_EXPOSURE_H

#include "render/kernel/stages.h"
#include "render/tones.h"

// The share of a colour that the fog leaves, in both halves. Sky lies past the view distance by the
// depth of its fog.
ALWAYS_INLINE words clearness_in(floats depth, float far, float fog_rate, bool may_be_sky) {
    const floats foggy = may_be_sky ? pick(depth > far, depth - far, depth) : depth;
    return (words)both_halves(to_ints(clearness_of_full(foggy, fog_rate, UINT16_MAX)));
}

// A sighting's light, once asc_shade() has gathered it.
ALWAYS_INLINE tones gathered_light(const sighting *seen, bool lit) {
    return (tones){(halves)seen->light, (halves)(lit ? seen->square : seen->light)};
}

// From light to an exposure's gain, at the view's brightness.
ALWAYS_INLINE halves canvas_gain(const strip *at) {
    const float to_canvas = (float)UINT16_MAX * COLOUR_ONE / (UINT8_MAX * LIGHT_ONE);
    return splat_half((int32_t)(to_canvas * at->scene.brightness));
}

// The way from a surface's colour to the canvas, in a row of cells.
typedef struct exposure {
    tones gain; // the light, less what the fog takes
    tones fog;
} exposure;

ALWAYS_INLINE tones exposed(words colour, const exposure *seen) {
    return tones_sum(tones_product(fine_tones_of(colour), seen->gain), seen->fog);
}

ALWAYS_INLINE exposure exposure_of(tones light, halves clear, halves gain, tones fog) {
    return (exposure){tones_scaled(light, high_product(clear, gain)), tones_scaled(fog, ~clear)};
}

#endif
