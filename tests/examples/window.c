// Runs examples in a real window: the room against pictures drawn here, and the menu for its file.
#include "formats/scratch.h"
#include "run.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <ascast/ascast.h>

#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, COLUMNS = 199, ROWS = 56 };

static const char level[] = SOURCE_ROOT "/examples/room.level";

static pid_t example;

static void set_up(void) {
    enter_folder();
    xvfb_start();
}

static void tear_down(void) {
    process_stop(example);
    xvfb_stop();
    leave_folder();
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

START_TEST(walk_shows_its_room_and_walks_in_it) {
    example = process_start(WORDS(EXAMPLE("walk")));
    await_view_from((asc_vec3){1.5F, 4.5F, 1.6F});
    xdotool("mousemove 100 100 click 1 keydown d");
    await_view_from((asc_vec3){1.5F, 1.3F, 1.6F}); // a body's radius from the south wall
}
END_TEST

START_TEST(the_menu_starts_from_its_file_and_saves_a_change) {
    static const char path[] = "ascast-examples/menu.txt";
    run(WORDS("mkdir", "ascast-examples"), "");
    put_file(path, "menu-example 1\nbrightness 135\n");
    example = process_start(WORDS(EXAMPLE("menu")));
    for (int attempts = 0; strstr(file_text(path), "detail 0") == NULL;) {
        xdotool("mousemove 10 10 key Left");
        xvfb_be_patient(&attempts, "the saved settings");
    }
    ck_assert_ptr_nonnull(strstr(file_text(path), "brightness 135"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, walk_shows_its_room_and_walks_in_it);
    tcase_add_test(tests, the_menu_starts_from_its_file_and_saves_a_change);
    return "window";
}
