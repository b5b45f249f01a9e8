#include "support/yard.h"

#include <check.h>

asc_map *yard_create(int32_t width, int32_t depth) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    options.width = width;
    options.depth = depth;
    asc_map *map = asc_map_create(&options, NULL);
    ck_assert_ptr_nonnull(map);
    yard_floor(map, (asc_rect){0, 0, width, depth}, 0);
    return map;
}

asc_storey yard_storey(float floor, float ceiling) {
    asc_storey storey;
    asc_storey_init(&storey, sizeof storey);
    storey.floor = floor;
    storey.ceiling = ceiling;
    return storey;
}

void yard_add(asc_map *map, asc_rect area, asc_storey storey) {
    asc_error error = {0};
    ck_assert_msg(asc_map_add_storey(map, area, &storey, &error) == ASC_OK, "%s", error.message);
}

void yard_floor(asc_map *map, asc_rect area, float floor) {
    yard_add(map, area, yard_storey(floor, YARD_CEILING));
}

void yard_deck(asc_map *map, asc_rect area, float floor) {
    yard_add(map, area, yard_storey(0, floor - 0.5F));
    yard_floor(map, area, floor);
}

void yard_wall(asc_map *map, asc_rect area) {
    ck_assert_int_eq(asc_map_add_solid(map, area, -100, 100, ASC_NONE, NULL), ASC_OK);
}

asc_panel yard_panel(asc_vec3 from, asc_vec3 to, float height) {
    asc_panel pane;
    asc_panel_init(&pane, sizeof pane);
    pane.from = from;
    pane.to = to;
    pane.height = height;
    return pane;
}

void yard_add_panel(asc_map *map, asc_panel pane) {
    ck_assert_int_ne(asc_map_add_panel(map, &pane, NULL), ASC_NONE);
}

void yard_box(asc_map *map, asc_vec3 base, asc_vec3 extent, float yaw) {
    const asc_id prop = asc_map_add_prop(map, "box", NULL);
    asc_box box;
    asc_box_init(&box, sizeof box);
    box.extent = extent;
    ck_assert_int_eq(asc_map_add_box(map, prop, &box, NULL), ASC_OK);
    ck_assert_int_eq(asc_map_place_prop(map, prop, base, yaw, NULL), ASC_OK);
}

asc_id yard_door(asc_map *map, const char *name, float rise) {
    asc_door door;
    asc_door_init(&door, sizeof door);
    door.name = name;
    door.travel.z = rise;
    const asc_id id = asc_map_add_door(map, &door, NULL);
    ck_assert_int_ne(id, ASC_NONE);
    return id;
}

void yard_escalator(asc_map *map, asc_rect area, float rise, float speed) {
    asc_storey treads = yard_storey(0, YARD_CEILING);
    treads.floor_slope.x = rise / (float)area.width;
    treads.carry.x = speed;
    yard_add(map, area, treads);
    for (int32_t side = 0; side < 2; side++) {
        const float y = (float)(area.y + side * area.height);
        yard_add_panel(map, yard_panel((asc_vec3){(float)area.x, y, 0},
                                       (asc_vec3){(float)(area.x + area.width), y, rise}, 1));
    }
}

void yard_build(asc_map *map) {
    asc_error error = {0};
    ck_assert_msg(asc_map_build(map, &error) == ASC_OK, "%s", error.message);
}

asc_body yard_body(const asc_map *map, float x, float y, float z) {
    asc_body body = asc_body_default();
    ck_assert_int_eq(asc_body_place(&body, map, (asc_vec3){x, y, z}, NULL), ASC_OK);
    return body;
}

void yard_push(asc_body *body, const asc_map *map, float x, float y) {
    body->velocity.x = x;
    body->velocity.y = y;
    // Check logs each assertion that passes, which is slow for a call made this often.
    if (asc_body_move(body, map, YARD_TICK, NULL) != ASC_OK) {
        ck_abort_msg("the move was refused");
    }
}
