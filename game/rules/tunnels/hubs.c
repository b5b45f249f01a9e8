#include "rules/tunnels/hubs.h"

enum {
    FIRST_BOSS_DEPTH = 5,
    LEVELS_PER_BOSS = 4,
    SUNKEN = -100,
    SUNKEN_PERCENT = 25,
    CHAMBER_PERCENT = 45,
    TALL = 560, // the ceiling of the start and of the portal's chamber
    DARK_PERCENT_PER_VISIT = 6,
    DARKEST_VISIT = 4,
    CEILING_STEP = 20,
};

// The boss holds the last key, so its room is the farthest that lies before the last lock.
static asc_id find_lair(const draft *level) {
    const asc_maze_cell *cells = level->layout->cells;
    asc_id lair = ASC_NONE;
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (cells[cell].room != ASC_NONE && cells[cell].region < level->layout->lock_count &&
            !is_near_start(level, cell) &&
            (lair == ASC_NONE || cells[cell].distance > cells[lair].distance)) {
            lair = cell;
        }
    }
    return lair;
}

static bool has_lock(const draft *level, asc_id room) {
    const asc_maze_layout *layout = level->layout;
    bool is_found = false;
    for (asc_id lock = 0; lock < layout->lock_count; lock++) {
        is_found |= layout->cells[layout->locks[lock].cell].room == room;
    }
    return is_found;
}

// The designs take turns. A card reader needs floor beside its door, which a pit has not.
static void choose_designs(draft *level) {
    const design *designs = level->theme->designs;
    int turn = draw_below(level, DESIGNS);
    for (asc_id room = 0; room < level->layout->room_count; room++) {
        turn += designs[turn % DESIGNS].shape == SHAPE_PIT && has_lock(level, room);
        level->designs[room] = &designs[turn++ % DESIGNS];
    }
    if (level->lair != ASC_NONE) {
        level->designs[level->layout->cells[level->lair].room] = designs;
    }
}

// More lamps have failed each time that a theme comes round.
static bool draw_darkness(draft *level) {
    const int visits = level->depth / THEME_COUNT;
    return draw_chance(level, level->theme->dark_percent +
                                  DARK_PERCENT_PER_VISIT *
                                      (visits < DARKEST_VISIT ? visits : DARKEST_VISIT));
}

// The boss's room is lit and drained, since it cannot be fought at a wade.
static hub draw_room_hub(draft *level, asc_id cell) {
    const design *room = design_at(level, cell);
    const bool is_lair = is_in_lair(level, cell);
    return (hub){CHAMBER, .ceiling = room->height,
                 .is_wet = !is_lair && room->shape == SHAPE_FLOODED,
                 .is_dark = !is_lair && draw_darkness(level)};
}

static hub draw_hub(draft *level, asc_id cell) {
    const theme *look = level->theme;
    const bool is_passage = level->layout->cells[cell].ways == 2;
    hub made = {.half = NARROW};
    if (!is_passage || draw_chance(level, look->wide_percent)) {
        made.half =
            draw_chance(level, is_passage ? CHAMBER_PERCENT / 2 : CHAMBER_PERCENT) ? CHAMBER : WIDE;
    }
    made.floor = draw_chance(level, SUNKEN_PERCENT) ? SUNKEN : 0;
    made.ceiling = look->lowest;
    if (made.half > NARROW) {
        made.ceiling +=
            CEILING_STEP * draw_below(level, (look->highest - look->lowest) / CEILING_STEP + 1);
    }
    made.is_wet =
        draw_chance(level, look->wet_percent) || (made.floor < 0 && look->wet_percent > 0);
    made.is_dark = is_passage && draw_darkness(level);
    return made;
}

// A gate stands on level ground, with room for its reader.
static void clear_the_gates(draft *level) {
    const asc_maze_layout *layout = level->layout;
    for (const asc_maze_lock *lock = layout->locks; lock < layout->locks + layout->lock_count;
         lock++) {
        level->hubs[lock->cell].half = CHAMBER;
        level->hubs[lock->cell].is_dark = false;
        level->hubs[lock->cell].floor = 0;
        level->hubs[asc_maze_neighbour(level->maze, lock->cell, lock->side)].floor = 0;
    }
}

void hubs_choose(draft *level) {
    const int32_t past_first = level->depth - FIRST_BOSS_DEPTH;
    level->lair =
        past_first >= 0 && past_first % LEVELS_PER_BOSS == 0 ? find_lair(level) : ASC_NONE;
    choose_designs(level);
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (design_at(level, cell) != NULL) {
            level->hubs[cell] = draw_room_hub(level, cell);
        } else if (cell == level->layout->start || cell == level->layout->exit) {
            level->hubs[cell] = (hub){CHAMBER, .ceiling = TALL};
        } else {
            level->hubs[cell] = draw_hub(level, cell);
        }
    }
    clear_the_gates(level);
}
