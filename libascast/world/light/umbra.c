#include "world/light/umbra.h"

#include "world/light/corner.h"
#include "world/light/light.h"
#include "world/lookup.h"

// More than any rounding, so that a ray that grazes the caster counts.
#define CASTER_MARGIN_METRES 0.02F

static void add_lamp(umbra *shade, const asc_light *lamp) {
    for (int32_t i = 0; i < shade->lamp_count && i < MAX_UMBRA_LAMPS; i++) {
        if (shade->lamps[i] == lamp) {
            return;
        }
    }
    if (shade->lamp_count < MAX_UMBRA_LAMPS) {
        shade->lamps[shade->lamp_count] = lamp;
    }
    shade->lamp_count++;
}

// All that the sun's shadow of something can fall on, down to the map's lowest floor.
static bounds sun_shadow(const asc_map *map, bounds caster, asc_vec3 towards) {
    const float drop = glm_max(caster.high.z - map->lowest_floor, 0);
    const float length = drop < towards.z * ACROSS_ANY_MAP ? drop / towards.z : ACROSS_ANY_MAP;
    return bounds_swept(caster, vec3_scale(towards, -length));
}

void asc_umbra_of_caster(umbra *shade, const asc_map *map, bounds caster) {
    *shade = (umbra){.caster = bounds_grown(caster, CASTER_MARGIN_METRES),
                     .corners = bounds_grown(caster, 2 * PROBE_METRES)};
    shade->all = shade->corners;
    if (map->atmosphere.sun.a > 0) {
        shade->towards_sun = asc_towards_sun(map);
        shade->all = sun_shadow(map, shade->corners, shade->towards_sun);
    }
    sector_walk rooms = sectors_touching(map, &shade->caster);
    for (const sector *room; (room = next_sector(map, &rooms)) != NULL;) {
        for (int32_t i = 0; i < room->lights.count; i++) {
            const asc_light *lamp = &map->lights.items[map->listed.items[room->lights.first + i]];
            if (!light_reaches(lamp, &shade->caster)) {
                continue;
            }
            // A dark lamp counts in `all`, which must not change while a door's squares are baked.
            shade->all = bounds_union(shade->all, light_bounds(lamp));
            if (powered_intensity(map, lamp) > 0) {
                add_lamp(shade, lamp);
            }
        }
    }
}

void asc_umbra_of_group(umbra *shade, const asc_map *map, int32_t group) {
    *shade = (umbra){.all = bounds_empty(), .corners = bounds_empty()};
    for (int32_t i = 0; i < map->lights.count; i++) {
        if (map->lights.items[i].group == group) {
            shade->all = bounds_union(shade->all, light_bounds(&map->lights.items[i]));
            add_lamp(shade, &map->lights.items[i]);
        }
    }
    shade->caster = shade->all;
}

static bool meets_bounds(ray line, float range, const bounds *box) {
    passage inside = {0, range, FACE_TOP};
    narrow_passage(&inside, line.from.x, line.direction.x, box->low.x, box->high.x, FACE_WEST,
                   FACE_EAST);
    narrow_passage(&inside, line.from.y, line.direction.y, box->low.y, box->high.y, FACE_SOUTH,
                   FACE_NORTH);
    narrow_passage(&inside, line.from.z, line.direction.z, box->low.z, box->high.z, FACE_BOTTOM,
                   FACE_TOP);
    return inside.enter <= inside.leave;
}

// No ray from the place strays further than half its size from the ray from its middle, so that
// one ray is tried against the caster grown by as much.
bool asc_umbra_touches(const umbra *shade, const bounds *place) {
    if (!bounds_overlap(&shade->all, place)) {
        return false;
    }
    if (shade->lamp_count > MAX_UMBRA_LAMPS || bounds_overlap(&shade->corners, place)) {
        return true;
    }
    const asc_vec3 half = vec3_scale(vec3_subtract(place->high, place->low), 0.5F);
    const asc_vec3 middle = vec3_add(place->low, half);
    const bounds grown = {vec3_subtract(shade->caster.low, half),
                          vec3_add(shade->caster.high, half)};
    for (int32_t i = 0; i < shade->lamp_count; i++) {
        const asc_light *lamp = shade->lamps[i];
        if (light_reaches(lamp, place) &&
            meets_bounds((ray){middle, vec3_subtract(lamp->position, middle)}, 1, &grown)) {
            return true;
        }
    }
    return meets_bounds((ray){middle, shade->towards_sun}, ACROSS_ANY_MAP, &grown);
}
