#include "rules/tunnels/scenery.h"

enum {
    // How many each theme has of: props that are flat on a wall, up to 0.9 m deep and up to 1.7 m.
    FLATS = 4,
    NOOKS = 3,
    BAYS = 3,
    LANDMARKS = 6,
    POST = 30,
    BEAM = 28,
    LONG_LINK = 400, // with room for a lamp and for something on its walls
    LINK_FLAT_PERCENT = 40,
    HUB_FLAT_PERCENT = 70,
    SOUND_PERCENT = 18,
};

// `wall` is at the middle of its foot, and faces out of it.
static void write_ducts(draft *level, spot wall, int length) {
    const duct *ducts = level->theme->ducts;
    for (const duct *each = ducts; each < ducts + DUCTS && each->material != NULL; each++) {
        wall.z = each->z;
        state(level, "box" AT " size=" SIDES " material=%s blocks=none", SPOT(wall),
              2 * each->thickness, length, each->thickness, each->material);
    }
}

// They take turns, so that no two alike are near each other.
static void hang_flat(draft *level, spot wall) {
    state(level, "place flat-%d" AT, 1 + level->flats++ % FLATS, SPOT(wall));
}

// Two posts and a beam.
static void write_frame(draft *level, strip link, int ahead) {
    for (int hand = -1; hand <= 1; hand += 2) {
        spot post = spot_in(level, link.cell, link.side, ahead, hand * link.half);
        post.z = link.floor - POST;
        state(level, "box" AT " size=" SIDES " material=frame blocks=none", SPOT(post), POST, POST,
              link.ceiling - post.z);
    }
    spot beam = spot_in(level, link.cell, link.side, ahead, 0);
    beam.z = link.ceiling - BEAM;
    state(level, "box" AT " size=" SIDES " material=frame blocks=none", SPOT(beam), POST,
          2 * link.half, BEAM);
}

// Hangs a room's name in the mouth of the link that leads to it.
static void announce(draft *level, strip link, asc_id cell, int turn) {
    const design *room = design_at(level, cell);
    if (room != NULL) {
        const int mouth = turn == 0 ? link.start + 2 * POST : link.end - 2 * POST;
        spot board = spot_in(level, link.cell, link.side, mouth, 0);
        board.z = link.ceiling;
        board.yaw += turn;
        state(level, "group" AT "\nplace name-board", SPOT(board));
        state(level, "sign \"%s\" at=0.08,0@-0.52 height=0.34 max-width=2.3\nend", room->name);
    }
}

void scenery_dress_link(draft *level, strip link, asc_id next) {
    const int middle = (link.start + link.end) / 2;
    const int length = link.end - link.start;
    const bool has_space = length >= LONG_LINK && !level->hubs[link.cell].has_shutter[link.side];
    const bool has_gate =
        level->layout->cells[link.cell].region != level->layout->cells[next].region;
    if (has_gate) {
        return;
    }
    for (int turn = 1; turn < ASC_MAZE_SIDES; turn += 2) {
        spot wall = spot_in(level, link.cell, (link.side + turn) % ASC_MAZE_SIDES, link.half,
                            turn == 1 ? -middle : middle);
        write_ducts(level, wall, length);
        if (has_space && level->hubs[next].floor == wall.z &&
            draw_chance(level, LINK_FLAT_PERCENT)) {
            hang_flat(level, wall);
        }
    }
    write_frame(level, link, link.start + POST / 2 - 2);
    write_frame(level, link, link.end - POST / 2 + 2);
    announce(level, link, next, 0);
    announce(level, link, link.cell, 180);
    if (has_space && !level->hubs[next].is_dark && !level->hubs[link.cell].is_dark) {
        spot lamp = spot_in(level, link.cell, link.side, middle, 0);
        lamp.z = link.ceiling;
        state(level, "place link-lamp" AT, SPOT(lamp));
    }
}

// Each junction has a picture and a colour unlike the last five, and its square on the map.
static void write_landmark(draft *level, asc_id cell, spot wall, int number) {
    const asc_maze_cell *here = &level->layout->cells[cell];
    state(level, "group" AT "\nplace landmark-%d", SPOT(wall), 1 + number % LANDMARKS);
    state(level, "sign \"%c%d\" at=0.5,-0.95@1.6 height=0.9 max-width=1.5\nend", 'A' + here->x,
          here->y + 1);
    const spot view = spot_in(level, cell, wall.yaw / 90, level->hubs[cell].half - TILE / 2, 0);
    state(level, "mark junction-%d" AT, number + 1, SPOT(view));
}

// Props that block stand on one axis only, so that two never fence off a corner. Two that face each
// other differ.
static void furnish_wall(draft *level, asc_id cell, spot wall, bool may_block, int choice) {
    const int half = level->hubs[cell].half;
    choice += wall.yaw / 180;
    if (may_block && half == CHAMBER) {
        state(level, "place bay-%d" AT, 1 + choice % BAYS, SPOT(wall));
    } else if (may_block && half == WIDE) {
        state(level, "place nook-%d" AT, 1 + choice % NOOKS, SPOT(wall));
    } else if (half > NARROW || draw_chance(level, HUB_FLAT_PERCENT)) {
        hang_flat(level, wall);
    }
}

static void dress_walls(draft *level, asc_id cell, int *landmarks) {
    const asc_maze_cell *here = &level->layout->cells[cell];
    const int half = level->hubs[cell].half;
    const int axis = draw_below(level, 2);
    const int choice = draw_below(level, BAYS * NOOKS);
    for (int side = 0; side < ASC_MAZE_SIDES; side++) {
        const spot wall = spot_in(level, cell, side, half, 0);
        if (asc_maze_neighbour(level->maze, cell, side) != ASC_NONE) {
            continue;
        }
        write_ducts(level, wall, here->room != ASC_NONE ? PITCH : 2 * half);
        if (here->room == ASC_NONE && here->ways > 2) {
            write_landmark(level, cell, wall, (*landmarks)++);
        } else {
            furnish_wall(level, cell, wall,
                         (here->ways > 2 || side % 2 == axis) && !is_over_pit(level, cell) &&
                             cell != level->layout->start,
                         choice);
        }
    }
}

// A narrow hub has a link's lamp, since a pool of light would glare on its walls.
static void light_hub(draft *level, asc_id cell) {
    const hub *here = &level->hubs[cell];
    const spot floor = spot_in(level, cell, way_back(level, cell), 0, 0);
    spot ceiling = floor;
    ceiling.z = here->ceiling;
    if (here->is_dark) {
        state(level, "place dead-lamp" AT "\nplace gloom" AT, SPOT(ceiling), SPOT(floor));
    } else if (here->half == NARROW) {
        state(level, "place link-lamp" AT, SPOT(ceiling));
    } else {
        state(level, "place %s-lamp" AT "\nplace pool" AT,
              here->ceiling > level->theme->highest ? "high" : "hub", SPOT(ceiling), SPOT(floor));
    }
    if (draw_chance(level, SOUND_PERCENT)) {
        state(level, "place noise" AT, SPOT(floor));
    }
}

void scenery_dress_hubs(draft *level) {
    int landmarks = 0;
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (cell != level->layout->exit && !level->hubs[cell].is_hideout) {
            light_hub(level, cell);
            dress_walls(level, cell, &landmarks);
        }
    }
    const asc_id start = level->layout->start;
    const spot lintel = spot_in(level, start, way_back(level, start), CHAMBER, 0);
    state(level, "group" AT "\nplace welcome", SPOT(lintel));
    state(level, "sign \"%s\" at=0.2,0@3.85 height=0.62 max-width=6.2", level->theme->name);
    state(level, "sign \"%d\" at=0.2,-2.5@1.45 height=0.95 max-width=1.3\nend", level->depth + 1);
}
