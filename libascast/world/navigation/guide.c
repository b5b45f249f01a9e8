// An A* search runs backwards from the goal over the gateways. A sector is convex, so the way
// across one is a straight line, to the point of the next gateway that best suits the way beyond.
#include "world/navigation/guide.h"

#include "base/vector.h"
#include "world/map.h"

// Gateways are left unsigned once a way through them costs this many metres more than the best.
#define SPARE_METRES 15.0F
// Each metre from the start beyond the near ones is guessed to cost this much more. So a long
// search signs a band of the map, and not all that lies between its ends.
#define NEAR_METRES 30.0F
#define FAR_SURCHARGE 0.4F
// Added to the straight distance from a place that no signed gateway leads out of.
#define LOST_TOLL 1e4F

static float crossing_cost(const walker *who, const span *air, asc_vec2 from, asc_vec2 to) {
    const asc_vec2 run = vec2_subtract(to, from);
    const float length = vec2_length(run);
    if (length == 0 || (plane_is_level(&air->floor) && air->water == 0 && air->carry.x == 0 &&
                        air->carry.y == 0)) {
        return length;
    }
    const float rate =
        asc_ground_cost(who, air->water > 0, air->carry, vec2_scale(run, 1 / length));
    return glm_min(length * rate, LOST_TOLL) + CLIMB_COST * fabsf(vec2_dot(air->floor.slope, run));
}

static asc_vec2 nearest_on(const gateway *gate, asc_vec2 point) {
    return (asc_vec2){glm_clamp(point.x, gate->low.x, gate->high.x),
                      glm_clamp(point.y, gate->low.y, gate->high.y)};
}

// Where the line between points on either side of a gateway meets it, or its end nearest to that.
static asc_vec2 crossing_point(const gateway *gate, asc_vec2 from, asc_vec2 to) {
    const bool runs_north = gate->low.x == gate->high.x;
    const float before = fabsf(runs_north ? from.x - gate->low.x : from.y - gate->low.y);
    const float after = fabsf(runs_north ? to.x - gate->low.x : to.y - gate->low.y);
    const float share = before > 0 ? before / (before + after) : 0;
    return nearest_on(gate, vec2_add(from, vec2_scale(vec2_subtract(to, from), share)));
}

// The cost from a gateway's point `at` to the goal.
static float cost_beyond(const guide *way, const walker *who, const gateway *gate,
                         const signpost *post, asc_vec2 at) {
    return gate->toll + post->rest +
           crossing_cost(who, way->plan.rooms.items[gate->to].air, at, post->onward);
}

static float guess_from_start(const guide *way, const gateway *gate) {
    const asc_vec2 start = vec3_plan(way->start);
    const float metres = vec2_length(vec2_subtract(nearest_on(gate, start), start));
    const bool is_outside = way->is_shut_in && !way->plan.rooms.items[gate->from].is_in_pen;
    return metres + FAR_SURCHARGE * glm_max(metres - NEAR_METRES, 0) +
           (is_outside ? BARRIER_TOLL : 0);
}

// Signs a gateway by way of a point in its far sector, if that is its best way so far.
static bool offer(guide *way, const walker *who, int32_t index, signpost post,
                  const asc_allocator *allocator, asc_error *error) {
    const gateway *gate = &way->plan.all.items[index];
    post.cost = cost_beyond(way, who, gate, &post, nearest_on(gate, post.onward));
    if (!(post.cost < way->posts.items[index].cost)) {
        return true;
    }
    post.through = post.cost + guess_from_start(way, gate);
    if (way->posts.items[index].cost == INFINITY) {
        way->signed_posts.items[way->signed_posts.count++] = index;
    }
    way->posts.items[index] = post;
    return asc_heap_push(&way->open, (candidate){post.through, index}, allocator, error);
}

// Offers each way into a sector the way out through gateway `exit`, or to the goal for ASC_NONE.
static bool offer_entrances(guide *way, lattice *graph, int32_t room, int32_t exit,
                            asc_error *error) {
    const walker *who = &graph->who;
    asc_survey_room(&way->plan, graph, room);
    const listing exits = way->plan.rooms.items[room].exits;
    for (int32_t i = exits.first; i < exits.first + exits.count; i++) {
        const gateway *border = &way->plan.all.items[i];
        const signpost *known = &way->posts.items[border->opposite];
        if (i == exit || known->is_closed ||
            (exit != ASC_NONE && known->cost <= way->posts.items[exit].cost +
                                                    way->plan.all.items[border->opposite].toll)) {
            continue;
        }
        signpost post = {.onward = vec3_plan(way->goal)};
        if (exit != ASC_NONE) {
            const gateway *gate = &way->plan.all.items[exit];
            const signpost *next = &way->posts.items[exit];
            post.onward = crossing_point(gate, nearest_on(border, next->onward), next->onward);
            post.rest = cost_beyond(way, who, gate, next, post.onward);
        }
        if (!offer(way, who, border->opposite, post, &graph->allocator, error)) {
            return false;
        }
    }
    return true;
}

bool asc_prepare_guide(guide *way, const asc_map *map, const asc_allocator *allocator,
                       asc_error *error) {
    way->posts.count = way->signed_posts.count = 0;
    if (!asc_find_gateways(&way->plan, map, allocator, error) ||
        !ASC_RESERVE(allocator, way->signed_posts, way->plan.all.count, error) ||
        !ASC_RESERVE(allocator, way->posts, way->plan.all.count, error)) {
        return false;
    }
    while (way->posts.count < way->plan.all.count) {
        way->posts.items[way->posts.count++] = (signpost){.cost = INFINITY};
    }
    return true;
}

bool asc_aim_guide(guide *way, lattice *graph, asc_vec3 from, asc_vec3 goal, asc_error *error) {
    for (int32_t i = 0; i < way->signed_posts.count; i++) {
        way->posts.items[way->signed_posts.items[i]] = (signpost){.cost = INFINITY};
    }
    way->signed_posts.count = way->open.count = 0;
    way->start = from;
    way->goal = goal;
    way->start_sector = asc_sector_of(graph->who.map, from);
    way->goal_sector = asc_sector_of(graph->who.map, goal);
    way->farthest = INFINITY;
    if (way->goal_sector == ASC_NONE) {
        return true;
    }
    way->is_shut_in = way->start_sector != ASC_NONE &&
                      asc_find_pen(&way->plan, graph, way->start_sector) &&
                      !way->plan.rooms.items[way->goal_sector].is_in_pen;
    return offer_entrances(way, graph, way->goal_sector, ASC_NONE, error);
}

bool asc_sign_gateway(guide *way, lattice *graph, asc_error *error) {
    const int32_t index = asc_heap_pop(&way->open);
    signpost *post = &way->posts.items[index];
    const gateway *gate = &way->plan.all.items[index];
    if (post->is_closed) {
        return true;
    }
    if (way->farthest == INFINITY &&
        (gate->from == way->start_sector || way->goal_sector == way->start_sector)) {
        way->farthest =
            asc_way_to_go(way, &graph->who, way->start, way->start_sector) + SPARE_METRES;
    }
    if (post->through > way->farthest) {
        way->open.count = 0;
        return true;
    }
    post->is_closed = true;
    return offer_entrances(way, graph, gate->from, index, error);
}

float asc_way_to_go(const guide *way, const walker *who, asc_vec3 place, int32_t sector_index) {
    const asc_vec3 left = vec3_subtract(way->goal, place);
    const float straight = vec2_length(vec3_plan(left)) + fabsf(left.z);
    if (sector_index == way->goal_sector || way->goal_sector == ASC_NONE) {
        return straight;
    }
    float best = straight + LOST_TOLL;
    const gateway_room room =
        sector_index != ASC_NONE ? way->plan.rooms.items[sector_index] : (gateway_room){0};
    for (int32_t i = room.exits.first; i < room.exits.first + room.exits.count; i++) {
        const signpost *post = &way->posts.items[i];
        if (post->cost < best) {
            const gateway *gate = &way->plan.all.items[i];
            const asc_vec2 at = crossing_point(gate, vec3_plan(place), post->onward);
            best = glm_min(best, crossing_cost(who, room.air, vec3_plan(place), at) +
                                     cost_beyond(way, who, gate, post, at));
        }
    }
    return best;
}

void asc_free_guide(guide *way, const asc_allocator *allocator) {
    asc_free_gateways(&way->plan, allocator);
    asc_release(allocator, way->posts.items);
    asc_release(allocator, way->signed_posts.items);
    asc_release(allocator, way->open.items);
}
