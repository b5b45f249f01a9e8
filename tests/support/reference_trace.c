// Brute force: each face is a plane, cut by the ray and then tested for holding the point.
#include "support/reference_trace.h"

#include "world/map.h"

#include <math.h>

// A panel on a wall shows, rather than the wall, if it is no further behind it than this.
#define POSTER_DEPTH 1e-5

typedef struct search {
    double from[3], direction[3];
    reference_hit best;
} search;

static double at(const search *ray, int32_t axis, double t) {
    return ray->from[axis] + ray->direction[axis] * t;
}

static double height(const plane *surface, double x, double y) {
    return surface->base + surface->slope.x * x + surface->slope.y * y;
}

static void offer(search *ray, double t, int32_t kind, asc_id seen) {
    if (t >= 0 && t < ray->best.distance + (kind == ASC_HIT_PANEL ? POSTER_DEPTH : 0)) {
        ray->best = (reference_hit){t, kind, seen};
    }
}

static const stack *tile_at(const asc_map *map, int32_t x, int32_t y) {
    const bool on_map = x >= 0 && y >= 0 && x < map->width && y < map->depth;
    return &map->stacks.items[on_map ? map->tile_stacks[y * map->width + x] : 0];
}

static bool has_sky(const asc_map *map, const span *air) {
    return (map->materials.items[air->ceiling_material].given.flags & ASC_MATERIAL_SKY) != 0;
}

static bool is_over_tile(const asc_map *map, const search *ray, int32_t axis, double t,
                         int32_t tile) {
    const double tiles = at(ray, axis, t) / map->tile_size;
    return tiles >= tile && tiles <= tile + 1;
}

static void try_level(const asc_map *map, search *ray, const int32_t tile[2], const span *air,
                      bool is_floor) {
    const plane *surface = is_floor ? &air->floor : &air->ceiling;
    const double gap = height(surface, ray->from[0], ray->from[1]) - ray->from[2];
    const double gap_later = height(surface, at(ray, 0, 1), at(ray, 1, 1)) - at(ray, 2, 1);
    if (is_floor ? gap_later <= gap : gap_later >= gap) {
        return;
    }
    const double t = gap / (gap - gap_later);
    if (!is_over_tile(map, ray, 0, t, tile[0]) || !is_over_tile(map, ray, 1, t, tile[1])) {
        return;
    }
    if (is_floor) {
        offer(ray, t, air->water > 0 ? ASC_HIT_WATER : ASC_HIT_FLOOR, air->floor_material);
    } else {
        offer(ray, t, has_sky(map, air) ? ASC_HIT_SKY : ASC_HIT_CEILING, air->ceiling_material);
    }
}

static asc_id wall_seen(const span *air, const stack *beyond, int32_t above, double x, double y) {
    if (above < beyond->count && beyond->spans[above].riser_material != ASC_NONE &&
        height(&beyond->spans[above].floor, x, y) < height(&air->ceiling, x, y)) {
        return beyond->spans[above].riser_material;
    }
    if (above > 0 && beyond->spans[above - 1].soffit_material != ASC_NONE &&
        height(&beyond->spans[above - 1].ceiling, x, y) > height(&air->floor, x, y)) {
        return beyond->spans[above - 1].soffit_material;
    }
    const double low =
        fmax(height(&air->floor, x, y),
             above > 0 ? height(&beyond->spans[above - 1].ceiling, x, y) : -INFINITY);
    const double high =
        fmin(height(&air->ceiling, x, y),
             above < beyond->count ? height(&beyond->spans[above].floor, x, y) : INFINITY);
    for (int32_t i = 0; i < beyond->coat_count; i++) {
        if (beyond->coats[i].top > low && beyond->coats[i].bottom < high) {
            return beyond->coats[i].material;
        }
    }
    return air->wall_material;
}

// The side of a span that the ray could leave by, across `axis`.
static void try_side(const asc_map *map, search *ray, const int32_t tile[2], const span *air,
                     int32_t axis) {
    const bool forwards = ray->direction[axis] > 0;
    const double edge = (double)(tile[axis] + (forwards ? 1 : 0)) * map->tile_size;
    const double t = (edge - ray->from[axis]) / ray->direction[axis];
    const double x = at(ray, 0, t), y = at(ray, 1, t), z = at(ray, 2, t);
    if (!isfinite(t) || !is_over_tile(map, ray, 1 - axis, t, tile[1 - axis]) ||
        z < height(&air->floor, x, y) || z > height(&air->ceiling, x, y)) {
        return;
    }
    int32_t next[2] = {tile[0], tile[1]};
    next[axis] += forwards ? 1 : -1;
    const stack *beyond = tile_at(map, next[0], next[1]);
    int32_t above = 0;
    while (above < beyond->count && z >= height(&beyond->spans[above].floor, x, y)) {
        above++;
    }
    const span *below = above > 0 ? &beyond->spans[above - 1] : NULL;
    if (below == NULL || z > height(&below->ceiling, x, y)) {
        offer(ray, t, below != NULL && has_sky(map, below) ? ASC_HIT_SKY : ASC_HIT_WALL,
              wall_seen(air, beyond, above, x, y));
    }
}

static void try_panel(search *ray, const panel *pane) {
    const double run_x = (double)pane->to.x - pane->from.x;
    const double run_y = (double)pane->to.y - pane->from.y;
    const double t =
        ((pane->from.x - ray->from[0]) * run_y - (pane->from.y - ray->from[1]) * run_x) /
        (ray->direction[0] * run_y - ray->direction[1] * run_x);
    const double share =
        ((at(ray, 0, t) - pane->from.x) * run_x + (at(ray, 1, t) - pane->from.y) * run_y) /
        (run_x * run_x + run_y * run_y);
    const double bottom = pane->from.z * (1 - share) + pane->to.z * share;
    const double top = bottom + pane->from_height * (1 - share) + pane->to_height * share;
    if (share >= 0 && share <= 1 && at(ray, 2, t) >= bottom && at(ray, 2, t) <= top) {
        offer(ray, t, ASC_HIT_PANEL, pane->material);
    }
}

// A point of the ray in a box's own space, where the box runs from -1 to 1 on each axis.
static void in_box(const search *ray, const placed_box *box, double t, double own[3]) {
    const double x = at(ray, 0, t) - box->centre.x, y = at(ray, 1, t) - box->centre.y;
    own[0] = (x * box->axis.x + y * box->axis.y) / box->half.x;
    own[1] = (y * box->axis.x - x * box->axis.y) / box->half.y;
    own[2] = 2 * (at(ray, 2, t) - box->bottom) / (box->top - box->bottom) - 1;
}

static void try_box(search *ray, const placed_box *box) {
    static const face faces[3][2] = {
        {FACE_WEST, FACE_EAST}, {FACE_SOUTH, FACE_NORTH}, {FACE_BOTTOM, FACE_TOP}};
    double start[3], later[3], point[3];
    in_box(ray, box, 0, start);
    in_box(ray, box, 1, later);
    for (int32_t axis = 0; axis < 3; axis++) {
        const bool high_side = later[axis] < start[axis];
        const double t = ((high_side ? 1 : -1) - start[axis]) / (later[axis] - start[axis]);
        in_box(ray, box, t, point);
        if (fabs(point[(axis + 1) % 3]) <= 1 && fabs(point[(axis + 2) % 3]) <= 1) {
            offer(ray, t, ASC_HIT_PROP, box->materials[faces[axis][high_side]]);
        }
    }
}

reference_hit reference_trace(const asc_map *map, asc_vec3 from, asc_vec3 direction,
                              uint32_t blocks) {
    search ray = {{from.x, from.y, from.z},
                  {direction.x, direction.y, direction.z},
                  {INFINITY, ASC_HIT_NOTHING, ASC_NONE}};
    for (int32_t i = 0; i < map->width * map->depth; i++) {
        const int32_t tile[2] = {i % map->width, i / map->width};
        const stack *spans = tile_at(map, tile[0], tile[1]);
        for (int32_t k = 0; k < spans->count; k++) {
            try_level(map, &ray, tile, &spans->spans[k], true);
            try_level(map, &ray, tile, &spans->spans[k], false);
            try_side(map, &ray, tile, &spans->spans[k], 0);
            try_side(map, &ray, tile, &spans->spans[k], 1);
        }
    }
    for (int32_t i = 0; i < map->boxes.count; i++) {
        if ((map->boxes.items[i].blocks & blocks) != 0) {
            try_box(&ray, &map->boxes.items[i]);
        }
    }
    for (int32_t i = 0; i < map->panels.count; i++) {
        if ((map->panels.items[i].blocks & blocks) != 0) {
            try_panel(&ray, &map->panels.items[i]);
        }
    }
    return ray.best;
}

bool reference_is_solid(const asc_map *map, asc_vec3 point, uint32_t blocks) {
    const search ray = {.from = {point.x, point.y, point.z}};
    for (int32_t i = 0; i < map->boxes.count; i++) {
        double own[3];
        in_box(&ray, &map->boxes.items[i], 0, own);
        if ((map->boxes.items[i].blocks & blocks) != 0 && fabs(own[0]) < 1 && fabs(own[1]) < 1 &&
            fabs(own[2]) < 1) {
            return true;
        }
    }
    const stack *tile = tile_at(map, (int32_t)floor(ray.from[0] / map->tile_size),
                                (int32_t)floor(ray.from[1] / map->tile_size));
    for (int32_t k = 0; k < tile->count; k++) {
        const span *air = &tile->spans[k];
        if (point.z >= height(&air->floor, point.x, point.y) - air->water &&
            point.z <= height(&air->ceiling, point.x, point.y)) {
            return false;
        }
    }
    return true;
}
