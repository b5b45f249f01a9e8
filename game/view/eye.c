// Shakes, dips and sinks the eye, and reddens the picture.
#include "view/eye.h"

#include "base/shares.h"
#include "look/palette.h"

#include <ascast/vector.h>

#include <math.h>

#define SHAKE_METRES 0.05F
// In radians a second. They are unequal, so that the eye wanders rather than swings.
#define SHAKE_ASIDE_RATE 61.0
#define SHAKE_UP_RATE 83.0

#define DIP_METRES_PER_SPEED 0.022F // for each m/s of the fall
#define MOST_DIP_METRES 0.25F
#define DIP_SECONDS 0.32F

#define SINKING_SECONDS 0.8F
#define FALLEN_EYE_METRES 0.3F
#define DEATH_TINT ((asc_colour){110, 0, 6, 150})

// The red at the picture's edge swells and ebbs too slowly to be a flash, so no setting hides it.
#define HURT_VIGNETTE ((asc_colour){215, 8, 16, 225})
#define LEAST_PAIN 0.5F
#define PAIN_PER_DAMAGE 0.02F
#define PAIN_SECONDS 1.4F
#define REDDENING_SECONDS 0.2F
#define LOW_HEALTH 30.0F
#define LOW_HEALTH_REDNESS 0.6F // on the point of death

#define LOOKING_BACK_SECONDS 3.0F

#define FLASH_SECONDS 0.3F

static double time_of(const run *played, float blend) {
    return ((double)played->state.tick - 1 + (double)blend) / ASC_TICKS_PER_SECOND;
}

static void feel(eye *sight, const run *played, const asc_event *event) {
    if (event->kind == ASC_EVENT_LANDED) {
        sight->dip = fminf(event->amount * DIP_METRES_PER_SPEED, MOST_DIP_METRES);
        sight->landed_tick = played->state.tick;
    } else if (event->kind == ASC_EVENT_HURT) {
        sight->pain = fminf(fmaxf(sight->pain, LEAST_PAIN) + event->amount * PAIN_PER_DAMAGE, 1);
    }
}

void eye_tick(eye *sight, const run *played) {
    sight->shake = fmaxf(sight->shake - sight->calming, 0);
    sight->pain = fmaxf(sight->pain - ASC_TICK_SECONDS / PAIN_SECONDS, 0);
    const asc_event *event = NULL;
    for (int32_t i = 0; (event = asc_simulation_event(played->simulation, i)) != NULL; i++) {
        if (event->actor == ASC_PLAYER) {
            feel(sight, played, event);
        }
    }
    const float weakness = 1 - fmaxf((float)played->now.health, 0) / LOW_HEALTH;
    const float wanted = played->state.outcome == OUTCOME_DEAD
                             ? 1
                             : fmaxf(sight->pain, weakness * LOW_HEALTH_REDNESS);
    const float most = ASC_TICK_SECONDS / REDDENING_SECONDS;
    sight->redness += asc_clamp(wanted - sight->redness, -most, most);
}

void eye_jolt(eye *sight, const run *played, const jolt *given, asc_vec3 source) {
    const asc_vec3 viewpoint = player_eye(played);
    const float distance = asc_vec3_distance(source, viewpoint);
    if (distance >= given->reach) {
        return;
    }
    const float nearness = 1 - distance / given->reach;
    if (given->shake * nearness > sight->shake) {
        sight->shake = given->shake * nearness;
        sight->calming = sight->shake * ASC_TICK_SECONDS / given->seconds;
    }
    if (given->flash.a > 0 &&
        asc_map_line_is_clear(played->map, viewpoint, source, ASC_BLOCKS_SIGHT)) {
        asc_flash_start(&sight->flash, time_of(played, 0), asc_colour_fade(given->flash, nearness),
                        FLASH_SECONDS);
    }
}

// From 0 to 1, as the seconds since a tick go from 0 to `seconds`.
static float progress_of(int32_t ticks, float blend, float seconds) {
    return fminf(((float)ticks + blend) * ASC_TICK_SECONDS / seconds, 1);
}

static asc_vec3 tremor_of(const eye *sight, const run *played, float blend, float yaw) {
    const double time = time_of(played, blend);
    const float size = sight->shake * SHAKE_METRES;
    const float risen = progress_of(played->state.tick - sight->landed_tick, blend, DIP_SECONDS);
    asc_vec3 offset = asc_vec3_scale(asc_aim(yaw + asc_radians(90), 0),
                                     size * (float)sin(time * SHAKE_ASIDE_RATE));
    offset.z = size * (float)sin(time * SHAKE_UP_RATE) -
               sight->dip * sinf(sqrtf(risen) * asc_radians(180));
    return offset;
}

// One who has got out turns to look at the place that they have left.
static void look_back(const run *played, float blend, asc_view *camera) {
    const asc_mark *spawn = asc_map_mark(played->map, asc_map_find_mark(played->map, "spawn"));
    const float time = progress_of(played->state.outcome_ticks, blend, LOOKING_BACK_SECONDS);
    const float turned = rising(time, 0, 1);
    const float yaw = asc_yaw_of(asc_vec3_subtract(spawn->position, camera->eye));
    camera->yaw += asc_turn_between(camera->yaw, yaw) * turned;
    camera->pitch *= 1 - turned;
}

void eye_look(const eye *sight, const run *played, const settings *chosen, float blend,
              asc_view *camera) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    const float bob = setting_share(chosen, SETTING_HEAD_BOB);
    camera->eye = asc_vec3_along(asc_controller_eye(player, blend, bob),
                                 tremor_of(sight, played, blend, camera->yaw), bob);
    camera->vignette = asc_colour_fade(HURT_VIGNETTE, sight->redness);
    camera->tint =
        asc_flash_tint(&sight->flash, time_of(played, blend), setting_share(chosen, SETTING_FLASH));
    if (played->state.outcome == OUTCOME_DEAD) {
        const float fallen = progress_of(played->state.outcome_ticks, blend, SINKING_SECONDS);
        const float lowest = player->body.position.z + player->body.water_depth + FALLEN_EYE_METRES;
        camera->eye.z += (lowest - camera->eye.z) * fallen * fallen;
        camera->tint = asc_colour_fade(DEATH_TINT, fallen);
    } else if (played->state.outcome == OUTCOME_WON) {
        look_back(played, blend, camera);
    }
}
