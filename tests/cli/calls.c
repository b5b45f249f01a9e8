// Help, the version, and wrong calls.
#include "command.h"

#include <ascast/version.h>

#include <stdio.h>
#include <string.h>

static const char *const commands[] = {"check", "shot", "view", "new"};

START_TEST(every_command_has_help_and_the_version) {
    char expected[64];
    assert_says(ASCAST(0, "--help")->output, commands[_i]);
    snprintf(expected, sizeof expected, "Usage: ascast %s ", commands[_i]);
    assert_says(ASCAST(0, commands[_i], "--help")->output, expected);
    assert_says(ASCAST(0, commands[_i], "name", "-h")->output, expected);
    snprintf(expected, sizeof expected, "ascast %s\n", asc_version());
    ck_assert_str_eq(ASCAST(0, "--version")->output, expected);
    ck_assert_str_eq(ASCAST(0, commands[_i], "--version")->output, expected);
    ck_assert_int_eq(count_files("*"), 0);
}
END_TEST

static const struct {
    const char *cause, *words[8];
} wrong[] = {
    {"choose a command", {NULL}},
    {"'chek' is not a command", {"chek", "a"}},
    {"check needs FILE", {"check"}},
    {"shot needs OUT", {"shot", "a"}},
    {"new needs DIR", {"new", ""}},
    {"unexpected argument 'b'", {"view", "a", "b"}},
    {"unknown option '--fast'", {"check", "--fast", "a"}},
    {"unknown option '-x'", {"check", "-xy", "a"}},
    {"check has no option --grid", {"check", "a", "--grid", "1x1"}},
    {"--grid needs a value", {"shot", "a", "b.txt", "--grid"}},
    {"--grid takes", {"shot", "a", "b.txt", "--grid", "80"}},
    {"--grid takes", {"shot", "a", "b.txt", "--grid", "0x24"}},
    {"--grid takes", {"shot", "a", "b.txt", "--grid", "80x4097"}},
    {"--size takes", {"shot", "a", "b.txt", "--size", "99999999999999999999x1"}},
    {"--at takes", {"shot", "a", "b.txt", "--at", "1"}},
    {"--at takes", {"shot", "a", "b.txt", "--at", "1,2@"}},
    {"--at takes", {"shot", "a", "b.txt", "--at", "1,5,2"}},
    {"--at takes", {"shot", "a", "b.txt", "--at", "nan,2"}},
    {"--yaw takes", {"shot", "a", "b.txt", "--yaw", "inf"}},
    {"--pitch takes", {"shot", "a", "b.txt", "--pitch", "56"}},
    {"--mark cannot go with --at", {"shot", "a", "b.txt", "--at=1,1", "--mark=m"}},
    {"must end in .png, .ans or .txt", {"shot", "a", "b.jpg"}},
};

START_TEST(a_wrong_call_names_its_cause_and_does_nothing) {
    const process_result *result = run_command(2, "", wrong[_i].words);
    assert_says(result->errors, wrong[_i].cause);
    assert_says(result->errors, "--help");
    ck_assert_str_eq(result->output, "");
    ck_assert_int_eq(count_files("*"), 0);
}
END_TEST

START_TEST(control_characters_in_a_name_do_not_reach_the_terminal) {
    assert_says(ASCAST(1, "check", "a\033[2J\xC2\x9B.level")->errors, "a?[2J?.level");
    assert_says(ASCAST(2, "\033c\x9B")->errors, "'?c?' is not a command");
    assert_says(ASCAST(2, "check", "--\033c\x9B")->errors, "'--?c?'");
    assert_says(ASCAST(2, "check", "-\x9B")->errors, "'-?'");
    assert_says(ASCAST(2, "check", "a", "\033c\x9B")->errors, "'?c?'");
    assert_says(ASCAST(2, "shot", "a", "b.txt", "--yaw=\033c\x9B")->errors, "'?c?'");
}
END_TEST

START_TEST(a_long_name_in_another_script_is_printed_whole) {
    char name[1024] = "";
    while (strlen(name) < 900) {
        snprintf(name + strlen(name), 8, "%s", "\xE6\xBC\xA2");
    }
    assert_says(ASCAST(2, name)->errors, name);
}
END_TEST

const char *add_tests(TCase *tests) {
    add_scratch(tests);
    tcase_add_loop_test(tests, every_command_has_help_and_the_version, 0, 4);
    tcase_add_loop_test(tests, a_wrong_call_names_its_cause_and_does_nothing, 0,
                        sizeof wrong / sizeof *wrong);
    tcase_add_test(tests, control_characters_in_a_name_do_not_reach_the_terminal);
    tcase_add_test(tests, a_long_name_in_another_script_is_printed_whole);
    return "command calls";
}
