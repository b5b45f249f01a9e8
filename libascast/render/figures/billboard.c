// Places a sprite on the screen, picks its picture, lights it and draws the cells that show.
#include "render/figures/billboard.h"

#include "cells/mirror.h"
#include "render/figures/billboard_light.h"
#include "render/figures/dab_magnified.h"
#include "render/figures/dab_minified.h"
#include "render/figures/halo.h"
#include "render/figures/pose.h"
#include "render/mute.h"

// How far a crisp sprite's height, and its width, may stray to match its art.
#define CRISP_HEIGHT 0.25F
#define CRISP_WIDTH 0.4F

// How many rows a crisp sprite may gain or lose to match its art.
static float slack_of(const stencil *art) {
    return glm_max((float)art->rows * CRISP_HEIGHT, 1);
}

// Smaller art takes over where the sprite's height is nearer to its rows. Crisp art would look
// sparse if it were stretched, so it waits until it can be drawn at its own size.
static const stencil *art_for(const sheet *pictures, float height) {
    const bool crisp = (pictures->given.flags & ASC_SHEET_CRISP) != 0;
    const stencil *art = pictures->stencils[0];
    for (int32_t i = 1; i < SHEET_SIZES && pictures->stencils[i] != NULL; i++) {
        const stencil *next = pictures->stencils[i];
        const bool suits = 2 * height < (float)(art->rows + next->rows) &&
                           (!crisp || height <= (float)next->rows + slack_of(next));
        art = suits ? next : art;
    }
    return art;
}

// `scale` is the size on screen of a metre of the sheet, as a share of the focal length.
static void choose_size(billboard *board, const camera *lens, float scale) {
    const asc_sheet *given = &board->pictures->given;
    board->width = glm_max(whole_nearest(given->extent.x * scale * lens->focal_columns), 1);
    board->height = glm_max(whole_nearest(given->extent.y * scale * lens->focal_rows), 1);
    board->height += board->height < given->min_rows ? 1.0F : 0.0F;
    board->art = art_for(board->pictures, board->height);
    const asc_vec2 art = {(float)board->art->columns, (float)board->art->rows};
    if ((given->flags & ASC_SHEET_CRISP) != 0 && art.y >= given->min_rows &&
        fabsf(board->height - art.y) <= slack_of(board->art) &&
        fabsf(board->width - art.x) <= art.x * CRISP_WIDTH) {
        board->width = art.x;
        board->height = art.y;
    }
}

// The cells on screen within `rows` of the sprite's rectangle.
static cell_box box_around(const billboard *board, const camera *lens, float rows) {
    const float columns = rows * lens->focal_columns / lens->focal_rows;
    return box_between(lens, board->left - columns, board->left + board->width + columns,
                       board->top - rows, board->top + board->height + rows);
}

bool asc_billboard_project(billboard *board, const scene *world, const asc_sprite *sprite) {
    const camera *lens = &world->camera;
    const asc_vec2 seen = in_view(lens, vec3_plan(sprite->position));
    if (seen.y < FIGURE_NEAR_METRES || seen.y >= world->far) {
        return false;
    }
    const sheet *pictures = &world->map->sheets.items[sprite->sheet];
    const asc_vec2 extent = pictures->given.extent;
    const float nearness = 1 / seen.y;
    const float scale =
        glm_max(sprite->scale * nearness, pictures->given.min_rows / (extent.y * lens->focal_rows));
    const float middle = lens->centre + seen.x * nearness * lens->focal_columns;
    const float foot =
        lens->horizon - (sprite->position.z - lens->eye.z) * nearness * lens->focal_rows;
    board->pictures = pictures;
    choose_size(board, lens, scale);
    board->left = whole_nearest(middle - board->width / 2);
    board->top = whole_nearest(foot + pictures->given.anchor * board->height) - board->height;
    board->body = box_around(board, lens, 0);
    board->box =
        sprite->halo.a > 0 ? box_around(board, lens, halo_rows(sprite, lens)) : board->body;
    board->depth = seen.y;
    board->sprite = sprite;
    board->prepared = false;
    return true;
}

static void prepare(billboard *board, const scene *world) {
    const pose shown =
        asc_pose_of(board->sprite, board->pictures, board->art, world->time, world->camera.eye);
    board->frame = shown.frame;
    board->mirrored = shown.mirrored;
    asc_billboard_light(board, world);
    board->prepared = true;
}

// The dab's colour in the first lane and its ink in the second.
ALWAYS_INLINE words lit_dab(const billboard *board, const dab *spot, const glaze *coat) {
    const tones gain = {(halves)splat_word(coat->gain[0]), (halves)splat_word(coat->gain[1])};
    const tones lift = {(halves)splat_word(coat->lift[0]), (halves)splat_word(coat->lift[1])};
    const halves shades = both_halves((ints){spot->shade, spot->ink_shade} * SHADE_TO_GAIN);
    const tones colours = fine_tones_of((words){spot->colour, spot->ink});
    const words lit =
        packed_of(tones_sum(tones_product(colours, tones_scaled(gain, shades)), lift));
    if (board->muted_by == NULL) {
        return lit;
    }
    const muting by = muting_of(board->muted_by->mute);
    words dull = muted(lit, &by);
    dull[1] = word_at(
        calmed(dull, splat_word(dull[0]), board->muted_by->mute, board->muted_by->background), 1);
    return dull;
}

ALWAYS_INLINE veil veil_of(const billboard *board, const dab *spot, const glaze *coat) {
    const words lit = lit_dab(board, spot, coat);
    return (veil){board->depth, lit[0], lit[1],
                  board->mirrored ? mirror_image(spot->glyph) : spot->glyph, spot->share};
}

ALWAYS_INLINE void lay(const canvas *onto, int32_t index, const veil *cell) {
    const uint32_t colour =
        cell->share < WHOLE ? blend(onto->colours[index], cell->colour, cell->share) : cell->colour;
    onto->colours[index] = colour | HAS_INK;
    onto->inks[index] = cell->ink;
    onto->glyphs[index] = cell->glyph;
    onto->depths[index] = cell->depth;
}

ALWAYS_INLINE void keep_veil(veils *waiting, int32_t index, const veil *cell) {
    veil *kept = &waiting->cells[index];
    if (kept->depth == 0) {
        waiting->used[waiting->count++] = index;
        *kept = *cell;
    } else if (cell->depth < kept->depth) {
        *kept = *cell;
    }
}

// `dappled` is a constant in each copy of the loop, and without it so is `magnified`. A small
// sprite's partial cells are laid at once: the sprites that they could let through are too small to
// miss.
ALWAYS_INLINE void draw_rows(const billboard *board, const scene *world, cell_box box,
                             const canvas *onto, veils *waiting, bool magnified, bool dappled) {
    const sampler from = sampler_of(board);
    const int32_t least_laid = from.cramped ? OUTLINE_SHARE : WHOLE;
    const uint32_t barred = board->sprite->halo.a > 0 ? 0 : BLANKED_BY_HALO;
    const uint32_t columns = columns_of(box, onto);
    const int32_t first = onto->first_column - (int32_t)board->left;
    for (int32_t row = box.top; row < box.bottom; row++) {
        const int32_t y = row - (int32_t)board->top;
        uint32_t shown = cells_beyond(onto, row, board->depth) & columns;
        glaze coats[MAX_CANVAS_WIDTH];
        if (dappled) {
            asc_billboard_dapple(board, world, onto->first_column, row, shown, coats);
        }
        for (; shown != 0; shown &= shown - 1) {
            const int32_t lane = __builtin_ctz(shown);
            const int32_t x = board->mirrored ? from.last_x - first - lane : first + lane;
            const dab spot = magnified ? magnified_dab(&from, x, y) : minified_dab(&from, x, y);
            if (spot.share == 0 || (onto->colours[row * onto->width + lane] & barred) != 0) {
                continue;
            }
            const veil cell = veil_of(board, &spot, dappled ? &coats[lane] : &board->coat);
            if (magnified && spot.share < least_laid) {
                keep_veil(waiting, row * onto->width + lane, &cell);
            } else {
                lay(onto, row * onto->width + lane, &cell);
            }
        }
    }
}

void asc_billboard_draw(billboard *board, const scene *world, const canvas *onto, veils *waiting) {
    cell_box box = box_in_strip(board->box, onto);
    const uint32_t columns = columns_of(box, onto);
    while (box.top < box.bottom && (cells_beyond(onto, box.top, board->depth) & columns) == 0) {
        box.top++;
    }
    if (box.top >= box.bottom) {
        return;
    }
    if (!board->prepared) {
        prepare(board, world);
    }
    if (board->sprite->halo.a > 0) {
        asc_halo_draw(board, world, box, onto);
        box = box_in_strip(board->body, onto);
    }
    const bool magnified =
        board->width > (float)board->art->columns || board->height > (float)board->art->rows;
    if (board->is_dappled) {
        draw_rows(board, world, box, onto, waiting, magnified, true);
    } else if (magnified) {
        draw_rows(board, world, box, onto, waiting, true, false);
    } else {
        draw_rows(board, world, box, onto, waiting, false, false);
    }
}

void asc_veils_draw(veils *waiting, const canvas *onto) {
    for (int32_t i = 0; i < waiting->count; i++) {
        const int32_t index = waiting->used[i];
        if (waiting->cells[index].depth < onto->depths[index]) {
            lay(onto, index, &waiting->cells[index]);
        }
        waiting->cells[index].depth = 0;
    }
    waiting->count = 0;
}
