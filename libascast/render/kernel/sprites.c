// Draws the cells of a sprite that show in a strip.
//
// A cell that a sprite covers only in part is kept as a veil, and laid on last, over all that lies
// behind it.
#include "cells/mirror.h"
#include "render/figures/billboard_light.h"
#include "render/kernel/sprite_body.h"
#include "render/kernel/stages.h"
#include "render/mute.h"

// A sprite's part of a strip.
typedef struct slice {
    const billboard *board;
    sampler from;
    cell_box box;
    ints columns; // the lanes that it takes
    ints x;       // its cell in each of those, from the left of its art; 0 in the others
} slice;

ALWAYS_INLINE void store_dabs(dab_row *row, const dabs *from) {
    memcpy(row->colour, &from->colour, sizeof(words));
    memcpy(row->ink, &from->ink, sizeof(words));
    memcpy(row->glyph, &from->glyph, sizeof(words));
    memcpy(row->shade, &from->shade, sizeof(ints));
    memcpy(row->ink_shade, &from->ink_shade, sizeof(ints));
    memcpy(row->share, &from->share, sizeof(ints));
}

ALWAYS_INLINE void load_dabs(dabs *to, const dab_row *row) {
    memcpy(&to->colour, row->colour, sizeof(words));
    memcpy(&to->ink, row->ink, sizeof(words));
    memcpy(&to->glyph, row->glyph, sizeof(words));
    memcpy(&to->shade, row->shade, sizeof(ints));
    memcpy(&to->ink_shade, row->ink_shade, sizeof(ints));
    memcpy(&to->share, row->share, sizeof(ints));
}

ALWAYS_INLINE words mirrored_glyphs(const strip *at, words glyphs, ints shown) {
    SPILL(ascii, glyphs % MIRRORED_CODES);
    words images = look_up(at->figures->mirror_images, &ascii);
    for (uint32_t rest = lane_bits(shown & ((words)ascii.all != glyphs)); rest != 0;
         rest &= rest - 1) {
        images[__builtin_ctz(rest)] = mirror_image(glyphs[__builtin_ctz(rest)]);
    }
    return images;
}

static void dapple(const strip *at, const billboard *board, int32_t row, glazes *coat) {
    const vectors seen = {at->ray_x * board->depth, at->ray_y * board->depth,
                          at->rises[row] * board->depth};
    *coat = glazes_of(board, &at->scene,
                      light_falling_squarely(&at->scene, seen, true, &board->middle));
}

ALWAYS_INLINE glazes glazes_in(const strip *at, const billboard *board, int32_t row) {
    const glaze *own = &board->coat;
    if (!board->is_dappled) {
        return (glazes){{(halves)splat_word(own->gain[0]), (halves)splat_word(own->gain[1])},
                        {(halves)splat_word(own->lift[0]), (halves)splat_word(own->lift[1])}};
    }
    glazes coat;
    dapple(at, board, row, &coat);
    return coat;
}

ALWAYS_INLINE words glazed(words colour, ints shade, const glazes *coat) {
    const tones gain = tones_scaled(coat->gain, both_halves(shade * SHADE_TO_GAIN));
    return packed_of(tones_sum(tones_product(fine_tones_of(colour), gain), coat->lift));
}

ALWAYS_INLINE veil veil_of(const strip *at, const billboard *board, int32_t row, const dabs *spots,
                           ints shown) {
    const glazes coat = glazes_in(at, board, row);
    veil cells = {splat(board->depth), glazed(spots->colour, spots->shade, &coat),
                  glazed(spots->ink, spots->ink_shade, &coat),
                  board->mirrored ? mirrored_glyphs(at, spots->glyph, shown) : spots->glyph,
                  spots->share};
    if (board->is_muted) {
        const muting by = muting_of(at->scene.mute);
        cells.colour = muted(cells.colour, &by);
        cells.ink =
            calmed(muted(cells.ink, &by), cells.colour, at->scene.mute, at->scene.background);
    }
    return cells;
}

ALWAYS_INLINE void lay(const strip *at, int32_t row, const veil *cells, ints lanes) {
    const words behind = at->colours[row];
    const words colour = mixed(behind, cells->colour, both_halves(cells->share));
    at->colours[row] = pick_words(lanes, colour | HAS_INK, behind);
    at->inks[row] = pick_words(lanes, cells->ink, at->inks[row]);
    at->glyphs[row] = pick_words(lanes, cells->glyph, at->glyphs[row]);
    at->depths[row] = pick(lanes, cells->depth, at->depths[row]);
}

ALWAYS_INLINE void keep_veil(strip *at, int32_t row, const veil *cells, ints lanes) {
    veil *kept = &at->veils[row];
    lanes &= cells->depth < kept->depth;
    kept->depth = pick(lanes, cells->depth, kept->depth);
    kept->colour = pick_words(lanes, cells->colour, kept->colour);
    kept->ink = pick_words(lanes, cells->ink, kept->ink);
    kept->glyph = pick_words(lanes, cells->glyph, kept->glyph);
    kept->share = pick_ints(lanes, cells->share, kept->share);
    at->first_veiled = row < at->first_veiled ? row : at->first_veiled;
    at->end_veiled = row < at->end_veiled ? at->end_veiled : row + 1;
}

// Lays the dabs that have a share of at least `least_laid`, and keeps the rest as veils.
ALWAYS_INLINE void draw_dabs(strip *at, const billboard *board, int32_t row, const dabs *spots,
                             int32_t least_laid) {
    const ints shown = spots->share != 0;
    const ints thin = shown & (spots->share < least_laid);
    const veil cells = veil_of(at, board, row, spots, shown);
    lay(at, row, &cells, shown & ~thin);
    if (least_laid > 0) {
        keep_veil(at, row, &cells, thin);
    }
}

ALWAYS_INLINE ints open_lanes(const strip *at, const slice *part, int32_t row) {
    const uint32_t barred = part->board->sprite->halo.a > 0 ? 0 : BLANKED_BY_HALO;
    return part->columns & (at->depths[row] > part->board->depth) &
           ((at->colours[row] & barred) == 0);
}

// A small sprite's partial cells are laid at once: the sprites that they could let through are too
// small to miss.
static void draw_minified(strip *at, const slice *part) {
    dab_row found = {0};
    for (int32_t row = part->box.top; row < part->box.bottom; row++) {
        const ints open = open_lanes(at, part, row);
        if (any(open)) {
            asc_dab_minified(&part->from, (const int32_t *)&part->x,
                             row - (int32_t)part->board->top, lane_bits(open), &found);
            dabs spots;
            load_dabs(&spots, &found);
            spots.share &= open;
            draw_dabs(at, part->board, row, &spots, 0);
        }
    }
}

static void draw_magnified(strip *at, const slice *part) {
    const sampler *from = &part->from;
    patches own = {0};
    int32_t patch_row = -1;
    for (int32_t row = part->box.top; row < part->box.bottom; row++) {
        const ints open = open_lanes(at, part, row);
        if (!any(open)) {
            continue;
        }
        const int32_t y = row - (int32_t)part->board->top;
        const grains here = grains_at(from, part->x, splat_int(y));
        if (patch_row != here.y[0] / GRAINS) {
            patch_row = here.y[0] / GRAINS;
            own = patches_at(from, (ints)((words)here.x / GRAINS) + patch_row * from->columns);
        }
        const ints inside = open & (here.level > LEVEL_FRINGE) & (here.inside >= 0);
        const ints detailed = open & own.detail;
        if (!any(inside | detailed)) {
            continue;
        }
        dabs spots = body_dabs(from, part->x, splat_int(y), &here, &own, inside);
        if (any(detailed)) {
            dab_row found;
            store_dabs(&found, &spots);
            asc_dab_details(from, (const int32_t *)&part->x, y, lane_bits(detailed), &found);
            load_dabs(&spots, &found);
        }
        draw_dabs(at, part->board, row, &spots, from->cramped ? OUTLINE_SHARE : WHOLE);
    }
}

void asc_draw_sprite(strip *at, billboard *board) {
    cell_box box = board->box;
    const ints columns = lanes_within(at, box);
    while (box.top < box.bottom && !any(columns & (at->depths[box.top] > board->depth))) {
        box.top++;
    }
    if (box.top >= box.bottom) {
        return;
    }
    asc_billboard_prepare(board, &at->scene);
    if (board->sprite->halo.a > 0) {
        asc_draw_halo(at, board, box);
        box = board->body;
    }
    slice part = {board, sampler_of(board), box, lanes_within(at, box), {0}};
    const ints x = LANE_NUMBERS + (at->first_column - (int32_t)board->left);
    part.x = (board->mirrored ? part.from.last_x - x : x) & part.columns;
    if (board->width > (float)board->art->columns || board->height > (float)board->art->rows) {
        draw_magnified(at, &part);
    } else {
        draw_minified(at, &part);
    }
}

void asc_draw_veils(strip *at) {
    for (int32_t row = at->first_veiled; row < at->end_veiled; row++) {
        veil *kept = &at->veils[row];
        lay(at, row, kept, kept->depth < at->depths[row]);
        kept->depth = splat(INFINITY);
    }
    at->first_veiled = INT32_MAX;
    at->end_veiled = 0;
}
