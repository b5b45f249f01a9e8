// The halo that sets a sprite off from a busy scene. It is as strong as the share of the sprite
// within its reach of a cell, which the stencil's tallies give in four look-ups.
#include "render/figures/dab.h"
#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"

// The share of a cell's surroundings that the sprite must fill for the halo's full strength.
#define FULL_COVER 0.22F
// Glyphs fade into their background this much faster than colours turn to the halo's.
#define CALMING 1.3F
// From this share of the halo's colour, in 256ths, a cell has no glyph.
enum { BLANK_SHARE = 170 };

// The patches, along one axis, within reach of some cells.
typedef struct window {
    ints first, end;
} window;

ALWAYS_INLINE window window_of(floats cell, float reach, float step, int32_t patches) {
    return (window){to_ints(held((cell - reach) * step, 0, (float)patches) + 0.5F),
                    to_ints(held((cell + 1 + reach) * step, 0, (float)patches) + 0.5F)};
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

// The weight, within each lane's window, of all the patches above a row of them. The next row of
// cells often wants the same.
typedef struct weighing {
    words weights;
    int32_t row;
} weighing;

ALWAYS_INLINE words weights_above(weighing *last, const sampler *from, const window *across,
                                  int32_t row) {
    if (last->row != row) {
        const int32_t words_a_tally = sizeof(tally) / sizeof(uint32_t);
        const uint32_t *weights = &from->tallies[(ptrdiff_t)row * (from->columns + 1)].weight;
        SPILL(first, across->first * words_a_tally);
        SPILL(end, across->end * words_a_tally);
        *last = (weighing){look_up(weights, &end) - look_up(weights, &first), row};
    }
    return last->weights;
}

// Lanes with a share of 0 keep their look, and so do those that a nearer halo has blanked.
ALWAYS_INLINE void lay_halo(const strip *at, int32_t row, uint32_t halo, floats share) {
    const words colours = at->colours[row];
    share = pick((colours & BLANKED_BY_HALO) == 0, share, splat(0));
    const ints blank = share >= (float)BLANK_SHARE;
    at->colours[row] = mixed(colours, splat_word(halo), both_halves(to_ints(share))) |
                       (colours & ~(uint32_t)PACKED_RGB) | ((words)blank & BLANKED_BY_HALO);
    at->inks[row] = mixed(at->inks[row], splat_word(halo),
                          both_halves(to_ints(least(share * CALMING, splat(WHOLE)))));
    at->glyphs[row] = pick_words(blank, splat_word(' '), at->glyphs[row]);
}

void asc_draw_halo(const strip *at, const billboard *board, cell_box box) {
    const aura halo = aura_of(board, &at->scene);
    const sampler *from = &halo.from;
    const ints within = lanes_within(at, box);
    const floats x = to_floats(LANE_NUMBERS + at->first_column) - board->left;
    const window across = window_of(board->mirrored ? (float)from->last_x - x : x, halo.reach.x,
                                    from->step.x, from->columns);
    weighing top = {splat_word(0), 0};
    weighing bottom = top;
    for (int32_t row = box.top; row < box.bottom; row++) {
        const window down =
            window_of(splat((float)row - board->top), halo.reach.y, from->step.y, from->rows);
        const ints weights = (ints)(weights_above(&bottom, from, &across, down.end[0]) -
                                    weights_above(&top, from, &across, down.first[0])) &
                             within & (at->depths[row] > board->depth);
        lay_halo(at, row, halo.colour,
                 least(to_floats(weights) * halo.strength, splat(1)) * halo.alpha);
    }
}
