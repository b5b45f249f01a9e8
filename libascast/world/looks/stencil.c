// Decides what each cell of a sprite's art is: part of a body, a slanted edge of one, or a line.
#include "world/looks/stencil.h"

#include "base/memory.h"
#include "cells/stroke.h"
#include "world/looks/packed.h"

#include <string.h>

enum { WEDGE_WEIGHT = 5, LINE_WEIGHT = 3 };

const pen_path asc_pen_paths[] = {
    {'/', {{10, 0}, {5, 5}, {0, 10}}},   {'\\', {{0, 0}, {5, 5}, {10, 10}}},
    {'|', {{5, 0}, {5, 5}, {5, 10}}},    {'(', {{6, 0}, {3, 5}, {6, 10}}},
    {')', {{4, 0}, {7, 5}, {4, 10}}},    {'[', {{3, 0}, {3, 5}, {3, 10}}},
    {']', {{7, 0}, {7, 5}, {7, 10}}},    {'-', {{0, 5}, {5, 5}, {10, 5}}},
    {'=', {{0, 5}, {5, 5}, {10, 5}}},    {'~', {{0, 5}, {5, 5}, {10, 5}}},
    {'_', {{0, 10}, {5, 10}, {10, 10}}}, {'<', {{10, 1}, {0, 5}, {10, 9}}},
    {'>', {{0, 1}, {10, 5}, {0, 9}}},    {'^', {{0, 7}, {5, 2}, {10, 7}}},
    {'v', {{0, 3}, {5, 8}, {10, 3}}},    {'.', {{3, 8}, {5, 8}, {7, 8}}},
    {',', {{7, 6}, {5, 8}, {3, 10}}},    {'\'', {{5, 0}, {5, 2}, {5, 4}}},
    {'`', {{3, 0}, {5, 2}, {7, 4}}},     {'"', {{2, 2}, {5, 2}, {8, 2}}},
};

static uint8_t path_of(uint32_t glyph) {
    for (size_t i = 0; i < sizeof asc_pen_paths / sizeof *asc_pen_paths; i++) {
        if (asc_pen_paths[i].glyph == glyph) {
            return (uint8_t)(i + 1);
        }
    }
    return 0;
}

static void cut_patch(asc_cell cell, patch *own) {
    const bool backed = cell.background.a > 0;
    const bool inked = cell.foreground.a > 0;
    if (cell.glyph == 0 || !(backed || inked)) {
        *own = (patch){0};
        return;
    }
    const uint8_t path = path_of(cell.glyph);
    *own = (patch){.glyph = cell.glyph,
                   .colour = pack_colour(backed ? cell.background : cell.foreground),
                   .ink = pack_colour(inked ? cell.foreground : cell.background),
                   .shape = backed || path == 0 ? PATCH_SOLID : PATCH_LINE,
                   .path = path,
                   .inked = backed && inked,
                   .texture = glyph_stroke(cell.glyph) == STROKE_FILL,
                   .detail = cell.glyph != ' ' && glyph_stroke(cell.glyph) != STROKE_FILL};
}

static bool is_slash(uint32_t glyph) {
    return glyph == '/' || glyph == '\\';
}

// Whether a glyph, at the end of a row of body, can be read as that row's outline.
static bool closes_a_row(uint32_t glyph) {
    return is_slash(glyph) || glyph_stroke(glyph) == STROKE_NARROW;
}

// A patch's surroundings, as the art has them.
typedef struct neighbours {
    const patch *left, *right, *above, *below;
    const patch *far_left, *far_right;
} neighbours;

// A body must be two patches wide to have an outline, so that the arms of \#/ stay lines.
static bool outlines(const patch *own, const patch *outer, const patch *inner, const patch *next) {
    return closes_a_row(own->glyph) && outer->shape == PATCH_EMPTY && inner->shape == PATCH_SOLID &&
           (own->shape == PATCH_SOLID || (next->shape != PATCH_EMPTY && !is_slash(next->glyph)));
}

static void settle(patch *own, const neighbours *around) {
    const bool on_left = outlines(own, around->left, around->right, around->far_right);
    const bool on_right = outlines(own, around->right, around->left, around->far_left);
    if (on_left || on_right) {
        const patch_shape wedge = on_left ? PATCH_RIGHT_WEDGE : PATCH_LEFT_WEDGE;
        own->shape = is_slash(own->glyph) ? (uint8_t)wedge : PATCH_SOLID;
        own->detail = false;
    } else if (own->shape == PATCH_LINE &&
               ((around->left->shape == PATCH_SOLID && around->right->shape == PATCH_SOLID) ||
                (around->above->shape == PATCH_SOLID && around->below->shape == PATCH_SOLID))) {
        own->shape = PATCH_SOLID;
    }
}

// `plain` is a stencil of one frame, to hold the patches as the art has them.
static void cut_frame(const asc_cells *frame, const stencil *plain, patch *patches) {
    const asc_cell *cells = asc_cells_read_data(frame);
    for (int32_t i = 0; i < plain->columns * plain->rows; i++) {
        cut_patch(cells[i], &plain->patches[i]);
    }
    memcpy(patches, plain->patches, (size_t)plain->columns * plain->rows * sizeof *patches);
    for (int32_t y = 0; y < plain->rows; y++) {
        for (int32_t x = 0; x < plain->columns; x++, patches++) {
            if (patches->path == 0) {
                continue;
            }
            const neighbours around = {
                asc_stencil_patch(plain, 0, x - 1, y), asc_stencil_patch(plain, 0, x + 1, y),
                asc_stencil_patch(plain, 0, x, y - 1), asc_stencil_patch(plain, 0, x, y + 1),
                asc_stencil_patch(plain, 0, x - 2, y), asc_stencil_patch(plain, 0, x + 2, y)};
            settle(patches, &around);
        }
    }
}

static void tally_frame(const stencil *cut, int32_t frame) {
    static const uint32_t weights[] = {0, LINE_WEIGHT, SOLID_WEIGHT, WEDGE_WEIGHT, WEDGE_WEIGHT};
    const ptrdiff_t stride = cut->columns + 1;
    tally *above = &cut->tallies[stride * (cut->rows + 1) * frame];
    for (int32_t y = 0; y < cut->rows; y++, above += stride) {
        tally row = {0};
        for (int32_t x = 0; x < cut->columns; x++) {
            const patch *own = asc_stencil_patch(cut, frame, x, y);
            const uint32_t weight = weights[own->shape];
            row.red += weight * (own->colour & UINT8_MAX);
            row.green += weight * (own->colour >> 8 & UINT8_MAX);
            row.blue += weight * (own->colour >> 16);
            row.weight += weight;
            const tally before = above[x + 1];
            above[stride + x + 1] = (tally){before.red + row.red, before.green + row.green,
                                            before.blue + row.blue, before.weight + row.weight};
        }
    }
}

static bool cut_art(stencil *cut, const asc_art *art, const asc_allocator *allocator,
                    asc_error *error) {
    cut->columns = asc_cells_columns(asc_art_read_frame(art, 0));
    cut->rows = asc_cells_rows(asc_art_read_frame(art, 0));
    cut->frames = asc_art_frame_count(art);
    const size_t area = (size_t)cut->columns * cut->rows;
    const size_t corners = (size_t)(cut->columns + 1) * (cut->rows + 1);
    cut->patches = asc_allocate(allocator, area * cut->frames, sizeof(patch), error);
    cut->tallies = asc_allocate(allocator, corners * cut->frames, sizeof(tally), error);
    const stencil plain = {.columns = cut->columns,
                           .rows = cut->rows,
                           .frames = 1,
                           .patches = asc_allocate(allocator, area, sizeof(patch), error)};
    const bool allocated = cut->patches != NULL && cut->tallies != NULL && plain.patches != NULL;
    for (int32_t frame = 0; allocated && frame < cut->frames; frame++) {
        cut_frame(asc_art_read_frame(art, frame), &plain, &cut->patches[area * frame]);
        tally_frame(cut, frame);
    }
    asc_release(allocator, plain.patches);
    return allocated && asc_stencil_smooth(cut, allocator, error);
}

stencil *asc_stencil_create(const asc_art *art, const asc_allocator *allocator, asc_error *error) {
    stencil *cut = asc_allocate(allocator, 1, sizeof *cut, error);
    if (cut != NULL && !cut_art(cut, art, allocator, error)) {
        asc_stencil_destroy(cut, allocator);
        return NULL;
    }
    return cut;
}

void asc_stencil_destroy(stencil *cut, const asc_allocator *allocator) {
    if (cut != NULL) {
        asc_release(allocator, cut->patches);
        asc_release(allocator, cut->grains);
        asc_release(allocator, cut->tallies);
        asc_release(allocator, cut);
    }
}
