// Paths on a POSIX system. tests/cross/windows.py has drives and backslashes.
#define _POSIX_C_SOURCE 200809L

#include "scratch.h"
#include "support/suite.h"

#include <ascast/file_path.h>

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *path;
    size_t folder_length;
    bool is_absolute;
} shapes[] = {
    {NULL, 0, false},  {"", 0, false},     {"name", 0, false}, {"/", 1, true},
    {"/a/b", 3, true}, {"a/b/", 4, false}, {"a\\b", 0, false}, {"C:/a", 3, false},
};

START_TEST(only_a_slash_parts_a_path) {
    ck_assert_uint_eq(asc_file_path_folder_length(shapes[_i].path), shapes[_i].folder_length);
    ck_assert(asc_file_path_is_absolute(shapes[_i].path) == shapes[_i].is_absolute);
}
END_TEST

static void enter_with_files(void) {
    scratch_enter();
    put_file("file", "same");
    put_file("twin", "same");
    ck_assert_int_eq(mkdir("folder", S_IRWXU), 0);
    ck_assert_int_eq(symlink("../file", "folder/soft"), 0);
    ck_assert_int_eq(link("file", "hard"), 0);
}

START_TEST(a_path_resolves_whole_or_not_at_all) {
    enter_with_files();
    char here[ASC_FILE_PATH_MAX_BYTES];
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    const size_t needed = strlen(here) + sizeof "/file";
    char found[ASC_FILE_PATH_MAX_BYTES] = "untouched";
    asc_error error;
    ck_assert_int_eq(asc_file_path_resolve("folder/soft", found, needed - 1, NULL),
                     ASC_ERROR_LIMIT);
    ck_assert_int_eq(asc_file_path_resolve(NULL, found, needed, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_file_path_resolve("lost", found, needed, &error), ASC_ERROR_FILE);
    ck_assert_str_eq(error.message, "cannot find 'lost': No such file or directory");
    ck_assert_str_eq(found, "untouched");
    ck_assert_int_eq(asc_file_path_resolve("./folder/soft", found, needed, NULL), ASC_OK);
    ck_assert_mem_eq(found, here, strlen(here));
    ck_assert_str_eq(found + strlen(here), "/file");
    scratch_leave();
}
END_TEST

START_TEST(an_output_overwrites_only_the_same_ordinary_file) {
    enter_with_files();
    ck_assert(asc_file_path_overwrites("folder/soft", "hard"));
    ck_assert(!asc_file_path_overwrites("file", "twin"));
    ck_assert(!asc_file_path_overwrites("lost", "lost"));
    ck_assert(!asc_file_path_overwrites("/dev/null", "/dev/null"));
    ck_assert(!asc_file_path_overwrites(NULL, "file") && !asc_file_path_overwrites("file", NULL));
    ck_assert_ptr_nonnull(freopen("file", "rb", stdin));
    ck_assert(asc_file_path_overwrites("hard", "-") && !asc_file_path_overwrites("twin", "-"));
    scratch_leave();
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_a_slash_parts_a_path, 0, sizeof shapes / sizeof *shapes);
    tcase_add_test(tests, a_path_resolves_whole_or_not_at_all);
    tcase_add_test(tests, an_output_overwrites_only_the_same_ordinary_file);
    return "file-path";
}
