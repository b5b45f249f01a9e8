// Fetch the sample from the last station, and be back under the boat before the air runs out.
#include "game.h"

#include "numbers.h"

#define SAMPLE_REACH 3.5F // metres
#define BOAT_REACH 5.0F
#define HARMLESS_SPEED 2.5F      // metres a second
#define AIR_PER_SPEED 1.5F       // seconds that a knock costs, for each metre a second above that
#define DEPTH_PER_CREATURE 24.0F // metres
#define SHOCK_SECONDS 0.8F

enum { KNOCK_BUBBLES = 14, WARNING_TICKS = 2 * ASC_TICKS_PER_SECOND };

void game_skip_to(game *dive, const cave *world, int32_t station) {
    const route *way = &cave_geology(world)->way;
    dive->sub.position = route_station(way, station);
    dive->sub.velocity = (asc_vec2){0, 0};
    dive->wake = (trail){.knot_count = 1}; // The boat is at the origin.
    for (int32_t stretch = 0; stretch < station * LEG_STRETCHES; stretch++) {
        for (int32_t step = 0; step < 16; step++) {
            const asc_vec3 *from = &way->points[stretch];
            trail_tow(&dive->wake, asc_vec3_mix(from[0], from[1], (float)step / 16));
        }
    }
    trail_tow(&dive->wake, dive->sub.position);
}

void game_start(game *dive, const cave *world) {
    *dive = (game){.chance = cave_geology(world)->seed, .air = FULL_AIR};
    dive->sub = (submersible){.facing = 1, .lamp_pitch = asc_radians(-35), .is_lit = true};
    game_skip_to(dive, world, 0);
}

int32_t game_goal(const game *dive, const cave *world) {
    return route_next_station(&cave_geology(world)->way, dive->sub.position, dive->has_sample);
}

bool game_is_under_way(const game *dive) {
    return dive->phase == PHASE_DOWN || dive->phase == PHASE_UP;
}

static void announce(game *dive, event_kind kind, asc_vec3 position) {
    if (dive->event_count < MAX_EVENTS) {
        dive->events[dive->event_count++] = (event){kind, position};
    }
}

static void enter(game *dive, phase next, event_kind kind) {
    dive->phase = next;
    dive->phase_ticks = 0;
    announce(dive, kind, dive->sub.position);
}

static void pilot(game *dive, cave *world, const asc_command *command) {
    if (command->buttons & ~dive->buttons & BUTTON_LAMP) {
        dive->sub.is_lit = !dive->sub.is_lit;
        announce(dive, EVENT_LAMP, dive->sub.position);
    }
    dive->buttons = command->buttons;
    const float impact = submersible_step(&dive->sub, world, command);
    if (impact > HARMLESS_SPEED && game_is_under_way(dive)) {
        dive->air -= (impact - HARMLESS_SPEED) * AIR_PER_SPEED;
        dive->shock = SHOCK_SECONDS;
        announce(dive, EVENT_KNOCK, dive->sub.position);
        for (int32_t count = 0; count < KNOCK_BUBBLES; count++) {
            trail_blow(&dive->wake, &dive->sub, &dive->chance);
        }
    }
}

static void judge(game *dive, const route *way) {
    const asc_vec3 at = dive->sub.position;
    dive->air = most(dive->air - ASC_TICK_SECONDS, 0);
    if (dive->phase == PHASE_UP && asc_vec3_distance(at, route_station(way, 0)) < BOAT_REACH) {
        enter(dive, PHASE_WON, EVENT_WON);
    } else if (dive->air == 0) {
        dive->sub.is_lit = false;
        enter(dive, PHASE_LOST, EVENT_LOST);
    } else if (dive->phase == PHASE_DOWN &&
               asc_vec3_distance(at, route_station(way, ROUTE_LEGS)) < SAMPLE_REACH) {
        dive->has_sample = true;
        enter(dive, PHASE_UP, EVENT_SAMPLE);
    } else if (dive->air < LOW_AIR && dive->ticks % WARNING_TICKS == 0) {
        announce(dive, EVENT_WARNING, at);
    } else if (dive->ticks % PING_TICKS == 0) {
        announce(dive, EVENT_PING, at);
    }
}

void game_step(game *dive, cave *world, const asc_command *command) {
    dive->ticks++;
    dive->phase_ticks++;
    dive->event_count = 0;
    dive->shock = most(dive->shock - ASC_TICK_SECONDS, 0);
    if (dive->phase == PHASE_TITLE && (command->forward != 0 || command->right != 0)) {
        enter(dive, PHASE_DOWN, EVENT_PING);
    }
    const bool is_over = dive->phase == PHASE_WON || dive->phase == PHASE_LOST;
    const asc_command adrift = {.yaw = dive->sub.yaw};
    pilot(dive, world, is_over ? &adrift : command);
    if (game_is_under_way(dive)) {
        judge(dive, &cave_geology(world)->way);
    }
    trail_step(&dive->wake, world, &dive->sub, &dive->chance);
    for (creature *beast = dive->creatures; beast < dive->creatures + CREATURES; beast++) {
        // They are few near the surface, and ever more on the way down.
        const float least_depth = DEPTH_PER_CREATURE * (float)(beast - dive->creatures);
        if (beast->presence == 0 && -dive->sub.position.z < least_depth) {
            continue;
        }
        for (int32_t other = 0; other < CREATURES; other++) {
            creature_give_room(beast, &dive->creatures[other]);
        }
        const call cry = creature_step(beast, world, &dive->sub, &dive->chance);
        if (cry != CALL_NONE) {
            announce(dive, cry == CALL_HOWL ? EVENT_HOWL : EVENT_CHIRP, beast->position);
        }
    }
}
