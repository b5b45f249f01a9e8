// Thrust, drag and bumping into rock.
#include "submersible.h"

#include "numbers.h"

#define ACCELERATION 5.0F // metres a second, each second
#define DRAG 0.9F         // the share of its speed that it loses in a second
#define BOUNCE 0.3F       // the share of its speed that it keeps on striking rock
#define LAMP_EASE 0.05F   // the share of the way that the lamp swings in a tick
#define MOST_PUSH 0.08F   // metres that rock moves it in a tick
#define CORE_RADIUS 0.3F  // metres around its middle that rock never enters
#define SURFACE_HEIGHT (-0.4F)

enum { FEELERS = 16 };

asc_vec3 submersible_point(const submersible *sub, asc_vec2 offset) {
    asc_vec3 point = asc_vec3_along(sub->position, asc_aim(sub->yaw, 0), offset.x);
    point.z += offset.y;
    return point;
}

asc_vec3 submersible_offset(const submersible *sub, asc_vec3 point) {
    const asc_vec3 right = asc_aim(sub->yaw, 0);
    const asc_vec3 way = asc_vec3_subtract(point, sub->position);
    return (asc_vec3){asc_vec3_dot(way, right), way.y * right.x - way.x * right.y, way.z};
}

static bool move(submersible *sub, cave *world, asc_vec2 step) {
    const asc_vec3 to = submersible_point(sub, step);
    if (cave_clearance(world, to) < CORE_RADIUS) {
        return false;
    }
    sub->position = to;
    sub->travel += step.x;
    return true;
}

// Feels round the hull, in the slice alone: what the player sees is what the hull hits.
static asc_vec2 push_of_rock(const submersible *sub, cave *world) {
    asc_vec2 push = {0, 0};
    for (int32_t feeler = 0; feeler < FEELERS; feeler++) {
        const asc_vec3 out = asc_aim(2 * PI * (float)feeler / FEELERS, 0);
        const asc_vec2 tip = {out.x * HULL_LENGTH, out.y * HULL_HEIGHT};
        const float depth = most(-cave_clearance(world, submersible_point(sub, tip)), 0);
        push.x -= out.x * depth * HULL_HEIGHT / HULL_LENGTH;
        push.y -= out.y * depth;
    }
    return push;
}

static float rebound(submersible *sub, cave *world) {
    const asc_vec2 push = push_of_rock(sub, world);
    const float depth = sqrtf(push.x * push.x + push.y * push.y);
    if (depth == 0) {
        return 0;
    }
    const asc_vec2 away = {push.x / depth, push.y / depth};
    const float step = least(depth, MOST_PUSH);
    move(sub, world, (asc_vec2){away.x * step, away.y * step});
    const float impact = most(-sub->velocity.x * away.x - sub->velocity.y * away.y, 0);
    sub->velocity.x += away.x * impact * (1 + BOUNCE);
    sub->velocity.y += away.y * impact * (1 + BOUNCE);
    return impact;
}

static void steer(submersible *sub, const asc_command *command) {
    const float length =
        most(sqrtf(command->right * command->right + command->forward * command->forward), 1);
    sub->yaw = command->yaw;
    sub->thrust = (asc_vec2){command->right / length, command->forward / length};
    if (sub->thrust.x != 0) {
        sub->facing = copysignf(1, sub->thrust.x);
    }
    if (sub->thrust.x != 0 || sub->thrust.y != 0) {
        sub->lamp_pitch = mix(sub->lamp_pitch, asc_radians(sub->thrust.y * 55), LAMP_EASE);
    }
}

float submersible_step(submersible *sub, cave *world, const asc_command *command) {
    steer(sub, command);
    sub->velocity.x += (sub->thrust.x * ACCELERATION - sub->velocity.x * DRAG) * ASC_TICK_SECONDS;
    sub->velocity.y += (sub->thrust.y * ACCELERATION - sub->velocity.y * DRAG) * ASC_TICK_SECONDS;
    if (sub->position.z > SURFACE_HEIGHT) {
        sub->velocity.y = least(sub->velocity.y, 0);
    }
    const asc_vec2 step = {sub->velocity.x * ASC_TICK_SECONDS, sub->velocity.y * ASC_TICK_SECONDS};
    if (!move(sub, world, step)) {
        sub->velocity = (asc_vec2){0, 0};
    }
    return rebound(sub, world);
}
