// A plan's memory of what has been seen.
#include "base/error.h"
#include "base/trig.h"
#include "ui/plan/leaf.h"
#include "world/lookup.h"
#include "world/validate.h"

#include <ascast/trace.h>

enum { MOST_SIGHT_TILES = 256 };

static void extend(asc_plan_extent *seen, float size, int32_t x, int32_t y) {
    const asc_vec2 low = {(float)(x - 1) * size, (float)(y - 1) * size};
    const asc_vec2 high = {(float)(x + 2) * size, (float)(y + 2) * size};
    if (seen->area == 0) {
        *seen = (asc_plan_extent){.low = low, .high = high};
    }
    seen->low = (asc_vec2){fminf(seen->low.x, low.x), fminf(seen->low.y, low.y)};
    seen->high = (asc_vec2){fmaxf(seen->high.x, high.x), fmaxf(seen->high.y, high.y)};
    seen->middle = vec2_raise(vec2_scale(vec2_add(seen->low, seen->high), 0.5F), 0);
    seen->area += size * size;
}

// Seeing a tile shows the walls around it, corners included.
static void reveal(const asc_plan *plan, leaf *storey, asc_vec2 point) {
    const int32_t x = tile_holding(plan->map, point.x, plan->map->width);
    const int32_t y = tile_holding(plan->map, point.y, plan->map->depth);
    spot *middle = leaf_spot(plan, storey, x, y);
    if (middle->ground == GROUND_SOLID || middle->is_seen) {
        return;
    }
    middle->is_seen = true;
    extend(&storey->seen, plan->map->tile_size, x, y);
    storey->seen.middle.z = storey->extent.middle.z;
    for (int32_t north = -1; north <= 1; north++) {
        for (int32_t east = -1; east <= 1; east++) {
            spot *beside = leaf_spot(plan, storey, x + east, y + north);
            beside->is_seen = beside->is_seen || beside->ground == GROUND_SOLID;
        }
    }
}

asc_status asc_plan_see(asc_plan *plan, asc_vec3 eye, float yaw, float field_of_view,
                        float distance, asc_error *error) {
    if (plan == NULL) {
        return asc_fail(error, INVALID, "the plan is NULL");
    }
    if (!asc_valid_vec3(eye, "the eye", error) || !asc_valid_number(yaw, "the yaw", error) ||
        !asc_valid_range(field_of_view, 0, 2 * ASC_PI, "the field of view", error) ||
        !asc_valid_length(distance, "the distance", error)) {
        return INVALID;
    }
    leaf *storey = &plan->leaves[asc_plan_storey_at(plan, eye.z - CUT_METRES)];
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = eye;
    line.range = fminf(distance, MOST_SIGHT_TILES * plan->map->tile_size);
    line.blocks = ASC_BLOCKS_SIGHT;
    // Samples half a tile apart, along the rays and between their ends, miss no tile.
    const float step = plan->map->tile_size / 2;
    const int32_t gaps = (int32_t)(field_of_view * line.range / step) + 1;
    for (int32_t index = 0; index <= gaps; index++) {
        const asc_vec2 way =
            asc_direction(yaw + field_of_view * ((float)index / (float)gaps - 0.5F));
        asc_hit hit;
        line.direction = vec2_raise(way, 0);
        const asc_status status = asc_map_trace(plan->map, &line, &hit, error);
        if (status != ASC_OK) {
            return status;
        }
        for (int32_t sample = 0; (float)sample * step < hit.distance; sample++) {
            reveal(plan, storey, vec2_add(vec3_plan(eye), vec2_scale(way, (float)sample * step)));
        }
    }
    return ASC_OK;
}

bool asc_plan_has_seen(const asc_plan *plan, asc_vec3 point) {
    if (plan == NULL) {
        return false;
    }
    const leaf *storey = &plan->leaves[asc_plan_storey_at(plan, point.z)];
    return leaf_spot_at(plan, storey, vec3_plan(point))->is_seen;
}

const asc_plan_extent *asc_plan_seen_extent(const asc_plan *plan, int32_t storey) {
    const bool is_there = storey >= 0 && storey < asc_plan_storey_count(plan);
    return is_there && plan->leaves[storey].seen.area > 0 ? &plan->leaves[storey].seen : NULL;
}

void asc_plan_forget(asc_plan *plan) {
    for (int32_t storey = 0; storey < asc_plan_storey_count(plan); storey++) {
        plan->leaves[storey].seen.area = 0;
        for (int32_t index = 0; index < plan->columns * plan->rows; index++) {
            plan->leaves[storey].spots[index].is_seen = false;
        }
    }
}
