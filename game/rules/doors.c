#include "rules/doors.h"

#define OPENING_SECONDS 1.6F
#define SLAMMING_SECONDS 0.6F
#define LEAST_LIFT_PAUSE 0.1F

enum { OPENED = 1, SHUT = 2, LIFTED = 4 };

bool doors_start_lift(run *played, int32_t index, asc_error *error) {
    const part *lift = &played->story.parts[index];
    asc_door_motion motion;
    asc_door_motion_init(&motion, sizeof motion);
    motion.openness = played->story.door_openness[lift->door] < 1 ? 1 : 0;
    motion.seconds = lift->seconds;
    motion.wait = lift->delay > LEAST_LIFT_PAUSE ? lift->delay : LEAST_LIFT_PAUSE;
    motion.repeats = true;
    played->state.has_appeared[index] = true;
    return asc_simulation_move_door(played->simulation, lift->door, &motion, error) == ASC_OK;
}

static void gather_door_orders(const run *played, uint8_t orders[STORY_MAX_DOORS]) {
    for (asc_id door = 0; door < played->story.door_count; door++) {
        orders[door] =
            played->setup.is_peaceful || played->story.door_openness[door] == 1 ? OPENED : 0;
    }
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        if (each->door == ASC_NONE) {
            continue;
        }
        if (each->role == ROLE_LIFT) {
            orders[each->door] |= LIFTED;
        } else if (each->role == ROLE_ACTOR ? played->now.is_done[index]
                                            : is_in_force(played, each)) {
            orders[each->door] |= each->role == ROLE_SHUT ? SHUT : OPENED;
        }
    }
}

bool doors_work(run *played, asc_error *error) {
    uint8_t orders[STORY_MAX_DOORS] = {0};
    gather_door_orders(played, orders);
    for (asc_id door = 0; door < played->story.door_count; door++) {
        const bool is_open = orders[door] == OPENED;
        if (!is_beginning(played) && is_open == played->state.is_open[door]) {
            continue;
        }
        played->state.is_open[door] = is_open;
        asc_door_motion motion;
        asc_door_motion_init(&motion, sizeof motion);
        motion.openness = is_open ? 1 : 0;
        motion.seconds = is_open ? OPENING_SECONDS : SLAMMING_SECONDS;
        if (!is_open && (orders[door] & (SHUT | LIFTED)) != SHUT) {
            motion.openness = played->story.door_openness[door];
        }
        motion.seconds = is_beginning(played) ? 0 : motion.seconds;
        if (asc_simulation_move_door(played->simulation, door, &motion, error) != ASC_OK) {
            return false;
        }
    }
    return true;
}
