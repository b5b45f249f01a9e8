// Turns commands into a body's velocity, and keeps the eye that rides on that body.
#include <ascast/controller.h>

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "base/vector.h"
#include "sim/pace.h"
#include "world/movement/motion.h"
#include "world/validate.h"

// The share of the way to its place that the eye goes per second, and the least speed, in m/s.
#define EYE_RATE 12.0F
#define EYE_LEAST_SPEED 0.1F
// Metres that the eye may trail its place, and that it keeps from a ceiling or the feet.
#define EYE_MOST_LAG 0.6F
#define EYE_CLEARANCE 0.05F

// Metres covered by a pace, and by which the head dips in one at walking speed.
#define PACE_LENGTH 1.8F
#define BOB_DEPTH 0.05F
// The fastest that the bob changes, in m/s, so that it fades when the feet leave the ground.
#define BOB_SPEED 0.7F

void asc_controller_init(asc_controller *controller, size_t size) {
    const asc_controller defaults = {.walk_speed = 4,
                                     .run_speed = 7,
                                     .grip = 10,
                                     .air_grip = 2,
                                     .jump_height = 0.55F,
                                     .eye_height = 1.6F,
                                     .body = asc_body_default()};
    asc_options_fill(controller, size, &defaults, sizeof defaults);
}

// `value` held between `low` and `high`, with NaN as 0.
static float limit(float value, float low, float high) {
    return isnan(value) ? 0 : glm_clamp(value, low, high);
}

static bool read_controller(asc_controller *player, const asc_controller *theirs,
                            asc_error *error) {
    return ASC_READ_OPTIONS(asc_controller, *player, theirs, error) &&
           asc_valid_body(&player->body, error) &&
           asc_valid_range(player->walk_speed, 0, ASC_BODY_MAX_SPEED, "the walking speed", error) &&
           asc_valid_range(player->run_speed, 0, ASC_BODY_MAX_SPEED, "the running speed", error) &&
           asc_valid_range(player->grip, 0, ASC_TICKS_PER_SECOND, "the grip", error) &&
           asc_valid_range(player->air_grip, 0, ASC_TICKS_PER_SECOND, "the grip in the air",
                           error) &&
           asc_valid_range(player->jump_height, 0, ASC_MAP_MAX_REACH, "the jump's height", error) &&
           asc_valid_range(player->eye_height, 0, player->body.height, "the eye's height", error) &&
           asc_valid_vec3(player->eye, "the eye", error) &&
           asc_valid_range(player->stride, 0, 1, "the stride", error) &&
           asc_valid_number(player->bob, "the bob", error);
}

asc_status asc_controller_teleport(asc_controller *controller, const asc_map *map,
                                   asc_vec3 position, float yaw, asc_error *error) {
    asc_controller player;
    if (!read_controller(&player, controller, error)) {
        return INVALID;
    }
    if (!isfinite(yaw)) {
        return asc_fail(error, INVALID, "the yaw must be finite");
    }
    const asc_status status = asc_body_place(&player.body, map, position, error);
    if (status != ASC_OK) {
        return status;
    }
    player.yaw = yaw;
    player.pitch = player.stride = player.bob = player.last_bob = 0;
    player.eye = player.body.position;
    player.eye.z += player.eye_height;
    player.last_eye = player.eye;
    asc_options_fill(controller, controller->size, &player, sizeof player);
    return ASC_OK;
}

static void steer(asc_controller *player, const asc_command *command) {
    asc_body *body = &player->body;
    const bool grounded = body_is_grounded(body);
    const asc_vec2 stick = {glm_clamp(command->forward, -1, 1), -glm_clamp(command->right, -1, 1)};
    const float tilt = vec2_length(stick);
    if (grounded || tilt > 0) {
        const float speed =
            (command->buttons & ASC_BUTTON_RUN) != 0 ? player->run_speed : player->walk_speed;
        const asc_vec2 wanted =
            vec2_scale(asc_turn(stick, asc_direction(command->yaw)), speed / glm_max(tilt, 1));
        body->velocity = gripped(body->velocity, vec2_raise(wanted, body->velocity.z),
                                 grounded ? player->grip : player->air_grip);
    }
    if (grounded && (command->buttons & ASC_BUTTON_JUMP) != 0) {
        body->velocity.z =
            glm_max(body->velocity.z, sqrtf(2 * body->gravity * player->jump_height));
    }
}

// The eye goes with the feet through the air, but trails them over steps and slopes.
static void move_eye(asc_controller *player, const asc_map *map, const asc_body *before) {
    const asc_body *body = &player->body;
    const float place = body->position.z + player->eye_height;
    const bool stepped = body_is_grounded(before) && body_is_grounded(body);
    float lag = player->eye.z - (stepped ? place : before->position.z + player->eye_height);
    const float closing = glm_max(fabsf(lag) * EYE_RATE, EYE_LEAST_SPEED) * TICK;
    lag -= glm_clamp(lag, -closing, closing);

    disc probe = body_disc(body, vec3_plan(body->position));
    probe.reach = body->position.z;
    const float above = asc_find_gap(map, &probe).ceiling - EYE_CLEARANCE - place;
    const float below = player->eye_height - EYE_CLEARANCE;
    lag = glm_clamp(lag, -glm_clamp(below, 0, EYE_MOST_LAG), glm_clamp(above, 0, EYE_MOST_LAG));
    player->last_eye = player->eye;
    player->eye = vec2_raise(vec3_plan(body->position), place + lag);
}

static void bob_head(asc_controller *player) {
    const float speed =
        body_is_grounded(&player->body) ? vec2_length(vec3_plan(player->body.velocity)) : 0;
    player->stride += speed * TICK / PACE_LENGTH;
    player->stride -= floorf(player->stride);
    const float effort = speed > 0 ? glm_min(speed / player->walk_speed, 1) : 0;
    const float depth = BOB_DEPTH * effort * (1 + asc_direction(2 * ASC_PI * player->stride).x) / 2;
    player->last_bob = player->bob;
    player->bob += glm_clamp(depth - player->bob, -BOB_SPEED * TICK, BOB_SPEED * TICK);
}

asc_status asc_controller_step(asc_controller *controller, const asc_map *map,
                               const asc_command *command, asc_error *error) {
    asc_controller player;
    if (!read_controller(&player, controller, error)) {
        return INVALID;
    }
    if (command == NULL || !isfinite(command->forward) || !isfinite(command->right) ||
        !isfinite(command->yaw) || !isfinite(command->pitch)) {
        return asc_fail(error, INVALID, "the command is NULL, or a number in it is not finite");
    }
    const asc_body before = player.body;
    player.yaw = command->yaw;
    player.pitch = asc_limit_pitch(command->pitch);
    steer(&player, command);
    const asc_status status = asc_body_move(&player.body, map, TICK, error);
    if (status != ASC_OK) {
        return status;
    }
    move_eye(&player, map, &before);
    bob_head(&player);
    asc_options_fill(controller, controller->size, &player, sizeof player);
    return ASC_OK;
}

asc_vec3 asc_controller_eye(const asc_controller *controller, float blend, float head_bob) {
    asc_controller player;
    if (!ASC_READ_OPTIONS(asc_controller, player, controller, NULL)) {
        return (asc_vec3){0};
    }
    const float behind = 1 - limit(blend, 0, 1);
    asc_vec3 eye =
        vec3_add(player.eye, vec3_scale(vec3_subtract(player.last_eye, player.eye), behind));
    eye.z -= glm_lerp(player.bob, player.last_bob, behind) * limit(head_bob, 0, 1);
    return eye;
}
