// Moves a glyph's straight edges onto pixel boundaries, one axis at a time, so that it is crisp.
#ifndef ASC_FORMATS_FONT_HINT_H
#define ASC_FORMATS_FONT_HINT_H

#include <ascast/base.h>

enum { ASC_MAX_EDGES = 32 };

// A mapping along one axis that is straight between its anchors. All zeroes changes nothing.
typedef struct asc_warp {
    int32_t count;
    struct {
        float from, to;
    } anchors[ASC_MAX_EDGES]; // In rising order of `from`.
} asc_warp;

// Where an outline runs square to the axis. All zeroes is an empty set.
typedef struct asc_edges {
    int32_t count;
    struct {
        float position; // In pixels.
        float length;   // Its sign tells which side the ink is on.
    } items[ASC_MAX_EDGES];
} asc_edges;

// Adds an anchor, unless there is one at `from` already.
void asc_warp_add(asc_warp *warp, float from, float to);

// Beyond its anchors, a warp only shifts.
float asc_warp_apply(const asc_warp *warp, float position);

// Adds an edge, or lengthens one within `tolerance` of it that faces the same way.
void asc_edges_add(asc_edges *edges, float position, float length, float tolerance);

// The warp that takes edges to whole pixels, as far as it can without closing a stroke or a gap.
// Stroke thicknesses are multiplied by `weight` before they are rounded.
asc_warp asc_edges_snap(asc_edges edges, float weight, float thickest_stroke);

#endif
