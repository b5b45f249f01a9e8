// The tether is a chain of knots, of which only the last few move. Bubbles rise until they burst.
#include "trail.h"

#include "numbers.h"

#include <string.h>

#define KNOT_SPACING 1.5F // metres
#define TAUTNESS 0.04F    // the share of the way that a knot moves into line in a tick
#define SAG 0.002F        // metres that it sinks in a tick
#define KNOT_RADIUS 0.4F  // metres that it keeps from rock
#define BUBBLE_RISE 2.2F  // metres a second
#define BUBBLE_EASE 0.03F // the share of the way to that velocity in a tick
#define IDLE_BUBBLES 2.0F // a second
#define THRUST_BUBBLES 16.0F

enum { LOOSE_KNOTS = 20 };

static void drop_knot(trail *wake, int32_t index) {
    wake->knot_count--;
    memmove(&wake->knots[index], &wake->knots[index + 1],
            (size_t)(wake->knot_count - index) * sizeof *wake->knots);
}

void trail_tow(trail *wake, asc_vec3 end) {
    if (wake->knot_count == MAX_KNOTS) {
        drop_knot(wake, 1);
    }
    if (wake->knot_count < 2 ||
        asc_vec3_distance(wake->knots[wake->knot_count - 2], end) > KNOT_SPACING) {
        wake->knot_count++;
    }
    wake->knots[wake->knot_count - 1] = end;
}

// Draws the loose knots into line where rock allows, and reels in those that have bunched up.
static void tighten(trail *wake, cave *world) {
    const int32_t first = wake->knot_count > LOOSE_KNOTS ? wake->knot_count - LOOSE_KNOTS : 1;
    for (int32_t index = wake->knot_count - 2; index >= first; index--) {
        asc_vec3 *knot = &wake->knots[index];
        asc_vec3 to = asc_vec3_mix(*knot, asc_vec3_mix(knot[-1], knot[1], 0.5F), TAUTNESS);
        to.z -= SAG;
        if (asc_vec3_distance(knot[-1], knot[1]) < KNOT_SPACING) {
            drop_knot(wake, index);
        } else if (cave_clearance(world, to) > KNOT_RADIUS) {
            *knot = to;
        }
    }
}

void trail_blow(trail *wake, const submersible *sub, uint64_t *chance) {
    const float back = asc_random_between(chance, -1, 1) - 3 * sub->thrust.x;
    const float up = asc_random_between(chance, -1, 1) - 3 * sub->thrust.y;
    const asc_vec3 velocity =
        asc_vec3_subtract(submersible_point(sub, (asc_vec2){back, up}), sub->position);
    wake->bubbles[wake->next_bubble] =
        (bubble){submersible_point(sub, (asc_vec2){-sub->facing * HULL_LENGTH, 0}), velocity,
                 asc_random_between(chance, 2, 6)};
    wake->next_bubble = (wake->next_bubble + 1) % MAX_BUBBLES;
}

void trail_step(trail *wake, cave *world, const submersible *sub, uint64_t *chance) {
    trail_tow(wake, sub->position);
    tighten(wake, world);
    const bool is_driven = sub->thrust.x != 0 || sub->thrust.y != 0;
    if (asc_random_between(chance, 0, 1) <
        (is_driven ? THRUST_BUBBLES : IDLE_BUBBLES) * ASC_TICK_SECONDS) {
        trail_blow(wake, sub, chance);
    }
    for (bubble *one = wake->bubbles; one < wake->bubbles + MAX_BUBBLES; one++) {
        if (one->life > 0) {
            one->velocity = asc_vec3_mix(one->velocity, (asc_vec3){0, 0, BUBBLE_RISE}, BUBBLE_EASE);
            one->position = asc_vec3_along(one->position, one->velocity, ASC_TICK_SECONDS);
            const bool bursts = one->position.z > 0 || cave_clearance(world, one->position) < 0;
            one->life = bursts ? 0 : most(one->life - ASC_TICK_SECONDS, 0);
        }
    }
}
