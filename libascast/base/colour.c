// Making and blending colours.
#include <ascast/base.h>

// NaN fails both comparisons, and gives 0.
static float held(float value, float most) {
    if (value > most) {
        return most;
    }
    return value > 0 ? value : 0;
}

static uint8_t scaled(uint8_t channel, float factor) {
    return (uint8_t)held((float)channel * factor, UINT8_MAX);
}

static uint8_t mixed(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * share);
}

asc_colour asc_rgb(uint32_t hex) {
    return (asc_colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}

asc_colour asc_colour_mix(asc_colour a, asc_colour b, float share) {
    const float along = held(share, 1);
    return (asc_colour){mixed(a.r, b.r, along), mixed(a.g, b.g, along), mixed(a.b, b.b, along),
                        mixed(a.a, b.a, along)};
}

asc_colour asc_colour_fade(asc_colour colour, float opacity) {
    colour.a = scaled(colour.a, opacity);
    return colour;
}

asc_colour asc_colour_scale(asc_colour colour, float brightness) {
    return (asc_colour){scaled(colour.r, brightness), scaled(colour.g, brightness),
                        scaled(colour.b, brightness), colour.a};
}
