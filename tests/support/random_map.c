// A tall hall, with platforms, ramps, pools, decks, pillars and fixtures thrown into it.
//
// Each random number is drawn in a statement of its own: C leaves the order open within one, and a
// seed must give the same map with every compiler.
#include "support/random_map.h"

#include "support/reference_trace.h"

#include <ascast/material.h>
#include <ascast/random.h>
#include <check.h>
#include <math.h>

enum { FLOORS = 9, DECKS = 3, PILLARS = 4, PANELS = 10, PROPS = 10 };

#define HALL_FLOOR (-1.0F) // below zero, so that negative heights are tried too
#define HALL_HEIGHT 9.0F
#define MOST_RISE 2.5F
#define FULL_TURN 6.2831853F

typedef struct maker {
    asc_map *map;
    uint64_t state;
    asc_map_options options;
    uint32_t used_lines; // a bit for each north-south grid line that has a panel
    asc_error error;
} maker;

static float between(maker *make, float low, float high) {
    return asc_random_between(&make->state, low, high);
}

static bool one_in(maker *make, int32_t count) {
    return asc_random_below(&make->state, count) == 0;
}

static asc_id any_material(maker *make) {
    return 1 + asc_random_below(&make->state, RANDOM_MAP_MATERIALS);
}

static asc_id any_material_or_none(maker *make) {
    return one_in(make, 2) ? ASC_NONE : any_material(make);
}

static uint32_t any_blocks(maker *make) {
    return one_in(make, 4) ? 1 + (uint32_t)asc_random_below(&make->state, ASC_BLOCKS_ALL)
                           : ASC_BLOCKS_ALL;
}

static asc_rect any_area(maker *make, int32_t longest) {
    asc_rect area;
    area.width = 1 + asc_random_below(&make->state, longest);
    area.height = 1 + asc_random_below(&make->state, longest);
    area.x = asc_random_below(&make->state, make->options.width - area.width + 1);
    area.y = asc_random_below(&make->state, make->options.depth - area.height + 1);
    return area;
}

static asc_vec3 any_point(asc_vec2 extent, uint64_t *state, float height) {
    asc_vec3 point;
    point.x = asc_random_between(state, 0, extent.x);
    point.y = asc_random_between(state, 0, extent.y);
    point.z = asc_random_between(state, HALL_FLOOR, HALL_FLOOR + height);
    return point;
}

// Most fixtures stand near the hall's floor; the rest hang anywhere.
static asc_vec3 any_fixture_point(maker *make) {
    const float height = one_in(make, 3) ? HALL_HEIGHT / 2 : 0.1F;
    return any_point(asc_map_extent(make->map), &make->state, height);
}

static asc_storey any_storey(maker *make, float floor, float ceiling) {
    asc_storey storey;
    asc_storey_init(&storey, sizeof storey);
    storey.floor = floor;
    storey.ceiling = ceiling;
    storey.floor_material = any_material(make);
    storey.ceiling_material = any_material(make);
    storey.wall_material = any_material(make);
    storey.riser_material = any_material_or_none(make);
    storey.soffit_material = any_material_or_none(make);
    return storey;
}

// Tilts a plane along x or y, up or down, keeping its lowest edge at `*height`.
static void tilt(maker *make, asc_rect area, float most_rise, float *height, asc_vec2 *slope) {
    const bool along_x = one_in(make, 2);
    const float length = (float)(along_x ? area.width : area.height) * make->options.tile_size;
    const float rise = between(make, -most_rise, most_rise);
    *height += fmaxf(-rise, 0);
    *slope = along_x ? (asc_vec2){rise / length, 0} : (asc_vec2){0, rise / length};
}

static void add_storey(maker *make, asc_rect area, const asc_storey *storey) {
    ck_assert_msg(asc_map_add_storey(make->map, area, storey, &make->error) == ASC_OK, "%s",
                  make->error.message);
}

static void add_floor(maker *make) {
    const asc_rect area = any_area(make, 6);
    const float floor = HALL_FLOOR + between(make, -0.6F, 0.9F);
    asc_storey storey = any_storey(make, floor, HALL_FLOOR + between(make, 4, HALL_HEIGHT));
    if (one_in(make, 2)) {
        tilt(make, area, MOST_RISE, &storey.floor, &storey.floor_slope);
    } else if (one_in(make, 3)) {
        storey.floor = HALL_FLOOR - 0.8F;
        storey.water = between(make, 0.1F, 0.6F);
    }
    if (one_in(make, 3)) {
        tilt(make, area, 1, &storey.ceiling, &storey.ceiling_slope);
    }
    add_storey(make, area, &storey);
}

// Two to four storeys, one above the other.
static void add_decks(maker *make) {
    const asc_rect area = any_area(make, 8);
    const int32_t count = 2 + asc_random_below(&make->state, ASC_MAP_MAX_STOREYS - 1);
    const float most_rise = 0.6F;
    ck_assert_int_eq(asc_map_add_solid(make->map, area, -100, 100, ASC_NONE, NULL), ASC_OK);
    float floor = HALL_FLOOR;
    for (int32_t i = 0; i < count; i++) {
        const float ceiling = floor + between(make, 1.2F, 3);
        asc_storey storey = any_storey(make, floor, ceiling);
        floor = ceiling + between(make, 0.1F, 0.5F);
        if (one_in(make, 3)) {
            tilt(make, area, most_rise, &storey.floor, &storey.floor_slope);
        }
        if (one_in(make, 3)) {
            tilt(make, area, most_rise, &storey.ceiling, &storey.ceiling_slope);
            floor += most_rise;
        }
        add_storey(make, area, &storey);
    }
}

static void add_pillar(maker *make) {
    const asc_rect area = any_area(make, 2);
    ck_assert_int_eq(
        asc_map_add_solid(make->map, area, -100, 100, any_material_or_none(make), NULL), ASC_OK);
}

static void add_panel(maker *make) {
    const asc_vec2 extent = asc_map_extent(make->map);
    const float tile = make->options.tile_size;
    asc_panel panel;
    asc_panel_init(&panel, sizeof panel);
    panel.from = panel.to = any_fixture_point(make);
    // Half lie on grid lines, but no two on the same, where neither would be in front.
    const int32_t grid_line = (int32_t)roundf(panel.from.x / tile);
    if (one_in(make, 2) && (make->used_lines >> grid_line & 1) == 0) {
        make->used_lines |= 1U << grid_line;
        panel.from.x = panel.to.x = (float)grid_line * tile;
    } else {
        panel.to.x =
            panel.from.x + between(make, 0.1F, 5) * (panel.from.x < extent.x / 2 ? 1.0F : -1.0F);
    }
    panel.to.y += between(make, 0.1F, 4) * (panel.from.y < extent.y / 2 ? 1.0F : -1.0F);
    panel.height = between(make, 0.2F, 2.5F);
    if (one_in(make, 3)) {
        panel.to.z += between(make, -1, 2);
        panel.end_height = between(make, 0.2F, 2.5F);
    }
    panel.material = any_material(make);
    panel.blocks = any_blocks(make);
    ck_assert_msg(asc_map_add_panel(make->map, &panel, &make->error) != ASC_NONE, "%s",
                  make->error.message);
}

static void add_prop(maker *make) {
    const asc_id prop = asc_map_add_prop(make->map, "random", NULL);
    for (int32_t left = asc_random_below(&make->state, 3); left >= 0; left--) {
        asc_box box;
        asc_box_init(&box, sizeof box);
        box.base.x = between(make, -0.6F, 0.6F);
        box.base.z = left == 0 ? 0 : between(make, 0, 1.5F);
        box.extent.x = between(make, 0.1F, 2);
        box.extent.y = between(make, 0.1F, 1.2F);
        box.extent.z = between(make, 0.1F, 1.5F);
        box.yaw = one_in(make, 2) ? 0 : between(make, 0, FULL_TURN);
        box.material = any_material(make);
        box.top_material = any_material_or_none(make);
        box.front_material = any_material_or_none(make);
        box.back_material = any_material_or_none(make);
        box.blocks = any_blocks(make);
        ck_assert_int_eq(asc_map_add_box(make->map, prop, &box, NULL), ASC_OK);
    }
    const asc_vec3 position = any_fixture_point(make);
    const float yaw = one_in(make, 4) ? 0 : between(make, 0, FULL_TURN);
    ck_assert_msg(asc_map_place_prop(make->map, prop, position, yaw, &make->error) == ASC_OK, "%s",
                  make->error.message);
}

static void add_materials(maker *make) {
    static const uint32_t colours[RANDOM_MAP_MATERIALS] = {0xff0000, 0x00ff00, 0x0000ff, 0xffff00,
                                                           0xff00ff, 0x00ffff, 0xff8000, 0x80ff00,
                                                           0x00ff80, 0x0080ff, 0x8000ff, 0xff0080};
    for (int32_t i = 0; i < RANDOM_MAP_MATERIALS; i++) {
        asc_material flat;
        asc_material_init(&flat, sizeof flat);
        flat.colour = asc_rgb(colours[i]);
        const char letter[] = {(char)(RANDOM_MAP_GLYPH_ZERO + i + 1), 0};
        flat.ramp = letter;
        ck_assert_int_eq(asc_map_add_material(make->map, &flat, NULL), i + 1);
    }
}

static void repeat(maker *make, int32_t count, void (*add)(maker *)) {
    for (int32_t i = 0; i < count; i++) {
        add(make);
    }
}

asc_map *random_map(uint64_t seed) {
    static const float tile_sizes[] = {1, 1, 0.7F, 1.5F};
    // Not the seed itself, or a test that draws points from it would hit our very corners.
    maker make = {.state = ~seed};
    asc_map_options_init(&make.options, sizeof make.options);
    make.options.width = 14 + asc_random_below(&make.state, 8);
    make.options.depth = 14 + asc_random_below(&make.state, 8);
    make.options.tile_size = tile_sizes[asc_random_below(&make.state, 4)];
    make.map = asc_map_create(&make.options, NULL);
    ck_assert_ptr_nonnull(make.map);

    add_materials(&make);
    const asc_storey hall = any_storey(&make, HALL_FLOOR, HALL_FLOOR + HALL_HEIGHT);
    add_storey(&make, (asc_rect){0, 0, make.options.width, make.options.depth}, &hall);
    repeat(&make, FLOORS, add_floor);
    repeat(&make, DECKS, add_decks);
    repeat(&make, PILLARS, add_pillar);
    repeat(&make, PANELS, add_panel);
    repeat(&make, PROPS, add_prop);
    ck_assert_msg(asc_map_build(make.map, &make.error) == ASC_OK, "%s", make.error.message);
    return make.map;
}

// Pools lie below the hall's floor, so no point above it is in water.
asc_vec3 random_open_point(const asc_map *map, uint64_t *state) {
    for (;;) {
        const asc_vec3 point = any_point(asc_map_extent(map), state, HALL_HEIGHT);
        if (!reference_is_solid(map, point, ASC_BLOCKS_ALL)) {
            return point;
        }
    }
}
