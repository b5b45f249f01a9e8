#include "world/light/corner.h"

#include "world/bounds.h"
#include "world/lookup.h"

fan asc_fan(asc_vec3 normal, asc_vec3 across, asc_vec3 up) {
    fan made = {.normal = normal};
    for (int32_t i = 0; i < CORNER_PROBES; i++) {
        const asc_vec3 aside = add_scaled(normal, across, i % 2 == 0 ? 1 : -1);
        made.probes[i] = vec3_scale(add_scaled(aside, up, i < 2 ? 1 : -1), PROBE_METRES);
        made.spans[i] = bounds_with(made.spans[i], made.probes[i]);
        made.reach = bounds_with(made.reach, made.probes[i]);
    }
    return made;
}

static bounds reach_from(const fan *probes, const bounds *samples) {
    return (bounds){vec3_add(samples->low, probes->reach.low),
                    vec3_add(samples->high, probes->reach.high)};
}

// The greatest dot product of any point of a box with a vector.
static float furthest_along(const placed_box *box, asc_vec3 way) {
    const asc_vec2 own = asc_turn_back(vec3_plan(way), box->axis);
    return vec2_dot(box->centre, vec3_plan(way)) + fabsf(own.x) * box->half.x +
           fabsf(own.y) * box->half.y + glm_max(box->bottom * way.z, box->top * way.z);
}

// What to look for: things that block sight within `reach` and in front of the face.
typedef struct query {
    bounds reach;
    asc_vec3 normal;
    float lowest;
} query;

static void note_boxes(const asc_map *map, const placement *group, const query *wanted,
                       neighbours *near) {
    for (int32_t i = 0; i < group->box_count; i++) {
        const placed_box *box = &map->boxes.items[group->first_box + i];
        const bounds around = box_bounds(box);
        if ((box->blocks & ASC_BLOCKS_SIGHT) == 0 || !bounds_overlap(&around, &wanted->reach) ||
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
static void note_sector(const asc_map *map, const sector *room, const query *wanted,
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

void asc_find_neighbours(const asc_map *map, const fan *probes, const bounds *samples, float lowest,
                         neighbours *near) {
    const query wanted = {reach_from(probes, samples), probes->normal, lowest};
    near->box_count = 0;
    near->panel_count = 0;
    sector_walk rooms = sectors_touching(map, &wanted.reach);
    for (const sector *room; (room = next_sector(map, &rooms)) != NULL;) {
        note_sector(map, room, &wanted, near);
    }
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

// A sector is convex, so a probe that ends over the same rectangle needs no walk.
static bool meets_tiles(const site *place, asc_vec3 end) {
    const bounds *sides = &place->room->bounds;
    const span *air = place->air;
    if (air->water == 0 && end.x > sides->low.x && end.x < sides->high.x && end.y > sides->low.y &&
        end.y < sides->high.y) {
        return end.z < plane_height(&air->floor, end.x, end.y) ||
               end.z > plane_height(&air->ceiling, end.x, end.y);
    }
    return !site_sees(place, end, PAST_TILES);
}

// Whether bounds lie inside a level and dry sector.
static bool is_within_air(const site *place, const bounds *reach) {
    const bounds *sides = &place->room->bounds;
    const span *air = place->air;
    return reach->low.x > sides->low.x && reach->high.x < sides->high.x &&
           reach->low.y > sides->low.y && reach->high.y < sides->high.y &&
           reach->low.z > air->floor.base && reach->high.z < air->ceiling.base &&
           plane_is_level(&air->floor) && plane_is_level(&air->ceiling) && air->water == 0;
}

// Marks the probes that a neighbour stops. `reach` holds them all.
static void meet_neighbours(const fan *probes, const neighbours *near, asc_vec3 point,
                            const bounds *reach, bool stopped[CORNER_PROBES]) {
    for (int32_t box = 0; box < near->box_count; box++) {
        if (!bounds_overlap(&near->box_bounds[box], reach)) {
            continue;
        }
        const bounds offset =
            bounds_grown((bounds){vec3_subtract(near->box_bounds[box].low, point),
                                  vec3_subtract(near->box_bounds[box].high, point)},
                         SEAM);
        for (int32_t i = 0; i < CORNER_PROBES; i++) {
            passage inside;
            stopped[i] = stopped[i] || (bounds_overlap(&offset, &probes->spans[i]) &&
                                        ray_meets_box(&(ray){point, probes->probes[i]},
                                                      near->boxes[box], &inside) < 1);
        }
    }
    for (int32_t pane = 0; pane < near->panel_count; pane++) {
        for (int32_t i = 0; i < CORNER_PROBES; i++) {
            stopped[i] = stopped[i] ||
                         ray_meets_panel(&(ray){point, probes->probes[i]}, near->panels[pane]) < 1;
        }
    }
}

float asc_corner_share(const fan *probes, const neighbours *near, const site *place) {
    const asc_vec3 point = place->point;
    const bool is_crowded = near->box_count > MAX_NEIGHBOURS || near->panel_count > MAX_NEIGHBOURS;
    bool stopped[CORNER_PROBES] = {false};
    const bounds reach = reach_from(probes, &(bounds){point, point});
    if (!is_crowded) {
        meet_neighbours(probes, near, point, &reach, stopped);
    }
    const bool is_roomy = is_within_air(place, &reach);
    int32_t count = 0;
    for (int32_t i = 0; i < CORNER_PROBES; i++) {
        const asc_vec3 end = vec3_add(point, probes->probes[i]);
        count += stopped[i] || (is_crowded ? !site_sees(place, end, PAST_EVERYTHING)
                                           : !is_roomy && meets_tiles(place, end));
    }
    return (float)count / CORNER_PROBES;
}
