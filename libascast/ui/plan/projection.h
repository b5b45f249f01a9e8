// Between the world's floor plan and the cells of a view.
#ifndef ASC_UI_PLAN_PROJECTION_H
#define ASC_UI_PLAN_PROJECTION_H

#include "base/vector.h"

#include <ascast/plan.h>

// Places count from the area's corner, in columns and rows: the first cell spans 0 to 1.
typedef struct projection {
    asc_plan_view view;
    asc_vec2 right, down; // unit vectors in the world
    asc_vec2 cell;        // its width and height in metres
    asc_vec2 middle;      // the place of the view's centre
} projection;

// Reads and checks a caller's view.
bool asc_plan_project(projection *lens, const asc_plan_view *view, asc_error *error);

// A direction in the world as one on the screen, with y down, still in metres.
static inline asc_vec2 lens_turn(const projection *lens, asc_vec2 direction) {
    return (asc_vec2){vec2_dot(direction, lens->right), vec2_dot(direction, lens->down)};
}

static inline asc_vec2 lens_place(const projection *lens, asc_vec2 point) {
    const asc_vec2 turned = lens_turn(lens, vec2_subtract(point, lens->view.centre));
    return (asc_vec2){lens->middle.x + turned.x / lens->cell.x,
                      lens->middle.y + turned.y / lens->cell.y};
}

static inline asc_vec2 lens_point(const projection *lens, asc_vec2 place) {
    const asc_vec2 across = vec2_scale(lens->right, (place.x - lens->middle.x) * lens->cell.x);
    const asc_vec2 along = vec2_scale(lens->down, (place.y - lens->middle.y) * lens->cell.y);
    return vec2_add(lens->view.centre, vec2_add(across, along));
}

// How many columns and rows a rectangle of the world spans.
static inline asc_vec2 lens_span(const projection *lens, asc_vec2 size) {
    const asc_vec2 east = lens_turn(lens, (asc_vec2){size.x, 0});
    const asc_vec2 north = lens_turn(lens, (asc_vec2){0, size.y});
    return (asc_vec2){(fabsf(east.x) + fabsf(north.x)) / lens->cell.x,
                      (fabsf(east.y) + fabsf(north.y)) / lens->cell.y};
}

#endif
