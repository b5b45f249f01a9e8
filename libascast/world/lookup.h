// What traces and movement both read from a map.
#ifndef ASC_WORLD_LOOKUP_H
#define ASC_WORLD_LOOKUP_H

#include "world/map.h"

// asc_map_check_built(), as the status to return.
static inline asc_status map_readiness(const asc_map *map, asc_error *error) {
    if (asc_map_check_built(map, error)) {
        return ASC_OK;
    }
    return map == NULL ? ASC_ERROR_ARGUMENT : ASC_ERROR_STATE;
}

// The door that moves one part of a span, ASC_MOVES_FLOOR or ASC_MOVES_CEILING, or ASC_NONE.
static inline asc_id span_door(const span *air, uint32_t part) {
    return (air->door_moves & part) != 0 ? air->door : ASC_NONE;
}

static inline const placement *sector_placement(const asc_map *map, const sector *room,
                                                int32_t index) {
    return &map->placements.items[map->listed.items[room->placements.first + index]];
}

static inline const panel *sector_panel(const asc_map *map, const sector *room, int32_t index) {
    return &map->panels.items[map->listed.items[room->panels.first + index]];
}

#endif
