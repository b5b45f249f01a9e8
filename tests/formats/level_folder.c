// A level from a stranger: whatever comes with it, it reads only ordinary files in its own folder.
#define _XOPEN_SOURCE 700

#include "formats/level_support.h"
#include "formats/scratch.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define OUTSIDE "is outside the level's folder"
#define NOT_ORDINARY "is not an ordinary file"

static const char *scratch;

// `in` is the level's folder. If a file outside were read, the message would quote its word.
static void set_up(void) {
    scratch = scratch_enter();
    ck_assert(mkdir("in", S_IRWXU) == 0 && mkdir("in/sub", S_IRWXU) == 0 &&
              mkdir("inner", S_IRWXU) == 0);
    put_file("secret", "password");
    put_file("inner/secret", "password");
    put_file("in/sub/part", "thing part");
    char whole[1024];
    snprintf(whole, sizeof whole, "%s/secret", scratch);
    const char *const links[][2] = {
        {"../secret", "in/link"},  {whole, "in/absolute"},     {"..", "in/up"},
        {"link", "in/chain"},      {"../inner", "in/twin"},    {"loop", "in/loop"},
        {"sub/part", "in/within"}, {"/dev/null", "in/device"}, {"pipe", "in/to-pipe"},
    };
    for (int i = 0; i < COUNT(links); i++) {
        ck_assert_int_eq(symlink(links[i][0], links[i][1]), 0);
    }
    ck_assert_int_eq(mkfifo("in/pipe", S_IRWXU), 0);
    const struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = "in/socket"};
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(listener, (const struct sockaddr *)&address, sizeof address), 0);
    close(listener);
}

// Each way of naming a file. The "./" makes a word a path where art is wanted.
static const char *const namings[] = {"include \"%s\"", "image i file=\"%s\"",
                                      "sheet s art=\"./%s\"", "material m pattern=\"./%s\""};

static const char *const refusals[][2] = {
    {"../secret", OUTSIDE},
    {"sub/../../secret", OUTSIDE},
    {"..\\\\secret", OUTSIDE},
    {"sub\\\\..\\\\../secret", OUTSIDE},
    {"../in/sub/part", OUTSIDE},
    {"C:secret", OUTSIDE},
    {"C:\\\\secret", OUTSIDE},
    {"sub/part:stream", OUTSIDE},
    {"link", OUTSIDE},
    {"absolute", OUTSIDE},
    {"up/secret", OUTSIDE},
    {"chain", OUTSIDE},
    {"twin/secret", OUTSIDE},
    {"pipe", NOT_ORDINARY},
    {"to-pipe", NOT_ORDINARY},
    {"socket", NOT_ORDINARY},
    {"device", NOT_ORDINARY},
    {"sub", NOT_ORDINARY},
    {".", NOT_ORDINARY},
    {"loop", "cannot read 'in/loop'"},
    {"none", "cannot read 'in/none'"},
};

static asc_map *load(const char *level, const char *naming, const char *path, asc_error *error) {
    char text[2048] = FIELD;
    snprintf(text + strlen(text), sizeof text - strlen(text), naming, path);
    put_file(level, text);
    return asc_level_load(level, NULL, error);
}

static void assert_kept_out(const char *level, const char *naming, const char *path,
                            const char *cause) {
    asc_error error = {0};
    ck_assert_ptr_null(load(level, naming, path, &error));
    ck_assert_msg(strstr(error.message, cause) != NULL && strstr(error.message, ":3:") != NULL,
                  "%s: %s", path, error.message);
}

START_TEST(no_statement_reads_anything_but_an_ordinary_file_in_the_folder) {
    for (int i = 0; i < COUNT(refusals); i++) {
        assert_kept_out("in/main", namings[_i], refusals[i][0], refusals[i][1]);
    }
}
END_TEST

START_TEST(an_absolute_path_is_refused_even_within_the_folder) {
    char whole[1024];
    snprintf(whole, sizeof whole, "%s/in/sub/part", scratch);
    assert_kept_out("in/main", namings[_i], whole, OUTSIDE);
    assert_kept_out("in/main", namings[_i], "\\\\\\\\share\\\\part", OUTSIDE);
}
END_TEST

START_TEST(an_included_file_is_held_to_the_levels_folder_too) {
    put_file("in/sub/part", "\n\ninclude ../../secret");
    assert_kept_out("in/main", namings[0], "sub/part", OUTSIDE);
}
END_TEST

// Here a backslash is a letter like any other, and `x\.` is no folder's own name.
START_TEST(a_backslash_in_the_levels_name_does_not_move_its_folder) {
    ck_assert(symlink("..", "in/x\\.") == 0 && symlink("../secret", "in/x\\link") == 0);
    assert_kept_out("in/x\\main", namings[0], "link", OUTSIDE);
}
END_TEST

START_TEST(a_link_within_the_folder_is_followed_as_is_one_to_the_folder) {
    ck_assert_int_eq(symlink("in", "shortcut"), 0);
    asc_map *map = load("shortcut/main", namings[0], "within", NULL);
    ck_assert_int_eq(asc_map_thing_count(map), 1);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_level_that_is_missing_a_folder_or_too_large_is_refused) {
    asc_error error;
    ck_assert(asc_level_load("none", NULL, &error) == NULL && error.status == ASC_ERROR_FILE);
    ck_assert(asc_level_load("in", NULL, &error) == NULL && error.status == ASC_ERROR_FILE);
    ck_assert_int_eq(truncate("in/sub/part", ASC_LEVEL_MAX_BYTES + 1), 0);
    ck_assert(asc_level_load("in/sub/part", NULL, &error) == NULL &&
              error.status == ASC_ERROR_LIMIT);
    assert_kept_out("in/main", namings[0], "sub/part", "may have at most 8388608");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
    tcase_add_loop_test(tests, no_statement_reads_anything_but_an_ordinary_file_in_the_folder, 0,
                        COUNT(namings));
    tcase_add_loop_test(tests, an_absolute_path_is_refused_even_within_the_folder, 0, 2);
    tcase_add_test(tests, an_included_file_is_held_to_the_levels_folder_too);
    tcase_add_test(tests, a_backslash_in_the_levels_name_does_not_move_its_folder);
    tcase_add_test(tests, a_link_within_the_folder_is_followed_as_is_one_to_the_folder);
    tcase_add_test(tests, a_level_that_is_missing_a_folder_or_too_large_is_refused);
    return "level folder";
}
