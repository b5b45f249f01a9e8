#include "view/night/clingers.h"

#include "rules/night/creatures.h"

#include <math.h>

#define EYES_AHEAD 0.06F // of the body
#define LEG_FRAMES_A_SECOND 12.0

enum { WATCHER_COUNT = 46, WATCHER_SEED = 2 };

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
    uint64_t random = WATCHER_SEED;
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

bool clingers_submit(const moment *now, const asc_view *camera, asc_error *error) {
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
