// Finds the oval of whatever a sprite stands on or hovers over that its shadow darkens.
#include "render/figures/shadow.h"

// The radius, as a share of the sprite's width.
#define RADIUS_SHARE 0.48F
// A shadow fades out as its sprite rises to this height, and as it gets this thin on screen.
#define FADE_METRES 4.0F
#define LEAST_ROWS 0.35F

// The floor of the storey that holds a sprite's foot, or else the foot's own height.
static float floor_under(const asc_map *map, asc_vec3 foot) {
    int32_t tile = 0;
    const int32_t level =
        asc_map_span_at(map, (asc_vec3){foot.x, foot.y, foot.z + SHADOW_SLACK_METRES}, &tile);
    if (level == ASC_NONE) {
        return foot.z;
    }
    return plane_height(&map->stacks.items[map->tile_stacks[tile]].spans[level].floor, foot.x,
                        foot.y);
}

bool asc_shadow_project(shadow *cast, const scene *world, const asc_sprite *sprite) {
    const camera *lens = &world->camera;
    const asc_sheet *given = &world->map->sheets.items[sprite->sheet].given;
    const asc_vec2 seen = in_view(lens, vec3_plan(sprite->position));
    const float radius = given->extent.x * sprite->scale * RADIUS_SHARE;
    const float rows_a_metre_squared = lens->focal_rows / (seen.y * seen.y);
    const float foot = sprite->position.z - lens->eye.z;
    if (given->shadow == 0 ||
        (fabsf(seen.x) - radius) * lens->focal_columns > (seen.y + radius) * lens->centre) {
        return false;
    }
    const float floor = floor_under(world->map, sprite->position) - lens->eye.z;
    const float rows = -2 * floor * radius * rows_a_metre_squared;
    cast->darkness = given->shadow * glm_min(rows / LEAST_ROWS - 1, 1) *
                     glm_max(1 - (foot - floor) / FADE_METRES, 0);
    if (cast->darkness <= 0) {
        return false;
    }
    // A thin one is stretched to a row and a half, or it would blink as rows pass over it.
    cast->radius = (asc_vec2){radius, radius * glm_max(1.5F / rows, 1)};
    cast->centre = seen;
    cast->highest = glm_min(foot + SHADOW_SLACK_METRES, 0);
    cast->lowest = floor - SHADOW_SLACK_METRES;
    const float near = 1 / glm_max(seen.y - cast->radius.y, FIGURE_NEAR_METRES);
    const float far = 1 / (seen.y + cast->radius.y);
    const asc_vec2 sides = {(seen.x - radius) * lens->focal_columns,
                            (seen.x + radius) * lens->focal_columns};
    cast->box = box_between(lens, lens->centre + glm_min(sides.x * near, sides.x * far),
                            lens->centre + glm_max(sides.y * near, sides.y * far),
                            lens->horizon - cast->highest * far * lens->focal_rows,
                            lens->horizon - cast->lowest * near * lens->focal_rows);
    return !box_is_empty(cast->box);
}
