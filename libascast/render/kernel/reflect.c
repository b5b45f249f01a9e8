// Reflections in glossy floors.
//
// Looking up and down only shears the picture, so a point and its mirror image share a column: the
// image lies as far below the floor line at the point's depth as the point lies above it.
#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"
#include "render/tones.h"

#include <cglm/util.h>

// The share, in 256ths, that each row adds to the image above it. Polish is never perfect, and the
// smear also fills the rows that no cell's image lands on.
enum { SHARPNESS = 150 };

// A cell lies on the mirror's plane if its image is within this many rows of it.
#define ON_PLANE_ROWS 0.25F

// How many rows below each cell of a row its image lies.
ALWAYS_INLINE floats image_below(const strip *at, int32_t row) {
    const camera *lens = &at->scene.camera;
    const floats drop = (lens->eye.z - at->mirror_height) * (2 * lens->focal_rows);
    return drop / at->depths[row] - 2 * ((float)row + 0.5F - lens->horizon);
}

// Throws each cell's colour to the row of its image, where the nearest stays.
static void throw_images(const strip *at, words *images, floats *nearest) {
    const int32_t rows = at->scene.camera.rows;
    const ints mirroring = at->mirror_height != NOWHERE;
    for (int32_t row = 0; row < rows; row++) {
        const floats below = image_below(at, row);
        const floats image = below + ((float)row + 0.5F);
        SPILL(to, to_ints(image));
        // Neighbours mostly land on one row, and go there together.
        for (ints pending = mirroring & (below > ON_PLANE_ROWS) & (image < (float)rows);
             any(pending);) {
            const int32_t target = (int32_t)to.lane[__builtin_ctz(lane_bits(pending))];
            const ints landing = pending & (to.all == target);
            const ints shown = landing & (at->depths[row] <= nearest[target]);
            nearest[target] = pick(shown, at->depths[row], nearest[target]);
            images[target] = pick_words(shown, at->colours[row], images[target]);
            pending &= ~landing;
        }
    }
}

// A floor keeps its key under a sprite or a rail, but no longer has its depth there.
ALWAYS_INLINE ints gloss_in(const strip *at, int32_t row) {
    return (ints)(at->keys[row] >> KEY_GLOSS_SHIFT & UINT8_MAX) &
           ((at->keys[row] & KEY_UPRIGHT) == 0) & (image_below(at, row) < ON_PLANE_ROWS);
}

void asc_reflect(strip *at) {
    if (!any(at->mirror_height != NOWHERE)) {
        return;
    }
    const int32_t rows = at->scene.camera.rows;
    const float unreached = at->scene.far * 2;
    words *images = at->spare[0];
    floats *nearest = (floats *)at->spare[1];
    for (int32_t row = 0; row < rows; row++) {
        nearest[row] = splat(unreached);
    }
    throw_images(at, images, nearest);

    // A floor that the eye looks down on lies below the horizon.
    const int32_t first = (int32_t)glm_clamp(at->scene.camera.horizon - 1, 0, (float)rows - 1);
    words latest = at->colours[first];
    words image = latest;
    for (int32_t row = first; row < rows; row++) {
        const words own = at->colours[row];
        const ints gloss = gloss_in(at, row);
        latest =
            pick_words(nearest[row] < unreached, images[row], pick_words(gloss == 0, own, latest));
        if (!any(gloss != 0)) {
            image = latest;
            continue;
        }
        image = pick_words(gloss == 0, latest, mixed(image, latest, splat_half(SHARPNESS)));
        at->colours[row] = mixed(own, image, both_halves(gloss)) | (own & ~(uint32_t)PACKED_RGB);
        at->inks[row] = mixed(at->inks[row], image, both_halves(gloss));
    }
}
