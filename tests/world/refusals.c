// What a map refuses: bad arguments, and work for which memory runs out.
#include "base/hash.h"
#include "failure.h"
#include "support/budget.h"
#include "support/suite.h"
#include "support/yard.h"
#include "world/map.h"

#include <math.h>

static const asc_rect corner = {0, 0, 1, 1};

// Stands for all that a caller can tell of a map.
static uint64_t digest(const asc_map *map) {
    const int32_t counts[] = {map->built,
                              map->names.count,
                              map->stacks.count,
                              map->doors.count,
                              map->materials.count,
                              map->palette.texels.count,
                              map->panels.count,
                              map->placements.count,
                              map->palette.ramps.count,
                              map->props.count,
                              map->boxes.count,
                              map->signs.count,
                              map->sheets.count,
                              map->sprites.count,
                              map->zones.count,
                              map->marks.count,
                              map->things.count,
                              map->properties.count,
                              map->lights.count,
                              (int32_t)map->dark_groups,
                              map->props.count > 0 ? map->props.items[0].boxes.count : 0};
    uint64_t hash = ASC_HASH_START;
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        hash = hash * UINT16_MAX + (uint32_t)counts[i];
    }
    hash = asc_hash_bytes(hash, &map->atmosphere, sizeof map->atmosphere);
    hash = asc_hash_bytes(hash, map->stacks.items, map->stacks.count * sizeof(stack));
    return asc_hash_bytes(hash, map->tile_stacks, sizeof(int32_t) * map->width * map->depth);
}

// The map that the refusals of arguments are tried on, and what they are tried with.
static struct {
    asc_map *map;
    uint64_t digest;
    asc_error error;
    asc_art *art;
    asc_storey storey;
    asc_door door;
    asc_panel panel;
    asc_box box;
    asc_sign sign;
    asc_light light;
    asc_atmosphere air;
    asc_material material;
    asc_sheet sheet;
    asc_sprite sprite;
    asc_zone zone;
    asc_mark mark;
    asc_thing thing;
} good;

static void make_good_arguments(void) {
    good.art = asc_art_create(2, 2, 3, NULL, NULL);
    good.storey = yard_storey(0, 3);
    good.door = (asc_door){sizeof good.door, .name = "new"};
    good.panel = yard_panel((asc_vec3){0, 0, 0}, (asc_vec3){1, 0, 0}, 1);
    asc_box_init(&good.box, sizeof good.box);
    good.sign = (asc_sign){sizeof good.sign, .text = "OPEN", .height = 1};
    asc_light_init(&good.light, sizeof good.light);
    asc_atmosphere_init(&good.air, sizeof good.air);
    asc_material_init(&good.material, sizeof good.material);
    good.material.pattern = good.art;
    good.material.name = "new";
    good.material.ramp = ".oO";
    asc_sheet_init(&good.sheet, sizeof good.sheet);
    good.sheet.art = good.sheet.small = good.art;
    good.sheet.name = "new";
    asc_sprite_init(&good.sprite, sizeof good.sprite);
    good.zone = (asc_zone){sizeof good.zone, .name = "new"};
    good.mark = (asc_mark){sizeof good.mark, .name = "new"};
    good.thing = (asc_thing){sizeof good.thing, .kind = "crate"};
}

static void start(void) {
    make_good_arguments();
    good.map = yard_create(4, 4);
    yard_door(good.map, "old", 1);
    yard_box(good.map, (asc_vec3){1, 1, 0}, (asc_vec3){1, 1, 1}, 0);
    asc_map_add_zone(good.map, &(asc_zone){sizeof(asc_zone), .name = "old"}, NULL);
    asc_map_add_mark(good.map, &(asc_mark){sizeof(asc_mark), .name = "old"}, NULL);
    asc_map_add_thing(good.map, &good.thing, NULL);
    asc_map_add_sheet(good.map, &good.sheet, NULL);
    yard_build(good.map);
    good.digest = digest(good.map);
}

static void finish(void) {
    asc_map_destroy(good.map);
    asc_art_destroy(good.art);
}

// `result` is what a call returned: ASC_NONE for an id, or the status.
static void refused(int32_t result, const char *cause) {
    assert_failure(&good.error, ASC_ERROR_ARGUMENT, cause);
    ck_assert(result == ASC_NONE || result == ASC_ERROR_ARGUMENT);
    ck_assert_uint_eq(digest(good.map), good.digest);
    good.error = (asc_error){0};
}

// Spoils one field of a good struct for the length of a call.
#define SPOILT(call, field, value, cause)                                                          \
    {                                                                                              \
        const __typeof__(good.field) kept = good.field;                                            \
        good.field = (value);                                                                      \
        refused(call, cause);                                                                      \
        good.field = kept;                                                                         \
    }
#define ADD(kind) asc_map_add_##kind(good.map, &good.kind, &good.error)
#define ADD_STOREY asc_map_add_storey(good.map, (asc_rect){0, 0, 4, 4}, &good.storey, &good.error)
#define ADD_BOX asc_map_add_box(good.map, 0, &good.box, &good.error)
#define SET_AIR asc_map_set_atmosphere(good.map, &good.air, &good.error)

static const float bad_numbers[] = {NAN, INFINITY, -1e9F};

START_TEST(a_bad_number_in_the_tiles_or_a_fixture_is_named_and_changes_nothing) {
    const float bad = bad_numbers[_i];
    start();
    SPOILT(ADD_STOREY, storey.floor, bad, "the floor must")
    SPOILT(ADD_STOREY, storey.ceiling, bad, "the ceiling must")
    SPOILT(ADD_STOREY, storey.floor_slope.y, bad, "floor's slope")
    SPOILT(ADD_STOREY, storey.ceiling_slope.x, bad, "ceiling's slope")
    SPOILT(ADD_STOREY, storey.datum, bad, "datum")
    SPOILT(ADD_STOREY, storey.water, bad, "water")
    SPOILT(ADD_STOREY, storey.carry.x, bad, "carrying")
    SPOILT(ADD(door), door.travel.z, bad, "travel")
    SPOILT(ADD(door), door.openness, bad, "openness")
    SPOILT(ADD(panel), panel.from.x, bad, "panel's end")
    SPOILT(ADD(panel), panel.to.z, bad, "panel's end")
    SPOILT(ADD(panel), panel.height, bad, "height")
    SPOILT(ADD(panel), panel.end_height, bad, "end height")
    SPOILT(ADD_BOX, box.base.y, bad, "position")
    SPOILT(ADD_BOX, box.extent.z, bad, "size")
    SPOILT(ADD_BOX, box.yaw, bad, "yaw")
    SPOILT(ADD(sign), sign.centre.x, bad, "position")
    SPOILT(ADD(sign), sign.yaw, bad, "yaw")
    SPOILT(ADD(sign), sign.height, bad, "height")
    SPOILT(ADD(sign), sign.max_width, bad, "width")
    SPOILT(ADD(mark), mark.position.z, bad, "position")
    SPOILT(ADD(mark), mark.yaw, bad, "yaw")
    SPOILT(ADD(thing), thing.position.x, bad, "position")
    SPOILT(ADD(thing), thing.yaw, bad, "yaw")
    refused(asc_map_add_solid(good.map, corner, bad, 1, ASC_NONE, &good.error), "bottom");
    refused(asc_map_add_solid(good.map, corner, 0, bad, ASC_NONE, &good.error), "top");
    refused(asc_map_place_prop(good.map, 0, (asc_vec3){0, bad, 0}, 0, &good.error), "position");
    refused(asc_map_place_prop(good.map, 0, (asc_vec3){0}, bad, &good.error), "yaw");
    refused(asc_map_set_door(good.map, 0, bad, &good.error), "openness");
    finish();
}
END_TEST

START_TEST(a_bad_number_in_a_light_or_a_look_is_named_and_changes_nothing) {
    const float bad = bad_numbers[_i];
    start();
    SPOILT(ADD(light), light.position.x, bad, "position")
    SPOILT(ADD(light), light.intensity, bad, "intensity")
    SPOILT(ADD(light), light.radius, bad, "radius")
    SPOILT(SET_AIR, air.fog_distance, bad, "fog distance")
    SPOILT(SET_AIR, air.view_distance, bad, "view distance")
    SPOILT(SET_AIR, air.sun_intensity, bad, "intensity")
    SPOILT(SET_AIR, air.sun_yaw, bad, "yaw")
    SPOILT(SET_AIR, air.sun_elevation, bad, "elevation")
    SPOILT(SET_AIR, air.corner_darkness, bad, "corner darkness")
    SPOILT(ADD(material), material.pattern_size.y, bad, "pattern's size")
    SPOILT(ADD(material), material.scroll.x, bad, "scrolling")
    SPOILT(ADD(material), material.frame_rate, bad, "frame rate")
    SPOILT(ADD(material), material.joints.x, bad, "joints")
    SPOILT(ADD(material), material.stagger, bad, "stagger")
    SPOILT(ADD(material), material.glow, bad, "glow")
    SPOILT(ADD(material), material.gloss, bad, "gloss")
    SPOILT(ADD(material), material.opacity, bad, "opacity")
    SPOILT(ADD(sheet), sheet.extent.x, bad, "width")
    SPOILT(ADD(sheet), sheet.frame_rate, bad, "frame rate")
    SPOILT(ADD(sheet), sheet.glow, bad, "glow")
    SPOILT(ADD(sheet), sheet.shadow, bad, "shadow")
    SPOILT(ADD(sheet), sheet.min_rows, bad, "rows")
    SPOILT(ADD(sprite), sprite.position.y, bad, "position")
    SPOILT(ADD(sprite), sprite.yaw, bad, "yaw")
    SPOILT(ADD(sprite), sprite.scale, bad, "scale")
    finish();
}
END_TEST

START_TEST(an_unknown_id_is_named_and_changes_nothing) {
    const asc_id bad = _i == 0 ? -2 : ASC_LIGHT_MAX_GROUPS;
    start();
    SPOILT(ADD_STOREY, storey.floor_material, bad, "no floor material")
    SPOILT(ADD_STOREY, storey.ceiling_material, bad, "no ceiling material")
    SPOILT(ADD_STOREY, storey.wall_material, bad, "no wall material")
    SPOILT(ADD_STOREY, storey.riser_material, bad, "no riser material")
    SPOILT(ADD_STOREY, storey.soffit_material, bad, "no soffit material")
    SPOILT(ADD_STOREY, storey.zone, bad, "no zone")
    SPOILT(ADD_STOREY, storey.door, bad, "no door")
    SPOILT(ADD(panel), panel.material, bad, "no material")
    SPOILT(ADD(panel), panel.door, bad, "no door")
    SPOILT(ADD_BOX, box.material, bad, "no material")
    SPOILT(ADD_BOX, box.top_material, bad, "no top material")
    SPOILT(ADD_BOX, box.front_material, bad, "no front material")
    SPOILT(ADD_BOX, box.back_material, bad, "no back material")
    SPOILT(ADD(sprite), sprite.sheet, bad, "no sheet")
    SPOILT(ADD(light), light.group, bad, "group")
    refused(asc_map_add_solid(good.map, corner, 0, 1, bad, &good.error), "no material");
    refused(asc_map_add_box(good.map, bad, &good.box, &good.error), "no prop");
    refused(asc_map_place_prop(good.map, bad, (asc_vec3){0}, 0, &good.error), "no prop");
    refused(asc_map_set_door(good.map, bad, 1, &good.error), "no door");
    refused(asc_map_set_screen(good.map, bad, NULL, &good.error), "no material");
    refused(asc_map_set_property(good.map, bad, "a", "b", &good.error), "no thing");
    refused(asc_map_switch_lights(good.map, bad, false, &good.error), "group");
    finish();
}
END_TEST

START_TEST(what_is_missing_or_makes_no_sense_is_named_and_changes_nothing) {
    start();
    SPOILT(ADD_STOREY, storey.floor, 3, "above the floor")
    SPOILT(ADD_STOREY, storey.floor_slope.y, 0.8F, "above the floor")
    SPOILT(ADD_STOREY, storey.water, 3, "above the water")
    SPOILT(ADD_STOREY, storey.size, 0, "asc_storey_init")
    SPOILT(ADD(panel), panel.to.x, 0, "apart")
    SPOILT(ADD(door), door.name, "OLD", "already a door")
    SPOILT(ADD(zone), zone.name, "OLD", "already a zone")
    SPOILT(ADD(mark), mark.name, "OLD", "already a mark")
    SPOILT(ADD(mark), mark.name, NULL, "needs a name")
    SPOILT(ADD(thing), thing.kind, "", "kind is missing")
    SPOILT(ADD(sign), sign.text, NULL, "text is missing")
    SPOILT(ADD(material), material.ramp, "", "a ramp has")
    SPOILT(ADD(sheet), sheet.art, NULL, "needs art")
    SPOILT(ADD(sheet), sheet.facings, 2, "2 facings")
    refused(asc_map_set_property(good.map, 0, "", "b", &good.error), "key is missing");
    refused(asc_map_set_property(good.map, 0, "a", NULL, &good.error), "value is missing");
    refused(asc_map_add_light(good.map, NULL, &good.error), "asc_light is NULL");
    refused(asc_map_build(NULL, &good.error), "map is NULL");
    const asc_rect areas[] = {{-1, 0, 1, 1}, {0, 0, 0, 1}, {3, 3, 1, 2}, {1, 1, INT32_MAX, 1}};
    for (size_t i = 0; i < sizeof areas / sizeof *areas; i++) {
        refused(asc_map_add_storey(good.map, areas[i], &good.storey, &good.error), "inside the");
    }
    finish();
}
END_TEST

START_TEST(a_storey_too_many_in_one_tile_changes_no_tile) {
    asc_map *map = yard_create(4, 1);
    for (int32_t i = 1; i < ASC_MAP_MAX_STOREYS; i++) {
        yard_add(map, (asc_rect){3, 0, 1, 1}, yard_storey(20 * (float)i, 20 * (float)i + 3));
    }
    const uint64_t before = digest(map);
    const asc_storey cellar = yard_storey(-9, -6);
    asc_error error;
    ck_assert_int_eq(asc_map_add_storey(map, (asc_rect){0, 0, 4, 1}, &cellar, &error),
                     ASC_ERROR_LIMIT);
    assert_failure(&error, ASC_ERROR_LIMIT, "tile 3,0");
    ck_assert_uint_eq(digest(map), before);
    yard_add(map, corner, cellar);
    ck_assert_float_eq(map_stack(map, 0, 0)->spans[0].floor.base, -9);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_pattern_of_too_many_glyphs_leaves_room_for_other_materials) {
    enum { SIDE = 96, FIRST_GLYPH = 0x4E00 };
    start();
    asc_art *art = asc_art_create(SIDE, SIDE, 1, NULL, NULL);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        asc_cells_data(asc_art_frame(art, 0))[i].glyph = FIRST_GLYPH + i;
    }
    good.material.pattern = art;
    ck_assert_int_eq(ADD(material), ASC_NONE);
    assert_failure(&good.error, ASC_ERROR_LIMIT, "ramps and pattern glyphs");
    ck_assert_uint_eq(digest(good.map), good.digest);
    good.material.pattern = NULL;
    ck_assert_int_eq(ADD(material), 1);
    asc_art_destroy(art);
    finish();
}
END_TEST

enum { STEPS = 16 };

// One of the calls that together fill a map with everything.
static bool take_step(int32_t step) {
    switch (step) {
    case 0:
        return ADD(material) != ASC_NONE;
    case 1:
        return ADD(door) != ASC_NONE;
    case 2:
        return ADD(zone) != ASC_NONE;
    case 3:
        return ADD_STOREY == ASC_OK;
    case 4:
        return asc_map_add_solid(good.map, corner, 0, 1, 1, &good.error) == ASC_OK;
    case 5:
        return ADD(panel) != ASC_NONE;
    case 6:
        return asc_map_add_prop(good.map, "new", &good.error) != ASC_NONE;
    case 7:
        return ADD_BOX == ASC_OK;
    case 8:
        return asc_map_place_prop(good.map, 0, (asc_vec3){2, 2, 0}, 0, &good.error) == ASC_OK;
    case 9:
        return ADD(sign) != ASC_NONE;
    case 10:
        return ADD(light) != ASC_NONE;
    case 11:
        return ADD(sheet) != ASC_NONE;
    case 12:
        return ADD(sprite) != ASC_NONE;
    case 13:
        return ADD(mark) != ASC_NONE;
    case 14:
        return ADD(thing) != ASC_NONE;
    case 15:
        return asc_map_set_property(good.map, 0, "a", "b", &good.error) == ASC_OK;
    default:
        return asc_map_build(good.map, &good.error) == ASC_OK;
    }
}

// A step that runs out of memory must change nothing, and work when it is tried again.
static bool fill_map(const asc_allocator *allocator, asc_error *error) {
    good.map =
        asc_map_create(&(asc_map_options){sizeof(asc_map_options), 4, 4, 1, allocator}, error);
    if (good.map == NULL) {
        return false;
    }
    for (int32_t step = 0; step <= STEPS; step++) {
        const uint64_t before = digest(good.map);
        if (!take_step(step)) {
            assert_failure(&good.error, ASC_ERROR_MEMORY, "out of memory");
            ck_assert_uint_eq(digest(good.map), before);
            ck_assert(take_step(step));
        }
    }
    asc_map_destroy(good.map);
    return true;
}

START_TEST(each_allocation_may_fail_and_leave_the_map_as_it_was) {
    make_good_arguments();
    refuse_each_request(fill_map);
    asc_art_destroy(good.art);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_bad_number_in_the_tiles_or_a_fixture_is_named_and_changes_nothing,
                        0, 3);
    tcase_add_loop_test(tests, a_bad_number_in_a_light_or_a_look_is_named_and_changes_nothing, 0,
                        3);
    tcase_add_loop_test(tests, an_unknown_id_is_named_and_changes_nothing, 0, 2);
    tcase_add_test(tests, what_is_missing_or_makes_no_sense_is_named_and_changes_nothing);
    tcase_add_test(tests, a_storey_too_many_in_one_tile_changes_no_tile);
    tcase_add_test(tests, a_pattern_of_too_many_glyphs_leaves_room_for_other_materials);
    tcase_add_test(tests, each_allocation_may_fail_and_leave_the_map_as_it_was);
    return "refusals";
}
