// Getting about the mall in the game: escalators, stairs, the fountain, and the way to every zone.
#include "site.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <math.h>
#include <string.h>

#define TREAD_SPEED 0.8
#define RIM_HEIGHT 0.4
#define NEARLY 0.02

static const struct {
    const char *mark, *zone;
    double floor, eastwards;
} rides[] = {{"escalator-up", "TERRACE", UPPER_FLOOR, 1}, {"escalator-down", "ATRIUM", 0, -1}};

static void assert_on_floor(const play_state *state, double floor, const char *zone) {
    ck_assert_double_eq_tol(state->z, floor, NEARLY);
    ck_assert_str_eq(state->zone, zone);
}

START_TEST(an_escalator_takes_a_standing_player_to_the_other_level_and_leaves_them_there) {
    site_command("goto %s\nstate\nwait 300\nstate", rides[_i].mark);
    site_command("wait 700\nstate\nwait 600\nstate");
    const play_state *states = site_play()->states;
    ck_assert_double_eq_tol(states[0].z, UPPER_FLOOR - rides[_i].floor, 0.2);
    ck_assert_double_eq_tol(states[1].x - states[0].x, rides[_i].eastwards * TREAD_SPEED * 5, 0.05);
    assert_on_floor(&states[2], rides[_i].floor, rides[_i].zone);
    ck_assert(states[3].x == states[2].x && states[3].y == states[0].y);
    ck_assert(states[3].z == states[2].z);
}
END_TEST

START_TEST(an_escalator_adds_its_speed_to_a_walking_player) {
    site_command("goto %s\nhold forward 40\nstate\nhold forward 60\nstate", rides[_i].mark);
    site_command("hold forward 70\nwait 60\nstate\nwait 300\nstate");
    const play_state *states = site_play()->states;
    ck_assert_double_eq_tol(states[1].x - states[0].x, rides[_i].eastwards * (4 + TREAD_SPEED),
                            0.1);
    assert_on_floor(&states[2], rides[_i].floor, rides[_i].zone);
    ck_assert(states[3].x == states[2].x && states[3].z == states[2].z);
}
END_TEST

START_TEST(the_down_escalator_brings_back_a_player_who_came_up) {
    site_command("goto escalator-up\nwait 1000\nhold forward 30\nturn 90\nhold forward 180");
    site_command("wait 30\nstate\nturn 90\nhold forward 45\nwait 1000\nstate");
    const play_state *states = site_play()->states;
    assert_on_floor(&states[0], UPPER_FLOOR, "TERRACE");
    assert_on_floor(&states[1], 0, "ATRIUM");
}
END_TEST

START_TEST(the_stairs_go_both_ways) {
    site_command("goto stairs-foot\nstate\nhold forward 210\nstate\nturn 180\nhold forward 230");
    site_command("state\ngoto stairs-head\nstate\nhold forward+run 130\nstate");
    site_command("turn 180\nhold forward+run 150\nstate");
    const play_log *log = site_play();
    ck_assert_int_eq(log->count, 6);
    for (int index = 0; index < log->count; index++) {
        const bool is_up = index % 2 == 1;
        assert_on_floor(&log->states[index], is_up ? UPPER_FLOOR : 0, is_up ? "TERRACE" : "ATRIUM");
    }
}
END_TEST

START_TEST(one_place_can_be_stood_on_at_both_levels) {
    site_command("goto balustrade\nwait 120\nstate\ngoto under-terrace\ntap jump\nwait 120\nstate");
    const play_state *states = site_play()->states;
    ck_assert(states[0].x == states[1].x && states[0].y == states[1].y);
    assert_on_floor(&states[0], UPPER_FLOOR, "TERRACE");
    assert_on_floor(&states[1], 0, "ATRIUM");
}
END_TEST

// Each of the rim's eight sides is 3.6 to 4.6 m from the middle.
START_TEST(the_fountain_can_be_stepped_on_paddled_in_and_left) {
    const asc_vec2 middle = {37, 31};
    const float side = 45.0F * (float)_i;
    site_command("goto %f %f 0 %f", middle.x + 5.1 * cosf(side * ASC_RADIANS_PER_DEGREE),
                 middle.y + 5.1 * sinf(side * ASC_RADIANS_PER_DEGREE), side + 180);
    site_command("hold forward 15\nwait 60\nstate\nhold forward 30\nwait 60\nstate");
    site_command("hold back 55\nwait 60\nstate");
    const play_state *states = site_play()->states;
    ck_assert_double_eq_tol(states[0].z, RIM_HEIGHT, NEARLY);
    asc_body body = asc_body_default();
    ck_assert_int_eq(asc_body_place(&body, mall, feet_of(&states[1]), NULL), ASC_OK);
    ck_assert(states[1].z == 0 && body.water_depth > 0);
    ck_assert(states[2].z == 0 && hypot(states[2].x - middle.x, states[2].y - middle.y) > 4.6);
}
END_TEST

// Writes the commands that follow a path. A twin of the player shows when to turn.
static void steer_along(const asc_path *path, asc_controller *twin) {
    enum { STRIDE_TICKS = 3, MOST_STRIDES = 1500 };
    const float arrived = 0.25F;
    long facing = lroundf(twin->yaw / ASC_RADIANS_PER_DEGREE);
    int next = 0;
    for (int strides = 0; next < path->count && strides < MOST_STRIDES; strides++) {
        const float east = path->waypoints[next].x - twin->body.position.x;
        const float north = path->waypoints[next].y - twin->body.position.y;
        if (hypotf(east, north) < arrived) {
            next++;
            continue;
        }
        const long wanted = lroundf(atan2f(north, east) / ASC_RADIANS_PER_DEGREE);
        site_command("turn %ld\nhold forward %d", wanted - facing, STRIDE_TICKS);
        facing = wanted;
        const asc_command command = {.forward = 1, .yaw = (float)facing * ASC_RADIANS_PER_DEGREE};
        for (int tick = 0; tick < STRIDE_TICKS; tick++) {
            asc_controller_step(twin, mall, &command, NULL);
        }
    }
}

// A metre into the zone, straight ahead of its mark.
static asc_vec3 way_into(const char *zone) {
    int metres = 0;
    while (strcmp(site_zone_at(site_ahead(site_mark(zone), (float)metres)), zone) != 0) {
        ck_assert_msg(++metres < 10, "%s is not ahead of its mark", zone);
    }
    return site_ahead(site_mark(zone), (float)metres + 1);
}

START_TEST(a_zone_can_be_walked_to_from_the_spawn) {
    const asc_mark *spawn = site_mark("spawn");
    const asc_vec3 goal = way_into(zone_names[_i]);
    asc_navigator *navigator = asc_navigator_create(mall, NULL, NULL);
    asc_path path;
    ck_assert_int_eq(asc_navigator_find_path(navigator, spawn->position, goal, &path, NULL),
                     ASC_OK);
    ck_assert_msg(path.count > 0, "there is no way to %s", zone_names[_i]);
    asc_controller twin;
    asc_controller_init(&twin, sizeof twin);
    asc_controller_teleport(&twin, mall, spawn->position, spawn->yaw, NULL);
    steer_along(&path, &twin);
    asc_navigator_destroy(navigator);
    site_command("state");
    const play_state *end = site_play()->states;
    assert_on_floor(end, goal.z, zone_names[_i]);
    ck_assert_double_lt(hypot(end->x - goal.x, end->y - goal.y), 0.5);
}
END_TEST

START_TEST(the_mall_has_these_zones_and_no_others) {
    ck_assert_int_eq(asc_map_zone_count(mall), ZONE_COUNT);
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        ck_assert_int_ne(asc_map_find_zone(mall, zone_names[zone]), ASC_NONE);
    }
}
END_TEST

static void wander(uint64_t seed) {
    static const char *const gaits[] = {"forward+run+jump", "forward+run", "forward+jump",
                                        "back+left+jump", "forward+right+run"};
    for (int state = 0; state < PLAY_MAX_STATES; state++) {
        for (int leg = 0; leg < 4; leg++) {
            site_command("turn %d", asc_random_below(&seed, 240) - 120);
            const char *gait = gaits[asc_random_below(&seed, sizeof gaits / sizeof *gaits)];
            site_command("hold %s %d", gait, 15 + asc_random_below(&seed, 75));
        }
        site_command("state");
    }
}

START_TEST(a_random_walk_with_jumps_stays_in_the_open_and_never_sticks) {
    const asc_vec3 start = way_into(zone_names[_i]);
    site_command("goto %f %f %f 0", start.x, start.y, start.z);
    wander((uint64_t)_i + 1);
    const play_log *log = site_play();
    ck_assert_int_eq(log->count, PLAY_MAX_STATES);
    // The state is rounded to millimetres, so this body is a little slimmer and may rise a little.
    asc_body slim = asc_body_default();
    slim.radius -= 0.005F;
    slim.height -= 0.005F;
    slim.step_height = 0.005F;
    int still = 0;
    for (int index = 1; index < log->count; index++) {
        const play_state *now = &log->states[index];
        ck_assert_msg(asc_body_fits(&slim, mall, feet_of(now)), "in a solid at %g,%g,%g", now->x,
                      now->y, now->z);
        still = hypot(now->x - now[-1].x, now->y - now[-1].y) < 0.1 ? still + 1 : 0;
        ck_assert_msg(still < 4, "stuck at %g,%g,%g", now->x, now->y, now->z);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_unchecked_fixture(tests, site_load, site_free);
    tcase_add_loop_test(
        tests, an_escalator_takes_a_standing_player_to_the_other_level_and_leaves_them_there, 0, 2);
    tcase_add_loop_test(tests, an_escalator_adds_its_speed_to_a_walking_player, 0, 2);
    tcase_add_test(tests, the_down_escalator_brings_back_a_player_who_came_up);
    tcase_add_test(tests, the_stairs_go_both_ways);
    tcase_add_test(tests, one_place_can_be_stood_on_at_both_levels);
    tcase_add_loop_test(tests, the_fountain_can_be_stepped_on_paddled_in_and_left, 0, 8);
    tcase_add_test(tests, the_mall_has_these_zones_and_no_others);
    tcase_add_loop_test(tests, a_zone_can_be_walked_to_from_the_spawn, 0, ZONE_COUNT);
    tcase_add_loop_test(tests, a_random_walk_with_jumps_stays_in_the_open_and_never_sticks, 0,
                        ZONE_COUNT);
    return "mall";
}
