// A border that no body can cross is still a gateway, at a toll higher than any way round. So there
// is a way to a goal that is shut in or out of reach, and it leads to the last thing in the way.
#include "world/navigation/gateways.h"

#include "world/bounds.h"
#include "world/lookup.h"

// Borders are tried with a disc of this share of the body's radius, or of a tile if that is less,
// so that one beside a wall is not taken to be shut.
#define PROBE_SHARE 0.45F

// Up to this many rooms are surveyed ahead, and going over several exits then counts as one look at
// the map. With more rooms, any exit may still have to be surveyed.
enum { FEW_ROOMS = 2048, SURVEYED_EXITS_A_LOOK = 8 };

static float bed_height(const span *air, asc_vec2 point) {
    return plane_height(&air->floor, point.x, point.y) - air->water;
}

static bool can_cross(const gateways *plan, const walker *who, gateway *way, asc_vec2 point) {
    const float floor = bed_height(plan->rooms.items[way->from].air, point);
    const float rise = bed_height(plan->rooms.items[way->to].air, point) - floor;
    if (rise > who->body.step_height + SKIN ||
        -rise > glm_max(who->max_drop, who->body.step_height) + SKIN) {
        return false;
    }
    const disc probe = {.centre = point,
                        .radius = PROBE_SHARE * glm_min(2 * who->body.radius, who->map->tile_size),
                        .reach = floor + who->body.step_height,
                        .head = -INFINITY};
    const gap room = asc_find_gap(who->map, &probe);
    way->doors |= room.doors;
    way->toll = CLIMB_COST * fabsf(rise);
    return gap_holds(&room, room.floor, who->body.height);
}

// Tries the middle of each tile's edge, inwards from both ends.
static void survey_gateway(const gateways *plan, const walker *who, gateway *way) {
    const asc_vec2 run = vec2_subtract(way->end, way->start);
    const int32_t tiles = (int32_t)((run.x + run.y) / who->map->tile_size + 0.5F);
    const asc_vec2 step = vec2_scale(run, 1 / (float)tiles);
    way->doors = door_bit(plan->rooms.items[way->from].air->door) |
                 door_bit(plan->rooms.items[way->to].air->door);
    way->low = way->start;
    way->high = way->end;
    int32_t first = 0, last = tiles - 1;
    while (
        first <= last &&
        !can_cross(plan, who, way, vec2_add(way->start, vec2_scale(step, (float)first + 0.5F)))) {
        first++;
    }
    if (first > last) {
        way->toll = BARRIER_TOLL;
        return;
    }
    while (last > first &&
           !can_cross(plan, who, way, vec2_add(way->start, vec2_scale(step, (float)last + 0.5F)))) {
        last--;
    }
    way->low = vec2_add(way->start, vec2_scale(step, (float)first));
    way->high = vec2_add(way->start, vec2_scale(step, (float)last + 1));
}

// Adds the gateways from a sector of one region to the sectors of another, if they share an edge.
static void add_gateways(gateways *plan, const asc_map *map, int32_t from, const region *here,
                         const region *there) {
    const asc_vec2 start = vec2_scale((asc_vec2){glm_max((float)here->x0, (float)there->x0),
                                                 glm_max((float)here->y0, (float)there->y0)},
                                      map->tile_size);
    const asc_vec2 end = vec2_scale((asc_vec2){glm_min((float)here->x1, (float)there->x1),
                                               glm_min((float)here->y1, (float)there->y1)},
                                    map->tile_size);
    if (there == here || (start.x == end.x && start.y == end.y)) {
        return;
    }
    const bounds *own = &map->sectors.items[from].bounds;
    for (int32_t storey = 0; storey < map->stacks.items[there->stack].count; storey++) {
        const int32_t to = there->first_sector + storey;
        const bounds *other = &map->sectors.items[to].bounds;
        if (own->low.z < other->high.z && other->low.z < own->high.z) {
            plan->all.items[plan->all.count++] =
                (gateway){.from = from, .to = to, .start = start, .end = end};
        }
    }
}

static bool add_room(gateways *plan, const asc_map *map, const region *here, int32_t storey,
                     const asc_allocator *allocator, asc_error *error) {
    const int32_t index = here->first_sector + storey, first = plan->all.count;
    const bounds around = bounds_grown(map->sectors.items[index].bounds, map->tile_size / 2);
    region_walk walk = regions_under(map, &around);
    for (const region *there; (there = next_region(map, &walk)) != NULL;) {
        if (!ASC_RESERVE(allocator, plan->all, ASC_MAP_MAX_STOREYS, error)) {
            return false;
        }
        add_gateways(plan, map, index, here, there);
    }
    plan->rooms.items[index] = (gateway_room){.air = &map->stacks.items[here->stack].spans[storey],
                                              .exits = {first, plan->all.count - first}};
    return true;
}

bool asc_find_gateways(gateways *plan, const asc_map *map, const asc_allocator *allocator,
                       asc_error *error) {
    plan->rooms.count = plan->all.count = plan->pen_count = 0;
    if (!ASC_RESERVE(allocator, plan->rooms, map->sectors.count, error)) {
        return false;
    }
    plan->rooms.count = map->sectors.count;
    for (int32_t i = 0; i < map->regions.count; i++) {
        const region *here = &map->regions.items[i];
        for (int32_t storey = 0; storey < map->stacks.items[here->stack].count; storey++) {
            if (!add_room(plan, map, here, storey, allocator, error)) {
                return false;
            }
        }
    }
    for (int32_t i = 0; i < plan->all.count; i++) {
        gateway *way = &plan->all.items[i];
        way->opposite = plan->rooms.items[way->to].exits.first;
        while (plan->all.items[way->opposite].to != way->from) {
            way->opposite++;
        }
    }
    return true;
}

// Returns the doors that can change it.
static door_set refresh_gateway(const gateways *plan, const lattice *graph, gateway *way) {
    if (!lattice_still_knows(graph, way->surveyed, way->doors)) {
        survey_gateway(plan, &graph->who, way);
        way->surveyed = graph->age;
    }
    return way->doors;
}

void asc_survey_room(gateways *plan, lattice *graph, int32_t index) {
    gateway_room *room = &plan->rooms.items[index];
    graph->who.work +=
        1 + room->exits.count / (plan->rooms.count <= FEW_ROOMS ? SURVEYED_EXITS_A_LOOK : 1);
    if (lattice_still_knows(graph, room->surveyed, room->doors)) {
        return;
    }
    room->doors = 0;
    room->surveyed = graph->age;
    for (int32_t i = room->exits.first; i < room->exits.first + room->exits.count; i++) {
        gateway *way = &plan->all.items[i];
        room->doors |= refresh_gateway(plan, graph, way);
        room->doors |= refresh_gateway(plan, graph, &plan->all.items[way->opposite]);
    }
}

void asc_survey_ahead(gateways *plan, lattice *graph) {
    for (int32_t i = 0; plan->rooms.count <= FEW_ROOMS && i < plan->rooms.count; i++) {
        asc_survey_room(plan, graph, i);
    }
}

bool asc_find_pen(gateways *plan, lattice *graph, int32_t index) {
    while (plan->pen_count > 0) {
        plan->rooms.items[plan->pen[--plan->pen_count]].is_in_pen = false;
    }
    plan->pen[plan->pen_count++] = index;
    plan->rooms.items[index].is_in_pen = true;
    for (int32_t next = 0; next < plan->pen_count; next++) {
        asc_survey_room(plan, graph, plan->pen[next]);
        const listing exits = plan->rooms.items[plan->pen[next]].exits;
        for (int32_t i = exits.first; i < exits.first + exits.count; i++) {
            const gateway *way = &plan->all.items[i];
            if (way->toll == BARRIER_TOLL || plan->rooms.items[way->to].is_in_pen) {
                continue;
            }
            if (plan->pen_count == MAX_PEN_ROOMS) {
                return false;
            }
            plan->pen[plan->pen_count++] = way->to;
            plan->rooms.items[way->to].is_in_pen = true;
        }
    }
    return true;
}

void asc_free_gateways(gateways *plan, const asc_allocator *allocator) {
    asc_release(allocator, plan->rooms.items);
    asc_release(allocator, plan->all.items);
}
