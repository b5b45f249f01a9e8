// ascast new: the folders that it takes and refuses. project.sh builds and plays what it makes.
#define _POSIX_C_SOURCE 200809L

#include "command.h"

#include <sys/stat.h>
#include <unistd.h>

START_TEST(the_project_is_named_after_its_folder) {
    assert_says(ASCAST(0, "new", "games/Zoë's \"tomb\"/")->output,
                "cd 'games/Zoë'\\''s \"tomb\"/'\n");
    ck_assert_int_eq(chdir("games/Zoë's \"tomb\""), 0);
    assert_says(file_text("meson.build"), "'Zoë\\'s \"tomb\"'");
    assert_says(file_text("game.c"), "\"Zoë's \\\"tomb\\\"\"");
    assert_says(file_text("game.c"), "\"game.level\"");
    assert_says(file_text("README.md"), "# Zoë's \"tomb\"\n");
    assert_says(file_text(".gitignore"), "build");
    ASCAST(0, "check", "--strict", "game.level");
}
END_TEST

START_TEST(a_name_is_never_taken_for_anything_but_text) {
    assert_says(ASCAST(0, "new", "--", "-@LIBRARY_OPTION@")->output, "cd './-@LIBRARY_OPTION@'");
    assert_says(file_text("-@LIBRARY_OPTION@/meson.build"), "'-@LIBRARY_OPTION@'");
    ASCAST(0, "new", "a\nb\xE9\\");
    assert_says(file_text("a\nb\xE9\\/meson.build"), "'a_b_\\\\'");
}
END_TEST

START_TEST(an_empty_folder_will_do_and_no_other) {
    ck_assert(mkdir("here", 0700) == 0 && chdir("here") == 0);
    put_file(".hidden", "mine");
    assert_says(ASCAST(1, "new", ".")->errors, "not empty");
    ASCAST(1, "new", ".hidden");
    ASCAST(1, "new", ".hidden/game");
    ck_assert_str_eq(file_text(".hidden"), "mine");
    ck_assert_int_eq(count_files("*"), 0);
    ck_assert_int_eq(unlink(".hidden"), 0);
    ASCAST(0, "new", ".");
    assert_says(file_text("README.md"), "# here\n");
}
END_TEST

// The limits on a file's size, in blocks of 512 bytes, rise past each file's in turn.
START_TEST(a_failure_leaves_nothing_behind) {
    static process_result result;
    const char *script = "for blocks in $(seq 1 4 400); do"
                         "  (ulimit -f $blocks; \"$0\" new kept/a/b) >/dev/null 2>&1 && exit;"
                         "  [ $? = 1 ] && [ -d kept ] && [ -z \"$(ls -A kept)\" ] || exit 9;"
                         "  echo refused;"
                         "done; exit 8";
    ck_assert_int_eq(mkdir("kept", 0700), 0);
    process_run(&result, (const char *[]){"sh", "-c", script, COMMAND_PATH, NULL}, "");
    ck_assert_int_eq(result.exit_status, 0);
    assert_says(result.output, "refused");
}
END_TEST

const char *add_tests(TCase *tests) {
    add_scratch(tests);
    tcase_add_test(tests, the_project_is_named_after_its_folder);
    tcase_add_test(tests, a_name_is_never_taken_for_anything_but_text);
    tcase_add_test(tests, an_empty_folder_will_do_and_no_other);
    tcase_add_test(tests, a_failure_leaves_nothing_behind);
    return "command new";
}
