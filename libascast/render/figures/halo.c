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

// A blank cell lies this far behind its sprite: scenery does not show through, and neighbours do.
#define BEHIND_METRES 2.0F

// The patches, along one axis, within reach of a cell.
typedef struct window {
    int32_t first, end;
} window;

static window window_of(float cell, float reach, float step, int32_t patches) {
    return (window){(int32_t)(glm_clamp((cell - reach) * step, 0, (float)patches) + 0.5F),
                    (int32_t)(glm_clamp((cell + 1 + reach) * step, 0, (float)patches) + 0.5F)};
}

static int32_t weight_within(const sampler *from, window across, window down) {
    const tally *top = &from->tallies[(ptrdiff_t)down.first * (from->columns + 1)];
    const tally *bottom = &from->tallies[(ptrdiff_t)down.end * (from->columns + 1)];
    return (int32_t)(bottom[across.end].weight - bottom[across.first].weight -
                     top[across.end].weight + top[across.first].weight);
}

static void lay_halo(const canvas *onto, int32_t index, uint32_t halo, int32_t share, float depth) {
    const uint32_t behind = onto->colours[index];
    const uint32_t ink = (behind & HAS_INK) != 0 ? onto->inks[index] : behind;
    onto->colours[index] = blend(behind, halo, share) | (behind & ~(uint32_t)PACKED_RGB);
    onto->inks[index] = blend(ink, halo, (int32_t)glm_min((float)share * CALMING, WHOLE));
    if (share >= BLANK_SHARE) {
        onto->glyphs[index] = ' ';
        onto->depths[index] = glm_min(onto->depths[index], depth + BEHIND_METRES);
    }
}

void asc_halo_draw(const billboard *board, const scene *world, cell_box box, const canvas *onto) {
    const sampler from = sampler_of(board);
    const asc_colour colour = board->sprite->halo;
    const uint32_t halo =
        blend(world->fog,
              pack_scaled(colour_shares(colour, 1), GLOW_LIGHT * COLOUR_ONE * world->brightness),
              (int32_t)(clearness_of(world, board->depth) * WHOLE));
    const float rows = halo_rows(board->sprite, &world->camera);
    const float columns = rows * world->camera.focal_columns / world->camera.focal_rows;
    const float area = (2 * columns + 1) * from.step.x * (2 * rows + 1) * from.step.y;
    // A sprite that is smaller than its halo could never fill enough of it.
    const float fillable = glm_clamp(area, 1, (float)(from.columns * from.rows));
    const float strength = 1 / (fillable * SOLID_WEIGHT * FULL_COVER);
    for (int32_t column = box.left; column < box.right; column++) {
        const float x = (float)column - board->left;
        const window across = window_of(board->mirrored ? (float)from.last_x - x : x, columns,
                                        from.step.x, from.columns);
        for (int32_t row = box.top; row < box.bottom; row++) {
            const int32_t index = canvas_index(onto, column, row);
            if (onto->depths[index] <= board->depth) {
                continue;
            }
            const window down = window_of((float)row - board->top, rows, from.step.y, from.rows);
            const int32_t weight = weight_within(&from, across, down);
            const int32_t inside = (across.end - across.first) * (down.end - down.first);
            // Deep inside the body, the sprite is about to cover it.
            if (weight > 0 && !(weight == inside * SOLID_WEIGHT && (float)inside >= area)) {
                lay_halo(onto, index, halo,
                         (int32_t)(glm_min((float)weight * strength, 1) * (float)(colour.a + 1)),
                         board->depth);
            }
        }
    }
}
