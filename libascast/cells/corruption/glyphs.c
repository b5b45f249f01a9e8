// Glyphs that turn into others: patches of a picture into letters, and text into rubble.
#include "cells/corruption/field.h"

#include <string.h>

enum { SWAP_BEATS = 4, DECAY_BEATS = 6 };

#define PATCH_HILLS 3.0F
#define PATCH_DRIFT 0.15F
// Patches are where the field is above a level, which falls from the first to the second.
#define RAREST_PATCH_LEVEL 0.45F
#define COMMONEST_PATCH_LEVEL (-0.05F)
#define PATCH_EDGE 0.15F
#define SWAP_PALLOR 0.3F

#define GREATEST_DECAYED_SHARE 0.75F
#define FIGURES_SPARED_UP_TO 0.7F
#define CRUMBLING_FROM 0.35F
#define DECAY_STAIN 0.55F

static const char light_glyphs[] = ".,'`-_:;\"^~";
static const char light_letters[] = "il?!rjt";
static const char heavy_letters[] = "aehnosuwxEHNOY";
static const char rubble[] = "._,:'#%";

// For A to Z. None is a figure, which would change the numbers that a player reads.
static const char lookalikes[] = "^&()=f&#!]<_mn*p@r$+v\\wx/z";

static uint32_t pick(uint64_t *dice, const char *glyphs, size_t size) {
    return (uint32_t)glyphs[asc_random_below(dice, (int32_t)size - 1)];
}

static void swap(const asc_corrupt_frame *frame, asc_cell *cell, uint64_t *dice) {
    const bool is_light = cell->glyph <= '~' && strchr(light_glyphs, (int)cell->glyph) != NULL;
    cell->glyph = is_light ? pick(dice, light_letters, sizeof light_letters)
                           : pick(dice, heavy_letters, sizeof heavy_letters);
    const asc_colour bone = {235, 228, 215, cell->foreground.a};
    cell->foreground =
        asc_colour_mix(cell->foreground, bone, SWAP_PALLOR * (1 + frame->wish.flash) / 2);
}

void asc_corrupt_swaps(const asc_corrupt_frame *frame) {
    const float strength = frame->wish.swaps;
    const float level =
        RAREST_PATCH_LEVEL + (COMMONEST_PATCH_LEVEL - RAREST_PATCH_LEVEL) * strength;
    const float thickest = asc_held_share(4 * strength);
    asc_cells *cells = frame->cells;
    asc_field field;
    asc_field_sample(&field, frame, DICE_PATCH, PATCH_HILLS, PATCH_DRIFT);
    for (int32_t row = 0, index = 0; row < cells->rows; row++) {
        asc_field_seek(&field, cells, row);
        for (int32_t column = 0; column < cells->columns; column++, index++) {
            const float depth = (asc_field_at(&field, column) - level) * (1 / PATCH_EDGE);
            if (depth > 0 && cells->data[index].glyph > ' ') {
                uint64_t dice =
                    asc_dice(frame, DICE_SWAP, index, asc_turn_of(frame, index, SWAP_BEATS));
                if (asc_random_between(&dice, 0, 1) < asc_held_share(depth) * thickest) {
                    swap(frame, &cells->data[index], &dice);
                }
            }
        }
    }
}

// `depth`, from 0 to 1, is how far past its own breaking point the letter is.
static uint32_t decayed(uint32_t glyph, float depth, uint64_t *dice) {
    const uint32_t case_bit = 'a' - 'A';
    if (depth > CRUMBLING_FROM || glyph <= '9') {
        return pick(dice, rubble, sizeof rubble);
    }
    return asc_random_below(dice, 2) == 0 ? glyph ^ case_bit
                                          : (uint32_t)lookalikes[(glyph | case_bit) - 'a'];
}

void asc_corrupt_text(const asc_corrupt_frame *frame) {
    const float strength = frame->wish.decay;
    const float letters = GREATEST_DECAYED_SHARE * strength * (1 + strength) / 2;
    const float figures = strength - FIGURES_SPARED_UP_TO;
    asc_cells *cells = frame->cells;
    for (int32_t index = 0; index < cells->columns * cells->rows; index++) {
        asc_cell *cell = &cells->data[index];
        const uint32_t glyph = cell->glyph;
        const bool is_letter = (glyph >= 'A' && glyph <= 'Z') || (glyph >= 'a' && glyph <= 'z');
        if (is_letter || (glyph >= '0' && glyph <= '9')) {
            uint64_t dice =
                asc_dice(frame, DICE_DECAY, index, asc_turn_of(frame, index, DECAY_BEATS));
            const float depth = (is_letter ? letters : figures) - asc_random_between(&dice, 0, 1);
            if (depth > 0) {
                asc_colour stain = frame->wish.colour;
                stain.a = cell->foreground.a;
                cell->glyph = decayed(glyph, depth, &dice);
                cell->foreground = asc_colour_mix(cell->foreground, stain, DECAY_STAIN);
            }
        }
    }
}
