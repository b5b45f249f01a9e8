// Glyphs that turn into others: patches of a picture into letters, and text into rubble.
#include "cells/corruption/field.h"

#include "base/integers.h"

enum { SWAP_BEATS = 4, DECAY_BEATS = 6 };
enum { DELETE = 0x7F, CASE_BIT = 'a' - 'A', LETTERS = 26, FIGURES = 10 };
enum { BATCH_CELLS = 256 };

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

static const asc_colour bone = {235, 228, 215, UINT8_MAX};

static const char light_glyphs[] = ".,'`-_:;\"^~";
static const char light_letters[] = "il?!rjt";
static const char heavy_letters[] = "aehnosuwxEHNOY";
static const char rubble[] = "._,:'#%";

// For A to Z. None is a figure, which would change the numbers that a player reads.
static const char lookalikes[] = "^&()=f&#!]<_mn*p@r$+v\\wx/z";

// What each level of each channel becomes, when it is mixed with one colour.
typedef struct tinge {
    uint8_t levels[3][UINT8_MAX + 1];
} tinge;

static void make_tinge(tinge *made, asc_colour colour, float share) {
    const uint8_t goals[] = {colour.r, colour.g, colour.b};
    for (size_t channel = 0; channel < sizeof goals; channel++) {
        for (int32_t level = 0; level <= UINT8_MAX; level++) {
            made->levels[channel][level] = channel_mix((uint8_t)level, goals[channel], share);
        }
    }
}

static void apply_tinge(const tinge *made, asc_colour *colour) {
    colour->r = made->levels[0][colour->r];
    colour->g = made->levels[1][colour->g];
    colour->b = made->levels[2][colour->b];
}

static uint32_t pick(uint32_t bits, const char *glyphs, size_t size) {
    return (uint32_t)glyphs[bits_below(bits, (int32_t)size - 1)];
}

// What befalls a cell cannot be predicted, so both outcomes are worked out and one is kept.
static uint32_t either(bool is_first, uint32_t first, uint32_t second) {
    return second ^ ((first ^ second) & -(uint32_t)is_first);
}

static uint32_t swapped(bool is_light, uint32_t bits) {
    return either(is_light, pick(bits, light_letters, sizeof light_letters),
                  pick(bits, heavy_letters, sizeof heavy_letters));
}

void asc_corrupt_swaps(const asc_corrupt_frame *frame) {
    const float strength = frame->wish.swaps;
    const float level =
        RAREST_PATCH_LEVEL + (COMMONEST_PATCH_LEVEL - RAREST_PATCH_LEVEL) * strength;
    const float thickest = asc_held_share(4 * strength);
    asc_cells *cells = frame->cells;
    tinge pallor;
    make_tinge(&pallor, bone, SWAP_PALLOR * (1 + frame->wish.flash) / 2);
    bool is_light[DELETE + 1] = {false};
    for (const char *glyph = light_glyphs; *glyph != '\0'; glyph++) {
        is_light[(uint8_t)*glyph] = true;
    }
    asc_field field;
    asc_field_sample(&field, frame, DICE_PATCH, PATCH_HILLS, PATCH_DRIFT);
    for (int32_t row = 0, index = 0; row < cells->rows; row++) {
        asc_field_seek(&field, cells, row);
        for (int32_t column = 0; column < cells->columns; column++, index++) {
            const float depth = (asc_field_at(&field, column) - level) * (1 / PATCH_EDGE);
            asc_cell *cell = &cells->data[index];
            if (depth > 0 && cell->glyph > ' ') {
                uint64_t dice =
                    asc_dice(frame, DICE_SWAP, index, asc_turn_of(frame, index, SWAP_BEATS));
                if (bits_between(random_bits(&dice), 0, 1) < asc_held_share(depth) * thickest) {
                    cell->glyph = swapped(is_light[cell->glyph < DELETE ? cell->glyph : DELETE],
                                          random_bits(&dice));
                    apply_tinge(&pallor, &cell->foreground);
                }
            }
        }
    }
}

typedef struct casualty {
    uint64_t dice;
    int32_t index;
    float depth; // from 0 to 1: how far past its own breaking point it is
} casualty;

static bool is_letter(uint32_t glyph) {
    return (glyph | CASE_BIT) - 'a' < LETTERS;
}

static uint32_t decayed(uint32_t glyph, casualty victim) {
    const uint32_t bits = random_bits(&victim.dice);
    const uint32_t letter = either(is_letter(glyph), (glyph | CASE_BIT) - 'a', 0);
    const uint32_t misread =
        either(bits_below(bits, 2) == 0, glyph ^ CASE_BIT, (uint32_t)lookalikes[letter]);
    return either((victim.depth > CRUMBLING_FROM) | !is_letter(glyph),
                  pick(bits, rubble, sizeof rubble), misread);
}

// Lists the cells of a batch that decay, and returns how many there are. Both lists grow without
// branches.
static int32_t find_casualties(const asc_corrupt_frame *frame, int32_t first, int32_t end,
                               casualty found[BATCH_CELLS]) {
    const float strength = frame->wish.decay;
    const float shares[] = {[false] = strength - FIGURES_SPARED_UP_TO,
                            [true] = GREATEST_DECAYED_SHARE * strength * (1 + strength) / 2};
    const asc_cell *cells = frame->cells->data;
    int32_t written = 0, count = 0;
    for (int32_t index = first; index < end; index++) {
        found[written].index = index;
        written += is_letter(cells[index].glyph) | (cells[index].glyph - '0' < FIGURES);
    }
    for (int32_t each = 0; each < written; each++) {
        const int32_t index = found[each].index;
        uint64_t dice = asc_dice(frame, DICE_DECAY, index, asc_turn_of(frame, index, DECAY_BEATS));
        const float depth =
            shares[is_letter(cells[index].glyph)] - bits_between(random_bits(&dice), 0, 1);
        found[count] = (casualty){dice, index, depth};
        count += depth > 0;
    }
    return count;
}

void asc_corrupt_text(const asc_corrupt_frame *frame) {
    tinge stain;
    make_tinge(&stain, frame->wish.colour, DECAY_STAIN);
    const int32_t cell_count = frame->cells->columns * frame->cells->rows;
    for (int32_t first = 0; first < cell_count; first += BATCH_CELLS) {
        casualty found[BATCH_CELLS];
        const int32_t count =
            find_casualties(frame, first, int_min(first + BATCH_CELLS, cell_count), found);
        for (int32_t each = 0; each < count; each++) {
            asc_cell *cell = &frame->cells->data[found[each].index];
            cell->glyph = decayed(cell->glyph, found[each]);
            apply_tinge(&stain, &cell->foreground);
        }
    }
}
