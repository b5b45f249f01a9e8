// Rounds a sprite's body. Blurring its patches and cutting the blur at one level turns their
// staircase into a curve; blurring further gives a cushion, which is shaded from the upper left.
#include "world/looks/stencil.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

// Grains of nothing around a frame, for the blur to spread into.
enum { MARGIN = 2 * GRAINS };

// The body's value where it is solid. Sixteen times as much fits in 16 bits.
enum { LEVEL_STEP = 16, SOLID_VALUE = LEVEL_FULL * LEVEL_STEP };

// A grain's shade: at the rim, more towards the middle, and more for each unit of slope.
#define RIM_SHADE 0.7F
#define CUSHION_SHADE 0.42F
#define SLOPE_SHADE 1.7F

// A patch's own colour counts for this much more, so that a lone one keeps most of its area. It is
// enough that a patch of body can be outvoted only in its corner grains.
#define OWN_VOTE 1.25F

typedef struct field {
    ptrdiff_t width, height;
    uint16_t *values, *spare;
} field;

// How much of a grain, counted from its patch's top left, a wedge covers.
static uint16_t wedge_cover(const patch *own, int32_t x, int32_t y) {
    const int32_t past_slash = own->glyph == '/' ? x + y - (GRAINS - 1) : x - y;
    const int32_t right = (1 + (past_slash > 0) - (past_slash < 0)) * SOLID_VALUE / 2;
    return (uint16_t)(own->shape == PATCH_RIGHT_WEDGE ? right : SOLID_VALUE - right);
}

static void blur_run(const uint16_t *restrict from, uint16_t *restrict to, ptrdiff_t count,
                     ptrdiff_t step) {
    _Static_assert(GRAINS == 4, "the taps are written out, so that the loop is vectorised");
    for (ptrdiff_t i = 0; i < count; i++) {
        const uint16_t sum = (uint16_t)(4 * from[i] + 3 * (from[i - step] + from[i + step]) +
                                        2 * (from[i - 2 * step] + from[i + 2 * step]) +
                                        from[i - 3 * step] + from[i + 3 * step]);
        to[i] = sum / (GRAINS * GRAINS);
    }
}

// A tent that reaches one patch each way, along the axis whose grains lie `step` apart. The first
// and last rows of the margin stay empty.
static void blur(field *body, ptrdiff_t step) {
    const ptrdiff_t first = GRAINS * body->width;
    blur_run(body->values + first, body->spare + first, body->width * body->height - 2 * first,
             step);
    *body = (field){body->width, body->height, body->spare, body->values};
}

static uint16_t *value_at(const field *body, int32_t x, int32_t y) {
    return &body->values[(y + MARGIN) * body->width + x + MARGIN];
}

// The four patches around a grain vote for their colours by nearness, which rounds the corners
// between one colour and the next. Returns OWNER bits.
static uint32_t choose_owner(const stencil *cut, int32_t frame, int32_t x, int32_t y) {
    const asc_vec2 offset = {((float)(x % GRAINS) + 0.5F) / GRAINS - 0.5F,
                             ((float)(y % GRAINS) + 0.5F) / GRAINS - 0.5F};
    const int32_t across[] = {0, grain_side(x)};
    const int32_t down[] = {0, grain_side(y)};
    const patch *voters[4];
    float votes[4];
    for (int32_t i = 0; i < 4; i++) {
        voters[i] =
            asc_stencil_patch(cut, frame, x / GRAINS + across[i % 2], y / GRAINS + down[i / 2]);
        votes[i] = (i % 2 != 0 ? fabsf(offset.x) : 1 - fabsf(offset.x)) *
                   (i / 2 != 0 ? fabsf(offset.y) : 1 - fabsf(offset.y)) * (i == 0 ? OWN_VOTE : 1);
    }
    float best = 0;
    uint32_t owner = 0;
    for (uint32_t i = 0; i < 4; i++) {
        if (voters[i]->shape < PATCH_SOLID) {
            continue;
        }
        float total = 0;
        for (int32_t j = 0; j < 4; j++) {
            const bool agrees = voters[j]->colour == voters[i]->colour;
            total += agrees && voters[j]->shape >= PATCH_SOLID ? votes[j] : 0;
        }
        if (total > best) {
            best = total;
            owner = i;
        }
    }
    return owner;
}

// Whether both patches beside a corner grain are of one colour, and not the colour of its own.
static bool meets_another_colour(const stencil *cut, int32_t frame, int32_t x, int32_t y) {
    const int32_t column = x / GRAINS;
    const int32_t row = y / GRAINS;
    const patch *beside = asc_stencil_patch(cut, frame, column + grain_side(x), row);
    return beside->shape >= PATCH_SOLID &&
           beside->colour != asc_stencil_patch(cut, frame, column, row)->colour &&
           beside->colour == asc_stencil_patch(cut, frame, column, row + grain_side(y))->colour;
}

static void lay_patch(const patch *own, uint16_t *corner, ptrdiff_t stride) {
    for (int32_t y = 0; y < GRAINS; y++, corner += stride) {
        for (int32_t x = 0; x < GRAINS; x++) {
            corner[x] = own->shape == PATCH_SOLID ? SOLID_VALUE : wedge_cover(own, x, y);
        }
    }
}

static void lay_body(const stencil *cut, int32_t frame, const field *body) {
    memset(body->values, 0, (size_t)(body->width * body->height) * sizeof *body->values);
    const patch *own = asc_stencil_patch(cut, frame, 0, 0);
    for (int32_t y = 0; y < cut->rows; y++) {
        for (int32_t x = 0; x < cut->columns; x++, own++) {
            if (own->shape >= PATCH_SOLID) {
                lay_patch(own, value_at(body, x * GRAINS, y * GRAINS), body->width);
            }
        }
    }
}

// One row of grains, from the same row of the outline's field and of the cushion's.
static void fill_grains(grain *restrict grains, const uint16_t *restrict outline,
                        const uint16_t *restrict cushion, ptrdiff_t count, ptrdiff_t stride) {
    for (ptrdiff_t i = 0; i < count; i++) {
        // Four times the slope across, and once the slope down, each over two grains.
        const int16_t slope = (int16_t)(4 * (cushion[i + 1] - cushion[i - 1]) +
                                        cushion[i + stride] - cushion[i - stride]);
        const int16_t across = (int16_t)(outline[i + 1] - outline[i - 1]);
        const int16_t down = (int16_t)(outline[i + stride] - outline[i - stride]);
        const int32_t shade =
            (int32_t)(RIM_SHADE * SHADE_ONE +
                      CUSHION_SHADE * SHADE_ONE / SOLID_VALUE * (float)cushion[i] +
                      SLOPE_SHADE * SHADE_ONE / SOLID_VALUE / 4 * (float)slope);
        // As one word, which vectors write without shuffling bytes.
        const uint32_t word = (uint32_t)(outline[i] / LEVEL_STEP) |
                              (uint32_t)(uint8_t)(across / (2 * LEVEL_STEP)) << 8 |
                              (uint32_t)(uint8_t)(down / (2 * LEVEL_STEP)) << 16 |
                              (uint32_t)shade << 24;
        memcpy(&grains[i], &word, sizeof word);
    }
}

// Only a corner of a patch of body, or a grain that the body spreads into, needs a vote.
static void choose_owners(const stencil *cut, int32_t frame, int32_t column, int32_t row,
                          const grain *grains) {
    patch *own = &cut->patches[(frame * cut->rows + row) * cut->columns + column];
    const bool is_body = own->shape >= PATCH_SOLID;
    const int32_t across = cut->columns * GRAINS;
    // What spreads into a patch is fullest in a corner, or along the side between two.
    bool is_reached = false;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t x = column * GRAINS + corner % 2 * (GRAINS - 1);
        const int32_t y = row * GRAINS + corner / 2 * (GRAINS - 1);
        is_reached |= grains[y * across + x].level > LEVEL_FRINGE / 2;
        if (is_body && meets_another_colour(cut, frame, x, y)) {
            own->owners |= choose_owner(cut, frame, x, y) << owner_shift(x, y);
        }
    }
    for (int32_t i = 0; is_reached && !is_body && i < GRAINS * GRAINS; i++) {
        const int32_t x = column * GRAINS + i % GRAINS;
        const int32_t y = row * GRAINS + i / GRAINS;
        if (grains[y * across + x].level > LEVEL_FRINGE) {
            own->owners |= choose_owner(cut, frame, x, y) << owner_shift(x, y);
        }
    }
}

// `outline` has room for one more copy of the field's values.
static void smooth_frame(const stencil *cut, int32_t frame, field body, uint16_t *outline) {
    const ptrdiff_t across = (ptrdiff_t)cut->columns * GRAINS;
    grain *grains = &cut->grains[across * cut->rows * GRAINS * frame];
    lay_body(cut, frame, &body);
    blur(&body, 1);
    blur(&body, body.width);
    memcpy(outline, body.values, (size_t)(body.width * body.height) * sizeof *outline);
    // Patches are taller than they are wide, so a round cushion takes more passes across.
    blur(&body, body.width);
    for (int32_t pass = 0; pass < 4; pass++) {
        blur(&body, 1);
    }
    for (int32_t y = 0; y < cut->rows * GRAINS; y++) {
        const uint16_t *cushion = value_at(&body, 0, y);
        fill_grains(&grains[y * across], outline + (cushion - body.values), cushion, across,
                    body.width);
    }
    for (int32_t row = 0; row < cut->rows; row++) {
        for (int32_t column = 0; column < cut->columns; column++) {
            choose_owners(cut, frame, column, row, grains);
        }
    }
}

bool asc_stencil_smooth(stencil *cut, const asc_allocator *allocator, asc_error *error) {
    const size_t area = (size_t)cut->columns * cut->rows * GRAINS * GRAINS;
    const int32_t width = cut->columns * GRAINS + 2 * MARGIN;
    const int32_t height = cut->rows * GRAINS + 2 * MARGIN;
    const size_t padded = (size_t)width * height;
    cut->grains = asc_allocate(allocator, area * cut->frames, sizeof(grain), error);
    uint16_t *work = asc_allocate(allocator, 3 * padded, sizeof *work, error);
    const bool allocated = cut->grains != NULL && work != NULL;
    for (int32_t frame = 0; allocated && frame < cut->frames; frame++) {
        smooth_frame(cut, frame, (field){width, height, work, work + padded}, work + 2 * padded);
    }
    asc_release(allocator, work);
    return allocated;
}
