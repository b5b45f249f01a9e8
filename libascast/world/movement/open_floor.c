#include "world/movement/open_floor.h"

#include "base/trig.h"
#include "base/vector.h"
#include "world/bounds.h"
#include "world/lookup.h"

static bool is_plain(const span *air, const bounds *box, bool may_be_wet) {
    return air->floor.base - air->water == box->low.z && air->ceiling.base >= box->high.z &&
           plane_is_level(&air->floor) && plane_is_level(&air->ceiling) &&
           (may_be_wet || air->water == 0) && air->carry.x == 0 && air->carry.y == 0;
}

// Whether a lane is sure to pass a rectangle: on one side of it, or of one of its sides.
static bool passes(const lane *way, asc_vec2 centre, asc_vec2 axis, asc_vec2 half) {
    const asc_vec2 from = asc_turn_back(vec2_subtract(way->from, centre), axis);
    const asc_vec2 heading = asc_turn_back(way->heading, axis);
    const asc_vec2 to = vec2_add(from, vec2_scale(heading, way->length));
    const float breadth = fabsf(heading.y) * half.x + fabsf(heading.x) * half.y;
    const float beyond_x = glm_max(glm_min(from.x, to.x), -glm_max(from.x, to.x)) - half.x;
    const float beyond_y = glm_max(glm_min(from.y, to.y), -glm_max(from.y, to.y)) - half.y;
    return glm_max(fabsf(vec2_cross(heading, from)) - breadth, glm_max(beyond_x, beyond_y)) >
           way->clearance;
}

static bool passes_panel(const lane *way, const panel *pane) {
    const asc_vec2 half = vec2_scale(vec3_plan(vec3_subtract(pane->to, pane->from)), 0.5F);
    const float length = vec2_length(half);
    return pane->door == ASC_NONE && passes(way, vec2_add(vec3_plan(pane->from), half),
                                            vec2_scale(half, 1 / length), (asc_vec2){length, 0});
}

static bool passes_region(const asc_map *map, const lane *way, const region *tiles) {
    const asc_vec2 low = {(float)tiles->x0, (float)tiles->y0},
                   high = {(float)tiles->x1, (float)tiles->y1};
    const asc_vec2 half = vec2_scale(vec2_subtract(high, low), map->tile_size / 2);
    return passes(way, vec2_add(vec2_scale(low, map->tile_size), half), (asc_vec2){1, 0}, half);
}

// With a lane, what lies in the box but beside the lane does not count.
static bool has_fixture(const asc_map *map, const sector *room, const bounds *box,
                        const lane *way) {
    for (int32_t i = 0; i < room->placements.count; i++) {
        const placement *group = sector_placement(map, room, i);
        for (int32_t k = 0; bounds_overlap(&group->bounds, box) && k < group->box_count; k++) {
            const placed_box *part = &map->boxes.items[group->first_box + k];
            const bounds reach = box_bounds(part);
            if ((part->blocks & ASC_BLOCKS_BODIES) != 0 && bounds_overlap(box, &reach) &&
                (way == NULL || !passes(way, part->centre, part->axis, part->half))) {
                return true;
            }
        }
    }
    for (int32_t i = 0; i < room->panels.count; i++) {
        const panel *pane = sector_panel(map, room, i);
        if (bounds_overlap(&pane->bounds, box) && (pane->blocks & ASC_BLOCKS_BODIES) != 0 &&
            (way == NULL || !passes_panel(way, pane))) {
            return true;
        }
    }
    return false;
}

// The storey of a tile that is plain under the box, or ASC_NONE.
static int32_t plain_storey(const stack *tile, const bounds *box, lane *way, bool may_be_wet) {
    int32_t found = ASC_NONE;
    for (int32_t storey = 0; storey < tile->count; storey++) {
        const asc_id door = tile->spans[storey].door;
        if (way != NULL) {
            way->doors |= door_bit(door);
        } else if (door != ASC_NONE) {
            return ASC_NONE;
        }
        found = is_plain(&tile->spans[storey], box, may_be_wet) ? storey : found;
    }
    return found;
}

static bool is_open(const asc_map *map, const bounds *box, lane *way, bool is_ground) {
    if (!map_surrounds(map, box)) {
        return false;
    }
    region_walk walk = regions_under(map, box);
    const span *last = NULL;
    for (const region *tiles; (tiles = next_region(map, &walk)) != NULL;) {
        const stack *tile = &map->stacks.items[tiles->stack];
        const int32_t storey = plain_storey(tile, box, way, is_ground);
        if (storey == ASC_NONE) {
            if (way != NULL && passes_region(map, way, tiles)) {
                continue;
            }
            return false;
        }
        if ((is_ground && last != NULL && tile->spans[storey].zone != last->zone) ||
            has_fixture(map, &map->sectors.items[tiles->first_sector + storey], box, way)) {
            return false;
        }
        last = &tile->spans[storey];
    }
    return true;
}

// Flattened, so that a crowd's strides pay nothing for lanes.
__attribute__((flatten)) bool asc_is_open_floor(const asc_map *map, const bounds *box) {
    return is_open(map, box, NULL, false);
}

bool asc_is_open_ground(const asc_map *map, const bounds *box) {
    return is_open(map, box, NULL, true);
}

bool asc_is_open_lane(const asc_map *map, const bounds *box, lane *way) {
    return is_open(map, box, way, false);
}
