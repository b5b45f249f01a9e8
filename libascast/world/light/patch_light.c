// Each light is taken to all the samples before the next one is. Rays that follow one another are
// then nearly the same, and the processor can predict their way.
#include "world/light/patch_light.h"

#include "world/light/light.h"
#include "world/looks/packed.h"

// Light weaker than this is not worth a shadow ray.
#define FAINTEST_LIGHT 0.01F

// Those of a patch's samples that stand in the air of one sector.
typedef struct batch {
    const sector *room;
    int32_t count;
    site places[PATCH_SAMPLES];
    int32_t indices[PATCH_SAMPLES]; // in the patch
    asc_vec3 sums[PATCH_SAMPLES];
} batch;

// What holds for all of a patch's samples.
typedef struct setting {
    bounds all;
    float lowest; // the least of their dot products with the normal
    neighbours near;
} setting;

static void add_lamp(const asc_map *map, const asc_light *lamp, asc_vec3 normal, batch *samples) {
    const float intensity = lamp->intensity * (lamp->group == 0 ? map->atmosphere.power : 1);
    const asc_vec3 colour = colour_shares(lamp->colour, 1);
    for (int32_t i = 0; i < samples->count; i++) {
        const asc_vec3 towards = vec3_subtract(lamp->position, samples->places[i].point);
        const float squared = vec3_dot(towards, towards);
        const float facing = vec3_dot(towards, normal);
        if (squared >= lamp->radius * lamp->radius || facing <= 0) {
            continue;
        }
        const float strength = intensity * light_falloff(lamp, squared) *
                               cone_share(lamp, vec3_scale(towards, -1)) *
                               glm_lerp(GRAZING_LIGHT, 1, facing / sqrtf(squared));
        if (strength > FAINTEST_LIGHT &&
            site_sees(&samples->places[i], lamp->position, PAST_EVERYTHING)) {
            samples->sums[i] = add_scaled(samples->sums[i], colour, strength);
        }
    }
}

static void add_lamps(const patch_light *patch, const setting *shared, batch *samples) {
    const asc_map *map = patch->map;
    const listing lamps = samples->room->lights;
    for (int32_t i = lamps.first; i < lamps.first + lamps.count; i++) {
        const asc_light *lamp = &map->lights.items[map->listed.items[i]];
        if (light_reaches(lamp, &shared->all) &&
            vec3_dot(lamp->position, patch->probes->normal) >= shared->lowest &&
            (map->dark_groups >> lamp->group & 1) == 0) {
            add_lamp(map, lamp, patch->probes->normal, samples);
        }
    }
}

// Indoors most rays end on a ceiling, which the tiles alone tell at much less cost.
static void add_sun(const patch_light *patch, batch *samples) {
    const asc_atmosphere *air = &patch->map->atmosphere;
    const asc_vec3 towards = patch->towards_sun;
    const float facing = vec3_dot(towards, patch->probes->normal);
    bool is_lit = false; // at first, the sample before
    for (int32_t i = 0; air->sun.a > 0 && facing > 0 && i < samples->count; i++) {
        is_lit = (is_lit || site_sees_daylight(&samples->places[i], towards, PAST_TILES)) &&
                 site_sees_daylight(&samples->places[i], towards, PAST_EVERYTHING);
        if (is_lit) {
            samples->sums[i] =
                add_scaled(samples->sums[i], colour_shares(air->sun, air->sun_intensity),
                           glm_lerp(GRAZING_LIGHT, 1, facing));
        }
    }
}

static asc_vec3 ambient_in(const asc_atmosphere *air, const asc_zone *zone, float share) {
    if (zone == NULL || zone->ambient.a == 0) {
        return colour_shares(air->ambient, share);
    }
    return add_scaled(colour_shares(zone->ambient, share * air->power),
                      colour_shares(air->ambient, share), 1 - air->power);
}

// Lights the samples and empties the batch.
static void light_batch(patch_light *patch, const setting *shared, batch *samples) {
    if (samples->room == NULL) {
        return;
    }
    add_lamps(patch, shared, samples);
    add_sun(patch, samples);
    const float darkness = patch->map->atmosphere.corner_darkness;
    for (int32_t i = 0; i < samples->count; i++) {
        const float corner =
            darkness > 0 ? asc_corner_share(patch->probes, &shared->near, &samples->places[i]) : 0;
        patch->lights[samples->indices[i]] =
            pack_scaled(samples->sums[i], LIGHT_ONE * (1 - darkness * corner));
    }
    samples->count = 0;
}

static void find_setting(const patch_light *patch, setting *shared) {
    shared->all = bounds_empty();
    shared->lowest = FLT_MAX;
    for (int32_t i = 0; i < patch->count; i++) {
        shared->all = bounds_with(shared->all, patch->points[i]);
        shared->lowest = glm_min(shared->lowest, vec3_dot(patch->points[i], patch->probes->normal));
    }
    asc_find_neighbours(patch->map, patch->probes, &shared->all, shared->lowest, &shared->near);
}

void asc_light_patch(patch_light *patch) {
    const asc_atmosphere *air = &patch->map->atmosphere;
    const float share = ambient_share(patch->probes->normal);
    setting shared;
    batch samples;
    samples.count = 0;
    samples.room = NULL;
    asc_vec3 ambient = {0};
    for (int32_t i = 0; i < patch->count; i++) {
        site place;
        if (!find_site(patch->map, patch->points[i], &place)) {
            patch->lights[i] = pack_scaled(colour_shares(air->ambient, share), LIGHT_ONE);
            continue;
        }
        if (samples.room == NULL) {
            find_setting(patch, &shared);
        }
        if (place.room != samples.room) {
            light_batch(patch, &shared, &samples);
            samples.room = place.room;
            ambient = ambient_in(air, asc_map_zone(patch->map, place.air->zone), share);
        }
        if (asc_is_buried(&shared.near, place.point)) {
            patch->lights[i] = pack_scaled(ambient, LIGHT_ONE * (1 - air->corner_darkness));
            continue;
        }
        samples.places[samples.count] = place;
        samples.indices[samples.count] = i;
        samples.sums[samples.count++] = ambient;
    }
    light_batch(patch, &shared, &samples);
}
