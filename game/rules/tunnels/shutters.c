#include "rules/tunnels/shutters.h"

#include <stdio.h>

enum {
    ROOM_PERCENT = 65,
    PASSAGE_PERCENT = 10,
    LEAST_LINK = 3 * TILE, // a tile of low ceiling on each side hides the raised shutter
    REACH = 450,           // from which it is high enough by the time that a walker gets there
    STYLE_BYTES = 96,
};

static bool can_take_one(const draft *level, asc_id cell) {
    return cell != level->layout->start && cell != level->layout->exit &&
           !level->hubs[cell].is_hideout;
}

static bool fits_between(const draft *level, asc_id cell, asc_id next) {
    const hub *here = &level->hubs[cell];
    const hub *there = &level->hubs[next];
    return can_take_one(level, cell) && can_take_one(level, next) && here->floor == there->floor &&
           PITCH - here->half - there->half >= LEAST_LINK &&
           level->layout->cells[cell].region == level->layout->cells[next].region;
}

void shutters_choose(draft *level) {
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        for (int side = ASC_MAZE_EAST; side <= ASC_MAZE_NORTH; side++) {
            const asc_id next = asc_maze_neighbour(level->maze, cell, side);
            if (next == ASC_NONE || !fits_between(level, cell, next)) {
                continue;
            }
            const bool is_entrance =
                design_at(level, cell) != NULL || design_at(level, next) != NULL;
            const bool is_there = draw_chance(level, is_entrance ? ROOM_PERCENT : PASSAGE_PERCENT);
            level->hubs[cell].has_shutter[side] = is_there;
            level->hubs[next].has_shutter[side + 2] = is_there;
        }
    }
}

void shutters_write(draft *level, strip link) {
    const int number = link.cell * ASC_MAZE_SIDES + link.side;
    const int start = link.start + (link.end - link.start) / (2 * TILE) * TILE;
    const spot middle = spot_in(level, link.cell, link.side, start + TILE / 2, 0);
    const bool is_eastward = link.side == ASC_MAZE_EAST;
    char style[STYLE_BYTES];
    (void)snprintf(style, sizeof style, "door=shutter-%d soffit=roller-door floor=hazard", number);
    state(level, "door shutter-%d travel=0,0," CM, number, DOOR_TRAVEL);
    lay(level, (strip){link.cell, link.side, start, start + TILE, NARROW, link.floor, link.floor},
        style);
    state(level, "thing trigger" AT " size=" SIDES " sets=shutter-%d", SPOT(middle),
          2 * (is_eastward ? REACH : NARROW), 2 * (is_eastward ? NARROW : REACH), DOOR_TRAVEL,
          number);
    state(level, "thing open door=shutter-%d when=shutter-%d", number, number);
}
