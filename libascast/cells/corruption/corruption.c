// Checks a corruption, sets its clock by the flash setting, and runs the effects in order.
#include "cells/corruption/frame.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"

#include <math.h>

#define BEAT_SECONDS 0.4F
#define SLOWEST_PACE 0.5
// The effects start again after this, which keeps their time exact enough in a float.
#define CYCLE_SECONDS 16384.0
#define LEAST_CELL_ASPECT 0.01F
#define GREATEST_CELL_ASPECT 100.0F

void asc_corruption_init(asc_corruption *corruption, size_t size) {
    const asc_corruption defaults = {.flash = 1, .cell_aspect = 0.5F, .colour = {220, 16, 24, 255}};
    asc_options_fill(corruption, size, &defaults, sizeof defaults);
}

asc_corrupter *asc_corrupter_create(const asc_allocator *allocator, asc_error *error) {
    const asc_allocator memory = asc_allocator_or_heap(allocator);
    asc_corrupter *corrupter = asc_allocate(&memory, 1, sizeof *corrupter, error);
    if (corrupter == NULL) {
        return NULL;
    }
    corrupter->allocator = memory;
    corrupter->kept = asc_cells_create(1, 1, &memory, error);
    if (corrupter->kept == NULL) {
        asc_corrupter_destroy(corrupter);
        return NULL;
    }
    return corrupter;
}

void asc_corrupter_destroy(asc_corrupter *corrupter) {
    if (corrupter != NULL) {
        const asc_allocator memory = corrupter->allocator;
        asc_cells_destroy(corrupter->kept);
        asc_release(&memory, corrupter);
    }
}

static bool read_wish(asc_corruption *wish, const asc_corruption *given, asc_error *error) {
    if (!ASC_READ_OPTIONS(asc_corruption, *wish, given, error)) {
        return false;
    }
    float *const shares[] = {&wish->stripes, &wish->swaps, &wish->decay, &wish->intrusion,
                             &wish->flash};
    bool is_finite = isfinite(wish->time);
    for (size_t index = 0; index < sizeof shares / sizeof *shares; index++) {
        is_finite = is_finite && isfinite(*shares[index]);
        *shares[index] = asc_held_share(*shares[index]);
    }
    if (!is_finite) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a corruption's strengths and time must be finite");
        return false;
    }
    if (!(wish->cell_aspect >= LEAST_CELL_ASPECT && wish->cell_aspect <= GREATEST_CELL_ASPECT)) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a corruption's cell aspect goes from 0.01 to 100");
        return false;
    }
    return true;
}

static float paced_seconds(const asc_corruption *wish) {
    const double pace =
        wish->flash > 0 ? SLOWEST_PACE + (1 - SLOWEST_PACE) * (double)wish->flash : 0;
    const double seconds = fmod(wish->time * pace, CYCLE_SECONDS);
    return (float)(seconds < 0 ? seconds + CYCLE_SECONDS : seconds);
}

asc_status asc_cells_corrupt(asc_cells *cells, const asc_corruption *corruption,
                             asc_corrupter *corrupter, asc_error *error) {
    if (cells == NULL || corruption == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the cell buffer or the corruption is NULL");
    }
    asc_corrupt_frame frame = {.cells = cells};
    if (!read_wish(&frame.wish, corruption, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    frame.seconds = paced_seconds(&frame.wish);
    frame.beat = (int32_t)(frame.seconds / BEAT_SECONDS);
    frame.width = (float)cells->columns * frame.wish.cell_aspect / (float)cells->rows;
    const asc_status status = asc_corrupt_stripes(&frame, corrupter, error);
    if (status != ASC_OK) {
        return status;
    }
    if (frame.wish.swaps > 0) {
        asc_corrupt_swaps(&frame);
    }
    if (frame.wish.decay > 0) {
        asc_corrupt_text(&frame);
    }
    if (frame.wish.intrusion > 0) {
        asc_corrupt_blots(&frame);
        asc_corrupt_tendrils(&frame);
        asc_corrupt_words(&frame);
    }
    return ASC_OK;
}
