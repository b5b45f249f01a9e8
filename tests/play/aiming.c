// A player who only turns and fires, against drones that are above the line of sight.
#include "screens_player.h"
#include "support/suite.h"

#include "flow/flow.h"

#include <ascast/vector.h>

#include <math.h>

enum { PATIENCE_TICKS = 10 * ASC_TICKS_PER_SECOND };

// A turn by key is too coarse to come nearer than this.
#define SLACK_RADIANS 0.09F

static const struct {
    asc_vec3 player, drone;
} meetings[] = {
    {{25, 31, 0}, {28, 33, 5}},       // overhead
    {{38.5F, 33, 0}, {38.5F, 20, 8}}, // over the terrace
};

static void set_up(void) {
    home_enter();
    launch(&(options){.skips_title = true, .setup = {.seed = 1}, .has_difficulty = true});
}

static void hold(asc_key key, bool down) {
    asc_input_set_key(asc_app_input(played->app), key, down);
}

// The drone is held in its place, so that it cannot come down to be hit.
static asc_id stage(int32_t meeting) {
    asc_simulation *world = played->run->simulation;
    for (asc_id id; (id = run_next(played->run, FAMILY_MACHINE, ASC_NONE)) != ASC_NONE;) {
        asc_simulation_remove_actor(world, id);
    }
    meet(KIND_DRONE, 3);
    const asc_id drone = run_next(played->run, FAMILY_MACHINE, ASC_NONE);
    asc_simulation_actor(world, drone)->body.position = meetings[meeting].drone;
    asc_simulation_actor(world, drone)->flags |= ASC_ACTOR_FIXED;
    ck_assert_int_eq(asc_controller_teleport(asc_simulation_player(world), played->run->map,
                                             meetings[meeting].player, 0, NULL),
                     ASC_OK);
    return drone;
}

static bool destroys(asc_id drone, float mouse_counts) {
    const asc_simulation *world = played->run->simulation;
    hold(ASC_KEY_SPACE, true);
    for (int32_t tick = 0; tick < PATIENCE_TICKS; tick++) {
        const asc_actor *foe = asc_simulation_read_actor(world, drone);
        if (foe == NULL || foe->health <= 0) {
            return true;
        }
        const asc_controller *player = asc_simulation_read_player(world);
        const float turn = asc_turn_between(
            player->yaw, asc_yaw_of(asc_vec3_subtract(foe->body.position, player->eye)));
        hold(ASC_KEY_LEFT, turn > SLACK_RADIANS);
        hold(ASC_KEY_RIGHT, turn < -SLACK_RADIANS);
        asc_input_add_motion(asc_app_input(played->app),
                             (asc_vec2){-copysignf(mouse_counts, turn), 0});
        wait_ticks(1);
    }
    return false;
}

START_TEST(turning_and_firing_destroys_a_drone_overhead_and_one_on_the_terrace) {
    ck_assert(destroys(stage(_i), 0));
}
END_TEST

START_TEST(a_player_who_aims_with_the_mouse_is_not_helped) {
    ck_assert(!destroys(stage(0), 1));
    ck_assert_float_eq(asc_app_steering(played->app)->pitch, 0);
}
END_TEST

START_TEST(the_setting_turns_the_help_off) {
    press(ASC_KEY_ESCAPE);
    click_on("Settings");
    while (!shows("Aims up and down")) {
        press(ASC_KEY_DOWN);
    }
    press(ASC_KEY_RIGHT);
    press(ASC_KEY_RIGHT);
    press(ASC_KEY_ESCAPE);
    press(ASC_KEY_ESCAPE);
    ck_assert(!destroys(stage(0), 0));
    ck_assert_int_gt(played->run->now.tally.shots, 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_set_timeout(tests, 60);
    tcase_add_checked_fixture(tests, set_up, home_leave);
    tcase_add_loop_test(tests, turning_and_firing_destroys_a_drone_overhead_and_one_on_the_terrace,
                        0, sizeof meetings / sizeof *meetings);
    tcase_add_test(tests, a_player_who_aims_with_the_mouse_is_not_helped);
    tcase_add_test(tests, the_setting_turns_the_help_off);
    return "aiming";
}
