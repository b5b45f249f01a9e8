// Specks on surfaces that are too dark for their ramp to give a glyph. They stick to the world, so
// a bare wall still shows how near it is and which way the eye moves.
#include "render/kernel/lighting.h"
#include "render/kernel/lines.h"

// A speck fills a cube of the world that is from half of this many columns wide to all of them.
#define SPECK_COLUMNS 1.6F
// Keeps the cubes' faces off the planes that walls and floors are usually built on.
#define LATTICE_SHIFT_METRES 0.01371F
// Specks thicken with the light, and so lead up to the ramp's first glyph with no band. Full grain
// covers this many 256ths of the cells for each step of canvas brightness, up to the last step.
enum { SPECKS_PER_STEP = 2, LAST_STEP = 48 };

ALWAYS_INLINE words cube_along(floats metres, floats cubes_per_metre) {
    return (words)to_ints(
        nearest_whole(held((metres + LATTICE_SHIFT_METRES) * cubes_per_metre, -0x1p21F, 0x1p21F)));
}

ALWAYS_INLINE words scrambled_cube(const strip *at, int32_t row) {
    const vectors point = vectors_plus(sight_lines(at, row), at->scene.camera.eye);
    const floats side = at->depths[row] * (SPECK_COLUMNS / at->scene.camera.focal_columns);
    const floats per_metre = 1 / (floats)((ints)side & (ints)splat(INFINITY));
    // Cells are twice as tall as they are wide.
    const words sum = cube_along(point.x, per_metre) * 0x9E3779B1U +
                      cube_along(point.y, per_metre) * 0x85EBCA77U +
                      cube_along(point.z, per_metre * 0.5F) * 0xC2B2AE3DU;
    return (sum ^ sum >> 15) * 0x2C1B3C6DU;
}

void asc_draw_grain(const strip *at) {
    const float density = at->scene.map->atmosphere.grain * SPECKS_PER_STEP;
    for (int32_t row = 0; row < at->scene.camera.rows; row++) {
        const words colour = at->colours[row];
        const floats steps = to_floats((ints)brightness_of(tones_of(colour & PACKED_RGB)));
        const ints bare =
            (at->glyphs[row] == ' ') & (at->depths[row] < at->scene.far) & (steps < LAST_STEP);
        if (!any(bare)) {
            continue;
        }
        const words lot = scrambled_cube(at, row);
        const ints shown = bare & (to_floats((ints)(lot >> 24)) < steps * density);
        const words speck = pick_words((lot & 0x300000U) != 0, splat_word('.'), splat_word('`'));
        at->glyphs[row] = pick_words(shown, speck, at->glyphs[row]);
        const floats fades_by =
            (at->scene.features & ASC_DRAW_EDGES) != 0 ? at->depths[row] : splat(0);
        const words ink = faded(line_tones(tones_of(colour)), tones_of(colour),
                                fading_at(fades_by, paper_share(at->scene.background)));
        at->inks[row] = pick_words(shown, ink, at->inks[row]);
        at->colours[row] = colour | ((words)shown & HAS_INK);
    }
}
