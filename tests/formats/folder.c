// The user's folders, by the XDG base directory specification.
#define _POSIX_C_SOURCE 200809L

#include "support/suite.h"

#include <ascast/folder.h>

#include <stdlib.h>

static const struct {
    const char *home, *chosen, *configuration, *data;
} homes[] = {
    {"/h", NULL, "/h/.config/a/b", "/h/.local/share/a/b"},
    {"/h", "", "/h/.config/a/b", "/h/.local/share/a/b"},
    {"/h", "relative", "/h/.config/a/b", "/h/.local/share/a/b"},
    {"/h", "/x", "/x/a/b", "/x/a/b"},
    {NULL, "/x", "/x/a/b", "/x/a/b"},
    {NULL, NULL, "", ""},
    {"", "~/x", "", ""},
};

static void set_variable(const char *name, const char *value) {
    ck_assert_int_eq(value != NULL ? setenv(name, value, 1) : unsetenv(name), 0);
}

static void check_path(int32_t folder, const char *expected) {
    char path[64] = "";
    ck_assert_int_eq(asc_user_path(folder, "a/b", path, sizeof path, NULL),
                     *expected != '\0' ? ASC_OK : ASC_ERROR_PLATFORM);
    ck_assert_str_eq(path, expected);
}

START_TEST(an_empty_or_relative_variable_counts_as_unset) {
    set_variable("HOME", homes[_i].home);
    set_variable("XDG_CONFIG_HOME", homes[_i].chosen);
    set_variable("XDG_DATA_HOME", "/other");
    check_path(ASC_FOLDER_CONFIGURATION, homes[_i].configuration);
    set_variable("XDG_CONFIG_HOME", "/other");
    set_variable("XDG_DATA_HOME", homes[_i].chosen);
    check_path(ASC_FOLDER_DATA, homes[_i].data);
}
END_TEST

START_TEST(a_path_is_never_cut_short) {
    char path[sizeof "/x/a"];
    set_variable("XDG_DATA_HOME", "/x");
    ck_assert_int_eq(asc_user_path(ASC_FOLDER_DATA, "a", path, sizeof path, NULL), ASC_OK);
    ck_assert_int_eq(asc_user_path(ASC_FOLDER_DATA, "ab", path, sizeof path, NULL),
                     ASC_ERROR_LIMIT);
    ck_assert_int_eq(asc_user_path(2, "a", path, sizeof path, NULL), ASC_ERROR_ARGUMENT);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_empty_or_relative_variable_counts_as_unset, 0,
                        sizeof homes / sizeof *homes);
    tcase_add_test(tests, a_path_is_never_cut_short);
    return "folder";
}
