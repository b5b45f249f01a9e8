// Rooms, areas and the map's size, and the examples of the manual.
#include "formats/level_support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static float floor_at(const asc_map *map, float x, float y) {
    const span *air = span_at(map, (int32_t)(x / map->tile_size), (int32_t)(y / map->tile_size));
    return plane_height(&air->floor, x, y) - air->water;
}

static float ceiling_at(const asc_map *map, float x, float y) {
    return plane_height(&span_at(map, (int32_t)x, (int32_t)y)->ceiling, x, y);
}

START_TEST(every_example_in_the_manual_loads_and_the_first_is_under_twenty_lines) {
    static const char fence[] = "```level\n";
    char *page = read_source("docs/levels.md");
    int examples = 0;
    for (char *start = strstr(page, fence); start != NULL; examples++) {
        start += strlen(fence);
        char *end = strstr(start, "```");
        *end = '\0';
        int lines = 0;
        for (const char *letter = start; letter < end; letter++) {
            lines += *letter == '\n';
        }
        ck_assert(examples > 0 || lines < 20);
        asc_map_destroy(read_level(start));
        start = strstr(end + 1, fence);
    }
    ck_assert_int_ge(examples, 1);
    free(page);
}
END_TEST

START_TEST(a_grid_has_north_at_the_top_and_the_map_fits_it) {
    asc_map *map = read_level("ascast 1\nroom at=2,3@1 height=4\n tile c raise=0.5\n"
                              " |c.#|\n |. .|\nend");
    ck_assert_int_eq(map->width, 5);
    ck_assert_int_eq(map->depth, 5);
    ASSERT_NEAR(floor_at(map, 2, 4), 1.5F);
    ASSERT_NEAR(ceiling_at(map, 2, 4), 5);
    ASSERT_NEAR(floor_at(map, 2, 3), 1);
    ASSERT_NEAR(span_at(map, 2, 4)->datum, 1);
    ck_assert_int_eq(map_stack(map, 4, 4)->count, 0);
    ck_assert_int_eq(map_stack(map, 3, 3)->count, 0);
    ck_assert_int_eq(span_at(map, 2, 3)->wall_material, asc_map_find_material(map, "default-wall"));
    asc_map_destroy(map);
}
END_TEST

START_TEST(lengths_stay_in_metres_at_another_tile_size) {
    asc_map *map = read_level("ascast 1\nroom at=1,0\n put L light\n |.L|\nend\n"
                              "area at=0,2 size=3,1 raise=1\nmap tile=0.5 size=8,4");
    ck_assert_int_eq(map->width, 16);
    ck_assert_int_eq(map->depth, 8);
    ASSERT_VEC3(map->lights.items[0].position, 1.75F, 0.25F, 0);
    ASSERT_NEAR(floor_at(map, 2.9F, 2.9F), 1);
    ck_assert_int_eq(map_stack(map, 6, 4)->count, 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(solid_takes_only_its_own_storey_and_a_space_takes_none) {
    asc_map *map = read_level("ascast 1\narea size=6,1\narea at=0,0@4 size=6,1\n"
                              "room at=0,0@4\n tile P solid material=brass\n tile F raise=3\n"
                              " |# PF.|\nend\narea at=5,0 size=1,1 solid");
    const int32_t storeys[] = {1, 2, 1, 1, 2, 1};
    for (int32_t x = 0; x < COUNT(storeys); x++) {
        ck_assert_int_eq(map_stack(map, x, 0)->count, storeys[x]);
        ASSERT_NEAR(floor_at(map, (float)x, 0), x == 5 ? 4 : 0);
    }
    ck_assert_int_eq(map_stack(map, 2, 0)->coats[0].material, asc_map_find_material(map, "brass"));
    asc_map_destroy(map);
}
END_TEST

START_TEST(every_style_option_reaches_the_storey) {
    asc_map *map = read_level(
        "ascast 1\nzone A\nzone \"B C\" ambient=#123\ndoor a\ndoor lift travel=1,2,3 open=0.25\n"
        "area at=0,0@2 size=1,1 height=5 raise=-1 floor=wood ceiling=sky wall=brick riser=metal "
        "soffit=brass cap=#db4 datum=0.5 water=0.25 carry=1,-2 zone=\"b c\" door=LIFT "
        "door-moves=floor,ceiling");
    const span *air = span_at(map, 0, 0);
    ASSERT_NEAR(air->shut_floor, 1.25F);
    ASSERT_NEAR(air->shut_ceiling, 7);
    ck_assert_int_eq(air->floor_material, asc_map_find_material(map, "wood"));
    ck_assert_int_eq(air->ceiling_material, asc_map_find_material(map, "sky"));
    ck_assert_int_eq(air->wall_material, asc_map_find_material(map, "brick"));
    ck_assert_int_eq(air->riser_material, asc_map_find_material(map, "metal"));
    ck_assert_int_eq(air->soffit_material, asc_map_find_material(map, "brass"));
    ck_assert_uint_eq(packed(air->cap), 0xDDBB44FF);
    ASSERT_NEAR(air->datum, 2.5F);
    ASSERT_NEAR(air->water, 0.25F);
    ck_assert(air->carry.x == 1 && air->carry.y == -2 && air->zone == 1 && air->door == 1);
    ck_assert_uint_eq(air->door_moves, ASC_DOOR_MOVES_FLOOR | ASC_DOOR_MOVES_CEILING);
    ck_assert_uint_eq(packed(asc_map_zone(map, 1)->ambient), 0x112233FF);
    ASSERT_VEC3(asc_map_door(map, 1)->travel, 1, 2, 3);
    ASSERT_NEAR(asc_map_door(map, 1)->openness, 0.25F);
    asc_map_destroy(map);
}
END_TEST

START_TEST(what_stands_in_a_room_takes_its_place_and_style_but_not_its_legend) {
    asc_map *map = read_level("ascast 1\nzone Z\nroom at=2,2@1 floor=wood zone=Z\n tile c raise=1\n"
                              " room at=0,3 zone=none\n  tile c raise=2\n  |c|\n end\n |c|\n"
                              " group at=1,0\n  area at=1,1@0.5 size=2,1\n end\nend");
    ck_assert(map->width == 6 && map->depth == 6);
    ASSERT_NEAR(floor_at(map, 2, 2), 2);
    ASSERT_NEAR(floor_at(map, 2, 5), 3);
    ASSERT_NEAR(floor_at(map, 5, 3), 1.5F);
    ASSERT_NEAR(span_at(map, 5, 3)->datum, 1);
    ck_assert_int_eq(span_at(map, 5, 3)->zone, 0);
    ck_assert_int_eq(span_at(map, 2, 5)->zone, ASC_NONE);
    ck_assert_int_eq(span_at(map, 2, 5)->floor_material, asc_map_find_material(map, "wood"));
    asc_map_destroy(map);
}
END_TEST

// An 8 m square from 2,2, and how far along it, from 0 to 1, the point 3,5 is.
static const struct {
    const char *towards;
    float share;
} ways[] = {
    {"east", 0.125F}, {"west", 0.875F}, {"north", 0.375F}, {"south", 0.625F}, {"45", 0.25F}};

static asc_map *read_ramp(int way, int steps) {
    char text[200];
    snprintf(text, sizeof text,
             "ascast 1\narea at=2,2@1 size=8,8 height=5 rise=4 ceiling-rise=2 towards=%s steps=%d",
             ways[way].towards, steps);
    return read_level(text);
}

START_TEST(a_ramp_climbs_the_way_it_is_told) {
    asc_map *map = read_ramp(_i, 0);
    ASSERT_NEAR(floor_at(map, 3, 5), 1 + 4 * ways[_i].share);
    ASSERT_NEAR(ceiling_at(map, 3, 5), 6 + 2 * ways[_i].share);
    asc_map_destroy(map);
}
END_TEST

START_TEST(steps_are_level_with_the_top_of_their_stretch_of_ramp) {
    asc_map *map = read_ramp(_i, 4);
    ASSERT_NEAR(floor_at(map, 3, 5), 1 + ceilf(4 * ways[_i].share));
    ASSERT_NEAR(ceiling_at(map, 3, 5), 6 + 2 * ways[_i].share);
    asc_map_destroy(map);
}
END_TEST

START_TEST(puts_run_on_the_floor_of_each_tile_and_an_accent_takes_no_tile) {
    asc_map *map =
        read_level("ascast 1\nroom at=1,1@2\n tile \xC3\xA9 raise=0.5\n"
                   " put \xC3\xA9 light at=0,0@1\n put x thing x\n put \xC3\xA9 thing e\n"
                   " |e\xCC\x81\xC3\xA9x|\nend");
    ck_assert_int_eq(map->width, 4);
    ck_assert_int_eq(map->lights.count, 2);
    ASSERT_VEC3(map->lights.items[1].position, 2.5F, 1.5F, 3.5F);
    ck_assert_int_eq(asc_map_thing_count(map), 3);
    ASSERT_VEC3(asc_map_thing(map, 2)->position, 3.5F, 1.5F, 2);
    ASSERT_NEAR(floor_at(map, 3, 1), 2);
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, every_example_in_the_manual_loads_and_the_first_is_under_twenty_lines);
    tcase_add_test(tests, a_grid_has_north_at_the_top_and_the_map_fits_it);
    tcase_add_test(tests, lengths_stay_in_metres_at_another_tile_size);
    tcase_add_test(tests, solid_takes_only_its_own_storey_and_a_space_takes_none);
    tcase_add_test(tests, every_style_option_reaches_the_storey);
    tcase_add_test(tests, what_stands_in_a_room_takes_its_place_and_style_but_not_its_legend);
    tcase_add_loop_test(tests, a_ramp_climbs_the_way_it_is_told, 0, COUNT(ways));
    tcase_add_loop_test(tests, steps_are_level_with_the_top_of_their_stretch_of_ramp, 0, 4);
    tcase_add_test(tests, puts_run_on_the_floor_of_each_tile_and_an_accent_takes_no_tile);
    return "level rooms";
}
