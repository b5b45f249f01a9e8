// Works out what the ground of a storey is, region by region, and how far it and its zones reach.
#include "ui/plan/prepare.h"
#include "world/layout/doors.h"

#define LEAST_RISER_METRES 0.05F
#define MOST_RISER_METRES 0.46F
#define MOST_TREAD_METRES 2.0F
// A floor this far below a storey's is seen over an edge.
#define DROP_METRES 2.0F

static asc_vec2 region_middle(const asc_map *map, const region *area) {
    return vec2_scale((asc_vec2){(float)(area->x0 + area->x1), (float)(area->y0 + area->y1)},
                      map->tile_size / 2);
}

// A lift's is where it is shut, and a pool's is its surface.
static float floor_at(const span *air, asc_vec2 point) {
    const plane floor = {air->door != ASC_NONE ? air->shut_floor : air->floor.base,
                         air->floor.slope};
    return plane_height(&floor, point.x, point.y);
}

static bool is_lift(const span *air) {
    return air->door != ASC_NONE && (air->door_moves & ASC_DOOR_MOVES_FLOOR) != 0;
}

// It is the one at the cut or, failing that, the next above that is not the next storey's own.
const span *asc_plan_span(const asc_plan *plan, const leaf *storey, const region *area) {
    const stack *column = &plan->map->stacks.items[area->stack];
    const asc_vec2 middle = region_middle(plan->map, area);
    const float height = storey->extent.middle.z;
    const bool is_top = storey == &plan->leaves[plan->leaf_count - 1];
    const float next = is_top ? INFINITY : storey[1].extent.middle.z;
    for (const span *air = column->spans; air < column->spans + column->count; air++) {
        const plane ceiling = asc_highest_ceiling(plan->map, air);
        const plane floor = asc_lowest_floor(plan->map, air);
        const float bottom = plane_height(&floor, middle.x, middle.y);
        const float top = plane_height(&ceiling, middle.x, middle.y);
        const bool is_own = fabsf(bottom - height) < CUT_METRES;
        if (is_own || top > height + CUT_METRES) {
            return is_own || bottom < next - LEAST_RISER_METRES ? air : NULL;
        }
    }
    return NULL;
}

// How far the floor next rises, going one way from a region. It is 0 at a wall or on a landing.
static float next_riser(const asc_map *map, const region *area, float height, compass way) {
    const asc_vec2 step = compass_step(way);
    int32_t x = (area->x0 + area->x1) / 2;
    int32_t y = (area->y0 + area->y1) / 2;
    for (int32_t left = (int32_t)(MOST_TREAD_METRES / map->tile_size) + 1; left > 0; left--) {
        x += (int32_t)step.x;
        y += (int32_t)step.y;
        const stack *column = map_stack(map, x, y);
        const span *air = column->spans;
        const span *end = air + column->count;
        while (air < end && !(plane_is_level(&air->floor) &&
                              fabsf(air->floor.base - height) < MOST_RISER_METRES)) {
            air++;
        }
        if (air == end) {
            return 0;
        }
        if (fabsf(air->floor.base - height) >= LEAST_RISER_METRES) {
            return air->floor.base - height;
        }
    }
    return 0;
}

// A tread has a step up on one side and a step down on the other.
static bool is_tread(const asc_map *map, const region *area, float height, compass *way) {
    for (compass up = EAST; up <= NORTH; up++) {
        const float ahead = next_riser(map, area, height, up);
        if (ahead != 0 && ahead * next_riser(map, area, height, up + 2) < 0) {
            *way = ahead > 0 ? up : up + 2;
            return true;
        }
    }
    return false;
}

static ground ground_of(const asc_map *map, const region *area, const span *air, float height,
                        compass *way) {
    const float floor = floor_at(air, region_middle(map, area));
    const bool is_below = floor < height - DROP_METRES;
    if (is_lift(air)) {
        return GROUND_LIFT;
    }
    if (vec2_length(air->carry) > 0 && !(is_below && plane_is_level(&air->floor))) {
        *way = compass_of(air->carry);
        return GROUND_ESCALATOR;
    }
    if (!plane_is_level(&air->floor)) {
        *way = compass_of(air->floor.slope);
        return GROUND_STAIRS;
    }
    if (air->water > 0) {
        return is_below ? GROUND_DROP : GROUND_WATER;
    }
    if (is_tread(map, area, floor, way)) {
        return GROUND_STAIRS;
    }
    if (is_below) {
        return GROUND_DROP;
    }
    return floor > height + MOST_RISER_METRES ? GROUND_RAISED : GROUND_FLOOR;
}

static float region_area(const asc_map *map, const region *area) {
    return (float)((area->x1 - area->x0) * (area->y1 - area->y0)) * map->tile_size * map->tile_size;
}

// Takes a region in, with `weight` square metres of floor. `middle` follows the centre of area.
static void extend(asc_plan_extent *extent, const asc_map *map, const region *area, float weight) {
    const asc_vec2 low = vec2_scale((asc_vec2){(float)area->x0, (float)area->y0}, map->tile_size);
    const asc_vec2 high = vec2_scale((asc_vec2){(float)area->x1, (float)area->y1}, map->tile_size);
    if (extent->high.x == 0) {
        extent->low = low;
    }
    extent->low = (asc_vec2){fminf(extent->low.x, low.x), fminf(extent->low.y, low.y)};
    extent->high = (asc_vec2){fmaxf(extent->high.x, high.x), fmaxf(extent->high.y, high.y)};
    if (weight > 0) {
        const asc_vec2 middle = region_middle(map, area);
        extent->area += weight;
        extent->middle.x += (middle.x - extent->middle.x) * (weight / extent->area);
        extent->middle.y += (middle.y - extent->middle.y) * (weight / extent->area);
    }
}

static void hide(const asc_plan *plan, leaf *storey, const asc_plan_box *box) {
    const asc_map *map = plan->map;
    const float cut = storey->extent.middle.z + CUT_METRES;
    if (cut < box->low.z || cut > box->high.z) {
        return;
    }
    const int32_t west = (int32_t)glm_clamp(box->low.x / map->tile_size, 0, (float)map->width);
    const int32_t south = (int32_t)glm_clamp(box->low.y / map->tile_size, 0, (float)map->depth);
    for (int32_t y = south; y < map->depth && (float)y * map->tile_size < box->high.y; y++) {
        for (int32_t x = west; x < map->width && (float)x * map->tile_size < box->high.x; x++) {
            leaf_spot(plan, storey, x, y)->is_hidden = true;
        }
    }
}

static void survey_region(const asc_plan *plan, leaf *storey, const region *area) {
    const span *air = asc_plan_span(plan, storey, area);
    if (air == NULL) {
        return;
    }
    const float height = storey->extent.middle.z;
    compass way = EAST;
    const ground kind = ground_of(plan->map, area, air, height, &way);
    // A flight that comes up from the storey below does not bring its zone with it.
    const bool is_own = floor_at(air, region_middle(plan->map, area)) >= height - DROP_METRES;
    const bool has_zone = is_own && air->zone != ASC_NONE && air->zone < UINT16_MAX;
    const spot filling = {
        .zone = has_zone ? (uint16_t)(air->zone + 1) : 0, .ground = (uint8_t)kind, .way = way & 3U};
    bool shows = false;
    for (int32_t y = area->y0; y < area->y1; y++) {
        spot *row = leaf_spot(plan, storey, 0, y);
        for (int32_t x = area->x0; x < area->x1; x++) {
            if (!row[x].is_hidden) {
                row[x] = filling;
                shows = true;
            }
        }
    }
    if (!shows) {
        return;
    }
    const float weight = kind < GROUND_STAIRS && is_own ? region_area(plan->map, area) : 0;
    extend(&storey->extent, plan->map, area, weight);
    if (has_zone && weight > 0) {
        extend(&storey->zones[air->zone], plan->map, area, weight);
    }
}

// The centre of a ring or an L is not in it. Such a zone takes the middle of its largest region.
static bool settle_middles(const asc_plan *plan, leaf *storey, asc_error *error) {
    float *largest = asc_allocate(&plan->allocator, (size_t)plan->zone_count, sizeof(float), error);
    if (largest == NULL) {
        return false;
    }
    for (asc_id zone = 0; zone < plan->zone_count; zone++) {
        asc_vec3 *middle = &storey->zones[zone].middle;
        middle->z = storey->extent.middle.z;
        largest[zone] =
            leaf_spot_at(plan, storey, vec3_plan(*middle))->zone == zone + 1 ? INFINITY : 0;
    }
    for (int32_t index = 0; index < plan->map->regions.count; index++) {
        const region *area = &plan->map->regions.items[index];
        const asc_id zone = leaf_spot(plan, storey, area->x0, area->y0)->zone - 1;
        if (zone != ASC_NONE && region_area(plan->map, area) > largest[zone]) {
            largest[zone] = region_area(plan->map, area);
            storey->zones[zone].middle =
                vec2_raise(region_middle(plan->map, area), storey->extent.middle.z);
        }
    }
    asc_release(&plan->allocator, largest);
    return true;
}

bool asc_plan_survey(const asc_plan *plan, leaf *storey, const asc_plan_options *given,
                     asc_error *error) {
    const asc_allocator *allocator = &plan->allocator;
    storey->spots =
        asc_allocate(allocator, (size_t)plan->columns * plan->rows + 1, sizeof(spot), error);
    storey->zones = asc_allocate(allocator, (size_t)plan->zone_count, sizeof *storey->zones, error);
    if (storey->spots == NULL || storey->zones == NULL) {
        return false;
    }
    for (int32_t index = 0; index < given->hidden_count; index++) {
        hide(plan, storey, &given->hidden[index]);
    }
    for (int32_t index = 0; index < plan->map->regions.count; index++) {
        survey_region(plan, storey, &plan->map->regions.items[index]);
    }
    const asc_vec2 wall = {plan->map->tile_size, plan->map->tile_size};
    storey->extent.low = vec2_subtract(storey->extent.low, wall);
    storey->extent.high = vec2_add(storey->extent.high, wall);
    return settle_middles(plan, storey, error);
}
