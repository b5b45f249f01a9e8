// Runs examples/walk.c in a real window, against pictures drawn here from the same level.
#include "support/process.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <ascast/ascast.h>

#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, COLUMNS = 199, ROWS = 56 };

static const char level[] = SOURCE_ROOT "/examples/room.level";

static pid_t example;

static void set_up(void) {
    xvfb_start();
    example = process_start((const char *[]){WALK_PATH, NULL});
}

static void tear_down(void) {
    process_stop(example);
    xvfb_stop();
}

// Waits until the window shows the room as seen from here, looking east.
static void await_view_from(asc_vec3 eye) {
    asc_map *map = asc_level_load(level, NULL, NULL);
    asc_cells *cells = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
    asc_renderer *renderer = asc_renderer_create(NULL, NULL);
    asc_raster *raster = asc_raster_create(NULL, NULL, NULL);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = eye;
    view.cell_aspect = (float)WIDTH / HEIGHT * ROWS / COLUMNS;
    const asc_layer layer = {cells, {0, 0, WIDTH, HEIGHT}};
    ck_assert_int_eq(asc_renderer_draw(renderer, map, &view, cells, NULL), ASC_OK);
    ck_assert_int_eq(asc_raster_draw(raster, &layer, 1, WIDTH, HEIGHT, NULL), ASC_OK);
    // A wall stops the player a hair short of itself, which changes a few cells.
    const int32_t few = WIDTH * HEIGHT / 10;
    const asc_colour *picture = asc_raster_pixels(raster, NULL, NULL);
    for (int attempts = 0; xvfb_count_differences(picture, WIDTH, HEIGHT) > few;) {
        xvfb_be_patient(&attempts, "the example's picture");
    }
    asc_raster_destroy(raster);
    asc_renderer_destroy(renderer);
    asc_cells_destroy(cells);
    asc_map_destroy(map);
}

START_TEST(the_example_shows_its_room_and_walks_in_it) {
    await_view_from((asc_vec3){1.5F, 3.5F, 1.6F});
    xdotool("mousemove 100 100 click 1 keydown d");
    await_view_from((asc_vec3){1.5F, 1.3F, 1.6F}); // a body's radius from the south wall
}
END_TEST

START_TEST(the_example_names_a_level_that_it_cannot_load) {
    static process_result result;
    process_run(&result, (const char *[]){WALK_PATH, "--data", "nowhere", NULL}, "");
    ck_assert_int_eq(result.exit_status, 1);
    ck_assert_ptr_nonnull(strstr(result.errors, "nowhere/room.level"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_example_shows_its_room_and_walks_in_it);
    tcase_add_test(tests, the_example_names_a_level_that_it_cannot_load);
    return "walk example";
}
