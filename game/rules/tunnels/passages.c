#include "rules/tunnels/passages.h"

#include "rules/kinds.h"
#include "rules/tunnels/scenery.h"

#include <stdio.h>

enum { LOW_CEILING = 330, STEPS = 3, STYLE_BYTES = 96, READER_ASIDE = 215, READER_DEPTH = 32 };

static void write_hub(draft *level, asc_id cell) {
    const hub *here = &level->hubs[cell];
    const char *style = here->is_wet ? FLOODED_STYLE : "";
    if (cell == level->layout->exit) {
        style = "zone=PORTAL floor=portal-floor wall=portal-wall ceiling=portal-ceiling";
    }
    lay(level,
        (strip){cell, ASC_MAZE_EAST, -here->half, here->half, here->half, here->floor,
                here->ceiling},
        style);
}

static int least(int one, int other) {
    return one < other ? one : other;
}

// The start's link is narrow to hide the player, and a pit's to meet its catwalk.
static bool must_be_narrow(const draft *level, asc_id cell, int side) {
    return level->hubs[cell].half == NARROW || cell == level->layout->start ||
           is_over_pit(level, cell) || lock_at(level, cell, side) != ASC_NONE;
}

// A step up from a flooded bed would be too high, so water has ramps.
static void write_slope(draft *level, strip link, const hub *near, const hub *far) {
    const bool has_steps = link.far - link.near >= STEPS * TILE && !near->is_wet && !far->is_wet &&
                           draw_chance(level, 60);
    const int climb = far->floor - near->floor;
    char style[STYLE_BYTES];
    (void)snprintf(style, sizeof style, "rise=" CM " towards=%d %s", climb > 0 ? climb : -climb,
                   (link.side + (climb > 0 ? 0 : 2)) * 90,
                   has_steps ? "steps=3 floor=grating cap=#fd4" : "floor=ramp");
    lay(level, link, style);
}

static void write_link(draft *level, asc_id cell, int side, asc_id next) {
    const hub *near = &level->hubs[cell];
    const hub *far = &level->hubs[next];
    strip link = {
        cell,       side, near->half, PITCH - far->half, NARROW, least(near->floor, far->floor),
        LOW_CEILING};
    if (!must_be_narrow(level, cell, side) && !must_be_narrow(level, next, side + 2) &&
        draw_chance(level, level->theme->wide_percent)) {
        link.half = WIDE;
        link.ceiling = least(least(near->ceiling, far->ceiling), level->theme->highest);
    }
    if (near->floor != far->floor) {
        write_slope(level, link, near, far);
    } else {
        lay(level, link, near->is_wet && far->is_wet ? FLOODED_STYLE : "");
    }
    scenery_dress_link(level, link, next);
}

spot reader_of(const draft *level, const asc_maze_lock *lock) {
    return spot_in(level, lock->cell, lock->side, CHAMBER - READER_DEPTH, -READER_ASIDE);
}

static void write_gate(draft *level, asc_id index) {
    const asc_maze_lock *lock = &level->layout->locks[index];
    const char *colour = cards[CARD_BLUE + index].name;
    char style[STYLE_BYTES];
    (void)snprintf(style, sizeof style, "door=%s soffit=gate-%s floor=hazard", colour, colour);
    state(level, "door %s travel=0,0," CM, colour, LOW_CEILING - 10);
    lay(level, (strip){lock->cell, lock->side, CHAMBER, CHAMBER + TILE, NARROW, 0, 0}, style);
    const spot gate = spot_in(level, lock->cell, lock->side, CHAMBER, 0);
    const spot reader = reader_of(level, lock);
    const spot view = spot_in(level, lock->cell, (lock->side + 2) % ASC_MAZE_SIDES, TILE, 0);
    state(level, "place %s-gate" AT, colour, SPOT(gate));
    state(level, "thing switch" AT " card=%s door=%s sets=%s-open", SPOT(reader), colour, colour,
          colour);
    state(level, "mark %s-gate" AT, colour, SPOT(view));
}

void passages_write(draft *level) {
    const asc_maze_cell *cells = level->layout->cells;
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (cells[cell].room == ASC_NONE) {
            write_hub(level, cell);
        }
        for (int side = ASC_MAZE_EAST; side <= ASC_MAZE_NORTH; side++) {
            const asc_id next = asc_maze_step(level->maze, cell, side);
            if (next != ASC_NONE &&
                (cells[cell].room == ASC_NONE || cells[cell].room != cells[next].room)) {
                write_link(level, cell, side, next);
            }
        }
    }
    for (asc_id lock = 0; lock < level->layout->lock_count; lock++) {
        write_gate(level, lock);
    }
}
