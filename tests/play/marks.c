// The mall's marks stand where their names say, and each zone's shows the whole of its sign.
#include "site.h"
#include "support/suite.h"

#include "support/level_text.h"
#include "world/map.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_COLUMNS = 299, MOST_ROWS = 84 };

#define SCREEN_SHAPE (1280.0F / 720)

static const struct {
    int32_t columns, rows;
} grids[] = {{199, 56}, {MOST_COLUMNS, MOST_ROWS}, {100, 28}}; // as the quality key cycles

enum { GRID_COUNT = sizeof grids / sizeof *grids };

static float plan_distance(asc_vec3 a, asc_vec3 b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

// The nearest sign with a zone's name on the same level as its mark.
static const asc_sign *sign_of(const char *zone) {
    const asc_vec3 feet = site_mark(zone)->position;
    const asc_sign *nearest = NULL;
    for (int32_t index = 0; index < mall->signs.count; index++) {
        const asc_sign *sign = &mall->signs.items[index];
        if (strcmp(sign->text, zone) == 0 && sign->centre.z > feet.z &&
            sign->centre.z < feet.z + UPPER_FLOOR &&
            (nearest == NULL ||
             plan_distance(sign->centre, feet) < plan_distance(nearest->centre, feet))) {
            nearest = sign;
        }
    }
    ck_assert_msg(nearest != NULL, "%s has no sign", zone);
    return nearest;
}

START_TEST(a_zones_mark_faces_its_sign_from_four_to_six_metres) {
    const asc_mark *mark = site_mark(zone_names[_i]);
    const asc_sign *sign = sign_of(zone_names[_i]);
    const float distance = plan_distance(sign->centre, mark->position);
    ck_assert_msg(distance >= 4 && distance <= 6, "%s is %g m off", mark->name, distance);
    ck_assert_float_lt(plan_distance(site_ahead(mark, distance), sign->centre), 0.25F);
    ck_assert_float_lt(cosf(sign->yaw - mark->yaw), -0.99F);
}
END_TEST

// What the player would see from a mark if the mall were one bare hall, with this sign or none.
static asc_cells *draw_alone(const asc_sign *sign, const asc_mark *mark, int grid) {
    asc_map *hall = map_of("ascast 1\nmap tile=8\narea size=104,64 height=20");
    ck_assert(sign == NULL || asc_map_add_sign(hall, sign, NULL) != ASC_NONE);
    ck_assert_int_eq(asc_map_build(hall, NULL), ASC_OK);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = (asc_vec3){mark->position.x, mark->position.y, mark->position.z + 1.6F};
    view.yaw = mark->yaw;
    view.cell_aspect = SCREEN_SHAPE * (float)grids[grid].rows / (float)grids[grid].columns;
    asc_cells *cells = asc_cells_create(grids[grid].columns, grids[grid].rows, NULL, NULL);
    asc_renderer *renderer = asc_renderer_create(NULL, NULL);
    ck_assert_int_eq(asc_renderer_draw(renderer, hall, &view, cells, NULL), ASC_OK);
    asc_renderer_destroy(renderer);
    asc_map_destroy(hall);
    return cells;
}

static void read_shot(char glyphs[MOST_ROWS][MOST_COLUMNS + 2], int grid) {
    char path[PLAY_NAME_BYTES];
    snprintf(path, sizeof path, "sign-%d.txt", grid);
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    for (int32_t row = 0; row < grids[grid].rows; row++) {
        ck_assert_ptr_nonnull(fgets(glyphs[row], MOST_COLUMNS + 2, file));
    }
    fclose(file);
    remove(path);
}

// Every cell that the sign takes when alone is off the picture's edge, and the same in the game.
static void assert_sign_is_whole(const char *zone, int grid) {
    char glyphs[MOST_ROWS][MOST_COLUMNS + 2] = {""};
    read_shot(glyphs, grid);
    asc_cells *with = draw_alone(sign_of(zone), site_mark(zone), grid);
    asc_cells *without = draw_alone(NULL, site_mark(zone), grid);
    const int32_t columns = grids[grid].columns;
    size_t lettered = 0;
    for (int32_t cell = 0; cell < columns * grids[grid].rows; cell++) {
        const int32_t column = cell % columns;
        const int32_t row = cell / columns;
        const uint32_t glyph = asc_cells_read_data(with)[cell].glyph;
        if (glyph != ' ' && glyph != asc_cells_read_data(without)[cell].glyph) {
            lettered++;
            ck_assert_msg(row > 0 && column > 0 && column < columns - 1,
                          "%s runs off a picture of %d columns", zone, columns);
            ck_assert_msg((uint32_t)glyphs[row][column] == glyph,
                          "%s is hidden at %d,%d of %d columns", zone, column, row, columns);
        }
    }
    ck_assert_uint_ge(lettered, strlen(zone) - 2);
    asc_cells_destroy(with);
    asc_cells_destroy(without);
}

START_TEST(a_zones_mark_shows_the_whole_sign_at_every_quality) {
    site_command("goto %s", site_mark(zone_names[_i])->name);
    for (int grid = 0; grid < GRID_COUNT; grid++) {
        site_command("shot sign-%d.txt\ntap quality\nwait 1", grid);
    }
    site_play();
    for (int grid = 0; grid < GRID_COUNT; grid++) {
        assert_sign_is_whole(zone_names[_i], grid);
    }
}
END_TEST

static const span *span_under(asc_vec3 feet) {
    int32_t tile = 0;
    feet.z += 1;
    const int32_t index = asc_map_span_at(mall, feet, &tile);
    ck_assert_int_ne(index, ASC_NONE);
    return &mall->stacks.items[mall->tile_stacks[tile]].spans[index];
}

START_TEST(an_escalators_mark_is_on_its_first_tread_and_faces_the_way_that_it_goes) {
    const asc_mark *mark = site_mark(_i == 0 ? "escalator-up" : "escalator-down");
    const asc_vec2 carry = span_under(mark->position)->carry;
    ck_assert_float_gt(carry.x * cosf(mark->yaw), 0.5F);
    ck_assert(carry.y == 0 && fabsf(sinf(mark->yaw)) < 1e-3F);
    const asc_vec2 scroll =
        mall->materials.items[span_under(mark->position)->floor_material].given.scroll;
    ck_assert(scroll.x == carry.x && scroll.y == carry.y);
    ck_assert_float_eq(span_under(site_ahead(mark, -0.7F))->carry.x, 0);
}
END_TEST

START_TEST(the_fountains_mark_is_in_water) {
    asc_body body = asc_body_default();
    ck_assert_int_eq(asc_body_place(&body, mall, site_mark("fountain")->position, NULL), ASC_OK);
    ck_assert_float_gt(body.water_depth, 0.1F);
}
END_TEST

START_TEST(the_balustrades_mark_faces_glass) {
    const asc_mark *mark = site_mark("balustrade");
    asc_vec3 from = mark->position;
    asc_vec3 to = site_ahead(mark, 3);
    from.z = to.z = UPPER_FLOOR + 0.5F;
    ck_assert(asc_map_line_is_clear(mall, from, to, ASC_BLOCKS_SIGHT));
    ck_assert(!asc_map_line_is_clear(mall, from, to, ASC_BLOCKS_BODIES));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_unchecked_fixture(tests, site_load, site_free);
    tcase_add_loop_test(tests, a_zones_mark_faces_its_sign_from_four_to_six_metres, 0, ZONE_COUNT);
    tcase_add_loop_test(tests, a_zones_mark_shows_the_whole_sign_at_every_quality, 0, ZONE_COUNT);
    tcase_add_loop_test(
        tests, an_escalators_mark_is_on_its_first_tread_and_faces_the_way_that_it_goes, 0, 2);
    tcase_add_test(tests, the_fountains_mark_is_in_water);
    tcase_add_test(tests, the_balustrades_mark_faces_glass);
    return "mall marks";
}
