// What must be baked again when a door moves or lamps are switched.
#include "world/rebake.h"

#include "world/bake.h"
#include "world/cast.h"
#include "world/corner.h"
#include "world/light.h"
#include "world/map.h"
#include "world/validate.h"

// Metres along the side of a square of stale light, on a map that is small enough.
#define LEAST_SQUARE 4.0F

// All that the sun's shadow of something can fall on, down to the map's lowest floor.
static bounds sun_shadow(const asc_map *map, bounds caster) {
    float drop = 0;
    for (int32_t i = 0; i < map->sectors.count; i++) {
        drop = glm_max(drop, caster.high.z - map->sectors.items[i].bounds.low.z);
    }
    const asc_vec3 towards = asc_towards_sun(map);
    const float length = drop < towards.z * ACROSS_ANY_MAP ? drop / towards.z : ACROSS_ANY_MAP;
    return bounds_swept(caster, vec3_scale(towards, -length));
}

static bounds light_changed_by(const asc_map *map, bounds moved) {
    bounds changed =
        bounds_grown(map->atmosphere.sun.a > 0 ? sun_shadow(map, moved) : moved, 2 * PROBE_METRES);
    for (int32_t i = 0; i < map->lights.count; i++) {
        const bounds reach = light_bounds(&map->lights.items[i]);
        if (bounds_overlap(&reach, &moved)) {
            changed = bounds_union(changed, reach);
        }
    }
    return changed;
}

void asc_bake_around(asc_map *map, bounds moved) {
    asc_bake_within(map, light_changed_by(map, moved));
}

static float square_side(const asc_map *map) {
    const float longest = glm_max((float)map->width, (float)map->depth) * map->tile_size;
    return glm_max(LEAST_SQUARE, longest / STALE_SQUARES);
}

static int32_t square_holding(const asc_map *map, float metres) {
    return (int32_t)glm_clamp(metres / square_side(map), 0, STALE_SQUARES - 1);
}

void asc_mark_stale(const asc_map *map, stale_light *stale, bounds moved) {
    const bounds changed = light_changed_by(map, moved);
    const int32_t east =
        square_holding(map, glm_min(changed.high.x, (float)map->width * map->tile_size));
    const int32_t north =
        square_holding(map, glm_min(changed.high.y, (float)map->depth * map->tile_size));
    for (int32_t y = square_holding(map, changed.low.y); y <= north; y++) {
        for (int32_t x = square_holding(map, changed.low.x); x <= east; x++) {
            stale->rows[y] |= UINT64_C(1) << x;
        }
    }
}

void asc_bake_nearest(asc_map *map, stale_light *stale, asc_vec2 viewer) {
    const int32_t own_x = square_holding(map, viewer.x), own_y = square_holding(map, viewer.y);
    int32_t best_x = 0, best_y = 0, least = INT32_MAX;
    for (int32_t y = 0; y < STALE_SQUARES; y++) {
        for (uint64_t left = stale->rows[y]; left != 0; left &= left - 1) {
            const int32_t x = __builtin_ctzll(left);
            const int32_t distance = (x - own_x) * (x - own_x) + (y - own_y) * (y - own_y);
            if (distance < least) {
                least = distance;
                best_x = x;
                best_y = y;
            }
        }
    }
    if (least < INT32_MAX) {
        const float side = square_side(map);
        stale->rows[best_y] &= ~(UINT64_C(1) << best_x);
        asc_bake_within(
            map, (bounds){{(float)best_x * side, (float)best_y * side, -FLT_MAX},
                          {(float)(best_x + 1) * side, (float)(best_y + 1) * side, FLT_MAX}});
    }
}

asc_status asc_map_switch_lights(asc_map *map, int32_t group, bool on, asc_error *error) {
    if (!asc_valid_map(map, error) || !asc_valid_light_group(group, error)) {
        return INVALID;
    }
    const uint32_t bit = 1U << group;
    const uint32_t before = map->dark_groups;
    map->dark_groups = on ? before & ~bit : before | bit;
    if (map->built && map->dark_groups != before) {
        bounds reached = bounds_empty();
        for (int32_t i = 0; i < map->lights.count; i++) {
            if (map->lights.items[i].group == group) {
                reached = bounds_union(reached, light_bounds(&map->lights.items[i]));
            }
        }
        asc_bake_within(map, reached);
    }
    return ASC_OK;
}
