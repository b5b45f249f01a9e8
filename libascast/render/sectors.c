// Visibility. The strip's rays cross one convex sector at a time, front to back:
//
//                    ______________
//    window ->  :   |  ceiling band :####  wall band
//               :                   :      a narrower window into each span next door
//    eye        :___floor band______:####  wall band
//
// Rays that leave by different sides, or into different spans, go on as separate visits. The
// windows of one lane never overlap, so each cell of the map is found once.
#include "render/strip.h"

// Heights closer than this join without an edge.
#define FLUSH_METRES 0.004F

// Where the rays of one visit leave their sector.
typedef struct leaving {
    const region *area;
    const sector *room;
    const span *air;
    row_range window;       // as the rays entered
    floats depth, nearness; // nearness is 1 / depth
    floats floor, ceiling;  // the rows at which they end
    ints tile_x, tile_y;    // the tile that each ray goes on to
} leaving;

// The rays of a visit that leave by one side into one region.
typedef struct crossing {
    ints lanes;
    face side;
    const stack *next;
    int32_t region;
} crossing;

ALWAYS_INLINE bool is_level(const plane *surface) {
    return surface->slope.x == 0 && surface->slope.y == 0;
}

ALWAYS_INLINE float above_eye(const strip *at, const plane *surface) {
    const asc_vec3 eye = at->scene.camera.eye;
    return plane_height(surface, eye.x, eye.y) - eye.z;
}

// The row at which each ray sees a plane, where the ray is `1 / nearness` deep.
ALWAYS_INLINE floats plane_row(const strip *at, const plane *surface, floats nearness) {
    return row_of(at, splat(above_eye(at, surface)), nearness) -
           ray_along(at, surface->slope) * at->scene.camera.focal_rows;
}

ALWAYS_INLINE const material *material_of(const strip *at, asc_id id) {
    return &at->scene.map->materials.items[id];
}

ALWAYS_INLINE bool is_sky(const strip *at, asc_id id) {
    return (material_of(at, id)->given.flags & ASC_MATERIAL_SKY) != 0;
}

ALWAYS_INLINE ints tile_within(floats metres, float tiles_per_metre, int32_t first, int32_t end) {
    return to_ints(held(metres * tiles_per_metre, (float)first, (float)(end - 1)));
}

ALWAYS_INLINE leaving leave_sector(const strip *at, const visit *entry) {
    const asc_map *map = at->scene.map;
    const asc_vec3 eye = at->scene.camera.eye;
    const region *area = &map->regions.items[entry->region];
    leaving out = {.area = area,
                   .room = &map->sectors.items[area->first_sector + entry->level],
                   .air = &map->stacks.items[area->stack].spans[entry->level],
                   .window = entry->window};
    const bounds *box = &out.room->bounds;
    const ints east = at->inverse_x > 0;
    const ints north = at->inverse_y > 0;
    const floats by_x = (pick(east, splat(box->high.x), splat(box->low.x)) - eye.x) * at->inverse_x;
    const floats by_y =
        (pick(north, splat(box->high.y), splat(box->low.y)) - eye.y) * at->inverse_y;
    out.depth = most(least(by_x, by_y), splat(NEAREST_METRES));
    out.nearness = 1 / out.depth;
    out.floor = plane_row(at, &out.air->floor, out.nearness);
    out.ceiling = plane_row(at, &out.air->ceiling, out.nearness);

    const float tiles_per_metre = 1 / map->tile_size;
    out.tile_x =
        pick_ints(by_x < by_y, pick_ints(east, splat_int(area->x1), splat_int(area->x0 - 1)),
                  tile_within(eye.x + at->ray_x * out.depth, tiles_per_metre, area->x0, area->x1));
    out.tile_y =
        pick_ints(by_x < by_y,
                  tile_within(eye.y + at->ray_y * out.depth, tiles_per_metre, area->y0, area->y1),
                  pick_ints(north, splat_int(area->y1), splat_int(area->y0 - 1)));
    return out;
}

ALWAYS_INLINE void draw_flat(strip *at, const leaving *out, face which, row_range rows) {
    if (!any(has_rows(at, rows))) {
        return;
    }
    const bool is_floor = which == FACE_BOTTOM;
    const asc_id id = is_floor ? out->air->floor_material : out->air->ceiling_material;
    if (!is_floor && is_sky(at, id)) {
        asc_shade_sky(at, &rows, material_of(at, id));
        return;
    }
    const face_frame frame = sector_face(out->room, which);
    const band part = {.rows = rows,
                       .flat = is_floor ? &out->air->floor : &out->air->ceiling,
                       .material = material_of(at, id),
                       .light = &out->room->light[which],
                       .frame = frame,
                       .pattern_origin = {-frame.origin.x, -frame.origin.y},
                       .mirrors = is_floor};
    asc_shade_band(at, &part);
}

static asc_id wall_material_in_lane(const strip *at, const leaving *out, const crossing *over,
                                    int32_t above, int32_t lane) {
    const asc_vec3 eye = at->scene.camera.eye;
    return asc_wall_material(out->air, over->next, above,
                             eye.x + at->ray_x[lane] * out->depth[lane],
                             eye.y + at->ray_y[lane] * out->depth[lane]);
}

// Between two sky ceilings of different heights there is only more sky.
ALWAYS_INLINE bool hangs_from_sky(const strip *at, const leaving *out, const crossing *over,
                                  int32_t above) {
    return above > 0 && above == over->next->count && is_sky(at, out->air->ceiling_material) &&
           is_sky(at, over->next->spans[above - 1].ceiling_material);
}

ALWAYS_INLINE bool has_slope(const leaving *out, const stack *next, int32_t above) {
    return !is_level(&out->air->floor) || !is_level(&out->air->ceiling) ||
           (above < next->count && !is_level(&next->spans[above].floor)) ||
           (above > 0 && !is_level(&next->spans[above - 1].ceiling));
}

// Draws the solid below span `above` next door, in the lanes whose bits are set.
static void draw_wall(strip *at, const leaving *out, const crossing *over, int32_t above,
                      const row_range *rows, uint32_t pending) {
    if (hangs_from_sky(at, out, over, above)) {
        asc_shade_sky(at, rows, material_of(at, out->air->ceiling_material));
        return;
    }
    const face_frame frame = sector_face(out->room, over->side);
    band part = {.depth = out->depth,
                 .light = &out->room->light[over->side],
                 .frame = frame,
                 .pattern_origin = {-dot2(frame.origin, frame.axis), out->air->datum}};
    // Along a slope, the material can change from one lane to the next.
    const bool varies = has_slope(out, over->next, above);
    while (pending != 0) {
        const int32_t first = __builtin_ctz(pending);
        const asc_id id = wall_material_in_lane(at, out, over, above, first);
        uint32_t alike = pending;
        for (int32_t lane = first + 1; varies && lane < LANES; lane++) {
            if (wall_material_in_lane(at, out, over, above, lane) != id) {
                alike &= ~(1U << lane);
            }
        }
        part.rows = only_lanes(lane_mask(alike), *rows);
        part.material = material_of(at, id);
        asc_shade_band(at, &part);
        pending &= ~alike;
    }
}

ALWAYS_INLINE void draw_wall_if_seen(strip *at, const leaving *out, const crossing *over,
                                     int32_t above, row_range rows) {
    const uint32_t seen = lane_bits(has_rows(at, rows));
    if (seen != 0) {
        draw_wall(at, out, over, above, &rows, seen);
    }
}

// Draws the walls of a crossing from the bottom up, and adds a visit for each gap between them.
ALWAYS_INLINE visit *cross(strip *at, const leaving *out, const crossing *over, visit *waiting) {
    const floats top = most(out->window.top, out->ceiling);
    floats bottom = pick(over->lanes, least(out->window.bottom, out->floor), splat(NOWHERE));
    for (int32_t level = 0; level < over->next->count; level++) {
        const span *gap = &over->next->spans[level];
        const floats floor = plane_row(at, &gap->floor, out->nearness);
        const floats ceiling = plane_row(at, &gap->ceiling, out->nearness);
        draw_wall_if_seen(at, out, over, level, (row_range){most(top, floor), bottom});
        bottom = least(bottom, floor);
        const row_range window = {most(top, ceiling), bottom};
        const ints open = has_rows(at, window);
        *waiting = (visit){only_lanes(open, window), over->region, level};
        waiting += any(open);
        bottom = least(bottom, ceiling);
    }
    draw_wall_if_seen(at, out, over, over->next->count, (row_range){top, bottom});
    return waiting;
}

// Keeps the edge where a plane meets the side of a sector, if the window shows it.
static void add_plane_edge(strip *at, const leaving *out, const crossing *over,
                           const plane *surface, const edge *line, asc_colour cap) {
    const camera *lens = &at->scene.camera;
    const face_frame frame = sector_face(out->room, over->side);
    const asc_vec2 normal = face_normal(&frame);
    const float distance =
        dot2(frame.origin, normal) - (lens->eye.x * normal.x + lens->eye.y * normal.y);
    if (fabsf(distance) < NEAREST_METRES) {
        return;
    }
    const float nearing = dot2(lens->column_step, normal) / distance;
    edge seen = *line;
    seen.slope = splat(-lens->focal_rows * (above_eye(at, surface) * nearing +
                                            dot2(surface->slope, lens->column_step)));
    asc_add_edge(at, &seen, cap, &out->room->light[FACE_BOTTOM]);
}

ALWAYS_INLINE void add_edge_if_seen(strip *at, const leaving *out, const crossing *over,
                                    const plane *surface, floats row, ints lanes, asc_colour cap,
                                    bool convex) {
    lanes &= over->lanes & (row >= out->window.top) & (row <= out->window.bottom);
    if (any(lanes)) {
        const edge line = {
            .row = pick(lanes, row, splat(NOWHERE)), .depth = out->depth, .convex = convex};
        add_plane_edge(at, out, over, surface, &line, cap);
    }
}

// A floor or ceiling has an edge unless it goes on next door, flush and in the same material.
ALWAYS_INLINE void find_edges(strip *at, const leaving *out, const crossing *over) {
    const span *air = out->air;
    const asc_colour no_cap = {0};
    const floats flush = out->nearness * (FLUSH_METRES * at->scene.camera.focal_rows);
    ints floor_ends = splat_int(-1);
    ints ceiling_ends = splat_int(-1);
    ints floor_drops = splat_int(0);
    for (int32_t level = 0; level < over->next->count; level++) {
        const span *gap = &over->next->spans[level];
        const floats floor = plane_row(at, &gap->floor, out->nearness);
        const floats ceiling = plane_row(at, &gap->ceiling, out->nearness);
        const ints open = (floor > out->ceiling + flush) & (ceiling < out->floor - flush);
        add_edge_if_seen(at, out, over, &gap->floor, floor, open & (floor < out->floor - flush),
                         gap->cap, true);
        floor_drops |= open & (floor > out->floor + flush);
        if (gap->floor_material == air->floor_material) {
            floor_ends &= magnitude(floor - out->floor) > flush;
        }
        if (hangs_from_sky(at, out, over, level + 1)) {
            ceiling_ends = splat_int(0);
            continue;
        }
        add_edge_if_seen(at, out, over, &gap->ceiling, ceiling,
                         open & (ceiling > out->ceiling + flush), no_cap, true);
        if (gap->ceiling_material == air->ceiling_material) {
            ceiling_ends &= magnitude(ceiling - out->ceiling) > flush;
        }
    }
    add_edge_if_seen(at, out, over, &air->floor, out->floor, floor_drops, air->cap, true);
    add_edge_if_seen(at, out, over, &air->floor, out->floor, floor_ends & ~floor_drops, no_cap,
                     false);
    add_edge_if_seen(at, out, over, &air->ceiling, out->ceiling, ceiling_ends, no_cap, false);
}

// The crossing that one lane takes, with every other lane that takes it too.
ALWAYS_INLINE crossing crossing_of(const strip *at, const leaving *out, int32_t lane) {
    const asc_map *map = at->scene.map;
    const int32_t x = out->tile_x[lane];
    const int32_t y = out->tile_y[lane];
    const bool by_x = x < out->area->x0 || x >= out->area->x1;
    const face along_x = x < out->area->x0 ? FACE_WEST : FACE_EAST;
    const face along_y = y < out->area->y0 ? FACE_SOUTH : FACE_NORTH;
    const face side = by_x ? along_x : along_y;
    if (!map_has_tile(map, x, y)) {
        return (crossing){by_x ? out->tile_x == x : out->tile_y == y, side, map_stack(map, x, y),
                          ASC_NONE};
    }
    const int32_t index = map->tile_regions[y * map->width + x];
    const region *next = &map->regions.items[index];
    const ints inside = (out->tile_x < next->x1) & ~(out->tile_x < next->x0) &
                        (out->tile_y < next->y1) & ~(out->tile_y < next->y0);
    return (crossing){inside, side, &map->stacks.items[next->stack], index};
}

ALWAYS_INLINE visit *visit_sector(strip *at, const visit *entry, visit *waiting) {
    const leaving out = leave_sector(at, entry);
    const row_range window = out.window;
    if (out.room->placements.count + out.room->panels.count > 0) {
        asc_draw_fixtures(at, out.room, &out.window, &out.depth);
    }
    draw_flat(at, &out, FACE_BOTTOM, (row_range){most(window.top, out.floor), window.bottom});
    draw_flat(at, &out, FACE_TOP, (row_range){window.top, least(window.bottom, out.ceiling)});

    ints pending = (window.top < window.bottom) & (out.depth < at->scene.far);
    while (any(pending)) {
        crossing over = crossing_of(at, &out, __builtin_ctz(lane_bits(pending)));
        over.lanes &= pending;
        pending &= ~over.lanes;
        waiting = cross(at, &out, &over, waiting);
        if ((at->scene.features & ASC_DRAW_EDGES) != 0) {
            find_edges(at, &out, &over);
        }
    }
    return waiting;
}

void asc_walk_sectors(strip *at) {
    if (at->scene.eye_region == ASC_NONE) {
        return;
    }
    const row_range screen = {splat(0), splat((float)at->scene.camera.rows)};
    visit *waiting = at->visits;
    *waiting++ = (visit){screen, at->scene.eye_region, at->scene.eye_level};
    while (waiting > at->visits) {
        waiting--;
        waiting = visit_sector(at, waiting, waiting);
    }
}
