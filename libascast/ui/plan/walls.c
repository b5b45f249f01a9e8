// Turns solid tiles into lines. A line runs through the middles of the solid tiles that border on
// air, so that a wall one tile thick is one line and not two, at any scale:
//
//     # # # # #        +-------+
//     # . # . #        | . | . |
//     # # # . #        +---- . |
#include "ui/plan/prepare.h"

static bool is_air(const asc_plan *plan, const leaf *storey, int32_t x, int32_t y) {
    return map_has_tile(plan->map, x, y) && leaf_spot(plan, storey, x, y)->ground != GROUND_SOLID;
}

// Whether a wall joins a tile to the next one east (1, 0) or north (0, 1).
static bool is_joined(const asc_plan *plan, const leaf *storey, int32_t x, int32_t y, int32_t east,
                      int32_t north) {
    if (is_air(plan, storey, x, y) || is_air(plan, storey, x + east, y + north)) {
        return false;
    }
    return is_air(plan, storey, x + north, y + east) || is_air(plan, storey, x - north, y - east) ||
           is_air(plan, storey, x + 1, y + 1) ||
           is_air(plan, storey, x + east - north, y + north - east);
}

static bool is_pillar(const asc_plan *plan, const leaf *storey, int32_t x, int32_t y) {
    return !is_air(plan, storey, x, y) && is_air(plan, storey, x + 1, y) &&
           is_air(plan, storey, x - 1, y) && is_air(plan, storey, x, y + 1) &&
           is_air(plan, storey, x, y - 1);
}

// Adds the walls along one row or column of a block, from its first tile.
static bool trace_run(const asc_plan *plan, leaf *storey, int32_t x, int32_t y, int32_t east,
                      int32_t north, asc_error *error) {
    bool is_running = false;
    for (int32_t step = 0; step < BLOCK_TILES; step++, x += east, y += north) {
        const bool goes_on = is_joined(plan, storey, x, y, east, north);
        if ((goes_on && !is_running) || (!goes_on && east != 0 && is_pillar(plan, storey, x, y))) {
            const asc_vec2 middle = tile_middle(plan, x, y);
            const plan_line wall = {middle, middle, LINE_WALL, .door = ASC_NONE};
            if (!leaf_add_line(plan, storey, wall, error)) {
                return false;
            }
        }
        if (goes_on) {
            storey->lines.items[storey->lines.count - 1].to =
                tile_middle(plan, x + east, y + north);
        }
        is_running = goes_on;
    }
    return true;
}

bool asc_plan_trace_walls(const asc_plan *plan, leaf *storey, asc_error *error) {
    const int32_t blocks = plan->block_columns * plan->block_rows;
    storey->block_starts =
        asc_allocate(&plan->allocator, (size_t)blocks + 1, sizeof(int32_t), error);
    if (storey->block_starts == NULL) {
        return false;
    }
    for (int32_t block = 0; block < blocks; block++) {
        const int32_t west = block % plan->block_columns * BLOCK_TILES - 1;
        const int32_t south = block / plan->block_columns * BLOCK_TILES - 1;
        for (int32_t offset = 0; offset < BLOCK_TILES; offset++) {
            if (!trace_run(plan, storey, west, south + offset, 1, 0, error) ||
                !trace_run(plan, storey, west + offset, south, 0, 1, error)) {
                return false;
            }
        }
        storey->block_starts[block + 1] = storey->lines.count;
    }
    return true;
}
