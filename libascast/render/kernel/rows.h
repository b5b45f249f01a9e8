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

// Some rows of the screen, in all lanes. There are none if `end` is not past `first`.
typedef struct row_span {
    ptrdiff_t first, end;
} row_span;

ALWAYS_INLINE void take_in(row_span *rows, ptrdiff_t first, ptrdiff_t end) {
    rows->first = first < rows->first ? first : rows->first;
    rows->end = end > rows->end ? end : rows->end;
}

// The first row whose centre is at or below a screen position, held to the screen.
ALWAYS_INLINE ints row_from(const row_limits *screen, floats position) {
    return screen->count -
           to_ints(least(most(screen->past_centre - position, splat(0)), screen->end));
}

// The rows whose centres lie between two screen positions.
ALWAYS_INLINE row_range rows_between(const row_limits *screen, floats top, floats bottom) {
    return (row_range){row_from(screen, top), row_from(screen, bottom)};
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
//     for (row_walk walk = walk_of(rows); walk.row < walk.end; step_down(&walk))
typedef struct row_walk {
    // How far each lane is into its rows, and how far it is at the last. Both count up from
    // INT32_MIN, so that one signed comparison finds the lanes that have begun and not ended.
    ints progress, last;
    ptrdiff_t row, end;
} row_walk;

ALWAYS_INLINE row_walk walk_of(row_range rows) {
    // The high half counts the first row up from far below the screen, which is where a lane with
    // no rows begins.
    const uint32_t upside_down = (uint32_t)INT16_MAX << 16;
    const words used = (words)has_rows(rows);
    const words own = ((words)halves_of(rows.end, rows.first) ^ upside_down) & used;
    const words all = most_across((halves)own);
    const uint32_t both = word_at(all, 0) ^ upside_down;
    return (row_walk){(ints)((own >> 16) - (all >> 16)) ^ INT32_MIN,
                      ((rows.end + ~rows.first) & (ints)used) ^ INT32_MIN, both >> 16,
                      both & UINT16_MAX};
}

ALWAYS_INLINE void step_down(row_walk *walk) {
    walk->progress = (ints)((words)walk->progress + 1);
    walk->row++;
}

ALWAYS_INLINE ints lanes_in_row(const row_walk *walk) {
    return walk->progress <= walk->last;
}

ALWAYS_INLINE ints lanes_off_row(const row_walk *walk) {
    return walk->progress > walk->last;
}

// Writes all but the `hidden` lanes. This way round, the blend reads the old ones from memory
// itself.
ALWAYS_INLINE void write_unless(ints hidden, words *kept, words value) {
    *kept = pick_words(hidden, *kept, value);
}

#endif
