#include "descent.h"

enum { MOST_LEVEL_TICKS = 20 * 60 * ASC_TICKS_PER_SECOND };

static bool can_go_on(const run *played) {
    return played->state.outcome == OUTCOME_PLAYING &&
           played->state.tick - played->state.begun_tick < MOST_LEVEL_TICKS;
}

bool bot_descend(run *played, int32_t depth, asc_recorder *recorder, asc_error *error) {
    bool is_going = true;
    while (is_going && played->now.depth < depth && can_go_on(played)) {
        const int32_t map = played->map_count;
        bot player = bot_start(played);
        while (is_going && played->map_count == map && can_go_on(played)) {
            const asc_command command = bot_command(&player, played);
            is_going = run_tick(played, &command, error) &&
                       (recorder == NULL || asc_recorder_tick(recorder, &command, error) == ASC_OK);
        }
        bot_end(&player);
    }
    return is_going;
}
