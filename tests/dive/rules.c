// The controls and the rules, through the keyboard and the mouse.
#include "numbers.h"
#include "pilot.h"
#include "support/suite.h"

enum { SECOND = ASC_TICKS_PER_SECOND };

static cockpit *seat;
static game *dive;

static void set_up(void) {
    seat = cockpit_create(1, false);
    dive = &seat->dive;
}

static void tear_down(void) {
    cockpit_destroy(seat);
}

static const struct {
    asc_key key;
    float right, up;
} thrusters[] = {
    {'W', 0, 1},  {ASC_KEY_UP, 0, 1},    {'S', 0, -1}, {ASC_KEY_DOWN, 0, -1},
    {'A', -1, 0}, {ASC_KEY_LEFT, -1, 0}, {'D', 1, 0},  {ASC_KEY_RIGHT, 1, 0},
};

START_TEST(each_key_thrusts_its_own_way_within_the_slice_and_the_hull_coasts_to_a_stop) {
    const asc_vec3 way = {0, thrusters[_i].right, thrusters[_i].up};
    const asc_vec3 start = dive->sub.position;
    seat->steering.yaw = PI / 2;
    cockpit_hold(seat, thrusters[_i].key, SECOND / 3);
    const float driven = asc_vec3_dot(asc_vec3_subtract(dive->sub.position, start), way);
    cockpit_wait(seat, 10 * SECOND);
    const asc_vec3 moved = asc_vec3_subtract(dive->sub.position, start);
    ck_assert_float_gt(driven, 0);
    ck_assert_float_gt(asc_vec3_dot(moved, way), 3 * driven);
    ck_assert_float_eq_tol(asc_vec3_length(moved), asc_vec3_dot(moved, way), 1e-4F);
    ck_assert_float_lt(hypotf(dive->sub.velocity.x, dive->sub.velocity.y), 0.01F);
}
END_TEST

START_TEST(q_and_e_turn_the_slice_opposite_ways_about_the_submersible) {
    const asc_vec3 start = dive->sub.position;
    cockpit_hold(seat, 'Q', SECOND);
    ck_assert_float_eq_tol(dive->sub.yaw, asc_radians(60), 1e-3F);
    cockpit_hold(seat, 'E', SECOND / 2);
    ck_assert_float_eq_tol(dive->sub.yaw, asc_radians(30), 1e-3F);
    ck_assert_float_eq(asc_vec3_distance(start, dive->sub.position), 0);
}
END_TEST

START_TEST(the_mouse_turns_the_slice_only_while_its_right_button_is_down) {
    asc_input_set_pointer(seat->input, (asc_vec2){0.9F, 0.5F});
    cockpit_hold(seat, ASC_MOUSE_LEFT, 2);
    asc_input_set_pointer(seat->input, (asc_vec2){0.75F, 0.5F});
    asc_input_set_key(seat->input, ASC_MOUSE_RIGHT, true);
    cockpit_wait(seat, 1);
    ck_assert_float_eq(dive->sub.yaw, 0);
    asc_input_set_pointer(seat->input, (asc_vec2){0.5F, 0.1F});
    cockpit_hold(seat, ASC_MOUSE_RIGHT, 2);
    asc_input_set_pointer(seat->input, (asc_vec2){0.1F, 0.1F});
    cockpit_wait(seat, 2);
    ck_assert_float_eq_tol(dive->sub.yaw, asc_radians(60), 1e-3F);
}
END_TEST

START_TEST(space_toggles_the_lamp_once_a_press) {
    cockpit_hold(seat, ASC_KEY_SPACE, 10);
    cockpit_wait(seat, 1);
    ck_assert(!dive->sub.is_lit);
    cockpit_hold(seat, ASC_KEY_SPACE, 1);
    ck_assert(dive->sub.is_lit);
}
END_TEST

START_TEST(the_air_lasts_five_minutes_from_the_first_thrust_and_then_the_controls_are_dead) {
    cockpit_wait(seat, SECOND);
    ck_assert(dive->phase == PHASE_TITLE && dive->air == FULL_AIR);
    cockpit_hold(seat, 'S', 1);
    cockpit_wait(seat, 299 * SECOND);
    ck_assert_int_eq(dive->phase, PHASE_DOWN);
    cockpit_wait(seat, 2 * SECOND);
    ck_assert(dive->phase == PHASE_LOST && dive->air == 0);
    const asc_vec3 wreck = dive->sub.position;
    cockpit_hold(seat, 'D', SECOND);
    ck_assert_float_lt(asc_vec3_distance(wreck, dive->sub.position), 0.01F);
}
END_TEST

START_TEST(ramming_rock_costs_air) {
    asc_input_set_key(seat->input, 'A', true);
    cockpit_hold(seat, 'S', 10 * SECOND);
    ck_assert_float_lt(dive->air, FULL_AIR - 10.5F);
}
END_TEST

START_TEST(no_flailing_gets_the_submersible_into_rock_or_out_of_the_sea) {
    uint64_t stream = _i;
    game_skip_to(dive, seat->world, _i);
    for (int count = 0; count < 150; count++) {
        for (const char *key = "WASDQE"; *key != '\0'; key++) {
            asc_input_set_key(seat->input, *key, asc_random_below(&stream, 2));
        }
        cockpit_wait(seat, 50);
        ck_assert(cave_clearance(seat->world, dive->sub.position) > 0 && dive->sub.position.z < 0);
    }
}
END_TEST

START_TEST(an_autopilot_wins_with_a_quarter_of_its_air_to_spare_and_the_tether_reeled_in) {
    cockpit *own = cockpit_create(_i, false);
    int32_t longest = 0;
    int32_t goals = 0;
    while (own->dive.phase < PHASE_WON) {
        cockpit_autopilot(own);
        longest = own->dive.wake.knot_count > longest ? own->dive.wake.knot_count : longest;
        goals |= 1 << game_goal(&own->dive, own->world);
    }
    ck_assert(own->dive.phase == PHASE_WON && own->dive.has_sample);
    ck_assert_float_gt(own->dive.air, FULL_AIR / 4);
    ck_assert_int_eq(goals, (2 << ROUTE_LEGS) - 1);
    ck_assert_int_lt(own->dive.wake.knot_count, longest / 4);
    cockpit_destroy(own);
}
END_TEST

START_TEST(an_autopilot_that_never_turns_runs_out_of_air) {
    seat->never_turns = true;
    while (dive->phase < PHASE_WON) {
        cockpit_autopilot(seat);
    }
    ck_assert(dive->phase == PHASE_LOST && !dive->has_sample);
}
END_TEST

// The mean distance of the nearest creature, over a minute at rest in each of some chambers.
static float nearest_creature(bool is_lit) {
    float sum = 0;
    for (int32_t tick = 0; tick < 4 * 60 * SECOND; tick++) {
        if (tick % (60 * SECOND) == 0) {
            game_start(dive, seat->world);
            game_skip_to(dive, seat->world, 1 + tick / (60 * SECOND));
            dive->sub.is_lit = is_lit;
        }
        cockpit_wait(seat, 1);
        float nearest = 40;
        for (const creature *one = dive->creatures; one < dive->creatures + CREATURES; one++) {
            nearest = least(nearest, asc_vec3_distance(one->position, dive->sub.position));
        }
        sum += nearest;
    }
    return sum / (4 * 60 * SECOND);
}

START_TEST(creatures_come_nearer_in_the_dark) {
    ck_assert_float_lt(nearest_creature(false) + 2, nearest_creature(true));
}
END_TEST

START_TEST(creatures_flee_from_the_lamp) {
    int placed = 0;
    float gained = 0;
    for (int32_t stretch = LEG_STRETCHES; stretch < ROUTE_POINTS - 1; stretch++) {
        const asc_vec3 *from = &cave_geology(seat->world)->way.points[stretch];
        const asc_vec3 way = asc_vec3_towards(from[0], from[1]);
        const submersible sub = {.position = *from, .yaw = asc_yaw_of(way), .is_lit = true};
        creature one;
        if (creature_place(&one, seat->world, asc_vec3_along(*from, way, 5), sub.yaw,
                           &dive->chance)) {
            for (int tick = 0; tick < 2 * SECOND; tick++) {
                creature_step(&one, seat->world, &sub, &dive->chance);
            }
            placed++;
            gained += asc_vec3_distance(one.position, *from) - 5;
        }
    }
    ck_assert_int_gt(placed, 5);
    ck_assert_float_gt(gained / (float)placed, 5);
}
END_TEST

static void check_hold(const creature *one) {
    ck_assert_float_gt(cave_clearance(seat->world, one->position), 0);
    for (int index = 0; index < STRANDS; index++) {
        ck_assert_float_eq_tol(cave_clearance(seat->world, one->strands[index].hold), 0, 0.6F);
    }
}

START_TEST(creatures_hold_on_to_rock_blink_and_call_from_where_they_are) {
    int heard[EVENT_KINDS] = {0};
    int blinks = 0;
    game_skip_to(dive, seat->world, 2);
    for (int tick = 0; tick < 90 * SECOND; tick++) {
        cockpit_wait(seat, 1);
        for (const creature *one = dive->creatures; one < dive->creatures + CREATURES; one++) {
            blinks += one->until_blink < 0;
            if (one->presence > 0 && tick % SECOND == 0) {
                check_hold(one);
            }
            for (const event *cry = dive->events; cry < dive->events + dive->event_count; cry++) {
                heard[cry->kind] += asc_vec3_distance(cry->position, one->position) == 0;
            }
        }
    }
    ck_assert(blinks > 0 && heard[EVENT_CHIRP] > 0 && heard[EVENT_HOWL] > 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests,
                        each_key_thrusts_its_own_way_within_the_slice_and_the_hull_coasts_to_a_stop,
                        0, sizeof thrusters / sizeof *thrusters);
    tcase_add_test(tests, q_and_e_turn_the_slice_opposite_ways_about_the_submersible);
    tcase_add_test(tests, the_mouse_turns_the_slice_only_while_its_right_button_is_down);
    tcase_add_test(tests, space_toggles_the_lamp_once_a_press);
    tcase_add_test(tests,
                   the_air_lasts_five_minutes_from_the_first_thrust_and_then_the_controls_are_dead);
    tcase_add_test(tests, ramming_rock_costs_air);
    tcase_add_loop_test(tests, no_flailing_gets_the_submersible_into_rock_or_out_of_the_sea, 0, 4);
    tcase_add_loop_test(
        tests, an_autopilot_wins_with_a_quarter_of_its_air_to_spare_and_the_tether_reeled_in, 1, 7);
    tcase_add_test(tests, an_autopilot_that_never_turns_runs_out_of_air);
    tcase_add_test(tests, creatures_flee_from_the_lamp);
    tcase_add_test(tests, creatures_come_nearer_in_the_dark);
    tcase_add_test(tests, creatures_hold_on_to_rock_blink_and_call_from_where_they_are);
    return "dive rules";
}
