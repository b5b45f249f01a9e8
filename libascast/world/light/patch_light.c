// Each light is taken to all the samples before the next one is. Rays that follow one another are
// then nearly the same, and the processor can predict their way.
#include "world/light/patch_light.h"

#include "world/light/light.h"
#include "world/looks/packed.h"

// Light weaker than this is not worth a shadow ray.
#define FAINTEST_LIGHT 0.01F

// With fewer rays to a light than this, walking each costs less than looking over their shaft.
enum { FEWEST_IN_A_SHAFT = 2 };

enum { LAMPS_TOGETHER = 32 };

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

// How strongly a lamp would light a point, with nothing in the way.
static float lamp_strength(const asc_light *lamp, float intensity, asc_vec3 point,
                           asc_vec3 normal) {
    const asc_vec3 towards = vec3_subtract(lamp->position, point);
    const float squared = vec3_dot(towards, towards);
    const float facing = vec3_dot(towards, normal);
    const float strength = intensity * light_falloff(lamp, squared) *
                           cone_share(lamp, vec3_scale(towards, -1)) *
                           glm_lerp(GRAZING_LIGHT, 1, facing / sqrtf(squared));
    return facing > 0 ? strength : 0;
}

// Where the tiles leave the shaft between the samples and the lamp open, no ray has to be walked:
// only the few fixtures in the shaft can stop one.
static void add_lamp(patch_light *patch, const asc_light *lamp, const setting *shared,
                     batch *samples) {
    const asc_map *map = patch->map;
    const float intensity = powered_intensity(map, lamp);
    vicinity shaft = {{lamp->position, lamp->position}, patch->probes->normal, shared->lowest};
    float strengths[PATCH_SAMPLES];
    int32_t lit[PATCH_SAMPLES], count = 0;
    for (int32_t i = 0; i < samples->count; i++) {
        strengths[i] = lamp_strength(lamp, intensity, samples->places[i].point, shaft.normal);
        lit[count] = i;
        count += strengths[i] > FAINTEST_LIGHT;
    }
    for (int32_t k = 0; k < count; k++) {
        shaft.reach = bounds_with(shaft.reach, samples->places[lit[k]].point);
    }
    neighbours near;
    bool is_open = count >= FEWEST_IN_A_SHAFT && asc_is_in_open_air(map, &shaft.reach);
    if (is_open) {
        asc_find_neighbours(map, &shaft, &near);
        is_open = !is_crowded(&near);
    }
    const asc_vec3 colour = colour_shares(lamp->colour, 1);
    for (int32_t k = 0; k < count; k++) {
        const site *place = &samples->places[lit[k]];
        if (is_open ? !asc_is_screened(&near, place->point, lamp->position)
                    : site_sees(place, lamp->position, PAST_EVERYTHING)) {
            samples->sums[lit[k]] = add_scaled(samples->sums[lit[k]], colour, strengths[lit[k]]);
        }
    }
    patch->rays += count;
}

// Which lamps reach a patch cannot be predicted, so they are listed without a branch.
static void add_lamps(patch_light *patch, const setting *shared, batch *samples) {
    const asc_map *map = patch->map;
    const listing lamps = samples->room->lights;
    for (int32_t next = lamps.first; next < lamps.first + lamps.count;) {
        const asc_light *near[LAMPS_TOGETHER];
        int32_t count = 0;
        for (; next < lamps.first + lamps.count && count < LAMPS_TOGETHER; next++) {
            const asc_light *lamp = &map->lights.items[map->listed.items[next]];
            const bool reaches = light_reaches(lamp, &shared->all);
            near[count] = lamp;
            count += reaches & (vec3_dot(lamp->position, patch->probes->normal) >= shared->lowest);
        }
        for (int32_t i = 0; i < count; i++) {
            if (powered_intensity(map, near[i]) > 0) {
                add_lamp(patch, near[i], shared, samples);
            }
        }
    }
}

// Indoors most rays end on a ceiling, which the tiles alone tell at much less cost.
static void add_sun(const patch_light *patch, const setting *shared, batch *samples) {
    const asc_atmosphere *air = &patch->map->atmosphere;
    const asc_vec3 towards = patch->towards_sun;
    const float facing = vec3_dot(towards, patch->probes->normal);
    if (air->sun.a == 0 || facing <= 0 ||
        (samples->count >= FEWEST_IN_A_SHAFT &&
         asc_is_roofed(patch->map, &shared->all, towards, samples->places[0].air->ceiling.base))) {
        return;
    }
    bool is_lit = false; // at first, the sample before
    for (int32_t i = 0; i < samples->count; i++) {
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
    add_sun(patch, shared, samples);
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
    const vicinity corners = {fan_reach(patch->probes, &shared->all), patch->probes->normal,
                              shared->lowest};
    asc_find_neighbours(patch->map, &corners, &shared->near);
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
