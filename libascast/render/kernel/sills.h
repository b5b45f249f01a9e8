// The edges on the side of a sector that some rays cross. A floor or ceiling has one unless it goes
// on next door, flush and in the same material; and so does one next door that juts in.
#ifndef ASC_RENDER_SILLS_H
#define ASC_RENDER_SILLS_H

#include "render/kernel/leaving.h"

// Heights closer than this join without an edge.
#define FLUSH_METRES 0.004F

// What is known of a crossing's edges, as the spans next door are gone through.
typedef struct sill {
    floats top, bottom; // no edge shows outside these levels, and none at all in the other lanes
    floats flush;       // in rows
    ints floor_ends, ceiling_ends, floor_drops;
} sill;

ALWAYS_INLINE sill sill_of(const leaving *out, const crossing *over) {
    return (sill){
        to_floats(out->window.first) + (LEVEL_SHIFT - 0.5F),
        pick(over->lanes, to_floats(out->window.end) + (LEVEL_SHIFT + 0.5F), splat(NOWHERE)),
        out->scale * FLUSH_METRES,
        splat_int(-1),
        splat_int(-1),
        splat_int(0)};
}

// Keeps the edge where a plane meets the side of a sector, if the window shows it.
ALWAYS_INLINE void add_edge_if_seen(strip *at, const leaving *out, const crossing *over,
                                    const sill *seen, const plane *surface, floats level,
                                    ints lanes, asc_colour cap) {
    lanes &= (level > seen->top) & (level < seen->bottom);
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
        add_edge(at, pick(lanes, level - LEVEL_SHIFT, splat(NOWHERE)), splat(slope), out->depth,
                 cap, &out->room->light[FACE_BOTTOM]);
    }
}

// Takes in a span next door, whose floor and ceiling are at these levels.
ALWAYS_INLINE void meet_span(strip *at, const leaving *out, const crossing *over, sill *seen,
                             int32_t number, floats floor, floats ceiling) {
    const span *gap = &over->next->spans[number];
    const floats above_floor = out->floor - seen->flush;
    const floats below_ceiling = out->ceiling + seen->flush;
    const ints open = (floor > below_ceiling) & (ceiling < above_floor);
    const ints rises = floor < above_floor;
    const ints drops = floor > out->floor + seen->flush;
    add_edge_if_seen(at, out, over, seen, &gap->floor, floor, open & rises, gap->cap);
    seen->floor_drops |= open & drops;
    if (gap->floor_material == out->air->floor_material) {
        seen->floor_ends &= rises | drops;
    }
    if (hangs_from_sky(at, out->air, over->next, number + 1)) {
        seen->ceiling_ends = splat_int(0);
        return;
    }
    const ints hangs = ceiling > below_ceiling;
    add_edge_if_seen(at, out, over, seen, &gap->ceiling, ceiling, open & hangs, (asc_colour){0});
    if (gap->ceiling_material == out->air->ceiling_material) {
        seen->ceiling_ends &= hangs | (ceiling < out->ceiling - seen->flush);
    }
}

// Adds the edges of the sector's own floor and ceiling, once every span next door has been met.
ALWAYS_INLINE void finish_sill(strip *at, const leaving *out, const crossing *over,
                               const sill *seen) {
    const span *air = out->air;
    const asc_colour no_cap = {0};
    ints floor_ends = seen->floor_ends | seen->floor_drops;
    if (air->cap.a > 0) {
        add_edge_if_seen(at, out, over, seen, &air->floor, out->floor, seen->floor_drops, air->cap);
        floor_ends &= ~seen->floor_drops;
    }
    add_edge_if_seen(at, out, over, seen, &air->floor, out->floor, floor_ends, no_cap);
    add_edge_if_seen(at, out, over, seen, &air->ceiling, out->ceiling, seen->ceiling_ends, no_cap);
}

#endif
