// ascast-mall's options, script output and exit statuses, with no display.
#define _POSIX_C_SOURCE 200809L

#include "play.h"
#include "support/suite.h"

#include <ascast/version.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char level[] = SOURCE_ROOT "/tests/play/two_rooms.level";

#define IN_LEVEL OPTIONS("--level", level)

START_TEST(the_built_in_mall_starts_at_its_spawn) {
    const play_log *log = play(NULL, "state\ngoto spawn\nstate");
    ck_assert_int_eq(log->count, 2);
    const play_state *start = &log->states[0];
    ck_assert(start->tick == 0 && start->health == 100 && start->score == 0 && start->kills == 0);
    ck_assert_str_eq(start->hash, log->states[1].hash);
}
END_TEST

START_TEST(a_script_walks_turns_and_reports) {
    const play_state *states =
        play(IN_LEVEL, "state\nturn -90\npitch 20\nstate\nhold forward+run 120\nstate")->states;
    ck_assert(states[0].x == 2 && states[0].y == 3 && states[0].z == 0 && states[0].yaw == 0);
    ck_assert_str_eq(states[0].zone, "CAFÉ \"A\\B\"");
    ck_assert(states[1].tick == 0 && states[1].yaw == 270 && states[1].pitch == 20);
    ck_assert_int_eq(states[2].tick, 120);
    ck_assert_double_eq_tol(states[2].x, 2, 0.01);
    ck_assert_double_eq_tol(states[2].y, 0.3, 0.01); // a body's radius from the south wall
}
END_TEST

START_TEST(jump_leaves_the_ground_and_fire_does_not) {
    const play_state *states =
        play(IN_LEVEL, "wait 2\ntap fire+use\nwait 9\nstate\ntap jump\nwait 9\nstate")->states;
    ck_assert(states[0].z == 0 && states[1].z > 0.2);
}
END_TEST

START_TEST(peaceful_opens_the_doors) {
    const char *script = "hold forward 180\nstate";
    ck_assert_double_lt(play(IN_LEVEL, script)->states[0].x, 8);
    ck_assert_str_eq(play(OPTIONS("--level", level, "--peaceful"), script)->states[0].zone,
                     "BEYOND");
}
END_TEST

START_TEST(the_hash_follows_the_commands_and_not_the_picture) {
    const play_state plain = play(IN_LEVEL, "hold forward 20\nstate")->states[0];
    const play_log *drawn = play(OPTIONS("--level", level, "--quality", "low"),
                                 "hold forward 10\nshot hash.txt\nhold forward 10\nstate");
    ck_assert_str_eq(drawn->states[0].hash, plain.hash);
    ck_assert_int_eq(remove("hash.txt"), 0);
    ck_assert_str_ne(play(IN_LEVEL, "hold back 20\nstate")->states[0].hash, plain.hash);
}
END_TEST

static const struct {
    const char *option, *script;
    int columns, rows;
} grids[] = {
    {"--peaceful", "", 199, 56},
    {"--quality=low", "", 100, 28},
    {"--quality=ULTRA", "", 299, 84},
    {"--grid=61x17", "", 61, 17},
    {"--grid=1x4096", "", 1, 4096},
    {"--grid=4096x1", "", 4096, 1},
    {"--peaceful", "tap quality", 299, 84},
    {"--grid=61x17", "tap quality\ntap quality", 100, 28},
};

START_TEST(a_text_shot_has_the_chosen_grid) {
    char script[128];
    snprintf(script, sizeof script, "%s\nshot grid.txt", grids[_i].script);
    play(OPTIONS("--level", level, grids[_i].option), script);
    FILE *file = fopen("grid.txt", "r");
    ck_assert_ptr_nonnull(file);
    int rows = 0;
    for (char line[8192]; fgets(line, sizeof line, file) != NULL; rows++) {
        ck_assert_int_eq(strlen(line), grids[_i].columns + 1);
    }
    ck_assert_int_eq(rows, grids[_i].rows);
    fclose(file);
    remove("grid.txt");
}
END_TEST

START_TEST(an_ansi_shot_has_colours_and_the_hud) {
    play(IN_LEVEL, "shot screen.ans");
    static char text[1 << 20];
    FILE *file = fopen("screen.ans", "r");
    ck_assert(file != NULL && fread(text, 1, sizeof text - 1, file) > 0);
    ck_assert(strstr(text, "\033[") != NULL && strstr(text, "É") != NULL);
    fclose(file);
    remove("screen.ans");
}
END_TEST

START_TEST(help_and_version_succeed) {
    const process_result *result = run_game(OPTIONS("--help"), "");
    ck_assert(result->exit_status == 0 && strstr(result->output, "--script FILE") != NULL);
    result = run_game(OPTIONS("--version"), "");
    ck_assert(result->exit_status == 0 && strstr(result->output, asc_version()) != NULL);
}
END_TEST

static const struct {
    const char *option, *script;
    int exit_status;
    const char *cause;
} faults[] = {
    {"--colour", NULL, 2, "--colour"},
    {"stray", NULL, 2, "unexpected argument 'stray'"},
    {"\033c\x9B", NULL, 2, "unexpected argument '?c?'"},
    {"--\033c\x9B", NULL, 2, "unknown option '--?c?'"},
    {"-\033c", NULL, 2, "unknown option '-?'"},
    {"--mode=\033c\x9B", NULL, 2, "not '?c?'"},
    {"--quality", NULL, 2, "--quality"},
    {"--quality=best", NULL, 2, "low, high or ultra, not 'best'"},
    {"--display=web", NULL, 2, "not 'web'"},
    {"--display=none", NULL, 2, "needs --script"},
    {"--grid=80", NULL, 2, "COLSxROWS"},
    {"--grid=0x10", NULL, 2, "COLSxROWS"},
    {"--grid=80x-5", NULL, 2, "COLSxROWS"},
    {"--grid=80x24x", NULL, 2, "COLSxROWS"},
    {"--grid=4097x24", NULL, 2, "COLSxROWS"},
    {"--grid=80x99999999999999999999", NULL, 2, "COLSxROWS"},
    {"--mode=sewers", NULL, 2, "--mode takes mall, tunnels or after-hours, not 'sewers'"},
    {"--seed=-1", NULL, 2, "--seed takes a whole number"},
    {"--seed=", NULL, 2, "--seed takes a whole number"},
    {"--seed=4294967296", NULL, 2, "--seed takes a whole number"},
    {"--difficulty=brutal", NULL, 2, "easy, normal or hard, not 'brutal'"},
    {"--record=-", NULL, 2, "--record takes a file"},
    {"--timedemo", NULL, 2, "--timedemo with --level needs --replay"},
    {"--replay=missing.txt", NULL, 1, "cannot read 'missing.txt'"},
    {"--script=-", "spawn dragon 3", 1, "<stdin>:1:7: there is no kind called 'dragon'"},
    {"--script=-", "spawn drone -3", 1, "<stdin>:1:13: the distance is metres ahead"},
    {"--script=-", "spawn drone 1e30", 1, "<stdin>:1:13: there is no room"},
    {"--script=-", "recording 1\nsetup mode sewers", 1, "<stdin>:2:7: cannot start with"},
    {"--display=terminal", NULL, 1, "cannot use a terminal: "},
    {"--display=window", NULL, 1, "cannot open a window: "},
    {"--level=missing.level", NULL, 1, "missing.level"},
    {"--level=/dev/null", NULL, 1, "/dev/null:1:1: "},
    {"--script=missing.txt", NULL, 1, "cannot read 'missing.txt'"},
    {"--script=.", NULL, 1, "cannot read '.'"},
    {"--script=-", "wait 1\ndance", 1, "<stdin>:2:1: unknown command 'dance'"},
    {"--script=-", "shot picture.gif", 1, "<stdin>:1:6: "},
    {"--script=-", "shot missing/picture.png", 1, "<stdin>:1:6: "},
};

START_TEST(a_fault_gets_its_cause_and_exit_status) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    const process_result *result = run_game(OPTIONS("--level", level, faults[_i].option),
                                            faults[_i].script != NULL ? faults[_i].script : "");
    ck_assert_int_eq(result->exit_status, faults[_i].exit_status);
    ck_assert_msg(strstr(result->errors, faults[_i].cause) != NULL, "%.500s", result->errors);
    ck_assert_str_eq(result->output, "");
}
END_TEST

static const char *const clashes[][2] = {
    {"--replay=a", "--script=b"}, {"--replay=a", "--record=b"},
    {"--replay=a", "--seed=1"},   {"--replay=a", "--mode=mall"},
    {"--replay=a", "--peaceful"}, {"--replay=a", "--difficulty=easy"},
    {"--timedemo", "--script=b"}, {"--timedemo", "--record=b"},
};

START_TEST(options_that_clash_are_a_wrong_call_in_either_order) {
    for (int first = 0; first < 2; first++) {
        const process_result *result =
            run_game(OPTIONS(clashes[_i][first], clashes[_i][!first]), "");
        ck_assert_int_eq(result->exit_status, 2);
        ck_assert_ptr_nonnull(strstr(result->errors, "cannot go with"));
    }
}
END_TEST

START_TEST(state_has_what_the_player_carries_and_faces) {
    const play_state *states = play(IN_LEVEL, "state\nspawn cannon 0\nspawn keycard 0\n"
                                              "spawn drone 4\nwait 3\nstate")
                                   ->states;
    ck_assert(states[0].machines == 0 && states[1].machines == 1 && states[1].ammunition > 0);
    ck_assert_str_eq(states[0].weapon, "scanner");
    ck_assert_str_eq(states[1].weapon, "cannon");
    ck_assert_str_eq(states[0].cards, "");
    ck_assert_str_eq(states[1].cards, "blue");
    ck_assert_str_eq(states[1].outcome, "playing");
}
END_TEST

START_TEST(a_script_has_seed_1_unless_it_is_given_another) {
    const play_state usual = play(NULL, "wait 5\nstate")->states[0];
    ck_assert_str_eq(play(OPTIONS("--mode=Mall", "--seed=1"), "wait 5\nstate")->states[0].hash,
                     usual.hash);
    ck_assert_str_ne(play(OPTIONS("--seed=4294967295"), "wait 5\nstate")->states[0].hash,
                     usual.hash);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_built_in_mall_starts_at_its_spawn);
    tcase_add_test(tests, a_script_walks_turns_and_reports);
    tcase_add_test(tests, jump_leaves_the_ground_and_fire_does_not);
    tcase_add_test(tests, peaceful_opens_the_doors);
    tcase_add_test(tests, the_hash_follows_the_commands_and_not_the_picture);
    tcase_add_loop_test(tests, a_text_shot_has_the_chosen_grid, 0, sizeof grids / sizeof *grids);
    tcase_add_test(tests, an_ansi_shot_has_colours_and_the_hud);
    tcase_add_test(tests, help_and_version_succeed);
    tcase_add_loop_test(tests, a_fault_gets_its_cause_and_exit_status, 0,
                        sizeof faults / sizeof *faults);
    tcase_add_loop_test(tests, options_that_clash_are_a_wrong_call_in_either_order, 0,
                        sizeof clashes / sizeof *clashes);
    tcase_add_test(tests, state_has_what_the_player_carries_and_faces);
    tcase_add_test(tests, a_script_has_seed_1_unless_it_is_given_another);
    return "command line";
}
