// stb_truetype ignores a font's own hints, and at 6 by 13 pixels an unhinted `=` is one grey smear.
// The outermost edges are placed first, then the rest from the longest down. An edge that closes a
// stroke is measured from the stroke's other side, so equal strokes come out equal.
#include "formats/font/hint.h"

#include <math.h>

// How far the space between two edges may be squeezed and stretched, as a share of what it was.
#define LEAST_STRETCH 0.45F
#define MOST_STRETCH 2.2F

// The number of anchors at or before `position`.
static int32_t anchors_before(const asc_warp *warp, float position) {
    int32_t count = 0;
    while (count < warp->count && warp->anchors[count].from <= position) {
        count++;
    }
    return count;
}

void asc_warp_add(asc_warp *warp, float from, float to) {
    const int32_t place = anchors_before(warp, from);
    if (warp->count == ASC_MAX_EDGES || (place > 0 && warp->anchors[place - 1].from == from)) {
        return;
    }
    for (int32_t index = warp->count++; index > place; index--) {
        warp->anchors[index] = warp->anchors[index - 1];
    }
    warp->anchors[place].from = from;
    warp->anchors[place].to = to;
}

float asc_warp_apply(const asc_warp *warp, float position) {
    const int32_t after = anchors_before(warp, position);
    const int32_t before = after > 0 ? after - 1 : 0;
    const float from = warp->anchors[before].from;
    const float to = warp->anchors[before].to;
    if (after == 0 || after == warp->count) {
        return to + position - from;
    }
    return to +
           (position - from) * (warp->anchors[after].to - to) / (warp->anchors[after].from - from);
}

void asc_edges_add(asc_edges *edges, float position, float length, float tolerance) {
    for (int32_t index = 0; index < edges->count; index++) {
        if (fabsf(edges->items[index].position - position) <= tolerance &&
            edges->items[index].length * length > 0) {
            edges->items[index].length += length;
            return;
        }
    }
    if (edges->count < ASC_MAX_EDGES) {
        edges->items[edges->count].position = position;
        edges->items[edges->count++].length = length;
    }
}

static bool keeps_shape(const asc_warp *warp, float from, float to) {
    const int32_t after = anchors_before(warp, from);
    for (int32_t index = after - 1; index <= after; index++) {
        if (index >= 0 && index < warp->count) {
            const float old_gap = fabsf(from - warp->anchors[index].from);
            const float new_gap = (to - warp->anchors[index].to) * (index < after ? 1.0F : -1.0F);
            if (new_gap < old_gap * LEAST_STRETCH || new_gap > old_gap * MOST_STRETCH) {
                return false;
            }
        }
    }
    return true;
}

// The edge to place next, out of those from `placed` on.
static int32_t next_edge(const asc_edges *edges, int32_t placed) {
    int32_t best = placed;
    float best_score = -INFINITY;
    for (int32_t index = placed; index < edges->count; index++) {
        const float position = edges->items[index].position;
        float score = fabsf(edges->items[index].length);
        if (placed < 2) {
            score = placed == 0 ? -position : position;
        }
        if (score > best_score) {
            best = index;
            best_score = score;
        }
    }
    return best;
}

// Where edge number `placed` would best go, given those before it.
static float ideal_place(const asc_edges *edges, int32_t placed, const asc_warp *warp, float weight,
                         float thickest_stroke) {
    const float position = edges->items[placed].position;
    // The first edge is the lowest, so it has ink on its higher side.
    const bool ink_is_higher = edges->items[placed].length * edges->items[0].length > 0;
    const float towards_ink = ink_is_higher ? 1 : -1;
    float ideal = placed < 2 ? position : asc_warp_apply(warp, position);
    float thinnest = thickest_stroke;
    for (int32_t other = 0; other < placed; other++) {
        const float thickness = (edges->items[other].position - position) * towards_ink;
        if (edges->items[other].length * edges->items[placed].length < 0 && thickness > 0 &&
            thickness < thinnest) {
            thinnest = thickness;
            ideal = asc_warp_apply(warp, edges->items[other].position) -
                    towards_ink * thickness * weight;
        }
    }
    return ideal;
}

asc_warp asc_edges_snap(asc_edges edges, float weight, float thickest_stroke) {
    asc_warp warp = {0};
    for (int32_t placed = 0; placed < edges.count; placed++) {
        const int32_t next = next_edge(&edges, placed);
        const float position = edges.items[next].position;
        const float length = edges.items[next].length;
        edges.items[next] = edges.items[placed];
        edges.items[placed].position = position;
        edges.items[placed].length = length;

        const float ideal = ideal_place(&edges, placed, &warp, weight, thickest_stroke);
        const float nearest = roundf(ideal);
        const float other = nearest + (ideal > nearest ? 1.0F : -1.0F);
        if (keeps_shape(&warp, position, nearest)) {
            asc_warp_add(&warp, position, nearest);
        } else if (keeps_shape(&warp, position, other)) {
            asc_warp_add(&warp, position, other);
        }
    }
    return warp;
}
