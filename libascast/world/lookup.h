// What traces and movement both read from a map.
#ifndef ASC_WORLD_LOOKUP_H
#define ASC_WORLD_LOOKUP_H

#include "world/map.h"

#include <cglm/util.h>

// A fixture that lies exactly on a sector's side still counts as touching it.
#define TOUCH_MARGIN_METRES 0.001F

// asc_map_check_built(), as the status to return.
static inline asc_status map_readiness(const asc_map *map, asc_error *error) {
    if (asc_map_check_built(map, error)) {
        return ASC_OK;
    }
    return map == NULL ? ASC_ERROR_ARGUMENT : ASC_ERROR_STATE;
}

// The door that moves one part of a span, ASC_DOOR_MOVES_FLOOR or ASC_DOOR_MOVES_CEILING, or
// ASC_NONE.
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

// Whether the floor plan of some bounds lies wholly inside the map.
static inline bool map_surrounds(const asc_map *map, const bounds *box) {
    return box->low.x > 0 && box->low.y > 0 && box->high.x < (float)map->width * map->tile_size &&
           box->high.y < (float)map->depth * map->tile_size;
}

// Goes once through each region under a rectangle of the floor plan, from the south-west.
typedef struct region_walk {
    int32_t west, east, south, north; // in tiles, and all inside the rectangle
    int32_t x, y;
    int32_t next_row; // the first in which a region met in this row has ended
} region_walk;

// Off the map, it is the nearest tile.
static inline int32_t tile_holding(const asc_map *map, float metres, int32_t tiles) {
    return (int32_t)glm_clamp(metres / map->tile_size, 0, (float)(tiles - 1));
}

static inline region_walk regions_under(const asc_map *map, const bounds *reach) {
    const int32_t west = tile_holding(map, reach->low.x, map->width);
    const int32_t south = tile_holding(map, reach->low.y, map->depth);
    return (region_walk){west,      tile_holding(map, reach->high.x, map->width),
                         south,     tile_holding(map, reach->high.y, map->depth),
                         west,      south,
                         map->depth};
}

// NULL after the last.
static inline const region *next_region(const asc_map *map, region_walk *walk) {
    while (walk->y <= walk->north) {
        const region *area = map_region(map, walk->x, walk->y);
        const bool is_new = walk->y == walk->south || walk->y == area->y0;
        walk->next_row = area->y1 < walk->next_row ? area->y1 : walk->next_row;
        walk->x = area->x1;
        if (walk->x > walk->east) {
            walk->x = walk->west;
            walk->y = walk->next_row;
            walk->next_row = map->depth;
        }
        if (is_new) {
            return area;
        }
    }
    return NULL;
}

// Goes once through each sector that touches some bounds, which must outlast it.
typedef struct sector_walk {
    const bounds *reach;
    region_walk regions;
    const sector *next, *end; // those left of a region
    const span *next_air;
    const span *air; // of the sector given last
} sector_walk;

static inline sector_walk sectors_touching(const asc_map *map, const bounds *reach) {
    return (sector_walk){.reach = reach, .regions = regions_under(map, reach)};
}

// NULL after the last.
static inline const sector *next_sector(const asc_map *map, sector_walk *walk) {
    for (;;) {
        while (walk->next != walk->end) {
            const sector *room = walk->next++;
            walk->air = walk->next_air++;
            if (bounds_overlap(&room->bounds, walk->reach)) {
                return room;
            }
        }
        const region *area = next_region(map, &walk->regions);
        if (area == NULL) {
            return NULL;
        }
        const stack *here = &map->stacks.items[area->stack];
        if (here->count > 0) {
            walk->next = &map->sectors.items[area->first_sector];
            walk->end = walk->next + here->count;
            walk->next_air = here->spans;
        }
    }
}

#endif
