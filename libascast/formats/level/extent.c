// Measures the rooms and areas. Faults in them are left for when they run, which can say more.
#include "formats/level/extent.h"

#include "formats/level/options.h"
#include "formats/level/rooms.h"
#include "formats/level/rows.h"

#include <math.h>

typedef struct map_plan {
    asc_vec2 size; // in metres; NaN until it is known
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

// The size comes out from one tile to ASC_MAP_MAX_SIDE, whatever the rooms ask for.
static bool fit_rooms(loader *load, map_plan *plan) {
    frame frames[1 + ASC_LEVEL_MAX_DEPTH] = {0};
    asc_vec2 reach = {plan->tile, plan->tile};
    for (int32_t i = 0; i < load->statements.count; i++) {
        const statement *given = &load->statements.items[i];
        frame where = frames[given->depth];
        map_plan covered = {0};
        if (given->type->opens == IN_ART || given->type->opens == IN_PROP) {
            i += given->body_count;
        } else if (given->type->opens != 0) {
            if (!asc_level_enter(load, given, &where)) {
                return false;
            }
            frames[given->depth + 1] = where;
        } else if (given->type->role == ROLE_ROWS) {
            covered.size = (asc_vec2){(float)asc_level_row_width(given->line) * plan->tile,
                                      (float)given->row_count * plan->tile};
        } else if (given->type->role == ROLE_AREA &&
                   !(asc_level_enter(load, given, &where) &&
                     asc_level_read_table(load, given, area_options, &covered))) {
            return false;
        }
        if (covered.size.x > 0) {
            reach.x = fmaxf(reach.x, where.origin.x + covered.size.x);
            reach.y = fmaxf(reach.y, where.origin.y + covered.size.y);
        }
    }
    const float most = ASC_MAP_MAX_SIDE * plan->tile;
    plan->size = (asc_vec2){fminf(reach.x, most), fminf(reach.y, most)};
    return true;
}

// The map refuses sides that are out of range; this only keeps them within an integer's.
static int32_t count_tiles(float length, float tile) {
    return (int32_t)fmaxf(0, fminf(roundf(length / tile), (float)INT16_MAX));
}

bool asc_level_create_map(loader *load) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    map_plan plan = {{NAN, NAN}, options.tile_size};
    const statement *stated = NULL;
    if (!read_plan(load, &plan, &stated) || (isnan(plan.size.x) && !fit_rooms(load, &plan))) {
        return false;
    }
    options.width = load->width = count_tiles(plan.size.x, plan.tile);
    options.depth = load->depth = count_tiles(plan.size.y, plan.tile);
    options.tile_size = load->tile_size = plan.tile;
    options.allocator = &load->allocator;
    load->map = asc_map_create(&options, load->error);
    return load->map != NULL || (stated != NULL && asc_locate_error(load->error, stated->start));
}
