// Where rays leave a sector, and what they go on into.
//
// The walk measures down the screen in levels. A level is a screen position plus LEVEL_SHIFT, so
// that its whole part is the first row whose centre lies at or below it.
#ifndef ASC_RENDER_LEAVING_H
#define ASC_RENDER_LEAVING_H

#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"

#define LEVEL_SHIFT (0.5F - 0x1p-12F)

// Where the rays of one visit leave their sector.
typedef struct leaving {
    row_range window; // as the rays entered
    floats depth;
    floats scale;          // rows to the metre there
    floats floor, ceiling; // the levels at which they end
    floats top, bottom;    // the same, held to the window
    ints going_on;         // the lanes that go on next door
    spilled tiles, sides;  // into which tile, with x in the low half, and through which face
    const region *area;
    const sector *room;
    const stack *here;
    const span *air;
    int32_t storey; // of `air` in `here`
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

// The level at which each ray sees a plane, where a metre is `scale` rows.
ALWAYS_INLINE floats plane_level(const strip *at, const plane *surface, floats scale) {
    if (__builtin_expect(plane_is_level(surface), 1)) {
        return at->horizon_level - (splat(surface->base) - at->eye_height) * scale;
    }
    return at->horizon_level - above_eye(at, surface) * scale -
           ray_along(at, surface->slope) * at->scene.camera.focal_rows;
}

ALWAYS_INLINE floats level_within(floats level, floats top, floats bottom) {
    return least(most(level, top), bottom);
}

// Each lane's tile or, if that is outside a region, the nearest one within.
ALWAYS_INLINE halves tiles_within(halves tiles, const region *area) {
    return least_halves(most_halves(tiles, (halves)splat_word(area->first_tile)),
                        (halves)splat_word(area->last_tile));
}

ALWAYS_INLINE floats depth_to(const ray_axis *axis, words grid_line) {
    return (to_floats((ints)grid_line) - axis->eye) * axis->metres_per_tile;
}

ALWAYS_INLINE ints tile_at(const ray_axis *axis, floats depth) {
    return to_ints(axis->eye + axis->per_metre * depth);
}

// Finds the depth, the tiles and the sides. A ray steps out along one axis, and stays within the
// region along the other.
ALWAYS_INLINE void leave_region(const strip *at, const region *area, leaving *out) {
    const halves corner = pick_halves(at->backward, (halves)splat_word(area->first_tile),
                                      (halves)splat_word(area->last_tile) - ~at->backward);
    const floats by_x = depth_to(&at->east, (words)corner & UINT16_MAX);
    const floats by_y = depth_to(&at->north, (words)corner >> 16);
    const floats depth = least(by_x, by_y);
    const ints crosses_x = by_x < by_y;
    const halves within =
        tiles_within(halves_of(tile_at(&at->east, depth), tile_at(&at->north, depth)), area);
    out->depth = most(depth, splat(NEAREST_METRES));
    out->tiles.all =
        (ints)pick_halves((halves)(crosses_x ^ ~UINT16_MAX), corner + at->backward, within);
    out->sides.all = pick_ints(crosses_x, at->east.side, at->north.side);
}

// The crossing that one lane takes, with every other lane that takes it too.
ALWAYS_INLINE crossing crossing_of(const strip *at, const leaving *out, int32_t lane) {
    const asc_map *map = at->scene.map;
    const int32_t x = (int16_t)out->tiles.lane[lane];
    const int32_t y = (int32_t)out->tiles.lane[lane] >> 16;
    const face side = (face)out->sides.lane[lane];
    if (__builtin_expect(!map_has_tile(map, x, y), 0)) {
        return (crossing){out->sides.all == (int32_t)side, side, map_stack(map, x, y), out->area};
    }
    const region *next = map_region(map, x, y);
    return (crossing){(ints)tiles_within((halves)out->tiles.all, next) == out->tiles.all, side,
                      &map->stacks.items[next->stack], next};
}

#endif
