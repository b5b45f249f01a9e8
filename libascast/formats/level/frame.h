// Frames: the position and yaw of a room, a group or a placed prop, which its contents follow.
#ifndef ASC_LEVEL_FRAME_H
#define ASC_LEVEL_FRAME_H

#include "base/trig.h"
#include "formats/level/options.h"

typedef struct frame {
    asc_vec3 origin;
    float yaw;
} frame;

// A point of `holder`, as seen from outside it.
static inline asc_vec3 frame_point(frame holder, asc_vec3 point) {
    const asc_vec2 turned = asc_turn((asc_vec2){point.x, point.y}, asc_direction(holder.yaw));
    return (asc_vec3){holder.origin.x + turned.x, holder.origin.y + turned.y,
                      holder.origin.z + point.z};
}

// A frame that stands in `holder`, as seen from outside it.
static inline frame frame_within(frame holder, frame inner) {
    return (frame){frame_point(holder, inner.origin), holder.yaw + inner.yaw};
}

// `at` and `yaw`, which fill a frame.
extern const option asc_level_frame_options[];

// Moves `where` by a statement's `at` and `yaw`, passing over its other options.
bool asc_level_enter(loader *load, const statement *given, frame *where);

#endif
