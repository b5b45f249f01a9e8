// Lays a storey's lines into cells. Until the drawing is finished, a cell's glyph holds what runs
// through it, so that lines join up with no memory besides the buffer's.
#ifndef ASC_UI_PLAN_LINES_H
#define ASC_UI_PLAN_LINES_H

#include "ui/plan/leaf.h"
#include "ui/plan/projection.h"

// The low bits of such a glyph are the sides that lines leave by; above them is a line_kind, and
// above that a flight's ground and way.
enum { ARM_RIGHT = 1, ARM_UP = 2, ARM_LEFT = 4, ARM_DOWN = 8, ALL_ARMS = 15 };
enum { KIND_SHIFT = 4, KIND_MASK = 7, GROUND_SHIFT = 8, GROUND_MASK = 7, WAY_SHIFT = 12 };

// One drawing of a plan.
typedef struct drawing {
    const asc_plan *plan;
    const leaf *storey;
    projection lens;
    asc_plan_style style;
    asc_cells *cells;
    asc_rect clip; // the part of the view's area that is in the buffer
} drawing;

// The cells must be empty. It sets their glyphs as above, and their foregrounds.
void asc_plan_lay_lines(const drawing *work);

// The caller's colour for an id, or `usual`.
static inline asc_colour colour_by_id(const asc_colour *colours, int32_t count, asc_id id,
                                      asc_colour usual) {
    return id >= 0 && id < count && colours[id].a > 0 ? colours[id] : usual;
}

#endif
