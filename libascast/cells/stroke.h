// How a glyph of art behaves when one cell of the art covers several on screen. Repeating it would
// turn / into ///// and O into a block of Os, so each kind repeats only along its own stroke.
#ifndef ASC_CELLS_STROKE_H
#define ASC_CELLS_STROKE_H

#include <stdint.h>

enum {
    STROKE_FILL = 0,   // a texture: it fills the whole area
    STROKE_NARROW = 1, // one column, down the middle
    STROKE_FLAT = 2,   // one row, across the middle
    STROKE_ONCE = STROKE_NARROW | STROKE_FLAT,
};

static inline uint32_t glyph_stroke(uint32_t glyph) {
    switch (glyph) {
    case '#':
    case '%':
    case '@':
    case '&':
    case ':':
    case ';':
        return STROKE_FILL;
    case '|':
    case '[':
    case ']':
    case '(':
    case ')':
        return STROKE_NARROW;
    case '-':
    case '_':
    case '=':
    case '~':
        return STROKE_FLAT;
    default:
        return STROKE_ONCE;
    }
}

#endif
