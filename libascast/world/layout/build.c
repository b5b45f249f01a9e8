// asc_map_build(): cuts the tiles into regions and sectors, and lists what touches each sector.
#include "base/error.h"
#include "world/layout/doors.h"
#include "world/light/bake.h"
#include "world/light/light.h"
#include "world/lookup.h"
#include "world/validate.h"

// Larger regions would save rays few steps, and lengthen the lists that each step reads.
enum { MAX_REGION_SIDE = 32 };

// How many tiles from (x, y) eastwards, up to `most`, hold `wanted` and have no region yet.
static int32_t free_run(const asc_map *map, int32_t x, int32_t y, int32_t most, int32_t wanted) {
    const int32_t first = y * map->width + x;
    int32_t run = 0;
    while (run < most && x + run < map->width && map->tile_stacks[first + run] == wanted &&
           map->tile_regions[first + run] == ASC_NONE) {
        run++;
    }
    return run;
}

// The largest free rectangle of equal tiles that has (x, y) as its south-west corner.
static region largest_region(const asc_map *map, int32_t x, int32_t y) {
    region best = {x,
                   y,
                   x,
                   y,
                   .stack = map->tile_stacks[y * map->width + x],
                   .first_sector = map->sectors.count};
    int32_t width = MAX_REGION_SIDE;
    for (int32_t depth = 1; depth <= MAX_REGION_SIDE && y + depth <= map->depth; depth++) {
        width = free_run(map, x, y + depth - 1, width, best.stack);
        if (width == 0) {
            break;
        }
        if (width * depth > (best.x1 - x) * (best.y1 - y)) {
            best.x1 = x + width;
            best.y1 = y + depth;
        }
    }
    best.first_tile = (uint32_t)x | (uint32_t)y << 16;
    best.last_tile = (uint32_t)(best.x1 - 1) | (uint32_t)(best.y1 - 1) << 16;
    return best;
}

static sector sector_of(const asc_map *map, const region *area, const span *air) {
    const plane floor = asc_lowest_floor(map, air);
    const plane ceiling = asc_highest_ceiling(map, air);
    sector room = {.bounds = bounds_empty()};
    for (int32_t corner = 0; corner < 4; corner++) {
        const float x = (float)(corner % 2 == 0 ? area->x0 : area->x1) * map->tile_size;
        const float y = (float)(corner < 2 ? area->y0 : area->y1) * map->tile_size;
        room.bounds = bounds_with(room.bounds, (asc_vec3){x, y, plane_height(&floor, x, y)});
        room.bounds = bounds_with(room.bounds, (asc_vec3){x, y, plane_height(&ceiling, x, y)});
    }
    return room;
}

static asc_status add_region(asc_map *map, const region *area, asc_error *error) {
    const stack *here = &map->stacks.items[area->stack];
    if (map->sectors.count + here->count > ASC_MAP_MAX_SECTORS) {
        return asc_fail(error, ASC_ERROR_LIMIT,
                        "the map is too finely divided: past the limit of %d sectors, which are "
                        "rectangles of equal tiles in one storey",
                        ASC_MAP_MAX_SECTORS);
    }
    if (!ASC_RESERVE(&map->allocator, map->regions, 1, error) ||
        !ASC_RESERVE(&map->allocator, map->sectors, here->count, error)) {
        return ASC_ERROR_MEMORY;
    }
    for (int32_t y = area->y0; y < area->y1; y++) {
        for (int32_t x = area->x0; x < area->x1; x++) {
            map->tile_regions[y * map->width + x] = map->regions.count;
        }
    }
    map->regions.items[map->regions.count++] = *area;
    for (int32_t level = 0; level < here->count; level++) {
        const sector room = sector_of(map, area, &here->spans[level]);
        map->lowest_floor = glm_min(map->lowest_floor, room.bounds.low.z);
        map->sectors.items[map->sectors.count++] = room;
    }
    return ASC_OK;
}

static asc_status cut_regions(asc_map *map, asc_error *error) {
    map->regions.count = 0;
    map->sectors.count = 0;
    map->lowest_floor = FLT_MAX;
    for (int32_t tile = 0; tile < map->width * map->depth; tile++) {
        map->tile_regions[tile] = ASC_NONE;
    }
    for (int32_t y = 0; y < map->depth; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            if (map->tile_regions[y * map->width + x] == ASC_NONE) {
                const region area = largest_region(map, x, y);
                const asc_status status = add_region(map, &area, error);
                if (status != ASC_OK) {
                    return status;
                }
            }
        }
    }
    return ASC_OK;
}

typedef enum listed_kind { LISTED_PLACEMENTS, LISTED_PANELS, LISTED_LIGHTS } listed_kind;

static listing *listing_of(sector *room, listed_kind kind) {
    listing *const listings[] = {&room->placements, &room->panels, &room->lights};
    return listings[kind];
}

static bounds bounds_of(const asc_map *map, listed_kind kind, int32_t index) {
    switch (kind) {
    case LISTED_PLACEMENTS:
        return map->placements.items[index].bounds;
    case LISTED_PANELS:
        return map->panels.items[index].bounds;
    default:
        return light_bounds(&map->lights.items[index]);
    }
}

// Counts an item in each sector that it touches and, once the runs have their places, lists it.
// Returns how many regions it reaches.
static int32_t list_item(asc_map *map, listed_kind kind, int32_t index, bool placed) {
    const bounds reach = bounds_grown(bounds_of(map, kind, index), TOUCH_MARGIN_METRES);
    region_walk walk = regions_under(map, &reach);
    int32_t reached = 0;
    for (const region *area; (area = next_region(map, &walk)) != NULL; reached++) {
        for (int32_t i = 0; i < map->stacks.items[area->stack].count; i++) {
            sector *room = &map->sectors.items[area->first_sector + i];
            if (bounds_overlap(&room->bounds, &reach)) {
                listing *run = listing_of(room, kind);
                if (placed) {
                    map->listed.items[run->first + run->count] = index;
                }
                run->count++;
                room->panels_block |= kind == LISTED_PANELS ? map->panels.items[index].blocks : 0;
            }
        }
    }
    return reached;
}

static asc_status list_kind(asc_map *map, listed_kind kind, int32_t count, int32_t *contacts,
                            asc_error *error) {
    for (int32_t i = 0; i < count; i++) {
        *contacts += list_item(map, kind, i, false);
        if (*contacts > ASC_MAP_MAX_CONTACTS) {
            return asc_fail(error, ASC_ERROR_LIMIT,
                            "the lamps, props and panels reach past the limit of %d rectangles of "
                            "tiles in all: use fewer or smaller ones",
                            ASC_MAP_MAX_CONTACTS);
        }
    }
    for (int32_t i = 0; i < map->sectors.count; i++) {
        listing *run = listing_of(&map->sectors.items[i], kind);
        if (!ASC_RESERVE(&map->allocator, map->listed, run->count, error)) {
            return ASC_ERROR_MEMORY;
        }
        run->first = map->listed.count;
        map->listed.count += run->count;
        run->count = 0;
    }
    for (int32_t i = 0; i < count; i++) {
        list_item(map, kind, i, true);
    }
    return ASC_OK;
}

static asc_status list_all(asc_map *map, asc_error *error) {
    const int32_t counts[] = {map->placements.count, map->panels.count, map->lights.count};
    int32_t contacts = 0;
    map->listed.count = 0;
    asc_status status =
        ASC_RESERVE(&map->allocator, map->listed, 1, error) ? ASC_OK : ASC_ERROR_MEMORY;
    for (listed_kind kind = LISTED_PLACEMENTS; status == ASC_OK && kind <= LISTED_LIGHTS; kind++) {
        status = list_kind(map, kind, counts[kind], &contacts, error);
    }
    return status;
}

asc_status asc_map_build(asc_map *map, asc_error *error) {
    static asc_status (*const steps[])(asc_map *, asc_error *) = {
        cut_regions, list_all, asc_find_door_parts, asc_lay_out_lightmaps, asc_check_bake_cost};
    if (!asc_valid_map(map, error)) {
        return INVALID;
    }
    map->built = false;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        const asc_status status = steps[i](map, error);
        if (status != ASC_OK) {
            return status;
        }
    }
    map->built = true;
    map->builds++;
    asc_bake_all(map);
    return ASC_OK;
}
