// A level of the tunnels while it is being written as level text. Lengths are whole centimetres, so
// that the text is the same on every platform.
//
// Each cell of the maze is 9 m square, with a hub in its middle that is 3, 5 or 7 m across. Links
// join the hubs. A room is one open space, whose cells count as hubs of 7 m. The middle 3 m of
// every hub is kept clear, and so is the way from there to each link.
//
//   +-------+    +---+
//   |       +----+   +-
//   |  hub   link
//   |       +----+   +-
//   +-------+    +---+
#ifndef MALL_RULES_TUNNELS_DRAFT_H
#define MALL_RULES_TUNNELS_DRAFT_H

#include "rules/tunnels/themes.h"

#include <ascast/maze.h>

enum {
    PITCH = 900,
    NARROW = 150, // these three are half a width
    WIDE = 250,
    CHAMBER = 350,
    TILE = 100,
    PIT_DEPTH = 260,
    DOOR_TRAVEL = 320,
    MOST_SIDE = 12, // of the maze, in cells
    MOST_CELLS = MOST_SIDE * MOST_SIDE,
    MOST_ROOMS = 12,
};

// Formats for a length, a position, and a spot, which takes SPOT().
#define CM "%de-2"
#define XYZ CM "," CM "@" CM
#define SIDES CM "," CM "," CM
#define AT " at=" XYZ " yaw=%d"
#define SPOT(where) (where).x, (where).y, (where).z, (where).yaw

typedef struct spot {
    int x, y, z, yaw; // the yaw in degrees
} spot;

typedef struct hub {
    int half, floor, ceiling;
    bool is_wet, is_dark, is_hideout;
    bool has_shutter[ASC_MAZE_SIDES];
    int things; // how many stand in it so far
} hub;

typedef struct draft {
    const theme *theme;
    int32_t depth;
    uint64_t random;
    const asc_maze *maze;
    const asc_maze_layout *layout;
    int32_t cell_count;
    hub hubs[MOST_CELLS];
    const design *designs[MOST_ROOMS];
    int flats;   // how many hang so far
    asc_id lair; // the boss's cell, or ASC_NONE
    char *text;
    size_t length, capacity; // a length that reaches the capacity means that text was lost
} draft;

// Adds a line to the text.
void state(draft *level, const char *format, ...) __attribute__((format(printf, 2, 3)));

// A rectangle from `start` to `end` ahead of a cell's middle, towards `side`, and `half` to the
// left and right.
typedef struct strip {
    asc_id cell;
    int side, start, end, half;
    int floor, ceiling;
} strip;

// Adds an `area` statement, with more options in `style`.
void lay(draft *level, strip area, const char *style);

int draw_below(draft *level, int count);
bool draw_chance(draft *level, int percent);

// A place on a hub's floor, so far towards `side` and to the left, that faces the other way.
spot spot_in(const draft *level, asc_id cell, int side, int ahead, int left);

// The side by which a cell is come to from the start; for the start, its way out.
int way_back(const draft *level, asc_id cell);

// Which of the theme's walls a cell has. It changes at each gate, and with each visit.
int paint_at(const draft *level, asc_id cell);

// The design of the room that a cell is part of, or NULL.
const design *design_at(const draft *level, asc_id cell);
bool is_over_pit(const draft *level, asc_id cell);
bool is_in_lair(const draft *level, asc_id cell);

// The lock on that side of a cell, seen from before it, or ASC_NONE.
asc_id lock_at(const draft *level, asc_id cell, int side);

// Whether a straight line from the start could reach any of a cell.
bool is_near_start(const draft *level, asc_id cell);

#endif
