// The blends of <ascast/base.h>, for loops that cannot afford a call.
#ifndef ASC_BASE_COLOUR_H
#define ASC_BASE_COLOUR_H

#include <ascast/base.h>

#include <string.h>

// NaN fails the first comparison, and gives 0.
static inline float held_up_to(float value, float most) {
    const float at_least = value > 0 ? value : 0;
    return at_least < most ? at_least : most;
}

static inline uint8_t channel_scale(uint8_t channel, float factor) {
    return (uint8_t)held_up_to((float)channel * factor, UINT8_MAX);
}

static inline uint8_t channel_mix(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * share);
}

// By whole words: a processor stalls on reading as one what it has just written as bytes.
static inline asc_colour colour_with_alpha(asc_colour colour, uint8_t alpha) {
    const asc_colour one = {.a = 1};
    uint32_t bits, unit;
    memcpy(&bits, &colour, sizeof bits);
    memcpy(&unit, &one, sizeof unit);
    bits = (bits & ~(unit * UINT8_MAX)) | unit * alpha;
    memcpy(&colour, &bits, sizeof bits);
    return colour;
}

static inline asc_colour colour_fade(asc_colour colour, float opacity) {
    return colour_with_alpha(colour, channel_scale(colour.a, opacity));
}

static inline asc_colour colour_scale(asc_colour colour, float brightness) {
    return (asc_colour){channel_scale(colour.r, brightness), channel_scale(colour.g, brightness),
                        channel_scale(colour.b, brightness), colour.a};
}

#endif
