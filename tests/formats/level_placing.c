// The placing statements, repeats, props and swaps.
#include "formats/level_support.h"

#include "base/trig.h"

START_TEST(a_box_alone_is_placed_with_all_its_options) {
    asc_map *map = read_level(FIELD "box at=3,4@1 size=2,4,0.5 yaw=north material=wood top=marble "
                                    "front=glass back=brass cap=#f00 blocks=bodies,shots");
    const placed_box *box = map->boxes.items;
    ck_assert_int_eq(map->boxes.count, 1);
    ck_assert(box->centre.x == 3 && box->centre.y == 4 && box->half.x == 1 && box->half.y == 2);
    ck_assert(box->bottom == 1 && box->top == 1.5F && box->axis.y == 1);
    ck_assert_int_eq(box->materials[FACE_NORTH], asc_map_find_material(map, "wood"));
    ck_assert_int_eq(box->materials[FACE_TOP], asc_map_find_material(map, "marble"));
    ck_assert_int_eq(box->materials[FACE_EAST], asc_map_find_material(map, "glass"));
    ck_assert_int_eq(box->materials[FACE_WEST], asc_map_find_material(map, "brass"));
    ck_assert_uint_eq(packed(box->cap), 0xFF0000FF);
    ck_assert_uint_eq(box->blocks, ASC_BLOCKS_BODIES | ASC_BLOCKS_SHOTS | BLOCKS_VIEW);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_run_of_panels_changes_height_evenly) {
    asc_map *map = read_level(FIELD "door d\npanel from=1,1 to=4,1@1 to=4,2 height=1 end-height=5 "
                                    "material=glass cap=#0f0 blocks=none door=d");
    const panel *run = map->panels.items;
    ck_assert_int_eq(map->panels.count, 2);
    ASSERT_VEC3(run[0].from, 1, 1, 0);
    ASSERT_VEC3(run[1].from, 4, 1, 1);
    ASSERT_VEC3(run[1].to, 4, 2, 0);
    ck_assert(run[0].from_height == 1 && run[0].to_height == 4);
    ck_assert(run[1].from_height == 4 && run[1].to_height == 5);
    ck_assert(run[1].blocks == 0 && run[1].door == 0 && packed(run[1].cap) == 0x00FF00FF);
    ck_assert_int_eq(run[1].material, asc_map_find_material(map, "glass"));
    asc_map_destroy(map);
}
END_TEST

START_TEST(signs_lights_sprites_and_things_take_their_options) {
    asc_map *map = read_level(
        FIELD "art a\nglyphs\n|a|\nglyphs\n|b|\nend\nsheet other art=a\nsheet s art=a\n"
              "sign \"SAY \\\"HI\\\"\" height=0.5 max-width=9 colour=#00f\n"
              "light at=1,1@1 colour=#ffe intensity=2 radius=3 group=4\n"
              "sprite S scale=2 frame=1 tint=#f008\n"
              "thing guard at=1,1 patrol=east \"any key\"=\"any value\" repeat=2 step=1,0");
    const asc_sign *sign = map->signs.items;
    ck_assert_str_eq(sign->text, "SAY \"HI\"");
    ck_assert(sign->height == 0.5F && sign->max_width == 9 && packed(sign->colour) == 0x0000FFFF);
    const asc_light *light = map->lights.items;
    ck_assert(light->intensity == 2 && light->radius == 3 && light->group == 4);
    ck_assert_uint_eq(packed(light->colour), 0xFFFFEEFF);
    const asc_sprite *sprite = map->sprites.items;
    ck_assert(sprite->sheet == 1 && sprite->scale == 2 && sprite->frame == 1);
    ck_assert_uint_eq(packed(sprite->tint), 0xFF000088);
    ck_assert_str_eq(asc_map_thing(map, 1)->kind, "guard");
    ck_assert_str_eq(asc_map_property(map, 1, "patrol"), "east");
    ck_assert_str_eq(asc_map_property(map, 1, "any key"), "any value");
    ck_assert_ptr_null(asc_map_property(map, 1, "at"));
    ck_assert_ptr_null(asc_map_property(map, 1, "step"));
    asc_map_destroy(map);
}
END_TEST

// In each, 1,0 is first moved to 2,0, then turned north and moved to 3,2, then turned north again
// and moved to 8,13.
START_TEST(everything_follows_the_props_and_groups_that_hold_it) {
    asc_map *map = read_level(FIELD "art a\nglyphs\n|a|\nend\nsheet s art=a\n"
                                    "prop inner\n group at=1,0@1\n  box at=1,0 blocks=none\n  "
                                    "panel from=1,0 to=2,0 blocks=none\n"
                                    "  sign S at=1,0\n  light at=1,0\n  sprite s at=1,0\n"
                                    "  thing t at=1,0\n  mark m at=1,0 yaw=10\n end\nend\n"
                                    "prop outer\n place inner at=3,0 yaw=north\nend\n"
                                    "group at=10,10@2 yaw=north\n place outer\nend");
    const placed_box *box = map->boxes.items;
    const asc_vec3 places[] = {{box->centre.x, box->centre.y, box->bottom},
                               map->panels.items->from,
                               map->signs.items->centre,
                               map->lights.items->position,
                               map->sprites.items->position,
                               asc_map_thing(map, 0)->position,
                               asc_map_mark(map, 0)->position};
    for (int i = 0; i < COUNT(places); i++) {
        ASSERT_VEC3(places[i], 8, 13, 3);
    }
    ASSERT_VEC3(map->panels.items->to, 7, 13, 3);
    ASSERT_NEAR(box->axis.x, -1);
    ASSERT_NEAR(map->signs.items->yaw, ASC_PI);
    ASSERT_NEAR(map->sprites.items->yaw, ASC_PI);
    ASSERT_NEAR(asc_map_thing(map, 0)->yaw, ASC_PI);
    ASSERT_NEAR(asc_map_mark(map, 0)->yaw, 190 * ASC_RADIANS_PER_DEGREE);
    ck_assert_int_ne(asc_map_find_prop(map, "inner"), ASC_NONE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(one_count_repeats_along_a_vector_and_two_make_a_grid) {
    asc_map *map =
        read_level(FIELD "thing row at=1,1 yaw=90 repeat=3 step=1,2@3\n"
                         "thing grid at=1,1 repeat=3,2 step=2,5\n"
                         "prop p\n box repeat=2 step=2,0\nend\nplace p at=1,1 repeat=2 step=0,3");
    ck_assert_int_eq(asc_map_thing_count(map), 9);
    ASSERT_VEC3(asc_map_thing(map, 2)->position, 3, 5, 6);
    ASSERT_VEC3(asc_map_thing(map, 5)->position, 5, 1, 0);
    ASSERT_VEC3(asc_map_thing(map, 8)->position, 5, 6, 0);
    ck_assert(map->boxes.count == 4 && map->placements.count == 2);
    ck_assert(map->boxes.items[3].centre.x == 3 && map->boxes.items[3].centre.y == 4);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_swap_changes_one_copy_and_the_props_within_it) {
    asc_map *map = read_level(FIELD "prop a\n box material=wood top=metal\n"
                                    " panel from=0,0 to=1,0 material=wood\nend\n"
                                    "prop b\n place a swap=wood:metal swap=metal:wood\nend\n"
                                    "place b at=2,2 swap=metal:brass\nplace a at=5,5");
    const asc_id wood = asc_map_find_material(map, "wood");
    const asc_id brass = asc_map_find_material(map, "brass");
    ck_assert_int_eq(map->boxes.items[0].materials[FACE_NORTH], brass);
    ck_assert_int_eq(map->boxes.items[0].materials[FACE_TOP], wood);
    ck_assert_int_eq(map->panels.items[0].material, brass);
    ck_assert_int_eq(map->boxes.items[1].materials[FACE_NORTH], wood);
    ck_assert_int_eq(map->panels.items[1].material, wood);
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_box_alone_is_placed_with_all_its_options);
    tcase_add_test(tests, a_run_of_panels_changes_height_evenly);
    tcase_add_test(tests, signs_lights_sprites_and_things_take_their_options);
    tcase_add_test(tests, everything_follows_the_props_and_groups_that_hold_it);
    tcase_add_test(tests, one_count_repeats_along_a_vector_and_two_make_a_grid);
    tcase_add_test(tests, a_swap_changes_one_copy_and_the_props_within_it);
    return "level placing";
}
