// Colours as the renderer holds them: one word, with red in the lowest byte as in an asc_colour.
#ifndef ASC_WORLD_LOOKS_PACKED_H
#define ASC_WORLD_LOOKS_PACKED_H

#include "base/vector.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "packed colours are stored as cells");

enum {
    PACKED_RGB = 0xFFFFFF,
    PACKED_TOP_SHIFT = 24, // the top byte is free for a glyph or for flags
    LIGHT_ONE = 128,       // packed light at which a surface shows its full colour
};

static inline uint32_t pack_colour(asc_colour colour) {
    return colour.r | (uint32_t)colour.g << 8 | (uint32_t)colour.b << 16;
}

static inline uint32_t pack_channel(float value) {
    return (uint32_t)((UINT8_MAX < value ? UINT8_MAX : value) + 0.5F);
}

// Red, green and blue from 0 up, multiplied by `scale` and held to 255.
static inline uint32_t pack_scaled(asc_vec3 rgb, float scale) {
    return pack_channel(rgb.x * scale) | pack_channel(rgb.y * scale) << 8 |
           pack_channel(rgb.z * scale) << 16;
}

static inline asc_vec3 unpack_scaled(uint32_t packed, float scale) {
    return (asc_vec3){(float)(packed & UINT8_MAX) * scale, (float)(packed >> 8 & UINT8_MAX) * scale,
                      (float)(packed >> 16 & UINT8_MAX) * scale};
}

// Red, green and blue from 0 to `full`.
static inline asc_vec3 colour_shares(asc_colour colour, float full) {
    return unpack_scaled(pack_colour(colour), full / UINT8_MAX);
}

#endif
