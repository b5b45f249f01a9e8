// A running, jumping player in the game, against the balustrade and the rails of the ways up.
#include "site.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

// The straight runs of the balustrade. Walking one from `from` to `to`, the drop is on the left.
static const struct {
    asc_vec2 from, to;
} runs[] = {
    {{22, 22}, {55, 22}}, {{55, 40}, {22, 40}}, {{22, 40}, {22, 22}}, {{55, 22}, {55, 24}},
    {{55, 26}, {55, 36}}, {{55, 38}, {55, 40}}, {{60, 40}, {60, 22}}, {{60, 22}, {82, 22}},
    {{82, 40}, {60, 40}}, {{82, 22}, {82, 27}}, {{82, 35}, {82, 40}},
};

enum { RUN_COUNT = sizeof runs / sizeof *runs };

START_TEST(the_balustrade_holds_a_running_jumping_player_at_its_mark) {
    site_command("goto balustrade\nstate\nhold forward+run+jump 600\nwait 60\nstate");
    const play_state *states = site_play()->states;
    ck_assert(states[1].z == UPPER_FLOOR && states[1].x == states[0].x);
    ck_assert_double_eq_tol(states[1].y, runs[0].from.y - asc_body_default().radius, 0.01);
}
END_TEST

static bool is_on_a_flight(const play_state *state) {
    for (const flight *way = flights; way < flights + FLIGHT_COUNT; way++) {
        if (state->x > way->foot && state->x < way->head && state->y > way->south &&
            state->y < way->north) {
            return true;
        }
    }
    return false;
}

// The leaps start at different times in the run-up, so that they meet the glass at every height.
START_TEST(the_balustrade_holds_all_along_and_at_any_angle) {
    const asc_vec2 from = runs[_i].from;
    const asc_vec2 along = {runs[_i].to.x - from.x, runs[_i].to.y - from.y};
    const asc_body body = asc_body_default();
    const float run_up = 3;
    for (int leap = 0; leap < PLAY_MAX_STATES; leap++) {
        const float share = ((float)leap + 0.5F) / PLAY_MAX_STATES;
        const float yaw =
            atan2f(along.y, along.x) + (float)(30 + leap % 7 * 20) * ASC_RADIANS_PER_DEGREE;
        const asc_vec3 start = {from.x + along.x * share - run_up * cosf(yaw),
                                from.y + along.y * share - run_up * sinf(yaw), UPPER_FLOOR};
        if (asc_body_fits(&body, mall, start) && strcmp(site_zone_at(start), "TERRACE") == 0) {
            site_command("goto %f %f %f %f", start.x, start.y, start.z,
                         yaw / ASC_RADIANS_PER_DEGREE);
            site_command("hold forward+run %d", 1 + leap % 5 * 6);
            site_command("hold forward+run+jump 50\nwait 30\nstate");
        }
    }
    const play_log *log = site_play();
    ck_assert_int_ge(log->count, PLAY_MAX_STATES / 2);
    for (const play_state *end = log->states; end < log->states + log->count; end++) {
        ck_assert_msg(end->z >= UPPER_FLOOR || is_on_a_flight(end), "fell to %g,%g,%g", end->x,
                      end->y, end->z);
    }
}
END_TEST

// A leap downhill is the highest above the rails, as the slope falls away under it.
START_TEST(the_rails_of_the_stairs_and_escalators_hold_a_leaping_player) {
    static const int headings[] = {10, 25, 45, 70, 90, 130};
    const flight *way = &flights[_i / 2];
    const bool is_northwards = _i % 2 == 0;
    const float y = is_northwards ? way->north - 1.6F : way->south + 1.6F;
    for (int metres = 0; metres < 10; metres++) {
        asc_vec3 start = {way->head + 1.4F - (float)metres, y, UPPER_FLOOR + 1};
        ck_assert(asc_map_floor_below(mall, start, &start.z));
        for (size_t index = 0; index < sizeof headings / sizeof *headings; index++) {
            site_command("goto %f %f %f %d", start.x, start.y, start.z,
                         is_northwards ? 180 - headings[index] : 180 + headings[index]);
            site_command("hold forward+run 12\nhold forward+run+jump 45\nstate");
        }
    }
    const play_log *log = site_play();
    for (const play_state *end = log->states; end < log->states + log->count; end++) {
        ck_assert_msg(is_on_a_flight(end) || end->x <= way->foot || end->z >= UPPER_FLOOR,
                      "went over the side to %g,%g,%g", end->x, end->y, end->z);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_unchecked_fixture(tests, site_load, site_free);
    tcase_add_test(tests, the_balustrade_holds_a_running_jumping_player_at_its_mark);
    tcase_add_loop_test(tests, the_balustrade_holds_all_along_and_at_any_angle, 0, RUN_COUNT);
    tcase_add_loop_test(tests, the_rails_of_the_stairs_and_escalators_hold_a_leaping_player, 0,
                        2 * FLIGHT_COUNT);
    return "mall rails";
}
