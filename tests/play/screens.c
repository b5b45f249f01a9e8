// From the title screen to death or victory and round again, and what is kept on the way.
#include "formats/scratch.h"
#include "look/quality.h"
#include "screens_player.h"
#include "support/suite.h"

#include <stdio.h>
#include <sys/stat.h>

#define ENTER "CLICK TO ENTER THE MALL"

enum { MINUTE_TICKS = 60 * ASC_TICKS_PER_SECOND };

static void set_up(void) {
    home_enter();
    launch(NULL);
}

static void hold(asc_key key, bool down) {
    asc_input_set_key(asc_app_input(game_app(played)), key, down);
}

static int32_t setting_of(setting which) {
    return game_settings(played)->values[which];
}

static void await(const char *text) {
    for (int32_t ticks = 0; !shows(text); ticks += 10) {
        ck_assert_msg(ticks < MINUTE_TICKS, "the screen never showed '%s'", text);
        wait_ticks(10);
    }
}

static void shut_down_a_node(void) {
    meet(KIND_NODE, 1.8F);
    press('E');
    ck_assert_int_eq(game_run(played)->checkpoint.tally.nodes, 1);
}

static void die(void) {
    meet(KIND_GUARD, 4);
    await("ENTER: ");
}

// Skips the story, and stands in its exit.
static void win(void) {
    run *current = game_run(played);
    for (int32_t index = 0; index < current->story.part_count; index++) {
        const part *way_out = &current->story.parts[index];
        if (way_out->role == ROLE_EXIT) {
            current->now.is_raised[way_out->when] = true;
            ck_assert_int_eq(asc_controller_teleport(asc_simulation_player(current->simulation),
                                                     current->map, way_out->position, 0, NULL),
                             ASC_OK);
        }
    }
    await("PLAY AGAIN");
}

START_TEST(the_title_starts_the_chosen_difficulty_and_its_click_does_not_fire) {
    ck_assert(game_run(played)->setup.is_peaceful && !shows("CONTINUE"));
    click_on("HARD");
    asc_input_set_pointer(asc_app_input(game_app(played)), (asc_vec2){0.05F, 0.5F});
    hold(ASC_MOUSE_LEFT, true);
    wait_ticks(ASC_TICKS_PER_SECOND);
    const run *current = game_run(played);
    ck_assert(!shows(ENTER) && !current->setup.is_peaceful);
    ck_assert(current->setup.difficulty == DIFFICULTY_HARD && current->now.tally.shots == 0);
    hold(ASC_MOUSE_LEFT, false);
    press(ASC_MOUSE_LEFT);
    ck_assert_int_eq(current->now.tally.shots, 1);
}
END_TEST

// Whether the next frame is drawn, which writes over every cell of the view.
static bool draws_a_frame(void) {
    asc_cell *corner = asc_cells_data(asc_app_cells(game_app(played), ASC_VIEW_LAYER));
    *corner = (asc_cell){0};
    wait_ticks(1);
    return corner->background.a != 0;
}

START_TEST(the_title_slows_to_a_rest_draws_nothing_there_and_wakes_for_a_key_or_the_mouse) {
    const int32_t *mall_ticks = &game_run(played)->state.tick;
    int32_t longest_wait = 0, ticks = 0;
    for (int32_t seen = *mall_ticks, gap = 0; draws_a_frame(); ticks++, seen = *mall_ticks) {
        ck_assert_int_lt(ticks, MINUTE_TICKS / 4);
        gap = *mall_ticks == seen ? gap + 1 : 1;
        longest_wait = gap > longest_wait && ticks > 2 * ASC_TICKS_PER_SECOND ? gap : longest_wait;
    }
    ck_assert(ticks > 5 * ASC_TICKS_PER_SECOND && longest_wait > 10);
    const int32_t resting_tick = *mall_ticks;
    for (ticks = 0; ticks < ASC_TICKS_PER_SECOND; ticks++) {
        ck_assert(!draws_a_frame());
    }
    ck_assert(*mall_ticks == resting_tick && shows(ENTER));
    if (_i == 0) {
        press(ASC_KEY_DOWN);
    } else {
        asc_input_set_pointer(asc_app_input(game_app(played)), (asc_vec2){0.05F, 0.5F});
    }
    wait_ticks(2 * ASC_TICKS_PER_SECOND);
    ck_assert(draws_a_frame() && *mall_ticks > resting_tick + ASC_TICKS_PER_SECOND);
}
END_TEST

START_TEST(the_titles_other_pages_and_the_end_screens_draw_nothing_while_left_alone) {
    static const char *const pages[] = {"Settings", "Controls", "Scores", "With a seed"};
    for (size_t index = 0; index < sizeof pages / sizeof *pages; index++) {
        click_on(pages[index]);
        ck_assert_msg(!draws_a_frame(), "%s is drawn", pages[index]);
        press(ASC_KEY_ESCAPE);
        ck_assert(shows(ENTER) && draws_a_frame());
    }
    click_on(ENTER);
    (_i == 0 ? die : win)();
    ck_assert(!draws_a_frame());
}
END_TEST

START_TEST(a_gamepad_alone_plays_pauses_changes_a_setting_and_quits) {
    press(ASC_GAMEPAD_A);
    press(ASC_GAMEPAD_START);
    const uint64_t paused = run_hash(game_run(played));
    const asc_key keys[] = {ASC_GAMEPAD_DOWN,  ASC_GAMEPAD_A,    ASC_LEFT_STICK_DOWN,
                            ASC_GAMEPAD_RIGHT, ASC_GAMEPAD_B,    ASC_GAMEPAD_UP,
                            ASC_LEFT_STICK_UP, ASC_GAMEPAD_RIGHT};
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        press(keys[index]);
    }
    ck_assert(run_hash(game_run(played)) == paused && !asc_app_is_over(game_app(played)));
    press(ASC_GAMEPAD_A);
    ck_assert(asc_app_is_over(game_app(played)));
    launch(NULL);
    const setting_row *row = &setting_rows[SETTING_FIELD_OF_VIEW];
    ck_assert_int_eq(setting_of(SETTING_FIELD_OF_VIEW), row->usual + row->step);
}
END_TEST

START_TEST(a_new_key_works_on_the_next_launch_until_the_defaults_are_restored) {
    click_on("Controls");
    click_on("Space");
    press('Q');
    launch(NULL);
    click_on(ENTER);
    wait_ticks(ASC_TICKS_PER_SECOND);
    press(ASC_KEY_SPACE);
    ck_assert_int_eq(game_run(played)->now.tally.shots, 0);
    press('Q');
    ck_assert_int_eq(game_run(played)->now.tally.shots, 1);
    press(ASC_KEY_ESCAPE);
    click_on("Controls");
    press(ASC_KEY_UP);
    click_on("Restore defaults");
    launch(NULL);
    click_on("Controls");
    ck_assert(shows("Space"));
}
END_TEST

START_TEST(the_command_lines_quality_is_not_saved_but_the_players_is) {
    const options low = {.quality = QUALITY_LOW, .has_quality = true, .skips_title = true};
    launch(&low);
    press('M');
    ck_assert_int_eq(setting_of(SETTING_QUALITY), QUALITY_LOW);
    ck_assert_int_eq(asc_cells_rows(asc_app_cells(game_app(played), ASC_VIEW_LAYER)), 6);
    launch(NULL);
    ck_assert(setting_of(SETTING_QUALITY) == QUALITY_HIGH && setting_of(SETTING_MINI_MAP) == 0);
    launch(&low);
    press('R');
    press('R');
    launch(NULL);
    ck_assert_int_eq(setting_of(SETTING_QUALITY), QUALITY_ULTRA);
}
END_TEST

static void count_restarts(void *user, const asc_command *command) {
    *(int *)user += command != NULL && (command->buttons & BUTTON_RESTART) != 0;
}

START_TEST(death_outlasts_a_held_trigger_and_enter_restarts_through_a_command) {
    static int restarts;
    click_on(ENTER);
    game_set_witness(played, count_restarts, &restarts);
    asc_app_steering(game_app(played))->pitch = 1;
    hold(ASC_KEY_SPACE, true);
    hold(ASC_MOUSE_LEFT, true);
    die();
    wait_ticks(2 * ASC_TICKS_PER_SECOND);
    ck_assert(shows("guard robot") && game_run(played)->state.outcome == OUTCOME_DEAD);
    press(ASC_KEY_ENTER);
    ck_assert(restarts == 1 && game_run(played)->now.health == FULL_HEALTH && !shows("ENTER: "));
}
END_TEST

START_TEST(a_node_can_be_continued_from_even_after_a_new_game_has_ended_badly) {
    click_on("EASY");
    click_on(ENTER);
    shut_down_a_node();
    const int32_t points = game_run(played)->now.tally.score;
    launch(NULL);
    click_on("HARD");
    click_on(ENTER);
    die();
    click_on("Quit to title");
    click_on("CONTINUE");
    const run *current = game_run(played);
    ck_assert(current->setup.difficulty == DIFFICULTY_EASY && current->now.tally.nodes == 1);
    ck_assert(points > 0 && current->now.tally.score == points);
}
END_TEST

START_TEST(victory_replaces_the_runs_earlier_score_and_leaves_nothing_to_continue) {
    click_on(ENTER);
    shut_down_a_node();
    die();
    ck_assert(shows("A NEW BEST"));
    press(ASC_KEY_ENTER);
    win();
    ck_assert(shows("Accuracy") && shows("1. Escaped") && !shows("2. "));
    char points[16];
    snprintf(points, sizeof points, " %d ", (int)game_run(played)->now.tally.score);
    click_on("PLAY AGAIN");
    ck_assert_int_eq(game_run(played)->now.tally.score, 0);
    launch(NULL);
    ck_assert(!shows("CONTINUE"));
    click_on("Scores");
    ck_assert(shows(points));
}
END_TEST

START_TEST(a_run_that_is_left_has_one_score_however_often_it_is_continued) {
    click_on(ENTER);
    shut_down_a_node();
    press(ASC_KEY_ESCAPE);
    click_on("Quit to title");
    click_on("Scores");
    ck_assert(shows("1. Trapped") && shows(" 1000 "));
    press(ASC_KEY_ESCAPE);
    click_on("CONTINUE");
    meet(KIND_VOUCHER, 0.5F);
    wait_ticks(ASC_TICKS_PER_SECOND);
    launch(NULL);
    click_on("CONTINUE");
    wait_ticks(ASC_TICKS_PER_SECOND);
    launch(NULL);
    click_on("Scores");
    ck_assert(shows(" 1500 ") && !shows("2. "));
}
END_TEST

START_TEST(pause_leads_back_to_the_last_node_and_death_to_a_new_game) {
    click_on("HARD");
    click_on(ENTER);
    shut_down_a_node();
    const run *current = game_run(played);
    hold('S', true);
    wait_ticks(ASC_TICKS_PER_SECOND / 2);
    hold('S', false);
    ck_assert_float_ne(current->now.position.x, current->checkpoint.position.x);
    press(ASC_KEY_ESCAPE);
    const int32_t ticks = current->now.tally.ticks;
    click_on("Last node");
    ck_assert_int_ge(current->now.tally.ticks, ticks);
    ck_assert_float_eq(current->now.position.x, current->checkpoint.position.x);
    ck_assert(current->now.tally.nodes == 1 && !shows("RESUME"));
    die();
    click_on("New game");
    ck_assert(current->now.tally.nodes == 0 && current->setup.difficulty == DIFFICULTY_HARD);
    ck_assert(current->now.health == FULL_HEALTH && !shows("ENTER: "));
}
END_TEST

START_TEST(starting_again_owes_nothing_to_earlier_deaths) {
    click_on(ENTER);
    die();
    click_on("TRY AGAIN");
    press(ASC_KEY_ESCAPE);
    click_on("Start again");
    const tally *done = &game_run(played)->now.tally;
    ck_assert(done->deaths == 0 && done->ticks < ASC_TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_menu_key_that_also_pauses_only_works_the_menu) {
    asc_input *input = asc_app_input(game_app(played));
    asc_input_bind(input, asc_input_find_action(input, "pause"), 'A', NULL);
    press('A');
    ck_assert(shows(ENTER));
    click_on(ENTER);
    press('A');
    press('A');
    ck_assert(shows("RESUME"));
}
END_TEST

START_TEST(pausing_in_the_moment_of_death_offers_nothing_to_resume) {
    click_on(ENTER);
    meet(KIND_GUARD, 4);
    while (game_run(played)->state.outcome == OUTCOME_PLAYING) {
        wait_ticks(1);
    }
    press(ASC_KEY_ESCAPE);
    ck_assert(shows("ENTER: TRY AGAIN") && !shows("RESUME"));
}
END_TEST

START_TEST(exploring_other_levels_and_scripts_save_nothing) {
    const options ways[] = {
        {.skips_title = true, .setup.is_peaceful = true},
        {.skips_title = true, .level = SOURCE_ROOT "/game/data/mall.level"},
        {.skips_title = true, .playback = PLAYBACK_SCRIPT},
    };
    for (int index = 0; index < 3; index++) {
        launch(&ways[index]);
        shut_down_a_node();
        if (!ways[index].setup.is_peaceful) {
            die();
        }
    }
    press(ASC_KEY_ENTER);
    press('M');
    launch(NULL);
    ck_assert_int_eq(count_files("*/*"), 0);
}
END_TEST

START_TEST(a_damaged_file_is_reported_on_the_screen_for_a_while) {
    mkdir("ascast-mall", S_IRWXU);
    put_file("ascast-mall/settings.txt", "nonsense\n");
    launch(NULL);
    ck_assert(shows("was damaged") && shows(ENTER));
    click_on(ENTER);
    wait_ticks(MINUTE_TICKS / 4);
    ck_assert(!shows("was damaged"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, home_leave);
    tcase_add_test(tests, the_title_starts_the_chosen_difficulty_and_its_click_does_not_fire);
    tcase_add_loop_test(
        tests, the_title_slows_to_a_rest_draws_nothing_there_and_wakes_for_a_key_or_the_mouse, 0,
        2);
    tcase_add_loop_test(
        tests, the_titles_other_pages_and_the_end_screens_draw_nothing_while_left_alone, 0, 2);
    tcase_add_test(tests, a_gamepad_alone_plays_pauses_changes_a_setting_and_quits);
    tcase_add_test(tests, a_new_key_works_on_the_next_launch_until_the_defaults_are_restored);
    tcase_add_test(tests, the_command_lines_quality_is_not_saved_but_the_players_is);
    tcase_add_test(tests, death_outlasts_a_held_trigger_and_enter_restarts_through_a_command);
    tcase_add_test(tests, a_node_can_be_continued_from_even_after_a_new_game_has_ended_badly);
    tcase_add_test(tests, victory_replaces_the_runs_earlier_score_and_leaves_nothing_to_continue);
    tcase_add_test(tests, a_run_that_is_left_has_one_score_however_often_it_is_continued);
    tcase_add_test(tests, pause_leads_back_to_the_last_node_and_death_to_a_new_game);
    tcase_add_test(tests, starting_again_owes_nothing_to_earlier_deaths);
    tcase_add_test(tests, a_menu_key_that_also_pauses_only_works_the_menu);
    tcase_add_test(tests, pausing_in_the_moment_of_death_offers_nothing_to_resume);
    tcase_add_test(tests, exploring_other_levels_and_scripts_save_nothing);
    tcase_add_test(tests, a_damaged_file_is_reported_on_the_screen_for_a_while);
    return "screens";
}
