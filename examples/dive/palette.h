// Colours that can be added up and multiplied, and how each material looks.
#ifndef DIVE_PALETTE_H
#define DIVE_PALETTE_H

#include "geology.h"
#include "numbers.h"

// A colour or a light. 1 is full, and more is allowed.
typedef struct tint {
    float r, g, b;
} tint;

typedef struct look {
    const char *ramp;
    tint colour;
    float glow; // the share of its colour that it gives off as light
} look;

extern const look looks[MATERIAL_COUNT];

// What lies behind the slice is one colour and what lies before it another, here and on the sonar.
extern const tint behind_tint, before_tint;

// `base + more * share`.
static inline tint tint_add(tint base, tint more, float share) {
    return (tint){base.r + more.r * share, base.g + more.g * share, base.b + more.b * share};
}

// A colour under a light.
static inline tint tint_under(tint colour, tint light) {
    return (tint){colour.r * light.r, colour.g * light.g, colour.b * light.b};
}

static inline float tint_brightness(tint light) {
    return most(most(light.r, light.g), light.b);
}

// As a cell's colour, at a share of its strength. What is too bright keeps its hue.
static inline asc_colour tint_colour(tint colour, float share) {
    const float scale = 255 * share / most(tint_brightness(colour) * share, 1);
    return (asc_colour){(uint8_t)(colour.r * scale), (uint8_t)(colour.g * scale),
                        (uint8_t)(colour.b * scale), 255};
}

#endif
