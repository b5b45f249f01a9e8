#include "rules/tunnels/rooms.h"

#include "rules/tunnels/passages.h"

// The last two must suit gallery.level.
enum { SLAB = 20, GALLERY_HEIGHT = 260, GALLERY_END = 500 };

static asc_id first_cell(const draft *level, asc_id room) {
    const asc_rect area = level->layout->rooms[room];
    return area.y * level->layout->width + area.x;
}

// The middle of the island to the north-east of a cell.
static spot island_by(const draft *level, asc_id cell) {
    spot middle = spot_in(level, cell, ASC_MAZE_EAST, PITCH / 2, PITCH / 2);
    middle.z = is_over_pit(level, cell) ? -PIT_DEPTH : 0;
    middle.yaw = 0;
    return middle;
}

bool room_prize(const draft *level, asc_id room, spot *place) {
    const shape kind = level->designs[room]->shape;
    *place = island_by(level, first_cell(level, room));
    place->x -= kind == SHAPE_PIT ? PITCH / 2 : 2 * TILE;
    place->y -= kind == SHAPE_PIT ? 0 : GALLERY_END;
    place->z += kind == SHAPE_PIT ? 0 : GALLERY_HEIGHT;
    return kind == SHAPE_PIT || kind == SHAPE_GALLERY;
}

static void lay_catwalk(draft *level, asc_id cell, int side, int start, int end) {
    lay(level, (strip){cell, side, start, end, NARROW, -PIT_DEPTH, -SLAB},
        "floor=pit-floor wall=pit-wall ceiling=grating");
    lay(level, (strip){cell, side, start, end, NARROW, 0, level->hubs[cell].ceiling},
        "floor=catwalk riser=hazard");
}

static void write_rail(draft *level, spot from, spot to) {
    state(level, "panel from=" XYZ " to=" XYZ " height=1 material=rail cap=#fd4 blocks=bodies",
          from.x, from.y, from.z, to.x, to.y, to.z);
}

// Each cell lays its half of a lane. pit-stairs.level has the rail of the half that they come up
// to.
static void write_catwalks(draft *level, asc_id cell) {
    const asc_maze_cell *cells = level->layout->cells;
    const spot middle = spot_in(level, cell, ASC_MAZE_EAST, 0, 0);
    lay_catwalk(level, cell, ASC_MAZE_EAST, -NARROW, NARROW);
    state(level, "place pit-glow" AT, SPOT(middle));
    for (int side = 0; side < ASC_MAZE_SIDES; side++) {
        const asc_id next = asc_maze_neighbour(level->maze, cell, side);
        const spot left = spot_in(level, cell, side, NARROW, NARROW);
        const spot right = spot_in(level, cell, side, NARROW, -NARROW);
        if (next == ASC_NONE) {
            write_rail(level, left, right);
            continue;
        }
        const int end = cells[next].room == cells[cell].room ? PITCH / 2 : CHAMBER;
        lay_catwalk(level, cell, side, NARROW, end);
        write_rail(level, right, spot_in(level, cell, side, end, -NARROW));
        if (cell != first_cell(level, cells[cell].room) + 1 || side != ASC_MAZE_NORTH) {
            write_rail(level, left, spot_in(level, cell, side, end, NARROW));
        }
    }
}

static void furnish_island(draft *level, asc_id cell, bool is_first) {
    const design *room = design_at(level, cell);
    spot middle = island_by(level, cell);
    const bool has_stairs = is_first && (room->shape == SHAPE_PIT || room->shape == SHAPE_GALLERY);
    if (has_stairs) {
        state(level, "group" AT "\ninclude tunnels/%s.level\nend", SPOT(middle),
              room->shape == SHAPE_PIT ? "pit-stairs" : "gallery");
    } else {
        middle.yaw = 90 * draw_below(level, ASC_MAZE_SIDES);
    }
    state(level, "place %s" AT, is_first ? room->centrepiece : room->filler, SPOT(middle));
}

static void write_room(draft *level, asc_id index) {
    const char *ground = level->hubs[first_cell(level, index)].is_wet ? FLOODED_STYLE : "";
    const design *room = level->designs[index];
    const asc_rect area = level->layout->rooms[index];
    const int floor = room->shape == SHAPE_PIT ? -PIT_DEPTH : 0;
    if (room->shape == SHAPE_PIT) {
        state(level, "room height=" CM " zone=\"%s\" wall=pit-wall", room->height, room->name);
    } else {
        state(level, "room height=" CM " zone=\"%s\" wall=wall-%d", room->height, room->name,
              paint_at(level, first_cell(level, index)));
    }
    state(level, "area at=" XYZ " size=" CM "," CM " height=" CM " %s", area.x * PITCH + TILE,
          area.y * PITCH + TILE, floor, area.width * PITCH - 2 * TILE,
          area.height * PITCH - 2 * TILE, room->height - floor,
          room->shape == SHAPE_PIT ? "floor=pit-floor" : ground);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const asc_id cell = first_cell(level, index) + y * level->layout->width + x;
            if (room->shape == SHAPE_PIT) {
                write_catwalks(level, cell);
            }
            if (x + 1 < area.width && y + 1 < area.height) {
                furnish_island(level, cell, x + y == 0);
            }
        }
    }
    spot corner = spot_in(level, first_cell(level, index), ASC_MAZE_WEST, TILE, TILE);
    corner.yaw = 45;
    state(level, "end\nmark room-%d" AT, index + 1, SPOT(corner));
}

void rooms_write(draft *level) {
    for (asc_id room = 0; room < level->layout->room_count; room++) {
        write_room(level, room);
    }
}
