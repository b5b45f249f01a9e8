// Notes the bands whose coats are not kept: those of fixtures, of the sky, and of walls beside a
// slope.
#include "render/kernel/noting.h"

// The sky is drawn on a plane this far above the eye.
#define SKY_HEIGHT_METRES 30.0F

// Much of a fixture is often hidden. This skips the rows that are, and says whether any are left.
ALWAYS_INLINE bool skip_hidden_rows(const strip *at, const mapping *onto, row_walk *walk,
                                    variant kind) {
    for (; walk->row < walk->end; step_down(walk)) {
        const floats depth = depth_at(onto, at->rises[walk->row], kind.upright);
        if (lane_bits(lanes_hidden(walk, depth, at->depths[walk->row], splat(at->scene.far),
                                   kind)) != ALL_LANE_BITS) {
            return true;
        }
    }
    return false;
}

ALWAYS_INLINE void note_as(strip *at, const band *part, variant kind) {
    row_walk walk = walk_of(part->rows);
    mapping onto;
    map_band(at, part, kind.upright, &onto);
    if (kind.source == SOURCE_FIXTURE && !skip_hidden_rows(at, &onto, &walk, kind)) {
        return;
    }
    coat worn;
    worn.place = onto.place;
    put_on(&worn, at, part, kind);
    note_rows(at, &worn, &onto, walk, splat_word(worn.key), kind);
}

ALWAYS_INLINE void note(strip *at, const band *part, source from, bool upright, finery fine) {
    if (is_patterned(part->material)) {
        note_as(at, part, (variant){from, upright, fine, true});
    } else {
        note_as(at, part, (variant){from, upright, fine, false});
    }
}

void asc_note_wall(strip *at, const band *part) {
    note(at, part, SOURCE_WALL, true, FINERY_ANY);
}

void asc_note_fixture(strip *at, const band *part) {
    const bool usual = finery_of(at, part->material) == FINERY_USUAL;
    if (part->flat == NULL && usual) {
        note(at, part, SOURCE_FIXTURE, true, FINERY_USUAL);
    } else if (part->flat == NULL) {
        note(at, part, SOURCE_FIXTURE, true, FINERY_ANY);
    } else if (usual) {
        note(at, part, SOURCE_FIXTURE, false, FINERY_USUAL);
    } else {
        note(at, part, SOURCE_FIXTURE, false, FINERY_ANY);
    }
}

void asc_note_sky(strip *at, const row_range *rows, const material *sky) {
    const asc_vec3 eye = at->scene.camera.eye;
    const plane overhead = {.base = eye.z + SKY_HEIGHT_METRES};
    band part = flat_band(&overhead, sky, vec3_plan(eye));
    part.rows = *rows;
    at->has_far_cells = true;
    note(at, &part, SOURCE_SKY, false, FINERY_ANY);
}
