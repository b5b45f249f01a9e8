#include "world/patch_light.h"

#include "world/light.h"
#include "world/map.h"
#include "world/packed.h"
#include "world/trace.h"

// Light weaker than this is not worth a shadow ray.
#define FAINTEST_LIGHT 0.01F

void asc_start_patch(patch_light *patch, const asc_map *map, asc_vec3 towards_sun,
                     const fan *probes, bounds samples, float lowest) {
    patch->map = map;
    patch->towards_sun = towards_sun;
    patch->probes = probes;
    patch->samples = samples;
    patch->lowest = lowest;
    patch->room = NULL;
    asc_find_neighbours(map, probes, &samples, lowest, &patch->near);
}

// Picks out the lamps of a sector that can reach the patch. If there are too many, it takes all.
static void choose_lamps(patch_light *patch, const sector *room) {
    const asc_map *map = patch->map;
    const int32_t *all = &map->listed.items[room->lights.first];
    patch->room = room;
    patch->lamps = patch->shortlist;
    patch->lamp_count = 0;
    for (int32_t i = 0; i < room->lights.count; i++) {
        const asc_light *lamp = &map->lights.items[all[i]];
        const bounds reach = light_bounds(lamp);
        if (!bounds_overlap(&reach, &patch->samples) ||
            vec3_dot(lamp->position, patch->probes->normal) < patch->lowest) {
            continue;
        }
        if (patch->lamp_count == MAX_SHORTLIST) {
            patch->lamps = all;
            patch->lamp_count = room->lights.count;
            return;
        }
        patch->shortlist[patch->lamp_count++] = all[i];
    }
}

static asc_vec3 add_lamps(const patch_light *patch, asc_vec3 point, asc_vec3 sum) {
    const asc_map *map = patch->map;
    for (int32_t i = 0; i < patch->lamp_count; i++) {
        const asc_light *lamp = &map->lights.items[patch->lamps[i]];
        const asc_vec3 towards = vec3_subtract(lamp->position, point);
        const float squared = vec3_dot(towards, towards);
        const float facing = vec3_dot(towards, patch->probes->normal);
        if (squared >= lamp->radius * lamp->radius || facing <= 0 ||
            (map->dark_groups >> lamp->group & 1) != 0) {
            continue;
        }
        const float strength = lamp->intensity * (lamp->group == 0 ? map->atmosphere.power : 1) *
                               light_falloff(lamp, squared) *
                               cone_share(lamp, vec3_scale(towards, -1)) *
                               glm_lerp(GRAZING_LIGHT, 1, facing / sqrtf(squared));
        if (strength > FAINTEST_LIGHT &&
            asc_path_is_clear(map, point, lamp->position, ASC_BLOCKS_SIGHT)) {
            sum = add_scaled(sum, colour_shares(lamp->colour, 1), strength);
        }
    }
    return sum;
}

static asc_vec3 ambient_in(const asc_atmosphere *air, const asc_zone *zone, float share) {
    if (zone == NULL || zone->ambient.a == 0) {
        return colour_shares(air->ambient, share);
    }
    return add_scaled(colour_shares(zone->ambient, share * air->power),
                      colour_shares(air->ambient, share), 1 - air->power);
}

uint32_t asc_light_in_patch(patch_light *patch, asc_vec3 point) {
    const asc_map *map = patch->map;
    const fan *probes = patch->probes;
    const neighbours *near = &patch->near;
    const asc_atmosphere *air = &map->atmosphere;
    const float ambient = ambient_share(probes->normal);
    int32_t tile = 0;
    const int32_t level = asc_map_span_at(map, point, &tile);
    if (level == ASC_NONE) {
        return pack_scaled(colour_shares(air->ambient, ambient), LIGHT_ONE);
    }
    const region *area = &map->regions.items[map->tile_regions[tile]];
    const sector *room = &map->sectors.items[area->first_sector + level];
    const span *storey = &map->stacks.items[area->stack].spans[level];
    asc_vec3 sum = ambient_in(air, asc_map_zone(map, storey->zone), ambient);
    if (asc_is_buried(near, point)) {
        return pack_scaled(sum, LIGHT_ONE * (1 - air->corner_darkness));
    }
    if (room != patch->room) {
        choose_lamps(patch, room);
    }
    sum = add_lamps(patch, point, sum);
    const float facing_sun = vec3_dot(patch->towards_sun, probes->normal);
    if (air->sun.a > 0 && facing_sun > 0 && asc_reaches_daylight(map, point, patch->towards_sun)) {
        sum = add_scaled(sum, colour_shares(air->sun, air->sun_intensity),
                         glm_lerp(GRAZING_LIGHT, 1, facing_sun));
    }
    const float corner =
        air->corner_darkness > 0 ? asc_corner_share(map, probes, near, room, storey, point) : 0;
    return pack_scaled(sum, LIGHT_ONE * (1 - air->corner_darkness * corner));
}
