// Ranges of screen rows, one to a lane, and walks down them.
#ifndef ASC_RENDER_ROWS_H
#define ASC_RENDER_ROWS_H

#include "render/lanes.h"

#include <stddef.h>

// How many rows the screen has, in every lane and in the forms that the code below needs.
typedef struct row_limits {
    ints count;
    floats end, past_centre; // the count, and the centre of the row after the last
} row_limits;

// In each lane, the rows of the screen from `first` up to `end`.
typedef struct row_range {
    ints first, end;
} row_range;

// The first row whose centre is at or below a screen position, held to the screen.
ALWAYS_INLINE ints row_from(const row_limits *screen, floats position) {
    return screen->count -
           to_ints(least(most(screen->past_centre - position, splat(0)), screen->end));
}

// The rows whose centres lie between two screen positions.
ALWAYS_INLINE row_range rows_between(const row_limits *screen, floats top, floats bottom) {
    return (row_range){row_from(screen, top), row_from(screen, bottom)};
}

ALWAYS_INLINE ints higher_row(ints a, ints b) {
    return (ints)least_halves((halves)a, (halves)b);
}

ALWAYS_INLINE ints lower_row(ints a, ints b) {
    return (ints)most_halves((halves)a, (halves)b);
}

// The lanes in which a range holds any cell.
ALWAYS_INLINE ints has_rows(row_range rows) {
    return rows.end > rows.first;
}

ALWAYS_INLINE row_range only_lanes(ints lanes, row_range rows) {
    return (row_range){rows.first, rows.end & lanes};
}

// A walk down a range, from the highest lane's first row to the lowest lane's last:
//
//     for (row_walk walk = walk_of(screen, rows); walk.row < walk.end; step_down(&walk))
typedef struct row_walk {
    // How far each lane is into its rows, and how many it has. Both count up from INT32_MIN, so
    // that one signed comparison finds the lanes that have begun and not ended.
    ints progress, length;
    ints beyond; // the length less one, for the opposite comparison
    ptrdiff_t row, end;
} row_walk;

ALWAYS_INLINE row_walk walk_of(const row_limits *screen, row_range rows) {
    const ints used = has_rows(rows);
    const uint32_t both =
        most_across((halves)(((screen->count - rows.first) << 16 | rows.end) & used));
    const int32_t first = screen->count[0] - (int32_t)(both >> 16);
    // A lane with no rows starts a row into them, so that it is always beyond.
    const ints length = (rows.end - rows.first) & used;
    return (row_walk){(((first - rows.first) & used) - ~used) ^ INT32_MIN, length ^ INT32_MIN,
                      ((length - 1) & used) ^ INT32_MIN, first, both & UINT16_MAX};
}

ALWAYS_INLINE void step_down(row_walk *walk) {
    walk->progress = (ints)((words)walk->progress + 1);
    walk->row++;
}

ALWAYS_INLINE ints lanes_in_row(const row_walk *walk) {
    return walk->length > walk->progress;
}

ALWAYS_INLINE ints lanes_off_row(const row_walk *walk) {
    return walk->progress > walk->beyond;
}

// Writes all but the `hidden` lanes. This way round, the blend reads the old ones from memory
// itself.
ALWAYS_INLINE void write_unless(ints hidden, words *kept, words value) {
    *kept = pick_words(hidden, *kept, value);
}

#endif
