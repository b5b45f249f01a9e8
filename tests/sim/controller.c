// The first-person controller: speeds, jumps, the eye, and sameness from run to run.
#include "base/trig.h"
#include "base/vector.h"
#include "support/random_map.h"
#include "support/suite.h"
#include "support/yard.h"

#include <ascast/random.h>

#include <string.h>

#define CLOSE 0.005F

static asc_controller player_at(const asc_map *map, float x, float y, float z) {
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    ck_assert_int_eq(asc_controller_teleport(&player, map, (asc_vec3){x, y, z}, 0, NULL), ASC_OK);
    return player;
}

static void hold(asc_controller *player, const asc_map *map, asc_command command, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        if (asc_controller_step(player, map, &command, NULL) != ASC_OK) {
            ck_abort_msg("the step was refused");
        }
    }
}

static asc_map *open_yard(void) {
    asc_map *map = yard_create(40, 40);
    yard_build(map);
    return map;
}

START_TEST(a_player_gathers_speed_and_comes_to_rest) {
    static const struct {
        asc_command command;
        asc_vec2 velocity;
    } cases[] = {
        {{.forward = 1}, {4, 0}},
        {{.forward = 1, .buttons = ASC_BUTTON_RUN | ASC_BUTTON_GAME, .yaw = ASC_PI / 2}, {0, 7}},
        {{.right = 1}, {0, -4}},
        {{.forward = -0.5F}, {-2, 0}},
        {{.forward = 1e30F, .right = -1}, {2.8284F, 2.8284F}},
    };
    asc_map *map = open_yard();
    asc_controller player = player_at(map, 20, 20, 0);
    hold(&player, map, cases[_i].command, 1);
    ck_assert_float_lt(vec3_length(player.body.velocity), vec2_length(cases[_i].velocity) / 2);
    hold(&player, map, cases[_i].command, 40);
    ck_assert_float_eq_tol(player.body.velocity.x, cases[_i].velocity.x, CLOSE);
    ck_assert_float_eq_tol(player.body.velocity.y, cases[_i].velocity.y, CLOSE);
    hold(&player, map, (asc_command){0}, 1);
    ck_assert_float_gt(vec3_length(player.body.velocity), vec2_length(cases[_i].velocity) / 2);
    hold(&player, map, (asc_command){0}, 40);
    ck_assert_float_eq(vec3_length(player.body.velocity), 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_jump_gains_its_height_and_no_step_on_top) {
    const float ledge = _i == 0 ? 0.5F : 0.6F;
    asc_map *map = yard_create(20, 4);
    yard_floor(map, (asc_rect){6, 0, 14, 4}, ledge);
    yard_build(map);
    asc_controller player = player_at(map, 2, 2, 0);
    float highest = 0;
    for (int32_t tick = 0; tick < 60; tick++) {
        hold(&player, map, (asc_command){.buttons = ASC_BUTTON_JUMP}, 1);
        highest = fmaxf(highest, player.body.position.z);
        ck_assert_float_eq_tol(player.eye.z, player.body.position.z + 1.6F, CLOSE);
    }
    ck_assert_float_eq_tol(highest, 0.55F, CLOSE);
    hold(&player, map, (asc_command){.buttons = ASC_BUTTON_JUMP, .forward = 1}, 240);
    ck_assert((player.body.position.x > 6) == (ledge < 0.55F));
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_balustrade_holds_a_running_jumping_player) {
    asc_map *map = yard_create(16, 16);
    yard_deck(map, (asc_rect){0, 0, 10, 16}, 5);
    yard_add_panel(map, yard_panel((asc_vec3){10, 0, 5}, (asc_vec3){10, 16, 5}, 1.1F));
    yard_build(map);
    for (int32_t run = 0; run < 40; run++) {
        asc_controller player = player_at(map, 2 + (float)run / 10, 8, 5);
        asc_command command = {
            .buttons = ASC_BUTTON_RUN, .forward = 1, .yaw = (float)(run % 5 - 2) / 3};
        hold(&player, map, command, 20);
        command.buttons |= ASC_BUTTON_JUMP;
        hold(&player, map, command, 200);
        ck_assert_float_eq_tol(player.body.position.x, 10 - player.body.radius, CLOSE);
        ck_assert_float_ge(player.body.position.z, 5);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_jump_up_a_ramp_loses_no_speed) {
    asc_map *map = yard_create(30, 4);
    asc_storey ramp = yard_storey(0, 20);
    ramp.floor_slope.x = 0.5F;
    yard_add(map, (asc_rect){0, 0, 30, 4}, ramp);
    yard_build(map);
    asc_controller player = player_at(map, 2, 2, 1);
    hold(&player, map, (asc_command){.buttons = ASC_BUTTON_RUN, .forward = 1}, 40);
    const float start = player.body.position.x;
    hold(&player, map, (asc_command){.buttons = ASC_BUTTON_RUN | ASC_BUTTON_JUMP, .forward = 1},
         120);
    ck_assert_float_eq_tol(player.body.position.x - start, 2 * 7, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(the_eye_eases_over_a_step_and_stays_under_the_ceiling) {
    asc_map *map = yard_create(20, 4);
    yard_floor(map, (asc_rect){4, 0, 4, 4}, 0.4F);
    yard_add(map, (asc_rect){9, 0, 11, 4}, yard_storey(0, 1.75F));
    yard_build(map);
    asc_controller player = player_at(map, 2, 2, 0);
    float highest = 0;
    for (int32_t tick = 0; tick < 200; tick++) {
        hold(&player, map, (asc_command){.forward = 1}, 1);
        highest = fmaxf(highest, player.eye.z);
        ck_assert_float_lt(fabsf(player.eye.z - player.last_eye.z), 0.1F);
        ck_assert(player.eye.x < 9 || player.eye.z < 1.75F);
    }
    ck_assert_float_eq_tol(highest, 2, CLOSE);
    ck_assert_float_eq(player.eye.z, 1.6F);
    asc_map_destroy(map);
}
END_TEST

START_TEST(the_drawn_eye_blends_two_ticks_and_bobs_only_if_asked) {
    asc_map *map = open_yard();
    asc_controller player = player_at(map, 2, 2, 0);
    hold(&player, map, (asc_command){.forward = 1}, 40);
    float lowest = 2;
    for (int32_t tick = 0; tick < 60; tick++) {
        hold(&player, map, (asc_command){.forward = 1}, 1);
        const asc_vec3 eye = asc_controller_eye(&player, 0.25F, 0);
        ck_assert_float_eq_tol(eye.x, player.body.position.x - 0.75F * 4 * YARD_TICK, 1e-4F);
        ck_assert_float_eq(eye.z, 1.6F);
        lowest = fminf(lowest, asc_controller_eye(&player, 1, 1).z);
    }
    ck_assert_float_eq_tol(lowest, 1.55F, CLOSE);
    hold(&player, map, (asc_command){0}, 60);
    ck_assert_float_eq(asc_controller_eye(&player, 0.5F, 1).z, 1.6F);
    ck_assert_int_eq(asc_controller_teleport(&player, map, (asc_vec3){30, 9, 0}, 2, NULL), ASC_OK);
    ck_assert_float_eq(asc_controller_eye(&player, NAN, NAN).x, 30);
    ck_assert_float_eq(player.yaw, 2);
    asc_map_destroy(map);
}
END_TEST

START_TEST(pitch_is_held_to_55_degrees_and_bad_input_changes_nothing) {
    asc_map *map = open_yard();
    asc_controller player = player_at(map, 2, 2, 0);
    hold(&player, map, (asc_command){.pitch = -3}, 1);
    ck_assert_float_eq_tol(player.pitch, -0.9599F, 1e-4F);
    hold(&player, map, (asc_command){.pitch = 3}, 1);
    ck_assert_float_eq_tol(player.pitch, 0.9599F, 1e-4F);
    const asc_controller before = player;
    const asc_command bad[] = {{.forward = NAN}, {.right = INFINITY}, {.yaw = NAN}, {.pitch = NAN}};
    for (int32_t i = 0; i < 4; i++) {
        ck_assert_int_eq(asc_controller_step(&player, map, &bad[i], NULL), ASC_ERROR_ARGUMENT);
    }
    const asc_command good = {.forward = 1};
    ck_assert_int_eq(asc_controller_step(&player, NULL, &good, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_controller_step(&player, map, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_controller_step(NULL, map, &good, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_controller_teleport(&player, map, (asc_vec3){-5, 2, 0}, 0, NULL),
                     ASC_ERROR_ARGUMENT);
    ck_assert_mem_eq(&player, &before, sizeof player);
    asc_error error;
    player.run_speed = -1;
    ck_assert_int_eq(asc_controller_step(&player, map, &good, &error), ASC_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "running speed"));
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_copy_plays_on_to_the_same_bytes_and_the_eye_is_never_in_a_solid) {
    uint64_t state = (uint64_t)_i;
    asc_map *map = random_map(state), *twin_map = random_map(state);
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    while (asc_controller_teleport(&player, map, random_open_point(map, &state), 0, NULL) !=
           ASC_OK) {
    }
    for (int32_t round = 0; round < 100; round++) {
        asc_command command = {.buttons = (uint32_t)asc_random_below(&state, 4), .forward = 1};
        command.yaw = asc_random_between(&state, -10, 10);
        asc_controller twin = player;
        hold(&player, map, command, 25);
        hold(&twin, twin_map, command, 25);
        ck_assert_mem_eq(&player, &twin, sizeof player);
        ck_assert(asc_map_line_is_clear(map, player.eye, player.eye, ASC_BLOCKS_BODIES));
    }
    asc_map_destroy(map);
    asc_map_destroy(twin_map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_player_gathers_speed_and_comes_to_rest, 0, 5);
    tcase_add_loop_test(tests, a_jump_gains_its_height_and_no_step_on_top, 0, 2);
    tcase_add_test(tests, a_balustrade_holds_a_running_jumping_player);
    tcase_add_test(tests, a_jump_up_a_ramp_loses_no_speed);
    tcase_add_test(tests, the_eye_eases_over_a_step_and_stays_under_the_ceiling);
    tcase_add_test(tests, the_drawn_eye_blends_two_ticks_and_bobs_only_if_asked);
    tcase_add_test(tests, pitch_is_held_to_55_degrees_and_bad_input_changes_nothing);
    tcase_add_loop_test(tests, a_copy_plays_on_to_the_same_bytes_and_the_eye_is_never_in_a_solid, 0,
                        10);
    return "controller";
}
