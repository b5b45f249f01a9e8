// The stain that seeps in from the edges, and the words that surface in it.
#include "cells/corruption/field.h"

#include "base/trig.h"
#include "cells/utf8.h"

#include <string.h>

enum { WORD_PLACES = 8, WORD_BEATS = 14, LONGEST_PHRASE = 64 };

#define BLOT_HILLS 3.5F
#define BLOT_DRIFT 0.08F
// Depths are in halves of the buffer, from its edge.
#define DEEPEST_STAIN 0.42F
#define STAIN_EDGE 0.2F
#define RAGGEDNESS 1.5F
#define GRAIN 0.07F
#define THROBS_PER_SECOND 0.8F
#define THROB_DEPTH 0.15F
#define WORDS_FROM 0.3F

static const char clots[] = ".,:;+x%#&";

static void stain(const asc_corrupt_frame *frame, asc_cell *cell, float depth, float grain,
                  float throb) {
    const float cover = asc_held_share(depth);
    const asc_colour colour = frame->wish.colour;
    // It is reddest at its living edge, and dies to black behind that.
    const float life = 1 - 0.75F * asc_held_share((depth - 0.8F) / 1.6F);
    const asc_colour pool = colour_fade(colour_scale(colour, 0.2F * life), cover);
    cell->background = asc_colour_over(pool, cell->background);
    if (grain < cover * cover) {
        const float weight = asc_held_share(life * cover - 0.4F * grain);
        cell->glyph = (uint32_t)clots[(int32_t)(weight * (sizeof clots - 2))];
        cell->foreground = colour_scale(colour, (0.65F - 0.25F * grain) * life * throb);
    } else if (cell->foreground.a != 0) {
        cell->foreground =
            asc_colour_over(colour_fade(colour_scale(colour, 0.6F), cover), cell->foreground);
    }
}

void asc_corrupt_blots(const asc_corrupt_frame *frame) {
    asc_cells *cells = frame->cells;
    const float reach = DEEPEST_STAIN * frame->wish.intrusion;
    const float throb = 1 + THROB_DEPTH * frame->wish.flash *
                                asc_direction(2 * ASC_PI * THROBS_PER_SECOND * frame->seconds).y;
    const float across = 2 / (float)cells->columns;
    asc_field field;
    asc_field_sample(&field, frame, DICE_BLOT, BLOT_HILLS, BLOT_DRIFT);
    for (int32_t row = 0, index = 0; row < cells->rows; row++) {
        asc_field_seek(&field, cells, row);
        const float y = (float)(2 * row + 1) / (float)cells->rows - 1;
        const float upright_room = 1 - y * y;
        for (int32_t column = 0; column < cells->columns; column++, index++) {
            const float x = ((float)column + 0.5F) * across - 1;
            // 0 along the edges and 1 in the middle, with rounded corners between.
            const float inwards = upright_room * (1 - x * x);
            const float depth = reach * (1 + RAGGEDNESS * asc_field_at(&field, column)) - inwards;
            if (depth > 0) {
                const float grain = asc_chance(frame, DICE_BLOT, index, 1);
                stain(frame, &cells->data[index], depth * (1 - GRAIN * grain) / STAIN_EDGE, grain,
                      throb);
            }
        }
    }
}

// Decodes one line of the words, chosen at random, and returns how many glyphs it has.
static int32_t pick_phrase(const char *words, uint64_t *dice, uint32_t *glyphs) {
    int32_t lines = 1;
    for (const char *end = strchr(words, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        lines += end[1] != '\0';
    }
    for (int32_t skipped = asc_random_below(dice, lines); skipped > 0; skipped--) {
        words += strcspn(words, "\n") + 1;
    }
    const int32_t count = asc_decode_glyphs(words, strcspn(words, "\n"), glyphs, LONGEST_PHRASE);
    return count < LONGEST_PHRASE ? count : LONGEST_PHRASE;
}

// Each place is a strip of the left or the right side, so that no two phrases cross. A phrase
// is spelt out over its first beats, and dims over its last.
static void write_phrase(const asc_corrupt_frame *frame, int32_t place, int32_t age,
                         uint64_t *dice) {
    asc_cells *cells = frame->cells;
    uint32_t glyphs[LONGEST_PHRASE];
    const int32_t length = pick_phrase(frame->wish.words, dice, glyphs);
    const int32_t strip = place / 2;
    const float down = ((float)strip + asc_random_between(dice, 0.2F, 0.8F)) * 2 / WORD_PLACES;
    const int32_t row = (int32_t)(down * (float)cells->rows);
    // Small cells get spaced letters, to keep a phrase's share of the width.
    const int32_t step = 1 + cells->columns / 150;
    const int32_t margin =
        (int32_t)(asc_random_between(dice, 0.02F, 0.14F) * (float)cells->columns);
    const int32_t left = place % 2 == 0 ? margin : cells->columns - margin - length * step;
    const bool is_still = frame->wish.flash == 0;
    const int32_t spelt = is_still ? length : length * (age + 1) / 3;
    const float glow = is_still ? 1 : asc_held_share((float)(WORD_BEATS - age) / 4);
    // Paler ink would be doubled by a CRT's aberration.
    const asc_colour ink =
        asc_colour_mix(colour_scale(frame->wish.colour, 2), asc_rgb(0xFFFFFF), 0.08F);
    asc_cell cell = {' ', colour_scale(ink, glow), colour_scale(frame->wish.colour, 0.06F)};
    for (int32_t offset = -1; offset <= (spelt < length ? spelt : length) * step; offset++) {
        const int32_t letter = offset / step;
        const bool is_letter =
            offset >= 0 && offset % step == 0 && letter < length && letter < spelt;
        const uint32_t glyph = is_letter ? glyphs[letter] : ' ';
        cell.glyph = glyph <= '~' ? glyph : ASC_STAND_IN;
        asc_cells_lay(cells, left + offset, row, cell);
    }
}

void asc_corrupt_words(const asc_corrupt_frame *frame) {
    const float share = (frame->wish.intrusion - WORDS_FROM) / (1 - WORDS_FROM);
    const char *words = frame->wish.words;
    for (int32_t place = 0; place < WORD_PLACES && words != NULL && words[0] != '\0'; place++) {
        const int32_t beat = frame->beat + place * 5;
        uint64_t dice = asc_dice(frame, DICE_WORD, place, beat / WORD_BEATS);
        if (asc_random_between(&dice, 0, 1) < 0.8F * share) {
            write_phrase(frame, place, beat % WORD_BEATS, &dice);
        }
    }
}
