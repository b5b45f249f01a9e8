// Rounds a sprite's body. Blurring its patches and cutting the blur at one level turns their
// staircase into a curve; blurring further gives a cushion, which is shaded from the upper left.
#include "world/stencil.h"

#include "base/memory.h"

#include <cglm/util.h>
#include <math.h>
#include <string.h>

// Grains of nothing around a frame, for the blur to spread into.
enum { MARGIN = 2 * GRAINS };

// A grain's shade: at the rim, more towards the middle, and more for each unit of slope.
#define RIM_SHADE 0.7F
#define CUSHION_SHADE 0.42F
#define SLOPE_SHADE 1.7F

// A patch's own colour counts for this much more, so that a lone one keeps most of its area.
#define OWN_VOTE 1.25F

typedef struct field {
    int32_t width, height;
    float *values, *spare;
} field;

// How much of a grain, counted from its patch's top left, the body covers.
static float grain_cover(const patch *own, int32_t x, int32_t y) {
    if (own->shape <= PATCH_SOLID) {
        return own->shape == PATCH_SOLID ? 1.0F : 0.0F;
    }
    const int32_t past_slash = own->glyph == '/' ? x + y - (GRAINS - 1) : x - y;
    const float right = glm_clamp(0.5F + (float)past_slash, 0, 1);
    return own->shape == PATCH_RIGHT_WEDGE ? right : 1 - right;
}

// A tent that reaches one patch each way, along the axis whose grains lie `step` apart.
static void blur(field *body, ptrdiff_t step) {
    const ptrdiff_t count = (ptrdiff_t)body->width * body->height;
    memset(body->spare, 0, (size_t)count * sizeof(float));
    for (int32_t tap = 1 - GRAINS; tap < GRAINS; tap++) {
        const float weight = (GRAINS - fabsf((float)tap)) / (GRAINS * GRAINS);
        for (ptrdiff_t i = GRAINS * step; i < count - GRAINS * step; i++) {
            body->spare[i] += weight * body->values[i + tap * step];
        }
    }
    *body = (field){body->width, body->height, body->spare, body->values};
}

static float *value_at(const field *body, int32_t x, int32_t y) {
    return &body->values[(y + MARGIN) * body->width + x + MARGIN];
}

static asc_vec2 slope_at(const field *body, int32_t x, int32_t y) {
    const float *here = value_at(body, x, y);
    return (asc_vec2){(here[1] - here[-1]) / 2, (here[body->width] - here[-body->width]) / 2};
}

// The four patches around a grain vote for their colours by nearness, which rounds the corners
// between one colour and the next.
static void choose_owner(const stencil *cut, int32_t frame, int32_t x, int32_t y, grain *own) {
    const asc_vec2 offset = {((float)(x % GRAINS) + 0.5F) / GRAINS - 0.5F,
                             ((float)(y % GRAINS) + 0.5F) / GRAINS - 0.5F};
    const int32_t across[] = {0, offset.x < 0 ? -1 : 1};
    const int32_t down[] = {0, offset.y < 0 ? -1 : 1};
    const patch *voters[4];
    float votes[4];
    for (int32_t i = 0; i < 4; i++) {
        voters[i] =
            asc_stencil_patch(cut, frame, x / GRAINS + across[i % 2], y / GRAINS + down[i / 2]);
        votes[i] = (i % 2 != 0 ? fabsf(offset.x) : 1 - fabsf(offset.x)) *
                   (i / 2 != 0 ? fabsf(offset.y) : 1 - fabsf(offset.y)) * (i == 0 ? OWN_VOTE : 1);
    }
    float best = 0;
    for (int32_t i = 0; i < 4; i++) {
        float total = 0;
        for (int32_t j = 0; j < 4; j++) {
            const bool agrees = voters[j]->colour == voters[i]->colour;
            total += agrees && voters[j]->shape >= PATCH_SOLID ? votes[j] : 0;
        }
        if (voters[i]->shape >= PATCH_SOLID && total > best) {
            best = total;
            own->owner_across = (int8_t)across[i % 2];
            own->owner_down = (int8_t)down[i / 2];
        }
    }
}

static void lay_body(const stencil *cut, int32_t frame, const field *body) {
    memset(body->values, 0, (size_t)body->width * body->height * sizeof(float));
    for (int32_t y = 0; y < cut->rows * GRAINS; y++) {
        for (int32_t x = 0; x < cut->columns * GRAINS; x++) {
            const patch *own = asc_stencil_patch(cut, frame, x / GRAINS, y / GRAINS);
            *value_at(body, x, y) = grain_cover(own, x % GRAINS, y % GRAINS);
        }
    }
}

static void trace_outline(const stencil *cut, int32_t frame, const field *body, grain *next) {
    for (int32_t y = 0; y < cut->rows * GRAINS; y++) {
        for (int32_t x = 0; x < cut->columns * GRAINS; x++, next++) {
            const asc_vec2 slope = slope_at(body, x, y);
            next->level = (uint8_t)(*value_at(body, x, y) * LEVEL_FULL);
            next->across = (int8_t)(slope.x * LEVEL_FULL);
            next->down = (int8_t)(slope.y * LEVEL_FULL);
            if (next->level > 0) {
                choose_owner(cut, frame, x, y, next);
            }
        }
    }
}

static void shade_cushion(const stencil *cut, const field *body, grain *next) {
    for (int32_t y = 0; y < cut->rows * GRAINS; y++) {
        for (int32_t x = 0; x < cut->columns * GRAINS; x++, next++) {
            const asc_vec2 slope = slope_at(body, x, y);
            const float shade = RIM_SHADE + CUSHION_SHADE * *value_at(body, x, y) +
                                SLOPE_SHADE * (2 * slope.x + slope.y / 2);
            next->shade = (uint8_t)(shade * SHADE_ONE);
        }
    }
}

bool asc_stencil_smooth(stencil *cut, const asc_allocator *allocator, asc_error *error) {
    const size_t area = (size_t)cut->columns * cut->rows * GRAINS * GRAINS;
    field body = {cut->columns * GRAINS + 2 * MARGIN, cut->rows * GRAINS + 2 * MARGIN, NULL, NULL};
    const size_t padded = (size_t)body.width * body.height;
    cut->grains = asc_allocate(allocator, area * cut->frames, sizeof(grain), error);
    float *work = asc_allocate(allocator, 2 * padded, sizeof(float), error);
    const bool allocated = cut->grains != NULL && work != NULL;
    for (int32_t frame = 0; allocated && frame < cut->frames; frame++) {
        body.values = work;
        body.spare = work + padded;
        lay_body(cut, frame, &body);
        blur(&body, 1);
        blur(&body, body.width);
        trace_outline(cut, frame, &body, &cut->grains[area * frame]);
        // Patches are taller than they are wide, so a round cushion takes more passes across.
        blur(&body, body.width);
        for (int32_t pass = 0; pass < 4; pass++) {
            blur(&body, 1);
        }
        shade_cushion(cut, &body, &cut->grains[area * frame]);
    }
    asc_release(allocator, work);
    return allocated;
}
