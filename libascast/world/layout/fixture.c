// Adding panels, props and signs to a map.
#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "cells/utf8.h"
#include "world/bounds.h"
#include "world/layout/doors.h"
#include "world/map.h"
#include "world/validate.h"

#include <math.h>
#include <string.h>

// Shorter than this, a panel has no direction that survives rounding far from the origin.
#define MIN_PANEL_METRES 0.01F

void asc_panel_init(asc_panel *pane, size_t size) {
    const asc_panel defaults = {.height = 1, .blocks = ASC_BLOCKS_ALL, .door = ASC_NONE};
    asc_options_fill(pane, size, &defaults, sizeof defaults);
}

static bool valid_panel(const asc_map *map, const asc_panel *pane, asc_error *error) {
    const float length = fabsf(pane->to.x - pane->from.x) + fabsf(pane->to.y - pane->from.y);
    if (length < MIN_PANEL_METRES) {
        asc_fail(error, INVALID, "a panel's ends must be apart on the floor plan");
        return false;
    }
    return asc_valid_vec3(pane->from, "a panel's end", error) &&
           asc_valid_vec3(pane->to, "a panel's end", error) &&
           asc_valid_length(pane->height, "a panel's height", error) &&
           asc_valid_range(pane->end_height, 0, ASC_MAP_MAX_REACH, "a panel's end height", error) &&
           asc_valid_id(pane->material, map->materials.count, "material", error) &&
           asc_valid_id_or_none(pane->door, map->doors.count, "door", error);
}

asc_id asc_map_add_panel(asc_map *map, const asc_panel *pane, asc_error *error) {
    asc_panel given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_panel, given, pane, error) ||
        !valid_panel(map, &given, error) || !ASC_RESERVE(&map->allocator, map->panels, 1, error)) {
        return ASC_NONE;
    }
    panel added = {.from = given.from,
                   .to = given.to,
                   .from_height = given.height,
                   .to_height = given.end_height > 0 ? given.end_height : given.height,
                   .shut_from = given.from,
                   .shut_to = given.to,
                   .material = given.material,
                   .door = given.door,
                   .cap = given.cap,
                   .blocks = given.blocks};
    added.bounds = bounds_with((bounds){given.from, given.from}, given.to);
    added.bounds.high.z = glm_max(given.from.z + added.from_height, given.to.z + added.to_height);
    if (given.door != ASC_NONE) {
        added.bounds = bounds_swept(added.bounds, map->doors.items[given.door].travel);
    }
    asc_panel_follow_door(map, &added);
    map->panels.items[map->panels.count] = added;
    map->built = false;
    return map->panels.count++;
}

asc_id asc_map_add_prop(asc_map *map, const char *name, asc_error *error) {
    if (!asc_valid_map(map, error) || !ASC_RESERVE(&map->allocator, map->props, 1, error) ||
        !asc_name_add(map, NAME_PROP, &name, map->props.count, error)) {
        return ASC_NONE;
    }
    map->props.items[map->props.count] = (prop){0};
    return map->props.count++;
}

asc_id asc_map_find_prop(const asc_map *map, const char *name) {
    return asc_name_find(map, NAME_PROP, name);
}

void asc_box_init(asc_box *box, size_t size) {
    const asc_box defaults = {.extent = {1, 1, 1},
                              .top_material = ASC_NONE,
                              .front_material = ASC_NONE,
                              .back_material = ASC_NONE,
                              .blocks = ASC_BLOCKS_ALL};
    asc_options_fill(box, size, &defaults, sizeof defaults);
}

static bool valid_box(const asc_map *map, const asc_box *box, asc_error *error) {
    const int32_t materials = map->materials.count;
    return asc_valid_vec3(box->base, "a box's position", error) &&
           asc_valid_length(box->extent.x, "a box's size", error) &&
           asc_valid_length(box->extent.y, "a box's size", error) &&
           asc_valid_length(box->extent.z, "a box's size", error) &&
           asc_valid_number(box->yaw, "a box's yaw", error) &&
           asc_valid_id(box->material, materials, "material", error) &&
           asc_valid_id_or_none(box->top_material, materials, "top material", error) &&
           asc_valid_id_or_none(box->front_material, materials, "front material", error) &&
           asc_valid_id_or_none(box->back_material, materials, "back material", error);
}

asc_status asc_map_add_box(asc_map *map, asc_id owner, const asc_box *box, asc_error *error) {
    asc_box given;
    if (!asc_valid_map(map, error) || !asc_valid_id(owner, map->props.count, "prop", error) ||
        !ASC_READ_OPTIONS(asc_box, given, box, error) || !valid_box(map, &given, error)) {
        return INVALID;
    }
    prop *shape = &map->props.items[owner];
    if (!ASC_RESERVE(&map->allocator, shape->boxes, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    shape->boxes.items[shape->boxes.count++] = given;
    return ASC_OK;
}

static asc_id own_or(asc_id own, asc_id usual) {
    return own != ASC_NONE ? own : usual;
}

static placed_box place_box(const asc_box *box, asc_vec3 position, float yaw) {
    const asc_vec2 offset = asc_turn((asc_vec2){box->base.x, box->base.y}, asc_direction(yaw));
    return (placed_box){
        .centre = {position.x + offset.x, position.y + offset.y},
        .axis = asc_turn(asc_direction(box->yaw), asc_direction(yaw)),
        .half = {box->extent.x / 2, box->extent.y / 2},
        .bottom = position.z + box->base.z,
        .top = position.z + box->base.z + box->extent.z,
        .blocks = box->blocks | BLOCKS_VIEW,
        .cap = box->cap,
        .materials = {[FACE_EAST] = own_or(box->front_material, box->material),
                      [FACE_WEST] = own_or(box->back_material, box->material),
                      [FACE_NORTH] = box->material,
                      [FACE_SOUTH] = box->material,
                      [FACE_TOP] = own_or(box->top_material, box->material),
                      [FACE_BOTTOM] = box->material},
    };
}

asc_status asc_map_place_prop(asc_map *map, asc_id which, asc_vec3 position, float yaw,
                              asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_id(which, map->props.count, "prop", error) ||
        !asc_valid_vec3(position, "a prop's position", error) ||
        !asc_valid_number(yaw, "a prop's yaw", error)) {
        return INVALID;
    }
    const prop *shape = &map->props.items[which];
    if (shape->boxes.count == 0) {
        return ASC_OK;
    }
    if (!ASC_RESERVE(&map->allocator, map->placements, 1, error) ||
        !ASC_RESERVE(&map->allocator, map->boxes, shape->boxes.count, error)) {
        return ASC_ERROR_MEMORY;
    }
    placement placed = {bounds_empty(), map->boxes.count, shape->boxes.count};
    for (int32_t i = 0; i < shape->boxes.count; i++) {
        const placed_box box = place_box(&shape->boxes.items[i], position, yaw);
        placed.bounds = bounds_union(placed.bounds, box_bounds(&box));
        map->boxes.items[map->boxes.count++] = box;
    }
    map->placements.items[map->placements.count++] = placed;
    map->built = false;
    return ASC_OK;
}

void asc_sign_init(asc_sign *sign, size_t size) {
    const asc_sign defaults = {.colour = asc_rgb(0xFFFFFF), .height = 0.6F, .glow = 1};
    asc_options_fill(sign, size, &defaults, sizeof defaults);
}

asc_id asc_map_add_sign(asc_map *map, const asc_sign *sign, asc_error *error) {
    asc_sign given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_sign, given, sign, error) ||
        !asc_valid_name(given.text, "the sign's text", error) ||
        !asc_valid_vec3(given.centre, "a sign's position", error) ||
        !asc_valid_number(given.yaw, "a sign's yaw", error) ||
        !asc_valid_length(given.height, "a sign's height", error) ||
        !asc_valid_range(given.max_width, 0, ASC_MAP_MAX_REACH, "a sign's width", error) ||
        !asc_valid_range(given.glow, 0, 1, "a sign's glow", error)) {
        return ASC_NONE;
    }
    const int32_t length = asc_decode_glyphs(given.text, strlen(given.text), NULL, 0);
    if (length > ASC_SIGN_MAX_LENGTH) {
        asc_fail(error, ASC_ERROR_LIMIT, "a sign of %d characters is past the limit of %d", length,
                 ASC_SIGN_MAX_LENGTH);
        return ASC_NONE;
    }
    given.text = asc_map_keep(map, given.text, error);
    if (given.text == NULL || !ASC_RESERVE(&map->allocator, map->signs, 1, error)) {
        return ASC_NONE;
    }
    map->signs.items[map->signs.count] = given;
    return map->signs.count++;
}
