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
            stopped[i] = stopped[i] || (bounds_overlap(&probes->spans[i], &offset) &&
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
    const bool has_many = is_crowded(near);
    bool stopped[CORNER_PROBES] = {false};
    const bounds reach = fan_reach(probes, &(bounds){point, point});
    if (!has_many) {
        meet_neighbours(probes, near, point, &reach, stopped);
    }
    const bool is_roomy = is_within_air(place, &reach) || asc_is_in_open_air(place->map, &reach);
    int32_t count = 0;
    for (int32_t i = 0; i < CORNER_PROBES; i++) {
        const asc_vec3 end = vec3_add(point, probes->probes[i]);
        count += stopped[i] || (has_many ? !site_sees(place, end, PAST_EVERYTHING)
                                         : !is_roomy && meets_tiles(place, end));
    }
    return (float)count / CORNER_PROBES;
}
