// Turns the pieces of sectors that the rays found into bands, by giving each its material and
// light.
#include "render/kernel/stages.h"

// Joins a piece to a run of rows, if it shows the same surface and meets the run in every lane.
ALWAYS_INLINE bool joins(row_range *run, const piece *first, const piece *next) {
    const ints in_run = has_rows(*run);
    const ints in_next = has_rows(next->rows);
    const ints apart =
        in_run & in_next & (next->rows.end != run->first) & (next->rows.first != run->end);
    if (any(apart) || material_of(first) != material_of(next) ||
        !same_plane(plane_of(first), plane_of(next))) {
        return false;
    }
    const row_range both = {higher_row(run->first, next->rows.first),
                            lower_row(run->end, next->rows.end)};
    run->first = pick_ints(in_next, pick_ints(in_run, both.first, next->rows.first), run->first);
    run->end = pick_ints(in_next, pick_ints(in_run, both.end, next->rows.end), run->end);
    return true;
}

// A floor or ceiling usually goes on through many sectors, and one long band costs less than their
// many.
ALWAYS_INLINE void note_flats(strip *at, piece_list list) {
    for (piece *first = list.first, *end = NULL; first < list.end; first = end) {
        row_range run = first->rows;
        end = first + 1;
        while (end < list.end && joins(&run, first, end)) {
            end++;
        }
        const row_range rows = run;
        if (first->side == FACE_TOP && is_sky(at, material_of(first))) {
            asc_note_sky(at, &rows, &at->scene.map->materials.items[material_of(first)]);
        } else {
            asc_note_flats(at, &rows, (piece_list){first, end});
        }
    }
}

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

ALWAYS_INLINE void note_wall(strip *at, const piece *seen) {
    if (hangs_from_sky(at, seen->air, seen->next, seen->above)) {
        asc_note_sky(at, &seen->rows, &at->scene.map->materials.items[seen->air->ceiling_material]);
        return;
    }
    band part;
    part.depth = seen->depth;
    part.flat = NULL;
    part.light = &seen->room->light[seen->side];
    part.frame = sector_face(seen->room, seen->side);
    part.pattern_origin =
        (asc_vec2){-vec2_dot(part.frame.origin, part.frame.axis), seen->air->datum};
    part.light_origin = (asc_vec2){0, part.light->low};
    part.fit = (asc_vec2){0, 0};
    // Along a slope, the material can change from one lane to the next.
    const bool varies = has_slope(seen);
    for (uint32_t pending = lane_bits(has_rows(seen->rows)); pending != 0;) {
        const int32_t first = __builtin_ctz(pending);
        const asc_id id = wall_material_in_lane(at, seen, first);
        uint32_t alike = pending;
        for (int32_t lane = first + 1; varies && lane < LANES; lane++) {
            if (wall_material_in_lane(at, seen, lane) != id) {
                alike &= ~(1U << lane);
            }
        }
        part.rows = varies ? only_lanes(lane_mask(alike), seen->rows) : seen->rows;
        part.material = &at->scene.map->materials.items[id];
        asc_note_wall(at, &part);
        pending &= ~alike;
    }
}

void asc_note_pieces(strip *at) {
    for (const piece *seen = at->walls.first; seen < at->walls.end; seen++) {
        note_wall(at, seen);
    }
    note_flats(at, at->floors);
    note_flats(at, at->ceilings);
}
