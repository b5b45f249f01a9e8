// Samples the cave for each cell, and a little way to each side of it.
#include "slice.h"

#include "numbers.h"

static int32_t held_to(int32_t value, int32_t low, int32_t high) {
    const int32_t at_most = value < high ? value : high;
    return at_most > low ? at_most : low;
}

static patch sample(cave *world, asc_vec3 at, asc_vec3 away, float grain) {
    patch found = {.clearance = cave_clearance(world, at)};
    if (found.clearance > 0) {
        found.backdrop = cave_cast(world, at, away, SIGHT_DEPTH);
    } else {
        found.behind = cave_clearance(world, asc_vec3_along(at, away, HINT_DEPTH));
        found.before = cave_clearance(world, asc_vec3_along(at, away, -HINT_DEPTH));
    }
    // Materials come in metre cubes, whose sides the grain frays.
    const asc_vec3 wall = asc_vec3_along(at, away, found.backdrop);
    found.stuff = cave_material(world, asc_vec3_along(wall, (asc_vec3){1, -1, 1}, grain - 0.5F));
    return found;
}

void slice_cut(slice *cut, cave *world, const submersible *sub, int32_t columns, int32_t rows) {
    cut->sub = sub;
    cut->columns = held_to(columns, 1, SLICE_MAX_COLUMNS);
    cut->rows = held_to(rows, 1, SLICE_MAX_ROWS);
    const asc_vec2 in_grid = {sub->travel / CELL_WIDTH, -sub->position.z / CELL_HEIGHT};
    cut->first_column = round_down(in_grid.x) - cut->columns / 2;
    cut->first_row = round_down(in_grid.y) - cut->rows / 2;
    cut->centre =
        (asc_vec2){in_grid.x - (float)cut->first_column, in_grid.y - (float)cut->first_row};
    const asc_vec3 right = asc_aim(sub->yaw, 0);
    const asc_vec3 away = {-right.y, right.x, 0};
    for (int32_t row = 0; row < cut->rows; row++) {
        for (int32_t column = 0; column < cut->columns; column++) {
            const asc_vec2 metres = slice_metres(cut, column, row);
            const asc_vec3 at = {sub->position.x + right.x * metres.x,
                                 sub->position.y + right.y * metres.x, sub->position.z + metres.y};
            cut->patches[row][column] = sample(world, at, away, slice_grain(cut, column, row));
        }
    }
}

const patch *slice_patch(const slice *cut, int32_t column, int32_t row) {
    return &cut->patches[held_to(row, 0, cut->rows - 1)][held_to(column, 0, cut->columns - 1)];
}

asc_vec2 slice_metres(const slice *cut, int32_t column, int32_t row) {
    return (asc_vec2){((float)column + 0.5F - cut->centre.x) * CELL_WIDTH,
                      (cut->centre.y - (float)row - 0.5F) * CELL_HEIGHT};
}

asc_vec3 slice_project(const slice *cut, asc_vec3 point) {
    const asc_vec3 offset = submersible_offset(cut->sub, point);
    return (asc_vec3){cut->centre.x + offset.x / CELL_WIDTH, cut->centre.y - offset.z / CELL_HEIGHT,
                      offset.y};
}

float slice_grain(const slice *cut, int32_t column, int32_t row) {
    uint64_t stream =
        (uint64_t)(cut->first_row + row) << 32 | (uint32_t)(cut->first_column + column);
    return asc_random_between(&stream, 0, 1);
}
