// Zones and marks: the places of a map that have names.
#include "base/error.h"
#include "base/options.h"
#include "world/map.h"
#include "world/validate.h"

void asc_zone_init(asc_zone *zone, size_t size) {
    const asc_zone defaults = {0};
    asc_options_fill(zone, size, &defaults, sizeof defaults);
}

asc_id asc_map_add_zone(asc_map *map, const asc_zone *zone, asc_error *error) {
    asc_zone given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_zone, given, zone, error) ||
        !asc_valid_new_name(given.name, asc_map_find_zone(map, given.name), "zone", error) ||
        !ASC_RESERVE(&map->allocator, map->zones, 1, error) ||
        !asc_name_add(map, NAME_ZONE, &given.name, map->zones.count, error)) {
        return ASC_NONE;
    }
    map->zones.items[map->zones.count] = given;
    return map->zones.count++;
}

asc_id asc_map_find_zone(const asc_map *map, const char *name) {
    return asc_name_find(map, NAME_ZONE, name);
}

int32_t asc_map_zone_count(const asc_map *map) {
    return map != NULL ? map->zones.count : 0;
}

const asc_zone *asc_map_zone(const asc_map *map, asc_id zone) {
    return zone >= 0 && zone < asc_map_zone_count(map) ? &map->zones.items[zone] : NULL;
}

asc_id asc_map_zone_at(const asc_map *map, asc_vec3 position) {
    // Feet on a slope may round to just under it.
    const float lift_metres = 0.01F;
    int32_t tile = 0;
    int32_t level = map != NULL ? asc_map_span_at(map, position, &tile) : ASC_NONE;
    if (map != NULL && level == ASC_NONE) {
        position.z += lift_metres;
        level = asc_map_span_at(map, position, &tile);
    }
    return level != ASC_NONE ? map->stacks.items[map->tile_stacks[tile]].spans[level].zone
                             : ASC_NONE;
}

void asc_mark_init(asc_mark *mark, size_t size) {
    const asc_mark defaults = {0};
    asc_options_fill(mark, size, &defaults, sizeof defaults);
}

asc_id asc_map_add_mark(asc_map *map, const asc_mark *mark, asc_error *error) {
    asc_mark given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_mark, given, mark, error) ||
        !asc_valid_new_name(given.name, asc_map_find_mark(map, given.name), "mark", error) ||
        !asc_valid_vec3(given.position, "a mark's position", error) ||
        !asc_valid_number(given.yaw, "a mark's yaw", error) ||
        !ASC_RESERVE(&map->allocator, map->marks, 1, error) ||
        !asc_name_add(map, NAME_MARK, &given.name, map->marks.count, error)) {
        return ASC_NONE;
    }
    map->marks.items[map->marks.count] = given;
    return map->marks.count++;
}

asc_id asc_map_find_mark(const asc_map *map, const char *name) {
    return asc_name_find(map, NAME_MARK, name);
}

int32_t asc_map_mark_count(const asc_map *map) {
    return map != NULL ? map->marks.count : 0;
}

const asc_mark *asc_map_mark(const asc_map *map, asc_id mark) {
    return mark >= 0 && mark < asc_map_mark_count(map) ? &map->marks.items[mark] : NULL;
}
