// Links lead one way, and a drop has none back. So every floor at each neighbouring point is made a
// node, and its own links tell whether it leads here.
#include "world/navigation/backflood.h"

#include "base/vector.h"

#include <cglm/util.h>
#include <math.h>

// Floors beyond this many at one point are not told apart: the flood gives up.
enum { MOST_FLOORS = 16 };

typedef struct floors {
    int32_t nodes[MOST_FLOORS];
    int32_t count;
} floors;

// From the top down, each gap is found with a reach just short of the last one's floor.
static asc_status add_floors(search *state, int32_t x, int32_t y, asc_error *error) {
    lattice *graph = &state->graph;
    disc probe = {.centre = lattice_point(graph, x, y),
                  .radius = graph->who.body.radius,
                  .reach = 2 * ASC_MAP_MAX_REACH,
                  .head = -INFINITY};
    for (gap room = asc_find_gap(graph->who.map, &probe); isfinite(room.floor);
         room = asc_find_gap(graph->who.map, &probe)) {
        if (gap_holds(&room, room.floor, graph->who.body.height)) {
            int32_t index = ASC_NONE;
            const asc_status status = asc_lattice_node(graph, x, y, room.floor, &index, error);
            if (status != ASC_OK) {
                return status;
            }
            graph->nodes.items[index].flood = state->number;
            graph->nodes.items[index].leads_to_goal = false;
        }
        probe.reach = nextafterf(glm_min(room.floor, probe.reach) - 2 * SKIN, -INFINITY);
    }
    return ASC_OK;
}

static floors known_floors(const search *state, int32_t x, int32_t y) {
    floors found;
    found.count = 0;
    uint32_t cursor = 0;
    for (int32_t index; found.count < MOST_FLOORS &&
                        (index = asc_lattice_next_at(&state->graph, x, y, &cursor)) != ASC_NONE;) {
        if (state->graph.nodes.items[index].flood == state->number) {
            found.nodes[found.count++] = index;
        }
    }
    return found;
}

static asc_status take_in(backflood *flood, search *state, int32_t index, asc_error *error) {
    node *place = &state->graph.nodes.items[index];
    place->leads_to_goal = true;
    if (place->search == state->number) {
        flood->stage = FLOOD_MET;
    }
    if (!ASC_RESERVE(&state->graph.allocator, flood->waiting, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    flood->waiting.items[flood->waiting.count++] = index;
    return ASC_OK;
}

// Takes in the floors at a point whose link `link` leads to node `to`, or for ASC_NONE those that
// are one short leg from the goal.
static asc_status try_point(backflood *flood, search *state, int32_t x, int32_t y, int32_t link,
                            int32_t to, asc_error *error) {
    lattice *graph = &state->graph;
    asc_status status = ASC_OK;
    floors here = known_floors(state, x, y);
    if (here.count == 0) {
        status = add_floors(state, x, y, error);
        here = known_floors(state, x, y);
    }
    flood->stage = here.count == MOST_FLOORS ? FLOOD_MET : flood->stage;
    for (int32_t i = 0; status == ASC_OK && i < here.count; i++) {
        const int32_t index = here.nodes[i];
        if (graph->nodes.items[index].leads_to_goal) {
            continue;
        }
        status = asc_lattice_link(graph, index, error);
        const node *place = &graph->nodes.items[index];
        float cost = 0;
        if (status == ASC_OK && (to != ASC_NONE ? place->links[link] == to
                                                : asc_can_finish(graph, node_position(graph, place),
                                                                 state->way.goal, &cost))) {
            status = take_in(flood, state, index, error);
        }
    }
    return status;
}

static asc_status start(backflood *flood, search *state, asc_error *error) {
    const int32_t side = 2 * SEARCH_END_REACH + 1;
    const int32_t first_x = (int32_t)(state->way.goal.x / state->graph.spacing) - SEARCH_END_REACH;
    const int32_t first_y = (int32_t)(state->way.goal.y / state->graph.spacing) - SEARCH_END_REACH;
    flood->stage = FLOOD_SPREADING;
    flood->waiting.count = flood->next = 0;
    asc_status status = ASC_OK;
    for (int32_t i = 0; status == ASC_OK && i < side * side; i++) {
        status =
            try_point(flood, state, first_x + i % side, first_y + i / side, 0, ASC_NONE, error);
    }
    return status;
}

static asc_status spread(backflood *flood, search *state, asc_error *error) {
    const int32_t to = flood->waiting.items[flood->next++];
    const int32_t x = state->graph.nodes.items[to].x, y = state->graph.nodes.items[to].y;
    asc_status status = ASC_OK;
    for (int32_t link = 0; status == ASC_OK && link < LATTICE_LINKS; link++) {
        status = try_point(flood, state, x - lattice_steps[link][0], y - lattice_steps[link][1],
                           link, to, error);
    }
    return status;
}

asc_status asc_advance_flood(backflood *flood, search *state, asc_error *error) {
    if (flood->stage == FLOOD_UNSTARTED) {
        return start(flood, state, error);
    }
    if (flood->stage == FLOOD_SPREADING && flood->next == flood->waiting.count) {
        flood->stage = FLOOD_SHUT_IN;
    }
    return flood->stage == FLOOD_SPREADING ? spread(flood, state, error) : ASC_OK;
}
