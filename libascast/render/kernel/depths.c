// Notes only how far off things are, for a shadow map.
#include "render/kernel/mapping.h"

ALWAYS_INLINE void note_nearer(const strip *at, const band *part, bool upright) {
    mapping onto;
    map_band(at, part, upright, &onto);
    floats *const depths = at->depths;
    const floats *const rises = at->rises;
    for (row_walk walk = walk_of(part->rows); walk.row < walk.end; step_down(&walk)) {
        const floats behind = depths[walk.row];
        const floats depth = depth_at(&onto, rises[walk.row], upright);
        depths[walk.row] = pick(lanes_in_row(&walk), least(depth, behind), behind);
    }
}

void asc_note_depths(strip *at, const band *part) {
    band bare = {.rows = part->rows, .depth = part->depth, .flat = part->flat};
    if (part->flat == NULL) {
        note_nearer(at, &bare, true);
    } else {
        note_nearer(at, &bare, false);
    }
}

static void note_flats(const strip *at, piece_list flats) {
    for (const piece *seen = flats.first; seen < flats.end; seen++) {
        note_nearer(at, &(band){.rows = seen->rows, .flat = plane_of(seen)}, false);
    }
}

// A light inside a solid reaches nothing.
void asc_note_piece_depths(strip *at) {
    const floats unreached = splat(at->scene.eye_region != ASC_NONE ? at->scene.far : 0);
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        at->depths[row] = unreached;
    }
    for (const piece *seen = at->walls.first; seen < at->walls.end; seen++) {
        note_nearer(at, &(band){.rows = seen->rows, .depth = seen->depth}, true);
    }
    note_flats(at, at->floors);
    note_flats(at, at->ceilings);
}
