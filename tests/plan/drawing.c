// What a plan shows of a map, at any scale and angle.
#include "paper.h"
#include "support/budget.h"

#include <math.h>
#include <string.h>

START_TEST(a_thin_wall_is_one_line_with_a_gap_for_its_doorway) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    paper_draw(&page);
    ck_assert_str_eq(paper_text(&page), "+---+-------+\n"
                                        "|   |       |\n"
                                        "|           |\n"
                                        "|   |       |\n"
                                        "+---+-------+\n");
    paper_close(&page);
}
END_TEST

START_TEST(a_door_shows_in_its_colour_while_it_is_shut) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    const asc_colour blue = asc_rgb(0x0000FF);
    page.style.door_colours = &blue;
    page.style.door_count = 1;
    asc_map_set_door(page.map, 0, 0, NULL);
    paper_draw(&page);
    ck_assert(same_colour(paper_tile(&page, 4, 2).background, blue));
    page.style.door_colours = &page.style.wall;
    paper_draw(&page);
    ck_assert_int_eq(paper_tile(&page, 4, 2).glyph, '|');
    asc_map_set_door(page.map, 0, 1, NULL);
    paper_draw(&page);
    ck_assert_int_eq(paper_tile(&page, 4, 2).glyph, ' ');
    paper_close(&page);
}
END_TEST

START_TEST(a_door_of_tiles_closes_its_doorway) {
    paper page = paper_open("ascast 1\ndoor gate travel=0,0,3\narea at=1,1 size=3,3\n"
                            "area at=5,1 size=3,3\narea at=4,2 size=1,1 height=0 door=gate\n",
                            9, 5);
    paper_draw(&page);
    ck_assert_int_eq(paper_tile(&page, 4, 2).glyph, '%');
    asc_map_set_door(page.map, 0, 1, NULL);
    paper_draw(&page);
    ck_assert_int_eq(paper_tile(&page, 4, 2).glyph, ' ');
    paper_close(&page);
}
END_TEST

START_TEST(zones_take_the_colours_that_are_given) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    const asc_colour colours[] = {{0}, asc_rgb(0x00FF00)};
    page.style.zone_colours = colours;
    page.style.zone_count = 2;
    paper_draw(&page);
    ck_assert(same_colour(paper_tile(&page, 2, 2).background, page.style.floor));
    ck_assert(same_colour(paper_tile(&page, 8, 2).background, colours[1]));
    paper_close(&page);
}
END_TEST

START_TEST(each_storey_shows_its_own_ground_and_the_flights_between) {
    paper page = paper_open(GALLERY, 20, 10);
    for (page.view.storey = 0; page.view.storey < 2; page.view.storey++) {
        const bool is_upper = page.view.storey == 1;
        paper_draw(&page);
        ck_assert_int_eq(paper_tile(&page, 6, 1).glyph, 'H');
        ck_assert_int_eq(paper_tile(&page, 6, 8).glyph, '<');
        ck_assert_int_eq(paper_tile(&page, 3, 4).glyph, is_upper ? ':' : '~');
        ck_assert_int_eq(paper_tile(&page, 8, 4).glyph, is_upper ? ':' : ' ');
        ck_assert_int_eq(paper_tile(&page, 12, 5).glyph, is_upper ? '|' : ' ');
        ck_assert_int_eq(paper_tile(&page, 16, 5).glyph, ' ');
    }
    page.view.storey = 0;
    page.view.flags |= ASC_PLAN_FURNITURE;
    paper_draw(&page);
    ck_assert_int_eq(paper_tile(&page, 8, 4).glyph, '#');
    ck_assert_int_eq(paper_tile(&page, 9, 4).glyph, ' ');
    paper_close(&page);
}
END_TEST

START_TEST(an_escalator_narrower_than_a_cell_still_shows) {
    paper page = paper_open(GALLERY, 12, 6);
    page.view.scale = 2;
    page.view.cell_aspect = 0.5F;
    for (int step = 0; step < 16; step++) {
        page.view.centre = (asc_vec2){10, 4 + (float)step / 4};
        paper_draw(&page);
        const bool is_clear_of_wall = floorf((8.5F - page.view.centre.y) / 4 - 0.02F) !=
                                      floorf((10.5F - page.view.centre.y) / 4 - 0.02F);
        ck_assert(!is_clear_of_wall || strstr(paper_text(&page), "<<") != NULL);
    }
    paper_close(&page);
}
END_TEST

// Right, up, left and down are bits 0 to 3.
static uint32_t arms_of(uint32_t glyph) {
    static const uint32_t lines[] = U"■╺╹┗╸━┛┻╻┏┃┣┓┳┫╋";
    for (uint32_t arms = 0; arms < 16; arms++) {
        if (lines[arms] == glyph) {
            return arms;
        }
    }
    return 0;
}

enum { SIDE = 60 };

// Marks the cells that can be reached from one without crossing a line.
static void flood(const asc_cell *cells, bool *is_wet, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || is_wet[y * SIDE + x] ||
        arms_of(cells[y * SIDE + x].glyph) != 0) {
        return;
    }
    is_wet[y * SIDE + x] = true;
    for (int32_t next = 0; next < 9; next++) {
        flood(cells, is_wet, x + next % 3 - 1, y + next / 3 - 1);
    }
}

// The hall spans several blocks of the plan's walls.
START_TEST(walls_join_up_and_enclose_the_floor_at_any_scale_and_angle) {
    paper page = paper_open("ascast 1\narea size=70,40\narea at=20,40 size=9,30\n"
                            "area at=5,5 size=30,1 solid\n",
                            SIDE, SIDE);
    page.view.flags = 0;
    page.view.cell_aspect = 0.5F;
    page.view.centre = (asc_vec2){35, 25};
    page.view.yaw = (float)_i * HALF_TURN / 16;
    page.view.scale = 2.2F + (float)(_i % 5) * 0.4F;
    paper_draw(&page);
    const asc_cell *cells = asc_cells_read_data(page.cells);
    for (int32_t index = 0; index < SIDE * (SIDE - 1); index++) {
        const uint32_t arms = arms_of(cells[index].glyph);
        ck_assert_int_eq(arms & 1, arms_of(cells[index + 1].glyph) >> 2 & 1);
        ck_assert_int_eq(arms >> 3, arms_of(cells[index + SIDE].glyph) >> 1 & 1);
    }
    bool is_wet[SIDE * SIDE] = {0};
    flood(cells, is_wet, SIDE / 2, SIDE / 2);
    ck_assert(is_wet[SIDE * SIDE / 2 + SIDE / 2] && !is_wet[0]);
    paper_close(&page);
}
END_TEST

START_TEST(a_view_that_follows_only_scrolls) {
    paper page = paper_open(GALLERY, 30, 20);
    page.view.scale = 1.3F;
    asc_plan_view_follow(&page.view, (asc_vec2){10.4F, 5.2F}, NULL);
    paper_draw(&page);
    const paper first = {.cells = asc_cells_create(30, 20, NULL, NULL)};
    asc_cells_blit(first.cells, 0, 0, page.cells, NULL, 1);
    asc_plan_view_follow(&page.view, (asc_vec2){10.4F + 2.4F * 1.3F, 5.2F + 0.4F}, NULL);
    paper_draw(&page);
    for (int32_t index = 0; index < 28 * 20; index++) {
        ck_assert_int_eq(paper_tile(&page, index % 28, index / 28).glyph,
                         paper_tile(&first, index % 28 + 2, index / 28).glyph);
    }
    asc_cells_destroy(first.cells);
    paper_close(&page);
}
END_TEST

START_TEST(drawing_keeps_to_the_part_of_its_area_in_the_buffer) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    asc_cells_fill(page.cells, NULL, &(asc_cell){.glyph = '.'});
    page.view.area = (asc_rect){-3, 2, 13, 5};
    paper_draw(&page);
    ck_assert_str_eq(paper_text(&page), ".............\n"
                                        ".............\n"
                                        "-+-------+...\n"
                                        " |       |...\n"
                                        "         |...\n");
    paper_close(&page);
}
END_TEST

START_TEST(a_hidden_room_is_drawn_as_if_it_had_not_been_built) {
    paper bare = paper_open("ascast 1\narea at=1,1 size=3,3\n", 13, 5);
    paper page = paper_open(TWO_ROOMS, 13, 5);
    asc_map_set_door(page.map, 0, 0, NULL);
    asc_plan_options options;
    asc_plan_options_init(&options, sizeof options);
    asc_plan_box boxes[] = {{{4, -1000, 0}, {1000, 4, 3}}, {{0, 0, 5}, {13, 5, 8}}};
    options.hidden = boxes;
    options.hidden_count = 2;
    asc_plan_destroy(page.plan);
    page.plan = asc_plan_create(page.map, &options, NULL);
    paper_draw(&bare);
    paper_draw(&page);
    ck_assert_mem_eq(asc_cells_read_data(page.cells), asc_cells_read_data(bare.cells),
                     sizeof(asc_cell) * 13 * 5);
    ck_assert_ptr_null(asc_plan_zone_extent(page.plan, 0, 1));
    boxes[1].high.x = NAN;
    ck_assert_ptr_null(asc_plan_create(page.map, &options, NULL));
    options.hidden = NULL;
    ck_assert_ptr_null(asc_plan_create(page.map, &options, NULL));
    paper_close(&bare);
    paper_close(&page);
}
END_TEST

START_TEST(only_what_was_seen_is_shown_until_it_is_forgotten) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    page.view.flags |= ASC_PLAN_SEEN_ONLY;
    asc_map_set_door(page.map, 0, 0, NULL);
    const asc_vec3 eye = {2.5F, 2.5F, 1.6F};
    ck_assert_int_eq(asc_plan_see(page.plan, eye, 0, 2 * HALF_TURN, 30, NULL), ASC_OK);
    paper_draw(&page);
    ck_assert(asc_plan_has_seen(page.plan, (asc_vec3){1.5F, 1.5F, 0}));
    ck_assert(!asc_plan_has_seen(page.plan, (asc_vec3){8, 2.5F, 0}));
    ck_assert_int_eq(paper_tile(&page, 0, 2).glyph, '|');
    ck_assert_int_eq(paper_tile(&page, 12, 2).glyph, ' ');
    ck_assert(same_colour(paper_tile(&page, 8, 2).background, page.style.paper));
    ck_assert(!asc_plan_draw_label(page.plan, &page.view, 1, "EAST", page.style.wall, page.cells));

    const asc_plan_extent near = *asc_plan_seen_extent(page.plan, 0);
    ck_assert(near.low.x == 0 && near.low.y == 0 && near.high.y == 5 && near.high.x <= 8);
    asc_plan_see(page.plan, eye, 0, 1, 30, NULL);
    ck_assert(asc_plan_seen_extent(page.plan, 0)->area == near.area);
    ck_assert(asc_plan_seen_extent(page.plan, 1) == NULL && asc_plan_seen_extent(NULL, 0) == NULL);

    asc_map_set_door(page.map, 0, 1, NULL);
    asc_plan_see(page.plan, eye, 0, 0.1F, 30, NULL);
    ck_assert(asc_plan_seen_extent(page.plan, 0)->area > near.area);
    ck_assert(asc_plan_seen_extent(page.plan, 0)->high.x == 13);
    ck_assert(asc_plan_has_seen(page.plan, (asc_vec3){8, 2.5F, 0}));
    asc_plan_forget(page.plan);
    ck_assert_ptr_null(asc_plan_seen_extent(page.plan, 0));
    paper_draw(&page);
    ck_assert_uint_eq(strspn(paper_text(&page), " \n"), strlen(paper_text(&page)));
    paper_close(&page);
}
END_TEST

static bool prepare_and_draw(const asc_allocator *allocator, asc_error *error) {
    paper page = paper_open(GALLERY, 20, 10);
    asc_plan_options options;
    asc_plan_options_init(&options, sizeof options);
    options.allocator = allocator;
    asc_plan_destroy(page.plan);
    page.plan = asc_plan_create(page.map, &options, error);
    const bool is_made = page.plan != NULL;
    if (is_made) {
        const int32_t requests = ((const budget *)allocator->user)->requests;
        asc_plan_see(page.plan, (asc_vec3){1, 5, 1.6F}, 0, 1, 20, NULL);
        paper_draw(&page);
        ck_assert_int_eq(((const budget *)allocator->user)->requests, requests);
    }
    paper_close(&page);
    return is_made;
}

START_TEST(preparing_survives_a_lack_of_memory_and_drawing_needs_none) {
    refuse_each_request(prepare_and_draw);
}
END_TEST

START_TEST(bad_views_are_refused_and_extreme_ones_drawn) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    asc_plan_view views[] = {page.view, page.view, page.view, page.view, page.view};
    views[0].scale = 0;
    views[1].yaw = NAN;
    views[2].storey = 1;
    views[3].centre.x = INFINITY;
    views[4].area.width = -1;
    for (size_t index = 0; index < sizeof views / sizeof *views; index++) {
        ck_assert_int_eq(asc_plan_draw(page.plan, &views[index], NULL, page.cells, NULL),
                         ASC_ERROR_ARGUMENT);
        ck_assert_int_eq(asc_cells_read_data(page.cells)->glyph, 0);
    }
    ck_assert_int_eq(asc_plan_draw(NULL, &page.view, NULL, page.cells, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_plan_draw(page.plan, NULL, NULL, page.cells, NULL), ASC_ERROR_ARGUMENT);
    for (int index = 0; index < 8; index++) {
        page.view.scale = index & 1 ? 0.001F : ASC_MAP_MAX_REACH;
        page.view.centre.x = index & 2 ? ASC_MAP_MAX_REACH : 4.5F;
        page.view.cell_aspect = index & 4 ? 0.01F : 100;
        paper_draw(&page);
    }
    paper_close(&page);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_thin_wall_is_one_line_with_a_gap_for_its_doorway);
    tcase_add_test(tests, a_door_shows_in_its_colour_while_it_is_shut);
    tcase_add_test(tests, a_door_of_tiles_closes_its_doorway);
    tcase_add_test(tests, zones_take_the_colours_that_are_given);
    tcase_add_test(tests, each_storey_shows_its_own_ground_and_the_flights_between);
    tcase_add_test(tests, an_escalator_narrower_than_a_cell_still_shows);
    tcase_add_loop_test(tests, walls_join_up_and_enclose_the_floor_at_any_scale_and_angle, 0, 32);
    tcase_add_test(tests, a_view_that_follows_only_scrolls);
    tcase_add_test(tests, drawing_keeps_to_the_part_of_its_area_in_the_buffer);
    tcase_add_test(tests, a_hidden_room_is_drawn_as_if_it_had_not_been_built);
    tcase_add_test(tests, only_what_was_seen_is_shown_until_it_is_forgotten);
    tcase_add_test(tests, preparing_survives_a_lack_of_memory_and_drawing_needs_none);
    tcase_add_test(tests, bad_views_are_refused_and_extreme_ones_drawn);
    return "plan drawing";
}
