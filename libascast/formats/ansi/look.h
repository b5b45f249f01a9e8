// A cell as a terminal holds it: a printable glyph and two opaque colours.
#ifndef ASC_FORMATS_ANSI_LOOK_H
#define ASC_FORMATS_ANSI_LOOK_H

#include <ascast/cells.h>

// Red, green and blue, ten bits apart, so that all three are compared at once in the bits between.
// With fewer than 24 bits, the number of a colour in the terminal's palette.
typedef uint32_t asc_paint;

enum {
    ASC_PAINT_SHIFT = 10,
    ASC_PAINT_ONES = 1 | 1 << ASC_PAINT_SHIFT | 1 << 2 * ASC_PAINT_SHIFT,
    ASC_PAINT_GUARDS = 512 * ASC_PAINT_ONES,
    ASC_PAINT_UNKNOWN = 511, // It is near no colour, at any tolerance.
};

typedef struct asc_look {
    uint32_t glyph; // 0 if unknown
    asc_paint ink;  // It means nothing under a space.
    asc_paint paper;
} asc_look;

static inline asc_paint asc_paint_of(asc_colour colour) {
    return colour.r | (asc_paint)colour.g << ASC_PAINT_SHIFT |
           (asc_paint)colour.b << 2 * ASC_PAINT_SHIFT;
}

// Red is channel 0.
static inline uint8_t asc_paint_channel(asc_paint paint, int32_t channel) {
    return (uint8_t)(paint >> channel * ASC_PAINT_SHIFT);
}

// A tolerance, as asc_paint_is_near() takes it.
static inline uint32_t asc_paint_slack(int32_t tolerance) {
    return ASC_PAINT_GUARDS + (uint32_t)tolerance * ASC_PAINT_ONES;
}

// A channel that is too far off borrows its guard bit in one of the two differences.
static inline bool asc_paint_is_near(asc_paint a, asc_paint b, uint32_t slack) {
    return ((slack + (a - b)) & (slack - (a - b)) & ASC_PAINT_GUARDS) == ASC_PAINT_GUARDS;
}

// How `count` cells look on a black screen.
void asc_look_at(const asc_cell *cells, int32_t count, asc_look *looks);

#endif
