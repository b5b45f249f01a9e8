// One frame being corrupted, and the effects that work on it.
#ifndef ASC_CELLS_CORRUPTION_FRAME_H
#define ASC_CELLS_CORRUPTION_FRAME_H

#include <ascast/corruption.h>
#include <ascast/random.h>

#include "base/colour.h"
#include "base/random.h"
#include "cells/cells.h"

struct asc_corrupter {
    asc_allocator allocator;
    asc_cells *kept; // each row as it last was while not frozen
    double kept_time;
    bool has_frame;
};

typedef struct asc_corrupt_frame {
    asc_cells *cells;
    asc_corruption wish; // checked, and with its shares held between 0 and 1
    float seconds;       // the time, slowed by the flash setting, and 0 if that is
    int32_t beat;        // everything sudden happens when this changes
    float width;         // of the buffer, in its heights
} asc_corrupt_frame;

// Keeps the effects' random numbers apart.
typedef enum asc_dice_use {
    DICE_BAND,
    DICE_STRIPE,
    DICE_PATCH,
    DICE_SWAP,
    DICE_DECAY,
    DICE_BLOT,
    DICE_TENDRIL,
    DICE_WORD,
} asc_dice_use;

// A random stream that is always the same for one thing at one turn.
static inline uint64_t asc_dice(const asc_corrupt_frame *frame, asc_dice_use use, int32_t thing,
                                int32_t turn) {
    return frame->wish.seed * 0x5851F42D4C957F2DU + (uint64_t)use * 0xD1B54A32D192ED03U +
           (uint64_t)thing * 0xAEF17502108EF2D9U + (uint64_t)turn * 0xDB4F0B9175AE2165U;
}

// The first number of that stream, from 0 up to 1.
static inline float asc_chance(const asc_corrupt_frame *frame, asc_dice_use use, int32_t thing,
                               int32_t turn) {
    uint64_t dice = asc_dice(frame, use, thing, turn);
    return bits_between(random_bits(&dice), 0, 1);
}

// Which turn a thing is in, if each lasts some beats and things take theirs out of step.
static inline int32_t asc_turn_of(const asc_corrupt_frame *frame, int32_t thing, int32_t beats) {
    return (frame->beat + (int32_t)(((uint32_t)thing * 0x9E3779B1U) >> 24)) / beats;
}

static inline float asc_held_share(float share) {
    const float at_most = share < 1 ? share : 1;
    return at_most > 0 ? at_most : 0;
}

asc_status asc_corrupt_stripes(const asc_corrupt_frame *frame, asc_corrupter *corrupter,
                               asc_error *error);
void asc_corrupt_swaps(const asc_corrupt_frame *frame);
void asc_corrupt_text(const asc_corrupt_frame *frame);
void asc_corrupt_blots(const asc_corrupt_frame *frame);
void asc_corrupt_tendrils(const asc_corrupt_frame *frame);
void asc_corrupt_words(const asc_corrupt_frame *frame);

#endif
