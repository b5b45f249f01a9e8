// The shapes that a map is made of.
//
//   side view of three tiles           A *stack* is what one tile holds: its spans of air, lowest
//   ###########################        first. Equal stacks are stored once.
//   |  span 1  :               |
//   |#########:    span 0      |       A *region* is a rectangle of tiles with the same stack. Rays
//   |  span 0  :        _______|       cross it in one step.
//   ###########################
//                                      A *sector* is one span of one region: a convex room.
#ifndef ASC_WORLD_GEOMETRY_H
#define ASC_WORLD_GEOMETRY_H

#include <ascast/fixture.h>
#include <ascast/map.h>

#include <string.h>

typedef struct bounds {
    asc_vec3 low, high;
} bounds;

// Heights in world space, so that all the tiles of one ramp hold the same plane.
typedef struct plane {
    float base; // the height at x = y = 0
    asc_vec2 slope;
} plane;

typedef struct span {
    plane floor, ceiling; // as seen, with doors applied: under water, `floor` is its surface
    float water;          // bodies stand this far below `floor`
    float datum;
    asc_vec2 carry;
    asc_id floor_material, ceiling_material, wall_material, riser_material, soffit_material;
    asc_colour cap;
    asc_id zone, door;
    uint32_t door_moves;
    float shut_floor, shut_ceiling; // the planes' bases when the door is shut
} span;

// The material that a solid was given, between two heights.
typedef struct solid_coat {
    float bottom, top;
    asc_id material;
} solid_coat;

// A stack with no spans has a shut one out of reach in their place, so that rays need no special
// case.
typedef struct stack {
    int32_t count, coat_count;
    span spans[ASC_MAP_MAX_STOREYS];
    solid_coat coats[ASC_MAP_MAX_STOREYS]; // newest first
} stack;

static inline stack solid_stack(void) {
    const plane out_of_reach = {.base = 1e12F};
    return (stack){.spans = {{.floor = out_of_reach, .ceiling = out_of_reach}}};
}

typedef struct region {
    int32_t x0, y0, x1, y1;         // in tiles; x1 and y1 are one past the end
    uint32_t first_tile, last_tile; // for vector code: x in the low half and y in the high
    int32_t stack;
    int32_t first_sector; // its sectors follow, one for each span
} region;

// Each channel of light is beside a copy of the next row's, so that one load fetches a square's
// four corners and one multiplication mixes its rows.
enum { SAMPLE_HERE, SAMPLE_ABOVE };
typedef struct light_sample {
    uint8_t red[2], blue[2], green[2], unused[2];
} light_sample;

// These give and take packed light.
static inline uint32_t sampled_light(const light_sample *sample) {
    return sample->red[SAMPLE_HERE] | (uint32_t)sample->green[SAMPLE_HERE] << 8 |
           (uint32_t)sample->blue[SAMPLE_HERE] << 16;
}

static inline void set_sampled_light(light_sample *sample, int32_t row, uint32_t light) {
    sample->red[row] = (uint8_t)light;
    sample->green[row] = (uint8_t)(light >> 8);
    sample->blue[row] = (uint8_t)(light >> 16);
}

// A grid of baked light over one face, with at least two samples each way. Face coordinates (u, v)
// lie at column u * scale.x and row (v - low) * scale.y. A face that is never seen has no columns.
typedef struct lightmap {
    int32_t first; // in asc_map.light_samples, row after row
    int32_t columns, rows;
    asc_vec2 scale;
    float low;
} lightmap;

// The faces of a sector or a box. A sector's east wall is on its +x side and faces west.
typedef enum face { FACE_EAST, FACE_WEST, FACE_NORTH, FACE_SOUTH, FACE_TOP, FACE_BOTTOM } face;
enum { FACE_COUNT = 6 };

// A run of indices in asc_map.listed.
typedef struct listing {
    int32_t first, count;
} listing;

typedef struct sector {
    bounds bounds; // holds the span wherever its door stands
    // What touches the sector, wherever its doors stand. A fixture may be in several sectors.
    listing placements, panels, lights;
    uint32_t panels_block; // all that any of its panels blocks
    lightmap light[FACE_COUNT];
} sector;

// Every placed box has this among its `blocks`, for it is drawn even if it stops nothing else.
enum { BLOCKS_VIEW = ASC_BLOCKS_ALL + 1 };

// A box of a placed prop, in world space.
typedef struct placed_box {
    asc_vec2 centre;
    asc_vec2 axis; // the unit vector along its own +x
    asc_vec2 half; // half its size along its own x and y
    float bottom, top;
    uint32_t blocks;
    asc_colour cap;
    asc_id materials[FACE_COUNT]; // east is its own +x
    lightmap light[FACE_COUNT];
} placed_box;

// A placed prop: a run of asc_map.boxes.
typedef struct placement {
    bounds bounds;
    int32_t first_box, box_count;
} placement;

typedef struct panel {
    asc_vec3 from, to; // the bottom corners, with the door applied
    float from_height, to_height;
    asc_vec3 shut_from, shut_to;
    bounds bounds; // holds it wherever its door stands
    asc_id material, door;
    asc_colour cap;
    uint32_t blocks;
    lightmap light[2]; // the side on the right of from -> to, then the left
} panel;

// A run of indices. `end` is one past the last.
typedef struct index_range {
    int32_t first, end;
} index_range;

// What one door moves.
typedef struct door_parts {
    bounds reach;               // all that they can touch
    bounds opaque;              // the same for those that block sight
    index_range stacks, panels; // these hold them, and perhaps others between
} door_parts;

static inline float plane_height(const plane *surface, float x, float y) {
    return surface->base + surface->slope.x * x + surface->slope.y * y;
}

// What a viewer in span `from` sees, at (x, y), on the solid below span `above` of the stack next
// door. `above` may be one past the stack's last span.
static inline asc_id asc_wall_material(const span *from, const stack *next, int32_t above, float x,
                                       float y) {
    const span *upper = above < next->count ? &next->spans[above] : NULL;
    const span *lower = above > 0 ? &next->spans[above - 1] : NULL;
    if (upper != NULL && upper->riser_material != ASC_NONE &&
        plane_height(&upper->floor, x, y) < plane_height(&from->ceiling, x, y)) {
        return upper->riser_material;
    }
    if (lower != NULL && lower->soffit_material != ASC_NONE &&
        plane_height(&lower->ceiling, x, y) >= plane_height(&from->floor, x, y)) {
        return lower->soffit_material;
    }
    for (int32_t i = 0; i < next->coat_count; i++) {
        const solid_coat *paint = &next->coats[i];
        if (paint->top > plane_height(&from->floor, x, y) &&
            paint->bottom < plane_height(&from->ceiling, x, y) &&
            (lower == NULL || paint->top > plane_height(&lower->ceiling, x, y)) &&
            (upper == NULL || paint->bottom < plane_height(&upper->floor, x, y))) {
            return paint->material;
        }
    }
    return from->wall_material;
}

static inline bool plane_is_level(const plane *surface) {
    uint64_t both = 0; // one test in place of two, with either zero's sign left out
    memcpy(&both, &surface->slope, sizeof both);
    return (both & UINT64_C(0x7FFFFFFF7FFFFFFF)) == 0;
}

static inline bool same_plane(const plane *a, const plane *b) {
    return (a->base == b->base) & (a->slope.x == b->slope.x) & (a->slope.y == b->slope.y);
}

// All six comparisons make one branch, since which of them fails cannot be predicted. The first
// four floats of bounds hold the low corner, and the last four the high one. Give bounds that were
// only just worked out as `b`: reading them as `a` would wait for their stores.
static inline bool bounds_overlap(const bounds *a, const bounds *b) {
    typedef float corner __attribute__((vector_size(16)));
    typedef uint64_t pairs __attribute__((vector_size(16)));
    corner low, high;
    memcpy(&low, a, sizeof low);
    memcpy(&high, (const char *)(a + 1) - sizeof high, sizeof high);
    const pairs meets =
        (pairs)((low <= (corner){b->high.x, b->high.y, b->high.z, __builtin_inff()}) &
                (high >= (corner){-__builtin_inff(), b->low.x, b->low.y, b->low.z}));
    return (meets[0] & meets[1]) == UINT64_MAX;
}

#endif
