// The eye drifts on a slow loop beside and above the spawn, and keeps looking at the atrium.
#include "screens/glide.h"

#include <ascast/place.h>

#include <math.h>

#define WHOLE_TURN 6.283185307179586
#define LOOP_SECONDS 70.0
#define EYE_HEIGHT 1.7F

// It looks a little below a point at this height, which puts that between the sign and the panel.
#define SIGHT_HEIGHT 1.2F
#define DIP 0.06F // radians

// Shares of the way from the spawn to the atrium.
#define SIGHT 0.6F
#define ADVANCE 0.05F
#define SWAY 0.16F
#define RISE 0.08F

void glide(asc_view *camera, const asc_map *map, double seconds) {
    const asc_mark *spawn = asc_map_mark(map, asc_map_find_mark(map, "spawn"));
    const asc_mark *atrium = asc_map_mark(map, asc_map_find_mark(map, "atrium"));
    const float turn = (float)(fmod(seconds / LOOP_SECONDS, 1) * WHOLE_TURN);
    const asc_vec3 start = spawn->position;
    camera->eye = (asc_vec3){start.x, start.y, start.z + EYE_HEIGHT};
    camera->pitch = 0;
    // Another level may have no room to move in.
    if (atrium == NULL) {
        camera->yaw = spawn->yaw + turn;
        return;
    }
    const asc_vec2 way = {atrium->position.x - start.x, atrium->position.y - start.y};
    const float swell = (1 - cosf(turn)) / 2;
    const float aside = SWAY * sinf(turn);
    camera->eye.x += way.x * ADVANCE * swell - way.y * aside;
    camera->eye.y += way.y * ADVANCE * swell + way.x * aside;
    camera->eye.z += hypotf(way.x, way.y) * RISE * swell;
    camera->pitch =
        atan2f(start.z + SIGHT_HEIGHT - camera->eye.z, hypotf(way.x, way.y) * SIGHT) - DIP;
    camera->yaw = atan2f(atrium->position.y - camera->eye.y, atrium->position.x - camera->eye.x);
}
