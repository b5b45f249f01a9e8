// The player's settings, progress and scores, from one launch to the next.
#define _POSIX_C_SOURCE 200809L

#include "files/files.h"
#include "base/mall.h"
#include "formats/scratch.h"
#include "support/level_text.h"
#include "support/suite.h"

#include <ascast/app.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SETTINGS "ascast-mall/settings.txt"
#define PROGRESS "ascast-mall/progress.txt"
#define SCORES "ascast-mall/scores.txt"
#define FIXTURE(name) file_text(SOURCE_ROOT "/tests/play/version-1/" name)

// The medkit and its signal stand for what a later release adds.
static const char later_level[] = "ascast 1\narea size=10,10\nmark spawn at=5,5\n"
                                  "thing medkit at=8,8 sets=healed\n"
                                  "thing node at=6.5,1.5 sets=shut-down\n";

static files *kept;
static asc_input *input;
static settings chosen;
static run *played;
static progress saved;
static setup saved_setup;
static scores table;

// As at a new launch.
static void launch(void) {
    files_close(kept);
    asc_input_destroy(input);
    kept = files_open();
    input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(input, NULL);
    asc_input_keep_defaults(input);
    chosen = usual_settings();
    files_load_settings(kept, &chosen, input);
}

static void begin_in(asc_map *map) {
    asc_error error = {0};
    played = run_create(map, &error);
    ck_assert_msg(
        played != NULL &&
            run_begin(played, &(setup){1, DIFFICULTY_NORMAL, false, MODE_MALL}, NULL, &error),
        "%s", error.message);
}

static void end_run(void) {
    asc_map *map = played->map;
    run_destroy(played);
    asc_map_destroy(map);
}

static void set_up(void) {
    const char *folder = scratch_enter();
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("XDG_DATA_HOME", folder, 1);
    ck_assert(mkdir("ascast-mall", 0700) == 0 && freopen("errors", "w", stderr) != NULL);
    setvbuf(stderr, NULL, _IONBF, 0);
    begin_in(map_of(later_level));
    launch();
}

static void tear_down(void) {
    files_close(kept);
    asc_input_destroy(input);
    kept = NULL;
    input = NULL;
    end_run();
    scratch_leave();
}

static bool load_progress(void) {
    return files_load_progress(kept, &played->story, &saved_setup, &saved);
}

static int32_t enter(int32_t points, uint32_t seed) {
    played->setup.seed = seed;
    played->now.tally = (tally){.ticks = played->now.tally.ticks + 1, .score = points};
    return files_enter_score(kept, played, &table);
}

static void save_everything(void) {
    files_save_settings(kept, &chosen, input);
    files_save_progress(kept, played);
    enter(100, played->setup.seed);
}

// Takes every notice, each of which must have these words.
static int count_notices(const char *words) {
    int count = 0;
    for (const char *notice = files_take_notice(kept); notice != NULL;
         notice = files_take_notice(kept), count++) {
        ck_assert_msg(strstr(notice, words) != NULL, "%s", notice);
    }
    return count;
}

START_TEST(version_1_settings_load_and_are_saved_as_they_were) {
    put_file(SETTINGS, FIXTURE("settings.txt"));
    launch();
    const int32_t expected[] = {0,  105, 150, 1, ASC_AIM_HELP_AUTOMATIC, 110, 50, 0, 30, 70,
                                55, 20,  95,  0, DIFFICULTY_HARD};
    ck_assert_mem_eq(chosen.values, expected, sizeof expected);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_LEFT, 1), ASC_MOUSE_RIGHT);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 0), ASC_NONE);
    remove(SETTINGS);
    files_save_settings(kept, &chosen, input);
    char *written = strdup(file_text(SETTINGS));
    // The sample lacks these settings, which are saved with their defaults.
    static const char *const added[] = {"aim-help AUTO\n", "crt 70\n"};
    for (size_t index = 0; index < sizeof added / sizeof *added; index++) {
        char *line = strstr(written, added[index]);
        ck_assert_ptr_nonnull(line);
        const char *rest = line + strlen(added[index]);
        memmove(line, rest, strlen(rest) + 1);
    }
    ck_assert_str_eq(written, FIXTURE("settings.txt"));
    free(written);
    ck_assert_int_eq(count_notices(""), 0);
}
END_TEST

START_TEST(version_1_progress_opens_in_a_level_that_has_changed) {
    char text[1024];
    snprintf(text, sizeof text, "%sweapon.mop yes\nsignal.gone yes\ndone.cart.1.1.0.0 yes\n",
             FIXTURE("progress.txt"));
    put_file(PROGRESS, text);
    ck_assert(load_progress() && count_notices("") == 0);
    ck_assert(saved_setup.seed == UINT32_MAX && saved_setup.difficulty == DIFFICULTY_HARD);
    ck_assert(saved.position.y == 3.25F && saved.health == 80 && saved.tally.shoppers_hit == 3);
    ck_assert_float_eq_tol(saved.yaw, 1.5707963F, 1e-6F);
    ck_assert(saved.weapon == WEAPON_CANNON && saved.ammunition[WEAPON_CANNON] == 12);
    ck_assert(saved.has_card[CARD_YELLOW] && !saved.has_card[CARD_BLUE] &&
              !saved.has_weapon[WEAPON_LAUNCHER]);
    ck_assert(!saved.is_raised[0] && saved.is_raised[1] && !saved.is_done[0] && saved.is_done[1]);
}
END_TEST

START_TEST(version_1_progress_is_saved_again_with_every_line) {
    put_file(PROGRESS, FIXTURE("progress.txt"));
    ck_assert(load_progress());
    played->setup = saved_setup;
    played->checkpoint = saved;
    remove(PROGRESS);
    files_save_progress(kept, played);
    char *written = strdup(file_text(PROGRESS));
    ck_assert_str_eq(written, FIXTURE("progress.txt"));
    free(written);
}
END_TEST

START_TEST(version_1_scores_load) {
    put_file(SCORES, FIXTURE("scores.txt"));
    files_load_scores(kept, &table);
    const score *best = table.of[MODE_MALL][DIFFICULTY_NORMAL].best;
    ck_assert(table.of[MODE_MALL][DIFFICULTY_NORMAL].count == 2 &&
              table.of[MODE_MALL][DIFFICULTY_EASY].count == 0);
    ck_assert(best[0].points == 9000 && best[0].ticks == 54000 && best[0].kills == 61);
    ck_assert(best[0].secrets == 3 && best[0].has_won && !best[1].has_won);
    ck_assert(best[0].seed == 1798761600 && best[1].points == 700 && best[1].seed == ASC_NONE);
    const ranking *deep = &table.of[MODE_TUNNELS][DIFFICULTY_HARD];
    ck_assert(deep->count == 1 && deep->best->level == 6 && deep->best->seed == 314159);
}
END_TEST

// Each part and signal is set in one round and clear in the other.
START_TEST(any_checkpoint_of_the_mall_comes_back_until_it_is_cleared) {
    end_run();
    begin_in(mall_load("mall.level", NULL));
    progress *reached = &played->checkpoint;
    for (int round = 0; round < 2; round++) {
        for (int32_t index = 0; index < played->story.part_count; index++) {
            reached->is_done[index] = index % 2 == round;
        }
        for (int32_t signal = 0; signal < played->story.signal_count; signal++) {
            reached->is_raised[signal] = signal % 2 == round;
        }
        reached->tally = (tally){1, -2, 3, 4, 5, 6, 7, 8, 9, 10 + round};
        reached->has_card[CARD_RED] = round;
        files_save_progress(kept, played);
        ck_assert(load_progress());
        ck_assert_mem_eq(&saved, reached, sizeof saved);
    }
    files_clear_progress(kept, played);
    ck_assert(!load_progress() && count_notices("") == 0);
}
END_TEST

START_TEST(progress_with_values_out_of_range_can_still_be_continued) {
    put_file(PROGRESS, "mall-progress 1\ndifficulty brutal\nseed 3\nx 1e9\ny 2\nz 0\nhealth 0\n"
                       "in-hand launcher\nammunition.cannon 9999\ncard.red yes\n");
    ck_assert(load_progress() && count_notices("damaged") == 1);
    asc_error error = {0};
    ck_assert(run_begin(played, &saved_setup, &saved, &error));
    const progress *now = &played->now;
    ck_assert(now->position.x == 5 && now->health == FULL_HEALTH && now->has_card[CARD_RED]);
    ck_assert(now->weapon == WEAPON_SCANNER && now->ammunition[WEAPON_CANNON] == 0);
}
END_TEST

START_TEST(the_best_five_are_kept_with_those_of_another_copy_of_the_game) {
    files *first = kept;
    files *second = files_open();
    const int32_t points[] = {30, 50, 10, 40, 20, 60, 5};
    const int32_t places[] = {0, 0, 2, 1, 3, 0, ASC_NONE};
    for (int index = 0; index < 7; index++) {
        kept = index % 2 == 0 ? first : second;
        ck_assert_int_eq(enter(points[index], index), places[index]);
    }
    files_close(second);
    files_load_scores(kept, &table);
    for (int32_t place = 0; place < SCORES_KEPT; place++) {
        ck_assert_int_eq(table.of[MODE_MALL][DIFFICULTY_NORMAL].best[place].points,
                         60 - 10 * place);
    }
}
END_TEST

START_TEST(a_setting_changed_by_another_copy_of_the_game_is_kept) {
    files *other = files_open();
    settings theirs = usual_settings();
    files_load_settings(other, &theirs, input);
    theirs.values[SETTING_FLASH] = 0;
    asc_input_bind(input, ASC_ACTION_JUMP, 'J', NULL);
    files_save_settings(other, &theirs, input);
    asc_input_restore_defaults(input);
    files_close(other);
    chosen.values[SETTING_INVERT] = 1;
    files_save_settings(kept, &chosen, input);
    launch();
    ck_assert(chosen.values[SETTING_FLASH] == 0 && chosen.values[SETTING_INVERT] == 1);
    ck_assert(asc_input_is_bound(input, ASC_ACTION_JUMP, 'J'));
}
END_TEST

START_TEST(a_win_leaves_the_checkpoint_of_another_copy_of_the_game) {
    files_save_progress(kept, played);
    played->setup.seed++;
    files_clear_progress(kept, played);
    ck_assert(load_progress());
}
END_TEST

START_TEST(a_run_has_one_entry_which_is_its_best) {
    ck_assert_int_eq(enter(0, 1), ASC_NONE);
    enter(200, 2);
    ck_assert_int_eq(enter(100, 1), 1);
    launch();
    ck_assert(enter(50, 1) == 1 && enter(300, 1) == 0);
    files_load_scores(kept, &table);
    ck_assert(table.of[MODE_MALL][DIFFICULTY_NORMAL].count == 2 &&
              table.of[MODE_MALL][DIFFICULTY_NORMAL].best[0].points == 300);
}
END_TEST

START_TEST(a_damaged_file_is_reported_once_and_kept_and_its_good_values_stay) {
    const char *damaged = "mall-settings 1\nvolume loud\nflash 30\nlater 5\n";
    put_file(SETTINGS, damaged);
    if (_i == 0) {
        launch();
        ck_assert_int_eq(chosen.values[SETTING_FLASH], 30);
    }
    files_save_settings(kept, &chosen, input);
    ck_assert_int_eq(count_notices("settings file was damaged"), 1);
    ck_assert_ptr_nonnull(strstr(file_text("errors"), "settings.txt:2:8: expected a whole number"));
    ck_assert_str_eq(file_text(SETTINGS ".damaged-1"), damaged);
    ck_assert_ptr_nonnull(strstr(file_text(SETTINGS), "later 5\n"));
    launch();
    ck_assert_int_eq(count_notices(""), 0);
}
END_TEST

START_TEST(newer_files_are_reported_once_and_left_alone) {
    put_file(SETTINGS, "mall-settings 2\n");
    put_file(PROGRESS, "mall-progress 2\nseed 1\n");
    put_file(SCORES, "mall-scores 2\n");
    save_everything();
    ck_assert_int_eq(count_notices("newer"), 3);
    files_clear_progress(kept, played);
    ck_assert(!load_progress() && count_notices("") == 0);
    ck_assert_str_eq(file_text(SETTINGS), "mall-settings 2\n");
    ck_assert_str_eq(file_text(PROGRESS), "mall-progress 2\nseed 1\n");
    ck_assert_str_eq(file_text(SCORES), "mall-scores 2\n");
}
END_TEST

START_TEST(a_full_disk_leaves_notices_and_the_old_files) {
    save_everything();
    chosen.values[SETTING_FLASH] = 0;
    played->setup.seed = 2;
    fill_disk(20);
    save_everything();
    free_disk();
    ck_assert(count_notices("cannot be saved") == 3 &&
              table.of[MODE_MALL][DIFFICULTY_NORMAL].count == 2);
    launch();
    files_load_scores(kept, &table);
    ck_assert(chosen.values[SETTING_FLASH] == 100 &&
              table.of[MODE_MALL][DIFFICULTY_NORMAL].count == 1);
    ck_assert(load_progress() && saved_setup.seed == 1 && count_files("ascast-mall/*") == 3);
}
END_TEST

START_TEST(a_folder_that_cannot_be_made_leaves_notices) {
    remove("ascast-mall");
    put_file("ascast-mall", "in the way");
    save_everything();
    save_everything();
    ck_assert_int_eq(count_notices("cannot be saved"), 3);
}
END_TEST

START_TEST(with_no_files_nothing_is_kept) {
    files_close(kept);
    kept = NULL;
    save_everything();
    files_load_settings(NULL, &chosen, input);
    files_clear_progress(NULL, played);
    ck_assert(!load_progress() && count_notices("") == 0 && count_files("ascast-mall/*") == 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, version_1_settings_load_and_are_saved_as_they_were);
    tcase_add_test(tests, version_1_progress_opens_in_a_level_that_has_changed);
    tcase_add_test(tests, version_1_progress_is_saved_again_with_every_line);
    tcase_add_test(tests, version_1_scores_load);
    tcase_add_test(tests, any_checkpoint_of_the_mall_comes_back_until_it_is_cleared);
    tcase_add_test(tests, progress_with_values_out_of_range_can_still_be_continued);
    tcase_add_test(tests, the_best_five_are_kept_with_those_of_another_copy_of_the_game);
    tcase_add_test(tests, a_setting_changed_by_another_copy_of_the_game_is_kept);
    tcase_add_test(tests, a_win_leaves_the_checkpoint_of_another_copy_of_the_game);
    tcase_add_test(tests, a_run_has_one_entry_which_is_its_best);
    tcase_add_loop_test(tests, a_damaged_file_is_reported_once_and_kept_and_its_good_values_stay, 0,
                        2);
    tcase_add_test(tests, newer_files_are_reported_once_and_left_alone);
    tcase_add_test(tests, a_full_disk_leaves_notices_and_the_old_files);
    tcase_add_test(tests, a_folder_that_cannot_be_made_leaves_notices);
    tcase_add_test(tests, with_no_files_nothing_is_kept);
    return "files";
}
