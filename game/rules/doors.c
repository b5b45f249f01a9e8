#include "rules/doors.h"

#define OPENING_SECONDS 1.6F
#define SLAMMING_SECONDS 0.6F
#define LEAST_LIFT_PAUSE 0.1F

// A later order outranks an earlier. A lift's door goes to rest before it sets off.
enum { AT_REST, OPENED, SHUT, LIFTED };

// In peace the story stands still, so a lift does not wait for it.
static uint8_t order_from(const run *played, int32_t index) {
    const part *each = &played->story.parts[index];
    if (each->role == ROLE_LIFT) {
        return played->setup.is_peaceful || is_in_force(played, each) ? LIFTED : AT_REST;
    }
    if (each->role == ROLE_ACTOR ? played->now.is_done[index] : is_in_force(played, each)) {
        return each->role == ROLE_SHUT ? SHUT : OPENED;
    }
    return AT_REST;
}

static bool obey(run *played, asc_id door, uint8_t order, asc_error *error) {
    asc_door_motion motion;
    asc_door_motion_init(&motion, sizeof motion);
    motion.openness = played->story.door_openness[door];
    if (order == OPENED || order == SHUT) {
        motion.openness = order == OPENED ? 1 : 0;
    }
    motion.seconds = motion.openness == 1 ? OPENING_SECONDS : SLAMMING_SECONDS;
    motion.seconds = is_beginning(played) ? 0 : motion.seconds;
    played->state.door_orders[door] = order;
    return asc_simulation_move_door(played->simulation, door, &motion, error) == ASC_OK;
}

static bool start_lift(run *played, int32_t index, asc_error *error) {
    const part *lift = &played->story.parts[index];
    const float rest = played->story.door_openness[lift->door];
    if (played->state.has_appeared[index] ||
        asc_map_door(played->map, lift->door)->openness != rest) {
        return true;
    }
    asc_door_motion motion;
    asc_door_motion_init(&motion, sizeof motion);
    motion.openness = rest < 1 ? 1 : 0;
    motion.seconds = lift->seconds;
    motion.wait = lift->delay > LEAST_LIFT_PAUSE ? lift->delay : LEAST_LIFT_PAUSE;
    motion.repeats = true;
    played->state.has_appeared[index] = true;
    return asc_simulation_move_door(played->simulation, lift->door, &motion, error) == ASC_OK;
}

bool doors_work(run *played, asc_error *error) {
    const story *told = &played->story;
    uint8_t orders[STORY_MAX_DOORS] = {AT_REST};
    int32_t givers[STORY_MAX_DOORS] = {0}; // the part that gives each order
    for (int32_t index = 0; index < told->part_count; index++) {
        const asc_id door = told->parts[index].door;
        if (door != ASC_NONE && order_from(played, index) > orders[door]) {
            orders[door] = order_from(played, index);
            givers[door] = index;
        }
    }
    for (asc_id door = 0; door < told->door_count; door++) {
        const uint8_t order =
            played->setup.is_peaceful && orders[door] == AT_REST ? OPENED : orders[door];
        const bool is_new = is_beginning(played) || order != played->state.door_orders[door];
        if ((is_new && !obey(played, door, order, error)) ||
            (order == LIFTED && !start_lift(played, givers[door], error))) {
            return false;
        }
    }
    return true;
}
