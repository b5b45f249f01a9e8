// Colour arithmetic on a vector of packed colours, in 16-bit fixed point.
#ifndef ASC_RENDER_TONES_H
#define ASC_RENDER_TONES_H

#include "render/lanes.h"
#include "world/looks/packed.h"

// Each lane holds red and blue in its two halves, and green in its low half.
typedef struct tones {
    halves red_blue, green;
} tones;

// Channels from 0 to 255.
ALWAYS_INLINE tones tones_of(words packed) {
    return (tones){(halves)packed & UINT8_MAX, (halves)packed >> 8};
}

// Channels as fractions of 2^16, for high_product().
ALWAYS_INLINE tones fine_tones_of(words packed) {
    return (tones){(halves)packed << 8, (halves)packed & 0xFF00};
}

// Holds each channel to 255, and clears the half beside green.
ALWAYS_INLINE tones held_tones(tones colour) {
    return (tones){least_halves(colour.red_blue, (halves)splat_word(0x00FF00FF)),
                   least_halves(colour.green, (halves)splat_word(0x000000FF))};
}

// These three clear the top byte.
ALWAYS_INLINE words packed_of_held(tones colour) {
    return (words)(colour.red_blue | colour.green << 8);
}

ALWAYS_INLINE words packed_of(tones colour) {
    return packed_of_held(held_tones(colour));
}

ALWAYS_INLINE words packed_of_fine(tones fine) {
    return (words)(fine.red_blue >> 8) | ((words)fine.green & 0xFF00);
}

// A value under 2^16 in both halves of its lane.
ALWAYS_INLINE halves both_halves(ints value) {
    return low_halves((words)value);
}

ALWAYS_INLINE halves splat_half(int32_t value) {
    return (halves)splat_word((uint32_t)value * 0x10001U);
}

ALWAYS_INLINE tones tones_scaled(tones colour, halves fraction) {
    return (tones){high_product(colour.red_blue, fraction), high_product(colour.green, fraction)};
}

// From channels to 255 to fine ones, by a share in 256ths.
ALWAYS_INLINE tones tones_times(tones colour, halves share) {
    return (tones){colour.red_blue * share, colour.green * share};
}

ALWAYS_INLINE tones tones_product(tones a, tones b) {
    return (tones){high_product(a.red_blue, b.red_blue), high_product(a.green, b.green)};
}

ALWAYS_INLINE tones tones_sum(tones a, tones b) {
    return (tones){a.red_blue + b.red_blue, a.green + b.green};
}

// From `a` to `b` as `share` goes from 0 to 256. It takes channels to 255 and gives fine ones.
ALWAYS_INLINE tones tones_between(tones a, tones b, halves share) {
    return tones_sum(tones_times(a, 256 - share), tones_times(b, share));
}

// The same for packed colours. The top byte is cleared.
ALWAYS_INLINE words mixed(words a, words b, halves share) {
    return packed_of_fine(tones_between(tones_of(a), tones_of(b), share));
}

// The same for a share under 128, in fewer steps, and keeping the top byte of `a`.
ALWAYS_INLINE words mixed_by_half_at_most(words a, words b, halves share) {
    const tones from = tones_of(a);
    const tones to = tones_of(b);
    const halves red_blue = (halves)((signed_halves)((to.red_blue - from.red_blue) * share) >> 8);
    const words green = (words)((to.green - from.green) * share) & 0xFF00;
    return (words)((halves)a + red_blue + (halves)green);
}

// Packed colours times `gain` / 256, plus `lift`.
ALWAYS_INLINE words brightened(words packed, halves gain, halves lift) {
    return packed_of(tones_sum(tones_scaled(fine_tones_of(packed), gain), (tones){lift, lift}));
}

ALWAYS_INLINE words dimmest_of(tones colour) {
    const halves blue = (halves)((words)colour.red_blue >> 16);
    return (words)least_halves(least_halves(colour.red_blue, blue), colour.green);
}

// How much of a surface's colour, out of `full`, fog leaves at a depth.
ALWAYS_INLINE floats clearness_of_full(floats depth, float fog_rate, float full) {
    const floats haze = depth * fog_rate;
    return full / (1 + haze * haze);
}

// The brightest channel.
ALWAYS_INLINE words brightness_of(tones colour) {
    const halves blue = (halves)((words)colour.red_blue >> 16);
    return (words)most_halves(most_halves(colour.red_blue, blue), colour.green) & UINT16_MAX;
}

#endif
