// Which of a strip's waiting visits goes next.
//
// Rays that part at a corner mostly come together again a sector or two on. So the visit that will
// end soonest goes first, which lets the others catch up, and takes along all that wait for its
// sector.
//
// Each lane still makes its own visits last in, first out. Its pieces and edges then come in one
// order whatever the other lanes do, and the picture is the same for any number of lanes.
#ifndef ASC_RENDER_VISITS_H
#define ASC_RENDER_VISITS_H

#include "render/kernel/strip.h"

// Only so many of the latest are looked at.
enum { VISITS_IN_REACH = 16 };

ALWAYS_INLINE float depth_of_far_side(const ray_axis *axis, int32_t lane, int32_t low,
                                      int32_t high) {
    _Static_assert(FACE_WEST % 2 == 1 && FACE_SOUTH % 2 == 1, "the low sides are odd");
    const int32_t side = high + (low - high) * (axis->side[lane] & 1);
    return ((float)side - axis->eye[0]) * axis->metres_per_tile[lane];
}

// The depth at which a visit's first ray will leave its sector.
ALWAYS_INLINE float depth_at_end(const strip *at, const visit *entry) {
    const int32_t lane = __builtin_ctz(entry->lanes);
    const region *area = entry->area;
    return glm_min(depth_of_far_side(&at->east, lane, area->x0, area->x1),
                   depth_of_far_side(&at->north, lane, area->y0, area->y1));
}

// Lists the visits that are the latest in all their lanes, from the last back. Returns how many.
ALWAYS_INLINE int32_t find_ready(const strip *at, visit *ready[VISITS_IN_REACH]) {
    const ptrdiff_t waiting = at->visits_end - at->visits;
    const visit *first = at->visits_end - (waiting < VISITS_IN_REACH ? waiting : VISITS_IN_REACH);
    int32_t count = 0;
    uint32_t taken = 0;
    for (visit *entry = at->visits_end; entry > first && taken != ALL_LANE_BITS;) {
        ready[count] = --entry;
        count += (entry->lanes & taken) == 0;
        taken |= entry->lanes;
    }
    return count;
}

ALWAYS_INLINE const visit *soonest_of(const strip *at, visit *const *ready, int32_t count) {
    int32_t soonest = 0;
    float least_depth = depth_at_end(at, ready[0]);
    for (int32_t i = 1; i < count; i++) {
        const float depth = depth_at_end(at, ready[i]);
        soonest = depth < least_depth ? i : soonest;
        least_depth = glm_min(depth, least_depth);
    }
    return ready[soonest];
}

ALWAYS_INLINE void strike_off(strip *at, visit *entry) {
    for (at->visits_end--; entry < at->visits_end; entry++) {
        entry[0] = entry[1];
    }
}

// Takes the next visit off the list. It stays where it is until another is added.
ALWAYS_INLINE const visit *take_visit(strip *at) {
    visit *last = at->visits_end - 1;
    if (last == at->visits || last->lanes == ALL_LANE_BITS) {
        return at->visits_end = last;
    }
    visit *ready[VISITS_IN_REACH];
    const int32_t count = find_ready(at, ready);
    if (count < 2) {
        return at->visits_end = last;
    }
    visit joined = *soonest_of(at, ready, count);
    for (int32_t i = 0; i < count; i++) {
        if (ready[i]->room == joined.room) {
            const ints lanes = lane_mask(ready[i]->lanes);
            joined.top = pick(lanes, ready[i]->top, joined.top);
            joined.bottom = pick(lanes, ready[i]->bottom, joined.bottom);
            strike_off(at, ready[i]);
        }
    }
    *at->visits_end = joined;
    return at->visits_end;
}

#endif
