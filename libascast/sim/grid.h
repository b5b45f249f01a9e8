// Finds the actors near a place, through a hash table of squares of the floor plan.
//
// An actor is listed in the square that holds its middle. Projectiles, which move while the grid is
// in use, and very wide actors are strays, which every search meets. The squares of a row have
// neighbouring buckets, and the entries are sorted by bucket, so a search reads each row in one
// run.
#ifndef ASC_SIM_GRID_H
#define ASC_SIM_GRID_H

#include "sim/state.h"

#define GRID_SQUARE 2.0F // metres

enum { STRAY_BOUNDS = 2 };

// A search that reaches further than this reads every entry, and not the rows of squares.
#define FARTHEST_BY_ROWS 32.0F // metres

typedef struct grid_walk {
    int32_t west, east, north;       // in squares
    int32_t x, y;                    // where the next run starts
    int32_t next, end;               // the entries left of this run
    uint32_t first_cell, more_cells; // other squares share its buckets
} grid_walk;

// The buckets that a grid needs for this many actors: a power of two.
int32_t asc_grid_buckets(int32_t actors);

// Lists the actors that have any of these flags, where they now stand.
void asc_fill_grid(asc_simulation *world, uint32_t flags);

static inline int32_t grid_square(float metres) {
    return (int32_t)(glm_clamp(metres, 0, ASC_MAP_MAX_REACH) * (1 / GRID_SQUARE));
}

static inline uint32_t grid_cell(int32_t x, int32_t y) {
    return (uint32_t)y << 16 | (uint32_t)x;
}

static inline uint32_t grid_bucket(const asc_simulation *world, int32_t x, int32_t y) {
    const uint32_t row_spacing = 0x9E3779B1U;
    return ((uint32_t)x + ((uint32_t)y * row_spacing >> 12)) & world->bucket_mask;
}

// Starts on every actor whose girth may come within `reach` of a point.
static inline grid_walk grid_around(const asc_simulation *world, asc_vec2 point, float reach) {
    reach += world->widest;
    if (reach > FARTHEST_BY_ROWS) {
        return (grid_walk){
            .north = -1, .end = world->buckets[world->bucket_mask + 2], .more_cells = UINT32_MAX};
    }
    const int32_t west = grid_square(point.x - reach);
    return (grid_walk){.west = west,
                       .east = grid_square(point.x + reach),
                       .north = grid_square(point.y + reach),
                       .x = west,
                       .y = grid_square(point.y - reach),
                       .next = world->buckets[world->bucket_mask + 1],
                       .end = world->buckets[world->bucket_mask + 2],
                       .more_cells = UINT32_MAX};
}

// Moves on to the rest of the row, or as much as comes before the last bucket.
static inline void grid_start_run(const asc_simulation *world, grid_walk *walk) {
    const uint32_t first = grid_bucket(world, walk->x, walk->y);
    const uint32_t in_row = (uint32_t)(walk->east - walk->x), in_table = world->bucket_mask - first;
    walk->more_cells = in_row < in_table ? in_row : in_table;
    walk->first_cell = grid_cell(walk->x, walk->y);
    walk->next = world->buckets[first];
    walk->end = world->buckets[first + walk->more_cells + 1];
    walk->x += (int32_t)walk->more_cells + 1;
    if (walk->x > walk->east) {
        walk->x = walk->west;
        walk->y++;
    }
}

// Gives each once, and NULL after the last.
static inline const grid_entry *grid_next(const asc_simulation *world, grid_walk *walk) {
    for (;;) {
        while (walk->next < walk->end) {
            const grid_entry *entry = &world->entries[walk->next++];
            if (entry->cell - walk->first_cell <= walk->more_cells) {
                return entry;
            }
        }
        if (walk->y > walk->north) {
            return NULL;
        }
        grid_start_run(world, walk);
    }
}

#endif
