// A hashed grid for each shape of footprint, with squares at least as wide and as tall as it. An
// entry is filed once, under its top left corner, so a long floor costs no more than a coin.
#include "stage/neighbours.h"

#include <string.h>

// Squares are 8 cells along a side at level 0, and four times as many at each level after.
enum { FIRST_SHIFT = 3, LEVEL_SHIFT = 2, SIDE = 1 << 19, BUCKETS_PER_ENTRY = 2 };

typedef struct request {
    footprint covers;
    uint32_t groups;
    neighbour_visitor visit;
    void *search;
} request;

bool asc_neighbours_reserve(neighbours *index, int32_t count, const asc_allocator *allocator,
                            asc_error *error) {
    int32_t buckets = 1;
    while (buckets < count * BUCKETS_PER_ENTRY) {
        buckets *= 2;
    }
    index->entries.count = index->buckets.count = 0;
    if (!ASC_RESERVE(allocator, index->entries, count, error) ||
        !ASC_RESERVE(allocator, index->buckets, buckets, error)) {
        return false;
    }
    index->buckets.count = buckets;
    return true;
}

void asc_neighbours_free(neighbours *index, const asc_allocator *allocator) {
    asc_release(allocator, index->entries.items);
    asc_release(allocator, index->buckets.items);
}

void asc_neighbours_clear(neighbours *index) {
    memset(index->buckets.items, 0, sizeof(int32_t) * index->buckets.count);
    while (index->used_count > 0) {
        index->shapes[index->used_shapes[--index->used_count]] = (neighbour_shape){0};
    }
    index->entries.count = 0;
}

static int32_t cell_of(double place) {
    const double shifted = place + SIDE / 2.0;
    if (shifted < 0) {
        return 0;
    }
    return shifted < SIDE ? (int32_t)shifted : SIDE - 1;
}

static footprint footprint_of(const path *box, double from) {
    footprint covers;
    for (int axis = 0; axis < AXES; axis++) {
        const double first = path_at(box, axis, from), last = path_at(box, axis, 1);
        covers.low[axis] = cell_of((first < last ? first : last) - SKIN);
        covers.high[axis] = cell_of((first < last ? last : first) + box->extent[axis] + SKIN);
    }
    return covers;
}

static int32_t level_of(const footprint *covers, int axis) {
    int32_t level = 0;
    while ((covers->high[axis] - covers->low[axis]) >> (FIRST_SHIFT + LEVEL_SHIFT * level) != 0) {
        level++;
    }
    return level;
}

static int32_t shift_of(int32_t shape, int axis) {
    return FIRST_SHIFT +
           LEVEL_SHIFT * (axis == AXIS_X ? shape % NEIGHBOUR_LEVELS : shape / NEIGHBOUR_LEVELS);
}

// There are at most 65,536 squares along a side.
static uint32_t square_at(int32_t column, int32_t row) {
    return (uint32_t)row << 16 | (uint32_t)column;
}

static int32_t *bucket_of(const neighbours *index, int32_t shape, uint32_t square) {
    const uint64_t mixed = ((uint64_t)square * NEIGHBOUR_SHAPES + shape) * 0x9E3779B97F4A7C15U;
    return &index->buckets.items[(mixed >> 32) * (uint64_t)index->buckets.count >> 32];
}

void asc_neighbours_add(neighbours *index, const path *box, uint32_t groups, void *owner) {
    const footprint covers = footprint_of(box, 0);
    const int32_t shape = level_of(&covers, AXIS_X) + NEIGHBOUR_LEVELS * level_of(&covers, AXIS_Y);
    const uint32_t square = square_at(covers.low[AXIS_X] >> shift_of(shape, AXIS_X),
                                      covers.low[AXIS_Y] >> shift_of(shape, AXIS_Y));
    int32_t *bucket = bucket_of(index, shape, square);
    neighbour_shape *alike = &index->shapes[shape];
    if (alike->count == 0) {
        index->used_shapes[index->used_count++] = shape;
    }
    index->entries.items[index->entries.count++] =
        (neighbour){covers, groups, square, shape, *bucket, alike->first, owner};
    *bucket = index->entries.count;
    *alike = (neighbour_shape){index->entries.count, alike->count + 1, alike->groups | groups};
}

static void offer(const neighbour *entry, const request *asked) {
    const footprint *a = &entry->covers, *b = &asked->covers;
    if (a->low[AXIS_X] <= b->high[AXIS_X] && b->low[AXIS_X] <= a->high[AXIS_X] &&
        a->low[AXIS_Y] <= b->high[AXIS_Y] && b->low[AXIS_Y] <= a->high[AXIS_Y] &&
        (entry->groups & asked->groups) != 0) {
        asked->visit(asked->search, entry->owner);
    }
}

static void visit_square(const neighbours *index, int32_t shape, uint32_t square,
                         const request *asked) {
    for (int32_t link = *bucket_of(index, shape, square); link != 0;) {
        const neighbour *entry = &index->entries.items[link - 1];
        if (entry->square == square && entry->shape == shape) {
            offer(entry, asked);
        }
        link = entry->next_in_bucket;
    }
}

static void visit_shape(const neighbours *index, int32_t shape, const request *asked) {
    int32_t first[AXES], last[AXES];
    int64_t squares = 1;
    for (int axis = 0; axis < AXES; axis++) {
        // An entry filed one square earlier may reach into the first.
        first[axis] = asked->covers.low[axis] >> shift_of(shape, axis);
        first[axis] -= first[axis] > 0;
        last[axis] = asked->covers.high[axis] >> shift_of(shape, axis);
        squares *= last[axis] - first[axis] + 1;
    }
    if (squares >= index->shapes[shape].count) {
        for (int32_t link = index->shapes[shape].first; link != 0;
             link = index->entries.items[link - 1].next_of_shape) {
            offer(&index->entries.items[link - 1], asked);
        }
        return;
    }
    for (int32_t row = first[AXIS_Y]; row <= last[AXIS_Y]; row++) {
        for (int32_t column = first[AXIS_X]; column <= last[AXIS_X]; column++) {
            visit_square(index, shape, square_at(column, row), asked);
        }
    }
}

void asc_neighbours_visit(const neighbours *index, const path *box, double from, uint32_t groups,
                          neighbour_visitor visit, void *search) {
    const request asked = {footprint_of(box, from), groups, visit, search};
    for (int32_t used = 0; used < index->used_count; used++) {
        if ((index->shapes[index->used_shapes[used]].groups & groups) != 0) {
            visit_shape(index, index->used_shapes[used], &asked);
        }
    }
}
