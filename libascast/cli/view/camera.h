// The viewer's camera: a player who can also fly, and who outlasts the map.
#ifndef ASCAST_CLI_CAMERA_H
#define ASCAST_CLI_CAMERA_H

#include "subject.h"

typedef struct camera {
    asc_controller player;
    bool wants_to_fly;
    bool is_trapped; // there is no room for the body, so it flies until there is
} camera;

// Puts the feet exactly there, room or not.
void camera_place(camera *self, const asc_map *map, asc_vec3 feet);

// Stays where it is in a map that has changed.
void camera_settle(camera *self, const asc_map *map);

// In flight it passes through everything, and `climb` is from -1, down, to 1.
asc_status camera_step(camera *self, const asc_map *map, const asc_command *command, float climb,
                       asc_error *error);

// The door in the middle of the view, or else the lift underfoot, or ASC_NONE.
asc_id camera_door(const camera *self, const asc_hit *sighted);

// What is in the middle of the view.
asc_hit camera_sight(const asc_map *map, asc_vec3 eye, float yaw, float pitch);

#endif
