#include "rules/tunnels/hideouts.h"

#include <stdio.h>

enum {
    LEVELS_PER_HIDEOUT = 4,
    MOST_HIDEOUTS = 3,
    HEADROOM = 340,
    SWITCH_ASIDE = 118,
    STYLE_BYTES = 96,
};

static asc_id outside_of(const draft *level, asc_id cell) {
    return asc_maze_neighbour(level->maze, cell, way_back(level, cell));
}

// Nothing that the way down needs may be hidden.
static bool can_hide(const draft *level, asc_id cell) {
    const asc_maze_layout *layout = level->layout;
    bool is_spare = layout->cells[cell].ways == 1 && cell != layout->start && cell != layout->exit;
    for (asc_id lock = 0; lock < layout->lock_count; lock++) {
        is_spare &= layout->locks[lock].key != cell;
    }
    return is_spare;
}

void hideouts_choose(draft *level) {
    asc_id spare[MOST_CELLS];
    int count = 0;
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (can_hide(level, cell)) {
            spare[count++] = cell;
        }
    }
    for (int made = 0;
         made <= level->depth / LEVELS_PER_HIDEOUT && made < MOST_HIDEOUTS && count > 0; made++) {
        const int drawn = draw_below(level, count);
        const asc_id cell = spare[drawn];
        const int floor = level->hubs[outside_of(level, cell)].floor;
        level->hubs[cell] = (hub){WIDE, floor, floor + HEADROOM, .is_hideout = true};
        spare[drawn] = spare[--count];
    }
}

// The clues are the wrong paint and the light under it. The switch behind it lets it be used.
static void write_false_wall(draft *level, asc_id cell, int number) {
    const asc_id outside = outside_of(level, cell);
    const int side = (way_back(level, cell) + 2) % ASC_MAZE_SIDES;
    const int face = level->hubs[outside].half;
    const int floor = level->hubs[outside].floor;
    char style[STYLE_BYTES];
    (void)snprintf(style, sizeof style, "door=false-%d soffit=wall-%d wall=iron", number,
                   1 + paint_at(level, outside) % PAINTS);
    state(level, "door false-%d travel=0,0," CM, number, DOOR_TRAVEL);
    lay(level, (strip){outside, side, face, face + TILE, NARROW, floor, floor}, style);
    const spot foot = spot_in(level, outside, side, face, 0);
    const spot lever = spot_in(level, outside, side, face + 2 * TILE, SWITCH_ASIDE);
    const spot view = spot_in(level, outside, (side + 2) % ASC_MAZE_SIDES, TILE, 0);
    state(level, "place false-wall" AT, SPOT(foot));
    state(level, "thing switch" AT " door=false-%d text=\"Push the wall\"", SPOT(lever), number);
    state(level, "mark hideout-%d" AT, number, SPOT(view));
}

void hideouts_write(draft *level) {
    int count = 0;
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (level->hubs[cell].is_hideout) {
            const spot middle =
                spot_in(level, cell, (way_back(level, cell) + 2) % ASC_MAZE_SIDES, 0, 0);
            state(level, "place hideout" AT, SPOT(middle));
            write_false_wall(level, cell, ++count);
        }
    }
}
