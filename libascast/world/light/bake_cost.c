// Estimates the work of a bake before any is done, in tests of a ray against a shape.
//
// Each sample casts probes within its own sector, and a ray to each lamp in reach and to the sun.
// Of the n sectors that a light reaches, such a ray crosses about the square root of n.
#include "base/error.h"
#include "base/trig.h"
#include "world/bounds.h"
#include "world/light/bake.h"
#include "world/light/corner.h"
#include "world/light/light.h"
#include "world/lookup.h"

// Crossing a sector takes about as long as this many tests.
#define CROSSING_TESTS 16.0
// Fixtures may crowd under a lamp, so it counts as reaching at least this share of a sector.
#define LEAST_SHARE 0.125F

// Totals over some sectors: the samples in them, and the tests that it takes to cross them all.
typedef struct load {
    double samples, tests, sectors;
} load;

static double samples_in(const lightmap *grids, int32_t count) {
    double samples = 0;
    for (int32_t i = 0; i < count; i++) {
        samples += grids[i].columns * grids[i].rows;
    }
    return samples;
}

static load load_of(const asc_map *map, const sector *room) {
    load own = {samples_in(room->light, FACE_COUNT), CROSSING_TESTS + room->panels.count, 1};
    for (int32_t i = 0; i < room->placements.count; i++) {
        const placement *group = sector_placement(map, room, i);
        own.tests += group->box_count;
        for (int32_t box = 0; box < group->box_count; box++) {
            const placed_box *shape = &map->boxes.items[group->first_box + box];
            const bounds around = box_bounds(shape);
            own.samples +=
                bounds_overlap(&room->bounds, &around) ? samples_in(shape->light, FACE_COUNT) : 0;
        }
    }
    for (int32_t i = 0; i < room->panels.count; i++) {
        own.samples += samples_in(sector_panel(map, room, i)->light, 2);
    }
    return own;
}

// The part of a sector's load that falls to a lamp, going by the floor plan.
static load lamp_load(const asc_light *lamp, const sector *room, load whole) {
    const bounds lit = light_bounds(lamp);
    const bounds *all = &room->bounds;
    const float width = glm_min(lit.high.x, all->high.x) - glm_max(lit.low.x, all->low.x);
    const float depth = glm_min(lit.high.y, all->high.y) - glm_max(lit.low.y, all->low.y);
    const float share = width * depth / ((all->high.x - all->low.x) * (all->high.y - all->low.y));
    whole.samples *= (double)glm_max(share, LEAST_SHARE);
    return whole;
}

static void add_load(load *sum, load more) {
    *sum = (load){sum->samples + more.samples, sum->tests + more.tests, sum->sectors + 1};
}

static double light_cost(load reached) {
    return reached.sectors > 0 ? reached.samples * reached.tests / sqrt(reached.sectors) : 0;
}

// The share of the way across the map that a ray goes before it has climbed to the top.
static double sun_reach(const asc_map *map, float height) {
    const asc_vec2 climb = asc_direction(map->atmosphere.sun_elevation);
    const float run = height * fabsf(climb.x);
    const float across = vec2_length(asc_map_extent(map)) * fabsf(climb.y);
    return run < across ? (double)(run / across) : 1;
}

asc_status asc_check_bake_cost(asc_map *map, asc_error *error) {
    const double most = ASC_MAP_MAX_BAKE_MILLIONS * 1e6;
    load *lamps = asc_allocate(&map->allocator, (size_t)map->lights.count, sizeof *lamps, error);
    if (lamps == NULL) {
        return ASC_ERROR_MEMORY;
    }
    load all = {0};
    float tallest = 0;
    double cost = 0;
    for (int32_t i = 0; i < map->sectors.count && cost <= most; i++) {
        const sector *room = &map->sectors.items[i];
        const load own = load_of(map, room);
        cost += own.samples * own.tests * CORNER_PROBES;
        add_load(&all, own);
        tallest = glm_max(tallest, room->bounds.high.z - room->bounds.low.z);
        for (int32_t lamp = 0; lamp < room->lights.count; lamp++) {
            const int32_t id = map->listed.items[room->lights.first + lamp];
            add_load(&lamps[id], lamp_load(&map->lights.items[id], room, own));
        }
    }
    for (int32_t i = 0; i < map->lights.count; i++) {
        cost += light_cost(lamps[i]);
    }
    cost += map->atmosphere.sun.a > 0 ? light_cost(all) * sun_reach(map, tallest) : 0;
    asc_release(&map->allocator, lamps);
    if (cost > most) {
        return asc_fail(error, ASC_ERROR_LIMIT,
                        "baking the light would take more than the limit of %d million tests: use "
                        "fewer or smaller lamps, or fewer boxes and panels in one place",
                        ASC_MAP_MAX_BAKE_MILLIONS);
    }
    return ASC_OK;
}
