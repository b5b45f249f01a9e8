// Where the faces of sectors, boxes and panels lie. Light is baked and drawn in these coordinates.
//
//        v (the height z)                         v
//        ^  an upright face, as one faces it      ^  a flat face, from above
//        |                                        |
//      origin ---> u along `axis`               origin ---> u along `axis`
#ifndef ASC_WORLD_LIGHT_FACES_H
#define ASC_WORLD_LIGHT_FACES_H

#include "base/trig.h"
#include "world/geometry.h"

#include <math.h>

typedef struct face_frame {
    asc_vec2 origin;
    asc_vec2 axis; // a unit vector
    float width;   // along u
} face_frame;

// The way an upright face faces.
static inline asc_vec2 face_normal(const face_frame *frame) {
    return (asc_vec2){frame->axis.y, -frame->axis.x};
}

// Sectors are seen from inside.
static inline face_frame sector_face(const sector *room, face side) {
    const asc_vec3 low = room->bounds.low;
    const asc_vec3 high = room->bounds.high;
    switch (side) {
    case FACE_EAST:
        return (face_frame){{high.x, high.y}, {0, -1}, high.y - low.y};
    case FACE_WEST:
        return (face_frame){{low.x, low.y}, {0, 1}, high.y - low.y};
    case FACE_NORTH:
        return (face_frame){{low.x, high.y}, {1, 0}, high.x - low.x};
    case FACE_SOUTH:
        return (face_frame){{high.x, low.y}, {-1, 0}, high.x - low.x};
    default:
        return (face_frame){{low.x, low.y}, {1, 0}, high.x - low.x};
    }
}

// Boxes are seen from outside. The top and bottom read as the front does: u runs along its own +y.
static inline face_frame box_face(const placed_box *box, face side) {
    static const struct {
        asc_vec2 corner, axis;
    } sides[FACE_COUNT] = {
        [FACE_EAST] = {{1, -1}, {0, 1}},  [FACE_WEST] = {{-1, 1}, {0, -1}},
        [FACE_NORTH] = {{1, 1}, {-1, 0}}, [FACE_SOUTH] = {{-1, -1}, {1, 0}},
        [FACE_TOP] = {{1, -1}, {0, 1}},   [FACE_BOTTOM] = {{1, -1}, {0, 1}},
    };
    const asc_vec2 corner = sides[side].corner;
    const asc_vec2 offset =
        asc_turn((asc_vec2){corner.x * box->half.x, corner.y * box->half.y}, box->axis);
    const bool along_x = side == FACE_NORTH || side == FACE_SOUTH;
    return (face_frame){{box->centre.x + offset.x, box->centre.y + offset.y},
                        asc_turn(sides[side].axis, box->axis),
                        2 * (along_x ? box->half.x : box->half.y)};
}

// The face of a panel that has `left` on the viewer's left.
static inline face_frame panel_face(asc_vec3 left, asc_vec3 right) {
    const asc_vec2 run = {right.x - left.x, right.y - left.y};
    const float width = sqrtf(run.x * run.x + run.y * run.y);
    return (face_frame){{left.x, left.y}, {run.x / width, run.y / width}, width};
}

#endif
