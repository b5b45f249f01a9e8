// Floods a map from one place, to find the zones and marks that a player can come to.
//
// The flood first spreads with the doors as they stand. It notes each point that is beside a door,
// and goes on from those under other settings of the doors, until none leads to anything new. A
// point on a lift rises and falls with it, and that is how lifts are ridden.
#include <ascast/navigation.h>

#include "base/error.h"
#include "base/vector.h"
#include "world/lookup.h"
#include "world/navigation/door_settings.h"
#include "world/navigation/ground.h"
#include "world/navigation/navigator.h"
#include "world/validate.h"

typedef struct doorstep {
    int32_t plot;
    bool is_by_lift;
} doorstep;

typedef struct flood {
    asc_map *map;
    ground covered;
    bool *zones, *marks;
    int32_t missing;     // zones and marks together
    int32_t spread;      // the plots before this one have been gone on from
    int32_t next_review; // marks are looked for when there are this many plots
    door_settings doors;
    ASC_ARRAY(doorstep) doorsteps;
    int32_t tried[MOST_DOOR_SETTINGS]; // how many doorsteps, under each setting
    asc_status status;
    asc_error *error;
} flood;

static bool goes_on(const flood *state) {
    return state->status == ASC_OK && state->missing > 0;
}

static void note_zone(flood *state, asc_id zone) {
    if (zone != ASC_NONE && !state->zones[zone]) {
        state->zones[zone] = true;
        state->missing--;
    }
}

static void arrive(flood *state, int32_t x, int32_t y, const leg *arrival) {
    note_zone(state, arrival->zone);
    if (state->status == ASC_OK && asc_ground_find(&state->covered, x, y, arrival->end.z) == NULL) {
        state->status = asc_ground_add(&state->covered, x, y, arrival, state->error);
    }
}

// The points that a short leg may join to a place. `index` goes up to NEAR_POINTS.
enum { NEAR_SIDE = 2 * SEARCH_END_REACH, NEAR_POINTS = NEAR_SIDE * NEAR_SIDE };
static void near_point(const ground *covered, asc_vec3 place, int32_t index, int32_t *x,
                       int32_t *y) {
    *x = (int32_t)(place.x / covered->spacing) + 1 - SEARCH_END_REACH + index % NEAR_SIDE;
    *y = (int32_t)(place.y / covered->spacing) + 1 - SEARCH_END_REACH + index / NEAR_SIDE;
}

static bool leads_to(walker *who, asc_vec3 from, asc_vec3 goal) {
    leg walked;
    return asc_rehearse_leg(who, from, vec3_plan(goal), &walked) &&
           fabsf(walked.end.z - goal.z) <= SKIN;
}

static bool has_come_to(ground *covered, asc_vec3 goal) {
    for (int32_t index = 0, x = 0, y = 0; index < NEAR_POINTS; index++) {
        near_point(covered, goal, index, &x, &y);
        const plot *place = asc_ground_find(covered, x, y, goal.z);
        if (place != NULL &&
            leads_to(&covered->who,
                     vec2_raise(ground_point(covered, x, y), asc_plot_height(covered, place)),
                     goal)) {
            return true;
        }
    }
    return false;
}

// `start` is NULL, or where the flood began: there may be no room for a point around it.
static void review_marks(flood *state, const asc_vec3 *start) {
    for (asc_id mark = 0; mark < state->map->marks.count; mark++) {
        leg stood;
        if (!state->marks[mark] &&
            asc_find_footing(&state->covered.who, state->map->marks.items[mark].position, &stood) &&
            (start != NULL ? vec3_length(vec3_subtract(stood.end, *start)) <= SKIN
                           : has_come_to(&state->covered, stood.end))) {
            state->marks[mark] = true;
            state->missing--;
            note_zone(state, stood.zone);
        }
    }
    state->next_review = 2 * state->covered.plots.count;
}

// Most legs that fail end against plain rock, which a look at the tiles is enough to tell.
static bool is_against_rock(const ground *covered, asc_vec2 point) {
    const asc_map *map = covered->who.map;
    const float reach = covered->who.body.radius / 2;
    for (int32_t corner = 0; corner < 4; corner++) {
        const float x = point.x + (corner % 2 == 0 ? reach : -reach);
        const float y = point.y + (corner / 2 == 0 ? reach : -reach);
        if (map_stack(map, tile_holding(map, x, map->width), tile_holding(map, y, map->depth))
                ->count == 0) {
            return true;
        }
    }
    return false;
}

static void leave_point(flood *state, plot place) {
    ground *covered = &state->covered;
    const asc_vec3 from =
        vec2_raise(ground_point(covered, place.x, place.y), asc_plot_height(covered, &place));
    for (int32_t y = place.y - 1; y <= place.y + 1; y++) {
        for (int32_t x = place.x - 1; x <= place.x + 1; x++) {
            const asc_vec2 to = ground_point(covered, x, y);
            leg walked;
            if (!is_against_rock(covered, to) && asc_ground_find(covered, x, y, from.z) == NULL &&
                asc_walk_leg(&covered->who, from, to, true, &walked)) {
                arrive(state, x, y, &walked);
            }
        }
    }
}

// Covers a line of the ring around an open square, passing over whole plots at a time.
static void cover_line(flood *state, const plot *square, int32_t x, int32_t y, bool runs_east) {
    const leg arrival = {.end.z = square->z, .zone = ASC_NONE, .lift = ASC_NONE};
    int32_t *along = runs_east ? &x : &y;
    const int32_t last = (runs_east ? square->x : square->y) + (1 << square->level);
    while (*along <= last && state->status == ASC_OK) {
        arrive(state, x, y, &arrival);
        const plot *next = asc_ground_find(&state->covered, x, y, square->z);
        *along = next != NULL ? (runs_east ? next->x : next->y) + (1 << next->level) : last + 1;
    }
}

static void leave_square(flood *state, plot square) {
    const int32_t side = 1 << square.level;
    cover_line(state, &square, square.x - 1, square.y - 1, true);
    cover_line(state, &square, square.x - 1, square.y + side, true);
    cover_line(state, &square, square.x - 1, square.y, false);
    cover_line(state, &square, square.x + side, square.y, false);
}

static void note_doorstep(flood *state, int32_t index) {
    const ground *covered = &state->covered;
    const door_set doors = asc_doors_by_plot(covered, &covered->plots.items[index]);
    if (doors != 0 && ASC_RESERVE(&covered->allocator, state->doorsteps, 1, state->error)) {
        state->doorsteps.items[state->doorsteps.count++] =
            (doorstep){index, (doors & state->doors.lifts) != 0};
    } else if (doors != 0) {
        state->status = ASC_ERROR_MEMORY;
    }
}

static void spread(flood *state) {
    for (; goes_on(state) && state->spread < state->covered.plots.count; state->spread++) {
        const plot place = state->covered.plots.items[state->spread];
        if (place.level > 0) {
            leave_square(state, place);
        } else {
            leave_point(state, place);
        }
        if (place.level == 0 && state->map->doors.count > 0) {
            note_doorstep(state, state->spread);
        }
        if (state->covered.plots.count >= state->next_review) {
            review_marks(state, NULL);
        }
    }
}

// Returns whether any doorstep was new to this setting.
static bool try_setting(flood *state, int32_t setting) {
    const bool is_at_ends = setting < state->doors.first_stop;
    bool is_set = false;
    for (int32_t *tried = &state->tried[setting];
         goes_on(state) && *tried < state->doorsteps.count;) {
        const doorstep step = state->doorsteps.items[(*tried)++];
        if (!is_at_ends && !step.is_by_lift) {
            continue;
        }
        if (!is_set) {
            asc_apply_door_setting(&state->doors, setting);
            is_set = true;
        }
        if (asc_plot_has_room(&state->covered, &state->covered.plots.items[step.plot])) {
            leave_point(state, state->covered.plots.items[step.plot]);
            spread(state);
        }
    }
    return is_set;
}

static void flood_from(flood *state, const leg *start) {
    note_zone(state, start->zone);
    review_marks(state, &start->end);
    for (int32_t index = 0, x = 0, y = 0; index < NEAR_POINTS; index++) {
        near_point(&state->covered, start->end, index, &x, &y);
        leg walked;
        if (asc_rehearse_leg(&state->covered.who, start->end, ground_point(&state->covered, x, y),
                             &walked)) {
            arrive(state, x, y, &walked);
        }
    }
    spread(state);
    for (bool has_tried = true; has_tried;) {
        has_tried = false;
        for (int32_t setting = 0; setting < state->doors.count; setting++) {
            has_tried |= try_setting(state, setting);
        }
    }
    asc_apply_door_setting(&state->doors, ASC_NONE);
    review_marks(state, NULL);
}

static bool valid_flags(const bool *flags, int32_t count, int32_t wanted, const char *what,
                        asc_error *error) {
    if (count != wanted || (count > 0 && flags == NULL)) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "`%s` must be an array with one entry for each of the map's %d %s", what,
                 (int)wanted, what);
        return false;
    }
    return true;
}

static void clear_flags(bool *flags, int32_t count) {
    for (int32_t index = 0; index < count; index++) {
        flags[index] = false;
    }
}

asc_status asc_map_find_reach(asc_map *map, const asc_navigator_options *options, asc_vec3 from,
                              bool *zones, int32_t zone_count, bool *marks, int32_t mark_count,
                              asc_error *error) {
    lattice asked;
    const asc_status readiness = map_readiness(map, error);
    if (readiness != ASC_OK) {
        return readiness;
    }
    if (!asc_read_navigator_options(map, options, &asked, error) ||
        !asc_valid_vec3(from, "the start", error) ||
        !valid_flags(zones, zone_count, map->zones.count, "zones", error) ||
        !valid_flags(marks, mark_count, map->marks.count, "marks", error)) {
        return ASC_ERROR_ARGUMENT;
    }
    clear_flags(zones, zone_count);
    clear_flags(marks, mark_count);
    flood state = {.map = map,
                   .covered = {.allocator = asked.allocator,
                               .who = asked.who,
                               .spacing = asked.spacing,
                               .max_plots = asked.max_nodes},
                   .zones = zones,
                   .marks = marks,
                   .missing = zone_count + mark_count,
                   .error = error};
    leg start;
    if (!asc_study_doors(&state.doors, map, asked.who.body.step_height, &asked.allocator, error)) {
        return ASC_ERROR_MEMORY;
    }
    if (asc_find_footing(&asked.who, from, &start)) {
        flood_from(&state, &start);
    }
    asc_release(&asked.allocator, state.doors.notes);
    asc_release(&asked.allocator, state.doorsteps.items);
    asc_ground_free(&state.covered);
    return state.status;
}
