// Chooses what the player is most likely aiming at, and eases the steering towards it.
#include <ascast/aim_help.h>

#include <ascast/trace.h>
#include <ascast/vector.h>

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "sim/combat/foes.h"
#include "world/validate.h"

#include <math.h>

// Shares of the way that is left, made each tick, and the most radians a second.
#define AIMING_SHARE 0.25F
#define AIMING_SPEED 3.0F
#define LEVELLING_SHARE 0.06F
#define LEVELLING_SPEED 0.9F
#define LEANING_SHARE 0.2F
#define LEANING_SPEED 0.8F // at full stickiness

// The share of the window within which the yaw is helped too.
#define STICKY_SHARE 0.6F
// In choosing a foe, these count as radians off the column.
#define RADIANS_PER_METRE 0.002F
#define LOYALTY_RADIANS 0.04F
// A tick's tilt of less than this is the unsteadiness of a thumb.
#define DELIBERATE_RADIANS 0.005F

#define PROBE_METRES 0.5F
// A rise of less than this over all the probes is a kerb, not a stair.
#define LEAST_RISE_METRES 0.5F
#define SLOPE_SHARE 0.7F

enum { PROBES = 6, REST_TICKS = ASC_TICKS_PER_SECOND / 2, LEVEL_TICKS = ASC_TICKS_PER_SECOND };

typedef struct mark {
    asc_id foe;
    float turn;  // to its middle
    float aside; // radians from the column to its nearer side; below 0 when the column crosses it
    float pitch;
    float cost;
} mark;

void asc_aim_help_init(asc_aim_help *help, size_t size) {
    const asc_aim_help defaults = {
        .range = 60, .window = 0.16F, .stickiness = 0.5F, .foe = ASC_NONE};
    asc_options_fill(help, size, &defaults, sizeof defaults);
}

// The middle of a body if a shot would get there, or else its head, as over a counter.
static bool find_opening(const asc_map *map, asc_vec3 eye, const asc_body *body, asc_vec3 *point) {
    const uint32_t blocks = ASC_BLOCKS_SIGHT | ASC_BLOCKS_SHOTS;
    *point = body_centre(body);
    if (asc_map_line_is_clear(map, eye, *point, blocks)) {
        return true;
    }
    *point = head_of(body);
    return asc_map_line_is_clear(map, eye, *point, blocks);
}

static void consider(mark *best, const asc_aim_help *help, const asc_simulation *simulation,
                     const actor_slot *other, float yaw) {
    const asc_vec3 eye = asc_simulation_read_player(simulation)->eye;
    const asc_body *body = &other->actor.body;
    const asc_vec3 way = vec3_subtract(body_centre(body), eye);
    const float metres = vec3_length(way);
    if (metres > help->range) {
        return;
    }
    const float radius = other->actor.girth > 0 ? other->actor.girth : body->radius;
    mark found = {other->id, .turn = asc_turn_between(yaw, asc_yaw_of(way))};
    found.aside =
        fabsf(found.turn) - asc_yaw_of((asc_vec3){vec2_length(vec3_plan(way)), radius, 0});
    found.cost = glm_max(found.aside, 0) + metres * RADIANS_PER_METRE -
                 (other->id == help->foe ? LOYALTY_RADIANS : 0);
    asc_vec3 point;
    if (found.aside <= help->window && found.cost < best->cost &&
        find_opening(simulation->map, eye, body, &point)) {
        found.pitch = asc_limit_pitch(asc_pitch_of(vec3_subtract(point, eye)));
        *best = found;
    }
}

static mark choose_mark(const asc_aim_help *help, const asc_simulation *simulation, float yaw) {
    const actor_slot *player = find_actor(simulation, ASC_PLAYER);
    mark best = {ASC_NONE, .cost = INFINITY};
    for (const actor_slot *other = slot_from(simulation, 0); other != NULL;
         other = slot_after(simulation, other)) {
        if (is_foe(player, other) && !has_flag(other, ASC_ACTOR_INVULNERABLE)) {
            consider(&best, help, simulation, other, yaw);
        }
    }
    return best;
}

// Feels along the floor ahead, as far as it could be walked. Props and panels are not floor.
static float pitch_of_ground(const asc_simulation *simulation, float yaw) {
    const asc_body *body = &asc_simulation_read_player(simulation)->body;
    const float reach = 1.5F * body->step_height;
    const asc_vec3 stride = vec3_scale(asc_aim(yaw, 0), PROBE_METRES);
    asc_ray down;
    asc_ray_init(&down, sizeof down);
    down.direction = (asc_vec3){0, 0, -1};
    down.range = 2 * reach;
    down.blocks = 0;
    asc_vec3 foot = body->position;
    for (int32_t probe = 0; probe < PROBES; probe++) {
        down.from = vec3_add(foot, (asc_vec3){stride.x, stride.y, reach});
        asc_hit hit;
        if (asc_map_trace(simulation->map, &down, &hit, NULL) != ASC_OK ||
            hit.kind != ASC_HIT_FLOOR) {
            break;
        }
        foot = hit.point;
    }
    const float rise = foot.z - body->position.z;
    return fabsf(rise) < LEAST_RISE_METRES
               ? 0
               : SLOPE_SHARE * asc_pitch_of((asc_vec3){PROBES * PROBE_METRES, 0, rise});
}

static float eased(float way, float share, float speed) {
    return glm_clamp(way * share, -speed * ASC_TICK_SECONDS, speed * ASC_TICK_SECONDS);
}

static float turn_for(const asc_aim_help *help, const mark *aimed, float key_turn) {
    if (aimed->aside > STICKY_SHARE * help->window) {
        return 0;
    }
    return key_turn != 0 ? -key_turn * help->stickiness
                         : eased(aimed->turn, LEANING_SHARE, LEANING_SPEED * help->stickiness);
}

// The yaw and pitch to add in this tick.
static asc_vec2 nudge_for(asc_aim_help *help, const asc_simulation *simulation,
                          const asc_steering *steering, bool is_walking) {
    const mark aimed = choose_mark(help, simulation, steering->yaw);
    const float own_tilt = steering->pitch - help->pitch;
    const bool is_tilting = fabsf(own_tilt) > DELIBERATE_RADIANS;
    help->foe = aimed.foe;
    help->rest_ticks -= help->rest_ticks > 0;
    help->level_ticks -= help->level_ticks > 0 && is_walking;
    if (is_tilting) {
        help->level_ticks = LEVEL_TICKS;
    }
    if (aimed.foe == ASC_NONE) {
        const float way = help->level_ticks > 0
                              ? 0
                              : pitch_of_ground(simulation, steering->yaw) - steering->pitch;
        return (asc_vec2){0, eased(way, LEVELLING_SHARE, LEVELLING_SPEED)};
    }
    const float way = aimed.pitch - steering->pitch;
    if (is_tilting && own_tilt * way < 0) {
        help->rest_ticks = REST_TICKS;
    }
    if (help->rest_ticks > 0) {
        return (asc_vec2){0, 0};
    }
    help->level_ticks = 0;
    return (asc_vec2){turn_for(help, &aimed, steering->key_turn.x),
                      eased(way, AIMING_SHARE, AIMING_SPEED)};
}

asc_status asc_aim_help_step(asc_aim_help *help, const asc_simulation *simulation,
                             asc_steering *steering, asc_command *command, asc_error *error) {
    asc_aim_help ours;
    asc_steering steered;
    if (simulation == NULL || command == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the simulation or the command is NULL");
    }
    if (!ASC_READ_OPTIONS(asc_aim_help, ours, help, error) ||
        !ASC_READ_OPTIONS(asc_steering, steered, steering, error) ||
        !asc_valid_range(ours.range, 0, INFINITY, "the aim help's range", error) ||
        !asc_valid_range(ours.window, 0, ASC_PI, "the aim help's window", error) ||
        !asc_valid_range(ours.stickiness, 0, 1, "the aim help's stickiness", error)) {
        return ASC_ERROR_ARGUMENT;
    }
    const bool is_walking = command->forward != 0 || command->right != 0;
    const asc_vec2 nudge = nudge_for(&ours, simulation, &steered, is_walking);
    // As part of the keys' turn, the nudge is spread over the frames of the tick.
    const asc_vec2 key_turn = vec2_add(steered.key_turn, nudge);
    asc_steering_face(&steered, steered.yaw + nudge.x, steered.pitch + nudge.y);
    steered.key_turn = key_turn;
    command->yaw = steered.yaw;
    command->pitch = ours.pitch = steered.pitch;
    asc_options_fill(steering, steering->size, &steered, sizeof steered);
    asc_options_fill(help, help->size, &ours, sizeof ours);
    return ASC_OK;
}
