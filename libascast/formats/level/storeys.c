// Turns styles into storeys and solids, and areas into ramps and flights of steps.
#include "formats/level/storeys.h"

#include "base/error.h"

#include <ascast/material.h>

#include <math.h>

// How far, in tiles, an edge may be from the grid and still be taken to lie on it.
static const float grid_tolerance = 0.01F;

typedef struct area_shape {
    asc_vec2 size;
    float rise, ceiling_rise, towards;
    int32_t steps;
} area_shape;

const option asc_level_style_options[] = {
    OPTION("height", NUMBER, style, height),
    OPTION("raise", NUMBER, style, raise),
    OPTION("floor", MATERIAL, style, storey.floor_material),
    OPTION("ceiling", MATERIAL, style, storey.ceiling_material),
    OPTION("wall", MATERIAL, style, storey.wall_material),
    OPTION("riser", MATERIAL_OR_NONE, style, storey.riser_material),
    OPTION("soffit", MATERIAL_OR_NONE, style, storey.soffit_material),
    OPTION("material", MATERIAL_OR_NONE, style, solid_material),
    OPTION("cap", COLOUR, style, storey.cap),
    OPTION("datum", NUMBER, style, datum),
    OPTION("water", NUMBER, style, storey.water),
    OPTION("carry", PAIR, style, storey.carry),
    OPTION("zone", ZONE, style, storey.zone),
    OPTION("door", DOOR, style, storey.door),
    OPTION("door-moves", MOVES, style, storey.door_moves),
    {0},
};

const option asc_level_solid_option[] = {FLAG("solid", style, solid, 1), {0}};

static const option area_options[] = {
    UNREAD("at", ELSEWHERE),
    REQUIRED("size", PAIR, area_shape, size),
    OPTION("rise", NUMBER, area_shape, rise),
    OPTION("ceiling-rise", NUMBER, area_shape, ceiling_rise),
    OPTION("towards", ANGLE, area_shape, towards),
    OPTION("steps", INTEGER, area_shape, steps),
    {0},
};

style asc_level_default_style(const asc_map *map) {
    style look = {.solid_material = ASC_NONE};
    asc_storey_init(&look.storey, sizeof look.storey);
    look.height = look.storey.ceiling;
    look.storey.floor_material = asc_map_find_material(map, "default-floor");
    look.storey.ceiling_material = asc_map_find_material(map, "default-ceiling");
    look.storey.wall_material = asc_map_find_material(map, "default-wall");
    return look;
}

bool asc_level_find_tiles(const loader *load, frame corner, asc_vec2 size, asc_position position,
                          asc_rect *tiles) {
    enum { WEST, SOUTH, EAST, NORTH, EDGE_COUNT };
    const asc_vec3 low = corner.origin;
    const float metres[EDGE_COUNT] = {low.x, low.y, low.x + size.x, low.y + size.y};
    if (asc_direction(corner.yaw).x != 1) {
        return asc_fail_at(load->error, position, "tiles cannot stand in a block that has a yaw");
    }
    float edges[EDGE_COUNT];
    for (int32_t i = 0; i < EDGE_COUNT; i++) {
        edges[i] = roundf(metres[i] / load->tile_size);
        if (!(fabsf(edges[i] - metres[i] / load->tile_size) <= grid_tolerance)) {
            return asc_fail_at(load->error, position,
                               "the position and size of tiles must be multiples of the tile size");
        }
    }
    if (edges[WEST] < 0 || edges[SOUTH] < 0) {
        return asc_fail_at(load->error, position, "tiles cannot lie west or south of 0,0");
    }
    if (fmaxf(edges[EAST], edges[NORTH]) > ASC_MAP_MAX_SIDE) {
        asc_fail(load->error, ASC_ERROR_LIMIT, "a map may have at most %d tiles along a side",
                 ASC_MAP_MAX_SIDE);
        return asc_locate_error(load->error, position);
    }
    if (edges[EAST] <= edges[WEST] || edges[NORTH] <= edges[SOUTH]) {
        return asc_fail_at(load->error, position, "this must cover at least one tile");
    }
    if ((int32_t)edges[EAST] > load->width || (int32_t)edges[NORTH] > load->depth) {
        return asc_fail_at(load->error, position, "this reaches outside the map's %d by %d tiles",
                           (int)load->width, (int)load->depth);
    }
    *tiles =
        (asc_rect){(int32_t)edges[WEST], (int32_t)edges[SOUTH],
                   (int32_t)(edges[EAST] - edges[WEST]), (int32_t)(edges[NORTH] - edges[SOUTH])};
    return true;
}

static asc_storey level_storey(const style *look, float z) {
    asc_storey storey = look->storey;
    storey.floor = z + look->raise;
    storey.ceiling = z + look->height;
    storey.datum = look->room_z + look->datum;
    return storey;
}

static bool add_storey(const loader *load, asc_rect tiles, const asc_storey *storey,
                       asc_position position) {
    return asc_level_check(
        load, asc_map_add_storey(load->map, tiles, storey, load->error) == ASC_OK, position);
}

bool asc_level_lay(const loader *load, asc_rect tiles, const style *look, float z,
                   asc_position position) {
    const asc_storey storey = level_storey(look, z);
    const bool filled = look->raise >= look->height && look->height > 0 && storey.door == ASC_NONE;
    if (!look->solid && !filled) {
        return add_storey(load, tiles, &storey, position);
    }
    return asc_level_check(load,
                           asc_map_add_solid(load->map, tiles, fminf(z, storey.floor),
                                             storey.ceiling, look->solid_material,
                                             load->error) == ASC_OK,
                           position);
}

// Tilts a plane so that it climbs by `rise` from the area's hindmost corner to its foremost.
static void tilt(const area_shape *shape, float rise, float *height, asc_vec2 *slope) {
    const asc_vec2 way = asc_direction(shape->towards);
    const asc_vec2 along = {way.x * shape->size.x, way.y * shape->size.y};
    const float gradient = rise / (fabsf(along.x) + fabsf(along.y));
    *slope = (asc_vec2){gradient * way.x, gradient * way.y};
    *height -= gradient * (fminf(along.x, 0) + fminf(along.y, 0));
}

// The first step is one rise above the storey's floor, and the last is level with the top.
static bool lay_steps(const loader *load, asc_rect tiles, const asc_storey *flight,
                      const area_shape *shape, asc_position position) {
    const asc_vec2 way = asc_direction(shape->towards);
    const int32_t length = way.y == 0 ? tiles.width : tiles.height;
    if (way.x != 0 && way.y != 0) {
        return asc_fail_at(load->error, position, "steps must go north, east, south or west");
    }
    if (shape->steps > length) {
        return asc_fail_at(load->error, position, "%d steps do not fit in %d tiles",
                           (int)shape->steps, (int)length);
    }
    for (int32_t i = 0; i < shape->steps; i++) {
        const int32_t back = i * length / shape->steps;
        const int32_t front = (i + 1) * length / shape->steps;
        const int32_t offset = way.x + way.y > 0 ? back : length - front;
        const asc_rect tread =
            way.y == 0 ? (asc_rect){tiles.x + offset, tiles.y, front - back, tiles.height}
                       : (asc_rect){tiles.x, tiles.y + offset, tiles.width, front - back};
        asc_storey step = *flight;
        step.floor += shape->rise * (float)(i + 1) / (float)shape->steps;
        step.ceiling +=
            (step.ceiling_slope.x + step.ceiling_slope.y) * (float)offset * load->tile_size;
        if (!add_storey(load, tread, &step, position)) {
            return false;
        }
    }
    return true;
}

bool asc_level_area(loader *load, const statement *given, scope *within) {
    area_shape shape = {0};
    style look = within->style;
    frame corner = within->frame;
    asc_rect tiles = {0};
    const option_set sets[MAX_OPTION_SETS] = {
        {area_options, &shape}, {asc_level_style_options, &look}, {asc_level_solid_option, &look}};
    if (!asc_level_read_options(load, given, sets) || !asc_level_enter(load, given, &corner) ||
        !asc_level_find_tiles(load, corner, shape.size, given->start, &tiles)) {
        return false;
    }
    if (!within->in_room) {
        look.room_z = corner.origin.z;
    }
    if (shape.rise == 0 && shape.ceiling_rise == 0) {
        return asc_level_lay(load, tiles, &look, corner.origin.z, given->start);
    }
    if (look.solid) {
        return asc_fail_at(load->error, given->start, "a solid area cannot rise");
    }
    asc_storey storey = level_storey(&look, corner.origin.z);
    tilt(&shape, shape.ceiling_rise, &storey.ceiling, &storey.ceiling_slope);
    if (shape.steps > 0) {
        return lay_steps(load, tiles, &storey, &shape, given->start);
    }
    tilt(&shape, shape.rise, &storey.floor, &storey.floor_slope);
    return add_storey(load, tiles, &storey, given->start);
}
