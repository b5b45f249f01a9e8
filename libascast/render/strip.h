// One strip of columns, a lane to each, and what the kernel's stages hand each other.
//
//   sectors.c, fixtures.c    find bands and edges, front to back
//   shade.c                  colours each band as it is found, tested against depth
//   reflect.c, edges.c       work on the finished surfaces
//   shade.c again            lays the glass over them, far to near
//   kernel.c                 turns the canvas into cells
//
// No lane's result depends on the lanes beside it, except through from_left(), so the picture is
// the same for any number of lanes.
#ifndef ASC_RENDER_STRIP_H
#define ASC_RENDER_STRIP_H

#include "render/canvas.h"
#include "render/kernel.h"
#include "render/lanes.h"
#include "world/faces.h"

// Nothing is drawn nearer than this, so that reciprocals stay finite.
#define NEAREST_METRES 1e-4F
// A row above every screen, for lanes that have nothing to draw.
#define NOWHERE (-1e9F)

// The bottom of a face's key. The rest tells one plane or material from another.
enum { KEY_UPRIGHT = 1, KEY_GLOSS_SHIFT = 1, KEY_GLOSS_MAX = 127, KEY_FACE_SHIFT = 8 };

// In each lane, the rows whose centres lie from `top` up to `bottom`.
typedef struct row_range {
    floats top, bottom;
} row_range;

// The part of one face that a strip sees.
typedef struct band {
    row_range rows;
    floats depth;      // of an upright face
    const plane *flat; // or NULL for an upright face
    const material *material;
    const lightmap *light;
    face_frame frame;
    asc_vec2 pattern_origin; // in face coordinates
    asc_vec2 fit;            // the face's size, for a material that stretches over it; or zero
    bool mirrors;            // a sector's floor, which may reflect
} band;

// A line that runs across the strip, where two faces meet or one ends.
typedef struct edge {
    floats row;   // NOWHERE in lanes that it does not cross
    floats slope; // rows down for each column to the right
    floats depth;
    uint32_t cap; // a packed colour times its light, or 0 for a plain edge
    bool convex;
} edge;

// Rays that have entered a sector through a window of rows.
typedef struct visit {
    row_range window;
    int32_t region, level;
} visit;

typedef struct pane {
    band band;
    float distance;
} pane;

typedef struct strip {
    scene scene;
    floats ray_x, ray_y; // metres east and north for each metre of depth
    floats inverse_x, inverse_y;
    asc_vec2 left_ray, right_ray; // the first lane's and the last's
    uint16_t number;              // from 1
    meeting *meetings;

    // The canvas, a vector to a row, and what only the kernel needs of it.
    words *colours, *inks, *glyphs;
    floats *depths;
    words *keys, *left_keys; // which face each cell shows, here and in the strip before
    words *spare[2];
    floats mirror_height; // of the nearest glossy floor in each lane; NOWHERE without one

    visit *visits;
    edge *edges;
    pane *panes;
    int32_t edge_count, pane_count;
} strip;

// Edges and panes past these, which are the farthest, are left out.
enum { MAX_EDGES = 2048, MAX_PANES = 256 };

#define asc_walk_sectors KERNEL(walk_sectors)
#define asc_draw_fixtures KERNEL(draw_fixtures)
#define asc_shade_band KERNEL(shade_band)
#define asc_shade_sky KERNEL(shade_sky)
#define asc_shade_glass KERNEL(shade_glass)
#define asc_reflect KERNEL(reflect)
#define asc_draw_edges KERNEL(draw_edges)

// Draws the map and its fixtures, and collects their edges and glass.
void asc_walk_sectors(strip *at);

// Draws what stands in a sector, for rays that leave it at depth `*leaving`.
void asc_draw_fixtures(strip *at, const sector *room, const row_range *window,
                       const floats *leaving);

void asc_shade_band(strip *at, const band *part);
void asc_shade_sky(strip *at, const row_range *rows, const material *sky);
void asc_shade_glass(strip *at, const band *part);
void asc_reflect(strip *at);
void asc_draw_edges(strip *at);

// The first row whose centre is at or below a screen position, held to the screen.
ALWAYS_INLINE ints row_from(const strip *at, floats position) {
    const float rows = (float)at->scene.camera.rows;
    return at->scene.camera.rows - to_ints(held(rows + 0.5F - position, 0, rows));
}

// The lanes in which a range holds any cell.
ALWAYS_INLINE ints has_rows(const strip *at, row_range rows) {
    return row_from(at, rows.top) < row_from(at, rows.bottom);
}

ALWAYS_INLINE row_range only_lanes(ints lanes, row_range rows) {
    return (row_range){rows.top, pick(lanes, rows.bottom, splat(NOWHERE))};
}

// A range in whole rows: each lane's, and from the highest lane's first to the lowest lane's end.
typedef struct row_walk {
    ints firsts, ends;
    int32_t first, end;
} row_walk;

ALWAYS_INLINE row_walk walk_of(const strip *at, row_range rows) {
    const ints firsts = row_from(at, rows.top);
    const ints ends = row_from(at, rows.bottom);
    const int32_t count = at->scene.camera.rows;
    const uint32_t both = most_across((halves)(((count - firsts) << 16 | ends) & (firsts < ends)));
    return (row_walk){firsts, ends, count - (int32_t)(both >> 16), (int32_t)(both & UINT16_MAX)};
}

ALWAYS_INLINE ints lanes_in_row(const row_walk *walk, int32_t row) {
    return (walk->ends > row) & ~(walk->firsts > row);
}

// How far each ray goes along a direction on the floor plan, for each metre of depth.
ALWAYS_INLINE floats ray_along(const strip *at, asc_vec2 direction) {
    return at->ray_x * direction.x + at->ray_y * direction.y;
}

static inline float dot2(asc_vec2 a, asc_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// The screen row of a point `height` above the eye, given the reciprocal of its depth.
ALWAYS_INLINE floats row_of(const strip *at, floats height, floats nearness) {
    return at->scene.camera.horizon - height * at->scene.camera.focal_rows * nearness;
}

// The share of a surface's colour that fog leaves at a depth.
ALWAYS_INLINE floats clearness_at(floats depth, float fog_rate) {
    const floats haze = depth * fog_rate;
    return 1 / (1 + haze * haze);
}

// Keeps an edge for later, in the given lanes. `cap` is lit as the middle of `light` is.
void KERNEL(add_edge)(strip *at, const edge *line, asc_colour cap, const lightmap *light);
#define asc_add_edge KERNEL(add_edge)

#endif
