// A door tries each tick's move, and takes it back if that would squeeze a solid actor.
#include "sim/door.h"

#include "base/options.h"
#include "sim/grid.h"
#include "sim/pace.h"
#include "sim/travel.h"
#include "world/bounds.h"
#include "world/layout/doors.h"
#include "world/light/rebake.h"
#include "world/lookup.h"
#include "world/movement/motion.h"
#include "world/validate.h"

// The last stride may be this much longer than the rest, so that rounding adds no tick.
#define LAST_STRIDE_SHARE 1.01F

void asc_door_motion_init(asc_door_motion *motion, size_t size) {
    const asc_door_motion defaults = {.openness = 1, .seconds = 1};
    asc_options_fill(motion, size, &defaults, sizeof defaults);
}

static void report(asc_simulation *world, int32_t kind, asc_id door) {
    const door_slot *slot = &world->doors[door];
    asc_event event =
        event_about(kind, ASC_NONE, vec3_scale(vec3_add(slot->reach.low, slot->reach.high), 0.5F));
    event.subject = door;
    event.amount = slot->trip.goal;
    asc_simulation_post(world, &event);
}

// Whether a body that was clear of the map has been caught by it.
static bool is_squeezed(const asc_map *map, const asc_actor *actor, const bounds *reach) {
    asc_body body = asc_travelling_body(actor);
    const asc_vec3 out = {body.radius, body.radius, 0};
    const bounds around = {vec3_subtract(body.position, out),
                           vec3_add(body.position, vec2_raise(vec3_plan(out), body.height))};
    body.state &= ASC_BODY_GROUNDED;
    gap room;
    return bounds_overlap(reach, &around) && (actor->body.state & ASC_BODY_STUCK) == 0 &&
           (!asc_make_room(&body, map, &room) || (body.state & ASC_BODY_SQUEEZED) != 0);
}

// Lists the solid actors, and returns the greatest radius of their bodies.
static float list_solids(asc_simulation *world) {
    asc_fill_grid(world, ASC_ACTOR_SOLID);
    float widest = 0;
    for (const actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        widest =
            has_flag(slot, ASC_ACTOR_SOLID) ? glm_max(widest, slot->actor.body.radius) : widest;
    }
    return widest;
}

static bool squeezes_anyone(const asc_simulation *world, const bounds *reach, float widest) {
    if (bounds_are_empty(reach)) {
        return false;
    }
    const asc_vec2 half = vec2_scale(vec3_plan(vec3_subtract(reach->high, reach->low)), 0.5F);
    grid_walk walk =
        grid_around(world, vec2_add(vec3_plan(reach->low), half), glm_max(half.x, half.y) + widest);
    for (const grid_entry *entry; (entry = grid_next(world, &walk)) != NULL;) {
        const actor_slot *slot = &world->slots[entry->slot];
        if (!has_flag(slot, ASC_ACTOR_FIXED) && is_squeezed(world->map, &slot->actor, reach)) {
            return true;
        }
    }
    return false;
}

static void relight(asc_simulation *world, asc_id door) {
    const door_slot *slot = &world->doors[door];
    if (slot->trip.openness == 0 || slot->trip.openness == 1) {
        world->stale_from[door] = 0;
    }
}

static void put_door(asc_simulation *world, asc_id door, float openness) {
    world->doors[door].trip.openness = openness;
    if (world->map->doors.items[door].openness != openness) {
        asc_slide_door(world->map, door, openness);
        relight(world, door);
    }
}

static void arrive(asc_simulation *world, asc_id door) {
    journey *trip = &world->doors[door].trip;
    report(world, ASC_EVENT_DOOR_STOPPED, door);
    trip->ticks_left = trip->wait_ticks;
    if (trip->wait_ticks == 0) {
        *trip = (journey){.openness = trip->openness};
    }
}

static void turn_back(asc_simulation *world, asc_id door) {
    journey *trip = &world->doors[door].trip;
    const float goal = trip->home;
    trip->home = trip->goal;
    trip->goal = goal;
    trip->wait_ticks = trip->repeats ? trip->wait_ticks : 0;
    report(world, ASC_EVENT_DOOR_STARTED, door);
}

static void advance(asc_simulation *world, asc_id door, float widest) {
    journey *trip = &world->doors[door].trip;
    const float left = trip->goal - trip->openness;
    const bool arrives = fabsf(left) <= trip->stride * LAST_STRIDE_SHARE;
    const float next = arrives ? trip->goal : trip->openness + copysignf(trip->stride, left);
    asc_slide_door(world->map, door, next);
    if (squeezes_anyone(world, &world->doors[door].reach, widest)) {
        asc_slide_door(world->map, door, trip->openness);
        return;
    }
    trip->openness = next;
    if (arrives) {
        relight(world, door);
        arrive(world, door);
    }
}

static void bake_by_nearest_door(asc_simulation *world) {
    asc_id nearest = ASC_NONE;
    float least = INFINITY;
    for (asc_id door = 0; door < world->door_count; door++) {
        if (world->stale_from[door] != ASC_NONE) {
            const float distance =
                bounds_distance_squared(&world->doors[door].reach, world->player.body.position);
            nearest = distance <= least ? door : nearest;
            least = glm_min(least, distance);
        }
    }
    if (nearest != ASC_NONE) {
        world->stale_from[nearest] =
            asc_bake_some_around(world->map, nearest, world->stale_from[nearest]);
    }
}

void asc_move_doors(asc_simulation *world) {
    float widest = -1; // until a door needs the solid actors listed
    for (asc_id door = 0; door < world->door_count; door++) {
        journey *trip = &world->doors[door].trip;
        trip->openness = world->map->doors.items[door].openness;
        if (trip->ticks_left > 0) {
            if (--trip->ticks_left == 0) {
                turn_back(world, door);
            }
        } else if (trip->stride > 0) {
            widest = widest < 0 ? list_solids(world) : widest;
            advance(world, door, widest);
        }
    }
    bake_by_nearest_door(world);
}

void asc_restore_doors(asc_simulation *world) {
    for (asc_id door = 0; door < world->door_count; door++) {
        put_door(world, door, world->doors[door].trip.openness);
    }
}

asc_status asc_simulation_move_door(asc_simulation *simulation, asc_id door,
                                    const asc_door_motion *motion, asc_error *error) {
    asc_door_motion given;
    if (!asc_valid_simulation(simulation, error) ||
        !asc_valid_id(door, simulation->door_count, "door", error) ||
        !ASC_READ_OPTIONS(asc_door_motion, given, motion, error) ||
        !asc_valid_range(given.openness, 0, 1, "the door's openness", error) ||
        !asc_valid_range(given.seconds, 0, LONGEST_TIME, "the door's seconds", error) ||
        !asc_valid_range(given.wait, 0, LONGEST_TIME, "the door's wait", error)) {
        return INVALID;
    }
    const asc_status status = map_readiness(simulation->map, error);
    if (status != ASC_OK) {
        return status;
    }
    journey *trip = &simulation->doors[door].trip;
    const float openness = simulation->map->doors.items[door].openness;
    *trip = (journey){.openness = openness};
    if (given.openness == openness) {
        return ASC_OK;
    }
    trip->goal = given.openness;
    trip->home = openness;
    trip->stride = given.seconds > TICK ? TICK / given.seconds : 1;
    trip->wait_ticks = ticks_in(given.wait);
    trip->repeats = given.repeats;
    report(simulation, ASC_EVENT_DOOR_STARTED, door);
    if (given.seconds == 0) {
        put_door(simulation, door, given.openness);
        arrive(simulation, door);
    }
    return ASC_OK;
}
