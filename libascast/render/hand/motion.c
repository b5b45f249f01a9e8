// How a held weapon moves: recoil and sway on springs, the bob of walking, lowering and raising.
#include "base/trig.h"
#include "base/vector.h"
#include "render/hand/hand.h"

#define LOWERING_SECONDS 0.125F // and as long to rise
#define LONG_AGO_SECONDS 1e3

// Stiffness, in radians a second. The springs are critically damped.
#define RECOIL_RATE 16.0F
#define SWAY_RATE 12.0F
// Such a spring that is thrown at `speed` gets as far as speed / (rate * e).
#define EULERS_NUMBER 2.7182818F

// How far the weapon trails a turn, for each radian a second, and a rise, for each m/s.
#define SWAY_COLUMNS 1.6F
#define SWAY_ROWS 0.8F
#define RISE_ROWS 0.35F
#define MAX_SWAY_COLUMNS 6.0F
#define MAX_SWAY_ROWS 2.0F

#define BOB_COLUMNS 2.6F
#define BOB_ROWS 1.2F
#define PACE_RATE 8.0F // share of a change of pace made per second

static asc_id known_or_none(const asc_hand *hand, asc_id weapon) {
    return weapon >= 0 && weapon < hand->weapons.count ? weapon : ASC_NONE;
}

void asc_hand_select(asc_hand *hand, asc_id weapon) {
    if (hand != NULL) {
        hand->wanted = known_or_none(hand, weapon);
    }
}

void asc_hand_reset(asc_hand *hand, asc_id weapon) {
    if (hand != NULL) {
        const asc_id held = known_or_none(hand, weapon);
        *hand = (asc_hand){.allocator = hand->allocator,
                           .weapons = hand->weapons,
                           .held = held,
                           .wanted = held,
                           .shot_seconds = LONG_AGO_SECONDS};
    }
}

void asc_hand_fire(asc_hand *hand) {
    if (hand == NULL || hand->wanted == ASC_NONE) {
        return;
    }
    hand->held = hand->wanted;
    hand->now.lowered = hand->before.lowered = 0;
    hand->shot_seconds = 0;
    hand->recoil_speed = vec2_scale(hand->weapons.items[hand->held].sizes[0].given.kick,
                                    RECOIL_RATE * EULERS_NUMBER);
}

// The exact motion of the spring, so that it is steady for a step of any length.
static void settle(asc_vec2 *place, asc_vec2 *speed, asc_vec2 rest, float rate, float seconds) {
    const asc_vec2 offset = vec2_subtract(*place, rest);
    const asc_vec2 drift = vec2_scale(vec2_add(*speed, vec2_scale(offset, rate)), seconds);
    const float left = expf(-rate * seconds);
    *place = vec2_add(rest, vec2_scale(vec2_add(offset, drift), left));
    *speed = vec2_scale(vec2_subtract(*speed, vec2_scale(drift, rate)), left);
}

static void change_weapon(asc_hand *hand, float seconds) {
    const float travel = seconds / LOWERING_SECONDS;
    if (hand->held == hand->wanted) {
        hand->now.lowered = glm_max(hand->now.lowered - travel, 0);
        return;
    }
    hand->now.lowered += travel;
    if (hand->now.lowered >= 1 || hand->held == ASC_NONE) {
        hand->held = hand->wanted;
        hand->now.lowered = hand->before.lowered = 1;
        hand->idle_seconds = 0;
        hand->shot_seconds = LONG_AGO_SECONDS;
    }
}

// Where the weapon would come to rest if the player went on turning and rising like this.
static asc_vec2 trail_of(const asc_hand *hand, const asc_controller *player, float seconds) {
    const float turn = vec2_cross(hand->facing, asc_direction(player->yaw)) / seconds;
    const float nod = (player->pitch - hand->pitch) / seconds;
    return (asc_vec2){glm_clamp(turn * SWAY_COLUMNS, -MAX_SWAY_COLUMNS, MAX_SWAY_COLUMNS),
                      glm_clamp(nod * SWAY_ROWS + player->body.velocity.z * RISE_ROWS,
                                -MAX_SWAY_ROWS, MAX_SWAY_ROWS)};
}

// It swings from side to side over two paces, and is lowest as each foot lands.
static void bob(asc_hand *hand, const asc_controller *player, float seconds) {
    const bool is_walking =
        player != NULL && player->walk_speed > 0 && (player->body.state & ASC_BODY_GROUNDED) != 0;
    const float pace =
        is_walking ? glm_min(vec2_length(vec3_plan(player->body.velocity)) / player->walk_speed, 1)
                   : 0;
    hand->pace += (pace - hand->pace) * glm_min(PACE_RATE * seconds, 1);
    const asc_vec2 swing = asc_direction((hand->stride + (float)hand->is_left_foot) * ASC_PI);
    hand->now.bob =
        vec2_scale((asc_vec2){swing.y * BOB_COLUMNS, swing.x * swing.x * BOB_ROWS}, hand->pace);
}

static bool is_sound(const asc_controller *player) {
    return player != NULL && vec3_is_finite(player->body.velocity) &&
           vec3_is_finite((asc_vec3){player->yaw, player->pitch, player->stride * ASC_PI});
}

void asc_hand_step(asc_hand *hand, const asc_controller *player, float seconds) {
    if (hand == NULL || !(seconds > 0)) {
        return;
    }
    const float step = glm_min(seconds, 1);
    const asc_controller *followed = is_sound(player) ? player : NULL;
    hand->before = hand->now;
    hand->idle_seconds += (double)step;
    hand->shot_seconds += (double)step;
    change_weapon(hand, step);
    const asc_vec2 trail =
        followed != NULL && hand->has_followed ? trail_of(hand, followed, step) : (asc_vec2){0};
    settle(&hand->now.sway, &hand->sway_speed, trail, SWAY_RATE, step);
    settle(&hand->now.recoil, &hand->recoil_speed, (asc_vec2){0}, RECOIL_RATE, step);
    hand->has_followed = followed != NULL;
    if (followed != NULL) {
        hand->is_left_foot ^= followed->stride < hand->stride;
        hand->facing = asc_direction(followed->yaw);
        hand->pitch = followed->pitch;
        hand->stride = followed->stride;
    }
    bob(hand, followed, step);
}
