// Finds a map's main floors: the heights with the most level ground, a storey or more apart.
#include "ui/plan/prepare.h"

#include <stdlib.h>

#define LEAST_STOREY_METRES 2.2F
// A floor with less than this share of the largest one's area is a landing or a shelf.
#define LEAST_AREA_SHARE 0.06F

typedef struct landing {
    float height, tiles;
} landing;

static int compare_heights(const void *first, const void *second) {
    const float a = ((const landing *)first)->height;
    const float b = ((const landing *)second)->height;
    return (a > b) - (a < b);
}

// Lists each height of level floor once, rising, and returns how many there are.
static int32_t list_landings(const asc_map *map, landing *landings) {
    int32_t count = 0;
    for (int32_t index = 0; index < map->regions.count; index++) {
        const region *area = &map->regions.items[index];
        const stack *column = &map->stacks.items[area->stack];
        for (const span *air = column->spans; air < column->spans + column->count; air++) {
            if (plane_is_level(&air->floor)) {
                landings[count++] =
                    (landing){air->door != ASC_NONE ? air->shut_floor : air->floor.base,
                              (float)((area->x1 - area->x0) * (area->y1 - area->y0))};
            }
        }
    }
    qsort(landings, (size_t)count, sizeof *landings, compare_heights);
    int32_t kept = 0;
    for (int32_t index = 0; index < count; index++) {
        if (kept > 0 && landings[kept - 1].height == landings[index].height) {
            landings[kept - 1].tiles += landings[index].tiles;
        } else {
            landings[kept++] = landings[index];
        }
    }
    return kept;
}

// Returns the largest, and strikes out all those of its storey. It has no tiles if none is left.
static landing take_largest(landing *landings, int32_t count) {
    landing largest = {0};
    for (int32_t index = 0; index < count; index++) {
        largest = landings[index].tiles > largest.tiles ? landings[index] : largest;
    }
    for (int32_t index = 0; index < count; index++) {
        if (fabsf(landings[index].height - largest.height) < LEAST_STOREY_METRES) {
            landings[index].tiles = 0;
        }
    }
    return largest;
}

bool asc_plan_find_heights(asc_plan *plan, asc_error *error) {
    landing *landings =
        asc_allocate(&plan->allocator, (size_t)plan->map->sectors.count, sizeof *landings, error);
    if (landings == NULL) {
        return false;
    }
    const int32_t count = list_landings(plan->map, landings);
    landing chosen[ASC_PLAN_MAX_STOREYS] = {take_largest(landings, count)};
    for (plan->leaf_count = 1; plan->leaf_count < ASC_PLAN_MAX_STOREYS; plan->leaf_count++) {
        chosen[plan->leaf_count] = take_largest(landings, count);
        if (chosen[plan->leaf_count].tiles <= LEAST_AREA_SHARE * chosen[0].tiles) {
            break;
        }
    }
    qsort(chosen, (size_t)plan->leaf_count, sizeof *chosen, compare_heights);
    for (int32_t index = 0; index < plan->leaf_count; index++) {
        plan->leaves[index].extent.middle.z = chosen[index].height;
    }
    asc_release(&plan->allocator, landings);
    return true;
}
