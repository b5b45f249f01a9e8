// Which fixtures a strip need look at. A fixture is listed in every sector that it touches, and is
// not clipped to their windows, which only say whether it is worth drawing: depth decides what
// shows.
//
// Each is drawn once, for all the lanes that have met it. They go from near to far, so that the
// near hide the far before those cost much, and so that the order is the same for any number of
// lanes.
#ifndef ASC_RENDER_MEETINGS_H
#define ASC_RENDER_MEETINGS_H

#include "render/kernel/stages.h"

#include <cglm/util.h>

// A meeting's strip, for a fixture that has its extent and has met none.
enum { NO_STRIP = UINT16_MAX };

// Whether a fixture passes a test cannot be predicted, so each test runs down a batch without a
// branch: every entry is written, and those that pass are kept by moving the end.
enum { BATCH = 64 };

// Some lanes of a visit to a furnished sector whose window shows a fixture's extent.
typedef struct encounter {
    int32_t fixture; // the placements come first, then the panels
    uint16_t visit, lanes;
} encounter;

// Those of an encounter's lanes that count as meeting its fixture.
typedef uint32_t closer_test(strip *at, encounter near);

// The extent of a square around some bounds that faces the eye. There is a row to spare above and
// below, since an edge may lie there.
ALWAYS_INLINE extent extent_of(const scene *world, const bounds *box) {
    const camera *lens = &world->camera;
    const asc_vec2 half = {(box->high.x - box->low.x) / 2, (box->high.y - box->low.y) / 2};
    const asc_vec2 middle = in_view(lens, vec2_add(vec3_plan(box->low), half));
    const asc_vec2 lean = {fabsf(lens->forward.x), fabsf(lens->forward.y)};
    const float margin_metres = 0.01F;
    const float wide = half.x * lean.y + half.y * lean.x + margin_metres;
    const float deep = half.x * lean.x + half.y * lean.y + margin_metres;
    const float depth = glm_max(middle.y - deep, NEAREST_METRES);
    if (depth >= world->far || middle.y + deep <= 0) {
        return (extent){.left = INFINITY};
    }
    const float near = 1 / depth;
    const float far = 1 / glm_max(middle.y + deep, NEAREST_METRES);
    const float left = (middle.x - wide) * lens->focal_columns;
    const float right = (middle.x + wide) * lens->focal_columns;
    const float top = (lens->eye.z - box->high.z) * lens->focal_rows;
    const float bottom = (lens->eye.z - box->low.z) * lens->focal_rows;
    return (extent){lens->centre + glm_min(left * near, left * far),
                    lens->centre + glm_max(right * near, right * far),
                    lens->horizon + glm_min(top * near, top * far) - 1,
                    lens->horizon + glm_max(bottom * near, bottom * far) + 1, depth};
}

// Adds the encounters of visit `number` with some of its sector's fixtures.
ALWAYS_INLINE encounter *add_encounters(strip *at, ptrdiff_t number, listing some, bool of_panels,
                                        encounter *end) {
    const asc_map *map = at->scene.map;
    const int32_t *listed = &map->listed.items[some.first];
    const int32_t first = of_panels ? map->placements.count : 0;
    meeting *const meetings = at->meetings;
    extent *const extents = at->extents;
    const row_range window = at->furnished.first[number].rows;
    const floats column =
        pick(has_rows(window), to_floats(LANE_NUMBERS + at->first_column) + 0.5F, splat(-INFINITY));
    const float middle = (float)at->first_column + LANES / 2.0F;
    const floats top = to_floats(window.first);
    const floats bottom = to_floats(window.end);
    for (int32_t i = 0; i < some.count; i++) {
        const int32_t fixture = first + listed[i];
        extent *seen = &extents[fixture];
        if (__builtin_expect(meetings[fixture].strip == 0, 0)) {
            meetings[fixture].strip = NO_STRIP;
            *seen = extent_of(&at->scene, of_panels ? &map->panels.items[listed[i]].bounds
                                                    : &map->placements.items[listed[i]].bounds);
        }
        if (glm_max(seen->left - middle, middle - seen->right) > LANES / 2.0F) {
            continue;
        }
        const uint32_t lanes = lane_bits((column > seen->left) & (column < seen->right) &
                                         (bottom > seen->top) & (top < seen->bottom));
        *end = (encounter){fixture, (uint16_t)number, (uint16_t)lanes};
        end += lanes != 0;
    }
    return end;
}

// A place in the queue has the bits of a fixture's depth above its number.
ALWAYS_INLINE int32_t fixture_in(uint64_t place) {
    return (int32_t)(place & UINT32_MAX);
}

ALWAYS_INLINE uint64_t *enqueue(strip *at, const encounter *first, const encounter *end,
                                closer_test *test, uint64_t *last) {
    for (const encounter *near = first; near < end; near++) {
        const uint32_t lanes = test(at, *near);
        meeting *met = &at->meetings[near->fixture];
        const uint32_t before = met->lanes & -(uint32_t)(met->strip == at->number);
        *met = (meeting){at->number, (uint16_t)(before | lanes)};
        uint32_t depth_bits = 0;
        memcpy(&depth_bits, &at->extents[near->fixture].depth, sizeof depth_bits);
        *last = (uint64_t)depth_bits << 32 | (uint32_t)near->fixture;
        last += (before == 0) & (lanes != 0);
    }
    return last;
}

// Shell's sort: the walk leaves a queue almost in order, unless one sector holds much of it.
ALWAYS_INLINE void sort_queue(uint64_t *queue, ptrdiff_t count) {
    const ptrdiff_t shrinking = 4;
    for (ptrdiff_t gap = count / 8 + 1; gap > 0; gap = gap > 1 ? gap / shrinking | 1 : 0) {
        for (ptrdiff_t i = gap; i < count; i++) {
            const uint64_t moved = queue[i];
            ptrdiff_t place = i;
            for (; place >= gap && queue[place - gap] > moved; place -= gap) {
                queue[place] = queue[place - gap];
            }
            queue[place] = moved;
        }
    }
}

// Fills the strip's queue with the placements or the panels that it meets, and returns how many.
ALWAYS_INLINE ptrdiff_t meet_fixtures(strip *at, bool of_panels, closer_test *test) {
    _Static_assert(MAX_FURNISHED <= UINT16_MAX, "a visit's number fits");
    encounter batch[2 * BATCH];
    encounter *end = batch;
    uint64_t *last = at->queue;
    for (const piece *seen = at->furnished.first; seen < at->furnished.end; seen++) {
        const listing all = of_panels ? seen->room->panels : seen->room->placements;
        for (int32_t done = 0; done < all.count; done += BATCH) {
            const listing some = {all.first + done,
                                  all.count - done < BATCH ? all.count - done : BATCH};
            end = add_encounters(at, seen - at->furnished.first, some, of_panels, end);
            if (end >= batch + BATCH) {
                last = enqueue(at, batch, end, test, last);
                end = batch;
            }
        }
    }
    last = enqueue(at, batch, end, test, last);
    sort_queue(at->queue, last - at->queue);
    return last - at->queue;
}

#endif
