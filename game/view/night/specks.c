#include "view/night/specks.h"

#include "rules/night/creatures.h"

#include <math.h>

#define EYES_AHEAD 0.06F // of the body
#define LEG_FRAMES_A_SECOND 12.0

// The motes fill a cube, which repeats through the world.
#define DUST_CUBE_METRES 6.0
#define DUST_DRIFT 0.07F // in m/s
#define NEAREST_DUST 0.5F
#define FAINTEST_DUST 0.3F

enum { MOTE_COUNT = 700, WATCHER_COUNT = 46, SEED_DUST = 1, SEED_WATCHERS };

static const asc_colour stalking_eyes = {255, 168, 64, 255};

static asc_sprite sprite_of(const moment *now, const char *sheet) {
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    sprite.sheet = asc_map_find_sheet(now->played->map, sheet);
    return sprite;
}

static bool submit_watchers(const moment *now, const asc_view *camera, asc_error *error) {
    asc_sprite eyes = sprite_of(now, "creature-eyes");
    const int32_t columns = asc_cells_columns(now->grid), rows = asc_cells_rows(now->grid);
    const int32_t count = (int32_t)(WATCHER_COUNT * rising(now->ending, 0.15F, 0.8F));
    uint64_t random = SEED_WATCHERS;
    bool going = true;
    for (int32_t index = 0; going && index < count; index++) {
        asc_vec3 place = {.z = 0.25F};
        place.x = asc_random_between(&random, 0, (float)columns);
        place.y = asc_random_between(&random, 0, (float)rows);
        eyes.scale = asc_random_between(&random, 0.05F, 0.16F);
        going = !asc_view_unproject(camera, columns, rows, place, &eyes.position) ||
                asc_renderer_add_sprite(now->renderer, &eyes, error) == ASC_OK;
    }
    return going;
}

bool specks_submit_creatures(const moment *now, const asc_view *camera, asc_error *error) {
    asc_sprite body = sprite_of(now, "creature"), eyes = sprite_of(now, "creature-eyes");
    for (int32_t index = 0; index < MOST_CREATURES; index++) {
        const creature *small = &now->played->night.creatures[index];
        if (small->mood == CREATURE_ABSENT) {
            continue;
        }
        const bool is_moving = asc_vec3_distance(small->last_position, small->position) > 0;
        body.position = asc_vec3_mix(small->last_position, small->position, now->blend);
        body.frame = is_moving ? (int32_t)fmod(now->seconds * LEG_FRAMES_A_SECOND, 2) : 0;
        eyes.position =
            asc_vec3_along(body.position, asc_vec3_towards(body.position, camera->eye), EYES_AHEAD);
        eyes.dye = small->mood == CREATURE_STALKING ? stalking_eyes : (asc_colour){0};
        if (asc_renderer_add_sprite(now->renderer, &body, error) != ASC_OK ||
            (!creature_is_blinking(small) &&
             asc_renderer_add_sprite(now->renderer, &eyes, error) != ASC_OK)) {
            return false;
        }
    }
    return !is_ending_in(now, DOOM_DARKNESS) || submit_watchers(now, camera, error);
}

// Along one axis, how far from `middle` the nearest copy of the next mote is.
static float drifted(uint64_t *random, double seconds, float middle) {
    const double start = (double)asc_random_between(random, 0, (float)DUST_CUBE_METRES);
    const double speed = (double)asc_random_between(random, -DUST_DRIFT, DUST_DRIFT);
    const double cubes = (start + speed * seconds - (double)middle) / DUST_CUBE_METRES;
    return (float)((cubes - floor(cubes) - 0.5) * DUST_CUBE_METRES);
}

bool specks_submit_dust(const moment *now, const asc_light *torch, asc_error *error) {
    asc_sprite mote = sprite_of(now, "mote");
    const float reach = (float)DUST_CUBE_METRES / 2, rim = cosf(torch->outer_angle);
    uint64_t random = SEED_DUST;
    for (int32_t index = 0; index < MOTE_COUNT && torch->intensity > FAINTEST_DUST; index++) {
        asc_vec3 offset;
        offset.x = drifted(&random, now->seconds, torch->position.x);
        offset.y = drifted(&random, now->seconds, torch->position.y);
        offset.z = drifted(&random, now->seconds, torch->position.z);
        const float ahead = asc_vec3_dot(offset, torch->direction);
        if (ahead < NEAREST_DUST || ahead < rim * asc_vec3_length(offset)) {
            continue;
        }
        mote.position = asc_vec3_add(torch->position, offset);
        const float light = asc_light_strength_at(torch, now->played->map, mote.position) *
                            rising(ahead, reach, reach * 0.7F);
        mote.tint = asc_colour_mix(asc_rgb(0), torch->colour, held_share(light * 0.8F));
        if (light > FAINTEST_DUST &&
            asc_renderer_add_sprite(now->renderer, &mote, error) != ASC_OK) {
            return false;
        }
    }
    return true;
}
