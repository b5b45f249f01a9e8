// The open set and the growth of a search. A node may be in the heap more than once; only its
// cheapest entry counts.
#include "world/navigation/search.h"

#include "world/map.h"

// Overrating the way still to go keeps a search narrow on open ground. A path may then cost this
// many times the least, before smoothing.
#define EAGERNESS 1.15F

enum { FIRST_SIDE = 2 * SEARCH_END_REACH, FIRST_POINTS = FIRST_SIDE * FIRST_SIDE };

static bool offer(search *state, int32_t index, int32_t previous, float cost, asc_error *error) {
    node *place = &state->graph.nodes.items[index];
    if (place->search == state->number && (place->is_closed || place->cost <= cost)) {
        return true;
    }
    if (place->search != state->number) {
        place->to_go = asc_way_to_go(&state->way, &state->graph.who,
                                     node_position(&state->graph, place), place->sector);
    }
    place->search = state->number;
    place->previous = previous;
    place->cost = cost;
    place->is_closed = false;
    return asc_heap_push(&state->open, (candidate){cost + EAGERNESS * place->to_go, index},
                         &state->graph.allocator, error);
}

static asc_status offer_first(search *state, asc_vec3 from, int32_t x, int32_t y,
                              asc_error *error) {
    leg walked;
    if (!asc_rehearse_leg(&state->graph.who, from, lattice_point(&state->graph, x, y), &walked)) {
        return ASC_OK;
    }
    int32_t index = ASC_NONE;
    const asc_status status = asc_lattice_node(&state->graph, x, y, walked.end.z, &index, error);
    if (status != ASC_OK) {
        return status;
    }
    return offer(state, index, ASC_NONE, walked.cost, error) ? ASC_OK : ASC_ERROR_MEMORY;
}

asc_status asc_search_catch_up(search *state, asc_error *error) {
    lattice *graph = &state->graph;
    asc_lattice_watch_doors(graph);
    if (state->build == graph->who.map->builds && graph->age != UINT32_MAX) {
        return ASC_OK;
    }
    asc_lattice_clear(graph);
    graph->age = 1;
    memset(graph->door_ages, 0, sizeof graph->door_ages);
    if (!asc_prepare_guide(&state->way, graph->who.map, &graph->allocator, error)) {
        return ASC_ERROR_MEMORY;
    }
    state->build = graph->who.map->builds;
    return ASC_OK;
}

asc_status asc_search_prepare(search *state, asc_error *error) {
    if (!asc_lattice_reserve(&state->graph, error)) {
        return ASC_ERROR_MEMORY;
    }
    const asc_status status =
        state->graph.who.map->built ? asc_search_catch_up(state, error) : ASC_OK;
    if (status == ASC_OK) {
        asc_survey_ahead(&state->way.plan, &state->graph);
    }
    return status;
}

asc_status asc_search_start(search *state, asc_vec3 from, asc_vec3 goal, asc_error *error) {
    if (++state->number == 0) {
        asc_lattice_clear(&state->graph);
        state->number = 1;
    }
    state->open.count = 0;
    state->from = from;
    state->entered = 0;
    return asc_aim_guide(&state->way, &state->graph, from, goal, error) ? ASC_OK : ASC_ERROR_MEMORY;
}

bool asc_search_is_ready(const search *state) {
    return state->entered == FIRST_POINTS;
}

asc_status asc_search_make_ready(search *state, asc_error *error) {
    if (!guide_is_ready(&state->way)) {
        return asc_sign_gateway(&state->way, &state->graph, error) ? ASC_OK : ASC_ERROR_MEMORY;
    }
    const int32_t first_x = (int32_t)(state->from.x / state->graph.spacing) + 1 - SEARCH_END_REACH;
    const int32_t first_y = (int32_t)(state->from.y / state->graph.spacing) + 1 - SEARCH_END_REACH;
    const int32_t point = state->entered++;
    return offer_first(state, state->from, first_x + point % FIRST_SIDE,
                       first_y + point / FIRST_SIDE, error);
}

bool asc_can_finish(lattice *graph, asc_vec3 from, asc_vec3 goal, float *cost) {
    const float reach = SEARCH_END_REACH * graph->spacing;
    leg walked;
    if (fabsf(goal.x - from.x) > reach || fabsf(goal.y - from.y) > reach ||
        !asc_rehearse_leg(&graph->who, from, vec3_plan(goal), &walked)) {
        return false;
    }
    *cost = walked.cost;
    return fabsf(walked.end.z - goal.z) <= SKIN;
}

asc_status asc_search_next(search *state, int32_t *index, asc_error *error) {
    do {
        *index = asc_heap_pop(&state->open);
    } while (*index != ASC_NONE && state->graph.nodes.items[*index].is_closed);
    if (*index == ASC_NONE) {
        return ASC_OK;
    }
    const asc_status status = asc_lattice_link(&state->graph, *index, error);
    if (status != ASC_OK) {
        return status;
    }
    node *place = &state->graph.nodes.items[*index];
    place->is_closed = true;
    state->graph.who.work++;
    for (int32_t i = 0; i < LATTICE_LINKS; i++) {
        if (place->links[i] != ASC_NONE &&
            !offer(state, place->links[i], *index, place->cost + place->costs[i], error)) {
            return ASC_ERROR_MEMORY;
        }
    }
    return ASC_OK;
}

void asc_search_free(search *state) {
    asc_release(&state->graph.allocator, state->open.items);
    asc_free_guide(&state->way, &state->graph.allocator);
    asc_lattice_free(&state->graph);
}
