#include "rules/tunnels/arrows.h"

#include "rules/model/kinds.h"

// Sets each cell's side that leads soonest to the goal, within the goal's region, and ASC_NONE in
// the rest.
static void find_ways(const draft *level, asc_id goal, int ways[MOST_CELLS]) {
    const asc_maze_cell *cells = level->layout->cells;
    asc_id queue[MOST_CELLS] = {goal};
    for (asc_id cell = 0; cell < MOST_CELLS; cell++) {
        ways[cell] = ASC_NONE;
    }
    for (int first = 0, count = 1; first < count; first++) {
        for (int side = 0; side < ASC_MAZE_SIDES; side++) {
            const asc_id next = asc_maze_neighbour(level->maze, queue[first], side);
            if (next != ASC_NONE && next != goal && ways[next] == ASC_NONE &&
                cells[next].region == cells[goal].region) {
                ways[next] = (side + 2) % ASC_MAZE_SIDES;
                queue[count++] = next;
            }
        }
    }
}

static void write_trail(draft *level, asc_id goal, const char *name) {
    const asc_maze_cell *cells = level->layout->cells;
    int ways[MOST_CELLS];
    find_ways(level, goal, ways);
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (ways[cell] != ASC_NONE && (cells[cell].ways > 2 || cells[cell].room != ASC_NONE)) {
            spot arrow = spot_in(level, cell, ways[cell], level->hubs[cell].half - TILE, 0);
            arrow.yaw = ways[cell] * 90;
            state(level, "place %s-arrow" AT, name, SPOT(arrow));
        }
    }
}

void arrows_write(draft *level) {
    const asc_maze_layout *layout = level->layout;
    for (asc_id lock = 0; lock < layout->lock_count; lock++) {
        write_trail(level, layout->locks[lock].cell, cards[CARD_BLUE + lock].name);
    }
    write_trail(level, layout->exit, "portal");
}
