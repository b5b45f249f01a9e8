// Finds the actors near a place, through a hash table of squares of the floor plan.
//
// An actor is listed in the square that holds its middle. Projectiles, which move while the grid is
// in use, and very wide actors are strays, which every search meets.
#ifndef ASC_SIM_GRID_H
#define ASC_SIM_GRID_H

#include "sim/state.h"

#define GRID_SQUARE 2.0F // metres

typedef struct grid_walk {
    int32_t west, east, north; // in squares
    int32_t x, y;
    int32_t next; // an entry, or ASC_NONE
    bool in_strays;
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
    const int32_t west = grid_square(point.x - reach);
    return (grid_walk){.west = west,
                       .east = grid_square(point.x + reach),
                       .north = grid_square(point.y + reach),
                       .x = west - 1,
                       .y = grid_square(point.y - reach),
                       .next = world->first_stray,
                       .in_strays = true};
}

// Gives each once, and NULL after the last.
static inline const grid_entry *grid_next(const asc_simulation *world, grid_walk *walk) {
    for (;;) {
        while (walk->next != ASC_NONE) {
            const grid_entry *entry = &world->entries[walk->next];
            walk->next = entry->next;
            if (walk->in_strays || entry->cell == grid_cell(walk->x, walk->y)) {
                return entry;
            }
        }
        walk->in_strays = false;
        if (++walk->x > walk->east) {
            walk->x = walk->west;
            if (++walk->y > walk->north) {
                return NULL;
            }
        }
        walk->next = world->buckets[grid_bucket(world, walk->x, walk->y)];
    }
}

#endif
