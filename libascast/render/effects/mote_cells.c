// Draws flakes, stars and sparks into a strip's canvas.
//
// A cell that takes a mote's glyph takes its depth too, so that glass behind it leaves it alone and
// glossy floors mirror it. One that is only tinted keeps its own.
#include "render/effects/mote.h"

#include <stdlib.h>

// In 256ths of a star's or a beam's own cover.
enum { RAY_COVER = 150 };

// Rises of a line for each unit across, as it looks on screen, at which its glyph changes.
#define LEVEL_SLOPE 0.12F
#define SLANTING_SLOPE 0.8F
#define UPRIGHT_SLOPE 4.0F

// `column` is in the strip and `row` on the screen. A space only tints.
static void lay(const canvas *onto, int32_t column, int32_t row, float depth, uint32_t colour,
                int32_t cover, uint32_t glyph) {
    const int32_t index = canvas_index(onto, column, row);
    if (onto->depths[index] < depth) {
        return;
    }
    const uint32_t behind = onto->colours[index];
    words mixes =
        mixed((words){behind, onto->inks[index], colour}, (words){colour, colour, PACKED_RGB},
              both_halves((ints){cover, cover, INK_WHITENING}));
    KEEP(mixes);
    if (glyph == ' ' || cover < LEAST_GLYPH_COVER) {
        onto->colours[index] = mixes[0] | (behind & ~(uint32_t)PACKED_RGB);
        onto->inks[index] = mixes[1];
    } else {
        onto->colours[index] = mixes[0] | HAS_INK | KEEPS_GLYPH;
        onto->inks[index] = mixes[2];
        onto->glyphs[index] = glyph;
        onto->depths[index] = depth;
    }
}

static void draw_flake(const mote *shown, const canvas *onto, cell_box box) {
    for (int32_t row = box.top; row < box.bottom; row++) {
        for (int32_t column = box.left; column < box.right; column++) {
            lay(onto, column, row, shown->place.z, shown->colour, shown->cover, shown->glyph);
        }
    }
}

static void draw_star(const mote *shown, const canvas *onto, cell_box box) {
    const int32_t middle_column = (int32_t)whole_below(shown->place.x);
    const int32_t middle_row = (int32_t)whole_below(shown->place.y);
    const int32_t ray_cover = shown->cover * RAY_COVER / 256;
    if (middle_column >= box.left && middle_column < box.right) {
        for (int32_t row = box.top; row < box.bottom; row++) {
            lay(onto, middle_column, row, shown->place.z, shown->colour,
                row == middle_row ? shown->cover : ray_cover,
                row == middle_row ? shown->glyph : '|');
        }
    }
    if (middle_row >= box.top && middle_row < box.bottom) {
        for (int32_t column = box.left; column < box.right; column++) {
            if (column != middle_column) {
                lay(onto, column, middle_row, shown->place.z, shown->colour, ray_cover, '-');
            }
        }
    }
}

// `within_row` is how far down its cell the line passes, from 0 to 1.
static uint32_t glyph_along(asc_vec2 run, float within_row) {
    const float across = fabsf(run.x);
    const float rise = fabsf(run.y) * 2; // cells are about twice as tall as they are wide
    if (rise >= SLANTING_SLOPE * across) {
        return rise >= UPRIGHT_SLOPE * across ? '|' : (uint32_t) "/\\"[run.x * run.y > 0];
    }
    return rise < LEVEL_SLOPE * across ? '-' : (uint32_t) "'-._"[(int32_t)(within_row * 3.5F)];
}

// One cell of a spark's line, `along` it from 0 to 1, with the glow to either side.
static void draw_section(const mote *shown, const canvas *onto, cell_box box, asc_vec2 run,
                         float along, bool is_steep) {
    const asc_vec2 at = vec2_add(vec3_plan(shown->place), vec2_scale(run, along));
    const float nearness = glm_lerp(1 / shown->place.z, 1 / shown->tail.z, along);
    const int32_t reach =
        (int32_t)((is_steep ? shown->radius.x : shown->radius.y) * nearness + 0.5F);
    const uint32_t glyph = glyph_along(run, glm_clamp_zo(at.y - whole_below(at.y)));
    for (int32_t aside = -reach; aside <= reach; aside++) {
        const int32_t column = (int32_t)whole_below(at.x) + (is_steep ? aside : 0);
        const int32_t row = (int32_t)whole_below(at.y) + (is_steep ? 0 : aside);
        if (column >= box.left && column < box.right && row >= box.top && row < box.bottom) {
            const int32_t glow =
                shown->cover * RAY_COVER / 256 * (reach + 1 - abs(aside)) / (reach + (reach == 0));
            lay(onto, column, row, 1 / nearness, shown->colour, aside == 0 ? shown->cover : glow,
                aside == 0 ? glyph : ' ');
        }
    }
}

// A line takes one cell in each column or, if it is steep, in each row.
static void draw_spark(const mote *shown, const canvas *onto, cell_box box) {
    const asc_vec2 run = vec3_plan(vec3_subtract(shown->tail, shown->place));
    const bool is_steep = fabsf(run.y) > fabsf(run.x);
    const float start = is_steep ? shown->place.y : shown->place.x;
    const float length = is_steep ? run.y : run.x;
    if (fabsf(length) < 1) {
        const float column = whole_below(shown->place.x), row = whole_below(shown->place.y);
        if (column >= (float)box.left && column < (float)box.right && row >= (float)box.top &&
            row < (float)box.bottom) {
            lay(onto, (int32_t)column, (int32_t)row, shown->place.z, shown->colour, shown->cover,
                shown->glyph);
        }
        return;
    }
    for (int32_t cell = is_steep ? box.top : box.left; cell < (is_steep ? box.bottom : box.right);
         cell++) {
        const float along = ((float)cell + 0.5F - start) / length;
        if (along >= 0 && along <= 1) {
            draw_section(shown, onto, box, run, along, is_steep);
        }
    }
}

void asc_mote_draw(const mote *shown, const canvas *onto) {
    static void (*const painters[])(const mote *, const canvas *,
                                    cell_box) = {[ASC_SHAPE_FLAKE] = draw_flake,
                                                 [ASC_SHAPE_SPARK] = draw_spark,
                                                 [ASC_SHAPE_STAR] = draw_star};
    painters[shown->shape](shown, onto, box_in_strip(shown->box, onto));
}
