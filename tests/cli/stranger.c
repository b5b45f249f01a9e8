// A stranger's level: its text stays text in all that the command prints, as lines, JSON or ANSI.
#include "command.h"

#include <stdio.h>
#include <string.h>

// Quotes, a tab, a backslash and formats, as they are written in a level and in JSON.
#define WRITTEN "\"\\\",\\\"x\\\":1\t\\\\e[2J%s%n</script>\""
#define IN_JSON "\"\\\",\\\"x\\\":1\\u0009\\\\e[2J%s%n</script>\""

static const char level[] =
    "ascast 1\nzone " WRITTEN "\narea size=6,4 zone=" WRITTEN "\nmark " WRITTEN " at=1,2\n"
    "sign " WRITTEN " at=5.9,2@2.4 yaw=west height=0.1\nthing " WRITTEN " at=4,2\n";

// The only control characters are line feeds, and sequences that set a colour.
static void assert_only_text(const char *text) {
    for (const char *next = text; *next != '\0'; next++) {
        if (next[0] == '\033' && next[1] == '[') {
            next += 2 + strspn(next + 2, "0123456789;");
            ck_assert_int_eq(*next, 'm');
        } else if (((unsigned char)*next < ' ' && *next != '\n') || *next == '\x7F' ||
                   (next[0] == '\xC2' && (unsigned char)next[1] < 0xA0)) {
            ck_abort_msg("byte 0x%02X is at %d", (unsigned char)*next, (int)(next - text));
        }
    }
}

START_TEST(names_and_signs_stay_text) {
    put_file("a.level", level);
    const char *said = ASCAST(0, "check", "a.level")->output;
    assert_says(said, "from '\",\"x\":1?\\e[2J%s%n</script>'");
    assert_only_text(said);
    assert_only_text(ASCAST(1, "shot", "a.level", "a.ans", "--mark=none")->errors);
    const char *const view[] = {"view", "a.level", "--grid=160x45", "--script=-", NULL};
    assert_says(run_command(0, "shot a.ans\nstate", view)->output, "\"zone\":" IN_JSON);
    assert_only_text(file_text("a.ans"));
}
END_TEST

static const char *const controls[] = {"\033[2J", "\033]0;x\a", "\b", "\x7F", "\xC2\x9B", "\x9B"};
static const char *const places[] = {"sign \"%s\"", "zone z%s", "# %s", "include %s",
                                     "art a\nglyphs\n|%s|\nend"};
enum { CONTROL_COUNT = sizeof controls / sizeof *controls };

START_TEST(a_control_character_is_refused_and_not_repeated) {
    char text[256] = "ascast 1\narea size=4,4\n";
    const size_t used = strlen(text);
    snprintf(text + used, sizeof text - used, places[_i / CONTROL_COUNT],
             controls[_i % CONTROL_COUNT]);
    put_file("a.level", text);
    const char *said = ASCAST(1, "check", "a.level")->errors;
    ck_assert(strstr(said, "control character U+") != NULL || strstr(said, "not UTF-8") != NULL);
    ck_assert_ptr_null(strpbrk(said, "\033\x9B"));
    assert_only_text(said);
}
END_TEST

START_TEST(the_name_of_its_file_stays_text) {
    put_file("\033[2J\x9B.level", level);
    assert_says(ASCAST(0, "check", "\033[2J\x9B.level")->output, "?[2J?.level: a level of");
}
END_TEST

const char *add_tests(TCase *tests) {
    add_scratch(tests);
    tcase_add_test(tests, names_and_signs_stay_text);
    tcase_add_loop_test(tests, a_control_character_is_refused_and_not_repeated, 0,
                        CONTROL_COUNT * sizeof places / sizeof *places);
    tcase_add_test(tests, the_name_of_its_file_stays_text);
    return "command and a stranger's level";
}
