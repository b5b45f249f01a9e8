#include "rules/tunnels/draft.h"

#include <ascast/random.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAFE_STEPS = 2 };

static const int eastwards[ASC_MAZE_SIDES] = {1, 0, -1, 0};
static const int northwards[ASC_MAZE_SIDES] = {0, 1, 0, -1};

void state(draft *level, const char *format, ...) {
    if (level->length >= level->capacity) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    level->length += (size_t)vsnprintf(level->text + level->length, level->capacity - level->length,
                                       format, arguments);
    va_end(arguments);
    if (level->length < level->capacity) {
        level->text[level->length++] = '\n';
    }
}

void lay(draft *level, strip area, const char *style) {
    const spot one = spot_in(level, area.cell, area.side, area.start, area.half);
    const spot other = spot_in(level, area.cell, area.side, area.end, -area.half);
    state(level, "area at=" XYZ " size=" CM "," CM " height=" CM " datum=" CM " %s",
          one.x < other.x ? one.x : other.x, one.y < other.y ? one.y : other.y, area.floor,
          abs(one.x - other.x), abs(one.y - other.y), area.ceiling - area.floor,
          area.floor > -PIT_DEPTH ? area.floor : 0, style);
}

int draw_below(draft *level, int count) {
    return asc_random_below(&level->random, count);
}

bool draw_chance(draft *level, int percent) {
    return draw_below(level, 100) < percent;
}

spot spot_in(const draft *level, asc_id cell, int side, int ahead, int left) {
    const asc_maze_cell *here = &level->layout->cells[cell];
    return (spot){here->x * PITCH + PITCH / 2 + ahead * eastwards[side] - left * northwards[side],
                  here->y * PITCH + PITCH / 2 + ahead * northwards[side] + left * eastwards[side],
                  level->hubs[cell].floor, (side + 2) % ASC_MAZE_SIDES * 90};
}

int way_back(const draft *level, asc_id cell) {
    const asc_maze_cell *cells = level->layout->cells;
    int way = 0;
    for (int side = 0; side < ASC_MAZE_SIDES; side++) {
        const asc_id next = asc_maze_neighbour(level->maze, cell, side);
        if (next != ASC_NONE &&
            (cells[next].distance < cells[cell].distance || cell == level->layout->start)) {
            way = side;
        }
    }
    return way;
}

int paint_at(const draft *level, asc_id cell) {
    return 1 + (level->layout->cells[cell].region + level->depth / THEME_COUNT) % PAINTS;
}

const design *design_at(const draft *level, asc_id cell) {
    const asc_id room = level->layout->cells[cell].room;
    return room != ASC_NONE ? level->designs[room] : NULL;
}

bool is_over_pit(const draft *level, asc_id cell) {
    const design *room = design_at(level, cell);
    return room != NULL && room->shape == SHAPE_PIT;
}

bool is_in_lair(const draft *level, asc_id cell) {
    const asc_maze_cell *cells = level->layout->cells;
    return level->lair != ASC_NONE && cells[level->lair].room == cells[cell].room;
}

asc_id lock_at(const draft *level, asc_id cell, int side) {
    const asc_maze_layout *layout = level->layout;
    const asc_id lock = layout->cells[cell].region;
    return lock < layout->lock_count && layout->locks[lock].cell == cell &&
                   layout->locks[lock].side == side
               ? lock
               : ASC_NONE;
}

// A straight line never turns back, so it meets only cells that are as few steps away as can be.
// The start's narrow link keeps it within one cell to the side for every three ahead.
bool is_near_start(const draft *level, asc_id cell) {
    const asc_maze_cell *start = &level->layout->cells[level->layout->start];
    const asc_maze_cell *here = &level->layout->cells[cell];
    const int across[] = {abs(here->x - start->x), abs(here->y - start->y)};
    const int axis = way_back(level, level->layout->start) % 2;
    return here->distance <= SAFE_STEPS ||
           (here->distance == across[0] + across[1] && 3 * across[1 - axis] <= across[axis] + 2);
}
