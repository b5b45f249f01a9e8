#include "rules/tunnels/passages.h"

#include "base/counts.h"
#include "rules/model/kinds.h"
#include "rules/tunnels/scenery.h"
#include "rules/tunnels/shutters.h"

#include <stdio.h>

enum {
    LOW_CEILING = 330,
    STEPS = 3,
    STEPS_PERCENT = 60,
    STYLE_BYTES = 96,
    READER_ASIDE = 215,
    READER_DEPTH = 32
};

static void write_hub(draft *level, asc_id cell) {
    const hub *here = &level->hubs[cell];
    const char *style = here->is_wet ? FLOODED_STYLE : "";
    if (cell == level->layout->exit) {
        style = "zone=PORTAL floor=portal-floor wall=portal-wall ceiling=portal-ceiling";
    } else if (here->is_hideout) {
        style = "zone=HIDEOUT floor=hideout-floor wall=hideout-wall";
    }
    lay(level,
        (strip){cell, ASC_MAZE_EAST, -here->half, here->half, here->half, here->floor,
                here->ceiling},
        style);
}

// The start's link is narrow to hide the player, a pit's to meet its catwalk, and a door's to fit
// it.
static bool must_be_narrow(const draft *level, asc_id cell, int side) {
    const hub *here = &level->hubs[cell];
    return here->half == NARROW || here->is_hideout || here->has_shutter[side] ||
           cell == level->layout->start || is_over_pit(level, cell) ||
           lock_at(level, cell, side) != ASC_NONE;
}

// A step up from a flooded bed would be too high, so water has ramps.
static void write_slope(draft *level, strip link, const hub *here, const hub *there) {
    const bool has_steps = link.end - link.start >= STEPS * TILE && !here->is_wet &&
                           !there->is_wet && draw_chance(level, STEPS_PERCENT);
    const int climb = there->floor - here->floor;
    char style[STYLE_BYTES];
    (void)snprintf(style, sizeof style, "rise=" CM " towards=%d %s", climb > 0 ? climb : -climb,
                   (link.side + (climb > 0 ? 0 : 2)) * 90,
                   has_steps ? "steps=3 floor=grating riser=iron cap=#fd4" : "floor=ramp");
    lay(level, link, style);
}

static void write_link(draft *level, asc_id cell, int side, asc_id next) {
    const hub *here = &level->hubs[cell];
    const hub *there = &level->hubs[next];
    strip link = {
        cell,       side, here->half, PITCH - there->half, NARROW, least(here->floor, there->floor),
        LOW_CEILING};
    if (!must_be_narrow(level, cell, side) &&
        !must_be_narrow(level, next, (side + 2) % ASC_MAZE_SIDES) &&
        draw_chance(level, level->theme->wide_percent)) {
        link.half = WIDE;
        link.ceiling = least(least(here->ceiling, there->ceiling), level->theme->highest);
    }
    if (here->floor != there->floor) {
        write_slope(level, link, here, there);
    } else {
        lay(level, link, here->is_wet && there->is_wet ? FLOODED_STYLE : "");
    }
    if (here->has_shutter[side]) {
        shutters_write(level, link);
    }
    if (!here->is_hideout && !there->is_hideout) {
        scenery_dress_link(level, link, next);
    }
}

spot reader_of(const draft *level, const asc_maze_lock *lock) {
    return spot_in(level, lock->cell, lock->side, CHAMBER - READER_DEPTH, -READER_ASIDE);
}

static void write_gate(draft *level, asc_id index) {
    const asc_maze_lock *lock = &level->layout->locks[index];
    const char *colour = cards[CARD_BLUE + index].name;
    char style[STYLE_BYTES];
    (void)snprintf(style, sizeof style, "door=%s soffit=gate-%s floor=hazard wall=iron", colour,
                   colour);
    state(level, "door %s travel=0,0," CM, colour, DOOR_TRAVEL);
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
        state(level, "room wall=wall-%d", paint_at(level, cell));
        if (cells[cell].room == ASC_NONE) {
            write_hub(level, cell);
        }
        for (int side = ASC_MAZE_EAST; side <= ASC_MAZE_NORTH; side++) {
            const asc_id next = asc_maze_neighbour(level->maze, cell, side);
            if (next != ASC_NONE &&
                (cells[cell].room == ASC_NONE || cells[cell].room != cells[next].room)) {
                write_link(level, cell, side, next);
            }
        }
        state(level, "end");
    }
    for (asc_id lock = 0; lock < level->layout->lock_count; lock++) {
        write_gate(level, lock);
    }
}
