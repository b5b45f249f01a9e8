// The queries that every other part of a map starts from, and the text that it keeps.
#include "world/map.h"

#include "base/error.h"
#include "world/validate.h"

#include <string.h>

asc_vec2 asc_map_extent(const asc_map *map) {
    if (map == NULL) {
        return (asc_vec2){0, 0};
    }
    return (asc_vec2){(float)map->width * map->tile_size, (float)map->depth * map->tile_size};
}

const char *asc_map_keep(asc_map *map, const char *text, asc_error *error) {
    const size_t size = strlen(text) + 1;
    char *copy = ASC_RESERVE(&map->allocator, map->strings, 1, error)
                     ? asc_allocate(&map->allocator, size, 1, error)
                     : NULL;
    if (copy != NULL) {
        map->strings.items[map->strings.count++] = memcpy(copy, text, size);
    }
    return copy;
}

bool asc_name_add(asc_map *map, int32_t kind, const char **name, asc_id id, asc_error *error) {
    if (*name == NULL) {
        return true;
    }
    const char *kept = asc_names_reserve(&map->names, &map->allocator, error)
                           ? asc_map_keep(map, *name, error)
                           : NULL;
    if (kept == NULL) {
        return false;
    }
    asc_names_put(&map->names, (name_slot){kept, kind, id});
    *name = kept;
    return true;
}

asc_id asc_name_find(const asc_map *map, int32_t kind, const char *name) {
    return map != NULL && name != NULL ? asc_names_get(&map->names, kind, name) : ASC_NONE;
}

bool asc_map_check_built(const asc_map *map, asc_error *error) {
    if (!asc_valid_map(map, error)) {
        return false;
    }
    if (!map->built) {
        asc_fail(error, ASC_ERROR_STATE, "the map has changed: call asc_map_build() first");
    }
    return map->built;
}

int32_t asc_map_span_at(const asc_map *map, asc_vec3 point, int32_t *tile) {
    const float x = point.x / map->tile_size;
    const float y = point.y / map->tile_size;
    if (!(x >= 0 && x < (float)map->width && y >= 0 && y < (float)map->depth)) {
        return ASC_NONE;
    }
    *tile = (int32_t)y * map->width + (int32_t)x;
    const stack *here = &map->stacks.items[map->tile_stacks[*tile]];
    for (int32_t i = here->count - 1; i >= 0; i--) {
        const span *air = &here->spans[i];
        if (point.z >= plane_height(&air->floor, point.x, point.y) - air->water) {
            return point.z <= plane_height(&air->ceiling, point.x, point.y) ? i : ASC_NONE;
        }
    }
    return ASC_NONE;
}
