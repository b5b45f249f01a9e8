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
// end; and several strips take turns at each half of a step, so that the processor always has
// another chain to work on.
#include "render/kernel/sills.h"
#include "render/kernel/visits.h"

ALWAYS_INLINE void add_flat(piece **end, const leaving *out, face side, row_range rows) {
    piece *part = *end;
    part->rows = rows;
    part->room = out->room;
    part->air = out->air;
    part->side = side;
    *end += any(has_rows(rows));
}

// The first half of a step: takes the latest visit across its sector.
ALWAYS_INLINE void leave_sector(strip *at, leaving *out) {
    const visit *entry = take_visit(at);
    const row_range window = {to_ints(entry->top), to_ints(entry->bottom)};
    out->area = entry->area;
    out->room = entry->room;
    out->here = entry->here;
    out->storey = entry->storey;
    out->air = &entry->here->spans[entry->storey];
    out->window = window;
    leave_region(at, entry->area, out);
    out->scale = at->scene.camera.focal_rows / out->depth;
    out->floor = plane_level(at, &out->air->floor, out->scale);
    out->ceiling = plane_level(at, &out->air->ceiling, out->scale);
    out->bottom = level_within(out->floor, entry->top, entry->bottom);
    out->top = level_within(out->ceiling, entry->top, out->bottom);
    out->going_on = has_rows(window);
    if (__builtin_expect(any(out->going_on & (out->depth >= at->scene.far)), 0)) {
        at->has_far_cells = true;
        out->going_on &= out->depth < at->scene.far;
    }
    if ((out->room->placements.count | out->room->panels.count) != 0 &&
        at->furnished.end < at->furnished.first + MAX_FURNISHED) {
        piece *noted = at->furnished.end++;
        noted->rows = window;
        noted->room = out->room;
        noted->depth = out->depth;
    }
    add_flat(&at->floors.end, out, FACE_BOTTOM, (row_range){to_ints(out->bottom), window.end});
    add_flat(&at->ceilings.end, out, FACE_TOP, (row_range){window.first, to_ints(out->top)});
}

ALWAYS_INLINE void add_wall(piece **end, const leaving *out, const crossing *over, int32_t above,
                            floats top, floats bottom) {
    piece *part = *end;
    part->rows = (row_range){to_ints(top), to_ints(bottom)};
    part->room = out->room;
    part->air = out->air;
    part->side = over->side;
    part->above = above;
    part->next = over->next;
    part->depth = out->depth;
    *end += any(to_ints(bottom) > to_ints(top));
}

ALWAYS_INLINE void add_visit(strip *at, const crossing *over, int32_t number, floats top,
                             floats bottom) {
    visit *next = at->visits_end;
    next->top = top;
    next->bottom = bottom;
    next->area = over->area;
    next->room = &at->scene.map->sectors.items[over->area->first_sector + number];
    next->here = over->next;
    next->storey = number;
    next->lanes = lane_bits(to_ints(bottom) > to_ints(top));
    at->visits_end += next->lanes != 0;
}

// Adds the walls of a crossing from the bottom up, and a visit for each gap between them.
ALWAYS_INLINE void cross(strip *at, const leaving *out, const crossing *over, bool with_edges) {
    const floats top = out->top;
    floats bottom = pick(over->lanes, out->bottom, top);
    // Where only the region changes, there is neither a wall nor an edge.
    if (over->next == out->here) {
        add_visit(at, over, out->storey, top, bottom);
        return;
    }
    piece *wall = at->walls.end;
    sill seen = sill_of(out, over);
    const int32_t count = over->next->count;
    int32_t number = 0;
    do {
        const span *gap = &over->next->spans[number];
        const floats floor = plane_level(at, &gap->floor, out->scale);
        const floats ceiling = plane_level(at, &gap->ceiling, out->scale);
        const floats step = level_within(floor, top, bottom);
        add_wall(&wall, out, over, number, step, bottom);
        bottom = level_within(ceiling, top, step);
        add_visit(at, over, number, bottom, step);
        if (with_edges && count > 0) {
            meet_span(at, out, over, &seen, number, floor, ceiling);
        }
    } while (++number < count);
    add_wall(&wall, out, over, count, top, bottom);
    at->walls.end = wall;
    if (with_edges) {
        finish_sill(at, out, over, &seen);
    }
}

// The second half of a step.
ALWAYS_INLINE void go_next_door(strip *at, const leaving *out, bool with_edges) {
    for (ints pending = out->going_on; any(pending);) {
        crossing over = crossing_of(at, out, __builtin_ctz(lane_bits(pending)));
        over.lanes &= pending;
        pending &= ~over.lanes;
        cross(at, out, &over, with_edges);
    }
}

static void begin_walk(strip *at) {
    const asc_map *map = at->scene.map;
    at->horizon_level = splat(at->scene.camera.horizon + LEVEL_SHIFT);
    at->eye_height = splat(at->scene.camera.eye.z);
    at->visits_end = at->visits;
    at->floors.end = at->floors.first;
    at->ceilings.end = at->ceilings.first;
    at->walls.end = at->walls.first;
    at->furnished.end = at->furnished.first;
    at->has_far_cells = at->scene.eye_region == ASC_NONE;
    if (!at->has_far_cells) {
        const region *area = &map->regions.items[at->scene.eye_region];
        *at->visits_end++ = (visit){splat(0),
                                    at->screen.end,
                                    area,
                                    &map->sectors.items[area->first_sector + at->scene.eye_level],
                                    &map->stacks.items[area->stack],
                                    at->scene.eye_level,
                                    ALL_LANE_BITS};
    }
}

ALWAYS_INLINE void take_turns(strip **walking, ptrdiff_t count, bool with_edges) {
    leaving outs[STRIPS_TOGETHER];
    while (count > 0) {
        for (ptrdiff_t i = 0; i < count; i++) {
            leave_sector(walking[i], &outs[i]);
        }
        strip **kept = walking;
        for (ptrdiff_t i = 0; i < count; i++) {
            strip *at = walking[i];
            go_next_door(at, &outs[i], with_edges);
            *kept = at;
            kept += at->visits_end > at->visits;
        }
        count = kept - walking;
    }
}

void asc_walk_sectors(strip *strips, int32_t count) {
    strip *walking[STRIPS_TOGETHER];
    for (int32_t i = 0; i < count; i++) {
        begin_walk(&strips[i]);
        walking[i] = &strips[i];
    }
    if (strips->scene.eye_region == ASC_NONE) {
        return;
    }
    if ((strips->scene.features & ASC_DRAW_EDGES) != 0) {
        take_turns(walking, count, true);
    } else {
        take_turns(walking, count, false);
    }
}
