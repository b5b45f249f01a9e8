// What a plan holds. Each storey is a *leaf*: a grid that says what the ground is in each tile, and
// the lines that stand on it.
#ifndef ASC_UI_PLAN_LEAF_H
#define ASC_UI_PLAN_LEAF_H

#include "world/map.h"

#include <ascast/plan.h>

// A storey is cut this far above its floor, as an architect's is.
#define CUT_METRES 1.2F

// Walls are kept by the square of this many tiles that they start in, so that a small view of a
// large map reads few of them.
enum { BLOCK_TILES = 32 };

typedef enum ground {
    GROUND_SOLID,
    GROUND_DROP,
    GROUND_FLOOR,
    GROUND_RAISED,
    GROUND_WATER,
    GROUND_STAIRS,
    GROUND_ESCALATOR,
    GROUND_LIFT,
} ground;

typedef enum compass { EAST, NORTH, WEST, SOUTH } compass;

typedef struct spot {
    uint16_t zone; // its id plus one, or 0
    uint8_t ground;
    uint8_t way : 2; // the compass point to which stairs climb or an escalator runs
    bool has_furniture : 1;
    bool is_seen : 1;
    bool is_hidden : 1; // left out, and so solid
} spot;

// Where two cross, the later kind gives the colour.
typedef enum line_kind {
    LINE_NONE,
    LINE_ROPE, // a short railing that guards no drop, and so is furniture
    LINE_RAILING,
    LINE_FLIGHT, // the middle of a ramp or escalator, which may be narrower than a cell
    LINE_GLASS,
    LINE_WALL,
    LINE_DOOR,
} line_kind;

typedef struct plan_line {
    asc_vec2 from, to; // with any door shut
    line_kind kind;
    asc_id door;
    float gap;   // under a door's lower edge when it is shut, from the floor
    float top;   // of a door when it is shut, from the floor
    bool slides; // a panel follows all of its door's travel, and tiles only the height
} plan_line;

typedef struct leaf {
    asc_plan_extent extent;
    asc_plan_extent *zones;
    spot *spots; // with a border of one tile, for the walls around the map
    ASC_ARRAY(plan_line) lines;
    int32_t *block_starts; // in `lines`; after the last block come the lines that are in none
    asc_plan_extent seen;  // its area is 0 until something is
} leaf;

struct asc_plan {
    asc_allocator allocator;
    const asc_map *map;
    int32_t columns, rows; // of spots
    int32_t block_columns, block_rows;
    int32_t zone_count, leaf_count;
    leaf leaves[ASC_PLAN_MAX_STOREYS];
};

// Tiles count from -1 to the map's width or depth.
static inline spot *leaf_spot(const asc_plan *plan, const leaf *storey, int32_t x, int32_t y) {
    return &storey->spots[(ptrdiff_t)(y + 1) * plan->columns + x + 1];
}

// Beyond the border, it is a spare one after the last, which is solid and never seen.
static inline spot *leaf_spot_at(const asc_plan *plan, const leaf *storey, asc_vec2 point) {
    const float x = point.x / plan->map->tile_size + 1;
    const float y = point.y / plan->map->tile_size + 1;
    const bool is_within = x >= 0 && y >= 0 && x < (float)plan->columns && y < (float)plan->rows;
    return &storey->spots[is_within ? (int32_t)y * plan->columns + (int32_t)x
                                    : plan->columns * plan->rows];
}

static inline asc_vec2 tile_middle(const asc_plan *plan, int32_t x, int32_t y) {
    return vec2_scale((asc_vec2){(float)x + 0.5F, (float)y + 0.5F}, plan->map->tile_size);
}

static inline bool leaf_add_line(const asc_plan *plan, leaf *storey, plan_line line,
                                 asc_error *error) {
    if (!ASC_RESERVE(&plan->allocator, storey->lines, 1, error)) {
        return false;
    }
    storey->lines.items[storey->lines.count++] = line;
    return true;
}

static inline asc_vec2 compass_step(compass way) {
    return (asc_vec2){(float)((way == EAST) - (way == WEST)),
                      (float)((way == NORTH) - (way == SOUTH))};
}

// The nearest compass point to a direction.
static inline compass compass_of(asc_vec2 direction) {
    if (fabsf(direction.x) >= fabsf(direction.y)) {
        return direction.x >= 0 ? EAST : WEST;
    }
    return direction.y > 0 ? NORTH : SOUTH;
}

#endif
