// Makes and frees plans, and answers for their storeys and zones.
#include "base/error.h"
#include "base/options.h"
#include "ui/plan/prepare.h"
#include "world/validate.h"

// Feet this far below a storey's floor are in a pool or on its last steps.
#define SUNKEN_METRES 1.0F

void asc_plan_options_init(asc_plan_options *options, size_t size) {
    const asc_plan_options defaults = {0};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static bool valid_heights(const asc_plan_options *given, asc_error *error) {
    if (given->storey_count < 0 || given->storey_count > ASC_PLAN_MAX_STOREYS) {
        asc_fail(error, INVALID, "a plan has up to %d storeys, not %d", ASC_PLAN_MAX_STOREYS,
                 given->storey_count);
        return false;
    }
    if (given->storey_count > 0 && given->heights == NULL) {
        asc_fail(error, INVALID, "the storeys' heights are NULL");
        return false;
    }
    for (int32_t index = 0; index < given->storey_count; index++) {
        if (!asc_valid_number(given->heights[index], "a storey's height", error)) {
            return false;
        }
        if (index > 0 && given->heights[index] <= given->heights[index - 1]) {
            asc_fail(error, INVALID, "storey %d is not above the one before it", index);
            return false;
        }
    }
    return true;
}

static bool valid_boxes(const asc_plan_options *given, asc_error *error) {
    if (given->hidden_count < 0 || (given->hidden_count > 0 && given->hidden == NULL)) {
        asc_fail(error, INVALID, "the boxes to hide are NULL, or their count is negative");
        return false;
    }
    for (int32_t index = 0; index < given->hidden_count; index++) {
        if (!asc_valid_vec3(given->hidden[index].low, "a hidden box's low corner", error) ||
            !asc_valid_vec3(given->hidden[index].high, "a hidden box's high corner", error)) {
            return false;
        }
    }
    return true;
}

static bool prepare(asc_plan *plan, const asc_plan_options *given, asc_error *error) {
    if (plan->leaf_count == 0 && !asc_plan_find_heights(plan, error)) {
        return false;
    }
    for (leaf *storey = plan->leaves; storey < plan->leaves + plan->leaf_count; storey++) {
        if (!asc_plan_survey(plan, storey, given, error) ||
            !asc_plan_trace_walls(plan, storey, error) ||
            !asc_plan_add_fixtures(plan, storey, error)) {
            return false;
        }
    }
    return true;
}

asc_plan *asc_plan_create(const asc_map *map, const asc_plan_options *options, asc_error *error) {
    asc_plan_options given = {0};
    if (!asc_map_check_built(map, error) ||
        (options != NULL && !ASC_READ_OPTIONS(asc_plan_options, given, options, error)) ||
        !valid_heights(&given, error) || !valid_boxes(&given, error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(given.allocator);
    asc_plan *plan = asc_allocate(&allocator, 1, sizeof *plan, error);
    if (plan == NULL) {
        return NULL;
    }
    *plan = (asc_plan){.allocator = allocator,
                       .map = map,
                       .columns = map->width + 2,
                       .rows = map->depth + 2,
                       .block_columns = (map->width + 1) / BLOCK_TILES + 1,
                       .block_rows = (map->depth + 1) / BLOCK_TILES + 1,
                       .zone_count = map->zones.count,
                       .leaf_count = given.storey_count};
    for (int32_t index = 0; index < given.storey_count; index++) {
        plan->leaves[index].extent.middle.z = given.heights[index];
    }
    if (!prepare(plan, &given, error)) {
        asc_plan_destroy(plan);
        return NULL;
    }
    return plan;
}

void asc_plan_destroy(asc_plan *plan) {
    if (plan == NULL) {
        return;
    }
    const asc_allocator allocator = plan->allocator;
    for (leaf *storey = plan->leaves; storey < plan->leaves + plan->leaf_count; storey++) {
        asc_release(&allocator, storey->zones);
        asc_release(&allocator, storey->spots);
        asc_release(&allocator, storey->lines.items);
        asc_release(&allocator, storey->block_starts);
    }
    asc_release(&allocator, plan);
}

int32_t asc_plan_storey_count(const asc_plan *plan) {
    return plan != NULL ? plan->leaf_count : 0;
}

int32_t asc_plan_storey_at(const asc_plan *plan, float height) {
    int32_t storey = 0;
    while (storey + 1 < asc_plan_storey_count(plan) &&
           plan->leaves[storey + 1].extent.middle.z <= height + SUNKEN_METRES) {
        storey++;
    }
    return storey;
}

const asc_plan_extent *asc_plan_storey_extent(const asc_plan *plan, int32_t storey) {
    return storey >= 0 && storey < asc_plan_storey_count(plan) ? &plan->leaves[storey].extent
                                                               : NULL;
}

const asc_plan_extent *asc_plan_zone_extent(const asc_plan *plan, int32_t storey, asc_id zone) {
    if (asc_plan_storey_extent(plan, storey) == NULL || zone < 0 || zone >= plan->zone_count) {
        return NULL;
    }
    const asc_plan_extent *extent = &plan->leaves[storey].zones[zone];
    return extent->area > 0 ? extent : NULL;
}
