// What must be baked again when a door moves or lamps are switched.
#include "world/rebake.h"

#include "world/bake.h"
#include "world/cast.h"
#include "world/corner.h"
#include "world/light.h"
#include "world/map.h"
#include "world/validate.h"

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

void asc_bake_around(asc_map *map, bounds moved) {
    bounds changed =
        bounds_grown(map->atmosphere.sun.a > 0 ? sun_shadow(map, moved) : moved, 2 * PROBE_METRES);
    for (int32_t i = 0; i < map->lights.count; i++) {
        const bounds reach = light_bounds(&map->lights.items[i]);
        if (bounds_overlap(&reach, &moved)) {
            changed = bounds_union(changed, reach);
        }
    }
    asc_bake_within(map, changed);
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
