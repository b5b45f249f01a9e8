// Finds the gap over a disc. The rock between spans, boxes and panels each become an obstacle with
// a footprint, a bottom and a top, and one rule sorts them all.
#include "world/movement/gap.h"

#include "base/trig.h"
#include "base/vector.h"
#include "world/lookup.h"

#include <float.h>

// Metres of rise per metre on the steepest floor that can be stood on: about 50 degrees.
#define STEEPEST_FLOOR 1.2F
// A disc that reaches less than this into a footprint does not touch it.
#define GRAZE 1e-4F
// A moving floor still carries a body that something else holds up this far above it.
#define CARRY_REACH 0.1F

typedef struct obstacle {
    float distance; // from the disc's centre to the footprint; 0 inside it
    asc_vec2 away;  // the unit vector from the footprint to the centre; zero inside it
    float bottom, top;
    asc_vec2 bottom_slope, top_slope;
    bool is_edge;
    asc_vec2 carry;
    asc_id zone, lift;
} obstacle;

typedef struct survey {
    const asc_map *map;
    const disc *probe;
    bounds column; // the disc's square, at every height
    gap found;
    float firm_distance;
    float carry_height, carry_distance;
} survey;

// A rectangle of the floor plan.
typedef struct patch {
    asc_vec2 low, high;
} patch;

static asc_vec2 nearest_in(const patch *area, asc_vec2 point) {
    return (asc_vec2){glm_clamp(point.x, area->low.x, area->high.x),
                      glm_clamp(point.y, area->low.y, area->high.y)};
}

// Starts an obstacle whose nearest point lies `offset` short of the centre, if the disc touches it.
static bool touches(const disc *probe, asc_vec2 offset, obstacle *thing) {
    const float distance = vec2_length(offset);
    if (!(distance < probe->radius - GRAZE)) {
        return false;
    }
    *thing = (obstacle){.distance = distance, .zone = ASC_NONE, .lift = ASC_NONE};
    thing->away = vec2_scale(offset, 1 / glm_max(distance, FLT_MIN));
    return true;
}

// Takes the way along `slope`, which gains `height`, if that is shorter.
static void escape_along(escape *best, asc_vec2 slope, float height) {
    const float steepness = vec2_length(slope);
    if (steepness > 0 && height / steepness < best->depth) {
        *best = (escape){vec2_scale(slope, 1 / steepness), glm_max(height, 0) / steepness};
    }
}

// Off its side, or down its slope to where its top is at `height`.
static escape escape_from(const disc *probe, const obstacle *thing, float height) {
    const bool has_side = thing->away.x != 0 || thing->away.y != 0;
    escape best = {thing->away, has_side ? probe->radius - thing->distance : INFINITY};
    escape_along(&best, vec2_scale(thing->top_slope, -1), thing->top - height);
    return best;
}

static void meet_overhead(survey *state, const obstacle *thing) {
    gap *found = &state->found;
    found->ceiling = glm_min(found->ceiling, thing->bottom);
    if (thing->bottom < state->probe->head - SKIN) {
        escape way = escape_from(state->probe, thing, state->probe->reach);
        escape_along(&way, thing->bottom_slope, state->probe->head - thing->bottom);
        // The deepest goes first: once clear of a wall, the body is clear of the wall's seams.
        if (way.depth > found->off_blocker.depth) {
            found->off_blocker = way;
        }
    }
}

// Whether a floor is higher than the best so far or, level with it, nearer the centre.
static bool outranks(const obstacle *thing, float height, float distance) {
    return thing->top > height || (thing->top == height && thing->distance < distance);
}

// Returns whether the obstacle is underfoot.
static bool meet(survey *state, const obstacle *thing) {
    gap *found = &state->found;
    const float steepness = vec2_length(thing->top_slope);
    const bool is_firm = !thing->is_edge && steepness <= STEEPEST_FLOOR;
    if (thing->top >
        state->probe->reach + SKIN + (is_firm ? steepness * state->probe->travel : 0)) {
        meet_overhead(state, thing);
        return false;
    }
    if (thing->top > found->floor) {
        found->floor = thing->top;
        found->off_floor = escape_from(state->probe, thing, state->probe->feet);
    }
    if (is_firm && outranks(thing, found->firm_floor, state->firm_distance)) {
        found->firm_floor = thing->top;
        found->zone = thing->zone;
        found->lift = thing->lift;
        state->firm_distance = thing->distance;
    }
    const bool carries = thing->carry.x != 0 || thing->carry.y != 0;
    if (carries && outranks(thing, state->carry_height, state->carry_distance)) {
        found->carry = thing->carry;
        state->carry_height = thing->top;
        state->carry_distance = thing->distance;
    }
    return true;
}

static void meet_box(survey *state, const placed_box *box, asc_id zone) {
    const patch own = {vec2_scale(box->half, -1), box->half};
    const asc_vec2 centre =
        asc_turn_back(vec2_subtract(state->probe->centre, box->centre), box->axis);
    obstacle thing;
    if (touches(state->probe, asc_turn(vec2_subtract(centre, nearest_in(&own, centre)), box->axis),
                &thing)) {
        thing.bottom = box->bottom;
        thing.top = box->top;
        thing.zone = zone;
        meet(state, &thing);
    }
}

static void meet_panel(survey *state, const panel *pane) {
    const asc_vec2 run = vec2_subtract(vec3_plan(pane->to), vec3_plan(pane->from));
    const asc_vec2 offset = vec2_subtract(state->probe->centre, vec3_plan(pane->from));
    const float length = vec2_length(run);
    const float share = vec2_dot(offset, run) / (length * length);
    obstacle thing;
    if (!touches(state->probe, vec2_subtract(offset, vec2_scale(run, glm_clamp_zo(share))),
                 &thing)) {
        return;
    }
    if (thing.distance == 0) {
        thing.away = vec2_scale((asc_vec2){run.y, -run.x}, 1 / length);
    }
    const float first = glm_clamp_zo(share - state->probe->radius / length);
    const float last = glm_clamp_zo(share + state->probe->radius / length);
    const float first_bottom = glm_lerp(pane->from.z, pane->to.z, first);
    const float last_bottom = glm_lerp(pane->from.z, pane->to.z, last);
    thing.bottom = glm_min(first_bottom, last_bottom);
    thing.top = glm_max(first_bottom + glm_lerp(pane->from_height, pane->to_height, first),
                        last_bottom + glm_lerp(pane->from_height, pane->to_height, last));
    thing.is_edge = true;
    meet(state, &thing);
}

static void meet_fixtures(survey *state, const sector *room, asc_id zone) {
    const asc_map *map = state->map;
    for (int32_t i = 0; i < room->placements.count; i++) {
        const placement *group = sector_placement(map, room, i);
        if (!bounds_overlap(&group->bounds, &state->column)) {
            continue;
        }
        for (int32_t k = group->first_box; k < group->first_box + group->box_count; k++) {
            if ((map->boxes.items[k].blocks & ASC_BLOCKS_BODIES) != 0) {
                meet_box(state, &map->boxes.items[k], zone);
            }
        }
    }
    for (int32_t i = 0; i < room->panels.count; i++) {
        const panel *pane = sector_panel(map, room, i);
        if (bounds_overlap(&pane->bounds, &state->column) &&
            (pane->blocks & ASC_BLOCKS_BODIES) != 0) {
            state->found.doors |= door_bit(pane->door);
            if (pane->door == ASC_NONE || !state->probe->ignores_doors) {
                meet_panel(state, pane);
            }
        }
    }
}

// A plane's height at its highest (`side` 1) or lowest (-1) over the part of `area` in the disc.
// It is taken over the disc's square, which is exact for a plane that slopes along x or y.
static float extreme_height(const plane *surface, const patch *area, const disc *probe,
                            float side) {
    if (plane_is_level(surface)) {
        return plane_height(surface, 0, 0);
    }
    const asc_vec2 corner = {
        probe->centre.x + (surface->slope.x * side > 0 ? probe->radius : -probe->radius),
        probe->centre.y + (surface->slope.y * side > 0 ? probe->radius : -probe->radius)};
    const asc_vec2 point = nearest_in(area, corner);
    return plane_height(surface, point.x, point.y);
}

// Meets the rock between two spans, either of which may be NULL. Returns whether it is underfoot.
static bool meet_rock(survey *state, obstacle thing, const patch *area, const span *below,
                      const span *above) {
    door_set moves = 0;
    thing.bottom = -INFINITY;
    thing.top = INFINITY;
    if (below != NULL) {
        thing.bottom = extreme_height(&below->ceiling, area, state->probe, -1);
        thing.bottom_slope = below->ceiling.slope;
        moves = door_bit(span_door(below, ASC_DOOR_MOVES_CEILING));
    }
    if (above != NULL) {
        thing.top = extreme_height(&above->floor, area, state->probe, 1) - above->water;
        thing.top_slope = above->floor.slope;
        thing.carry = above->carry;
        thing.zone = above->zone;
        thing.lift = span_door(above, ASC_DOOR_MOVES_FLOOR);
        moves |= door_bit(thing.lift);
    }
    state->found.doors |= moves;
    return moves != 0 && state->probe->ignores_doors ? thing.top <= state->probe->reach
                                                     : meet(state, &thing);
}

static void meet_region(survey *state, const region *tiles) {
    const asc_map *map = state->map;
    const asc_vec2 centre = state->probe->centre;
    const patch area = {{(float)tiles->x0 * map->tile_size, (float)tiles->y0 * map->tile_size},
                        {(float)tiles->x1 * map->tile_size, (float)tiles->y1 * map->tile_size}};
    obstacle thing;
    if (!touches(state->probe, vec2_subtract(centre, nearest_in(&area, centre)), &thing)) {
        return;
    }
    const stack *tile = &map->stacks.items[tiles->stack];
    int32_t storey = ASC_NONE;
    for (int32_t k = 0; k <= tile->count; k++) {
        if (!meet_rock(state, thing, &area, k > 0 ? &tile->spans[k - 1] : NULL,
                       k < tile->count ? &tile->spans[k] : NULL)) {
            break;
        }
        storey = k;
    }
    if (storey != ASC_NONE) {
        const span *air = &tile->spans[storey];
        meet_fixtures(state, &map->sectors.items[tiles->first_sector + storey], air->zone);
        if (air->water > 0 && thing.distance == 0) {
            state->found.water_level = plane_height(&air->floor, centre.x, centre.y);
        }
    }
}

// All that lies off the map is wall.
static void meet_borders(survey *state) {
    const asc_map *map = state->map;
    const asc_vec2 centre = state->probe->centre;
    const asc_vec2 beyond = {centre.x - (float)map->width * map->tile_size,
                             centre.y - (float)map->depth * map->tile_size};
    const float radius = state->probe->radius;
    if (glm_min(centre.x, centre.y) > radius && glm_max(beyond.x, beyond.y) < -radius) {
        return;
    }
    const asc_vec2 offsets[] = {{glm_max(centre.x, 0), 0},
                                {0, glm_max(centre.y, 0)},
                                {glm_min(beyond.x, 0), 0},
                                {0, glm_min(beyond.y, 0)}};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        obstacle thing;
        if (touches(state->probe, offsets[i], &thing)) {
            thing.bottom = -INFINITY;
            thing.top = INFINITY;
            meet_overhead(state, &thing);
        }
    }
}

// Flattened, so that the obstacles stay in registers.
__attribute__((flatten)) gap asc_find_gap(const asc_map *map, const disc *probe) {
    const asc_vec2 centre = probe->centre;
    survey state = {.map = map,
                    .probe = probe,
                    .column = {{centre.x - probe->radius, centre.y - probe->radius, -INFINITY},
                               {centre.x + probe->radius, centre.y + probe->radius, INFINITY}},
                    .found = {.floor = -INFINITY,
                              .ceiling = INFINITY,
                              .firm_floor = -INFINITY,
                              .water_level = -INFINITY,
                              .zone = ASC_NONE,
                              .lift = ASC_NONE},
                    .carry_height = -INFINITY};
    region_walk walk = regions_under(map, &state.column);
    for (const region *tiles; (tiles = next_region(map, &walk)) != NULL;) {
        meet_region(&state, tiles);
    }
    meet_borders(&state);
    if (state.carry_height < state.found.floor - CARRY_REACH) {
        state.found.carry = (asc_vec2){0};
    }
    return state.found;
}
