#include "world/light/neighbours.h"

#include "world/bounds.h"
#include "world/lookup.h"

// More than any rounding in the walk of a ray.
#define AIR_MARGIN_METRES 0.001F

// Longer rays cost less to walk than the rectangle under them does to search.
#define LONGEST_RISE_TILES 12

// The greatest dot product of any point of a box with a vector.
static float furthest_along(const placed_box *box, asc_vec3 way) {
    const asc_vec2 own = asc_turn_back(vec3_plan(way), box->axis);
    return vec2_dot(box->centre, vec3_plan(way)) + fabsf(own.x) * box->half.x +
           fabsf(own.y) * box->half.y + glm_max(box->bottom * way.z, box->top * way.z);
}

static void note_boxes(const asc_map *map, const placement *group, const vicinity *wanted,
                       neighbours *near) {
    for (int32_t i = 0; i < group->box_count; i++) {
        const placed_box *box = &map->boxes.items[group->first_box + i];
        const bounds around = box_bounds(box);
        if ((box->blocks & ASC_BLOCKS_SIGHT) == 0 || !bounds_overlap(&wanted->reach, &around) ||
            furthest_along(box, wanted->normal) < wanted->lowest) {
            continue;
        }
        if (near->box_count < MAX_NEIGHBOURS) {
            near->boxes[near->box_count] = box;
            near->box_bounds[near->box_count] = around;
        }
        near->box_count++;
    }
}

// A fixture that is in several sectors may be noted more than once, which only costs time.
static void note_sector(const asc_map *map, const sector *room, const vicinity *wanted,
                        neighbours *near) {
    for (int32_t i = 0; i < room->placements.count; i++) {
        const placement *group = sector_placement(map, room, i);
        if (bounds_overlap(&group->bounds, &wanted->reach)) {
            note_boxes(map, group, wanted, near);
        }
    }
    for (int32_t i = 0; (room->panels_block & ASC_BLOCKS_SIGHT) != 0 && i < room->panels.count;
         i++) {
        const panel *pane = sector_panel(map, room, i);
        if ((pane->blocks & ASC_BLOCKS_SIGHT) != 0 &&
            bounds_overlap(&pane->bounds, &wanted->reach)) {
            if (near->panel_count < MAX_NEIGHBOURS) {
                near->panels[near->panel_count] = pane;
            }
            near->panel_count++;
        }
    }
}

void asc_find_neighbours(const asc_map *map, const vicinity *wanted, neighbours *near) {
    near->box_count = 0;
    near->panel_count = 0;
    sector_walk rooms = sectors_touching(map, &wanted->reach);
    for (const sector *room; (room = next_sector(map, &rooms)) != NULL;) {
        note_sector(map, room, wanted, near);
    }
}

static bool has_air_between(const stack *tile, float low, float high) {
    bool found = false;
    for (int32_t i = 0; i < tile->count; i++) {
        const span *air = &tile->spans[i];
        found = found || (air->floor.base < low && air->ceiling.base > high &&
                          plane_is_level(&air->floor) && plane_is_level(&air->ceiling));
    }
    return found;
}

bool asc_is_in_open_air(const asc_map *map, const bounds *reach) {
    const bounds wider = bounds_grown(*reach, AIR_MARGIN_METRES);
    if (!map_surrounds(map, &wider)) {
        return false;
    }
    region_walk walk = regions_under(map, &wider);
    for (const region *area; (area = next_region(map, &walk)) != NULL;) {
        if (!has_air_between(&map->stacks.items[area->stack], wider.low.z, wider.high.z)) {
            return false;
        }
    }
    return true;
}

// Whether all the air that begins below `height` ends below it too, under a ceiling that is dark.
static bool is_shut_below(const asc_map *map, const stack *tile, float height) {
    for (int32_t i = 0; i < tile->count; i++) {
        const span *air = &tile->spans[i];
        if (plane_is_level(&air->floor) &&
            air->floor.base - air->water > height + AIR_MARGIN_METRES) {
            continue;
        }
        if (!plane_is_level(&air->ceiling) || air->ceiling.base > height ||
            (map->materials.items[air->ceiling_material].given.flags &
             (ASC_MATERIAL_SKY | ASC_MATERIAL_DAYLIGHT)) != 0) {
            return false;
        }
    }
    return true;
}

bool asc_is_roofed(const asc_map *map, const bounds *from, asc_vec3 way, float roof) {
    const float rise = roof + AIR_MARGIN_METRES - from->low.z;
    if (from->high.z > roof || rise >= way.z * LONGEST_RISE_TILES * map->tile_size) {
        return false;
    }
    const bounds reach =
        bounds_grown(bounds_swept(*from, vec3_scale(way, rise / way.z)), AIR_MARGIN_METRES);
    if (!map_surrounds(map, &reach)) {
        return false;
    }
    region_walk walk = regions_under(map, &reach);
    for (const region *area; (area = next_region(map, &walk)) != NULL;) {
        if (!is_shut_below(map, &map->stacks.items[area->stack], roof)) {
            return false;
        }
    }
    return true;
}

bool asc_is_buried(const neighbours *near, asc_vec3 point) {
    for (int32_t i = 0; i < near->box_count && i < MAX_NEIGHBOURS; i++) {
        const placed_box *box = near->boxes[i];
        if (point.z > box->bottom && point.z < box->top) {
            const asc_vec2 own =
                asc_turn_back(vec2_subtract(vec3_plan(point), box->centre), box->axis);
            if (fabsf(own.x) < box->half.x && fabsf(own.y) < box->half.y) {
                return true;
            }
        }
    }
    return false;
}

bool asc_is_screened(const neighbours *near, asc_vec3 from, asc_vec3 to) {
    const ray line = {from, vec3_subtract(to, from)};
    const bounds swept = bounds_grown(bounds_with((bounds){from, from}, to), SEAM);
    for (int32_t i = 0; i < near->box_count; i++) {
        passage inside;
        if (bounds_overlap(&near->box_bounds[i], &swept) &&
            ray_meets_box(&line, near->boxes[i], &inside) < 1) {
            return true;
        }
    }
    for (int32_t i = 0; i < near->panel_count; i++) {
        if (ray_meets_panel(&line, near->panels[i]) < 1) {
            return true;
        }
    }
    return false;
}
