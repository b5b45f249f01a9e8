// Works out the light at every sample: ambient, darkened in corners, plus the lamps and the sun
// that a shadow ray can reach.
#include "world/bake.h"

#include "world/faces.h"
#include "world/light.h"
#include "world/map.h"
#include "world/packed.h"
#include "world/trace.h"

// Samples stand this far off their face and in from its edges, so that each is in open air.
#define STAND_OFF_METRES 0.03F
// A sample is in a corner as far as probes of this length hit something.
#define PROBE_METRES 0.45F
// Light weaker than this is not worth a shadow ray.
#define FAINTEST_LIGHT 0.01F
// How far from a door the sun's shadows are baked again.
#define SUN_SHADOW_METRES 12.0F

typedef struct baker {
    asc_map *map;
    bounds changed;
    asc_vec3 towards_sun;
} baker;

// A face to bake. A flat one has a plane; an upright one has its heights in v.
typedef struct target {
    const lightmap *grid;
    face_frame frame;
    asc_vec3 normal;
    const plane *flat;
    const span *within; // keeps the samples of a sector's wall between its floor and ceiling
} target;

static float dot(asc_vec3 a, asc_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

// The share of four short probes, fanned out from the face, that stay in open air.
static float openness(const asc_map *map, const target *surface, asc_vec3 point) {
    const asc_vec3 across = {surface->frame.axis.x, surface->frame.axis.y, 0};
    const asc_vec3 up =
        surface->flat != NULL ? (asc_vec3){-across.y, across.x, 0} : (asc_vec3){0, 0, 1};
    const asc_vec3 ahead = add_scaled(point, surface->normal, PROBE_METRES);
    float open = 0;
    for (int32_t probe = 0; probe < 4; probe++) {
        asc_vec3 end = add_scaled(ahead, across, probe % 2 == 0 ? PROBE_METRES : -PROBE_METRES);
        end = add_scaled(end, up, probe < 2 ? PROBE_METRES : -PROBE_METRES);
        open += asc_path_is_clear(map, point, end, ASC_BLOCKS_SIGHT) ? 0.25F : 0;
    }
    return open;
}

static asc_vec3 add_lamps(const asc_map *map, const sector *room, asc_vec3 point, asc_vec3 normal,
                          asc_vec3 sum) {
    for (int32_t i = 0; i < room->lights.count; i++) {
        const asc_light *lamp = &map->lights.items[map->listed.items[room->lights.first + i]];
        const asc_vec3 towards = add_scaled(lamp->position, point, -1);
        const float squared = dot(towards, towards);
        const float facing = dot(towards, normal);
        if (facing <= 0 || squared >= lamp->radius * lamp->radius ||
            (map->dark_groups >> lamp->group & 1) != 0) {
            continue;
        }
        const float strength = lamp->intensity * light_falloff(lamp, squared) *
                               glm_lerp(GRAZING_LIGHT, 1, facing / sqrtf(squared));
        if (strength > FAINTEST_LIGHT &&
            asc_path_is_clear(map, point, lamp->position, ASC_BLOCKS_SIGHT)) {
            sum = add_scaled(sum, colour_shares(lamp->colour, 1), strength);
        }
    }
    return sum;
}

static uint32_t light_at(const baker *work, const target *surface, asc_vec3 point) {
    const asc_map *map = work->map;
    const asc_atmosphere *air = &map->atmosphere;
    const float ambient = ambient_share(surface->normal);
    int32_t tile = 0;
    const int32_t level = asc_map_span_at(map, point, &tile);
    if (level == ASC_NONE) {
        return pack_scaled(colour_shares(air->ambient, ambient), LIGHT_ONE);
    }
    const region *area = &map->regions.items[map->tile_regions[tile]];
    const asc_zone *zone = asc_map_zone(map, map->stacks.items[area->stack].spans[level].zone);
    asc_vec3 sum =
        colour_shares(zone != NULL && zone->ambient.a > 0 ? zone->ambient : air->ambient, ambient);
    sum = add_lamps(map, &map->sectors.items[area->first_sector + level], point, surface->normal,
                    sum);
    const float facing_sun = dot(work->towards_sun, surface->normal);
    if (air->sun.a > 0 && facing_sun > 0 && asc_reaches_daylight(map, point, work->towards_sun)) {
        sum = add_scaled(sum, colour_shares(air->sun, air->sun_intensity),
                         glm_lerp(GRAZING_LIGHT, 1, facing_sun));
    }
    const float open = air->corner_darkness > 0 ? openness(map, surface, point) : 1;
    return pack_scaled(sum, LIGHT_ONE * (1 - air->corner_darkness * (1 - open)));
}

// Where sample `index` of `count` lies along an axis: evenly spread, but in from the ends.
static float sample_offset(int32_t index, int32_t count, float scale) {
    const float length = (float)(count - 1) / scale;
    const float inset = glm_min(STAND_OFF_METRES, length / 2);
    return glm_clamp((float)index / scale, inset, length - inset);
}

static asc_vec3 sample_point(const target *surface, int32_t column, int32_t row) {
    const lightmap *grid = surface->grid;
    const float u = sample_offset(column, grid->columns, grid->scale.x);
    const float v = grid->low + sample_offset(row, grid->rows, grid->scale.y);
    const asc_vec2 offset =
        asc_turn((asc_vec2){u, surface->flat != NULL ? v : -STAND_OFF_METRES}, surface->frame.axis);
    asc_vec3 point = {surface->frame.origin.x + offset.x, surface->frame.origin.y + offset.y, v};
    if (surface->flat != NULL) {
        point.z =
            plane_height(surface->flat, point.x, point.y) + surface->normal.z * STAND_OFF_METRES;
    } else if (surface->within != NULL) {
        point.z =
            glm_clamp(v, plane_height(&surface->within->floor, point.x, point.y) + STAND_OFF_METRES,
                      plane_height(&surface->within->ceiling, point.x, point.y) - STAND_OFF_METRES);
    }
    return point;
}

static void bake_face(const baker *work, const target *surface) {
    const lightmap *grid = surface->grid;
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t column = 0; column < grid->columns; column++) {
            const asc_vec3 point = sample_point(surface, column, row);
            if (bounds_overlap(&work->changed, &(bounds){point, point})) {
                light_sample *sample =
                    &work->map->light_samples.items[grid->first + row * grid->columns + column];
                sample->here = light_at(work, surface, point);
                if (row > 0) {
                    sample[-grid->columns].above = sample->here;
                }
            }
        }
    }
}

static void bake_upright(const baker *work, const lightmap *grid, face_frame frame,
                         const span *within) {
    const asc_vec2 normal = face_normal(&frame);
    bake_face(work, &(target){grid, frame, {normal.x, normal.y, 0}, NULL, within});
}

static void bake_sector(const baker *work, const sector *room, const span *air) {
    const face_frame plan = sector_face(room, FACE_TOP);
    bake_face(work, &(target){&room->light[FACE_BOTTOM], plan, {0, 0, 1}, &air->floor, NULL});
    bake_face(work, &(target){&room->light[FACE_TOP], plan, {0, 0, -1}, &air->ceiling, NULL});
    for (face side = FACE_EAST; side < FACE_TOP; side++) {
        bake_upright(work, &room->light[side], sector_face(room, side), air);
    }
}

static void bake_box(const baker *work, const placed_box *box) {
    const face_frame plan = box_face(box, FACE_TOP);
    const plane top = {.base = box->top};
    const plane bottom = {.base = box->bottom};
    bake_face(work, &(target){&box->light[FACE_TOP], plan, {0, 0, 1}, &top, NULL});
    bake_face(work, &(target){&box->light[FACE_BOTTOM], plan, {0, 0, -1}, &bottom, NULL});
    for (face side = FACE_EAST; side < FACE_TOP; side++) {
        bake_upright(work, &box->light[side], box_face(box, side), NULL);
    }
}

static bool is_near(const baker *work, bounds fixture) {
    const bounds samples = bounds_grown(fixture, 2 * STAND_OFF_METRES);
    return bounds_overlap(&work->changed, &samples);
}

void asc_bake_within(asc_map *map, bounds changed) {
    const asc_vec2 bearing = asc_direction(map->atmosphere.sun_yaw);
    const asc_vec2 height = asc_direction(map->atmosphere.sun_elevation);
    const baker work = {map, changed, {bearing.x * height.x, bearing.y * height.x, height.y}};
    for (int32_t i = 0; i < map->regions.count; i++) {
        const region *area = &map->regions.items[i];
        const stack *here = &map->stacks.items[area->stack];
        for (int32_t level = 0; level < here->count; level++) {
            const sector *room = &map->sectors.items[area->first_sector + level];
            if (is_near(&work, room->bounds)) {
                bake_sector(&work, room, &here->spans[level]);
            }
        }
    }
    for (int32_t i = 0; i < map->placements.count; i++) {
        const placement *placed = &map->placements.items[i];
        for (int32_t box = 0; box < placed->box_count && is_near(&work, placed->bounds); box++) {
            bake_box(&work, &map->boxes.items[placed->first_box + box]);
        }
    }
    // A door's panel is lit as it stands when shut: open, it is usually inside a wall.
    for (int32_t i = 0; i < map->panels.count; i++) {
        const panel *pane = &map->panels.items[i];
        if (is_near(&work, pane->bounds)) {
            bake_upright(&work, &pane->light[0], panel_face(pane->shut_from, pane->shut_to), NULL);
            bake_upright(&work, &pane->light[1], panel_face(pane->shut_to, pane->shut_from), NULL);
        }
    }
}

void asc_bake_around(asc_map *map, bounds moved) {
    bounds changed =
        bounds_grown(moved, map->atmosphere.sun.a > 0 ? SUN_SHADOW_METRES : 2 * PROBE_METRES);
    for (int32_t i = 0; i < map->lights.count; i++) {
        const bounds reach = light_bounds(&map->lights.items[i]);
        if (bounds_overlap(&reach, &moved)) {
            changed = bounds_union(changed, reach);
        }
    }
    asc_bake_within(map, changed);
}
