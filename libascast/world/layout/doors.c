#include "world/layout/doors.h"

#include "base/options.h"
#include "world/bounds.h"
#include "world/map.h"
#include "world/validate.h"

// How far a span's floor or ceiling rises when its door opens fully.
static float full_rise(const asc_map *map, const span *air, uint32_t part) {
    return (air->door_moves & part) != 0 ? map->doors.items[air->door].travel.z : 0;
}

void asc_follow_door(const asc_map *map, span *air) {
    if (air->door != ASC_NONE) {
        const float openness = map->doors.items[air->door].openness;
        air->floor.base = air->shut_floor + openness * full_rise(map, air, ASC_DOOR_MOVES_FLOOR);
        air->ceiling.base =
            air->shut_ceiling + openness * full_rise(map, air, ASC_DOOR_MOVES_CEILING);
    }
}

void asc_panel_follow_door(const asc_map *map, panel *pane) {
    if (pane->door != ASC_NONE) {
        const asc_door *door = &map->doors.items[pane->door];
        pane->from = add_scaled(pane->shut_from, door->travel, door->openness);
        pane->to = add_scaled(pane->shut_to, door->travel, door->openness);
    }
}

plane asc_lowest_floor(const asc_map *map, const span *air) {
    const float drop = glm_min(full_rise(map, air, ASC_DOOR_MOVES_FLOOR), 0);
    return (plane){air->shut_floor + drop - air->water, air->floor.slope};
}

plane asc_highest_ceiling(const asc_map *map, const span *air) {
    const float rise = glm_max(full_rise(map, air, ASC_DOOR_MOVES_CEILING), 0);
    return (plane){air->shut_ceiling + rise, air->ceiling.slope};
}

void asc_door_init(asc_door *door, size_t size) {
    const asc_door defaults = {0};
    asc_options_fill(door, size, &defaults, sizeof defaults);
}

asc_id asc_map_add_door(asc_map *map, const asc_door *door, asc_error *error) {
    asc_door given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_door, given, door, error) ||
        !asc_valid_new_name(given.name, asc_map_find_door(map, given.name), "door", error) ||
        !asc_valid_vec3(given.travel, "the door's travel", error) ||
        !asc_valid_range(given.openness, 0, 1, "the door's openness", error) ||
        !ASC_RESERVE(&map->allocator, map->doors, 1, error) ||
        !asc_name_add(map, NAME_DOOR, &given.name, map->doors.count, error)) {
        return ASC_NONE;
    }
    map->doors.items[map->doors.count] = given;
    return map->doors.count++;
}

asc_id asc_map_find_door(const asc_map *map, const char *name) {
    return asc_name_find(map, NAME_DOOR, name);
}

int32_t asc_map_door_count(const asc_map *map) {
    return map != NULL ? map->doors.count : 0;
}

const asc_door *asc_map_door(const asc_map *map, asc_id door) {
    return door >= 0 && door < asc_map_door_count(map) ? &map->doors.items[door] : NULL;
}

static door_parts no_parts(void) {
    return (door_parts){.reach = bounds_empty(), .opaque = bounds_empty()};
}

// Indices must come in rising order.
static void take_in(index_range *range, int32_t index) {
    *range = (index_range){range->end > 0 ? range->first : index, index + 1};
}

static void add_part(door_parts *parts, bounds reach, bool is_opaque) {
    parts->reach = bounds_union(parts->reach, reach);
    parts->opaque = is_opaque ? bounds_union(parts->opaque, reach) : parts->opaque;
}

static void find_door_spans(const asc_map *map, door_parts *parts) {
    for (int32_t i = 0; i < map->stacks.count; i++) {
        const stack *here = &map->stacks.items[i];
        for (int32_t level = 0; level < here->count; level++) {
            if (here->spans[level].door != ASC_NONE) {
                take_in(&parts[here->spans[level].door].stacks, i);
            }
        }
    }
    for (int32_t i = 0; i < map->regions.count; i++) {
        const region *area = &map->regions.items[i];
        const stack *here = &map->stacks.items[area->stack];
        for (int32_t level = 0; level < here->count; level++) {
            if (here->spans[level].door != ASC_NONE) {
                add_part(&parts[here->spans[level].door],
                         map->sectors.items[area->first_sector + level].bounds, true);
            }
        }
    }
}

asc_status asc_find_door_parts(asc_map *map, asc_error *error) {
    map->door_parts.count = 0;
    if (!ASC_RESERVE(&map->allocator, map->door_parts, map->doors.count, error)) {
        return ASC_ERROR_MEMORY;
    }
    door_parts *parts = map->door_parts.items;
    while (map->door_parts.count < map->doors.count) {
        parts[map->door_parts.count++] = no_parts();
    }
    find_door_spans(map, parts);
    for (int32_t i = 0; i < map->panels.count; i++) {
        const panel *pane = &map->panels.items[i];
        if (pane->door != ASC_NONE) {
            take_in(&parts[pane->door].panels, i);
            add_part(&parts[pane->door], pane->bounds, (pane->blocks & ASC_BLOCKS_SIGHT) != 0);
        }
    }
    return ASC_OK;
}

// Adding a door leaves a map built, but giving it a part does not.
door_parts asc_door_parts(const asc_map *map, asc_id door) {
    return door < map->door_parts.count ? map->door_parts.items[door] : no_parts();
}

static void follow_doors_in(asc_map *map, index_range stacks, index_range panels) {
    for (int32_t i = stacks.first; i < stacks.end; i++) {
        for (int32_t level = 0; level < map->stacks.items[i].count; level++) {
            asc_follow_door(map, &map->stacks.items[i].spans[level]);
        }
    }
    for (int32_t i = panels.first; i < panels.end; i++) {
        asc_panel_follow_door(map, &map->panels.items[i]);
    }
}

void asc_follow_doors(asc_map *map) {
    follow_doors_in(map, (index_range){0, map->stacks.count}, (index_range){0, map->panels.count});
}

void asc_slide_door(asc_map *map, asc_id door, float openness) {
    map->doors.items[door].openness = openness;
    if (map->built) {
        const door_parts parts = asc_door_parts(map, door);
        follow_doors_in(map, parts.stacks, parts.panels);
    } else {
        asc_follow_doors(map);
    }
}
