// It walks where the player can, so it comes round corners and casts a shadow. It is quicker than
// the player, and slows as it forgets them: hiding is the only escape outside a sanctuary.
#include "rules/night/presence.h"

#include "rules/agent.h"
#include "rules/ledger.h"
#include "rules/night/sanctuary.h"
#include "rules/night/stages.h"

#include <math.h>

#define TICK_SECONDS (1.0F / ASC_TICKS_PER_SECOND)
#define HEIGHT 2.1F
#define REACH 1.1F
#define SENSED_WITHIN 24.0F // where nearness starts
#define HEARS_STEPS_WITHIN 9.0F
#define SANCTUARY_MARGIN 0.8F // less than its reach, so that only the inside is safe

// While it is away, steps in the dark draw it this much as fast as the torch does.
#define STEPS_LURE_SHARE 0.25F
#define CALMING_SECONDS 40.0F      // of hiding, to undo all that has drawn it
#define NOTICING_SECONDS 1.0F      // of light in a surge, to be known in full again
#define FORGETTING_SECONDS 6.0F    // of hiding in a surge
#define LOSING_TRACK_SECONDS 25.0F // of steps beyond its hearing
#define BUILDING_SECONDS 7.0F      // to full threat
#define PATIENCE_SECONDS 20.0F
#define STIRRING_SECONDS 3.5F
#define FADING_SECONDS 3.0F
#define SLOWEST_SHARE 0.4F // of its full speed, at no threat

// Once it is less aware than this, it stops this far from a player who hides.
#define GROPING_AWARENESS 0.8F
#define GROPING_DISTANCE 2.2F

// It appears between these distances, ahead of the player if it can. Each failed try widens the
// arc and brings the distances in.
#define NEAREST_START 13.0F
#define FARTHEST_START 20.0F
#define LEAST_START_SHARE 0.55F
#define WIDENING_SECONDS 1.5F

enum { SEARCH_EFFORT = 3000, TICKS_BETWEEN_ROUTES = 20 };

static float held(float share) {
    return fminf(fmaxf(share, 0), 1);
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

// Stands it on a floor at a random place, if there is room. The way from there is not checked.
static bool stand_somewhere(run *played) {
    presence *it = &played->night.presence;
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    const float despair = held((float)it->phase_ticks * TICK_SECONDS / WIDENING_SECONDS);
    const float arc = asc_radians(30 + 150 * despair);
    const float yaw = player->yaw + asc_random_between(&played->state.random, -arc, arc);
    const float distance =
        asc_random_between(&played->state.random,
                           NEAREST_START * (1 - despair * (1 - LEAST_START_SHARE)), FARTHEST_START);
    asc_vec3 feet = asc_vec3_along(player->eye, asc_aim(yaw, 0), distance);
    it->body = asc_body_default();
    it->body.height = HEIGHT;
    return asc_map_floor_below(played->map, feet, &feet.z) &&
           sanctuary_at(played, feet, SANCTUARY_MARGIN) == NULL &&
           asc_body_place(&it->body, played->map, feet, NULL) == ASC_OK;
}

// One try a tick, for a place from which it can walk to the player.
static bool try_to_stir(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    it->goal = player_feet(played);
    if (!stand_somewhere(played)) {
        return true;
    }
    if (!plan_route(played, error)) {
        return false;
    }
    if (it->route.count > 0 &&
        asc_vec3_distance(it->route.points[it->route.count - 1], it->goal) < REACH) {
        it->last_position = it->body.position;
        it->surges++;
        enter_phase(played, PRESENCE_STIRRING);
    }
    return true;
}

static bool be_drawn(run *played, asc_error *error) {
    const night *dark = &played->night;
    presence *it = &played->night.presence;
    const float lure_seconds = stages[played->now.stage].lure_seconds;
    float rate = -1 / CALMING_SECONDS;
    if (lure_seconds > 0 && !dark->is_hiding && !dark->is_sheltered) {
        rate = played->figures.hunger * (dark->is_torch_on ? 1 : STEPS_LURE_SHARE) / lure_seconds;
    }
    it->awareness = held(it->awareness + rate * TICK_SECONDS);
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
    it->awareness = held(it->awareness + rate * TICK_SECONDS);
    it->threat = held(it->threat + (rate > 0 ? 1 / BUILDING_SECONDS : rate) * TICK_SECONDS);
}

static bool is_groping(const run *played) {
    return played->night.is_hiding && played->night.presence.awareness < GROPING_AWARENESS;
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

static bool advance(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    if (it->phase_ticks % TICKS_BETWEEN_ROUTES == 1 && !plan_route(played, error)) {
        return false;
    }
    const bool stops = is_groping(played) && distance_to_player(played) < GROPING_DISTANCE;
    const float share = (SLOWEST_SHARE + (1 - SLOWEST_SHARE) * it->threat) * it->awareness;
    const float speed = stops ? 0 : share * played->figures.speed;
    // No ledge or corner is safe from a surge that has gone on too long: it comes through things.
    if (it->phase_ticks > ticks_in(PATIENCE_SECONDS)) {
        const asc_vec3 way = skirt(played, asc_vec3_towards(it->body.position, it->goal));
        it->body.position = asc_vec3_along(it->body.position, way, speed * TICK_SECONDS);
        return true;
    }
    const asc_vec3 way = skirt(played, asc_route_follow(&it->route, played->map, &it->body, 0));
    it->body.velocity.x = way.x * speed;
    it->body.velocity.y = way.y * speed;
    return asc_body_move(&it->body, played->map, TICK_SECONDS, error) == ASC_OK;
}

// How much of it is there, as it takes shape and fades.
static float substance(const presence *it) {
    const float seconds = (float)it->phase_ticks * TICK_SECONDS;
    const float shares[] = {[PRESENCE_AWAY] = 0,
                            [PRESENCE_STIRRING] = seconds / STIRRING_SECONDS,
                            [PRESENCE_SURGING] = 1,
                            [PRESENCE_FADING] = 1 - seconds / FADING_SECONDS};
    return held(shares[it->phase]);
}

static bool act(run *played, asc_error *error) {
    presence *it = &played->night.presence;
    switch ((presence_phase)it->phase) {
    case PRESENCE_AWAY:
        return be_drawn(played, error);
    case PRESENCE_STIRRING:
        if (it->phase_ticks >= ticks_in(STIRRING_SECONDS)) {
            enter_phase(played, PRESENCE_SURGING);
        }
        return true;
    case PRESENCE_SURGING:
        sense(played);
        if (it->awareness == 0) {
            enter_phase(played, PRESENCE_FADING);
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
    it->nearness = it->substance *
                   held((SENSED_WITHIN - distance_to_player(played)) / (SENSED_WITHIN - REACH));
    return true;
}

bool presence_has_caught(const run *played) {
    const presence *it = &played->night.presence;
    const asc_vec3 eye = asc_simulation_read_player(played->simulation)->eye;
    const asc_vec3 head = asc_vec3_add(it->body.position, (asc_vec3){0, 0, HEIGHT / 2});
    return it->phase == PRESENCE_SURGING && !played->night.is_sheltered && !is_groping(played) &&
           distance_to_player(played) < REACH &&
           asc_map_line_is_clear(played->map, head, eye, ASC_BLOCKS_BODIES);
}
