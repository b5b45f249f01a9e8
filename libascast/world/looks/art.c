// A map's art never changes once it is painted, so sheets and callers share one copy of it.
#include "world/looks/art.h"

#include "base/error.h"

bool asc_map_adopt_art(asc_map *map, const char *name, asc_art *art, asc_error *error) {
    if (!ASC_RESERVE(&map->allocator, map->arts, 1, error) ||
        !asc_name_add(map, NAME_ART, &name, map->arts.count, error)) {
        asc_art_destroy(art);
        return false;
    }
    map->arts.items[map->arts.count++].art = art;
    return true;
}

const asc_art *asc_map_share_art(asc_map *map, const asc_art *art, asc_error *error) {
    // A sheet usually follows its art, so the search starts from the newest.
    for (int32_t i = map->arts.count - 1; i >= 0; i--) {
        if (map->arts.items[i].art == art) {
            return art;
        }
    }
    asc_art *copy = asc_art_copy(art, &map->allocator, error);
    return copy != NULL && asc_map_adopt_art(map, NULL, copy, error) ? copy : NULL;
}

const asc_art *asc_map_art(const asc_map *map, const char *name, asc_error *error) {
    if (map == NULL || name == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "finding art needs a map and a name");
        return NULL;
    }
    const asc_id id = asc_name_find(map, NAME_ART, name);
    if (id == ASC_NONE) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the map has no art called '%s'", name);
        return NULL;
    }
    return map->arts.items[id].art;
}
