// The rules of After Hours, one at a time, in a small level.
#include "rules/night/night.h"
#include "arena.h"
#include "rules/night/radio.h"
#include "rules/night/sanctuary.h"
#include "rules/night/torch.h"
#include "support/suite.h"

#include <string.h>

// Names every signal that the first stages wait for, in a corner where nobody goes.
#define STORY                                                                                      \
    "thing trigger at=1,1 size=1,1,1 sets=fountain\nthing trigger at=3,1 size=1,1,1 sets=key\n"    \
    "thing trigger at=5,1 size=1,1,1 sets=tape\n"
#define POOL "thing sanctuary at=30,8 size=6,6,3\n"

static const night *dark;

static void begin_at(const char *statements, const char *stage) {
    const setup chosen = {1, DIFFICULTY_NORMAL, false, MODE_AFTER_HOURS};
    asc_error error;
    ck_assert_msg(arena_load(statements, &error), "%s", error.message);
    arena_restart(&chosen);
    progress saved = played->now;
    saved.stage = stage_named(stage);
    ck_assert(run_begin(played, &chosen, &saved, NULL));
    dark = &played->night;
}

static void await_phase(presence_phase phase, uint32_t buttons) {
    for (int tick = 0; tick < 90 * SECOND && dark->presence.phase != (int)phase; tick++) {
        arena_hold(buttons, 1);
    }
    ck_assert_int_eq(dark->presence.phase, phase);
}

static void expect_doom(doom met) {
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
    ck_assert_int_eq(dark->doom, met);
}

START_TEST(each_press_of_fire_switches_the_torch_and_only_light_spends_the_battery) {
    begin_at(STORY, "briefing");
    arena_wait(SECOND);
    ck_assert_float_eq(torch_charge(played), 1);
    arena_hold(BUTTON_FIRE, 10 * SECOND);
    ck_assert(dark->is_torch_on);
    arena_wait(1);
    arena_hold(BUTTON_FIRE, SECOND);
    ck_assert(!dark->is_torch_on);
    ck_assert_int_eq(arena_events(EVENT_TORCH), 2);
    ck_assert_float_eq_tol(torch_charge(played), 1 - 10 / played->figures.battery_seconds, 1e-4F);
}
END_TEST

START_TEST(a_flat_battery_ends_the_night_after_two_warnings) {
    begin_at(STORY, "fountain");
    played->figures.battery_seconds = 60;
    arena_wait(59 * SECOND);
    ck_assert_int_eq(played->state.outcome, OUTCOME_PLAYING);
    ck_assert_uint_eq(dark->warnings, 1U << OUTBURST_HALF_CHARGE | 1U << OUTBURST_LOW_CHARGE);
    arena_wait(2 * SECOND);
    expect_doom(DOOM_DARKNESS);
}
END_TEST

START_TEST(the_hide_button_puts_the_torch_out_and_stops_the_feet) {
    begin_at(STORY, "fountain");
    ck_assert(dark->is_torch_on);
    arena_move(ASC_BUTTON_RUN | ASC_BUTTON_JUMP, 1, 1, SECOND);
    ck_assert(dark->is_hiding && !dark->is_torch_on);
    ck_assert_float_eq(asc_vec3_distance(player_feet(played), (asc_vec3){20, 12, 0}), 0);
    arena_wait(SECOND);
    ck_assert(dark->is_hiding && !dark->is_torch_on);
}
END_TEST

START_TEST(light_steps_and_noise_each_give_a_hider_away) {
    static const asc_command slips[] = {{.buttons = BUTTON_FIRE},
                                        {.forward = 1},
                                        {.buttons = ASC_BUTTON_JUMP},
                                        {.buttons = BUTTON_USE}};
    begin_at(STORY, "fountain");
    arena_hold(ASC_BUTTON_RUN, SECOND);
    arena_move(slips[_i].buttons, slips[_i].forward, 0, 10);
    ck_assert(!dark->is_hiding);
}
END_TEST

START_TEST(the_dark_wears_sanity_most_on_the_move_and_water_restores_it) {
    begin_at(STORY POOL, "fountain");
    arena_tap(BUTTON_FIRE);
    arena_move(0, 1, 0, 5 * SECOND);
    const float walking_loss = 1 - dark->sanity;
    ck_assert_float_eq_tol(walking_loss, 5 * played->figures.dark_drain, 0.002F);
    arena_wait(5 * SECOND);
    const float hiding_loss = 1 - dark->sanity - walking_loss;
    ck_assert(hiding_loss > 0 && hiding_loss < walking_loss / 2);
    arena_go(30, 8, 0, 0);
    arena_wait(SECOND);
    ck_assert_float_eq(dark->sanity, 1);
    arena_go(20, 12, 0, 0);
    arena_wait(300 * SECOND);
    expect_doom(DOOM_MADNESS);
}
END_TEST

START_TEST(the_voice_types_each_line_out_and_repeats_one_that_is_interrupted) {
    const char *const *lines = stages[0].lines;
    begin_at(STORY, "briefing");
    arena_await(EVENT_RADIO, SECOND);
    ck_assert_int_eq(radio_letters(played), 1);
    arena_wait(SECOND);
    ck_assert(radio_letters(played) > 1 && radio_letters(played) < (int)strlen(lines[0]));
    radio_break_in(played, OUTBURST_FADED);
    arena_await(EVENT_RADIO, SECOND);
    ck_assert_pstr_eq(radio_text(played), outbursts[OUTBURST_FADED]);
    arena_await(EVENT_RADIO, 10 * SECOND);
    ck_assert_pstr_eq(radio_text(played), lines[0]);
    arena_tap(BUTTON_USE);
    arena_await(EVENT_RADIO, SECOND);
    ck_assert_pstr_eq(radio_text(played), lines[1]);
}
END_TEST

START_TEST(the_lesson_comes_even_in_the_dark_and_only_hiding_passes_it) {
    begin_at(STORY POOL, "first-surge");
    await_phase(PRESENCE_STIRRING, ASC_BUTTON_RUN);
    arena_go(30, 8, 0, 0);
    await_phase(PRESENCE_AWAY, 0);
    ck_assert_str_eq(stages[played->now.stage].name, "first-surge");
    arena_go(20, 12, 0, 0);
    await_phase(PRESENCE_STIRRING, 0);
    await_phase(PRESENCE_AWAY, 0);
    ck_assert_str_eq(stages[played->now.stage].name, "taught");
}
END_TEST

START_TEST(it_comes_close_to_a_player_who_hides_late_and_then_fades) {
    begin_at(STORY, "key");
    await_phase(PRESENCE_SURGING, 0);
    arena_wait(SECOND / 2);
    float nearest = 0;
    while (dark->presence.phase == PRESENCE_SURGING && played->state.outcome == OUTCOME_PLAYING) {
        arena_hold(ASC_BUTTON_RUN, 1);
        nearest = dark->presence.nearness > nearest ? dark->presence.nearness : nearest;
    }
    ck_assert_int_eq(played->state.outcome, OUTCOME_PLAYING);
    ck_assert_float_gt(nearest, 0.9F);
}
END_TEST

START_TEST(no_perch_or_cell_is_safe_with_the_torch_on) {
    static const struct {
        const char *statements;
        asc_vec3 feet;
    } places[] = {
        {STORY "box at=30,8 size=3,3,2.5\n", {30, 8, 2.5F}},
        {STORY "area at=30,2 size=6,4 height=9 rise=2 steps=5\n", {33.5F, 4, 1.6F}},
        {STORY "area at=29,7 size=3,3 height=9 solid\narea at=30,8 size=1,1\n", {30.5F, 8.5F, 0}},
        {STORY "panel from=23,0 to=23,24 height=9\n", {20, 12, 0}},
        {STORY POOL "box at=33.4,8 size=0.8,3,0.4\n", {33.05F, 8, 0.4F}},
    };
    begin_at(places[_i].statements, "key");
    arena_go(places[_i].feet.x, places[_i].feet.y, places[_i].feet.z, 0);
    await_phase(PRESENCE_SURGING, 0);
    arena_wait(10 * SECOND);
    expect_doom(DOOM_CAUGHT);
}
END_TEST

// The player steps out on alternate sides, so that it keeps coming and the way leads through.
START_TEST(it_never_enters_a_sanctuary) {
    begin_at(STORY POOL, "key");
    await_phase(PRESENCE_SURGING, 0);
    float nearest = 0;
    for (int tick = 0; tick < 40 * SECOND; tick++) {
        const asc_vec3 it = dark->presence.body.position;
        const float far_side = it.x < 30 ? 1 : -1;
        arena_go(30 + far_side * (tick % 10 < 3 ? 3.5F : 2), 8, 0, 0);
        arena_wait(1);
        ck_assert_ptr_null(sanctuary_at(played, dark->presence.body.position, 0));
        nearest = dark->presence.nearness > nearest ? dark->presence.nearness : nearest;
    }
    ck_assert_float_gt(nearest, 0.8F);
}
END_TEST

START_TEST(a_level_with_no_story_gets_the_torch_the_lesson_and_its_own_exit) {
    begin_at("thing exit at=40,3 size=2,2,3\n", "briefing");
    ck_assert_str_eq(stages[played->now.stage].name, "torch");
    arena_tap(BUTTON_FIRE);
    await_phase(PRESENCE_STIRRING, 0);
    await_phase(PRESENCE_AWAY, ASC_BUTTON_RUN);
    await_phase(PRESENCE_STIRRING, BUTTON_FIRE);
    ck_assert_str_eq(stages[played->now.stage].name, "taught");
    arena_go(40, 3, 0, 0);
    arena_wait(2);
    ck_assert_int_eq(played->state.outcome, OUTCOME_WON);
}
END_TEST

START_TEST(battery_sanity_and_time_each_add_to_the_bonus_and_dying_never_pays) {
    begin_at(STORY, "fountain");
    const int best = night_bonus(played);
    played->now.torch_seconds = played->figures.battery_seconds / 2;
    ck_assert_int_eq(best - night_bonus(played), 2500);
    played->night.sanity = 0.5F;
    ck_assert_int_eq(best - night_bonus(played), 2500 + 1500);
    played->now.tally.ticks = 100 * SECOND;
    const int worn = night_bonus(played);
    ck_assert_int_eq(best - worn, 2500 + 1500 + 500);
    played->now.tally.deaths = 1;
    ck_assert_int_eq(night_bonus(played), worn / 2);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, arena_end);
    tcase_add_test(tests, each_press_of_fire_switches_the_torch_and_only_light_spends_the_battery);
    tcase_add_test(tests, a_flat_battery_ends_the_night_after_two_warnings);
    tcase_add_test(tests, the_hide_button_puts_the_torch_out_and_stops_the_feet);
    tcase_add_loop_test(tests, light_steps_and_noise_each_give_a_hider_away, 0, 4);
    tcase_add_test(tests, the_dark_wears_sanity_most_on_the_move_and_water_restores_it);
    tcase_add_test(tests, the_voice_types_each_line_out_and_repeats_one_that_is_interrupted);
    tcase_add_test(tests, the_lesson_comes_even_in_the_dark_and_only_hiding_passes_it);
    tcase_add_test(tests, it_comes_close_to_a_player_who_hides_late_and_then_fades);
    tcase_add_loop_test(tests, no_perch_or_cell_is_safe_with_the_torch_on, 0, 5);
    tcase_add_test(tests, it_never_enters_a_sanctuary);
    tcase_add_test(tests, a_level_with_no_story_gets_the_torch_the_lesson_and_its_own_exit);
    tcase_add_test(tests, battery_sanity_and_time_each_add_to_the_bonus_and_dying_never_pays);
    return "night";
}
