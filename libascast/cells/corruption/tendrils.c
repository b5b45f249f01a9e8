// Tendrils that grope from the edges towards the middle, and fork. Lengths are in the buffer's
// heights, with y going down.
#include "cells/corruption/frame.h"

#include <ascast/noise.h>

#include "base/trig.h"
#include "base/vector.h"

#include <math.h>

enum { TENDRILS = 16, JOINTS = 18, JOINTS_PER_FORK = 5 };

#define LONGEST_SHARE 0.9F // of the way to the middle
#define CLEAR_RADIUS 0.16F // around the middle
#define ROOT_RADIUS 0.028F // of a full-grown tendril
#define CURL 2.0F          // radians for a noise of 1
#define CURLS_PER_JOINT 0.3F
#define WRITHES_PER_SECOND 0.12F
#define FORK_ANGLE 0.8F
#define FORK_SHARE 0.6F // of the length that its parent has left

typedef struct tendril {
    uint64_t seed;
    asc_vec2 root;
    float heading, joint_length;
    float joints; // how many have grown
    bool forks;
} tendril;

static uint32_t glyph_along(asc_vec2 way) {
    if (fabsf(way.y) < 0.45F) {
        return '~';
    }
    if (fabsf(way.x) < 0.28F) {
        return '|';
    }
    return way.x * way.y > 0 ? '\\' : '/';
}

// A vein of glyphs, in a dark sheath that shows against a bright picture.
static void draw_slice(const asc_corrupt_frame *frame, asc_vec2 point, asc_vec2 way, float radius,
                       bool is_vein) {
    asc_cells *cells = frame->cells;
    const float rows = (float)cells->rows;
    const float columns = rows / frame->wish.cell_aspect;
    const asc_colour colour = frame->wish.colour;
    const float glow = 1 - 0.35F * radius / ROOT_RADIUS;
    const asc_cell cell = {is_vein ? glyph_along(way) : '%',
                           colour_scale(colour, is_vein ? glow : 0.3F),
                           colour_scale(colour, is_vein ? 0.22F : 0.08F)};
    const float reach = is_vein ? 0 : radius;
    const int32_t top = (int32_t)floorf((point.y - reach * fabsf(way.x)) * rows);
    const int32_t bottom = (int32_t)floorf((point.y + reach * fabsf(way.x)) * rows);
    const int32_t left = (int32_t)floorf((point.x - reach * fabsf(way.y)) * columns);
    const int32_t right = (int32_t)floorf((point.x + reach * fabsf(way.y)) * columns);
    asc_cells_fill(cells, &(asc_rect){left, top, right - left + 1, bottom - top + 1}, &cell);
}

static void draw_joint(const asc_corrupt_frame *frame, asc_vec2 from, asc_vec2 way, float length,
                       float radius, bool is_vein) {
    const float cells_crossed = length * (float)frame->cells->rows *
                                fmaxf(fabsf(way.y), fabsf(way.x) / frame->wish.cell_aspect);
    const int32_t steps = 1 + (int32_t)cells_crossed;
    for (int32_t step = 0; step < steps; step++) {
        const float along = length * (float)step / (float)steps;
        draw_slice(frame, (asc_vec2){from.x + way.x * along, from.y + way.y * along}, way, radius,
                   is_vein);
    }
}

static void draw_tendril(const asc_corrupt_frame *frame, const tendril *limb, bool is_vein) {
    const asc_vec2 middle = {frame->width / 2, 0.5F};
    asc_vec2 point = limb->root;
    for (int32_t joint = 0; (float)joint < limb->joints; joint++) {
        const float left = limb->joints - (float)joint;
        const asc_vec3 curl = {(float)joint * CURLS_PER_JOINT, frame->seconds * WRITHES_PER_SECOND,
                               0};
        const float heading = limb->heading + CURL * asc_noise(limb->seed, curl);
        const asc_vec2 way = asc_direction(heading);
        const float length = limb->joint_length * asc_held_share(left);
        const asc_vec2 next = {point.x + way.x * length, point.y + way.y * length};
        if (vec2_length(vec2_subtract(next, middle)) < CLEAR_RADIUS * fminf(frame->width, 1)) {
            return;
        }
        draw_joint(frame, point, way, length, ROOT_RADIUS * left * left / (JOINTS * JOINTS),
                   is_vein);
        if (limb->forks && joint % JOINTS_PER_FORK == JOINTS_PER_FORK - 1) {
            const float turn = (limb->seed + (uint64_t)joint) % 2 == 0 ? FORK_ANGLE : -FORK_ANGLE;
            const tendril fork = {limb->seed + (uint64_t)joint,
                                  point,
                                  limb->heading + turn,
                                  limb->joint_length,
                                  FORK_SHARE * left,
                                  false};
            draw_tendril(frame, &fork, is_vein);
        }
        point = next;
    }
}

// Roots are spread evenly round the edge, and each tendril wakes at a strength of its own.
static tendril tendril_at(const asc_corrupt_frame *frame, int32_t index) {
    uint64_t dice = asc_dice(frame, DICE_TENDRIL, index, 0);
    const float turns = ((float)index + asc_random_between(&dice, 0, 1)) / TENDRILS;
    const asc_vec2 out = asc_direction(2 * ASC_PI * turns);
    const float to_edge = 0.5F / fmaxf(fabsf(out.x), fabsf(out.y));
    const asc_vec2 offset = {out.x * to_edge * frame->width, out.y * to_edge};
    const float waking = asc_random_between(&dice, -0.2F, 0.6F);
    const float strength = frame->wish.intrusion;
    const float growth = fminf((strength - waking) / (1 - waking), strength);
    tendril made = {.seed = dice,
                    .root = {frame->width / 2 + offset.x, 0.5F + offset.y},
                    .heading = asc_angle(vec2_scale(offset, -1)),
                    .joint_length = LONGEST_SHARE * vec2_length(offset) / JOINTS,
                    .forks = true};
    const float groping =
        asc_noise(dice, (asc_vec3){0, 0, 2 * WRITHES_PER_SECOND * frame->seconds});
    made.joints = JOINTS * growth * asc_held_share(0.8F + groping / 2);
    return made;
}

// Every sheath goes down before any vein, so that none covers one.
void asc_corrupt_tendrils(const asc_corrupt_frame *frame) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t index = 0; index < TENDRILS; index++) {
            const tendril limb = tendril_at(frame, index);
            draw_tendril(frame, &limb, pass == 1);
        }
    }
}
