// Opening and filling storeys.
#include "base/error.h"
#include "base/options.h"
#include "world/layout/doors.h"
#include "world/layout/stacks.h"
#include "world/map.h"
#include "world/validate.h"

#include <string.h>

// Storeys that overlap by less than this only touch.
#define TOUCHING_METRES 0.002F
#define MAX_SLOPE 8.0F

// One change to the tiles of an area: remove what `cut` overlaps, then add it or leave solid.
typedef struct edit {
    asc_rect area;
    span cut;
    bool opens;
    asc_id solid_material;
} edit;

// The least height of `upper` above `lower` over an area.
static float least_gap(const asc_map *map, const plane *lower, const plane *upper, asc_rect area) {
    const plane gap = {upper->base - lower->base,
                       {upper->slope.x - lower->slope.x, upper->slope.y - lower->slope.y}};
    const int32_t x = gap.slope.x < 0 ? area.x + area.width : area.x;
    const int32_t y = gap.slope.y < 0 ? area.y + area.height : area.y;
    return plane_height(&gap, (float)x * map->tile_size, (float)y * map->tile_size);
}

static bool stays_below(const asc_map *map, const span *lower, const span *upper, asc_rect tile) {
    const plane top = asc_highest_ceiling(map, lower);
    const plane bottom = asc_lowest_floor(map, upper);
    return least_gap(map, &top, &bottom, tile) > -TOUCHING_METRES;
}

// Puts a solid's coat over a tile's older ones, which keep the heights that it leaves.
static void add_coat(const stack *old, solid_coat fresh, stack *result) {
    if (fresh.material != ASC_NONE) {
        result->coats[result->coat_count++] = fresh;
    }
    for (int32_t i = 0; i < old->coat_count && result->coat_count < ASC_MAP_MAX_STOREYS; i++) {
        solid_coat kept = old->coats[i];
        if (fresh.bottom <= kept.bottom) {
            kept.bottom = glm_max(kept.bottom, fresh.top);
        } else if (fresh.top >= kept.top) {
            kept.top = glm_min(kept.top, fresh.bottom);
        }
        if (kept.bottom < kept.top) {
            result->coats[result->coat_count++] = kept;
        }
    }
}

// False if the tile would hold too many storeys.
static bool edit_stack(const asc_map *map, const edit *change, asc_rect tile, stack *result) {
    const stack *old = map_stack(map, tile.x, tile.y);
    int32_t below = 0;
    while (below < old->count && stays_below(map, &old->spans[below], &change->cut, tile)) {
        below++;
    }
    int32_t above = below;
    while (above < old->count && !stays_below(map, &change->cut, &old->spans[above], tile)) {
        above++;
    }
    const int32_t added = change->opens ? 1 : 0;
    *result = solid_stack();
    result->count = below + added + old->count - above;
    if (result->count > ASC_MAP_MAX_STOREYS) {
        return false;
    }
    memcpy(result->spans, old->spans, (size_t)below * sizeof(span));
    memcpy(result->spans + below + added, old->spans + above,
           (size_t)(old->count - above) * sizeof(span));
    if (change->opens) {
        result->spans[below] = change->cut;
        result->coat_count = old->coat_count;
        memcpy(result->coats, old->coats, sizeof old->coats);
        return true;
    }
    // The solid also fills the rest of the storeys that it removes.
    solid_coat fresh = {change->cut.shut_floor, change->cut.shut_ceiling, change->solid_material};
    if (above > below) {
        const float x = (float)tile.x * map->tile_size;
        const float y = (float)tile.y * map->tile_size;
        const plane floor = asc_lowest_floor(map, &old->spans[below]);
        const plane ceiling = asc_highest_ceiling(map, &old->spans[above - 1]);
        fresh.bottom = glm_min(fresh.bottom, plane_height(&floor, x, y));
        fresh.top = glm_max(fresh.top, plane_height(&ceiling, x, y));
    }
    add_coat(old, fresh, result);
    return true;
}

static bool is_level(const span *air) {
    return plane_is_level(&air->floor) && plane_is_level(&air->ceiling);
}

// Whether an edit does the same to a stack wherever it stands.
static bool is_same_everywhere(const edit *change, const stack *old) {
    bool level = is_level(&change->cut);
    for (int32_t i = 0; i < old->count; i++) {
        level = level && is_level(&old->spans[i]);
    }
    return level;
}

// Works out every tile's new stack, row after row, without changing any tile.
static asc_status plan_edit(asc_map *map, const edit *change, int32_t *planned, asc_error *error) {
    const asc_rect area = change->area;
    stack previous = {.count = ASC_NONE};
    int32_t index = 0;
    int32_t known = ASC_NONE; // a stack that is sure to become `index`
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const int32_t old = map->tile_stacks[y * map->width + x];
            if (old == known) {
                *planned++ = index;
                continue;
            }
            known = is_same_everywhere(change, &map->stacks.items[old]) ? old : ASC_NONE;
            stack result;
            if (!edit_stack(map, change, (asc_rect){x, y, 1, 1}, &result)) {
                return asc_fail(error, ASC_ERROR_LIMIT,
                                "tile %d,%d would hold more than %d storeys", x, y,
                                ASC_MAP_MAX_STOREYS);
            }
            if (!same_stack(&result, &previous)) {
                const asc_status status = asc_intern_stack(map, &result, &index, error);
                if (status != ASC_OK) {
                    return status;
                }
                previous = result;
            }
            *planned++ = index;
        }
    }
    return ASC_OK;
}

static asc_status apply_edit(asc_map *map, const edit *change, asc_error *error) {
    const asc_rect area = change->area;
    const size_t width = (size_t)area.width;
    const int32_t stacks_before = map->stacks.count;
    int32_t *planned =
        asc_allocate(&map->allocator, width * (size_t)area.height, sizeof *planned, error);
    const asc_status status =
        planned != NULL ? plan_edit(map, change, planned, error) : ASC_ERROR_MEMORY;
    if (status == ASC_OK) {
        for (int32_t row = 0; row < area.height; row++) {
            memcpy(&map->tile_stacks[(area.y + row) * map->width + area.x],
                   &planned[(size_t)row * width], width * sizeof *planned);
        }
        map->built = false;
    } else {
        asc_drop_stacks(map, stacks_before);
    }
    asc_release(&map->allocator, planned);
    return status;
}

static bool valid_area(const asc_map *map, asc_rect area, asc_error *error) {
    if (area.width > 0 && area.height > 0 && area.x >= 0 && area.y >= 0 &&
        area.width <= map->width - area.x && area.height <= map->depth - area.y) {
        return true;
    }
    asc_fail(error, INVALID, "%d by %d tiles at %d,%d are not an area inside the %d by %d map",
             area.width, area.height, area.x, area.y, map->width, map->depth);
    return false;
}

static bool valid_slope(asc_vec2 slope, const char *what, asc_error *error) {
    return asc_valid_range(slope.x, -MAX_SLOPE, MAX_SLOPE, what, error) &&
           asc_valid_range(slope.y, -MAX_SLOPE, MAX_SLOPE, what, error);
}

static bool valid_storey(const asc_map *map, const asc_storey *storey, asc_error *error) {
    const int32_t materials = map->materials.count;
    return asc_valid_number(storey->floor, "the floor", error) &&
           asc_valid_number(storey->ceiling, "the ceiling", error) &&
           valid_slope(storey->floor_slope, "the floor's slope", error) &&
           valid_slope(storey->ceiling_slope, "the ceiling's slope", error) &&
           asc_valid_number(storey->datum, "the datum", error) &&
           asc_valid_range(storey->water, 0, ASC_MAP_MAX_REACH, "the water's depth", error) &&
           asc_valid_vec2(storey->carry, "the carrying speed", error) &&
           asc_valid_id(storey->floor_material, materials, "floor material", error) &&
           asc_valid_id(storey->ceiling_material, materials, "ceiling material", error) &&
           asc_valid_id(storey->wall_material, materials, "wall material", error) &&
           asc_valid_id_or_none(storey->riser_material, materials, "riser material", error) &&
           asc_valid_id_or_none(storey->soffit_material, materials, "soffit material", error) &&
           asc_valid_id_or_none(storey->zone, map->zones.count, "zone", error) &&
           asc_valid_id_or_none(storey->door, map->doors.count, "door", error);
}

static plane plane_through(const asc_map *map, asc_rect area, float height, asc_vec2 slope) {
    const float rise = (slope.x * (float)area.x + slope.y * (float)area.y) * map->tile_size;
    return (plane){height - rise, slope};
}

static span span_of(const asc_map *map, asc_rect area, const asc_storey *storey) {
    span air = {
        .floor = plane_through(map, area, storey->floor + storey->water, storey->floor_slope),
        .ceiling = plane_through(map, area, storey->ceiling, storey->ceiling_slope),
        .water = storey->water,
        .datum = storey->datum,
        .carry = storey->carry,
        .floor_material = storey->floor_material,
        .ceiling_material = storey->ceiling_material,
        .wall_material = storey->wall_material,
        .riser_material = storey->riser_material,
        .soffit_material = storey->soffit_material,
        .cap = storey->cap,
        .zone = storey->zone,
        .door = storey->door,
        .door_moves = storey->door != ASC_NONE ? storey->door_moves : 0,
    };
    air.shut_floor = air.floor.base;
    air.shut_ceiling = air.ceiling.base;
    asc_follow_door(map, &air);
    return air;
}

void asc_storey_init(asc_storey *storey, size_t size) {
    const asc_storey defaults = {.ceiling = 3,
                                 .riser_material = ASC_NONE,
                                 .soffit_material = ASC_NONE,
                                 .zone = ASC_NONE,
                                 .door = ASC_NONE,
                                 .door_moves = ASC_DOOR_MOVES_CEILING};
    asc_options_fill(storey, size, &defaults, sizeof defaults);
}

asc_status asc_map_add_storey(asc_map *map, asc_rect area, const asc_storey *storey,
                              asc_error *error) {
    asc_storey given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_storey, given, storey, error) ||
        !valid_area(map, area, error) || !valid_storey(map, &given, error)) {
        return INVALID;
    }
    const edit change = {area, span_of(map, area, &given), true, ASC_NONE};
    plane floor = asc_lowest_floor(map, &change.cut);
    floor.base += given.water;
    const plane ceiling = asc_highest_ceiling(map, &change.cut);
    if (least_gap(map, &floor, &ceiling, area) < TOUCHING_METRES) {
        return asc_fail(error, INVALID, "the ceiling must be above the %s throughout the area",
                        given.water > 0 ? "water" : "floor");
    }
    return apply_edit(map, &change, error);
}

asc_status asc_map_add_solid(asc_map *map, asc_rect area, float bottom, float top, asc_id surface,
                             asc_error *error) {
    if (!asc_valid_map(map, error) || !valid_area(map, area, error) ||
        !asc_valid_number(bottom, "the solid's bottom", error) ||
        !asc_valid_range(top, bottom, ASC_MAP_MAX_REACH, "the solid's top", error) ||
        !asc_valid_id_or_none(surface, map->materials.count, "material", error)) {
        return INVALID;
    }
    const span cut = {.shut_floor = bottom, .shut_ceiling = top, .door = ASC_NONE};
    return apply_edit(map, &(edit){area, cut, false, surface}, error);
}
