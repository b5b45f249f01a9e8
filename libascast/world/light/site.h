// Where a sample of light stands, and what it sees from there. Its place is looked up once for all
// of its rays.
#ifndef ASC_WORLD_LIGHT_SITE_H
#define ASC_WORLD_LIGHT_SITE_H

#include "world/map.h"
#include "world/trace/cast.h"

typedef struct site {
    const asc_map *map;
    asc_vec3 point;
    const sector *room;
    const span *air;
    ray_place start;
} site;

typedef enum sight_kind { PAST_TILES, PAST_EVERYTHING } sight_kind;

// False inside a solid or off the map.
static inline bool find_site(const asc_map *map, asc_vec3 point, site *found) {
    int32_t tile = 0;
    const int32_t storey = asc_map_span_at(map, point, &tile);
    if (storey == ASC_NONE) {
        return false;
    }
    const region *area = &map->regions.items[map->tile_regions[tile]];
    const span *air = &map->stacks.items[area->stack].spans[storey];
    *found = (site){map,
                    point,
                    &map->sectors.items[area->first_sector + storey],
                    air,
                    {.x = tile % map->width,
                     .y = tile / map->width,
                     .storey = storey,
                     .submerged = point.z < plane_height(&air->floor, point.x, point.y) - SEAM}};
    return true;
}

static inline asc_hit look_from(const site *place, asc_vec3 direction, float range,
                                sight_kind kind) {
    cast probe = cast_along((ray){place->point, direction}, range, ASC_BLOCKS_SIGHT);
    probe.takes_any_fixture = true;
    probe.ignores_fixtures = kind == PAST_TILES;
    asc_cast_from(place->map, &probe, &place->start);
    return probe.hit;
}

static inline bool site_sees(const site *place, asc_vec3 point, sight_kind kind) {
    return look_from(place, vec3_subtract(point, place->point), 1, kind).kind == ASC_HIT_NOTHING;
}

// Whether the first thing that blocks sight that way is sky, or a ceiling that lets the sun in.
static inline bool site_sees_daylight(const site *place, asc_vec3 unit_direction, sight_kind kind) {
    const asc_hit hit = look_from(place, unit_direction, ACROSS_ANY_MAP, kind);
    return hit.kind == ASC_HIT_SKY ||
           (hit.kind == ASC_HIT_CEILING &&
            (place->map->materials.items[hit.material].given.flags & ASC_MATERIAL_DAYLIGHT) != 0);
}

#endif
