// The eye drifts on a slow loop beside and above the spawn, and keeps looking at the atrium.
#include "screens/glide.h"

#include <ascast/command.h>
#include <ascast/place.h>
#include <ascast/vector.h>

#include <math.h>

#define WHOLE_TURN 6.283185307179586
#define LOOP_SECONDS 70.0

// It rests only at these places on the loop, each of which makes a good picture.
#define RESTS_PER_LOOP 8
#define REST_SPACING_TICKS (LOOP_SECONDS * ASC_TICKS_PER_SECOND / RESTS_PER_LOOP)
#define LEAST_GLIDE_TICKS (3.0 * ASC_TICKS_PER_SECOND)

// From rest to full pace, and back.
#define STARTING_TICKS (1.0 * ASC_TICKS_PER_SECOND)
#define STOPPING_TICKS (4.0 * ASC_TICKS_PER_SECOND)

#define EYE_HEIGHT 1.7F

// It looks a little below a point at this height, which puts that between the sign and the panel.
#define SIGHT_HEIGHT 1.2F
#define DIP 0.06F // radians

// Shares of the way from the spawn to the atrium.
#define SIGHT 0.6F
#define ADVANCE 0.05F
#define SWAY 0.16F
#define RISE 0.08F

void glide_stir(glide *drift) {
    drift->rest =
        ceil((drift->ticks + LEAST_GLIDE_TICKS) / REST_SPACING_TICKS) * REST_SPACING_TICKS;
}

// It goes no faster than lets it brake evenly over what is left.
void glide_tick(glide *drift) {
    const double last = drift->ticks, left = drift->rest - last;
    const double wanted = fmin(drift->pace + 1 / STARTING_TICKS, 1);
    drift->pace = fmin(fmin(wanted, sqrt(2 * left / STOPPING_TICKS)), left);
    drift->ticks = drift->pace < left ? last + drift->pace : drift->rest;
    drift->steps_mall = ceil(drift->ticks) > ceil(last);
}

bool glide_is_at_rest(const glide *drift) {
    return drift->ticks == drift->rest && drift->pace == 0;
}

static void aim(asc_view *camera, const asc_map *map, double seconds) {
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

float glide_look(const glide *drift, const asc_map *map, float blend, asc_view *camera) {
    const double ticks = fmax(drift->ticks - drift->pace * (double)(1 - blend), 0);
    camera->time = ticks / ASC_TICKS_PER_SECOND;
    aim(camera, map, camera->time);
    return asc_clamp((float)(ticks - ceil(drift->ticks) + 1), 0, 1);
}
