// The command line that asc_main() gives a program, tried on the examples.
#define _POSIX_C_SOURCE 200809L

#include "formats/scratch.h"
#include "run.h"
#include "support/suite.h"

#include <ascast/platform.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *words[3], *cause;
} wrong_calls[] = {
    {{"--fly"}, "'--fly'"},
    {{"--scr", "-"}, "'--scr'"},
    {{"room.level"}, "'room.level'"},
    {{"--script"}, "--script needs a value"},
    {{"--data="}, "--data needs a value"},
    {{"--display", "paper"}, "'paper'"},
    {{"--display", "none"}, "--script"},
};

START_TEST(a_wrong_call_names_its_cause_and_exits_with_2) {
    const char *const *words = wrong_calls[_i].words;
    const process_result *result = run(WORDS(EXAMPLE("walk"), words[0], words[1]), "");
    ck_assert_int_eq(result->exit_status, 2);
    ck_assert_str_eq(result->output, "");
    ck_assert_ptr_nonnull(strstr(result->errors, wrong_calls[_i].cause));
    ck_assert_ptr_nonnull(strstr(result->errors, "Try 'walk --help'."));
}
END_TEST

static const struct {
    const char *words[2], *script, *start, *cause;
} failures[] = {
    {{"--script=missing"}, "", "walk: ", "missing"},
    {{"--script=-", "--data=nowhere"}, "", "walk: ", "nowhere/room.level"},
    {{"--script=-", "--data=."}, "", "./room.level:2:1: ", "nonsense"},
    {{"--script=-"}, "wait 1\nleap\n", "", ":2:1: "},
    {{"--script=-"}, "end 0123456789abcdef\n", "", "does not support 'end'"},
    {{"--script=-"}, "aim\n", "", "aim"},
    {{"--script=-", "--display=window"}, "", "walk: ", "window"},
};

START_TEST(a_failure_names_its_cause_and_exits_with_1) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    put_file("room.level", "ascast 1\nnonsense\n");
    const char *const *words = failures[_i].words;
    const process_result *result =
        run(WORDS(EXAMPLE("walk"), words[0], words[1]), failures[_i].script);
    ck_assert_int_eq(result->exit_status, 1);
    ck_assert_ptr_eq(strstr(result->errors, failures[_i].start), result->errors);
    ck_assert_ptr_nonnull(strstr(result->errors, failures[_i].cause));
}
END_TEST

START_TEST(help_has_the_programs_own_words_and_the_options) {
    const process_result *result = run(WORDS(EXAMPLE("sprites"), "--help"), "");
    ck_assert_int_eq(result->exit_status, 0);
    ck_assert_ptr_nonnull(strstr(result->output, "Usage: sprites [OPTIONS]\n\nE switches"));
    ck_assert_ptr_nonnull(strstr(result->output, "--script FILE"));
}
END_TEST

START_TEST(state_is_one_line_of_json_about_the_player_in_the_level_under_data) {
    put_file("room.level",
             "ascast 1\nzone \"A \\\"B\\\"\"\narea at=0,0@-1.5 size=4,4 zone=\"A \\\"B\\\"\"\n"
             "mark spawn at=2,1.25@-1.5 yaw=south\n");
    const process_result *result =
        run(WORDS(EXAMPLE("walk"), "--data", ".", "--script", "-"), "pitch -10\nwait 3\nstate\n");
    ck_assert_str_eq(result->output, "{\"tick\":3,\"x\":2,\"y\":1.250,\"z\":-1.500,\"yaw\":270,"
                                     "\"pitch\":-10,\"zone\":\"A \\\"B\\\"\"}\n");
}
END_TEST

START_TEST(a_program_found_on_the_path_finds_its_level) {
    setenv("PATH", EXAMPLES_PATH, 1);
    play("walk", "state\n");
    ck_assert_double_eq(state(0, "x"), 1.5);
}
END_TEST

START_TEST(output_that_cannot_be_written_is_a_failure) {
    const process_result *result =
        run(WORDS("sh", "-c", "\"$0\" --script - >/dev/full", EXAMPLE("walk")), "state\n");
    ck_assert_int_eq(result->exit_status, 1);
    ck_assert_ptr_nonnull(strstr(result->errors, "standard output"));
}
END_TEST

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app, (void)command, (void)error;
    return ASC_OK;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    (void)app, (void)view, (void)error;
    return ASC_OK;
}

START_TEST(an_app_from_elsewhere_is_refused) {
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = ASC_DISPLAY_NONE;
    asc_app *app = _i == 0 ? asc_app_create(tick, draw, &options, &options, NULL) : NULL;
    asc_error error;
    ck_assert_ptr_null(asc_app_load_level(app, "room.level", &error));
    ck_assert_int_eq(error.status, ASC_ERROR_STATE);
    ck_assert_ptr_null(asc_app_mixer(app));
    ck_assert_ptr_null(asc_app_script(app));
    asc_app_report(app, "score", 1);
    asc_app_destroy(app);
}
END_TEST

static asc_status refuse_to_start(asc_app *app, asc_error *error) {
    char path[4];
    return asc_app_path(app, "room.level", path, sizeof path, error);
}

static void count_stop(asc_app *app) {
    ++*(int *)asc_app_user(app);
}

START_TEST(a_program_that_fails_to_start_is_still_stopped) {
    int stops = 0;
    const asc_program program = {sizeof program, .start = refuse_to_start, .draw = draw,
                                 .stop = count_stop, .user = &stops};
    char name[] = "expected-to-fail", option[] = "--script=script";
    put_file("script", "wait 1\n");
    ck_assert_int_eq(asc_main(&program, 2, (char *[]){name, option, NULL}), 1);
    ck_assert_int_eq(stops, 1);
    ck_assert_int_eq(asc_main(NULL, 2, (char *[]){name, option, NULL}), 1);
}
END_TEST

static asc_status count_frame(asc_app *app, asc_error *error) {
    (void)error;
    ++*(int *)asc_app_user(app);
    asc_app_quit(app);
    return ASC_OK;
}

static asc_status start_with_frames(asc_app *app, asc_error *error) {
    asc_app_on_frame(app, count_frame);
    ck_assert_ptr_nonnull(asc_app_mixer(app));
    ck_assert_ptr_nonnull(asc_app_script(app));
    return asc_app_step(app, 0, error);
}

START_TEST(a_program_may_have_a_frame_callback_of_its_own) {
    int frames = 0;
    const asc_program program = {sizeof program, .start = start_with_frames, .draw = draw,
                                 .user = &frames};
    char name[] = "framed", option[] = "--script=script";
    put_file("script", "");
    ck_assert_int_eq(asc_main(&program, 2, (char *[]){name, option, NULL}), 0);
    ck_assert_int_eq(frames, 1);
}
END_TEST

START_TEST(end_checks_the_hash_of_the_simulation) {
    const char *const *words = WORDS(EXAMPLE("shooter"), "--script=-");
    const char *hash = strstr(run(words, "play 9 0 0 1 0\nstate\n")->output, "\"hash\":\"");
    ck_assert_ptr_nonnull(hash);
    char same[64], longer[64];
    hash += strlen("\"hash\":\"");
    snprintf(same, sizeof same, "play 9 0 0 1 0\nend %.16s\n", hash);
    snprintf(longer, sizeof longer, "play 10 0 0 1 0\nend %.16s\n", hash);
    ck_assert_int_eq(run(words, same)->exit_status, 0);
    const process_result *result = run(words, longer);
    ck_assert_int_eq(result->exit_status, 1);
    ck_assert_ptr_nonnull(strstr(result->errors, "the ending differs"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_loop_test(tests, a_wrong_call_names_its_cause_and_exits_with_2, 0,
                        sizeof wrong_calls / sizeof *wrong_calls);
    tcase_add_loop_test(tests, a_failure_names_its_cause_and_exits_with_1, 0,
                        sizeof failures / sizeof *failures);
    tcase_add_test(tests, help_has_the_programs_own_words_and_the_options);
    tcase_add_test(tests, state_is_one_line_of_json_about_the_player_in_the_level_under_data);
    tcase_add_test(tests, a_program_found_on_the_path_finds_its_level);
    tcase_add_test(tests, output_that_cannot_be_written_is_a_failure);
    tcase_add_loop_test(tests, an_app_from_elsewhere_is_refused, 0, 2);
    tcase_add_test(tests, a_program_that_fails_to_start_is_still_stopped);
    tcase_add_test(tests, a_program_may_have_a_frame_callback_of_its_own);
    tcase_add_test(tests, end_checks_the_hash_of_the_simulation);
    return "program";
}
