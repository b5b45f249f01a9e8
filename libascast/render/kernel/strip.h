// One strip of columns, a lane to each, and what the kernel's stages hand each other.
//
// No lane's result depends on the lanes beside it, except through from_left(), so the picture is
// the same for any number of lanes.
#ifndef ASC_RENDER_STRIP_H
#define ASC_RENDER_STRIP_H

#include "base/vector.h"
#include "render/canvas.h"
#include "render/figures/figures.h"
#include "render/kernel/rows.h"
#include "render/kernel/sighting.h"
#include "world/light/faces.h"

#include <cglm/util.h>

// Nothing is drawn nearer than this, so that reciprocals stay finite.
#define NEAREST_METRES 1e-4F
// A row above every screen, for lanes that have nothing to draw.
#define NOWHERE (-1e9F)

// The part of one face that a strip sees.
typedef struct band {
    row_range rows;
    floats depth;      // of an upright face
    const plane *flat; // or NULL for an upright face
    const material *material;
    const lightmap *light;
    face_frame frame;
    asc_vec2 pattern_origin, light_origin; // in face coordinates
    asc_vec2 fit; // the face's size, for a material that stretches over it; or zero
} band;

// A line that runs across the strip, where two faces meet or one ends.
typedef struct edge {
    floats row;   // NOWHERE in lanes that it does not cross
    floats slope; // rows down for each column to the right
    floats depth;
    uint32_t cap;     // a packed colour times its light, or 0 for a plain edge
    asc_colour paint; // the cap's own colour
} edge;

// Rays that have entered a sector through a window, which lies between two levels (see leaving.h).
typedef struct visit {
    floats top, bottom;
    const region *area;
    const sector *room;
    const stack *here;
    int32_t storey;
    uint32_t lanes; // a bit for each that has rows
} visit;

// A piece of a sector's floor, ceiling or wall that the strip sees.
typedef struct piece {
    row_range rows;
    const sector *room;
    const span *air;
    face side;
    // For a wall: its depth, and that it is the solid below span `above` of the stack next door.
    int32_t above;
    const stack *next;
    floats depth;
} piece;

typedef struct piece_list {
    piece *first, *end;
} piece_list;

// One side of a panel, as the eye faces it.
typedef struct facing_panel {
    face_frame frame;
    const lightmap *light;
    float distance, eye_u;       // from the eye to its plane, and the eye's place along it
    float bottom, top;           // heights at the left end
    float bottom_rise, top_rise; // for each metre to the right
} facing_panel;

typedef struct pane {
    band band;
    float distance;
} pane;

// A row of a sprite's cells, lit, and the share in 256ths that they take of their own colours.
typedef struct veil {
    floats depth; // infinite for none
    words colour, ink, glyph;
    ints share;
} veil;

// The last strip to meet a fixture, or 0 until one has listed it; and a bit for each lane that did.
typedef struct meeting {
    uint16_t strip, lanes;
} meeting;

// The screen positions between which a fixture lies, and a depth that none of it is nearer than.
typedef struct extent {
    float left, right, top, bottom;
    float depth;
} extent;

// The rays along one axis of the map, in tiles.
typedef struct ray_axis {
    floats eye;
    floats per_metre, metres_per_tile; // for each metre of depth, and its reciprocal
    ints side;                         // the face of a sector by which each ray would leave it
} ray_axis;

typedef struct strip {
    floats ray_x, ray_y; // metres east and north for each metre of depth
    floats inverse_x, inverse_y;
    ray_axis east, north;
    halves backward; // all ones where a ray goes west, in its low half, or south, in its high
    floats horizon_level, eye_height;
    row_limits screen;
    floats mirror_height; // of the nearest glossy floor in each lane; NOWHERE without one
    scene scene;
    asc_vec2 left_ray, right_ray; // the first lane's and the last's, as unit vectors

    // The canvas, a vector to a row, and what only the kernel needs of it.
    words *colours, *inks, *glyphs;
    floats *depths;
    floats *rises;  // metres up for each metre of depth
    float *reaches; // metres of depth for each metre up or down
    sighting *sightings;
    words *keys, *left_keys; // which face each cell shows, here and in the strip before
    words *lamplight;        // the share of each channel that moving lights gave, in 256ths
    floats *line_depths;     // of the nearest edge in each cell; the view distance between strips
    words *spare[2];

    visit *visits, *visits_end; // those that wait
    piece_list floors, ceilings, walls;
    piece_list furnished; // the sectors that have fixtures, with the window and depth of each visit
    meeting *meetings;    // one for each placement, then one for each panel
    extent *extents;      // the same: where each may show, once it has been listed
    uint64_t *queue;      // those that the strip has met: see meetings.h
    facing_panel *facing_panels; // filled in as each is first met
    struct wardrobe *wardrobe;
    row_walk *walks; // one for each edge
    edge *edges;
    pane *panes;
    int32_t edge_count, pane_count;
    row_span upright_rows;    // they hold every cell whose key is upright
    const struct strip *left; // the one before

    const figures *figures;
    veil *veils; // the nearest in each cell; none between strips
    int32_t first_veiled, end_veiled;

    int32_t first_column;
    uint16_t number;    // from 1
    bool has_far_cells; // some show sky, which lies past the view distance by its fog, or nothing
    uint8_t needs;      // see sighting.h
    bool has_lamplight; // that plane is filled: only a mute needs it
} strip;

// How many strips walk the map together. It is even, since neighbours swap their planes of keys.
enum { STRIPS_TOGETHER = LANES > 8 ? 4 : 8 };

// What one strip meets past these is left out.
enum { MAX_EDGES = 4096, MAX_PANES = 256, MAX_FURNISHED = 4096 };

// A colour on the canvas, in the light at the middle of a face: good enough for rails and glass.
static inline uint32_t lit_as_middle(const strip *at, asc_vec3 colour, const lightmap *light) {
    asc_vec3 falling = {1, 1, 1};
    if ((at->scene.features & ASC_DRAW_LIGHT) != 0) {
        const int32_t middle = light->first + light->rows / 2 * light->columns + light->columns / 2;
        falling = unpack_scaled(sampled_light(&at->scene.map->light_samples.items[middle]),
                                1.0F / LIGHT_ONE);
    }
    return pack_scaled((asc_vec3){colour.x * falling.x, colour.y * falling.y, colour.z * falling.z},
                       COLOUR_ONE * at->scene.brightness);
}

ALWAYS_INLINE bool is_shadow_map(const strip *at) {
    return __builtin_expect((at->scene.features & DRAW_SHADOW_MAP) != 0, 0);
}

// How far each ray goes along a direction on the floor plan, for each metre of depth.
ALWAYS_INLINE floats ray_along(const strip *at, asc_vec2 direction) {
    return at->ray_x * direction.x + at->ray_y * direction.y;
}

ALWAYS_INLINE bool is_sky(const strip *at, asc_id id) {
    return (at->scene.map->materials.items[id].given.flags & ASC_MATERIAL_SKY) != 0;
}

// Whether the solid below span `above` next door lies between two skies, and so is only more sky.
ALWAYS_INLINE bool hangs_from_sky(const strip *at, const span *air, const stack *next,
                                  int32_t above) {
    return is_sky(at, air->ceiling_material) && above > 0 && above == next->count &&
           is_sky(at, next->spans[above - 1].ceiling_material);
}

ALWAYS_INLINE const plane *plane_of(const piece *flat) {
    return flat->side == FACE_BOTTOM ? &flat->air->floor : &flat->air->ceiling;
}

ALWAYS_INLINE asc_id material_of(const piece *flat) {
    return flat->side == FACE_BOTTOM ? flat->air->floor_material : flat->air->ceiling_material;
}

// Whether something within `radius` of a point may be in the strip: a quick test, on the safe side.
ALWAYS_INLINE bool near_strip(const strip *at, asc_vec2 from_eye, float radius) {
    const float reach = radius * 1.01F + 0.001F;
    return glm_max(vec2_cross(at->left_ray, from_eye), vec2_cross(from_eye, at->right_ray)) < reach;
}

ALWAYS_INLINE ints lanes_within(const strip *at, cell_box box) {
    const ints column = LANE_NUMBERS + at->first_column;
    return (column >= box.left) & (column < box.right);
}

// The screen row of a point `height` above the eye, given the reciprocal of its depth.
ALWAYS_INLINE floats row_of(const strip *at, floats height, floats nearness) {
    return at->scene.camera.horizon - height * at->scene.camera.focal_rows * nearness;
}

#endif
