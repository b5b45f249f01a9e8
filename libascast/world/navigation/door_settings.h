// A short list of ways to set all of a map's doors, which between them open every way that the
// doors can. The first are *ends* and the rest are *stops*:
//
//   ends    Every door fully open or shut, by one bit of its id or by none. Among these settings,
//           any two doors take all four combinations.
//   stops   Every lift part of the way, a step higher each time, with the other doors open or shut.
#ifndef ASC_WORLD_NAVIGATION_DOOR_SETTINGS_H
#define ASC_WORLD_NAVIGATION_DOOR_SETTINGS_H

#include "world/movement/gap.h"

enum { MOST_LIFT_STOPS = 256, MOST_DOOR_BITS = 31 };
enum { MOST_DOOR_SETTINGS = 2 * (1 + MOST_DOOR_BITS + MOST_LIFT_STOPS) };

typedef struct door_note {
    float openness; // as it was found
    bool is_lift;
} door_note;

typedef struct door_settings {
    asc_map *map;
    door_note *notes; // one for each door
    door_set lifts;
    int32_t first_stop, count;
} door_settings;

// False if memory runs out. The caller frees the notes.
bool asc_study_doors(door_settings *doors, asc_map *map, float step_height,
                     const asc_allocator *allocator, asc_error *error);

// Moves the doors, and leaves the light as it is. ASC_NONE puts them back as they were found.
void asc_apply_door_setting(const door_settings *doors, int32_t setting);

#endif
