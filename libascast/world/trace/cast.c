// Walks a ray from sector to sector. A sector is convex, so the ray leaves it once: by its floor,
// its ceiling or a side of its region. Up to there, only what the sector lists can be in the way.
#include "world/trace/cast.h"

#include "world/lookup.h"

static void record(cast *probe, int32_t kind, float t, asc_vec3 normal, asc_id material_id,
                   asc_id door) {
    probe->hit = (asc_hit){.kind = kind,
                           .distance = t,
                           .normal = normal,
                           .material = material_id,
                           .door = door,
                           .body = ASC_NONE};
}

static bool is_settled(const cast *probe) {
    return probe->takes_any_fixture && probe->hit.kind != ASC_HIT_NOTHING;
}

// Whether a surface at `t` counts. One at the very end of the range does not, but a ray of no
// length is still stopped by what it starts in.
static bool is_nearest(const cast *probe, float t) {
    return t < probe->hit.distance || t == 0;
}

asc_vec3 asc_passage_normal(const passage *inside, asc_vec2 east) {
    static const asc_vec3 normals[FACE_COUNT] = {
        [FACE_EAST] = {1, 0, 0},   [FACE_WEST] = {-1, 0, 0}, [FACE_NORTH] = {0, 1, 0},
        [FACE_SOUTH] = {0, -1, 0}, [FACE_TOP] = {0, 0, 1},   [FACE_BOTTOM] = {0, 0, -1}};
    if (inside->enter < 0) {
        return (asc_vec3){0};
    }
    const asc_vec3 own = normals[inside->face];
    return vec2_raise(asc_turn(vec3_plan(own), east), own.z);
}

static void meet_boxes(const asc_map *map, cast *probe, const placement *group, const bounds *swept,
                       float limit) {
    for (int32_t i = 0; i < group->box_count && !is_settled(probe); i++) {
        const placed_box *box = &map->boxes.items[group->first_box + i];
        if (box->top < swept->low.z || box->bottom > swept->high.z ||
            (box->blocks & probe->blocks) == 0) {
            continue;
        }
        passage inside;
        const float t = ray_meets_box(&probe->ray, box, &inside);
        if (t <= limit && is_nearest(probe, t)) {
            record(probe, ASC_HIT_PROP, t, asc_passage_normal(&inside, box->axis),
                   box->materials[inside.face], ASC_NONE);
        }
    }
}

static void meet_panel(cast *probe, const panel *pane, float limit) {
    const float t = ray_meets_panel(&probe->ray, pane);
    if (t <= limit && is_nearest(probe, t)) {
        const asc_vec2 right = {pane->to.y - pane->from.y, pane->from.x - pane->to.x};
        const float side = vec2_dot(right, vec3_plan(probe->ray.direction)) < 0 ? 1 : -1;
        record(probe, ASC_HIT_PANEL, t, vec2_raise(vec2_scale(right, side), 0), pane->material,
               pane->door);
    }
}

// Tests what a sector lists against the stretch of the ray from `enter` to `leave`.
static void meet_fixtures(const asc_map *map, cast *probe, const sector *room, float enter,
                          float leave) {
    // A little past the sector's end, so that a poster wins over the wall that it is on.
    const float limit = leave + leave * SEAM_SHARE;
    const asc_vec3 start = ray_point(&probe->ray, enter);
    const asc_vec3 end = ray_point(&probe->ray, limit);
    const bounds swept = {{glm_min(start.x, end.x) - SEAM, glm_min(start.y, end.y) - SEAM,
                           glm_min(start.z, end.z) - SEAM},
                          {glm_max(start.x, end.x) + SEAM, glm_max(start.y, end.y) + SEAM,
                           glm_max(start.z, end.z) + SEAM}};
    for (int32_t i = 0; i < room->placements.count; i++) {
        const placement *group = sector_placement(map, room, i);
        if (bounds_overlap(&group->bounds, &swept)) {
            meet_boxes(map, probe, group, &swept, limit);
            if (is_settled(probe)) {
                return;
            }
        }
    }
    const int32_t panels = (room->panels_block & probe->blocks) != 0 ? room->panels.count : 0;
    for (int32_t i = 0; i < panels && !is_settled(probe); i++) {
        const panel *pane = sector_panel(map, room, i);
        if ((pane->blocks & probe->blocks) != 0 && bounds_overlap(&pane->bounds, &swept) &&
            !(probe->ignores_glass && map->materials.items[pane->material].given.opacity < 1)) {
            meet_panel(probe, pane, limit);
        }
    }
}

// The t at which a ray goes through a plane lowered by `sink`: downwards if `side` is -1, upwards
// if it is 1. Rounding may have put it through before `earliest`.
static float cross_plane(const ray *line, const plane *surface, float sink, float side,
                         float earliest) {
    const float rate = line->direction.z - vec2_dot(surface->slope, vec3_plan(line->direction));
    if (rate * side <= 0) {
        return INFINITY;
    }
    const float gap = plane_height(surface, line->from.x, line->from.y) - sink - line->from.z;
    return glm_max(gap / rate, earliest);
}

// The t at which one coordinate leaves a run of tiles.
static float cross_edge(const asc_map *map, float start, float rate, int32_t first, int32_t end) {
    return rate == 0 ? INFINITY : ((float)(rate > 0 ? end : first) * map->tile_size - start) / rate;
}

static bool is_sky(const asc_map *map, const span *air) {
    return (map->materials.items[air->ceiling_material].given.flags & ASC_MATERIAL_SKY) != 0;
}

static void meet_floor(cast *probe, const span *air, float t, bool submerged) {
    record(probe, air->water > 0 && !submerged ? ASC_HIT_WATER : ASC_HIT_FLOOR, t,
           vec2_raise(vec2_scale(air->floor.slope, -1), 1), air->floor_material,
           span_door(air, ASC_DOOR_MOVES_FLOOR));
}

static void meet_ceiling(const asc_map *map, cast *probe, const span *air, float t) {
    record(probe, is_sky(map, air) ? ASC_HIT_SKY : ASC_HIT_CEILING, t,
           vec2_raise(air->ceiling.slope, -1), air->ceiling_material,
           span_door(air, ASC_DOOR_MOVES_CEILING));
}

// Finds the span that the walk has come to. If it is in rock, returns false, and `at->storey` is
// the span above that rock.
static inline bool enter_stack(const cast *probe, const stack *tile, ray_place *at) {
    const asc_vec3 point = ray_point(&probe->ray, at->t);
    const bool ignores_water = (probe->blocks & (ASC_BLOCKS_SHOTS | ASC_BLOCKS_SIGHT)) == 0;
    for (at->storey = 0; at->storey < tile->count; at->storey++) {
        const span *air = &tile->spans[at->storey];
        const float surface = plane_height(&air->floor, point.x, point.y);
        const float ceiling = plane_height(&air->ceiling, point.x, point.y);
        const float bottom = at->submerged ? surface - air->water : surface;
        if (point.z < bottom - SEAM) {
            return false;
        }
        if (point.z <= ceiling + SEAM && ceiling > bottom) {
            at->submerged = ignores_water || point.z < surface - SEAM;
            return true;
        }
    }
    return false;
}

static void meet_wall(const asc_map *map, cast *probe, const span *seen_from, const ray_place *at,
                      asc_vec3 normal) {
    const stack *tile = map_stack(map, at->x, at->y);
    const span *below = at->storey > 0 ? &tile->spans[at->storey - 1] : NULL;
    asc_id door = below != NULL ? span_door(below, ASC_DOOR_MOVES_CEILING) : ASC_NONE;
    if (door == ASC_NONE && at->storey < tile->count) {
        door = span_door(&tile->spans[at->storey], ASC_DOOR_MOVES_FLOOR);
    }
    const asc_vec3 point = ray_point(&probe->ray, at->t);
    record(probe, below != NULL && is_sky(map, below) ? ASC_HIT_SKY : ASC_HIT_WALL, at->t, normal,
           asc_wall_material(seen_from, tile, at->storey, point.x, point.y), door);
}

// The tile, along one axis, at which a ray goes out of a region's side. It never goes back on
// `tile`, whatever the rounding, so that every walk ends.
static int32_t tile_along(const asc_map *map, float position, float rate, int32_t tile,
                          int32_t first, int32_t end) {
    const float low = (float)(rate < 0 ? first : tile);
    const float high = (float)(rate > 0 ? end - 1 : tile);
    return (int32_t)glm_clamp(position / map->tile_size, low, high);
}

// Moves the walk to the tile beyond a side of its region, and returns that side's inward normal.
static asc_vec3 leave_region(const asc_map *map, const ray *line, const region *area, bool along_x,
                             ray_place *at) {
    const asc_vec3 point = ray_point(line, at->t);
    if (along_x) {
        at->x = line->direction.x > 0 ? area->x1 : area->x0 - 1;
        at->y = tile_along(map, point.y, line->direction.y, at->y, area->y0, area->y1);
        return (asc_vec3){line->direction.x > 0 ? -1 : 1, 0, 0};
    }
    at->y = line->direction.y > 0 ? area->y1 : area->y0 - 1;
    at->x = tile_along(map, point.x, line->direction.x, at->x, area->x0, area->x1);
    return (asc_vec3){0, line->direction.y > 0 ? -1 : 1, 0};
}

// The t at which a ray leaves a sector by each way.
typedef struct exits {
    float x, y, floor, ceiling;
    float first;
} exits;

static exits find_exits(const asc_map *map, const ray *line, const region *area, const span *air,
                        const ray_place *at) {
    exits to = {cross_edge(map, line->from.x, line->direction.x, area->x0, area->x1),
                cross_edge(map, line->from.y, line->direction.y, area->y0, area->y1),
                cross_plane(line, &air->floor, at->submerged ? air->water : 0, -1, at->t),
                cross_plane(line, &air->ceiling, 0, 1, at->t), 0};
    to.first = glm_min(glm_max(glm_min(to.x, to.y), at->t), glm_min(to.floor, to.ceiling));
    return to;
}

// Takes the ray across one sector. False once it has ended.
static bool cross_sector(const asc_map *map, cast *probe, const ray *line, ray_place *at) {
    const region *area = map_region(map, at->x, at->y);
    const span *air = &map->stacks.items[area->stack].spans[at->storey];
    const sector *room = &map->sectors.items[area->first_sector + at->storey];
    const exits to = find_exits(map, line, area, air, at);
    if (!probe->ignores_fixtures &&
        (room->placements.count > 0 || (room->panels_block & probe->blocks) != 0)) {
        meet_fixtures(map, probe, room, at->t, glm_min(to.first, probe->hit.distance));
    }
    if (probe->hit.kind != ASC_HIT_NOTHING || to.first >= probe->hit.distance) {
        return false;
    }
    if (to.first == to.floor) {
        meet_floor(probe, air, to.first, at->submerged);
        return false;
    }
    if (to.first == to.ceiling) {
        meet_ceiling(map, probe, air, to.first);
        return false;
    }
    at->t = to.first;
    const asc_vec3 normal = leave_region(map, line, area, to.x <= to.y, at);
    if (!enter_stack(probe, map_stack(map, at->x, at->y), at)) {
        meet_wall(map, probe, air, at, normal);
        return false;
    }
    return true;
}

// The tile that a coordinate lies in. From a boundary it is the tile that the ray heads into.
static int32_t first_tile(const asc_map *map, float start, float rate) {
    const float tiles = glm_clamp(start / map->tile_size, -1, ASC_MAP_MAX_SIDE + 1);
    const int32_t tile = tiles < 0 ? -1 : (int32_t)tiles;
    return rate < 0 && (float)tile == tiles ? tile - 1 : tile;
}

// Flattened, so that the ray and its place stay in registers.
__attribute__((flatten)) void asc_cast_from(const asc_map *map, cast *probe,
                                            const ray_place *start) {
    const ray line = probe->ray;
    ray_place at = *start;
    while (cross_sector(map, probe, &line, &at)) {
    }
}

void asc_cast(const asc_map *map, cast *probe) {
    const ray *line = &probe->ray;
    ray_place at = {.x = first_tile(map, line->from.x, line->direction.x),
                    .y = first_tile(map, line->from.y, line->direction.y),
                    .submerged = true};
    if (!enter_stack(probe, map_stack(map, at.x, at.y), &at)) {
        record(probe, ASC_HIT_SOLID, 0, (asc_vec3){0}, ASC_NONE, ASC_NONE);
        return;
    }
    asc_cast_from(map, probe, &at);
}
