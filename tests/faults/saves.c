// Copies of the game that are killed while they save, or that save at once. Each is a fork of one
// that has started, and has its own handle on the player's files.
#define _DEFAULT_SOURCE

#include "flow/course.h"
#include "flow/preferences.h"
#include "formats/scratch.h"
#include "play/screens_player.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILLS = 200, COPIES = 2, CONTESTS = 40, PER_CENT = 100 };

static void start_game(void) {
    home_enter();
    launch(&(options){.setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL}, .skips_title = true});
}

static void save_setting(setting which, int32_t value) {
    played->settings.values[which] = value;
    preferences_apply(played, &(asc_error){0});
    preferences_save(played);
}

static void save_score(int32_t points) {
    played->run->now.tally.score = points;
    course_leave(played);
}

// Every file gets the round's number, twice over where it can, so that a mixture would show.
static void save_round(int32_t round) {
    played->settings.values[SETTING_FLASH] = round % PER_CENT;
    save_setting(SETTING_MUSIC_VOLUME, round % PER_CENT);
    played->run->checkpoint.tally = (tally){.ticks = round, .shoppers_hit = round};
    files_save_progress(played->files, played->run);
    played->run->now.tally.kills = round;
    save_score(round);
}

// What the next launch would find.
typedef struct found {
    settings chosen;
    progress saved;
    scores best;
} found;

static const found *read_files(void) {
    static found all;
    files *kept = files_open();
    all.chosen = usual_settings();
    files_load_settings(kept, &all.chosen, asc_app_input(played->app));
    files_load_progress(kept, &played->run->story, &(setup){0}, &all.saved);
    files_load_scores(kept, &all.best);
    const char *notice = files_take_notice(kept);
    ck_assert_msg(notice == NULL, "%s", notice);
    files_close(kept);
    return &all;
}

// The copy starts with the settings that are on the disk, as at a launch.
static pid_t fork_game(void) {
    files_load_settings(played->files, &played->settings, asc_app_input(played->app));
    const pid_t copy = fork();
    if (copy < 0) {
        ck_abort_msg("cannot fork");
    }
    return copy;
}

// It writes a byte to `news` after each round, and ends if no one is reading.
static pid_t start_saving(int32_t round, const int news[2]) {
    const pid_t copy = fork_game();
    if (copy == 0) {
        close(news[0]);
        do {
            save_round(++round);
        } while (write(news[1], "", 1) == 1);
        _exit(1);
    }
    close(news[1]);
    return copy;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Times its first round, and kills it that far again, by chance. Returns the last that it finished.
static int32_t kill_while_saving(int32_t round, uint64_t *random) {
    int news[2];
    char byte = 0;
    ck_assert_int_eq(pipe(news), 0);
    const pid_t copy = start_saving(round, news);
    const double start = seconds_now();
    ck_assert_int_eq(read(news[0], &byte, 1), 1);
    usleep((useconds_t)((seconds_now() - start) * 1e6 * asc_random_between(random, 0, 1)));
    int status = 0;
    ck_assert(kill(copy, SIGKILL) == 0 && waitpid(copy, &status, 0) == copy);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    for (round++; read(news[0], &byte, 1) == 1;) {
        round++;
    }
    close(news[0]);
    return round;
}

START_TEST(a_game_that_is_killed_while_it_saves_leaves_the_old_files_or_the_new) {
    uint64_t random = 1;
    int32_t round = 0;
    int half_written = 0;
    for (int kills = 0; kills < KILLS; kills++, round++) {
        round = kill_while_saving(round, &random);
        half_written += count_files("ascast-mall/*.locked-*") > 0;
        const found *all = read_files();
        const int32_t volume = all->chosen.values[SETTING_MUSIC_VOLUME];
        const tally *sums = &all->saved.tally;
        const score *best = all->best.of[MODE_MALL][DIFFICULTY_NORMAL].best;
        ck_assert(volume == round % PER_CENT || volume == (round + 1) % PER_CENT);
        ck_assert(sums->ticks == round || sums->ticks == round + 1);
        ck_assert(best->points == round || best->points == round + 1);
        ck_assert(all->chosen.values[SETTING_FLASH] == volume &&
                  sums->shoppers_hit == sums->ticks && best->kills == best->points);
        ck_assert_int_eq(count_files("ascast-mall/*"), 3);
    }
    printf("%d kills, %d of them with a file half written\n", KILLS, half_written);
}

// Each has a setting and a run of its own, and saves when the pipe closes.
static pid_t start_rival(int32_t number, int32_t contest, const int signal_pipe[2]) {
    const pid_t copy = fork_game();
    if (copy == 0) {
        close(signal_pipe[1]);
        played->run->setup.seed = (uint32_t)(contest * COPIES + number);
        const bool is_started = read(signal_pipe[0], &(char){0}, 1) == 0;
        save_score(contest * COPIES + number);
        save_setting(number == 0 ? SETTING_FLASH : SETTING_MUSIC_VOLUME, contest);
        _exit(!is_started || files_take_notice(played->files) != NULL);
    }
    return copy;
}

START_TEST(copies_that_save_at_once_keep_each_others_scores_and_settings) {
    for (int32_t contest = 1; contest <= CONTESTS; contest++) {
        int signal_pipe[2];
        ck_assert_int_eq(pipe(signal_pipe), 0);
        const pid_t copies[COPIES] = {start_rival(0, contest, signal_pipe),
                                      start_rival(1, contest, signal_pipe)};
        close(signal_pipe[0]);
        close(signal_pipe[1]);
        for (int32_t number = 0; number < COPIES; number++) {
            int status = 0;
            ck_assert(waitpid(copies[number], &status, 0) == copies[number] && status == 0);
        }
        const found *all = read_files();
        const score *best = all->best.of[MODE_MALL][DIFFICULTY_NORMAL].best;
        ck_assert(best[0].points == contest * COPIES + 1 && best[1].points == contest * COPIES);
        ck_assert_int_eq(all->chosen.values[SETTING_FLASH], contest);
        ck_assert_int_eq(all->chosen.values[SETTING_MUSIC_VOLUME], contest);
    }
}

START_TEST(a_failed_save_is_shown_and_the_settings_are_saved_on_leaving) {
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    save_round(1);
    fill_disk(0);
    save_round(2);
    free_disk();
    wait_ticks(1);
    ck_assert(shows("Your settings file cannot be saved"));
    const found *all = read_files();
    ck_assert(all->chosen.values[SETTING_FLASH] == 1 && all->saved.tally.ticks == 1);
    ck_assert_int_eq(all->best.of[MODE_MALL][DIFFICULTY_NORMAL].best->points, 1);
    launch(NULL);
    ck_assert_int_eq(played->settings.values[SETTING_FLASH], 2);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start_game, home_leave);
    tcase_add_test(tests, a_game_that_is_killed_while_it_saves_leaves_the_old_files_or_the_new);
    tcase_add_test(tests, copies_that_save_at_once_keep_each_others_scores_and_settings);
    tcase_add_test(tests, a_failed_save_is_shown_and_the_settings_are_saved_on_leaving);
    return "saves";
}
