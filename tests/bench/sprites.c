#include "sprites.h"

#include "reference.h"

#include <math.h>
#include <stdio.h>

#define SHOPPERS SOURCE_ROOT "/game/data/cast/shoppers/"

// The tour keeps more than 20 m from the scene's border.
#define NEAREST_METRES 3.0F
#define FARTHEST_METRES 20.0F
#define GOLDEN_SHARE 0.618034F

static bool read_shopper_file(asc_map *map, const char *path, asc_error *error) {
    static char text[1 << 18];
    FILE *file = fopen(path, "rb");
    const size_t length = file != NULL ? fread(text, 1, sizeof text - 1, file) : 0;
    if (file != NULL) {
        fclose(file);
    }
    text[length] = '\0';
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.name = path;
    level.text = text;
    return asc_level_parse_into(map, &level, error) == ASC_OK;
}

bool add_shopper_sheet(asc_map *map, asc_error *error) {
    return read_shopper_file(map, SHOPPERS "distant.level", error) &&
           read_shopper_file(map, SHOPPERS "spender.level", error) &&
           asc_map_build(map, error) == ASC_OK;
}

void place_shoppers(const asc_map *map, const asc_view *view, asc_sprite crowd[SPRITES_IN_VIEW]) {
    const asc_vec2 forward = {cosf(view->yaw), sinf(view->yaw)};
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    sprite.sheet = asc_map_find_sheet(map, "spender");
    for (int32_t i = 0; i < SPRITES_IN_VIEW; i++) {
        const float distance =
            NEAREST_METRES + (FARTHEST_METRES - NEAREST_METRES) * sqrtf((float)i / SPRITES_IN_VIEW);
        const float turns = (float)i * GOLDEN_SHARE;
        const float aside = 2 * (turns - (float)(int32_t)turns) - 1;
        const float ahead = distance / sqrtf(1 + aside * aside);
        const float x = view->eye.x + ahead * (forward.x + aside * forward.y);
        const float y = view->eye.y + ahead * (forward.y - aside * forward.x);
        sprite.position = (asc_vec3){x, y, reference_tile_at((int32_t)x, (int32_t)y).floor};
        sprite.yaw = (float)i;
        crowd[i] = sprite;
    }
}
