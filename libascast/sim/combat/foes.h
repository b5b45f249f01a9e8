// Who is a foe, and where it is seen.
#ifndef ASC_SIM_COMBAT_FOES_H
#define ASC_SIM_COMBAT_FOES_H

#include "sim/state.h"

// Of a body's height: where its eyes are taken to be.
#define HEAD_SHARE 0.9F

static inline asc_vec3 head_of(const asc_body *body) {
    return vec2_raise(vec3_plan(body->position), body->position.z + body->height * HEAD_SHARE);
}

static inline bool is_foe(const actor_slot *self, const actor_slot *other) {
    return other->actor.team != self->actor.team && has_flag(other, ASC_ACTOR_SHOOTABLE) &&
           !is_projectile(other);
}

#endif
