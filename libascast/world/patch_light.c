#include "world/patch_light.h"

#include "world/light.h"
#include "world/map.h"
#include "world/packed.h"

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
    patch->was_sunlit = false;
    asc_find_neighbours(map, probes, &samples, lowest, &patch->near);
}

// Picks out the lamps of a sector that can reach the patch. If there are too many, it takes all.
static void choose_lamps(patch_light *patch, const sector *room) {
    const asc_map *map = patch->map;
    const int32_t *all = &map->listed.items[room->lights.first];
    patch->lamps = patch->shortlist;
    patch->lamp_count = 0;
    for (int32_t i = 0; i < room->lights.count; i++) {
        const asc_light *lamp = &map->lights.items[all[i]];
        if (!light_reaches(lamp, &patch->samples) ||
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

static asc_vec3 add_lamps(const patch_light *patch, const site *place, asc_vec3 sum) {
    const asc_map *map = patch->map;
    for (int32_t i = 0; i < patch->lamp_count; i++) {
        const asc_light *lamp = &map->lights.items[patch->lamps[i]];
        const asc_vec3 towards = vec3_subtract(lamp->position, place->point);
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
        if (strength > FAINTEST_LIGHT && site_sees(place, lamp->position, PAST_EVERYTHING)) {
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

// Indoors most rays end on a ceiling, which the tiles alone tell at much less cost.
static bool is_sunlit(patch_light *patch, const site *place) {
    patch->was_sunlit =
        (patch->was_sunlit || site_sees_daylight(place, patch->towards_sun, PAST_TILES)) &&
        site_sees_daylight(place, patch->towards_sun, PAST_EVERYTHING);
    return patch->was_sunlit;
}

uint32_t asc_light_in_patch(patch_light *patch, asc_vec3 point) {
    const asc_map *map = patch->map;
    const fan *probes = patch->probes;
    const asc_atmosphere *air = &map->atmosphere;
    site place;
    if (!find_site(map, point, &place)) {
        return pack_scaled(colour_shares(air->ambient, ambient_share(probes->normal)), LIGHT_ONE);
    }
    if (place.room != patch->room) {
        patch->room = place.room;
        patch->ambient =
            ambient_in(air, asc_map_zone(map, place.air->zone), ambient_share(probes->normal));
        choose_lamps(patch, place.room);
    }
    if (asc_is_buried(&patch->near, point)) {
        return pack_scaled(patch->ambient, LIGHT_ONE * (1 - air->corner_darkness));
    }
    asc_vec3 sum = add_lamps(patch, &place, patch->ambient);
    const float facing_sun = vec3_dot(patch->towards_sun, probes->normal);
    if (air->sun.a > 0 && facing_sun > 0 && is_sunlit(patch, &place)) {
        sum = add_scaled(sum, colour_shares(air->sun, air->sun_intensity),
                         glm_lerp(GRAZING_LIGHT, 1, facing_sun));
    }
    const float corner =
        air->corner_darkness > 0 ? asc_corner_share(probes, &patch->near, &place) : 0;
    return pack_scaled(sum, LIGHT_ONE * (1 - air->corner_darkness * corner));
}
