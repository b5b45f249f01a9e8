// The screens, scores, controls and maps of the Service Tunnels and After Hours.
#include "flow/flow.h"
#include "formats/scratch.h"
#include "screens/faces.h"
#include "screens/sign_font.h"
#include "screens_player.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum { SECOND = ASC_TICKS_PER_SECOND, SEED = 271828 };

static void enter(game_mode mode) {
    launch(&(options){.skips_title = true, .setup = {SEED, DIFFICULTY_NORMAL, false, mode}});
}

static asc_input *input(void) {
    return asc_app_input(played->app);
}

static void type(const char *keys) {
    for (; *keys != '\0'; keys++) {
        press(*keys);
    }
}

// Ends the run as the rules would, and opens its page.
static void finish(outcome how, int32_t points) {
    played->run->now.tally.score = points;
    played->run->state.outcome = how;
    played->news.place = files_enter_score(played->files, played->run, &played->news.best);
    press(ASC_KEY_ESCAPE);
}

static void descend(int32_t depth) {
    ck_assert(game_descend(played, depth, &(asc_error){0}));
    wait_ticks(1);
}

START_TEST(the_title_starts_each_mode_in_one_frame_and_owes_no_ticks_for_the_wait) {
    const game_mode mode = (game_mode)_i;
    launch(NULL);
    ck_assert(shows(modes[mode].summary));
    asc_input_set_pointer(input(), place_of(modes[mode].title));
    asc_input_set_key(input(), ASC_MOUSE_LEFT, true);
    asc_app_step(played->app, 0.1, NULL);
    ck_assert(played->run->setup.mode == mode && !played->run->setup.is_peaceful);
    ck_assert(!shows("Difficulty") && hud_shows(modes[mode].is_armed ? "HEALTH" : "MIND"));
    asc_app_step(played->app, 1, NULL);
    // The mall is the title's own backdrop, so there is no wait for it.
    ck_assert(mode == MODE_MALL || played->run->state.tick == 1);
}
END_TEST

START_TEST(a_seed_can_be_typed_and_stops_growing_where_it_would_overflow) {
    launch(NULL);
    click_on("With a seed");
    type("42949672956");
    ck_assert(shows("SEED 4294967295_"));
    press(ASC_KEY_BACKSPACE);
    type("6");
    press(ASC_KEY_ENTER);
    ck_assert(played->run->setup.mode == MODE_TUNNELS && played->run->setup.seed == 429496729);
    ck_assert(hud_shows("SEED 429496729"));
}
END_TEST

static void tap(asc_vec2 place) {
    asc_input_set_finger(input(), 0, place, true);
    wait_ticks(1);
    asc_input_set_finger(input(), 0, place, false);
    wait_ticks(2);
}

START_TEST(a_seed_can_be_picked_by_quick_taps_or_by_gamepad) {
    launch(NULL);
    tap(place_of("With a seed"));
    wait_ticks(SECOND);
    tap(place_of("PLAY"));
    const asc_vec2 eight = place_of("8  ");
    tap(eight);
    tap(eight);
    tap(place_of("0  "));
    tap(place_of("Erase"));
    ck_assert(shows("SEED 88_"));
    const asc_key keys[] = {ASC_GAMEPAD_UP, ASC_GAMEPAD_RIGHT, ASC_GAMEPAD_A, ASC_GAMEPAD_DOWN,
                            ASC_GAMEPAD_A};
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        press(keys[index]);
    }
    ck_assert(played->run->setup.mode == MODE_TUNNELS && played->run->setup.seed == 887);
    asc_input_set_finger(input(), 0, asc_touch_place(asc_app_touch(played->app), "pause"), true);
    wait_ticks(2);
    ck_assert(shows("Full screen"));
}
END_TEST

START_TEST(the_tunnels_offer_the_same_seed_again_or_a_new_one) {
    enter(MODE_TUNNELS);
    descend(2);
    ck_assert(hud_shows("LEVEL 3") && hud_shows("SEED 271828") && !hud_shows("NODES"));
    ck_assert(hud_shows("FLOODED CAR PARK"));
    finish(OUTCOME_DEAD, 700);
    ck_assert(shows("Secrets") && shows("Level") && shows("271828") && shows("A NEW BEST!  700"));
    click_on("SAME SEED");
    ck_assert(played->run->setup.seed == SEED && played->run->now.depth == 0);
    descend(1);
    press(ASC_KEY_ESCAPE);
    click_on("Same seed");
    ck_assert(played->run->setup.seed == SEED && played->run->now.depth == 0);
    press(ASC_KEY_ESCAPE);
    click_on("New seed");
    ck_assert(played->run->setup.seed != SEED && played->run->setup.mode == MODE_TUNNELS);
}
END_TEST

START_TEST(a_node_in_the_tunnels_makes_no_checkpoint) {
    enter(MODE_TUNNELS);
    played->run->checkpoint.tally.nodes = 1;
    press(ASC_KEY_ESCAPE);
    ck_assert(shows("Same seed"));
}
END_TEST

START_TEST(the_level_is_announced_below_the_sign_that_the_player_arrives_facing) {
    enter(MODE_TUNNELS);
    descend(2);
    const asc_cells *cells = asc_app_cells(played->app, HUD_TEXT_LAYER);
    const int32_t half = asc_cells_columns(cells) * asc_cells_rows(cells) / 2;
    ck_assert_int_gt(cell_with(HUD_TEXT_LAYER, "LEVEL 3", 0), half);
    ck_assert_int_eq(hud_count("FLOODED CAR PARK"), 2);
}
END_TEST

START_TEST(a_long_zone_name_and_a_large_score_are_both_whole) {
    enter(MODE_TUNNELS);
    descend(2);
    played->run->now.tally.score = 1234567;
    for (int32_t turn = 0; turn < 2; turn++) {
        press('M');
        wait_ticks(4 * SECOND);
        ck_assert(hud_shows("FLOODED CAR PARK") && hud_shows("1234567") &&
                  hud_shows("SEED 271828"));
    }
}
END_TEST

START_TEST(a_weapon_that_is_held_already_is_announced_as_its_ammunition) {
    const weapon_row *row = &weapons[_i == 0 ? WEAPON_CANNON : WEAPON_LAUNCHER];
    const actor_kind kind = _i == 0 ? KIND_CANNON : KIND_LAUNCHER;
    char gain[32];
    snprintf(gain, sizeof gain, "+%d %s", _i == 0 ? 10 : 5, row->ammunition);
    enter(MODE_TUNNELS);
    for (int32_t depth = 0; depth < 2; depth++) {
        descend(depth);
        meet(kind, 0.5F);
        wait_ticks(SECOND / 2);
        ck_assert(hud_shows(kinds[kind].title) == (depth == 0));
        ck_assert(hud_shows(gain) == (depth > 0));
    }
}
END_TEST

START_TEST(each_mode_has_its_own_scores_and_leaves_the_malls_progress_alone) {
    enter(MODE_MALL);
    meet(KIND_NODE, 1.8F);
    press('E');
    static char before[1 << 16];
    snprintf(before, sizeof before, "%s", file_text("ascast-mall/progress.txt"));
    enter(MODE_TUNNELS);
    descend(1);
    played->run->now.tally.score = 4321;
    enter(MODE_AFTER_HOURS);
    played->run->now.tally.score = 8765;
    launch(NULL);
    ck_assert(shows("CONTINUE") && place_of("4321").y == place_of("How deep").y &&
              place_of("8765").y == place_of("No power").y);
    ck_assert_str_eq(file_text("ascast-mall/progress.txt"), before);
    click_on("Scores");
    ck_assert(shows("1. Trapped") && !shows("4321") && !shows("8765"));
    press(ASC_KEY_RIGHT);
    ck_assert(shows("1. Level 2   seed 271828") && shows("4321") && !shows("8765"));
    press(ASC_KEY_RIGHT);
    ck_assert(shows("1. Lost") && shows("8765"));
}
END_TEST

START_TEST(each_doom_has_its_page_and_leads_back_to_the_checkpoint) {
    const char *const causes[DOOM_COUNT] = {"It reached you", "into your head", "battery died"};
    enter(MODE_AFTER_HOURS);
    ck_assert(game_go_to_stage(played, "key", &(asc_error){0}));
    const int32_t stage = played->run->now.stage;
    for (int32_t each = 0; each < DOOM_COUNT; each++) {
        played->run->night.doom = each;
        finish(OUTCOME_DEAD, 0);
        ck_assert(shows(causes[each]) && !shows("Machines"));
        click_on("BACK TO THE CHECKPOINT");
        ck_assert(played->run->state.outcome == OUTCOME_PLAYING && played->run->now.stage == stage);
    }
    press(ASC_KEY_ESCAPE);
    click_on("Checkpoint");
    ck_assert_int_eq(played->run->now.stage, stage);
    finish(OUTCOME_WON, 100);
    ck_assert(shows("Battery") && shows("1. Got out"));
    click_on("PLAY AGAIN");
    ck_assert(played->run->setup.mode == MODE_AFTER_HOURS && played->run->now.stage == 0);
}
END_TEST

START_TEST(the_signs_font_has_every_letter_of_every_sign) {
    static run any;
    for (any.setup.mode = 0; any.setup.mode < MODE_COUNT; any.setup.mode++) {
        for (int32_t index = 0; index < DOOM_COUNT * PAGE_COUNT; index++) {
            any.night.doom = index % DOOM_COUNT;
            const sign *over = sign_over((page)(index / DOOM_COUNT), &any);
            for (int32_t word = 0; over != NULL && word < BANNER_MAX_WORDS; word++) {
                for (const char *letter = over->banner.words[word].letters;
                     letter != NULL && *letter != '\0'; letter++) {
                    ck_assert(sign_letter_distance(*letter, (asc_vec2){0, 0}) < SIGN_FONT_HEIGHT);
                }
            }
        }
    }
}
END_TEST

START_TEST(one_tap_hides_until_the_player_moves_or_lights_the_torch) {
    enter(MODE_AFTER_HOURS);
    ck_assert(hud_shows("Click torch") && hud_shows("Shift hide"));
    const night *dark = &played->run->night;
    press('Q');
    wait_ticks(SECOND);
    press('Q');
    ck_assert(dark->is_crouching && dark->is_hiding);
    press(ASC_KEY_SPACE);
    ck_assert(!dark->is_crouching && dark->is_torch_on);
    press('Q');
    ck_assert(dark->is_crouching && !dark->is_torch_on);
    press('W');
    ck_assert(!dark->is_crouching);
    press(ASC_KEY_ESCAPE);
    click_on("Controls");
    ck_assert(shows("Torch") && shows("Stay hidden") && !shows("Fire") && !shows("weapon"));
}
END_TEST

START_TEST(the_stick_runs_only_where_that_does_not_hide) {
    const bool is_armed = modes[_i].is_armed;
    enter((game_mode)_i);
    asc_touch *touch = asc_app_touch(played->app);
    asc_input_set_finger(input(), 0, (asc_vec2){0.25F, 0.7F}, true);
    wait_ticks(1);
    asc_input_set_finger(input(), 0, (asc_vec2){0.25F, 0.3F}, true);
    wait_ticks(2);
    ck_assert(((played->run->state.buttons & ASC_BUTTON_RUN) != 0) == is_armed);
    ck_assert_str_eq(asc_touch_label(touch, "fire"), is_armed ? "FIRE" : "TORCH");
    ck_assert((asc_touch_label(touch, "run") == NULL) == is_armed);
    asc_input_set_finger(input(), 1, asc_touch_place(touch, is_armed ? "fire" : "run"), true);
    wait_ticks(2);
    ck_assert(played->run->night.is_crouching == !is_armed);
}
END_TEST

// How many cells of the full map show floor or wall.
static int32_t charted_cells(void) {
    press(ASC_KEY_TAB);
    const asc_cells *cells = asc_app_cells(played->app, HUD_FINE_LAYER);
    const asc_cell *all = asc_cells_read_data(cells);
    int32_t count = 0;
    for (int32_t index = 0; index < asc_cells_columns(cells) * asc_cells_rows(cells); index++) {
        count += memcmp(&all[index].background, &all->background, sizeof(asc_colour)) != 0;
    }
    return count;
}

START_TEST(the_tunnels_map_follows_what_is_seen_and_is_wiped_by_starting_again) {
    enter(MODE_AFTER_HOURS);
    ck_assert(game_begin(played, &(setup){SEED, DIFFICULTY_NORMAL, false, MODE_TUNNELS},
                         &(asc_error){0}));
    wait_ticks(1);
    ck_assert(!hud_shows(" m "));
    const int32_t first = charted_cells();
    ck_assert(first > 0 && hud_count("@") == 1); // in the key alone
    press(ASC_KEY_TAB);
    const run *current = played->run;
    const asc_mark *portal = asc_map_mark(current->map, asc_map_find_mark(current->map, "portal"));
    asc_controller_teleport(asc_simulation_player(current->simulation), current->map,
                            portal->position, portal->yaw, NULL);
    asc_steering_face(asc_app_steering(played->app), portal->yaw, 0);
    wait_ticks(SECOND / 4);
    ck_assert_int_ne(charted_cells(), first);
    ck_assert_int_eq(hud_count("@"), 2);
    press(ASC_KEY_ESCAPE);
    click_on("Same seed");
    ck_assert(charted_cells() == first && hud_count("@") == 1);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_set_timeout(tests, 120);
    tcase_add_checked_fixture(tests, home_enter, home_leave);
    tcase_add_loop_test(tests,
                        the_title_starts_each_mode_in_one_frame_and_owes_no_ticks_for_the_wait, 0,
                        MODE_COUNT);
    tcase_add_test(tests, a_seed_can_be_typed_and_stops_growing_where_it_would_overflow);
    tcase_add_test(tests, a_seed_can_be_picked_by_quick_taps_or_by_gamepad);
    tcase_add_test(tests, the_tunnels_offer_the_same_seed_again_or_a_new_one);
    tcase_add_test(tests, a_node_in_the_tunnels_makes_no_checkpoint);
    tcase_add_test(tests, the_level_is_announced_below_the_sign_that_the_player_arrives_facing);
    tcase_add_test(tests, a_long_zone_name_and_a_large_score_are_both_whole);
    tcase_add_loop_test(tests, a_weapon_that_is_held_already_is_announced_as_its_ammunition, 0, 2);
    tcase_add_test(tests, each_mode_has_its_own_scores_and_leaves_the_malls_progress_alone);
    tcase_add_test(tests, each_doom_has_its_page_and_leads_back_to_the_checkpoint);
    tcase_add_test(tests, the_signs_font_has_every_letter_of_every_sign);
    tcase_add_test(tests, one_tap_hides_until_the_player_moves_or_lights_the_torch);
    tcase_add_loop_test(tests, the_stick_runs_only_where_that_does_not_hide, MODE_TUNNELS,
                        MODE_COUNT);
    tcase_add_test(tests, the_tunnels_map_follows_what_is_seen_and_is_wiped_by_starting_again);
    return "modes";
}
