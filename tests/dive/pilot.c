// The autopilot knows the route, but has only Q, E and the arrows, each up or down. Like a person,
// it changes its keys only a few times a second.
#include "pilot.h"

#include "numbers.h"

#include <check.h>
#include <stdlib.h>

enum { REACTION_TICKS = 8 };

#define NEAR_ENOUGH 2.5F // metres
#define CRUISE 4.5F      // metres a second

cockpit *cockpit_create(uint64_t seed, bool wants_worker) {
    cockpit *seat = calloc(1, sizeof *seat);
    ck_assert_ptr_nonnull(seat);
    seat->world = cave_create(seed, wants_worker);
    seat->input = asc_input_create(NULL, NULL);
    asc_steering_init(&seat->steering, sizeof seat->steering);
    ck_assert_int_eq(asc_input_add_steering_actions(seat->input, NULL), ASC_OK);
    ck_assert_int_eq(controls_bind(&seat->helm, seat->input, &seat->steering, NULL), ASC_OK);
    game_start(&seat->dive, seat->world);
    return seat;
}

void cockpit_destroy(cockpit *seat) {
    cave_destroy(seat->world);
    asc_input_destroy(seat->input);
    free(seat);
}

void cockpit_wait(cockpit *seat, int32_t ticks) {
    for (int32_t count = 0; count < ticks; count++) {
        asc_input_tick(seat->input);
        const asc_command command =
            controls_add_drag(&seat->helm, asc_steering_command(&seat->steering, seat->input));
        game_step(&seat->dive, seat->world, &command);
    }
}

void cockpit_hold(cockpit *seat, asc_key key, int32_t ticks) {
    asc_input_set_key(seat->input, key, true);
    cockpit_wait(seat, ticks);
    asc_input_set_key(seat->input, key, false);
}

static void press_either(cockpit *seat, asc_key less, asc_key more, float need, float slack) {
    asc_input_set_key(seat->input, less, need < -slack);
    asc_input_set_key(seat->input, more, need > slack);
}

static void choose_keys(cockpit *seat) {
    const submersible *sub = &seat->dive.sub;
    const asc_vec3 *points = cave_geology(seat->world)->way.points;
    if (asc_vec3_distance(sub->position, points[seat->waypoint]) < NEAR_ENOUGH) {
        const int32_t next = seat->waypoint + (seat->dive.has_sample ? -1 : 1);
        seat->waypoint = next >= 0 && next < ROUTE_POINTS ? next : seat->waypoint;
    }
    const asc_vec3 offset = submersible_offset(sub, points[seat->waypoint]);
    const float turn = seat->never_turns ? 0 : atanf(offset.y / offset.x);
    const bool is_lined_up = fabsf(turn) < asc_radians(15) || fabsf(offset.y) < 1.5F;
    const float pace = is_lined_up ? CRUISE / asc_vec3_length(offset) : 0;
    press_either(seat, 'E', 'Q', turn, asc_radians(6));
    press_either(seat, ASC_KEY_LEFT, ASC_KEY_RIGHT, offset.x * pace - sub->velocity.x, 0.25F);
    press_either(seat, ASC_KEY_DOWN, ASC_KEY_UP, offset.z * pace - sub->velocity.y, 0.25F);
}

void cockpit_autopilot(cockpit *seat) {
    if (seat->dive.ticks % REACTION_TICKS == 0) {
        choose_keys(seat);
    }
    cockpit_wait(seat, 1);
}
