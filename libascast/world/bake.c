// Goes over the samples of every face, in patches, and stores the light that reaches each.
#include "world/bake.h"

#include "world/bounds.h"
#include "world/faces.h"
#include "world/map.h"
#include "world/patch_light.h"

// Samples stand this far off their face and in from its edges, so that each is in open air.
#define STAND_OFF_METRES 0.03F
// A face that is narrower than this gets the light of its middle at both edges.
#define NARROW_METRES 0.3F

// A face is baked in patches of up to this many samples a side.
enum { PATCH_SIDE = 4 };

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

static bool is_narrow(int32_t count, float scale) {
    return (float)(count - 1) < NARROW_METRES * scale;
}

// Where sample `index` of `count` lies along an axis: evenly spread, but in from the ends.
static float sample_offset(int32_t index, int32_t count, float scale) {
    const float length = (float)(count - 1) / scale;
    return is_narrow(count, scale)
               ? length / 2
               : glm_clamp((float)index / scale, STAND_OFF_METRES, length - STAND_OFF_METRES);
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

static void store(asc_map *map, const lightmap *grid, int32_t column, int32_t row, uint32_t light) {
    light_sample *sample = &map->light_samples.items[grid->first + row * grid->columns + column];
    sample->here = light;
    if (row > 0) {
        sample[-grid->columns].above = light;
    }
}

// Bakes a rectangle of samples. Each stands for `repeats` columns and rows of the lightmap.
static void bake_patch(const baker *work, const target *surface, const fan *probes, asc_rect patch,
                       const int32_t repeats[2]) {
    asc_vec3 points[PATCH_SIDE][PATCH_SIDE];
    bounds all = bounds_empty();
    float lowest = FLT_MAX;
    for (int32_t y = 0; y < patch.height; y++) {
        for (int32_t x = 0; x < patch.width; x++) {
            points[y][x] = sample_point(surface, patch.x + x, patch.y + y);
            all = bounds_with(all, points[y][x]);
            lowest = glm_min(lowest, vec3_dot(points[y][x], surface->normal));
        }
    }
    if (!bounds_overlap(&work->changed, &all)) {
        return;
    }
    patch_light shared;
    asc_start_patch(&shared, work->map, work->towards_sun, probes, all, lowest);
    for (int32_t y = 0; y < patch.height; y++) {
        for (int32_t x = 0; x < patch.width; x++) {
            const uint32_t light = asc_light_in_patch(&shared, points[y][x]);
            for (int32_t copy = 0; copy < repeats[0] * repeats[1]; copy++) {
                store(work->map, surface->grid, patch.x + x + copy % repeats[0],
                      patch.y + y + copy / repeats[0], light);
            }
        }
    }
}

static void bake_face(const baker *work, const target *surface) {
    const lightmap *grid = surface->grid;
    if (grid->columns == 0) {
        return;
    }
    const asc_vec3 across = vec2_raise(surface->frame.axis, 0);
    const fan probes =
        asc_fan(surface->normal, across,
                surface->flat != NULL ? (asc_vec3){-across.y, across.x, 0} : (asc_vec3){0, 0, 1});
    const int32_t repeats[2] = {is_narrow(grid->columns, grid->scale.x) ? grid->columns : 1,
                                is_narrow(grid->rows, grid->scale.y) ? grid->rows : 1};
    const int32_t columns = grid->columns / repeats[0];
    const int32_t rows = grid->rows / repeats[1];
    for (int32_t y = 0; y < rows; y += PATCH_SIDE) {
        for (int32_t x = 0; x < columns; x += PATCH_SIDE) {
            const asc_rect patch = {x, y, columns - x < PATCH_SIDE ? columns - x : PATCH_SIDE,
                                    rows - y < PATCH_SIDE ? rows - y : PATCH_SIDE};
            bake_patch(work, surface, &probes, patch, repeats);
        }
    }
}

// Whether a face, or the cap that is lit as it is, shows its baked light at all.
static bool takes_light(const baker *work, asc_id surface, asc_colour cap) {
    return cap.a > 0 || work->map->materials.items[surface].glow < 1;
}

static void bake_upright(const baker *work, const lightmap *grid, face_frame frame,
                         const span *within) {
    const asc_vec2 normal = face_normal(&frame);
    bake_face(work, &(target){grid, frame, {normal.x, normal.y, 0}, NULL, within});
}

static void bake_sector(const baker *work, const sector *room, const span *air) {
    const face_frame plan = sector_face(room, FACE_TOP);
    bake_face(work, &(target){&room->light[FACE_BOTTOM], plan, {0, 0, 1}, &air->floor, NULL});
    if (takes_light(work, air->ceiling_material, (asc_colour){0})) {
        bake_face(work, &(target){&room->light[FACE_TOP], plan, {0, 0, -1}, &air->ceiling, NULL});
    }
    for (face side = FACE_EAST; side < FACE_TOP; side++) {
        bake_upright(work, &room->light[side], sector_face(room, side), air);
    }
}

static void bake_box(const baker *work, const placed_box *box) {
    for (face side = FACE_EAST; side <= FACE_BOTTOM; side++) {
        if (!takes_light(work, box->materials[side], box->cap)) {
            continue;
        }
        if (side < FACE_TOP) {
            bake_upright(work, &box->light[side], box_face(box, side), NULL);
        } else {
            const plane level = {.base = side == FACE_TOP ? box->top : box->bottom};
            const asc_vec3 normal = {0, 0, side == FACE_TOP ? 1 : -1};
            bake_face(work,
                      &(target){&box->light[side], box_face(box, side), normal, &level, NULL});
        }
    }
}

static bool is_near(const baker *work, bounds fixture) {
    const bounds samples = bounds_grown(fixture, 2 * STAND_OFF_METRES);
    return bounds_overlap(&work->changed, &samples);
}

asc_vec3 asc_towards_sun(const asc_map *map) {
    const asc_vec2 height = asc_direction(map->atmosphere.sun_elevation);
    return vec2_raise(vec2_scale(asc_direction(map->atmosphere.sun_yaw), height.x), height.y);
}

void asc_bake_within(asc_map *map, bounds changed) {
    const baker work = {map, changed, asc_towards_sun(map)};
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
        if (is_near(&work, pane->bounds) && takes_light(&work, pane->material, pane->cap)) {
            bake_upright(&work, &pane->light[0], panel_face(pane->shut_from, pane->shut_to), NULL);
            bake_upright(&work, &pane->light[1], panel_face(pane->shut_to, pane->shut_from), NULL);
        }
    }
}
