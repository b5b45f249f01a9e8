// Making and blending colours.
#include "base/colour.h"

asc_colour asc_rgb(uint32_t hex) {
    return (asc_colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}

asc_colour asc_colour_mix(asc_colour a, asc_colour b, float share) {
    const float along = held_up_to(share, 1);
    return (asc_colour){channel_mix(a.r, b.r, along), channel_mix(a.g, b.g, along),
                        channel_mix(a.b, b.b, along), channel_mix(a.a, b.a, along)};
}

asc_colour asc_colour_fade(asc_colour colour, float opacity) {
    return colour_fade(colour, opacity);
}

asc_colour asc_colour_scale(asc_colour colour, float brightness) {
    return colour_scale(colour, brightness);
}
