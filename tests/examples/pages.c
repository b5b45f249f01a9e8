// Holds the pages that quote the examples to their word, and the examples to their lengths.
#define _POSIX_C_SOURCE 200809L

#include "support/suite.h"

#include <glob.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_BYTES = 1 << 17 };

static char page[TEXT_BYTES], source[TEXT_BYTES];

static void read_into(char *text, const char *path) {
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "there is no %s", path);
    const size_t length = fread(text, 1, TEXT_BYTES, file);
    fclose(file);
    ck_assert_uint_lt(length, TEXT_BYTES);
    text[length] = '\0';
}

static int count_lines(const char *path) {
    read_into(source, path);
    int count = 0;
    for (const char *end = strchr(source, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        count++;
    }
    return count;
}

START_TEST(the_room_takes_25_lines_and_the_shooter_250) {
    ck_assert_int_le(count_lines(SOURCE_ROOT "/examples/walk.c"), 25);
    ck_assert_int_le(count_lines(SOURCE_ROOT "/examples/shooter.c"), 250);
}
END_TEST

static bool is_in_an_example(const char *block) {
    glob_t found;
    ck_assert_int_eq(glob(SOURCE_ROOT "/examples/*.*", 0, NULL, &found), 0);
    ck_assert_int_eq(glob(SOURCE_ROOT "/examples/tutorial/*.*", GLOB_APPEND, NULL, &found), 0);
    bool is_there = false;
    for (size_t index = 0; index < found.gl_pathc && !is_there; index++) {
        read_into(source, found.gl_pathv[index]);
        is_there = strstr(source, block) != NULL;
    }
    globfree(&found);
    return is_there;
}

static int check_blocks(const char *path, const char *fence) {
    read_into(page, path);
    int count = 0;
    for (char *block = strstr(page, fence); block != NULL; count++) {
        block += strlen(fence);
        char *end = strstr(block, "```");
        ck_assert_ptr_nonnull(end);
        *end = '\0';
        ck_assert_msg(is_in_an_example(block), "%s has code that no example has:\n%.300s", path,
                      block);
        block = strstr(end + 1, fence);
    }
    return count;
}

START_TEST(the_tutorials_code_and_levels_are_word_for_word_in_the_examples) {
    ck_assert_int_gt(check_blocks(SOURCE_ROOT "/docs/tutorial.md", "```c\n"), 0);
    ck_assert_int_gt(check_blocks(SOURCE_ROOT "/docs/tutorial.md", "```level\n"), 0);
}
END_TEST

START_TEST(the_readmes_code_and_levels_are_too) {
    check_blocks(SOURCE_ROOT "/README.md", "```c\n");
    check_blocks(SOURCE_ROOT "/README.md", "```level\n");
}
END_TEST

START_TEST(the_tutorial_leaves_out_no_line_of_the_shooter) {
    read_into(page, SOURCE_ROOT "/docs/tutorial.md");
    read_into(source, SOURCE_ROOT "/examples/shooter.c");
    const char *rest = page;
    for (const char *line = strtok(source, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        rest = strstr(rest, line);
        ck_assert_msg(rest != NULL, "the tutorial lacks: %s", line);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_room_takes_25_lines_and_the_shooter_250);
    tcase_add_test(tests, the_tutorials_code_and_levels_are_word_for_word_in_the_examples);
    tcase_add_test(tests, the_readmes_code_and_levels_are_too);
    tcase_add_test(tests, the_tutorial_leaves_out_no_line_of_the_shooter);
    return "pages";
}
