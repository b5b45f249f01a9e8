// The HUD of After Hours, and what the debug overlay has for it.
#include "night_room.h"
#include "support/suite.h"

#include "rules/night/radio.h"

#include <string.h>

static void open_small(void) {
    home_enter();
    night_open(80, 24);
}

START_TEST(it_has_battery_sanity_and_objective_and_nothing_of_a_fight) {
    played->run->now.tally.score = 4321;
    played->run->now.torch_seconds = 0.365F * played->run->figures.battery_seconds;
    dark->sanity = 0.5F;
    night_hold(0, 1);
    ck_assert(hud_shows("64% OFF") && hud_shows("SHAKEN") && hud_shows("Find the way out"));
    ck_assert(!hud_shows("4321") && !hud_shows("HEALTH") && !hud_shows("SCANNER"));
    const asc_cells *cells = night_layer(HUD_LAYER);
    const int32_t columns = asc_cells_columns(cells);
    ck_assert_uint_eq(
        asc_cells_read_data(cells)[asc_cells_rows(cells) / 2 * columns + columns / 2].glyph, 0);
}
END_TEST

START_TEST(words_follow_a_surge_from_its_coming_to_its_going) {
    night_haunt(20, 6);
    night_hold(BUTTON_FIRE, SECOND);
    ck_assert(hud_shows("IT IS COMING") && hud_shows("to hide"));
    night_hold(ASC_BUTTON_RUN, SECOND);
    ck_assert(hud_shows("IT IS LOSING YOU") && !hud_shows("to hide"));
    while (dark->presence.phase == PRESENCE_SURGING) {
        night_hold(ASC_BUTTON_RUN, SECOND);
    }
    ck_assert(hud_shows("IT HAS LOST YOU"));
    night_hold(0, 10 * SECOND);
    ck_assert(hud_shows("HIDDEN") && hud_shows("Torch on"));
    night_go(3, 6, 0);
    night_hold(0, 1);
    ck_assert(hud_shows("SAFE"));
}
END_TEST

START_TEST(arrows_point_to_it_unless_it_is_in_plain_sight) {
    static const struct {
        float x, y;
        uint32_t arrow;
    } places[] = {{10, 11, U'←'}, {10, 1, U'→'}, {6, 6, U'↓'}, {20, 6, 0}};
    played->settings.values[SETTING_MINI_MAP] = 0;
    night_hold(0, 20 * SECOND); // for the hints to go, which may name arrow keys
    night_haunt(places[_i].x, places[_i].y);
    night_hold(0, 1);
    const asc_cells *cells = night_layer(HUD_LAYER);
    uint32_t arrow = 0;
    for (int32_t index = 0; index < asc_cells_columns(cells) * asc_cells_rows(cells); index++) {
        const uint32_t glyph = asc_cells_read_data(cells)[index].glyph;
        arrow = glyph >= U'←' && glyph <= U'↙' ? glyph : arrow;
    }
    ck_assert_uint_eq(arrow, places[_i].arrow);
}
END_TEST

// How many of the letters that have been said are wrong on the screen. The rest must not show.
static int garbled_letters(void) {
    const char *line = radio_text(played->run);
    const char *shown = strstr(night_text(HUD_LAYER), "RADIO ") + strlen("RADIO ");
    const int32_t said = radio_letters(played->run);
    int wrong = 0, in_word = 0;
    for (int32_t index = 0; line[index] != '\0'; index++) {
        const bool is_wrong = index < said && shown[index] != line[index];
        in_word = line[index] == ' ' ? 0 : in_word + is_wrong;
        wrong += is_wrong;
        ck_assert(index < said || shown[index] == ' ' || shown[index] == '_');
        ck_assert_int_le(in_word, 1);
    }
    return wrong;
}

START_TEST(subtitles_are_typed_and_lose_at_most_a_letter_of_a_word_near_the_presence) {
    night_open(100, 28);
    played->settings.values[SETTING_MINI_MAP] = 0;
    dark->sanity = 0.1F;
    int wrong = 0;
    for (int line = 0; line < 4; line++) {
        radio_break_in(played->run, OUTBURST_HALF_CHARGE);
        for (int step = 0; step < 12; step++) {
            if (_i == 1) {
                night_haunt(13, 6);
            }
            night_hold(0, 9);
            wrong += garbled_letters();
        }
    }
    ck_assert_int_eq(wrong > 0, _i);
}
END_TEST

START_TEST(the_subtitles_plate_ends_with_what_has_been_said) {
    played->settings.values[SETTING_MINI_MAP] = 0;
    radio_break_in(played->run, OUTBURST_SLIPPING);
    night_hold(0, SECOND / 2);
    const asc_cells *cells = night_layer(HUD_LAYER);
    const char *text = night_text(HUD_LAYER);
    const ptrdiff_t cursor = strchr(strstr(text, "RADIO "), '_') - text;
    const asc_cell *under =
        asc_cells_read_data(cells) + cursor - cursor / (asc_cells_columns(cells) + 1);
    ck_assert_uint_eq(under[0].glyph, '_');
    ck_assert(under[1].background.a > 0 && under[2].background.a == 0);
}
END_TEST

START_TEST(madness_spoils_the_objective_but_never_the_warning) {
    dark->sanity = 0.05F;
    int whole = 0;
    for (int step = 0; step < 10; step++) {
        night_haunt(20, 6);
        dark->is_torch_on = true;
        night_hold(0, SECOND / 2);
        whole += hud_shows("Find the way out");
        ck_assert(hud_shows("IT IS COMING"));
    }
    ck_assert_int_le(whole, 2);
}
END_TEST

START_TEST(each_doom_has_its_last_words_before_the_next_screen) {
    static const char *const words[] = {"looking for me?", "worked here.", "now closed."};
    if (_i == DOOM_CAUGHT) {
        night_haunt(10.5F, 6);
    }
    dark->sanity = _i == DOOM_MADNESS ? 0 : 1;
    dark->is_torch_on = _i == DOOM_CAUGHT;
    played->run->now.torch_seconds = _i == DOOM_DARKNESS ? played->run->figures.battery_seconds : 1;
    night_hold(0, 2 * SECOND);
    ck_assert(hud_shows(words[_i]) && !hud_shows("TORCH"));
    night_hold(0, SECOND);
    ck_assert_int_eq(screens_page(played->screens), PAGE_DEATH);
}
END_TEST

START_TEST(the_plan_shows_only_the_players_floor_by_its_name) {
    launch(&(options){.skips_title = true, .setup.mode = MODE_AFTER_HOURS});
    ck_assert(game_go_to_stage(played, "basement", NULL));
    played->shows_plan = true;
    night_hold(0, 1);
    ck_assert(hud_shows("BASEMENT 1") && !hud_shows("BASEMENT 2") && !hud_shows("LEVEL"));
}
END_TEST

START_TEST(a_slider_changes_the_figures_and_ends_the_scoring) {
    launch(&(options){.skips_title = true, .setup.mode = MODE_AFTER_HOURS});
    const float speed = played->run->figures.speed;
    press(ASC_KEY_F1 + 2);
    ck_assert(played->news.is_counted);
    press('[');
    press('=');
    ck_assert_float_gt(played->run->figures.speed, speed);
    ck_assert(!played->news.is_counted);
    ck_assert(game_begin(played, &(setup){.mode = MODE_AFTER_HOURS}, NULL));
    wait_ticks(2);
    ck_assert(played->news.is_counted);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_small, home_leave);
    tcase_add_test(tests, it_has_battery_sanity_and_objective_and_nothing_of_a_fight);
    tcase_add_test(tests, words_follow_a_surge_from_its_coming_to_its_going);
    tcase_add_loop_test(tests, arrows_point_to_it_unless_it_is_in_plain_sight, 0, 4);
    tcase_add_loop_test(
        tests, subtitles_are_typed_and_lose_at_most_a_letter_of_a_word_near_the_presence, 0, 2);
    tcase_add_test(tests, the_subtitles_plate_ends_with_what_has_been_said);
    tcase_add_test(tests, madness_spoils_the_objective_but_never_the_warning);
    tcase_add_loop_test(tests, each_doom_has_its_last_words_before_the_next_screen, 0, DOOM_COUNT);
    tcase_add_test(tests, the_plan_shows_only_the_players_floor_by_its_name);
    tcase_add_test(tests, a_slider_changes_the_figures_and_ends_the_scoring);
    return "night-hud";
}
