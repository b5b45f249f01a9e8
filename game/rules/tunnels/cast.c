#include "rules/tunnels/cast.h"

#include "base/counts.h"
#include "rules/model/kinds.h"
#include "rules/tunnels/passages.h"
#include "rules/tunnels/rooms.h"

enum {
    PLACES = 4, // for things in a hub, around its middle, which is a keycard's
    PLACE_OFFSET = 80,
    HOVER = 150,
    TRIES = 16,
    FIRST_DEPTH_WITH_PAIRS = 3,
    FIRST_MACHINES = 6,
    MACHINES_PER_LEVEL = 4,
    MOST_MACHINES = 90,
    MOST_AMBUSHERS = 4,
    PASSAGE_PERCENT = 80, // of the machines that a cell in a room gets
    FIRST_SUPPLIES = 7,
    MACHINES_PER_SUPPLY = 3,
    PATROL_PERCENT = 40,
    DROP_PERCENT = 45,
};

// A level's machines are drawn from so many of the first of these, by depth.
static const actor_kind ranks[] = {KIND_GUARD, KIND_DRONE, KIND_DRONE, KIND_CART,
                                   KIND_CART,  KIND_GUARD, KIND_GUARD};
static const int ranks_by_depth[] = {1, 3, 4, 5, 5, 6, 6, 6, 7};
static const char *const skills[] = {"easy", "easy", "normal", "easy", "hard", "easy", "normal"};
static const actor_kind supplies[] = {KIND_MEDKIT, KIND_POPPERS, KIND_MEDKIT, KIND_CANS,
                                      KIND_POPPERS};

#define COUNT(table) ((int)(sizeof(table) / sizeof *(table)))

// False if the hub is full. The place faces the way by which the player comes.
static bool take_place(draft *level, asc_id cell, spot *place) {
    if (cell == ASC_NONE || level->hubs[cell].things == PLACES) {
        return false;
    }
    const int back = way_back(level, cell);
    const int side = (back + level->hubs[cell].things++) % ASC_MAZE_SIDES;
    *place = spot_in(level, cell, side, PLACE_OFFSET, PLACE_OFFSET);
    place->yaw = back * 90;
    return true;
}

static void write_pickup(draft *level, asc_id cell, actor_kind kind) {
    spot place;
    if (take_place(level, cell, &place)) {
        state(level, "thing %s" AT, kinds[kind].name, SPOT(place));
    }
}

static bool is_post(const draft *level, asc_id cell) {
    return !is_near_start(level, cell) && cell != level->layout->exit && !is_in_lair(level, cell) &&
           !level->hubs[cell].is_hideout;
}

// Rooms get more than their share. ASC_NONE if none is found.
static asc_id draw_post(draft *level) {
    const int room = level->depth < FIRST_DEPTH_WITH_PAIRS ? 1 : 2;
    for (int tries = 0; tries < TRIES; tries++) {
        const asc_id cell = draw_below(level, level->cell_count);
        if (is_post(level, cell) && level->hubs[cell].things < room &&
            (design_at(level, cell) != NULL || draw_chance(level, PASSAGE_PERCENT))) {
            return cell;
        }
    }
    return ASC_NONE;
}

// A cell with room for a supply, or ASC_NONE.
static asc_id draw_store(draft *level) {
    for (int tries = 0; tries < TRIES; tries++) {
        const asc_id cell = draw_below(level, level->cell_count);
        if (cell != level->layout->exit && cell != level->layout->start &&
            level->hubs[cell].things < PLACES) {
            return cell;
        }
    }
    return ASC_NONE;
}

static actor_kind draw_machine(draft *level, spot *place) {
    const int known = ranks_by_depth[least(level->depth, COUNT(ranks_by_depth) - 1)];
    const actor_kind kind = ranks[draw_below(level, known)];
    place->z += kind == KIND_DRONE ? HOVER : 0;
    return kind;
}

// A patrol goes one cell towards the start, if that is level, has no door and is out of its sight.
static void write_machine(draft *level, int number) {
    const asc_id cell = draw_post(level);
    spot place;
    if (!take_place(level, cell, &place)) {
        return;
    }
    const asc_maze_cell *cells = level->layout->cells;
    const asc_id next = asc_maze_neighbour(level->maze, cell, way_back(level, cell));
    const bool patrols = draw_chance(level, PATROL_PERCENT) && is_post(level, next) &&
                         cells[next].region == cells[cell].region &&
                         !level->hubs[cell].has_shutter[way_back(level, cell)] &&
                         level->hubs[next].floor == level->hubs[cell].floor;
    const int beat = patrols ? PITCH : 0;
    const actor_kind kind = draw_machine(level, &place);
    const char *drops = "";
    if (kind == KIND_GUARD && draw_chance(level, DROP_PERCENT)) {
        drops = draw_below(level, 2) == 0 ? " drops=medkit" : " drops=poppers";
    }
    state(level, "thing %s" AT " skill=%s patrol=" CM "," CM "%s", kinds[kind].name, SPOT(place),
          skills[number % COUNT(skills)], (cells[next].x - cells[cell].x) * beat,
          (cells[next].y - cells[cell].y) * beat, drops);
}

// Taking a keycard brings machines to the cells on the way back.
static void write_ambush(draft *level, asc_id cell, const char *colour) {
    const int count = least((level->depth + 2) / 3, MOST_AMBUSHERS);
    for (int number = 0; number <= count && cell != level->layout->start; number++) {
        spot place;
        cell = asc_maze_neighbour(level->maze, cell, way_back(level, cell));
        if (number > 0 && take_place(level, cell, &place)) {
            const actor_kind kind = draw_machine(level, &place);
            state(level, "thing %s" AT " when=%s delay=%d", kinds[kind].name, SPOT(place), colour,
                  number);
        }
    }
}

static void write_boss(draft *level, spot place) {
    state(level, "thing objective" AT " text=\"The Manager has the keycard\" until=manager",
          SPOT(place));
    place.z += HOVER;
    state(level, "thing boss" AT " fight=manager drops=medkit", SPOT(place));
    state(level, "thing say when=manager text=\"A new manager has already been appointed.\"");
    const asc_rect room = level->layout->rooms[level->layout->cells[level->lair].room];
    for (int index = 0; index < room.width * room.height; index++) {
        const asc_id cell =
            (room.y + index / room.width) * level->layout->width + room.x + index % room.width;
        write_pickup(level, cell, index % 2 == 0 ? KIND_CANS : KIND_POPPERS);
        write_pickup(level, cell, KIND_MEDKIT);
    }
}

static void write_key(draft *level, asc_id index) {
    const asc_maze_lock *lock = &level->layout->locks[index];
    const char *colour = cards[CARD_BLUE + index].name;
    const bool is_held = level->lair != ASC_NONE && index == level->layout->lock_count - 1;
    const asc_id cell = is_held ? level->lair : lock->key;
    const spot key = spot_in(level, cell, (way_back(level, cell) + 2) % ASC_MAZE_SIDES, 0, 0);
    const spot gate = reader_of(level, lock);
    if (is_held) {
        write_boss(level, key);
    } else {
        write_ambush(level, cell, colour);
    }
    state(level, "place %s-stand" AT, colour, SPOT(key));
    state(level, "thing keycard" AT " card=%s sets=%s%s", SPOT(key), colour, colour,
          is_held ? " when=manager" : "");
    state(level, "thing objective" AT " text=\"Find the %s keycard\" until=%s", SPOT(key), colour,
          colour);
    state(level, "thing objective" AT " text=\"Open the %s gate\" until=%s-open", SPOT(gate),
          colour, colour);
}

static void write_ends(draft *level) {
    const asc_id start = level->layout->start;
    const asc_id end = level->layout->exit;
    const int inwards = (way_back(level, end) + 2) % ASC_MAZE_SIDES;
    const spot spawn =
        spot_in(level, start, (way_back(level, start) + 2) % ASC_MAZE_SIDES, WIDE, 0);
    const spot portal = spot_in(level, end, inwards, CHAMBER, 0);
    const spot view = spot_in(level, end, way_back(level, end), CHAMBER - TILE / 2, 0);
    state(level, "mark spawn" AT "\nmark portal" AT, SPOT(spawn), SPOT(view));
    state(level, "place portal" AT, SPOT(portal));
    state(level, "thing say delay=1 text=\"%s\"",
          level->theme->greetings[level->depth / THEME_COUNT % GREETINGS]);
}

// Both weapons lie in doorways that cannot be avoided, and serve as ammunition on later levels.
static void write_rewards(draft *level) {
    const asc_maze_layout *layout = level->layout;
    const spot cannon = spot_in(level, layout->start, way_back(level, layout->start), WIDE, 0);
    const spot launcher =
        spot_in(level, layout->locks[0].cell, layout->locks[0].side, CHAMBER + TILE + TILE / 2, 0);
    state(level, "thing cannon" AT, SPOT(cannon));
    if (level->depth > 0) {
        state(level, "thing launcher" AT, SPOT(launcher));
        write_pickup(level, layout->start, KIND_MEDKIT);
    }
    for (asc_id cell = 0; cell < level->cell_count; cell++) {
        if (layout->cells[cell].ways == 1 && cell != layout->start && cell != layout->exit) {
            write_pickup(level, cell, KIND_VOUCHER);
        }
        if (level->hubs[cell].is_hideout) {
            write_pickup(level, cell, KIND_MEDKIT);
            write_pickup(level, cell, KIND_POPPERS);
            write_pickup(level, cell, level->depth > 0 ? KIND_CANS : KIND_VOUCHER);
        }
    }
    for (asc_id room = 0; room < layout->room_count; room++) {
        spot prize;
        if (room_prize(level, room, &prize)) {
            state(level, "thing voucher" AT, SPOT(prize));
            prize.y += TILE;
            state(level, "thing medkit" AT, SPOT(prize));
        }
    }
}

void cast_write(draft *level) {
    const int machines = FIRST_MACHINES + MACHINES_PER_LEVEL * least(level->depth, MOST_MACHINES);
    const int count = least(machines, MOST_MACHINES);
    write_rewards(level);
    for (asc_id lock = 0; lock < level->layout->lock_count; lock++) {
        write_key(level, lock);
    }
    write_ends(level);
    for (int number = 0; number < count; number++) {
        write_machine(level, number);
    }
    for (int number = 0; number < FIRST_SUPPLIES + count / MACHINES_PER_SUPPLY; number++) {
        const actor_kind kind = supplies[number % COUNT(supplies)];
        write_pickup(level, draw_store(level),
                     kind == KIND_CANS && level->depth == 0 ? KIND_MEDKIT : kind);
    }
}
