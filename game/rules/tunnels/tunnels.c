#include "rules/tunnels/tunnels.h"

#include "base/failure.h"
#include "base/mall.h"
#include "rules/actors/agent.h"
#include "rules/tunnels/arrows.h"
#include "rules/tunnels/cast.h"
#include "rules/tunnels/hideouts.h"
#include "rules/tunnels/hubs.h"
#include "rules/tunnels/passages.h"
#include "rules/tunnels/rooms.h"
#include "rules/tunnels/scenery.h"
#include "rules/tunnels/shutters.h"

#include <stdlib.h>

enum {
    TEXT_BYTES = 1 << 20,
    BRANCH_PERCENT = 15,
    FULL_BOSS_DEPTH = 13, // where it is as tough as in the mall, and from where it gets no tougher
};

// By depth. The last goes on for ever.
static const struct {
    int32_t width, depth, rooms, loops, locks;
} sizes[] = {
    {7, 6, 3, 2, 1},   {7, 7, 3, 3, 1},    {7, 7, 4, 3, 2},
    {8, 7, 4, 4, 2},   {8, 8, 5, 4, 2},    {9, 8, 5, 5, 3},
    {9, 9, 6, 6, 3},   {10, 9, 7, 6, 3},   {10, 10, 8, 7, 3},
    {11, 10, 9, 8, 3}, {11, 11, 10, 9, 3}, {MOST_SIDE, MOST_SIDE, MOST_ROOMS, 10, 3},
};

static asc_maze *make_maze(draft *level, asc_error *error) {
    const int32_t last = sizeof sizes / sizeof *sizes - 1;
    const int32_t row = level->depth < last ? level->depth : last;
    asc_maze_options options;
    asc_maze_options_init(&options, sizeof options);
    options.seed = asc_random_bits(&level->random);
    options.width = sizes[row].width;
    options.depth = sizes[row].depth;
    options.room_count = sizes[row].rooms;
    options.max_room_side = row < 2 ? 2 : 3;
    options.loop_count = sizes[row].loops;
    options.lock_count = sizes[row].locks;
    options.branch_percent = BRANCH_PERCENT;
    return asc_maze_create(&options, error);
}

// All is laid inside one room without rows, whose style the areas start from.
static void write_level(draft *level) {
    const theme *look = level->theme;
    state(level, "ascast 1\nmap size=" CM "," CM, level->layout->width * PITCH,
          level->layout->depth * PITCH);
    state(level, "include common/materials.level\ninclude common/furniture.level");
    state(level, "include story/fittings.level\ninclude tunnels/fittings.level");
    state(level, "include tunnels/%s.level\nzone \"%s\"", look->file, look->name);
    for (const design *each = look->designs; each < look->designs + DESIGNS; each++) {
        state(level, "zone \"%s\"", each->name);
    }
    state(level, "room floor=floor ceiling=roof zone=\"%s\"", look->name);
    hubs_choose(level);
    hideouts_choose(level);
    shutters_choose(level);
    rooms_write(level);
    passages_write(level);
    hideouts_write(level);
    arrows_write(level);
    scenery_dress_hubs(level);
    cast_write(level);
    state(level, "end");
}

char *tunnels_write(uint32_t seed, int32_t depth, asc_error *error) {
    draft level = {theme_at(depth), depth, .random = (uint64_t)depth << 32 | seed,
                   .capacity = TEXT_BYTES};
    asc_maze *maze = make_maze(&level, error);
    level.text = maze != NULL ? allocate(TEXT_BYTES, error) : NULL;
    if (level.text != NULL) {
        level.maze = maze;
        level.layout = asc_maze_read_layout(maze);
        level.cell_count = level.layout->width * level.layout->depth;
        write_level(&level);
    }
    asc_maze_destroy(maze);
    if (level.length >= level.capacity) {
        free(level.text);
        fail(error, ASC_ERROR_LIMIT, "a level of the tunnels is over %d bytes long", TEXT_BYTES);
        return NULL;
    }
    return level.text;
}

asc_map *tunnels_make_map(const setup *chosen, int32_t depth, asc_error *error) {
    char *text = tunnels_write(chosen->seed, depth, error);
    asc_map *map = text != NULL ? mall_read("tunnels", text, error) : NULL;
    free(text);
    return map;
}

bool tunnels_begin(run *played, asc_error *error) {
    (void)error;
    const int32_t depth = played->now.depth < FULL_BOSS_DEPTH ? played->now.depth : FULL_BOSS_DEPTH;
    for (agent each = agent_after(played, FAMILY_MACHINE, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_MACHINE, each.id)) {
        if (each.actor->kind == KIND_BOSS) {
            each.actor->health = kinds[KIND_BOSS].health * depth / FULL_BOSS_DEPTH;
            each.mind->full_health = each.actor->health;
        }
    }
    return true;
}
