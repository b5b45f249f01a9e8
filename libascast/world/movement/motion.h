// The rules of movement, for bodies, navigation and the controller. No argument is checked, except
// by asc_valid_body().
#ifndef ASC_WORLD_MOVEMENT_MOTION_H
#define ASC_WORLD_MOVEMENT_MOTION_H

#include "base/vector.h"
#include "world/movement/gap.h"

#include <ascast/body.h>
#include <cglm/util.h>

// Metres of radius or height.
#define BODY_LEAST_SIZE 0.05F

// The share of its speed that a body keeps in water.
#define WADING_SHARE 0.6F

static inline bool body_is_grounded(const asc_body *body) {
    return (body->state & ASC_BODY_GROUNDED) != 0;
}

static inline float limit_speed(float speed) {
    return glm_clamp(speed, -ASC_BODY_MAX_SPEED, ASC_BODY_MAX_SPEED);
}

static inline asc_vec3 limit_velocity(asc_vec3 velocity) {
    return (asc_vec3){limit_speed(velocity.x), limit_speed(velocity.y), limit_speed(velocity.z)};
}

// Makes the body's speed along a unit vector of the floor plan at least `speed`.
static inline void keep_moving(asc_body *body, asc_vec2 direction, float speed) {
    const float lacking = speed - vec2_dot(vec3_plan(body->velocity), direction);
    if (lacking > 0) {
        body->velocity = vec3_add(body->velocity, vec2_raise(vec2_scale(direction, lacking), 0));
    }
}

// The disc of a body's footprint at `centre`, with its feet where they are and a step in reach.
static inline disc body_disc(const asc_body *body, asc_vec2 centre) {
    return (disc){.centre = centre,
                  .radius = body->radius,
                  .reach = body->position.z + body->step_height,
                  .feet = body->position.z,
                  .head = body->position.z + body->height};
}

// Refuses a body that is NULL, not finite or out of range.
bool asc_valid_body(const asc_body *body, asc_error *error);

// Shifts a body by `shift`, at most half its radius, stepping up or down if it is grounded and
// sliding along what is in the way. It may end `slack` further off than the shift would take it.
// On success `room` is the gap that it is in; otherwise its position is unchanged.
bool asc_slide(asc_body *body, const asc_map *map, asc_vec2 shift, float slack, gap *room);

// Notes in a body the water, the lift and the moving floor of the gap that it has come to.
void asc_note_floor(asc_body *body, const asc_map *map, const gap *room);

// Puts a body at rest at `position`, as asc_body_place() does, or up to `slack` away from it.
bool asc_stand(asc_body *body, const asc_map *map, asc_vec3 position, float slack, gap *room);

// Brings a body into line with a map whose doors may have moved: it rides its lift, and is put out
// of whatever has closed on it. False if there is no room for it anywhere near.
bool asc_make_room(asc_body *body, const asc_map *map, gap *room);

// The body of asc_body_move(). Returns whether it ends where a door could disturb it.
bool asc_move(asc_body *body, const asc_map *map, float seconds);

#endif
