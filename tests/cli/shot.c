// ascast shot: where it looks from, its formats and sizes, and what it will not overwrite.
#define _POSIX_C_SOURCE 200809L

#include "command.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Its walls are all `E` at the east end and all `W` at the west, and its floor is `F`.
#define CORRIDOR                                                                                   \
    "ascast 1\nmaterial e ramp=EE\nmaterial w ramp=WW\nmaterial f ramp=FF\n"                       \
    "area size=4,3 wall=w floor=f\narea at=4,0 size=4,3 wall=e floor=f\n"

static char middle_glyph(const char *const *words) {
    enum { COLUMNS = 41, ROWS = 15 };
    run_command(0, "", words);
    const char *text = file_text("out.txt");
    ck_assert_int_eq(strlen(text), (size_t)(COLUMNS + 1) * ROWS);
    return text[(COLUMNS + 1) * (ROWS / 2) + COLUMNS / 2];
}
#define SEEN(...)                                                                                  \
    middle_glyph(                                                                                  \
        (const char *const[]){"shot", "a.level", "out.txt", "--grid=41x15", __VA_ARGS__, NULL})

START_TEST(it_looks_from_spawn_a_mark_or_a_given_place) {
    put_file("a.level", CORRIDOR "mark back at=5,1.5 yaw=west\nmark spawn at=1,1.5");
    ck_assert_int_eq(SEEN(NULL), 'E');
    ck_assert_int_eq(SEEN("--mark", "back"), 'W');
    ck_assert_int_eq(SEEN("--yaw", "-180"), 'W');
    ck_assert_int_eq(SEEN("--pitch", "-40"), 'F');
    ck_assert_int_eq(SEEN("--at", "2,1", "--yaw", "north"), 'W');
    ck_assert_int_eq(SEEN("--at", "6,1@0", "--yaw", "north"), 'E');
    assert_says(ASCAST(1, "shot", "a.level", "b.txt", "--mark=x")->errors, "it has back, spawn");
    assert_says(ASCAST(1, "shot", "a.level", "b.txt", "--at=9,9")->errors, "inside a solid");
    ck_assert_int_eq(count_files("b.txt"), 0);
}
END_TEST

START_TEST(with_no_marks_it_looks_down_the_longest_view) {
    put_file("a.level", "ascast 1\nmaterial n ramp=NN\narea size=2,2\narea at=40,30@-7 size=3,20\n"
                        "panel from=40,49.9@-7 to=43,49.9@-7 height=3 material=n\n"
                        "panel from=40,30.1@-7 to=43,30.1@-7 height=3 material=n");
    ASCAST(0, "shot", "a.level", "out.txt");
    assert_says(file_text("out.txt"), "NNN");
    put_file("a.level", "ascast 1\narea size=4,4 height=1");
    assert_says(ASCAST(1, "shot", "a.level", "out.txt")->errors, "no room");
}
END_TEST

START_TEST(a_thing_appears_as_the_sheet_of_its_name) {
    put_file("a.level",
             CORRIDOR "mark spawn at=1,1.5\nart a\nkey r colour=#f00\ncolours\n|r|\nend\n"
                      "sheet imp art=a size=1,2.5\nthing imp at=3,1.5");
    ck_assert_int_ne(SEEN(NULL), 'E');
}
END_TEST

static void assert_size(const char *path, int width, int height) {
    int found_width = 0, found_height = 0;
    free(read_picture(path, &found_width, &found_height));
    ck_assert_int_eq(found_width, width);
    ck_assert_int_eq(found_height, height);
}

START_TEST(the_name_gives_the_format_and_the_options_the_size) {
    put_file("a.level", CORRIDOR);
    ASCAST(0, "shot", "a.level", "a.png");
    assert_size("a.png", 1280, 720);
    ASCAST(0, "shot", "a.level", "a.PNG", "--grid", "10x5");
    assert_size("a.PNG", 80, 80);
    ASCAST(0, "shot", "a.level", "a.png", "--grid", "10x5", "--size", "33x21");
    assert_size("a.png", 33, 21);
    ASCAST(0, "shot", "a.level", "a.ans", "--grid", "1x1");
    assert_says(file_text("a.ans"), "\033[");
    assert_says(ASCAST(1, "shot", "a.level", "no/a.txt")->errors, "no/a.txt");
}
END_TEST

START_TEST(an_image_keeps_its_grid_and_colours) {
    put_picture("in.png", 0x20C040);
    ASCAST(0, "shot", "in.png", "out.png");
    assert_size("out.png", 6 * 8, 2 * 16);
    ASCAST(0, "shot", "in.png", "out.ans");
    assert_says(file_text("out.ans"), "32;192;64");
    ASCAST(2, "shot", "in.png", "out.txt", "--yaw=0");
}
END_TEST

START_TEST(it_never_overwrites_a_file_that_it_reads) {
    put_file("a.txt", "ascast 1\ninclude part.txt");
    put_file("part.txt", "area size=4,4");
    ck_assert(symlink("a.txt", "soft.txt") == 0 && link("part.txt", "hard.txt") == 0);
    static const char *const outputs[] = {"a.txt", "./a.txt", "soft.txt", "part.txt", "hard.txt"};
    for (size_t index = 0; index < sizeof outputs / sizeof *outputs; index++) {
        assert_says(ASCAST(1, "shot", "a.txt", outputs[index])->errors, "being drawn");
    }
    ck_assert_str_eq(file_text("a.txt"), "ascast 1\ninclude part.txt");
    ck_assert_str_eq(file_text("part.txt"), "area size=4,4");
    put_picture("in.png", 0xFFFFFF);
    ASCAST(1, "shot", "in.png", "in.png");
    assert_size("in.png", 3, 2);
}
END_TEST

const char *add_tests(TCase *tests) {
    add_scratch(tests);
    tcase_add_test(tests, it_looks_from_spawn_a_mark_or_a_given_place);
    tcase_add_test(tests, with_no_marks_it_looks_down_the_longest_view);
    tcase_add_test(tests, a_thing_appears_as_the_sheet_of_its_name);
    tcase_add_test(tests, the_name_gives_the_format_and_the_options_the_size);
    tcase_add_test(tests, an_image_keeps_its_grid_and_colours);
    tcase_add_test(tests, it_never_overwrites_a_file_that_it_reads);
    return "command shot";
}
