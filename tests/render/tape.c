// Writing on walls, read back from the cells.
#include "support/budget.h"
#include "support/studio.h"
#include "support/suite.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_COLUMNS = 300 };

static const char loop[] = "GET OUT   IT HEARS YOU   ";

// The east wall is written on, and has joints and a pattern that could eat its letters.
static studio written_room(const char *options, asc_vec3 eye) {
    char text[512];
    snprintf(text, sizeof text,
             "material written from=brick\nmaterial clean ramp=.\n"
             "area size=30,60 height=6 wall=clean floor=clean ceiling=clean\n"
             "area at=30,0 size=1,60 height=6 solid material=written\n"
             "tape written text=\"GET OUT|IT HEARS YOU\" %s\n",
             options);
    return studio_of_level(text, eye);
}

static void read_row(const studio *set, int32_t row, char line[MAX_COLUMNS + 1]) {
    const int32_t columns = asc_cells_columns(set->cells);
    for (int32_t column = 0; column < columns; column++) {
        line[column] = (char)studio_cell(set, column, row).glyph;
    }
    line[columns] = '\0';
}

static bool shows(const studio *set, int32_t row, const char *words) {
    char line[MAX_COLUMNS + 1];
    read_row(set, row, line);
    return strstr(line, words) != NULL;
}

static bool is_on_east_wall(const studio *set, int32_t column, int32_t row) {
    const asc_vec3 point = asc_vec3_along(set->view.eye, studio_ray(set, column + 0.5, row + 0.5),
                                          asc_renderer_depth(set->renderer, column, row));
    return point.x > 29.9999F && point.z > 0.001F && point.z < 5.999F;
}

START_TEST(every_row_of_the_wall_reads_as_the_tape_at_any_angle_and_distance) {
    static const float distances[] = {0.4F, 3, 12, 28};
    studio set = written_room("", (asc_vec3){30 - distances[_i], 30, 1.6F});
    const int32_t length = (int32_t)strlen(loop);
    for (int32_t yaw = -60; yaw <= 60; yaw += 30) {
        set.view.yaw = (float)yaw * DEGREE;
        set.view.pitch = (float)yaw * DEGREE / 6;
        set.view.features = yaw == 0 ? 0 : ASC_DRAW_ALL;
        studio_draw(&set);
        int32_t whole_phrases = 0;
        for (int32_t row = 0; row < 56; row++) {
            bool fits = false;
            for (int32_t start = 0; start < length && !fits; start++) {
                fits = true;
                for (int32_t column = 0; column < 200 && fits; column++) {
                    fits = studio_cell(&set, column, row).glyph ==
                               (uint32_t)loop[(start + column) % length] ||
                           !is_on_east_wall(&set, column, row);
                }
            }
            ck_assert_msg(fits, "row %d at a yaw of %d", row, yaw);
            whole_phrases += shows(&set, row, "IT HEARS YOU");
        }
        ck_assert_int_ge(whole_phrases, 5);
    }
    studio_close(&set);
}
END_TEST

START_TEST(rows_start_apart_and_crawl_left_one_at_a_time) {
    studio set = written_room("rate=1", (asc_vec3){29, 30, 1.6F});
    char before[56][MAX_COLUMNS + 1];
    studio_draw(&set);
    for (int32_t row = 0; row < 56; row++) {
        read_row(&set, row, before[row]);
        ck_assert(row == 0 || strcmp(before[row], before[row - 1]) != 0);
    }
    for (int32_t quarter = 1; quarter <= 4; quarter += 3) {
        set.view.time = quarter / 4.0;
        studio_draw(&set);
        int32_t moved = 0;
        for (int32_t row = 0; row < 56; row++) {
            char after[MAX_COLUMNS + 1];
            read_row(&set, row, after);
            moved += strncmp(after, before[row] + 1, 199) == 0;
        }
        ck_assert(quarter == 4 ? moved == 56 : moved > 0 && moved < 28);
    }
    studio_close(&set);
}
END_TEST

START_TEST(on_a_fine_grid_each_near_letter_is_built_of_cells) {
    static const char *const out[] = {"### # # ###", "# # # #  # ", "# # # #  # ", "# # # #  # ",
                                      "### ###  # "};
    studio set = written_room("", (asc_vec3){_i == 0 ? 29 : 26, 30, 1.6F});
    ck_assert_int_eq(asc_cells_resize(set.cells, 300, 84, NULL), ASC_OK);
    set.view.yaw = (float)_i * 40 * DEGREE;
    studio_draw(&set);
    int32_t found = 0;
    for (int32_t top = 0; top + 5 <= 84; top++) {
        char lines[5][MAX_COLUMNS + 1];
        for (int32_t y = 0; y < 5; y++) {
            read_row(&set, top + y, lines[y]);
        }
        for (int32_t column = 0; column < 300; column++) {
            int32_t alike = 0;
            for (int32_t y = 0; y < 5; y++) {
                alike += strncmp(&lines[y][column], out[y], strlen(out[y])) == 0;
            }
            found += alike == 5;
        }
    }
    ck_assert_int_ge(found, 6);
    studio_close(&set);
}
END_TEST

START_TEST(on_a_fine_grid_far_walls_carry_whole_phrases_at_any_angle) {
    studio set = written_room("coverage=0.5", (asc_vec3){16, 30, 1.6F});
    ck_assert_int_eq(asc_cells_resize(set.cells, 300, 84, NULL), ASC_OK);
    set.view.yaw = (float)(_i - 1) * 40 * DEGREE;
    studio_draw(&set);
    int32_t whole_phrases = 0;
    for (int32_t row = 0; row < 84; row++) {
        whole_phrases += shows(&set, row, "IT HEARS YOU");
    }
    ck_assert_int_ge(whole_phrases, 5);
    studio_close(&set);
}
END_TEST

START_TEST(writing_fades_and_then_stops_at_its_reach) {
    studio set = written_room("reach=12 glow=1", (asc_vec3){22, 30, 1.6F});
    studio_draw(&set);
    const asc_cell whole = studio_cell(&set, 100, 25);
    set.view.eye.x = 19;
    studio_draw(&set);
    ck_assert(shows(&set, 25, "IT HEARS YOU"));
    ck_assert_int_gt(studio_cell(&set, 100, 25).foreground.g,
                     whole.foreground.g + 40); // the wall's
    set.view.eye.x = 17.9F;
    studio_draw(&set);
    ck_assert(!shows(&set, 25, "HEARS"));
    studio_close(&set);
}
END_TEST

START_TEST(letters_are_lit_as_their_wall_is_unless_they_glow) {
    static const char *const options[] = {"", "\natmosphere ambient=#000",
                                          "glow=1\natmosphere ambient=#000"};
    studio set = written_room(options[_i], (asc_vec3){29, 30, 1.6F});
    studio_draw(&set);
    const int32_t red = studio_cell(&set, 100, 28).foreground.r;
    ck_assert(_i == 1 ? red < 30 : red > 200);
    studio_close(&set);
}
END_TEST

// The wall is 10 m off, where a step of 1 m to the left moves it 10 columns to the right.
START_TEST(writing_spreads_over_clean_walls_in_patches_that_stay_in_place) {
    studio set = written_room("", (asc_vec3){10, 30, 3});
    set.view.yaw = 180 * DEGREE;
    set.view.features = ASC_DRAW_LIGHT;
    asc_tape tape = *asc_map_tape(set.map, asc_map_find_material(set.map, "written"));
    bool written[30][190] = {0};
    for (int32_t tenths = 0; tenths <= 10; tenths++) {
        tape.coverage = (float)tenths / 10;
        ck_assert_int_eq(asc_map_set_wall_tape(set.map, &tape, NULL), ASC_OK);
        int32_t count = 0;
        int32_t lost = 0;
        set.view.eye.y = tenths % 2 == 0 ? 30 : 29;
        studio_draw(&set);
        for (int32_t i = 0; i < 30 * 190; i++) {
            const bool is_written =
                studio_cell(&set, i % 190 + tenths % 2 * 10, 13 + i / 190).glyph != '.';
            lost += written[i / 190][i % 190] && !is_written;
            written[i / 190][i % 190] = is_written;
            count += is_written;
        }
        ck_assert_int_eq(lost, 0);
        ck_assert_float_eq_tol((float)count / (30 * 190), tape.coverage,
                               tenths % 10 == 0 ? 1e-3F : 0.12F);
        ck_assert_uint_eq(studio_cell(&set, 100, 55).glyph, '.');
    }
    ck_assert_int_eq(asc_map_set_wall_tape(set.map, NULL, NULL), ASC_OK);
    studio_draw(&set);
    ck_assert(studio_count(&set, ".") == 200 * 56);
    studio_close(&set);
}
END_TEST

START_TEST(the_text_changes_while_running_and_a_bad_one_changes_nothing) {
    studio set = written_room("", (asc_vec3){29, 30, 1.6F});
    const asc_id wall = asc_map_find_material(set.map, "written");
    asc_tape tape = *asc_map_tape(set.map, wall);
    tape.text = "TOO LATE";
    ck_assert_int_eq(asc_map_set_tape(set.map, wall, &tape, NULL), ASC_OK);
    static char endless[ASC_TAPE_MAX_LENGTH + 2];
    memset(endless, 'A', sizeof endless - 1);
    const char *const bad[] = {NULL, "", " | ", "A\tB", "\x1b[2J", "\xff", "\xe4\xb8\xad", endless};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        asc_error error;
        tape.text = bad[i];
        ck_assert_int_eq(asc_map_set_tape(set.map, wall, &tape, &error), ASC_ERROR_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(error.message, "tape's text"));
    }
    tape.text = "FINE";
    ck_assert_int_eq(asc_map_set_tape(set.map, ASC_NONE, &tape, NULL), ASC_ERROR_ARGUMENT);
    tape.coverage = NAN;
    ck_assert_int_eq(asc_map_set_tape(set.map, wall, &tape, NULL), ASC_ERROR_ARGUMENT);
    studio_draw(&set);
    ck_assert(shows(&set, 28, "TOO LATE   TOO LATE"));
    ck_assert_int_eq(asc_map_set_tape(set.map, wall, NULL, NULL), ASC_OK);
    ck_assert_ptr_null(asc_map_tape(set.map, wall));
    studio_draw(&set);
    ck_assert(!shows(&set, 28, "LATE"));
    studio_close(&set);
}
END_TEST

START_TEST(a_level_says_where_a_tape_is_wrong) {
    static const char *const cases[][2] = {
        {"tape nothing text=A", "level:3:6: "},
        {"tape brick", "text"},
        {"tape brick text=A coverage=2", "level:3:1: a tape's coverage"},
        {"tape brick text=A reach=0", "level:3:1: a tape's reach"},
        {"tape brick text=A\xe4\xb8\xad", "character 2 of a tape's text"},
    };
    char text[128];
    snprintf(text, sizeof text, "ascast 1\narea size=2,2\n%s\n", cases[_i][0]);
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.text = text;
    asc_error error;
    ck_assert_ptr_null(asc_level_parse(&level, &error));
    ck_assert_msg(strstr(error.message, cases[_i][1]) != NULL, "%s", error.message);
}
END_TEST

static bool write_twice(const asc_allocator *allocator, asc_error *error) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    options.allocator = allocator;
    asc_map *map = asc_map_create(&options, error);
    asc_tape tape;
    asc_tape_init(&tape, sizeof tape);
    tape.text = "SHORT";
    bool is_well = map != NULL && asc_map_set_tape(map, 0, &tape, error) == ASC_OK;
    if (is_well) {
        tape.text = "A GREAT DEAL LONGER THAN THE FIRST, SO THAT IT NEEDS MORE ROOM";
        is_well = asc_map_set_tape(map, 0, &tape, error) == ASC_OK;
        ck_assert_str_eq(asc_map_tape(map, 0)->text, is_well ? tape.text : "SHORT");
    }
    asc_map_destroy(map);
    return is_well;
}

START_TEST(running_out_of_memory_leaves_the_writing_as_it_was) {
    refuse_each_request(write_twice);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_row_of_the_wall_reads_as_the_tape_at_any_angle_and_distance, 0,
                        4);
    tcase_add_test(tests, rows_start_apart_and_crawl_left_one_at_a_time);
    tcase_add_loop_test(tests, on_a_fine_grid_each_near_letter_is_built_of_cells, 0, 2);
    tcase_add_loop_test(tests, on_a_fine_grid_far_walls_carry_whole_phrases_at_any_angle, 0, 3);
    tcase_add_test(tests, writing_fades_and_then_stops_at_its_reach);
    tcase_add_loop_test(tests, letters_are_lit_as_their_wall_is_unless_they_glow, 0, 3);
    tcase_add_test(tests, writing_spreads_over_clean_walls_in_patches_that_stay_in_place);
    tcase_add_test(tests, the_text_changes_while_running_and_a_bad_one_changes_nothing);
    tcase_add_loop_test(tests, a_level_says_where_a_tape_is_wrong, 0, 5);
    tcase_add_test(tests, running_out_of_memory_leaves_the_writing_as_it_was);
    return "tape";
}
