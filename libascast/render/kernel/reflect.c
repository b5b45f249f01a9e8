// Reflections in glossy floors.
//
// Looking up and down only shears the picture, so a point and its mirror image share a column: the
// image lies as far below the floor line at the point's depth as the point lies above it.
#include "render/kernel/shuffles.h"
#include "render/kernel/strip.h"
#include "render/tones.h"

// The share, in 256ths, that each row adds to the image above it. Polish is never perfect, and the
// smear also fills the rows that no cell's image lands on.
enum { SHARPNESS = 150 };

// Throws each cell's colour to the row of its image, where the nearest stays.
static void throw_images(const strip *at, words *images, floats *nearest) {
    const camera *lens = &at->scene.camera;
    const floats drop = (lens->eye.z - at->mirror_height) * (2 * lens->focal_rows);
    const ints mirroring = at->mirror_height != NOWHERE;
    for (int32_t row = 0; row < lens->rows; row++) {
        const floats depth = at->depths[row];
        const floats image = 2 * lens->horizon - ((float)row + 0.5F) + drop / depth;
        // The floor is its own image, and what is below it has none.
        uint32_t pending =
            lane_bits(mirroring & (image > (float)row + 0.75F) & (image < (float)lens->rows));
        const ints target = to_ints(image);
        SPILL(to, target);
        for (; pending != 0; pending &= pending - 1) {
            const int32_t lane = __builtin_ctz(pending);
            if (at->depths[row][lane] <= nearest[to.lane[lane]][lane]) {
                nearest[to.lane[lane]][lane] = at->depths[row][lane];
                images[to.lane[lane]][lane] = at->colours[row][lane];
            }
        }
    }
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

    words latest = at->colours[0];
    words image = latest;
    for (int32_t row = 0; row < rows; row++) {
        const words own = at->colours[row];
        const ints gloss =
            (ints)(at->keys[row] >> KEY_GLOSS_SHIFT) & ((at->keys[row] & KEY_UPRIGHT) == 0);
        latest =
            pick_words(nearest[row] < unreached, images[row], pick_words(gloss == 0, own, latest));
        image = pick_words(gloss == 0, latest, mixed(image, latest, splat_half(SHARPNESS)));
        at->colours[row] = mixed(own, image, both_halves(gloss)) | (own & HAS_INK);
    }
}
