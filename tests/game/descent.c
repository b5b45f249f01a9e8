#include "descent.h"

#include "rules/tunnels/tunnels.h"

enum { MOST_LEVEL_TICKS = 20 * 60 * ASC_TICKS_PER_SECOND };

static bool can_go_on(const run *played) {
    return played->state.outcome == OUTCOME_PLAYING &&
           played->state.tick - played->state.begun_tick < MOST_LEVEL_TICKS;
}

// The bot knows that doors open, so it finds its way on a copy of the level that has none shut.
static asc_map *make_open_copy(const run *played, asc_error *error) {
    asc_map *copy = tunnels_make_map(&played->setup, played->now.depth, error);
    for (asc_id door = 0; door < asc_map_door_count(copy); door++) {
        asc_map_set_door(copy, door, NEARLY_OPEN, NULL);
    }
    return copy;
}

bool bot_descend(run *played, int32_t depth, asc_recorder *recorder, asc_error *error) {
    bool is_going = true;
    while (is_going && played->now.depth < depth && can_go_on(played)) {
        const int32_t map = played->map_count;
        asc_map *copy = make_open_copy(played, error);
        if (copy == NULL) {
            return false;
        }
        bot player = bot_start_on(played, copy);
        while (is_going && played->map_count == map && can_go_on(played)) {
            const asc_command command = bot_command(&player, played);
            is_going =
                run_tick(played, &command, error) &&
                (recorder == NULL || asc_recorder_add_tick(recorder, &command, error) == ASC_OK);
        }
        bot_end(&player);
        asc_map_destroy(copy);
    }
    return is_going;
}
