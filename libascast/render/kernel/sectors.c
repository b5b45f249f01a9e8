// Visibility. The strip's rays cross one convex sector at a time, front to back:
//
//                    ______________
//    window ->  :   |  ceiling band :####  wall band
//               :                   :      a narrower window into each span next door
//    eye        :___floor band______:####  wall band
//
// Rays that leave by different sides, or into different spans, go on as separate visits, until they
// meet again (visits.h). The windows of one lane never overlap, so each cell of the map is found
// once.
//
// A step is one long chain of loads and arithmetic, and a mispredicted branch would wait for all of
// it. So each entry of a list is written whether it is wanted or not, and kept by moving the list's
// end; and several strips take turns, so that the processor always has another chain to work on.
#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"
#include "render/kernel/visits.h"

// Heights closer than this join without an edge.
#define FLUSH_METRES 0.004F

// Where the rays of one visit leave their sector.
typedef struct leaving {
    const region *area;
    const sector *room;
    const span *air;
    row_range window; // as the rays entered
    floats depth;
    floats scale;          // rows to the metre there
    floats floor, ceiling; // the screen positions at which they end
    row_range between;     // the rows between those
    floats tile_x, tile_y; // a point in the tile that each ray goes on to
} leaving;

// The rays of a visit that leave by one side into one region.
typedef struct crossing {
    ints lanes;
    face side;
    const stack *next;
    const region *area;
} crossing;

ALWAYS_INLINE float above_eye(const strip *at, const plane *surface) {
    const asc_vec3 eye = at->scene.camera.eye;
    return plane_height(surface, eye.x, eye.y) - eye.z;
}

// The screen position at which each ray sees a plane, where a metre is `scale` rows.
ALWAYS_INLINE floats plane_row(const strip *at, const plane *surface, floats scale) {
    const camera *lens = &at->scene.camera;
    if (__builtin_expect(plane_is_level(surface), 1)) {
        return lens->horizon - (surface->base - lens->eye.z) * scale;
    }
    return lens->horizon - above_eye(at, surface) * scale -
           ray_along(at, surface->slope) * lens->focal_rows;
}

// Where the rays meet the far side of a region along one axis.
typedef struct far_side {
    floats place, depth;
} far_side;

ALWAYS_INLINE far_side far_side_of(const ray_axis *axis, float low, float high) {
    const floats place =
        (floats)pick_by_top_bit((words)axis->onward, (words)splat(low), (words)splat(high));
    return (far_side){place, (place - axis->eye) * axis->metres_per_tile};
}

// `crosses` is set where a ray leaves across this axis. The others stay within the region along it.
ALWAYS_INLINE floats next_tile(const ray_axis *axis, ints crosses, floats side, floats depth,
                               float low, float high) {
    const floats within =
        most(least(axis->eye + axis->per_metre * depth, splat(high) - 0.5F), splat(low));
    return pick(crosses, side + axis->onward, within);
}

ALWAYS_INLINE void leave_sector(const strip *at, const visit *entry, leaving *out) {
    const region *area = entry->area;
    out->area = area;
    out->room = entry->room;
    out->air = entry->air;
    out->window = entry->window;
    const far_side x = far_side_of(&at->east, area->low.x, area->high.x);
    const far_side y = far_side_of(&at->north, area->low.y, area->high.y);
    out->depth = most(least(x.depth, y.depth), splat(NEAREST_METRES));
    out->scale = at->scene.camera.focal_rows / out->depth;
    out->floor = plane_row(at, &out->air->floor, out->scale);
    out->ceiling = plane_row(at, &out->air->ceiling, out->scale);
    out->between = rows_between(&at->screen, out->ceiling, out->floor);

    out->tile_x =
        next_tile(&at->east, x.depth < y.depth, x.place, out->depth, area->low.x, area->high.x);
    out->tile_y =
        next_tile(&at->north, x.depth >= y.depth, y.place, out->depth, area->low.y, area->high.y);
}

ALWAYS_INLINE void add_flat(piece **end, const leaving *out, face side, row_range rows) {
    piece *part = *end;
    part->rows = rows;
    part->room = out->room;
    part->air = out->air;
    part->side = side;
    *end += any(has_rows(rows));
}

ALWAYS_INLINE void add_wall(piece **end, const leaving *out, const crossing *over, int32_t above,
                            row_range rows) {
    piece *part = *end;
    part->rows = rows;
    part->room = out->room;
    part->air = out->air;
    part->side = over->side;
    part->above = above;
    part->next = over->next;
    part->depth = out->depth;
    *end += any(has_rows(rows));
}

// Adds the walls of a crossing from the bottom up, and a visit for each gap between them.
ALWAYS_INLINE void cross(strip *at, const leaving *out, const crossing *over) {
    piece *wall = at->walls.end;
    visit *next = at->visits_end;
    const ints top = lower_row(out->window.first, out->between.first);
    ints bottom = higher_row(out->window.end, out->between.end) & over->lanes;
    const int32_t count = over->next->count;
    int32_t level = 0;
    do {
        const span *gap = &over->next->spans[level];
        const ints floor = row_from(&at->screen, plane_row(at, &gap->floor, out->scale));
        const ints ceiling = row_from(&at->screen, plane_row(at, &gap->ceiling, out->scale));
        add_wall(&wall, out, over, level, (row_range){lower_row(top, floor), bottom});
        bottom = higher_row(bottom, floor);
        const row_range window = {lower_row(top, ceiling), bottom};

        next->window = window;
        next->area = over->area;
        next->room = &at->scene.map->sectors.items[over->area->first_sector + level];
        next->air = gap;
        next->lanes = lane_bits(has_rows(window));
        next += next->lanes != 0;
        bottom = higher_row(bottom, ceiling);
    } while (++level < count);
    add_wall(&wall, out, over, count, (row_range){top, bottom});
    at->walls.end = wall;
    at->visits_end = next;
}

// The side of a sector that a crossing goes through, as its edges need it.
typedef struct sill {
    floats top, bottom; // no edge shows outside these rows, and none at all in the other lanes
} sill;

// Keeps the edge where a plane meets the side of a sector, if the window shows it.
ALWAYS_INLINE void add_edge_if_seen(strip *at, const leaving *out, const crossing *over,
                                    const sill *seen, const plane *surface, floats row, ints lanes,
                                    asc_colour cap) {
    lanes &= (row > seen->top) & (row < seen->bottom);
    if (!any(lanes)) {
        return;
    }
    const camera *lens = &at->scene.camera;
    const bool along_y = over->side < FACE_NORTH;
    const asc_vec3 *corner = over->side == FACE_EAST || over->side == FACE_NORTH
                                 ? &out->room->bounds.high
                                 : &out->room->bounds.low;
    const float distance = along_y ? corner->x - lens->eye.x : corner->y - lens->eye.y;
    if (fabsf(distance) >= NEAREST_METRES) {
        const float nearing = (along_y ? lens->column_step.x : lens->column_step.y) / distance;
        const float slope = -lens->focal_rows * (above_eye(at, surface) * nearing +
                                                 vec2_dot(surface->slope, lens->column_step));
        add_edge(at, pick(lanes, row, splat(NOWHERE)), splat(slope), out->depth, cap,
                 &out->room->light[FACE_BOTTOM]);
    }
}

// A floor or ceiling has an edge unless it goes on next door, flush and in the same material.
ALWAYS_INLINE void find_edges(strip *at, const leaving *out, const crossing *over) {
    const span *air = out->air;
    const asc_colour no_cap = {0};
    const floats flush = out->scale * FLUSH_METRES;
    const floats own_floor = out->floor;
    const floats own_ceiling = out->ceiling;
    const sill seen = {to_floats(out->window.first) - 0.5F,
                       pick(over->lanes, to_floats(out->window.end) + 0.5F, splat(NOWHERE))};
    ints floor_ends = splat_int(-1);
    ints ceiling_ends = splat_int(-1);
    ints floor_drops = splat_int(0);
    for (int32_t level = 0; level < over->next->count; level++) {
        const span *gap = &over->next->spans[level];
        const floats floor = plane_row(at, &gap->floor, out->scale);
        const floats ceiling = plane_row(at, &gap->ceiling, out->scale);
        const ints open = (floor > own_ceiling + flush) & (ceiling < own_floor - flush);
        add_edge_if_seen(at, out, over, &seen, &gap->floor, floor,
                         open & (floor < own_floor - flush), gap->cap);
        floor_drops |= open & (floor > own_floor + flush);
        if (gap->floor_material == air->floor_material) {
            floor_ends &= magnitude(floor - own_floor) > flush;
        }
        if (hangs_from_sky(at, air, over->next, level + 1)) {
            ceiling_ends = splat_int(0);
            continue;
        }
        add_edge_if_seen(at, out, over, &seen, &gap->ceiling, ceiling,
                         open & (ceiling > own_ceiling + flush), no_cap);
        if (gap->ceiling_material == air->ceiling_material) {
            ceiling_ends &= magnitude(ceiling - own_ceiling) > flush;
        }
    }
    if (air->cap.a > 0) {
        add_edge_if_seen(at, out, over, &seen, &air->floor, own_floor, floor_drops, air->cap);
        floor_ends &= ~floor_drops;
    } else {
        floor_ends |= floor_drops;
    }
    add_edge_if_seen(at, out, over, &seen, &air->floor, own_floor, floor_ends, no_cap);
    add_edge_if_seen(at, out, over, &seen, &air->ceiling, own_ceiling, ceiling_ends, no_cap);
}

// The crossing that one lane takes, with every other lane that takes it too.
ALWAYS_INLINE crossing crossing_of(const strip *at, const leaving *out, int32_t lane) {
    // By a bit each for south, east and west. Only one is ever set.
    static const face sides[8] = {
        [0] = FACE_NORTH, [1] = FACE_SOUTH, [2] = FACE_EAST, [4] = FACE_WEST};
    const asc_map *map = at->scene.map;
    // The 1 keeps the tiles west and south of the map from rounding to its first.
    SPILL(xs, to_ints(out->tile_x + 1));
    SPILL(ys, to_ints(out->tile_y + 1));
    const int32_t x = (int32_t)xs.lane[lane] - 1;
    const int32_t y = (int32_t)ys.lane[lane] - 1;
    const face side =
        sides[(y < out->area->y0) + 2 * (x >= out->area->x1) + 4 * (x < out->area->x0)];
    if (__builtin_expect(!map_has_tile(map, x, y), 0)) {
        return (crossing){side < FACE_NORTH ? xs.all == x + 1 : ys.all == y + 1, side,
                          map_stack(map, x, y), out->area};
    }
    const region *next = map_region(map, x, y);
    const ints outside = (xs.all > next->x1) | (ys.all > next->y1);
    return (crossing){(xs.all > next->x0) & (ys.all > next->y0) & ~outside, side,
                      &map->stacks.items[next->stack], next};
}

ALWAYS_INLINE void visit_sector(strip *at, bool with_edges) {
    leaving out;
    leave_sector(at, take_visit(at), &out);
    const row_range window = out.window;
    if ((out.room->placements.count | out.room->panels.count) != 0 &&
        at->furnished.end < at->furnished.first + MAX_FURNISHED) {
        piece *noted = at->furnished.end++;
        noted->rows = window;
        noted->room = out.room;
        noted->depth = out.depth;
    }
    add_flat(&at->floors.end, &out, FACE_BOTTOM,
             (row_range){lower_row(window.first, out.between.end), window.end});
    add_flat(&at->ceilings.end, &out, FACE_TOP,
             (row_range){window.first, higher_row(window.end, out.between.first)});

    ints pending = has_rows(window);
    if (__builtin_expect(any(pending & (out.depth >= at->scene.far)), 0)) {
        at->has_far_cells = true;
        pending &= out.depth < at->scene.far;
    }
    while (any(pending)) {
        crossing over = crossing_of(at, &out, __builtin_ctz(lane_bits(pending)));
        over.lanes &= pending;
        pending &= ~over.lanes;
        cross(at, &out, &over);
        if (with_edges) {
            find_edges(at, &out, &over);
        }
    }
}

static void begin_walk(strip *at) {
    const asc_map *map = at->scene.map;
    at->visits_end = at->visits;
    at->floors.end = at->floors.first;
    at->ceilings.end = at->ceilings.first;
    at->walls.end = at->walls.first;
    at->furnished.end = at->furnished.first;
    at->has_far_cells = at->scene.eye_region == ASC_NONE;
    if (!at->has_far_cells) {
        const region *area = &map->regions.items[at->scene.eye_region];
        *at->visits_end++ = (visit){{splat_int(0), at->screen.count},
                                    area,
                                    &map->sectors.items[area->first_sector + at->scene.eye_level],
                                    &map->stacks.items[area->stack].spans[at->scene.eye_level],
                                    ALL_LANE_BITS};
    }
}

ALWAYS_INLINE void take_turns(strip *strips, int32_t count, bool with_edges) {
    for (bool busy = true; busy;) {
        busy = false;
        for (strip *at = strips; at < strips + count; at++) {
            if (at->visits_end > at->visits) {
                visit_sector(at, with_edges);
                busy = true;
            }
        }
    }
}

void asc_walk_sectors(strip *strips, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        begin_walk(&strips[i]);
    }
    if ((strips->scene.features & ASC_DRAW_EDGES) != 0) {
        take_turns(strips, count, true);
    } else {
        take_turns(strips, count, false);
    }
}
