// A cell of a sprite that is no larger than its art: the mean of the patches under it. Each patch
// belongs to exactly one cell, so none is skipped.
#include "render/figures/dab.h"

// A cell shows if its patches weigh this share of the frame's mean, so some cell always does.
#define LEAST_COVER 0.45F
// Below this cover a small sprite's cell is part of its outline.
#define FILLED_COVER 0.7F
// Below this one it holds only lines and scraps.
#define SPARSE_COVER 0.45F
// Details are left out where a cell holds more patches than this.
enum { MAX_DETAILED_PATCHES = 4 };

ALWAYS_INLINE words tally_at(const sampler *from, int32_t x, int32_t y) {
    words sums;
    memcpy(&sums, &from->tallies[y * (from->columns + 1) + x], sizeof sums);
    return sums;
}

ALWAYS_INLINE dab minified_dab(const sampler *from, int32_t x, int32_t y) {
    const int32_t left = (int32_t)((float)x * from->step.x + 0.5F);
    const int32_t right = (int32_t)((float)(x + 1) * from->step.x + 0.5F);
    const int32_t top = (int32_t)((float)y * from->step.y + 0.5F);
    const int32_t bottom = (int32_t)((float)(y + 1) * from->step.y + 0.5F);
    const int32_t area = (right - left) * (bottom - top);
    const floats sums =
        to_floats((ints)(tally_at(from, right, bottom) - tally_at(from, left, bottom) -
                         tally_at(from, right, top) + tally_at(from, left, top)));
    const float all = (float)tally_at(from, from->columns, from->rows)[3];
    if (sums[3] * (float)(from->columns * from->rows) <= LEAST_COVER * all * (float)area) {
        return (dab){0};
    }
    const ints mean = to_ints(sums / sums[3]);
    const float cover = sums[3] / (float)(area * SOLID_WEIGHT);
    const patch *own = &from->patches[(top + bottom) / 2 * from->columns + (left + right) / 2];
    // A mean cannot be dyed, so a cell takes the dye whole if its middle patch does.
    const uint32_t colour = from->dye != from->undyed && own->colour == from->undyed
                                ? from->dye
                                : (uint32_t)(mean[0] | mean[1] << 8 | mean[2] << 16);
    // Partial cells are drawn fuller than they are, or a thin sprite would melt into the scene.
    const int32_t share =
        LINE_SHARE + (int32_t)(glm_min(cover / FILLED_COVER, 1) * (WHOLE - LINE_SHARE));
    dab spot = {colour, colour, '#', SHADE_ONE, FILL_INK_SHADE, share};
    const bool detailed = area <= MAX_DETAILED_PATCHES;
    if (own->shape == PATCH_LINE && cover < SPARSE_COVER) {
        return (dab){colour,     dyed(from, own->ink), own->glyph,
                     LINE_SHADE, BRIGHT_INK_SHADE,     LINE_SHARE};
    }
    if (detailed && own->glyph > ' ' && (own->shape <= PATCH_SOLID || area == 1)) {
        spot.glyph = own->glyph;
        spot.ink = dyed(from, own->ink);
        spot.ink_shade = own->texture ? FILL_INK_SHADE : SHADE_ONE;
    } else if (cover < FILLED_COVER) {
        const grain *here = &from->grains[(top + bottom) * GRAINS / 2 * from->columns * GRAINS +
                                          (left + right) * GRAINS / 2];
        spot.glyph = cover < SPARSE_COVER ? ':' : '%';
        if (detailed && here->level > 0) {
            spot.glyph = outline_glyph(splat(here->across), splat(here->down), splat_int(-1))[0];
        }
        spot.ink = outline_ink(from, splat_word(spot.colour))[0];
        spot.ink_shade = SHADE_ONE;
    }
    return spot;
}

void asc_dab_minified(const sampler *from, const int32_t *x, int32_t y, uint32_t lanes,
                      dab_row *dabs) {
    for (; lanes != 0; lanes &= lanes - 1) {
        const int32_t lane = __builtin_ctz(lanes);
        set_dab(dabs, lane, minified_dab(from, x[lane], y));
    }
}
