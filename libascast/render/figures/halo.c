// A halo is as strong as the share of the sprite within its reach of a cell, which the stencil's
// tallies give in four look-ups.
#include "render/figures/halo.h"

#include "render/figures/dab.h"

// The share of a cell's surroundings that the sprite must fill for the halo's full strength.
#define FULL_COVER 0.22F
// Glyphs fade into their background this much faster than colours turn to the halo's.
#define CALMING 1.3F
// From this share of the halo's colour, in 256ths, a cell has no glyph.
enum { BLANK_SHARE = 170 };

// The patches, along one axis, within reach of a cell.
typedef struct window {
    int32_t first, end;
} window;

static window window_of(float cell, float reach, float step, int32_t patches) {
    return (window){(int32_t)(glm_clamp((cell - reach) * step, 0, (float)patches) + 0.5F),
                    (int32_t)(glm_clamp((cell + 1 + reach) * step, 0, (float)patches) + 0.5F)};
}

// What a halo needs for every cell.
typedef struct aura {
    sampler from;
    asc_vec2 reach;  // in cells
    float strength;  // from a weight of patches to a share of the full halo
    uint32_t colour; // packed
    float alpha;     // in 256ths
} aura;

static aura aura_of(const billboard *board, const scene *world) {
    const sampler from = sampler_of(board);
    const asc_colour colour = board->sprite->halo;
    const uint32_t glow =
        pack_scaled(colour_shares(colour, 1), GLOW_LIGHT * COLOUR_ONE * world->brightness);
    const float rows = halo_rows(board->sprite, &world->camera);
    const float columns = rows * world->camera.focal_columns / world->camera.focal_rows;
    const asc_vec2 patches = {(2 * columns + 1) * from.step.x, (2 * rows + 1) * from.step.y};
    // A sprite that is smaller than its halo could never fill enough of it.
    const float fillable = glm_clamp(patches.x * patches.y, 1, (float)(from.columns * from.rows));
    return (aura){.from = from,
                  .reach = {columns, rows},
                  .strength = 1 / (fillable * SOLID_WEIGHT * FULL_COVER),
                  .colour =
                      blend(world->fog, glow, (int32_t)(clearness_of(world, board->depth) * WHOLE)),
                  .alpha = (float)(colour.a + 1)};
}

ALWAYS_INLINE ints weights_within(const sampler *from, const window across[LANES], window down) {
    const tally *top = &from->tallies[(ptrdiff_t)down.first * (from->columns + 1)];
    const tally *bottom = &from->tallies[(ptrdiff_t)down.end * (from->columns + 1)];
    ints weights = {0};
    for (int32_t i = 0; i < LANES; i++) {
        weights[i] = (int32_t)(bottom[across[i].end].weight - bottom[across[i].first].weight -
                               top[across[i].end].weight + top[across[i].first].weight);
    }
    return weights;
}

// Lanes with a share of 0 keep their look, and so do those that a nearer halo has blanked.
ALWAYS_INLINE void lay_halo(const canvas *onto, int32_t index, uint32_t halo, floats share) {
    words colours, inks, glyphs;
    memcpy(&colours, &onto->colours[index], sizeof colours);
    memcpy(&inks, &onto->inks[index], sizeof inks);
    memcpy(&glyphs, &onto->glyphs[index], sizeof glyphs);
    share = pick((colours & BLANKED_BY_HALO) == 0, share, splat(0));
    const ints blank = share >= (float)BLANK_SHARE;
    colours = mixed(colours, splat_word(halo), both_halves(to_ints(share))) |
              (colours & ~(uint32_t)PACKED_RGB) | ((words)blank & BLANKED_BY_HALO);
    inks =
        mixed(inks, splat_word(halo), both_halves(to_ints(least(share * CALMING, splat(WHOLE)))));
    glyphs = pick_words(blank, splat_word(' '), glyphs);
    memcpy(&onto->colours[index], &colours, sizeof colours);
    memcpy(&onto->inks[index], &inks, sizeof inks);
    memcpy(&onto->glyphs[index], &glyphs, sizeof glyphs);
}

void asc_halo_draw(const billboard *board, const scene *world, cell_box box, const canvas *onto) {
    const aura halo = aura_of(board, world);
    const sampler *from = &halo.from;
    for (int32_t lane = 0; lane < onto->width; lane += LANES) {
        const ints columns = LANE_NUMBERS + onto->first_column + lane;
        const ints within = (columns >= box.left) & (columns < box.right);
        if (!any(within)) {
            continue;
        }
        window across[LANES];
        for (int32_t i = 0; i < LANES; i++) {
            const float x = (float)columns[i] - board->left;
            across[i] = window_of(board->mirrored ? (float)from->last_x - x : x, halo.reach.x,
                                  from->step.x, from->columns);
        }
        for (int32_t row = box.top; row < box.bottom; row++) {
            const int32_t index = row * onto->width + lane;
            floats depths;
            memcpy(&depths, &onto->depths[index], sizeof depths);
            const window down =
                window_of((float)row - board->top, halo.reach.y, from->step.y, from->rows);
            const ints weights =
                weights_within(from, across, down) & within & (depths > board->depth);
            if (any(weights > 0)) {
                lay_halo(onto, index, halo.colour,
                         least(to_floats(weights) * halo.strength, splat(1)) * halo.alpha);
            }
        }
    }
}
