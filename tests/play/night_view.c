// What the player sees in After Hours, measured on frames.
#include "night_room.h"
#include "support/suite.h"

#include "look/wits.h"
#include "rules/night/stages.h"
#include "view/night/writing.h"

#include <stdio.h>
#include <string.h>

// A large flash is a change of this much of white, and back, in the mean of the picture's middle.
#define FLASH_SWING 0.04

enum { FLASH_SECONDS = 8 };

static const struct {
    int32_t columns, rows;
} grids[] = {{80, 24}, {100, 28}, {199, 56}, {299, 84}};

// The mean colour of the middle half of the view's rows, between two shares of its width.
static asc_vec3 colour_between(asc_id layer, float left, float right) {
    const asc_cells *cells = night_layer(layer);
    const int32_t columns = asc_cells_columns(cells), rows = asc_cells_rows(cells);
    asc_vec3 sum = {0};
    float count = 0;
    for (int32_t row = rows / 4; row < rows * 3 / 4; row++) {
        for (int32_t x = (int32_t)(left * (float)columns); x < (int32_t)(right * (float)columns);
             x++) {
            const asc_cell *cell = &asc_cells_read_data(cells)[row * columns + x];
            const asc_colour seen =
                asc_colour_mix(cell->background, cell->foreground, cell->glyph > ' ' ? 0.25F : 0);
            sum = asc_vec3_along(sum, (asc_vec3){seen.r, seen.g, seen.b}, (float)seen.a / 255);
            count += 255;
        }
    }
    return asc_vec3_scale(sum, 1 / count);
}

static double light(void) {
    const asc_vec3 colour = colour_between(ASC_VIEW_LAYER, 0.25F, 0.75F);
    return (double)(colour.x + colour.y + colour.z) / 3;
}

START_TEST(the_torch_lights_the_way_and_the_eyes_adjust_without_it) {
    night_open(80, 24);
    night_go(34, 6, 0);
    night_hold(BUTTON_FIRE, 2 * SECOND);
    const double lit = light();
    night_hold(0, 1);
    night_hold(BUTTON_FIRE, SECOND / 3);
    const double dazzled = light();
    night_hold(0, 5 * SECOND);
    ck_assert_double_gt(light(), 1.5 * dazzled);
    ck_assert_double_gt(lit, 2 * light());
}
END_TEST

START_TEST(a_failing_battery_dims_and_browns_the_beam) {
    night_open(80, 24);
    night_go(34, 6, 0);
    night_hold(BUTTON_FIRE, 2 * SECOND);
    const asc_vec3 fresh = colour_between(ASC_VIEW_LAYER, 0.4F, 0.6F);
    const double before = light();
    played->run->now.torch_seconds = 0.85F * played->run->figures.battery_seconds;
    night_hold(0, 1);
    const asc_vec3 spent = colour_between(ASC_VIEW_LAYER, 0.4F, 0.6F);
    ck_assert_double_lt(light(), 0.7 * before);
    ck_assert_float_lt(spent.z / spent.x, 0.9F * fresh.z / fresh.x);
}
END_TEST

// Plays the worst that there is, and returns the most flashes that began in any one second.
static int flashes_at(int32_t setting, int32_t ticks_between_presses) {
    night_open(48, 14);
    played->settings.values[SETTING_FLASH] = setting;
    night_go(35, 6, 0);
    night_hold(BUTTON_FIRE, 2 * SECOND);
    dark->sanity = 0.1F;
    night_haunt(32, 6);
    night_hold(0, 2 * SECOND);
    int starts[FLASH_SECONDS * SECOND], count = 0, most = 0;
    double extreme = light();
    bool is_bright = true;
    for (int tick = 0; tick < FLASH_SECONDS * SECOND; tick++) {
        night_haunt(32, 6);
        const bool presses = ticks_between_presses > 0 && tick % ticks_between_presses == 0;
        night_hold(presses ? BUTTON_FIRE : 0, 1);
        const double now = light(), swing = is_bright ? extreme - now : now - extreme;
        if (swing > FLASH_SWING) {
            is_bright = !is_bright;
            starts[count] = tick;
            count += is_bright;
        }
        extreme = swing < 0 || swing > FLASH_SWING ? now : extreme;
        int recent = 0;
        while (recent < count && starts[count - 1 - recent] > tick - SECOND) {
            recent++;
        }
        most = recent > most ? recent : most;
    }
    ck_assert_int_eq(played->run->state.outcome, OUTCOME_PLAYING);
    return most;
}

START_TEST(nothing_flashes_over_three_times_a_second_even_with_the_switch_hammered) {
    const int most = flashes_at(100, (const int32_t[]){0, 3, 7, 13}[_i]);
    ck_assert_int_ge(most, 1);
    ck_assert_int_le(most, 3);
}
END_TEST

START_TEST(nothing_flashes_with_the_setting_at_0) {
    ck_assert_int_eq(flashes_at(0, 0), 0);
}
END_TEST

// The cells that are as pale as only its mask and hands are in the dark.
static int pale_cells(void) {
    const asc_cells *cells = night_layer(ASC_VIEW_LAYER);
    int count = 0;
    for (int32_t index = 0; index < asc_cells_columns(cells) * asc_cells_rows(cells); index++) {
        const asc_cell *cell = &asc_cells_read_data(cells)[index];
        count += cell->glyph > ' ' && cell->foreground.r > 180 && cell->foreground.g > 170;
    }
    return count;
}

START_TEST(the_presence_shows_in_the_dark_at_3_10_and_20_m_on_every_grid) {
    night_open(grids[_i].columns, grids[_i].rows);
    night_hold(0, SECOND);
    ck_assert_int_eq(pale_cells(), 0);
    const float distances[] = {20, 10, 3};
    for (int index = 0; index < 3; index++) {
        night_haunt(10 + distances[index], 6);
        night_hold(0, 1);
        ck_assert_int_ge(pale_cells(), 4);
    }
}
END_TEST

START_TEST(the_side_that_it_is_on_turns_red) {
    night_open(80, 24);
    night_haunt(10, _i == 0 ? 11 : 1);
    night_hold(BUTTON_FIRE, SECOND);
    const float left = colour_between(FRONT_LAYER, 0, 0.1F).x;
    const float right = colour_between(FRONT_LAYER, 0.9F, 1).x;
    ck_assert_float_gt(_i == 0 ? left - right : right - left, 0.05F);
}
END_TEST

static int whole_phrases(void) {
    const char *text = night_text(ASC_VIEW_LAYER);
    int count = 0;
    for (const char *rest = writing_phrases; *rest != '\0'; rest += *rest == '|') {
        char phrase[64];
        const size_t length = strcspn(rest, "|");
        snprintf(phrase, sizeof phrase, "%.*s", (int)length, rest);
        count += strstr(text, phrase) != NULL;
        rest += length;
    }
    return count;
}

static int phrases_all_round(void) {
    int count = 0;
    for (int yaw = 0; yaw < 360; yaw += 45) {
        night_go(34, 6, (float)yaw);
        night_hold(0, SECOND / 2);
        count += whole_phrases();
    }
    return count;
}

START_TEST(walls_that_were_clean_carry_whole_phrases_on_the_way_back) {
    night_open(grids[_i].columns, grids[_i].rows);
    night_hold(BUTTON_FIRE, 1);
    ck_assert_int_eq(phrases_all_round(), 0);
    played->run->now.stage = stage_named("way-out");
    night_hold(0, 1);
    ck_assert_int_eq(whole_phrases(), 0);
    night_hold(0, 45 * SECOND);
    ck_assert_int_ge(phrases_all_round(), 8);
    ck_assert(game_begin(played, &(setup){.mode = MODE_MALL}, NULL));
    ck_assert_int_eq(phrases_all_round(), 0);
}
END_TEST

START_TEST(each_step_of_sanity_brings_its_own_damage) {
    wits_step last = WITS_STEADY;
    for (int percent = 100; percent >= 0; percent--) {
        const float sanity = (float)percent / 100;
        const wits_step reached = wits_step_at(sanity);
        ck_assert(reached == last || reached == last + 1);
        for (wits_step step = WITS_STRIPES; step < WITS_COUNT; step++) {
            ck_assert_int_eq(wits_damage(step, sanity) > 0, step <= reached);
        }
        last = reached;
    }
    ck_assert_int_eq(last, WITS_INTRUSION);
}
END_TEST

START_TEST(madness_spares_the_middle_and_a_sanctuary_calms_it_before_sanity_is_back) {
    night_open(80, 24);
    dark->sanity = 0.02F;
    night_hold(0, SECOND);
    ck_assert_float_gt(colour_between(FRONT_LAYER, 0, 0.05F).x, 0.05F);
    ck_assert_float_eq(colour_between(FRONT_LAYER, 0.4F, 0.6F).x, 0);
    ck_assert_float_gt(view_unease(played->view, played->run), 0.5F);
    night_go(3, 6, 0);
    night_hold(0, 2 * SECOND);
    dark->sanity = 0.02F;
    night_hold(0, 1);
    ck_assert_float_eq(colour_between(FRONT_LAYER, 0, 0.05F).x, 0);
    ck_assert_float_eq(view_unease(played->view, played->run), 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, home_enter, home_leave);
    tcase_add_test(tests, the_torch_lights_the_way_and_the_eyes_adjust_without_it);
    tcase_add_test(tests, a_failing_battery_dims_and_browns_the_beam);
    tcase_add_loop_test(
        tests, nothing_flashes_over_three_times_a_second_even_with_the_switch_hammered, 0, 4);
    tcase_add_test(tests, nothing_flashes_with_the_setting_at_0);
    tcase_add_loop_test(tests, the_presence_shows_in_the_dark_at_3_10_and_20_m_on_every_grid, 0, 4);
    tcase_add_loop_test(tests, the_side_that_it_is_on_turns_red, 0, 2);
    tcase_add_loop_test(tests, walls_that_were_clean_carry_whole_phrases_on_the_way_back, 0, 4);
    tcase_add_test(tests, each_step_of_sanity_brings_its_own_damage);
    tcase_add_test(tests, madness_spares_the_middle_and_a_sanctuary_calms_it_before_sanity_is_back);
    return "night-view";
}
