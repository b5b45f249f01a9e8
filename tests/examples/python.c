// Runs the Python example against the shared library.
#include "formats/scratch.h"
#include "run.h"
#include "support/suite.h"

#include <ascast/ascast.h>

#include <string.h>

enum { COLUMNS = 120, ROWS = 34 };

#define PYTHON "python3", (SOURCE_ROOT "/examples/python.py"), "--library", LIBRARY_PATH

START_TEST(python_draws_what_c_draws) {
    asc_map *map = asc_level_load(SOURCE_ROOT "/examples/room.level", NULL, NULL);
    asc_renderer *renderer = asc_renderer_create(NULL, NULL);
    asc_cells *cells = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = (asc_vec3){1.5F, 4.5F, 1.6F};
    ck_assert_int_eq(asc_renderer_draw(renderer, map, &view, cells, NULL), ASC_OK);
    ck_assert_int_eq(asc_cells_save(cells, "c.ans", NULL), ASC_OK);
    asc_cells_destroy(cells);
    asc_renderer_destroy(renderer);
    asc_map_destroy(map);
    ck_assert_int_eq(run(WORDS("sh", "-c", "\"$@\" | cmp - c.ans", "sh", PYTHON), "")->exit_status,
                     0);
}
END_TEST

START_TEST(python_passes_on_the_librarys_message) {
    put_file("bad.level", "ascast 1\nnonsense\n");
    const process_result *result = run(WORDS(PYTHON, "bad.level"), "");
    ck_assert_int_eq(result->exit_status, 1);
    ck_assert_ptr_eq(strstr(result->errors, "bad.level:2:1: "), result->errors);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_test(tests, python_draws_what_c_draws);
    tcase_add_test(tests, python_passes_on_the_librarys_message);
    return "python";
}
