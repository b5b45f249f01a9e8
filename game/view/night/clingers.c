#include "view/night/clingers.h"

#include "rules/night/creatures.h"

#include <math.h>

#define EYES_AHEAD 0.06F // of the body
#define LEG_FRAMES_A_SECOND 12.0

enum { WATCHER_COUNT = 46, WATCHER_SEED = 2 };

static const asc_colour watching_eyes = {232, 255, 112, 255}, stalking_eyes = {255, 176, 64, 255};

static asc_sprite sprite_of(const moment *now, const char *sheet) {
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    sprite.sheet = asc_map_find_sheet(now->played->map, sheet);
    return sprite;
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
        eyes.dye = small->mood == CREATURE_STALKING ? stalking_eyes : watching_eyes;
        if (asc_renderer_add_sprite(now->renderer, &body, error) != ASC_OK ||
            (!creature_is_blinking(small) &&
             asc_renderer_add_sprite(now->renderer, &eyes, error) != ASC_OK)) {
            return false;
        }
    }
    return true;
}

void clingers_close_in(const moment *now, asc_cells *front) {
    const bool is_dark = is_ending_in(now, DOOM_DARKNESS);
    const int32_t count = is_dark ? (int32_t)(WATCHER_COUNT * rising(now->ending, 0.15F, 0.9F)) : 0;
    uint64_t random = WATCHER_SEED;
    for (int32_t index = 0; index < count; index++) {
        const int32_t column = asc_random_below(&random, asc_cells_columns(front));
        const int32_t row = asc_random_below(&random, asc_cells_rows(front));
        const float nearness = (float)index / WATCHER_COUNT;
        const asc_colour ink = index % 3 == 0 ? stalking_eyes : watching_eyes;
        static const char *const pairs[] = {". .", "o o", "@  @"};
        asc_cells_print(front, column, row, pairs[3 * index / WATCHER_COUNT],
                        asc_colour_scale(ink, 0.5F + nearness / 2), (asc_colour){0});
    }
}
