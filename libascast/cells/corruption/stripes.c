// Bands of rows that come loose from the picture: they freeze, slip sideways or run down.
#include "cells/corruption/frame.h"

#include "base/error.h"

#include <math.h>
#include <string.h>

// Bands take turns in teams, each team at its own pace. Within a team they pass round their ranks,
// and those of the lowest ranks are loose, so a strength always loosens the same number.
enum { TEAMS = 4, TEAM_BANDS = 4, BANDS = TEAMS * TEAM_BANDS, LEAST_BEATS = 2 };

#define GREATEST_LOOSE_SHARE 0.5F // of the bands
#define GREATEST_SLIP 0.11F       // of the buffer's width
#define FROZEN_SHARE 0.5F         // of loose bands
#define RUNNING_SHARE 0.2F
#define BAND_JITTER 0.8F // of a band's usual height
// After a longer gap between frames, the one that was kept is of some other scene.
#define LONGEST_GAP_SECONDS 1.0

typedef struct band {
    int32_t top, bottom;
    bool is_loose, is_frozen, is_running;
    float slip, shear; // in columns: at the top, and more by the bottom
} band;

static int32_t band_top(const asc_corrupt_frame *frame, int32_t index) {
    const float jitter =
        index % BANDS == 0 ? 0 : BAND_JITTER * (asc_chance(frame, DICE_BAND, index, 0) - 0.5F);
    return (int32_t)(((float)index + jitter) * (float)frame->cells->rows / BANDS + 0.5F);
}

static band band_at(const asc_corrupt_frame *frame, int32_t index) {
    const float strength = frame->wish.stripes;
    const int32_t team = index % TEAMS;
    const int32_t turn = asc_turn_of(frame, team, LEAST_BEATS + TEAMS - 1 - team);
    uint64_t dice = asc_dice(frame, DICE_STRIPE, team, turn);
    const int32_t rank = (index / TEAMS + asc_random_below(&dice, TEAM_BANDS)) % TEAM_BANDS;
    dice += (uint64_t)rank;
    const float kind = asc_random_between(&dice, 0, 1);
    const float reach = GREATEST_SLIP * (float)frame->cells->columns * (1 + 2 * strength) / 3;
    band made = {.top = band_top(frame, index),
                 .bottom = band_top(frame, index + 1),
                 .is_loose = (float)(rank * TEAMS + team) < GREATEST_LOOSE_SHARE * BANDS * strength,
                 .is_running = kind > 1 - RUNNING_SHARE};
    made.is_frozen = made.is_loose && kind < FROZEN_SHARE && frame->wish.flash > 0;
    made.slip = asc_random_between(&dice, reach / 3, reach);
    made.slip *= asc_random_below(&dice, 2) == 0 ? 1 : -1;
    made.shear = made.slip * asc_random_between(&dice, -0.5F, 0.5F);
    return made;
}

// The cell at the end that is left bare is drawn out over the gap.
static void slip_row(asc_cell *row, int32_t columns, int32_t slip) {
    const int32_t gap = slip < 0 ? -slip : slip;
    const asc_cell end = row[slip < 0 ? columns - 1 : 0];
    memmove(row + (slip < 0 ? 0 : gap), row + (slip < 0 ? gap : 0),
            (size_t)(columns - gap) * sizeof *row);
    asc_cell *bare = slip < 0 ? row + columns - gap : row;
    for (int32_t column = 0; column < gap; column++) {
        bare[column] = end;
    }
}

// A cold grey of the same brightness, so that a band shows in a still picture and does not flash.
static asc_colour drained(asc_colour colour) {
    const int32_t grey = (54 * colour.r + 183 * colour.g + 19 * colour.b) >> 8;
    const int32_t blue = grey + (grey >> 3);
    return (asc_colour){(uint8_t)(grey - (grey >> 3)), (uint8_t)grey,
                        (uint8_t)(blue < UINT8_MAX ? blue : UINT8_MAX), colour.a};
}

static void loosen_row(const asc_corrupt_frame *frame, const band *loose, int32_t row) {
    const int32_t columns = frame->cells->columns;
    asc_cell *cells = asc_cell_at(frame->cells, 0, row);
    if (loose->is_running && row > loose->top) {
        memcpy(cells, cells - columns, (size_t)columns * sizeof *cells);
    } else if (loose->is_frozen) {
        for (int32_t column = 0; column < columns; column++) {
            cells[column].foreground = drained(cells[column].foreground);
            cells[column].background = drained(cells[column].background);
        }
    } else {
        const float down = ((float)(row - loose->top) + 0.5F) / (float)(loose->bottom - loose->top);
        slip_row(cells, columns, (int32_t)(loose->slip + loose->shear * down));
    }
}

asc_status asc_corrupt_stripes(const asc_corrupt_frame *frame, asc_corrupter *corrupter,
                               asc_error *error) {
    if (frame->wish.stripes == 0) {
        if (corrupter != NULL) {
            corrupter->has_frame = false;
        }
        return ASC_OK;
    }
    if (corrupter == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "stripes need a corrupter, and it is NULL");
    }
    asc_cells *cells = frame->cells;
    asc_cells *kept = corrupter->kept;
    const bool remembers = corrupter->has_frame && kept->columns == cells->columns &&
                           kept->rows == cells->rows &&
                           fabs(frame->wish.time - corrupter->kept_time) <= LONGEST_GAP_SECONDS;
    const asc_status status = asc_cells_resize(kept, cells->columns, cells->rows, error);
    if (status != ASC_OK) {
        return status;
    }
    corrupter->has_frame = true;
    corrupter->kept_time = frame->wish.time;
    for (int32_t index = 0; index < BANDS; index++) {
        const band each = band_at(frame, index);
        const bool recalls = each.is_frozen && remembers;
        const ptrdiff_t first = (ptrdiff_t)each.top * cells->columns;
        memcpy((recalls ? cells : kept)->data + first, (recalls ? kept : cells)->data + first,
               (size_t)(each.bottom - each.top) * (size_t)cells->columns * sizeof(asc_cell));
        for (int32_t row = each.top; row < each.bottom && each.is_loose; row++) {
            loosen_row(frame, &each, row);
        }
    }
    return ASC_OK;
}
