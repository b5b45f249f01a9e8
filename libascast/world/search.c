// The open set and the growth of a search. A node may be in the heap more than once; only its
// cheapest entry counts.
#include "world/search.h"

#include "base/vector.h"

// Overrating the way still to go keeps a search narrow on open ground. A path may then cost this
// many times the least, before smoothing.
#define EAGERNESS 1.15F

static bool push(search *state, candidate entry, asc_error *error) {
    if (!ASC_RESERVE(&state->graph.allocator, state->open, 1, error)) {
        return false;
    }
    candidate *heap = state->open.items;
    int32_t hole = state->open.count++;
    while (hole > 0 && entry.estimate < heap[(hole - 1) / 2].estimate) {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap[hole] = entry;
    return true;
}

static int32_t pop(search *state) {
    candidate *heap = state->open.items;
    const int32_t best = heap[0].node;
    const int32_t count = --state->open.count;
    int32_t hole = 0;
    for (int32_t child = 1; child < count; child = 2 * hole + 1) {
        if (child + 1 < count && heap[child + 1].estimate < heap[child].estimate) {
            child++;
        }
        if (heap[child].estimate >= heap[count].estimate) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = heap[count];
    return best;
}

// The length of the way to the goal by straight and diagonal links, were nothing in it.
static float way_to_go(const search *state, const node *place) {
    if (!state->has_goal) {
        return 0;
    }
    const asc_vec3 left = vec3_subtract(state->goal, node_position(&state->graph, place));
    const float x = fabsf(left.x), y = fabsf(left.y);
    return glm_max(x, y) + (GLM_SQRT2f - 1) * glm_min(x, y) + fabsf(left.z);
}

static bool offer(search *state, int32_t index, int32_t previous, float cost, asc_error *error) {
    node *place = &state->graph.nodes.items[index];
    if (place->search == state->number && (place->is_closed || place->cost <= cost)) {
        return true;
    }
    place->search = state->number;
    place->previous = previous;
    place->cost = cost;
    place->is_closed = false;
    return push(state, (candidate){cost + EAGERNESS * way_to_go(state, place), index}, error);
}

static asc_status offer_first(search *state, asc_vec3 from, int32_t x, int32_t y,
                              asc_error *error) {
    leg walked;
    if (!asc_rehearse_leg(&state->graph.who, from, lattice_point(&state->graph, x, y), &walked)) {
        return ASC_OK;
    }
    int32_t index = ASC_NONE;
    const asc_status status = asc_lattice_node(&state->graph, x, y, &walked, &index, error);
    if (status != ASC_OK) {
        return status;
    }
    return offer(state, index, ASC_NONE, walked.cost, error) ? ASC_OK : ASC_ERROR_MEMORY;
}

asc_status asc_search_start(search *state, asc_vec3 from, const asc_vec3 *goal, asc_error *error) {
    if (++state->number == 0) {
        asc_lattice_clear(&state->graph);
        state->number = 1;
    }
    state->open.count = 0;
    state->has_goal = goal != NULL;
    state->goal = goal != NULL ? *goal : from;
    const int32_t side = 2 * SEARCH_END_REACH;
    const int32_t first_x = (int32_t)(from.x / state->graph.spacing) + 1 - SEARCH_END_REACH;
    const int32_t first_y = (int32_t)(from.y / state->graph.spacing) + 1 - SEARCH_END_REACH;
    asc_status status = ASC_OK;
    for (int32_t i = 0; i < side * side && status == ASC_OK; i++) {
        status = offer_first(state, from, first_x + i % side, first_y + i / side, error);
    }
    return status;
}

asc_status asc_search_next(search *state, int32_t *index, asc_error *error) {
    do {
        *index = state->open.count > 0 ? pop(state) : ASC_NONE;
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
    asc_lattice_free(&state->graph);
}
