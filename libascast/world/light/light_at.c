// Reads back the light that was baked on the floor under a point.
#include "base/vector.h"
#include "world/looks/packed.h"
#include "world/map.h"

#include <cglm/util.h>

asc_vec3 asc_map_light_at(const asc_map *map, asc_vec3 position) {
    if (map == NULL) {
        return (asc_vec3){0, 0, 0};
    }
    int32_t tile = 0;
    const int32_t level = map->built ? asc_map_span_at(map, position, &tile) : ASC_NONE;
    if (level == ASC_NONE) {
        return colour_shares(map->atmosphere.ambient, 1);
    }
    const sector *room =
        &map->sectors.items[map->regions.items[map->tile_regions[tile]].first_sector + level];
    const lightmap *grid = &room->light[FACE_BOTTOM];
    const float u = glm_clamp((position.x - room->bounds.low.x) * grid->scale.x, 0,
                              (float)grid->columns - 1.001F);
    const float v =
        glm_clamp((position.y - room->bounds.low.y) * grid->scale.y, 0, (float)grid->rows - 1.001F);
    const light_sample *corner =
        &map->light_samples.items[grid->first + (int32_t)v * grid->columns + (int32_t)u];
    const float across = u - floorf(u);
    const float up = v - floorf(v);
    const float weights[2][2] = {{(1 - across) * (1 - up), across * (1 - up)},
                                 {(1 - across) * up, across * up}};
    asc_vec3 light = {0, 0, 0};
    for (int32_t row = 0; row < 2; row++) {
        for (int32_t column = 0; column < 2; column++) {
            const uint32_t sample = sampled_light(&corner[row * grid->columns + column]);
            light =
                add_scaled(light, unpack_scaled(sample, 1.0F / LIGHT_ONE), weights[row][column]);
        }
    }
    return light;
}
