// The terminal is handed back as it was found, however its guest ends or stops.
#define _XOPEN_SOURCE 700

#include "support/suite.h"
#include "terminal/emulator.h"

#include <ascast/platform.h>

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { QUIT, FAIL, EXIT, ABORT, OVERFLOW, HANG, FORK, DEED_COUNT };
static const asc_action deeds[DEED_COUNT] = {
    {"quit", 0, {'1'}},     {"fail", 0, {'2'}}, {"exit", 0, {'3'}}, {"abort", 0, {'4'}},
    {"overflow", 0, {'5'}}, {"hang", 0, {'6'}}, {"fork", 0, {'7'}}};
static asc_id first_deed;
static int forks;

static int descend(const volatile char *above) {
    volatile char room[1024] = {*above};
    return *above == 0 ? descend(room) + room[1] : 0;
}

static bool is_asked(asc_app *app, int deed) {
    return asc_input_was_pressed(asc_app_input(app), first_deed + deed);
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)command;
    if (is_asked(app, QUIT)) {
        asc_app_quit(app);
    } else if (is_asked(app, EXIT)) {
        exit(3);
    } else if (is_asked(app, ABORT)) {
        abort();
    } else if (is_asked(app, OVERFLOW)) {
        setrlimit(RLIMIT_STACK, &(struct rlimit){1 << 20, 1 << 20});
        descend("");
    } else if (is_asked(app, FORK)) {
        if (fork() == 0) {
            exit(0);
        }
        forks += wait(NULL) > 0;
    }
    if (is_asked(app, HANG) && write(open("/dev/tty", O_WRONLY), "\rhung", 5) > 0) {
        for (;;) {
            pause();
        }
    }
    return is_asked(app, FAIL) ? asc_error_set(error, ASC_ERROR_STATE, "it went wrong") : ASC_OK;
}

// Every frame differs, so there are always answers on their way.
static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    (void)error;
    char text[64];
    snprintf(text, sizeof text, "playing, %d forks, %f", forks, view->time);
    asc_cells_print(asc_app_cells(app, 0), 0, 0, text, asc_rgb(0xFFFFFF), asc_rgb(0));
    return ASC_OK;
}

static int end_play(void *app, const asc_error *outcome) {
    asc_app_destroy(app);
    fprintf(stderr, "%s\n", outcome->status == ASC_OK ? "saved" : outcome->message);
    return outcome->status != ASC_OK;
}

static void play(void) {
    puts("before");
    asc_app *app = asc_app_create(tick, draw, NULL, NULL, NULL);
    first_deed = asc_input_add_actions(asc_app_input(app), deeds, DEED_COUNT, NULL);
    fputs("a stray line\n", stderr);
    const bool is_right = asc_display_kind(asc_app_display(app)) == ASC_DISPLAY_TERMINAL &&
                          (fcntl(STDIN_FILENO, F_GETFL) & O_NONBLOCK) == 0;
    _exit(is_right ? asc_app_run(app, end_play, app) : 9);
}

static emulator term;

static void start(void (*guest)(void), bool speaks_kitty) {
    term = (emulator){.speaks_kitty = speaks_kitty};
    emulator_start(&term, guest);
    AWAIT(&term, emulator_shows(&term, "playing") && term.key_flags_pushed == speaks_kitty)
}

static void finish(int status) {
    AWAIT(&term, term.status != RUNNING)
    ck_assert_int_eq(term.status, status);
    emulator_assert_as_found(&term);
    ck_assert(emulator_shows(&term, "before") && emulator_shows(&term, "a stray line"));
    ck_assert(!emulator_shows(&term, "playing"));
}

static const struct {
    const char *keys, *kitty_keys;
    int signal, status;
    const char *last_words;
} endings[] = {
    {"1", "\x1b[49u\x1b[49;1:3u", 0, 0, "saved"},
    {"2", "\x1b[50u", 0, 1, "it went wrong"},
    {"3", "\x1b[51u", 0, 3, ""},
    {"4", "\x1b[52u", 0, SIGNALLED + SIGABRT, ""},
    {"5", "\x1b[53u", 0, SIGNALLED + SIGSEGV, ""},
    {"\x03", "\x1b[99;133u", 0, 0, "saved"},     // with Num Lock
    {"\x03", "\x1b[1089::99;5u", 0, 0, "saved"}, // on a Russian keyboard
    {"\x1c", "\x1b[92;5u", 0, SIGNALLED + SIGQUIT, ""},
    {"", "", SIGTERM, 0, "saved"},
    {"", "", SIGHUP, 0, "saved"},
    {"", "", SIGSEGV, SIGNALLED + SIGSEGV, ""},
    {"", "", SIGPIPE, SIGNALLED + SIGPIPE, ""},
};

START_TEST(every_ending_hands_the_terminal_back) {
    start(play, _i % 2);
    ck_assert_ptr_null(strstr(term.output, "stray"));
    emulator_type(&term, _i % 2 ? endings[_i / 2].kitty_keys : endings[_i / 2].keys);
    kill(term.guest, endings[_i / 2].signal);
    finish(endings[_i / 2].status);
    ck_assert(emulator_shows(&term, endings[_i / 2].last_words));
    emulator_free(&term);
}

START_TEST(a_suspended_program_hands_it_back_and_takes_it_again) {
    static const char *const keys[] = {"\x1a", "\x1b[122::119;5u", ""};
    start(play, _i == 1);
    for (int round = 0; round < 2; round++) {
        emulator_type(&term, keys[_i]);
        kill(term.guest, _i == 2 ? SIGTSTP : 0);
        finish(STOPPED);
        // What the user changes meanwhile is kept.
        term.found.c_cc[VERASE]++;
        tcsetattr(term.line, TCSANOW, &term.found);
        emulator_continue(&term);
        AWAIT(&term, emulator_shows(&term, "playing") && term.key_flags_pushed == (_i == 1))
    }
    emulator_type(&term, _i == 1 ? "\x1b[49u" : "1");
    finish(0);
    emulator_free(&term);
}

START_TEST(after_an_uncatchable_stop_the_keys_work_again) {
    start(play, false);
    kill(term.guest, SIGSTOP);
    AWAIT(&term, term.status == STOPPED)
    tcsetattr(term.line, TCSANOW, &term.found);
    const size_t before = term.size;
    emulator_continue(&term);
    AWAIT(&term, strstr(term.output + before, "?1049h") != NULL && emulator_shows(&term, "playing"))
    emulator_type(&term, "1");
    finish(0);
    emulator_free(&term);
}

START_TEST(a_program_that_hangs_ends_when_asked_again) {
    start(play, false);
    emulator_type(&term, "6");
    AWAIT(&term, emulator_shows(&term, "hung"))
    AWAIT(&term, term.status != RUNNING || kill(term.guest, SIGINT) != 0)
    finish(SIGNALLED + SIGINT);
    emulator_free(&term);
}

START_TEST(a_hang_up_ends_the_program_in_good_order) {
    start(play, false);
    emulator_hang_up(&term);
    AWAIT(&term, term.status != RUNNING)
    ck_assert_int_eq(term.status, 0);
    emulator_free(&term);
}

START_TEST(a_child_that_exits_leaves_the_terminal_alone) {
    start(play, false);
    emulator_type(&term, "7");
    AWAIT(&term, emulator_shows(&term, "1 forks"))
    ck_assert_ptr_null(strstr(term.output, "?1049l"));
    emulator_free(&term);
}

static void leave_at_once(int number) {
    _exit(number);
}

static void play_with_a_handler(void) {
    signal(SIGTERM, leave_at_once);
    signal(SIGHUP, SIG_IGN);
    play();
}

START_TEST(the_hosts_handler_runs_with_the_terminal_handed_back) {
    start(play_with_a_handler, false);
    kill(term.guest, SIGHUP);
    const int frames = term.frames;
    AWAIT(&term, term.frames > frames + 20 || term.status != RUNNING)
    kill(term.guest, SIGTERM);
    finish(SIGTERM);
    emulator_free(&term);
}

static void open_and_close(void) {
    signal(SIGINT, leave_at_once);
    asc_error error;
    asc_display *first = asc_display_create(NULL, NULL);
    bool is_right = first != NULL && asc_display_create(NULL, &error) == NULL &&
                    error.status == ASC_ERROR_STATE;
    signal(SIGUSR1, leave_at_once);
    asc_display_destroy(first);
    for (int number = 1; number < SIGSYS; number++) {
        struct sigaction now = {0};
        sigaction(number, NULL, &now);
        const bool is_hosts = number == SIGINT || number == SIGUSR1;
        is_right &= now.sa_handler == (is_hosts ? leave_at_once : SIG_DFL);
    }
    _exit(is_right ? 0 : 1);
}

START_TEST(closing_at_once_restores_the_handlers_and_leaves_no_answers) {
    term = (emulator){.speaks_kitty = true};
    emulator_start(&term, open_and_close);
    AWAIT(&term, term.status != RUNNING)
    ck_assert_int_eq(term.status, 0);
    emulator_assert_as_found(&term);
    emulator_free(&term);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_ending_hands_the_terminal_back, 0,
                        2 * sizeof endings / sizeof *endings);
    tcase_add_loop_test(tests, a_suspended_program_hands_it_back_and_takes_it_again, 0, 3);
    tcase_add_test(tests, after_an_uncatchable_stop_the_keys_work_again);
    tcase_add_test(tests, a_program_that_hangs_ends_when_asked_again);
    tcase_add_test(tests, a_hang_up_ends_the_program_in_good_order);
    tcase_add_test(tests, a_child_that_exits_leaves_the_terminal_alone);
    tcase_add_test(tests, the_hosts_handler_runs_with_the_terminal_handed_back);
    tcase_add_test(tests, closing_at_once_restores_the_handlers_and_leaves_no_answers);
    return "terminal-custody";
}
