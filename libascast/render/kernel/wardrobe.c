// Gives the pieces of sectors their materials and light.
#include "render/kernel/wardrobe.h"

static asc_id wall_material_in_lane(const strip *at, const piece *seen, int32_t lane) {
    const asc_vec3 eye = at->scene.camera.eye;
    return asc_wall_material(seen->air, seen->next, seen->above,
                             eye.x + at->ray_x[lane] * seen->depth[lane],
                             eye.y + at->ray_y[lane] * seen->depth[lane]);
}

ALWAYS_INLINE bool has_slope(const piece *seen) {
    const span *spans = seen->next->spans;
    return !plane_is_level(&seen->air->floor) || !plane_is_level(&seen->air->ceiling) ||
           (seen->above < seen->next->count && !plane_is_level(&spans[seen->above].floor)) ||
           (seen->above > 0 && !plane_is_level(&spans[seen->above - 1].ceiling));
}

// All of a wall's band but its rows.
ALWAYS_INLINE band wall_band(const strip *at, const piece *seen, asc_id id) {
    const lightmap *light = &seen->room->light[seen->side];
    const face_frame frame = sector_face(seen->room, seen->side);
    return (band){.depth = seen->depth,
                  .material = &at->scene.map->materials.items[id],
                  .light = light,
                  .frame = frame,
                  .pattern_origin = {-vec2_dot(frame.origin, frame.axis), seen->air->datum},
                  .light_origin = {0, light->low}};
}

ALWAYS_INLINE void coat_band(const strip *at, const band *part, source from, coat *worn) {
    const bool upright = from == SOURCE_WALL;
    worn->place = placing_of(&at->scene.camera, part, upright);
    const bool slopes = !upright && !plane_is_level(part->flat);
    put_on(worn, at, part,
           (variant){from, upright, slopes ? FINERY_ANY : finery_of(at, part->material),
                     is_patterned(part->material)});
}

void asc_coat_wall(const strip *at, const piece *seen, coat *worn) {
    if (hangs_from_sky(at, seen->air, seen->next, seen->above) || has_slope(seen)) {
        worn->surface = NULL;
        return;
    }
    const band part =
        wall_band(at, seen, asc_wall_material(seen->air, seen->next, seen->above, 0, 0));
    coat_band(at, &part, SOURCE_WALL, worn);
}

void asc_coat_flat(const strip *at, const piece *seen, coat *worn) {
    if (seen->side == FACE_TOP && is_sky(at, material_of(seen))) {
        worn->surface = NULL;
        return;
    }
    const band part = flat_band(plane_of(seen), &at->scene.map->materials.items[material_of(seen)],
                                (asc_vec2){0, 0});
    coat_band(at, &part, SOURCE_FLATS, worn);
}

// Along a slope, the material can change from one lane to the next.
void asc_note_odd_wall(strip *at, const piece *seen) {
    if (hangs_from_sky(at, seen->air, seen->next, seen->above)) {
        asc_note_sky(at, &seen->rows, &at->scene.map->materials.items[seen->air->ceiling_material]);
        return;
    }
    for (uint32_t pending = lane_bits(has_rows(seen->rows)); pending != 0;) {
        const int32_t first = __builtin_ctz(pending);
        const asc_id id = wall_material_in_lane(at, seen, first);
        uint32_t alike = pending;
        for (int32_t lane = first + 1; lane < LANES; lane++) {
            if (wall_material_in_lane(at, seen, lane) != id) {
                alike &= ~(1U << lane);
            }
        }
        band part = wall_band(at, seen, id);
        part.rows = only_lanes(lane_mask(alike), seen->rows);
        asc_note_wall(at, &part);
        pending &= ~alike;
    }
}
