// It walks where the player can, so it comes round corners and casts a shadow. It is quicker than
// the player, so hiding is the only escape outside a sanctuary.
#include "rules/night/presence.h"

#include "base/shares.h"
#include "rules/actors/agent.h"
#include "rules/model/ledger.h"
#include "rules/night/radio.h"
#include "rules/night/sanctuary.h"
#include "rules/night/stages.h"

#define HEIGHT 2.1F
#define REACH 1.1F
#define SENSED_WITHIN 24.0F // where nearness starts
#define HEARS_STEPS_WITHIN 9.0F
#define SANCTUARY_MARGIN 0.8F // less than its reach, so that only the inside is safe

// While it is away, steps in the dark draw it this much as fast as the torch does.
#define STEPS_LURE_SHARE 0.25F
#define CALMING_SECONDS 40.0F      // of hiding, to undo all that has drawn it
#define NOTICING_SECONDS 1.0F      // of light in a surge, to be known in full again
#define FORGETTING_SECONDS 7.0F    // of hiding in a surge
#define LOSING_TRACK_SECONDS 25.0F // of steps beyond its hearing
#define BUILDING_SECONDS 5.0F      // to full threat
#define FIRST_THREAT 0.45F
#define PATIENCE_SECONDS 20.0F
#define STIRRING_SECONDS 3.0F
#define LESSON_STIRRING_SECONDS 7.0F // time to read the warning and find the button
#define FADING_SECONDS 3.0F
#define SLOWEST_SHARE 0.5F // of its full speed, at no threat

// It cannot find a player who has been quiet this long, and paces to and fro before them instead.
#define UNFINDABLE_SECONDS 0.5F
#define GROPING_DISTANCE 2.4F
#define GROPING_SPEED 0.8F

// It appears between these distances, ahead of the player and in sight if it can. Each failed try
// widens the arc and brings the distances in. In the end any place will do.
#define NEAREST_START 12.0F
#define FARTHEST_START 17.0F
#define LEAST_START_SHARE 0.55F
#define WIDENING_SECONDS 2.0F
#define DESPAIR_SECONDS 4.0F

enum {
    SEARCH_EFFORT = 3000,
    TICKS_BETWEEN_ROUTES = 20,
    MOST_BALKED_TICKS = 90,
    PACING_TICKS = 110
};

static bool is_lesson(const run *played) {
    return stages[played->now.stage].until == UNTIL_EVADED;
}

static asc_vec3 chest_of(const presence *it) {
    return asc_vec3_add(it->body.position, (asc_vec3){0, 0, HEIGHT / 2});
}

static float distance_to_player(const run *played) {
    return asc_vec3_distance(played->night.presence.body.position, player_feet(played));
}

static void enter_phase(run *played, presence_phase next) {
    presence *it = &played->night.presence;
    it->phase = (int32_t)next;
    it->phase_ticks = 0;
    report_aimed(played, EVENT_PRESENCE, ASC_PLAYER, (int32_t)next, it->body.position,
                 (asc_vec3){0});
}

static bool plan_route(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    return asc_route_plan(&it->route, played->navigator, it->body.position, it->goal, SEARCH_EFFORT,
                          error) == ASC_OK;
}

static bool has_a_way(const presence *it) {
    return it->route.count > 0 &&
           asc_vec3_distance(it->route.points[it->route.count - 1], it->goal) < 2 * REACH;
}

// Puts it at a random place, and tells whether it can stand there. The way is not checked.
static bool stand_somewhere(run *played) {
    presence *it = &played->night.presence;
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    const float despair = held_share((float)it->phase_ticks * ASC_TICK_SECONDS / WIDENING_SECONDS);
    const float arc = asc_radians(30 + 150 * despair);
    const float yaw = player->yaw + asc_random_between(&played->state.random, -arc, arc);
    const float distance =
        asc_random_between(&played->state.random,
                           NEAREST_START * (1 - despair * (1 - LEAST_START_SHARE)), FARTHEST_START);
    asc_vec3 feet = asc_vec3_along(player->eye, asc_aim(yaw, 0), distance);
    it->body = asc_body_default();
    it->body.height = HEIGHT;
    it->body.position = asc_vec3_along(player->body.position, asc_aim(yaw, 0), distance);
    return asc_map_floor_below(played->map, feet, &feet.z) &&
           asc_body_place(&it->body, played->map, feet, NULL) == ASC_OK &&
           (despair == 1 ||
            asc_map_line_is_clear(played->map, chest_of(it), player->eye, ASC_BLOCKS_SIGHT));
}

// One try a tick, for a place from which it can walk to the player.
static bool try_to_stir(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    const bool is_desperate = it->phase_ticks > ticks_in(DESPAIR_SECONDS);
    const bool stands = stand_somewhere(played);
    it->goal = player_feet(played);
    if ((!stands && !is_desperate) ||
        sanctuary_at(played, it->body.position, SANCTUARY_MARGIN) != NULL) {
        return true;
    }
    if (stands && !plan_route(played, error)) {
        return false;
    }
    if (is_desperate || has_a_way(it)) {
        it->last_position = it->body.position;
        it->balked_ticks = stands ? 0 : MOST_BALKED_TICKS;
        it->surges++;
        enter_phase(played, PRESENCE_STIRRING);
    }
    return true;
}

// The lesson comes once the voice has had its say, whatever the player does.
static bool be_drawn(run *played, asc_error *error) {
    const night *dark = &played->night;
    presence *it = &played->night.presence;
    const float lure_seconds = stages[played->now.stage].lure_seconds;
    float lure = dark->is_torch_on ? 1 : STEPS_LURE_SHARE * (float)!dark->is_hiding;
    lure = is_lesson(played) ? (float)radio_is_done(played) : lure;
    const bool is_drawn = lure > 0 && lure_seconds > 0 && !dark->is_sheltered;
    const float rate =
        is_drawn ? played->figures.hunger * lure / lure_seconds : -1 / CALMING_SECONDS;
    it->awareness = held_share(it->awareness + rate * ASC_TICK_SECONDS);
    it->phase_ticks = it->awareness < 1 ? 0 : it->phase_ticks;
    return it->awareness < 1 || try_to_stir(played, error);
}

static void sense(run *played) {
    const night *dark = &played->night;
    presence *it = &played->night.presence;
    float rate = -1 / LOSING_TRACK_SECONDS;
    if (dark->is_hiding || dark->is_sheltered) {
        rate = -1 / FORGETTING_SECONDS;
    } else if (dark->is_torch_on || distance_to_player(played) < HEARS_STEPS_WITHIN) {
        rate = 1 / NOTICING_SECONDS;
        it->goal = player_feet(played);
    }
    it->awareness = held_share(it->awareness + rate * ASC_TICK_SECONDS);
    it->threat =
        held_share(it->threat + (rate > 0 ? 1 / BUILDING_SECONDS : rate / 2) * ASC_TICK_SECONDS);
}

static bool is_groping(const run *played) {
    return played->night.quiet_ticks >= ticks_in(UNFINDABLE_SECONDS);
}

// A way that leads into a sanctuary turns to go round it, on the side that is nearer to the goal.
static asc_vec3 skirt(const run *played, asc_vec3 way) {
    const presence *it = &played->night.presence;
    const part *haven = sanctuary_at(played, it->body.position, SANCTUARY_MARGIN);
    if (haven == NULL) {
        return way;
    }
    const asc_vec3 out =
        asc_vec3_towards((asc_vec3){0}, level_offset(haven->position, it->body.position));
    const asc_vec3 round = {-out.y, out.x, 0};
    const float side = asc_vec3_dot(round, level_offset(haven->position, it->goal)) < 0 ? -1 : 1;
    return asc_vec3_dot(way, out) < 0 ? asc_vec3_scale(round, side) : way;
}

static bool comes_through_things(const presence *it) {
    return it->balked_ticks >= MOST_BALKED_TICKS || it->phase_ticks > ticks_in(PATIENCE_SECONDS);
}

static asc_vec3 choose_velocity(run *played) {
    presence *it = &played->night.presence;
    if (is_groping(played) && distance_to_player(played) < GROPING_DISTANCE) {
        const asc_vec3 out =
            asc_vec3_towards((asc_vec3){0}, level_offset(player_feet(played), it->body.position));
        const float speed =
            it->phase_ticks / PACING_TICKS % 2 == 0 ? GROPING_SPEED : -GROPING_SPEED;
        return asc_vec3_scale((asc_vec3){-out.y, out.x, 0}, speed);
    }
    const asc_vec3 way = comes_through_things(it)
                             ? asc_vec3_towards(it->body.position, it->goal)
                             : asc_route_follow(&it->route, played->map, &it->body, 0);
    const float share = SLOWEST_SHARE + (1 - SLOWEST_SHARE) * it->threat;
    return asc_vec3_scale(skirt(played, way), share * played->figures.speed);
}

// No ledge or corner is safe: when it cannot walk to a player who shows, it comes through things.
static bool advance(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    if (it->phase_ticks % TICKS_BETWEEN_ROUTES == 1 && !comes_through_things(it) &&
        !plan_route(played, error)) {
        return false;
    }
    const asc_vec3 velocity = choose_velocity(played);
    if (comes_through_things(it)) {
        it->body.position = asc_vec3_along(it->body.position, velocity, ASC_TICK_SECONDS);
    } else {
        it->body.velocity.x = velocity.x;
        it->body.velocity.y = velocity.y;
        if (asc_body_move(&it->body, played->map, ASC_TICK_SECONDS, error) != ASC_OK) {
            return false;
        }
    }
    if (sanctuary_at(played, it->body.position, SANCTUARY_MARGIN / 2) != NULL) {
        it->body.position = it->last_position;
    }
    const float step = asc_vec3_distance(it->body.position, it->last_position);
    it->balked_ticks +=
        !played->night.is_hiding && (step < GROPING_SPEED * ASC_TICK_SECONDS || !has_a_way(it));
    return true;
}

// How much of it is there, as it takes shape and fades.
static float substance(const presence *it) {
    const float seconds = (float)it->phase_ticks * ASC_TICK_SECONDS;
    const float shares[] = {[PRESENCE_AWAY] = 0,
                            [PRESENCE_STIRRING] = seconds / STIRRING_SECONDS,
                            [PRESENCE_SURGING] = 1,
                            [PRESENCE_FADING] = 1 - seconds / FADING_SECONDS};
    return held_share(shares[it->phase]);
}

static bool act(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    switch ((presence_phase)it->phase) {
    case PRESENCE_AWAY:
        return be_drawn(played, error);
    case PRESENCE_STIRRING:
        if (it->phase_ticks >=
            ticks_in(is_lesson(played) ? LESSON_STIRRING_SECONDS : STIRRING_SECONDS)) {
            it->threat = FIRST_THREAT;
            enter_phase(played, PRESENCE_SURGING);
        }
        return true;
    case PRESENCE_SURGING:
        sense(played);
        if (it->awareness == 0) {
            enter_phase(played, PRESENCE_FADING);
            return true;
        }
        return advance(played, error);
    case PRESENCE_FADING:
        it->threat = 0;
        if (it->phase_ticks >= ticks_in(FADING_SECONDS)) {
            enter_phase(played, PRESENCE_AWAY);
        }
        return true;
    }
    return true;
}

bool presence_tick(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    it->phase_ticks++;
    it->last_position = it->body.position;
    if (!act(played, error)) {
        return false;
    }
    it->substance = substance(it);
    it->nearness = it->substance * held_share((SENSED_WITHIN - distance_to_player(played)) /
                                              (SENSED_WITHIN - REACH));
    return true;
}

bool presence_has_caught(const run *played) {
    const presence *it = &played->night.presence;
    const asc_vec3 eye = player_eye(played);
    return it->phase == PRESENCE_SURGING && !played->night.is_sheltered && !is_groping(played) &&
           distance_to_player(played) < REACH &&
           (comes_through_things(it) ||
            asc_map_line_is_clear(played->map, chest_of(it), eye, ASC_BLOCKS_BODIES));
}
