// What each cell sees, on random maps, held to an independent trace.
#include "support/random_map.h"
#include "support/reference_trace.h"
#include "support/studio.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <math.h>
#include <string.h>

enum { MAPS = 24, VIEWS = 4 };

// A cell whose centre is within this many cells of an edge may show either side of it.
#define EDGE_CELLS 0.01

static studio random_studio(asc_map *map, uint64_t *state, int32_t most_columns,
                            int32_t most_rows) {
    const int32_t columns = 1 + asc_random_below(state, most_columns);
    const int32_t rows = 1 + asc_random_below(state, most_rows);
    studio set = studio_of(map, columns, rows);
    set.view.eye = random_open_point(map, state);
    set.view.yaw = asc_random_between(state, -7, 7);
    set.view.pitch = asc_random_between(state, -55, 55) * DEGREE;
    set.view.field_of_view = asc_random_between(state, 20, 150) * DEGREE;
    set.view.cell_aspect = asc_random_between(state, 0.4F, 1.2F);
    set.view.time = asc_random_between(state, 0, 100);
    return set;
}

static void close_but_map(studio *set) {
    set->map = NULL;
    studio_close(set);
}

static bool agrees_at(const studio *set, int32_t column, int32_t row, double across, double down) {
    const reference_hit hit =
        reference_trace(set->map, set->view.eye,
                        studio_ray(set, column + 0.5 + across, row + 0.5 + down), ASC_BLOCKS_ALL);
    const double depth = asc_renderer_depth(set->renderer, column, row);
    return studio_cell(set, column, row).glyph ==
               (uint32_t)(RANDOM_MAP_GLYPH_ZERO + hit.material) &&
           fabs(depth - hit.distance) < 0.002 * hit.distance + 0.001;
}

static bool agrees_near(const studio *set, int32_t column, int32_t row) {
    return agrees_at(set, column, row, EDGE_CELLS, 0) ||
           agrees_at(set, column, row, -EDGE_CELLS, 0) ||
           agrees_at(set, column, row, 0, EDGE_CELLS) ||
           agrees_at(set, column, row, 0, -EDGE_CELLS);
}

START_TEST(every_cell_shows_the_surface_and_depth_that_a_trace_finds) {
    uint64_t state = (uint64_t)_i;
    asc_map *map = random_map((uint64_t)_i);
    for (int32_t view = 0; view < VIEWS; view++) {
        studio set = random_studio(map, &state, 60, 30);
        set.view.features = view % 2 == 0 ? 0 : ASC_DRAW_LIGHT;
        studio_draw(&set);
        for (int32_t row = 0; row < asc_cells_rows(set.cells); row++) {
            for (int32_t column = 0; column < asc_cells_columns(set.cells); column++) {
                if (!agrees_at(&set, column, row, 0, 0) && !agrees_near(&set, column, row)) {
                    const reference_hit hit =
                        reference_trace(map, set.view.eye,
                                        studio_ray(&set, column + 0.5, row + 0.5), ASC_BLOCKS_ALL);
                    ck_abort_msg("view %d, cell %d,%d: %c at %g, not %c at %g (kind %d)", view,
                                 column, row, studio_cell(&set, column, row).glyph,
                                 asc_renderer_depth(set.renderer, column, row),
                                 RANDOM_MAP_GLYPH_ZERO + hit.material, hit.distance, hit.kind);
                }
            }
        }
        close_but_map(&set);
    }
    asc_map_destroy(map);
}
END_TEST

// The maps are closed, so a cell that shows no material or lies at the view distance is a hole.
static void check_no_holes(studio *set) {
    const int32_t columns = asc_cells_columns(set->cells);
    const int32_t count = columns * asc_cells_rows(set->cells);
    memset(asc_cells_data(set->cells), 0, (size_t)count * sizeof(asc_cell));
    studio_draw(set);
    for (int32_t i = 0; i < count; i++) {
        const asc_cell cell = asc_cells_read_data(set->cells)[i];
        const float depth = asc_renderer_depth(set->renderer, i % columns, i / columns);
        if (cell.glyph <= ' ' || cell.glyph > '~' || cell.foreground.a != 255 ||
            cell.background.a != 255 || !(depth > 0 && depth < 60)) {
            ck_abort_msg("cell %d,%d has glyph %u at depth %g", i % columns, i / columns,
                         cell.glyph, depth);
        }
    }
}

START_TEST(every_cell_is_written) {
    uint64_t state = (uint64_t)_i + 1000;
    asc_map *map = random_map(state);
    for (int32_t view = 0; view < 4 * VIEWS; view++) {
        studio set = random_studio(map, &state, 300, 90);
        set.view.features = (uint32_t)view % (ASC_DRAW_ALL + 1);
        check_no_holes(&set);
        close_but_map(&set);
    }
    asc_map_destroy(map);
}
END_TEST

// An odd number of columns sends the middle ray along a grid line, or through corners.
START_TEST(rays_along_grid_lines_and_an_eye_on_a_boundary_leave_no_hole) {
    studio set = studio_of_level("material a ramp=a\n"
                                 "room height=3 floor=a wall=a ceiling=a\n"
                                 "  tile s raise=0.5\n"
                                 "  tile l height=2\n"
                                 "  |.....#|\n  |.#.s..|\n  |..s.l.|\n  |.l..#.|\n  |...#..|\n"
                                 "end\n",
                                 (asc_vec3){0, 0, 0});
    ck_assert_int_eq(asc_cells_resize(set.cells, 41, 21, NULL), ASC_OK);
    const float heights[] = {0, 0.5F, 1, 2, 3};
    int32_t tried = 0;
    for (int32_t place = 0; place < 6 * 5 * 5 * 8; place++) {
        set.view.eye = (asc_vec3){(float)(place % 6), floorf((float)(place % 30) / 6),
                                  heights[place / 30 % 5]};
        set.view.yaw = floorf((float)place / 150) * 45 * DEGREE;
        asc_vec3 inside = set.view.eye;
        inside.z += inside.z < 1 ? 0.001F : -0.001F;
        inside.x += 0.001F;
        inside.y += 0.001F;
        if (!reference_is_solid(set.map, inside, 0)) {
            check_no_holes(&set);
            tried++;
        }
    }
    ck_assert_int_gt(tried, 800);
    studio_close(&set);
}
END_TEST

static void add_looks(asc_map *map, uint64_t *state) {
    ck_assert_int_eq(asc_map_add_builtin_materials(map, NULL), ASC_OK);
    const char *const names[] = {"marble", "brick", "shelves", "water",
                                 "treads", "glass", "sky",     "wood"};
    for (int32_t i = 0; i < 8; i++) {
        const asc_id look = asc_map_find_material(map, names[i]);
        asc_storey storey;
        asc_storey_init(&storey, sizeof storey);
        storey.floor = -1 + 0.2F * (float)(i % 3);
        storey.ceiling = 5;
        storey.floor_material = storey.wall_material = storey.ceiling_material = look;
        storey.cap = asc_rgb(0xFFD040);
        ck_assert_int_eq(
            asc_map_add_storey(map, (asc_rect){i % 4 * 3, i / 4 * 9, 3, 4}, &storey, NULL), ASC_OK);
    }
    for (int32_t i = 0; i < 6; i++) {
        asc_panel pane;
        asc_panel_init(&pane, sizeof pane);
        pane.from = random_open_point(map, state);
        pane.to = random_open_point(map, state);
        pane.material = asc_map_find_material(map, i % 3 == 0 ? "shelves" : "glass");
        pane.cap = asc_rgb(0xFF4040);
        ck_assert_int_ne(asc_map_add_panel(map, &pane, NULL), ASC_NONE);
        asc_light lamp;
        asc_light_init(&lamp, sizeof lamp);
        lamp.position = random_open_point(map, state);
        lamp.colour = asc_rgb(asc_random_bits(state));
        ck_assert_int_ne(asc_map_add_light(map, &lamp, NULL), ASC_NONE);
    }
    ck_assert_int_eq(asc_map_build(map, NULL), ASC_OK);
}

// Each setting at one end of its range or the other.
static void go_to_extremes(asc_view *view, uint32_t bits) {
    view->field_of_view = ((bits & 1) != 0 ? 170.0F : 1.0F) * DEGREE;
    view->cell_aspect = (bits & 2) != 0 ? 100 : 0.01F;
    view->time = (bits & 4) != 0 ? 1e12 : -1e12;
    view->brightness = (bits & 8) != 0 ? 4 : 0;
    view->background = (bits & 16) != 0 ? 1 : 0;
    view->pitch = (bits & 32) != 0 ? view->pitch : 0;
}

START_TEST(the_narrower_kernels_and_the_widest_draw_the_same_cells) {
    uint64_t state = (uint64_t)_i + 2000;
    asc_map *map = random_map(state);
    add_looks(map, &state);
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.max_lanes = _i % 2 == 0 ? 4 : 8;
    asc_renderer *narrower = asc_renderer_create(&options, NULL);
    for (int32_t view = 0; view < 4 * VIEWS; view++) {
        studio set = random_studio(map, &state, 300, 90);
        set.view.features = view < ASC_DRAW_ALL ? (uint32_t)view : ASC_DRAW_ALL;
        if (view >= 3 * VIEWS) {
            go_to_extremes(&set.view, asc_random_bits(&state));
        }
        asc_light torch;
        asc_light_init(&torch, sizeof torch);
        torch.position = random_open_point(map, &state);
        ck_assert_int_eq(asc_renderer_add_light(set.renderer, &torch, NULL), ASC_OK);
        ck_assert_int_eq(asc_renderer_add_light(narrower, &torch, NULL), ASC_OK);
        studio_draw(&set);

        const int32_t columns = asc_cells_columns(set.cells);
        asc_cells *other = asc_cells_create(columns, asc_cells_rows(set.cells), NULL, NULL);
        ck_assert_int_eq(asc_renderer_draw(narrower, map, &set.view, other, NULL), ASC_OK);
        for (int32_t i = 0; i < columns * asc_cells_rows(set.cells); i++) {
            if (memcmp(&asc_cells_read_data(other)[i], &asc_cells_read_data(set.cells)[i],
                       sizeof(asc_cell)) != 0 ||
                asc_renderer_depth(narrower, i % columns, i / columns) !=
                    asc_renderer_depth(set.renderer, i % columns, i / columns)) {
                ck_abort_msg("view %d differs at cell %d,%d", view, i % columns, i / columns);
            }
        }
        asc_cells_destroy(other);
        close_but_map(&set);
    }
    asc_renderer_destroy(narrower);
    asc_map_destroy(map);
}
END_TEST

static void check_kernel(int32_t max_lanes, const char *name) {
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.max_lanes = max_lanes;
    asc_renderer *renderer = asc_renderer_create(&options, NULL);
    ck_assert_str_eq(asc_renderer_kernel(renderer), name);
    asc_renderer_destroy(renderer);
}

START_TEST(the_widest_kernel_that_the_processor_and_the_options_allow_is_chosen) {
#ifdef __x86_64__
    const char *middle = __builtin_cpu_supports("avx2") ? "avx2" : "baseline";
    const char *widest = __builtin_cpu_supports("avx512vbmi2") ? "avx512" : middle;
#else
    const char *middle = "baseline";
    const char *widest = middle;
#endif
    check_kernel(0, widest);
    check_kernel(16, widest);
    check_kernel(15, middle);
    check_kernel(8, middle);
    check_kernel(4, "baseline");
    check_kernel(1, "baseline");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_cell_shows_the_surface_and_depth_that_a_trace_finds, 0, MAPS);
    tcase_add_loop_test(tests, every_cell_is_written, 0, MAPS);
    tcase_add_test(tests, rays_along_grid_lines_and_an_eye_on_a_boundary_leave_no_hole);
    tcase_add_loop_test(tests, the_narrower_kernels_and_the_widest_draw_the_same_cells, 0, MAPS);
    tcase_add_test(tests, the_widest_kernel_that_the_processor_and_the_options_allow_is_chosen);
    return "visibility";
}
