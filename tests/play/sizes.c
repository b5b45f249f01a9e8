// The HUD and the screens in terminals of several sizes, and on a phone both ways up. Text that
// another part had clipped or overwritten would not be found whole.
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE

#include "screens_player.h"
#include "support/suite.h"

#include "flow/flow.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ITEMS = 40 };

// A terminal's is in cells, and a phone's in pixels.
static const struct size {
    int32_t width, height;
    bool is_terminal;
} sizes[] = {{80, 24, true}, {100, 30, true}, {120, 40, true},   {200, 56, true},  {300, 80, true},
             {49, 20, true}, {50, 70, true},  {390, 844, false}, {844, 390, false}};

static const int tight_sizes[] = {0, 7, 8};

static const struct size cramped[] = {{40, 80, true}, {120, 10, true}, {12, 4, true}};

static int far_end = -1; // of the pseudo-terminal
static int saved_output = -1;
static pid_t emulator;

static void resize(const struct size *wanted) {
    const struct winsize cells = {(unsigned short)wanted->height, (unsigned short)wanted->width, 0,
                                  0};
    ck_assert_int_eq(ioctl(far_end, TIOCSWINSZ, &cells), 0);
}

// Stands in for a terminal until its other end closes: it reads all, and answers the questions that
// the display waits on.
static void emulate(void) {
    static const char *const answers[][2] = {{"[c", "\033[?62c"}, {"[6n", "\033[1;1R"}};
    char bytes[4096], sequence[8] = "";
    size_t length = 0; // since the last escape
    for (ssize_t count; (count = read(far_end, bytes, sizeof bytes)) > 0;) {
        for (ssize_t index = 0; index < count; index++) {
            if (bytes[index] == '\033' || length == sizeof sequence - 1) {
                length = bytes[index] == '\033' ? 0 : length;
                continue;
            }
            sequence[length++] = bytes[index];
            sequence[length] = '\0';
            for (size_t row = 0; row < sizeof answers / sizeof *answers; row++) {
                if (strcmp(sequence, answers[row][0]) == 0) {
                    dprintf(far_end, "%s", answers[row][1]);
                }
            }
        }
    }
}

static void open_terminal(const struct size *wanted) {
    far_end = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(far_end >= 0 && grantpt(far_end) == 0 && unlockpt(far_end) == 0);
    const int near_end = open(ptsname(far_end), O_RDWR | O_NOCTTY);
    emulator = fork();
    ck_assert_int_ge(emulator, 0);
    if (emulator == 0) {
        close(near_end);
        emulate();
        _exit(0);
    }
    saved_output = dup(STDOUT_FILENO);
    ck_assert_int_eq(dup2(near_end, STDOUT_FILENO), STDOUT_FILENO);
    close(near_end);
    resize(wanted);
    setenv("TERM", "xterm-256color", 1);
}

static void start(const struct size *wanted, bool skips_title) {
    options chosen = {.display = ASC_DISPLAY_NONE, .skips_title = skips_title, .has_quality = true};
    if (wanted->is_terminal) {
        open_terminal(wanted);
        chosen.display = ASC_DISPLAY_TERMINAL;
    }
    asc_error error = {0};
    played = game_create(&chosen, &error);
    ck_assert_msg(played != NULL, "%s", error.message);
    if (!wanted->is_terminal) {
        asc_display_set_size(asc_app_display(played->app), wanted->width, wanted->height, NULL);
    }
    wait_ticks(2);
}

static void tear_down(void) {
    home_leave();
    if (far_end >= 0) {
        dup2(saved_output, STDOUT_FILENO);
        close(saved_output);
        close(far_end);
        waitpid(emulator, NULL, 0);
        far_end = -1;
    }
}

static const asc_cells *layer(asc_id which) {
    return asc_app_cells(played->app, which);
}

// The index of the cell where some ASCII text starts on the HUD, which must show it.
static int32_t cell_of(const char *text) {
    ck_assert_msg(hud_shows(text), "the HUD does not show '%s'", text);
    return cell_with(HUD_TEXT_LAYER, text, 0);
}

// Whether a layer has anything at the middle of one of the HUD's cells.
static bool covers(asc_id which, int32_t index) {
    const int32_t columns = asc_cells_columns(layer(HUD_TEXT_LAYER));
    const int32_t rows = asc_cells_rows(layer(HUD_TEXT_LAYER));
    const asc_cells *cells = layer(which);
    const int32_t column = (2 * (index % columns) + 1) * asc_cells_columns(cells) / (2 * columns);
    const int32_t row = (2 * (index / columns) + 1) * asc_cells_rows(cells) / (2 * rows);
    return asc_cells_read_data(cells)[row * asc_cells_columns(cells) + column].glyph != 0;
}

START_TEST(the_hud_is_whole_and_its_hints_keep_off_the_weapon) {
    start(&sizes[_i], true);
    const char *const facts[] = {"HEALTH", "NODES 0/4", "[ ][ ][ ]", "1 SCANNER",
                                 "ATRIUM", "Find the",  "WELLCO",    "NEW OBJECTIVE"};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        cell_of(facts[i]);
    }
    const char *const hints[] = {"WASD move", " fire", "E use", "C jump", "Tab map", "Esc pause"};
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        ck_assert_msg(!covers(HAND_LAYER, cell_of(hints[i]) + (int32_t)strlen(hints[i])),
                      "'%s' crosses the weapon", hints[i]);
    }
}
END_TEST

START_TEST(a_subtitle_is_shown_from_its_first_word_to_its_last) {
    start(&sizes[_i], true);
    for (int32_t frame = 0; frame < 20; frame++) {
        asc_app_step(played->app, 0.1, NULL);
    }
    ck_assert_int_lt(cell_of("Attention,"), cell_of("locked."));
}
END_TEST

START_TEST(at_80_by_24_the_hud_and_any_weapon_leave_three_quarters_of_the_view) {
    start(&sizes[0], true);
    played->run->now.has_weapon[_i] = true;
    played->run->now.weapon = _i;
    for (int32_t second = 0; second < 15; second++) {
        for (int32_t frame = 0; frame < 10; frame++) {
            asc_app_step(played->app, 0.1, NULL);
        }
    }
    int32_t hidden = 0, held = 0;
    for (int32_t index = 0; index < 80 * 24; index++) {
        held += covers(HAND_LAYER, index);
        hidden += covers(HAND_LAYER, index) || covers(HUD_FINE_LAYER, index) ||
                  covers(HUD_TEXT_LAYER, index);
    }
    ck_assert_int_gt(held, 0);
    ck_assert_int_le(hidden, 80 * 24 / 4);
}
END_TEST

static void expect(const char *const *texts) {
    for (; *texts != NULL; texts++) {
        ck_assert_msg(shows(*texts), "the screen does not show '%s'", *texts);
    }
}

#define EXPECT(...) expect((const char *const[]){__VA_ARGS__, NULL})

// Goes down a page by keys to a text, and says whether another was met on the way.
static bool meets_on_the_way(const char *other, const char *last) {
    bool has_met = shows(other);
    for (int32_t item = 0; !shows(last); item++) {
        ck_assert_msg(item < MOST_ITEMS, "the page never showed '%s'", last);
        press(ASC_KEY_DOWN);
        has_met = has_met || shows(other);
    }
    return has_met;
}

START_TEST(the_screens_are_whole_and_offer_only_what_the_display_can_do) {
    const bool has_choice = !sizes[_i].is_terminal;
    start(&sizes[_i], false);
    EXPECT("ENTER THE MALL", "SERVICE TUNNELS", "With a seed", "AFTER HOURS", "EASY", "NORMAL",
           "HARD", "Explore", "Scores", "Settings", "Controls", "Quit");
    ck_assert(shows("Resolution") == has_choice);
    click_on("Settings");
    EXPECT("SETTINGS", "Field of view", "Background strength");
    ck_assert(meets_on_the_way("Resolution", "Restore defaults") == has_choice);
    press(ASC_KEY_ESCAPE);
    click_on("Controls");
    EXPECT("CONTROLS", "Forward");
    ck_assert(meets_on_the_way("Full screen", "Pause") == has_choice);
    press(ASC_KEY_ESCAPE);
    click_on("ENTER THE MALL");
    press(ASC_KEY_ESCAPE);
    EXPECT("RESUME", "Settings", "Controls", "Start again", "Quit to title");
}
END_TEST

START_TEST(a_cramped_terminal_says_so_and_holds_the_game_until_it_grows) {
    start(&cramped[_i], true);
    const int32_t tick = played->run->state.tick;
    wait_ticks(10);
    EXPECT("Too small");
    ck_assert_int_eq(played->run->state.tick, tick);
    resize(&sizes[0]);
    raise(SIGWINCH);
    wait_ticks(2);
    ck_assert(!shows("Too small") && shows("RESUME"));
}
END_TEST

START_TEST(the_results_are_whole) {
    start(&sizes[_i], true);
    played->run->state.outcome = OUTCOME_WON;
    press(ASC_KEY_ESCAPE);
    EXPECT("Time", "Secrets", "SCORE", "PLAY AGAIN", "Title", "Quit");
}
END_TEST

static void change_mode(game_mode mode) {
    ck_assert(
        game_begin(played, &(setup){123456, DIFFICULTY_NORMAL, false, mode}, &(asc_error){0}));
    wait_ticks(1);
}

START_TEST(the_other_modes_are_whole) {
    start(&sizes[tight_sizes[_i]], true);
    change_mode(MODE_TUNNELS);
    ck_assert(hud_count("LEVEL 1") == 2 && hud_shows("SEED 123456"));
    press(ASC_KEY_ESCAPE);
    EXPECT("123456", "RESUME", "New seed", "Quit to title");
    played->run->state.outcome = OUTCOME_DEAD;
    press(ASC_KEY_ESCAPE);
    press(ASC_KEY_ESCAPE);
    EXPECT("Level", "123456", "SCORE", "SAME SEED AGAIN", "New seed", "Title");
    change_mode(MODE_AFTER_HOURS);
    ck_assert(hud_shows("Q hide") == sizes[tight_sizes[_i]].is_terminal);
    played->run->state.outcome = OUTCOME_WON;
    press(ASC_KEY_ESCAPE);
    EXPECT("The doors shut", "Battery", "PLAY AGAIN");
}
END_TEST

START_TEST(in_a_terminal_capitals_walk_and_do_not_hide) {
    start(&sizes[0], true);
    change_mode(MODE_AFTER_HOURS);
    asc_input_set_key(asc_app_input(played->app), ASC_KEY_LEFT_SHIFT, true);
    asc_input_set_key(asc_app_input(played->app), 'W', true);
    wait_ticks(2);
    ck_assert(!played->run->night.is_crouching);
}
END_TEST

const char *add_tests(TCase *tests) {
    const int size_count = sizeof sizes / sizeof *sizes;
    tcase_set_timeout(tests, 120);
    tcase_add_checked_fixture(tests, home_enter, tear_down);
    tcase_add_loop_test(tests, the_hud_is_whole_and_its_hints_keep_off_the_weapon, 0, size_count);
    tcase_add_loop_test(tests, at_80_by_24_the_hud_and_any_weapon_leave_three_quarters_of_the_view,
                        0, WEAPON_COUNT);
    tcase_add_loop_test(tests, the_screens_are_whole_and_offer_only_what_the_display_can_do, 0,
                        size_count);
    tcase_add_loop_test(tests, a_cramped_terminal_says_so_and_holds_the_game_until_it_grows, 0,
                        sizeof cramped / sizeof *cramped);
    tcase_add_loop_test(tests, the_results_are_whole, 0, size_count);
    tcase_add_loop_test(tests, a_subtitle_is_shown_from_its_first_word_to_its_last, 0, size_count);
    tcase_add_loop_test(tests, the_other_modes_are_whole, 0,
                        sizeof tight_sizes / sizeof *tight_sizes);
    tcase_add_test(tests, in_a_terminal_capitals_walk_and_do_not_hide);
    return "sizes";
}
