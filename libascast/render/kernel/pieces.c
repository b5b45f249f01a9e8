// Notes the pieces of sectors that the rays found.
#include "render/kernel/noting.h"
#include "render/kernel/wardrobe.h"

// Pieces of floors or of ceilings that show one surface, and all their rows.
typedef struct run {
    row_range rows;
    const piece *end;
} run;

ALWAYS_INLINE bool same_surface(const span *a, const span *b, face side) {
    return side == FACE_BOTTOM
               ? a->floor_material == b->floor_material && same_plane(&a->floor, &b->floor)
               : a->ceiling_material == b->ceiling_material && same_plane(&a->ceiling, &b->ceiling);
}

// A floor or ceiling usually goes on through many sectors, and one long band costs less than their
// many. Each piece must take up where the last left off, in every lane that has both.
ALWAYS_INLINE run run_from(const piece *first, const piece *end) {
    const face side = first->side;
    const bool climbs = side == FACE_BOTTOM;
    ints in_run = has_rows(first->rows);
    ints near = climbs ? first->rows.end : first->rows.first;
    ints far = climbs ? first->rows.first : first->rows.end;
    const piece *next = first + 1;
    for (; next < end && (next->air == first->air || same_surface(first->air, next->air, side));
         next++) {
        const ints in_next = has_rows(next->rows);
        const ints from = climbs ? next->rows.end : next->rows.first;
        if (any(in_run & in_next & (from != far))) {
            break;
        }
        near = pick_ints(in_run, near, from);
        far = pick_ints(in_run & ~in_next, far, climbs ? next->rows.first : next->rows.end);
        in_run |= in_next;
    }
    return (run){climbs ? (row_range){far, near} : (row_range){near, far}, next};
}

// A lane mirrors in one plane only: that of its nearest glossy floor.
ALWAYS_INLINE words key_of_flats(strip *at, const coat *worn, row_range rows) {
    if (worn->height == NOWHERE) {
        return splat_word(worn->key);
    }
    const floats height = splat(worn->height);
    const ints first = (at->mirror_height == NOWHERE) & has_rows(rows);
    at->mirror_height = pick(first, height, at->mirror_height);
    return worn->key | ((words)(at->mirror_height == height) & worn->gloss);
}

// Each sector's floor and ceiling has a lightmap of its own.
ALWAYS_INLINE void light_flat(const strip *at, const piece *flat, uint32_t own_light) {
    const asc_vec2 eye = vec3_plan(vec3_subtract(at->scene.camera.eye, flat->room->bounds.low));
    const lighter lamp =
        lighter_of(&flat->room->light[flat->side], eye, at->ray_x, at->ray_y, own_light);
    const floats *const depths = at->depths;
    sighting *const sightings = at->sightings;
    for (row_walk walk = walk_of(flat->rows); walk.row < walk.end; step_down(&walk)) {
        sighting *kept = &sightings[walk.row];
        sighting seen;
        sight_light(&lamp, depths[walk.row], depths[walk.row], &seen);
        write_unless(lanes_off_row(&walk), &kept->light, seen.light);
        write_unless(lanes_off_row(&walk), &kept->square, seen.square);
    }
}

ALWAYS_INLINE void note_as(strip *at, const coat *worn, row_range rows, floats depth,
                           variant kind) {
    mapping onto = mapping_of(at, &worn->place, depth);
    words key = splat_word(0);
    if (!kind.upright) {
        onto.along_u = at->ray_x;
        onto.along_v = at->ray_y;
    }
    if (kind.finery != FINERY_PLAIN) {
        key = kind.upright ? splat_word(worn->key) : key_of_flats(at, worn, rows);
    }
    note_rows(at, worn, &onto, walk_of(rows), key, kind);
}

ALWAYS_INLINE void note_with(strip *at, const coat *worn, row_range rows, floats depth, source from,
                             finery fine) {
    if (worn->patterned) {
        note_as(at, worn, rows, depth, (variant){from, from == SOURCE_WALL, fine, true});
    } else {
        note_as(at, worn, rows, depth, (variant){from, from == SOURCE_WALL, fine, false});
    }
}

// Chooses among the copies of the loop.
ALWAYS_INLINE void note(strip *at, const coat *worn, row_range rows, floats depth, source from) {
    if (worn->finery == FINERY_PLAIN) {
        note_with(at, worn, rows, depth, from, FINERY_PLAIN);
    } else if (worn->finery == FINERY_USUAL) {
        note_with(at, worn, rows, depth, from, FINERY_USUAL);
    } else {
        note_with(at, worn, rows, depth, from, FINERY_ANY);
    }
}

static void note_walls(strip *at) {
    for (const piece *seen = at->walls.first; seen < at->walls.end; seen++) {
        const coat *worn = coat_of(at, seen, true);
        if (worn->surface != NULL) {
            note(at, worn, seen->rows, seen->depth, SOURCE_WALL);
        } else {
            asc_note_odd_wall(at, seen);
        }
    }
}

static void note_flats(strip *at, piece_list list) {
    for (const piece *first = list.first; first < list.end;) {
        const coat *worn = coat_of(at, first, false);
        const run flats = run_from(first, list.end);
        if (worn->surface == NULL) {
            const row_range rows = flats.rows;
            asc_note_sky(at, &rows, &at->scene.map->materials.items[material_of(first)]);
        } else {
            note(at, worn, flats.rows, splat(0), SOURCE_FLATS);
            for (; worn->lit && first < flats.end; first++) {
                light_flat(at, first, worn->own_light);
            }
        }
        first = flats.end;
    }
}

void asc_note_pieces(strip *at) {
    note_walls(at);
    note_flats(at, at->floors);
    note_flats(at, at->ceilings);
}
