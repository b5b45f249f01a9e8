// Settings come in pairs, where the odd one turns over each door that is at an end.
#include "world/navigation/door_settings.h"

#include "world/layout/doors.h"
#include "world/lookup.h"

// Returns the longest travel of a lift.
static float find_lifts(door_settings *doors) {
    const asc_map *map = doors->map;
    float longest = 0;
    for (int32_t index = 0; index < map->stacks.count; index++) {
        for (int32_t storey = 0; storey < map->stacks.items[index].count; storey++) {
            const asc_id lift =
                span_door(&map->stacks.items[index].spans[storey], ASC_DOOR_MOVES_FLOOR);
            if (lift != ASC_NONE) {
                doors->notes[lift].is_lift = true;
                doors->lifts |= door_bit(lift);
                longest = glm_max(longest, fabsf(map->doors.items[lift].travel.z));
            }
        }
    }
    return longest;
}

bool asc_study_doors(door_settings *doors, asc_map *map, float step_height,
                     const asc_allocator *allocator, asc_error *error) {
    *doors = (door_settings){.map = map, .first_stop = 2};
    doors->notes = asc_allocate(allocator, (size_t)map->doors.count + 1, sizeof(door_note), error);
    if (doors->notes == NULL) {
        return false;
    }
    for (asc_id door = 0; door < map->doors.count; door++) {
        doors->notes[door].openness = map->doors.items[door].openness;
    }
    for (int32_t last = map->doors.count - 1; last > 0; last /= 2) {
        doors->first_stop += 2;
    }
    const float stops = find_lifts(doors) / glm_max(step_height, SKIN);
    doors->count = doors->first_stop + 2 * (int32_t)glm_min(stops, MOST_LIFT_STOPS);
    return true;
}

static float openness_under(const door_settings *doors, int32_t setting, asc_id door) {
    if (setting == ASC_NONE) {
        return doors->notes[door].openness;
    }
    const bool is_stop = setting >= doors->first_stop;
    if (is_stop && doors->notes[door].is_lift) {
        const int32_t stop = (setting - doors->first_stop) / 2 + 1;
        const int32_t stages = (doors->count - doors->first_stop) / 2 + 1;
        return (float)stop / (float)stages;
    }
    const int32_t pair = setting / 2;
    const int32_t bit = pair > 0 && !is_stop ? (door >> (pair - 1)) % 2 : 0;
    return bit == setting % 2 ? 1 : 0;
}

void asc_apply_door_setting(const door_settings *doors, int32_t setting) {
    for (asc_id door = 0; door < doors->map->doors.count; door++) {
        doors->map->doors.items[door].openness = openness_under(doors, setting, door);
    }
    asc_follow_doors(doors->map);
}
