// Decides which faces need baked light, and how finely.
#include "base/error.h"
#include "world/bounds.h"
#include "world/light/bake.h"
#include "world/light/faces.h"
#include "world/map.h"

#include <string.h>

// Metres between samples. Shadows fall mostly on floors; ceilings only glow around their lamps.
#define FLOOR_SPACING 0.5F
#define WALL_SPACING 0.7F
#define CEILING_SPACING 1.0F
#define GLASS_SPACING 2.0F

enum {
    MAX_SAMPLES_A_SIDE = 129,
    MAX_SAMPLES = 1 << 26,
    SPARE_SAMPLES = 2,
};

typedef struct heights {
    float low, high;
} heights;

static int32_t samples_along(float metres, float spacing) {
    return (int32_t)glm_clamp(metres / spacing + 1.5F, 2, MAX_SAMPLES_A_SIDE);
}

// `*total` counts the samples so far; past the limit, it only counts.
static lightmap lay_out(float width, heights range, float spacing, int64_t *total) {
    const float least_metres = 0.001F;
    if (range.high < range.low || *total > MAX_SAMPLES) {
        return (lightmap){0};
    }
    const float height = glm_max(range.high - range.low, least_metres);
    const int32_t columns = samples_along(width, spacing);
    const int32_t rows = samples_along(height, spacing);
    const lightmap grid = {(int32_t)*total,
                           columns,
                           rows,
                           {(float)(columns - 1) / width, (float)(rows - 1) / height},
                           range.low};
    *total += (int64_t)columns * rows;
    return grid;
}

// Widens `seen` to take in the solid of the stack `next` that the span `air` sees at a point.
static void take_in_solids(const span *air, const stack *next, asc_vec2 at, heights *seen) {
    const float top = plane_height(&air->ceiling, at.x, at.y);
    float from = plane_height(&air->floor, at.x, at.y);
    for (int32_t level = 0; level <= next->count && from < top; level++) {
        const span *gap = level < next->count ? &next->spans[level] : NULL;
        const float to = gap != NULL ? glm_min(plane_height(&gap->floor, at.x, at.y), top) : top;
        if (to > from) {
            *seen = (heights){glm_min(seen->low, from), glm_max(seen->high, to)};
        }
        from = gap != NULL ? glm_max(from, plane_height(&gap->ceiling, at.x, at.y)) : top;
    }
}

static bool has_door(const stack *here) {
    bool found = false;
    for (int32_t level = 0; level < here->count; level++) {
        found = found || here->spans[level].door != ASC_NONE;
    }
    return found;
}

// The heights between which one side of a sector has any wall.
static heights wall_heights(const asc_map *map, const sector *room, const span *air, face side) {
    const face_frame frame = sector_face(room, side);
    const asc_vec2 inward = face_normal(&frame);
    const float tile = map->tile_size;
    heights seen = {FLT_MAX, -FLT_MAX};
    for (int32_t step = 0; ((float)step + 0.5F) * tile < frame.width; step++) {
        const asc_vec2 left = {frame.origin.x + frame.axis.x * (float)step * tile,
                               frame.origin.y + frame.axis.y * (float)step * tile};
        const asc_vec2 right = {left.x + frame.axis.x * tile, left.y + frame.axis.y * tile};
        const stack *next =
            map_stack(map, (int32_t)floorf((left.x + right.x - inward.x * tile) / (2 * tile)),
                      (int32_t)floorf((left.y + right.y - inward.y * tile) / (2 * tile)));
        if (air->door != ASC_NONE || has_door(next)) {
            return (heights){room->bounds.low.z, room->bounds.high.z};
        }
        take_in_solids(air, next, left, &seen);
        take_in_solids(air, next, right, &seen);
    }
    return seen;
}

static void lay_out_sector(const asc_map *map, sector *room, const span *air, int64_t *total) {
    const float width = room->bounds.high.x - room->bounds.low.x;
    const heights depth = {0, room->bounds.high.y - room->bounds.low.y};
    room->light[FACE_BOTTOM] = lay_out(width, depth, FLOOR_SPACING, total);
    room->light[FACE_TOP] = lay_out(width, depth, CEILING_SPACING, total);
    for (face side = FACE_EAST; side < FACE_TOP; side++) {
        room->light[side] = lay_out(sector_face(room, side).width,
                                    wall_heights(map, room, air, side), WALL_SPACING, total);
    }
}

static void lay_out_fixtures(asc_map *map, int64_t *total) {
    for (int32_t i = 0; i < map->boxes.count; i++) {
        placed_box *box = &map->boxes.items[i];
        for (face side = FACE_EAST; side <= FACE_BOTTOM; side++) {
            const heights range =
                side < FACE_TOP ? (heights){box->bottom, box->top} : (heights){0, 2 * box->half.x};
            box->light[side] = lay_out(box_face(box, side).width, range,
                                       side == FACE_BOTTOM ? CEILING_SPACING : WALL_SPACING, total);
        }
    }
    for (int32_t i = 0; i < map->panels.count; i++) {
        panel *pane = &map->panels.items[i];
        const asc_vec3 from = pane->shut_from;
        const asc_vec3 to = pane->shut_to;
        const heights range = {glm_min(from.z, to.z),
                               glm_max(from.z + pane->from_height, to.z + pane->to_height)};
        // Glass only tints, so coarse light will do.
        const bool opaque = map->materials.items[pane->material].given.opacity >= 1;
        for (int32_t side = 0; side < 2; side++) {
            pane->light[side] = lay_out(panel_face(from, to).width, range,
                                        opaque ? WALL_SPACING : GLASS_SPACING, total);
        }
    }
}

asc_status asc_lay_out_lightmaps(asc_map *map, asc_error *error) {
    // The first samples belong to no face: they stand in wherever there is no lightmap.
    int64_t total = SPARE_SAMPLES;
    for (int32_t i = 0; i < map->regions.count; i++) {
        const region *area = &map->regions.items[i];
        const stack *here = &map->stacks.items[area->stack];
        for (int32_t level = 0; level < here->count; level++) {
            lay_out_sector(map, &map->sectors.items[area->first_sector + level],
                           &here->spans[level], &total);
        }
    }
    lay_out_fixtures(map, &total);
    if (total > MAX_SAMPLES) {
        return asc_fail(error, ASC_ERROR_LIMIT,
                        "the map's surfaces need more than the limit of %d samples of light",
                        MAX_SAMPLES);
    }
    map->light_samples.count = 0;
    if (!ASC_RESERVE(&map->allocator, map->light_samples, total, error)) {
        return ASC_ERROR_MEMORY;
    }
    map->light_samples.count = (int32_t)total;
    memset(map->light_samples.items, 0, (size_t)total * sizeof(light_sample));
    return ASC_OK;
}
