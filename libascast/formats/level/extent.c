// Measures the rooms and areas. Faults in them are left for when they run, which can say more.
#include "formats/level/extent.h"

#include "formats/level/options.h"
#include "formats/level/rooms.h"

#include <math.h>

typedef struct map_plan {
    asc_vec2 size; // in metres; NaN if it is not stated
    float tile;
} map_plan;

static const option map_options[] = {
    OPTION("size", PAIR, map_plan, size), OPTION("tile", NUMBER, map_plan, tile), {0}};
static const option area_options[] = {OPTION("size", PAIR, map_plan, size), UNREAD("", ANY), {0}};

// `*stated` becomes the `map` statement, if there is one.
static bool read_plan(loader *load, map_plan *plan, const statement **stated) {
    for (int32_t i = 0; i < load->statements.count; i++) {
        const statement *given = &load->statements.items[i];
        if (given->type->role != ROLE_MAP) {
            continue;
        }
        if (*stated != NULL) {
            return asc_fail_at(load->error, given->start, "a level has only one 'map'");
        }
        *stated = given;
        if (!asc_level_read_table(load, given, map_options, plan)) {
            return false;
        }
    }
    return true;
}

// From 1 to `most`, whatever is asked for.
static int32_t count_tiles(float length, float tile, float most) {
    return (int32_t)(tile > 0 ? fminf(fmaxf(roundf(length / tile), 1), most) : 1);
}

// Pays for a rectangle of tiles now, so that too many are refused before any is laid.
static bool cover(loader *load, const statement *given, asc_vec3 corner, asc_vec2 size) {
    const float tile = load->tile_size;
    const int32_t east = count_tiles(corner.x + size.x, tile, ASC_MAP_MAX_SIDE);
    const int32_t north = count_tiles(corner.y + size.y, tile, ASC_MAP_MAX_SIDE);
    load->width = east > load->width ? east : load->width;
    load->depth = north > load->depth ? north : load->depth;
    const int64_t columns = count_tiles(size.x, tile, ASC_MAP_MAX_SIDE);
    return asc_level_spend(load, BUDGET_TILES,
                           columns * count_tiles(size.y, tile, ASC_MAP_MAX_SIDE), given->start);
}

static bool fit_rooms(loader *load) {
    frame frames[1 + ASC_LEVEL_MAX_DEPTH] = {0};
    bool going = true;
    for (int32_t i = 0; going && i < load->statements.count; i++) {
        const statement *given = &load->statements.items[i];
        frame where = frames[given->depth];
        if (given->type->opens == IN_ART || given->type->opens == IN_PROP) {
            i += given->body_count;
        } else if (given->type->opens != 0) {
            going = asc_level_enter(load, given, &where);
            frames[given->depth + 1] = where;
        } else if (given->type->role == ROLE_ROWS) {
            going = cover(load, given, where.origin, asc_level_grid_size(load, given));
        } else if (given->type->role == ROLE_AREA) {
            map_plan area = {0};
            going = asc_level_enter(load, given, &where) &&
                    asc_level_read_table(load, given, area_options, &area) &&
                    cover(load, given, where.origin, area.size);
        }
    }
    return going;
}

bool asc_level_create_map(loader *load) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    map_plan plan = {{NAN, NAN}, options.tile_size};
    const statement *stated = NULL;
    if (!read_plan(load, &plan, &stated)) {
        return false;
    }
    load->tile_size = plan.tile;
    load->width = load->depth = 1;
    if (!fit_rooms(load)) {
        return false;
    }
    if (!isnan(plan.size.x)) {
        // The map refuses a side that is too long; here it need only fit an integer.
        const float most = 1e9F;
        load->width = count_tiles(plan.size.x, plan.tile, most);
        load->depth = count_tiles(plan.size.y, plan.tile, most);
    }
    options.width = load->width;
    options.depth = load->depth;
    options.tile_size = load->tile_size;
    options.allocator = &load->allocator;
    load->map = asc_map_create(&options, load->error);
    return load->map != NULL || (stated != NULL && asc_locate_error(load->error, stated->start));
}
