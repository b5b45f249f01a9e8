// What a simulation holds. Actors live in slots, and an id is a slot's index with, above it, how
// often that slot has been freed.
#ifndef ASC_SIM_STATE_H
#define ASC_SIM_STATE_H

#include "base/error.h"
#include "base/vector.h"
#include "world/geometry.h"

#include <ascast/combat.h>
#include <ascast/event.h>
#include <ascast/machinery.h>

enum { SLOT_BITS = 16, MOST_SLOTS = 1 << SLOT_BITS, TEAM_COUNT = 32, WORD_BITS = 64 };

// An attack with what it must know of its attacker, who may be gone before it lands.
typedef struct assault {
    asc_attack attack;
    int32_t team, kind; // ASC_NONE with no attacker
} assault;

// What a projectile has beyond its actor. It is all zeroes for other actors.
typedef struct payload {
    assault hit; // once it is shot down, the shooter's
    float blast_radius;
    int32_t blast_damage;
    int32_t ticks_left;
} payload;

typedef struct actor_slot {
    asc_actor actor;
    asc_id id; // of its actor or, while it is free, of its next
    payload payload;

    // The rest only saves work, and is not hashed.
    asc_vec2 shove;   // from other actors, in this tick
    bool is_asleep;   // a tick would leave it as it is, for as long as it equals its sleeper
    bool was_at_rest; // this tick's move left it as it was
} actor_slot;

// Where a door is and where it is going.
typedef struct journey {
    float openness;
    float goal, home;
    float stride;       // openness a tick; 0 when it has nowhere to go
    int32_t wait_ticks; // at the goal, before it turns back; 0 if it stays
    int32_t ticks_left; // of that wait
    int32_t repeats;
} journey;

typedef struct door_slot {
    journey trip;
    bounds reach;
    float searched; // its openness when the search for a route began
} door_slot;

typedef struct trigger_slot {
    asc_trigger given;
    int32_t occupants;
} trigger_slot;

// An actor in the grid of sim/grid.h.
typedef struct grid_entry {
    asc_vec2 centre;
    float girth;
    int32_t slot;
    uint32_t bucket;
    uint32_t cell;
} grid_entry;

// An actor's place in the queue for routes. It holds while the actor asks in every tick.
typedef struct route_ticket {
    uint32_t since;  // the tick in which it first asked
    uint32_t lapses; // the first in which it is void, unless the actor asks again
    asc_id actor;
} route_ticket;

// Of those that wait, the one with the greatest claim. A `ticks` of 0 is no one.
typedef struct route_claim {
    asc_id actor;
    int32_t ticks; // that it has waited, with its head start
} route_claim;

typedef struct route_queue {
    uint32_t tick;                 // it wraps round
    int32_t spent;                 // of this tick's work
    route_claim first, next_first; // for this tick, and so far for the next

    // The search in progress, if `allowed` is not 0.
    int64_t allowed; // its work so far
    asc_id searcher;
    asc_vec3 from, to;
    asc_vec3 last_to; // as last asked for
} route_queue;

// The numbers that start at zero, and are copied as they are.
typedef struct counts {
    int32_t actors, triggers, events;
    int32_t last_slot; // the one filled last
    int32_t shot_down; // projectiles that have yet to burst
    uint32_t watched_teams;
    uint32_t map_build; // in which the sleepers fell asleep
    route_queue routes;
} counts;

struct asc_simulation {
    asc_allocator allocator;
    asc_map *map;
    asc_simulation_options options;
    int32_t door_count;
    size_t data_stride, trigger_words;

    // For each door, the square from which the light around it is yet to be baked, or ASC_NONE.
    // That is the map's state, so a copy or a reset leaves it.
    int32_t *stale_from;

    asc_controller player;
    counts count;

    // The arrays lie in one block, so that they are cleared and copied as one.
    char *block;
    size_t block_size;
    char *data;
    uint64_t *live;   // a bit for each slot
    uint64_t *inside; // for each slot, `trigger_words` with a bit for each trigger that it is in
    actor_slot *slots;
    asc_actor *sleepers;   // for each slot, its actor as it fell asleep
    route_ticket *tickets; // for each slot
    door_slot *doors;
    trigger_slot *triggers;
    asc_event *events;

    // The grid is made anew in each step.
    grid_entry *unsorted, *entries;
    int32_t *buckets; // where each starts in `entries`, then where the strays start and end
    uint32_t bucket_mask;
    float widest;
};

static inline bool asc_valid_simulation(const asc_simulation *world, asc_error *error) {
    if (world == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the simulation is NULL");
    }
    return world != NULL;
}

static inline bool same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

static inline size_t words_for(int32_t bits) {
    return ((size_t)bits + WORD_BITS - 1) / WORD_BITS;
}

static inline uint64_t bit_in_word(int32_t index) {
    return UINT64_C(1) << (index % WORD_BITS);
}

static inline int32_t slot_index(asc_id id) {
    return id & (MOST_SLOTS - 1);
}

// The slot of a live actor, or NULL. The simulation may be NULL.
static inline actor_slot *find_actor(const asc_simulation *world, asc_id id) {
    const int32_t index = slot_index(id);
    return world != NULL && index < world->options.max_actors && world->slots[index].id == id &&
                   (world->live[index / WORD_BITS] & bit_in_word(index)) != 0
               ? &world->slots[index]
               : NULL;
}

// The first live slot from `index` on, or NULL.
static inline actor_slot *slot_from(const asc_simulation *world, int32_t index) {
    for (; index < world->options.max_actors; index = (index / WORD_BITS + 1) * WORD_BITS) {
        const uint64_t rest = world->live[index / WORD_BITS] >> (index % WORD_BITS);
        if (rest != 0) {
            return &world->slots[index + __builtin_ctzll(rest)];
        }
    }
    return NULL;
}

// It reads nothing from the slot, or each turn of a loop would wait for the last one's memory.
static inline actor_slot *slot_after(const asc_simulation *world, const actor_slot *slot) {
    return slot_from(world, (int32_t)(slot - world->slots) + 1);
}

static inline bool has_flag(const actor_slot *slot, uint32_t flags) {
    return (slot->actor.flags & flags) != 0;
}

static inline bool is_projectile(const actor_slot *slot) {
    return has_flag(slot, ASC_ACTOR_PROJECTILE) && slot->id != ASC_PLAYER;
}

// Where an actor is now. The game may have moved the player since a step last copied its body to
// its actor, so whatever can be called between steps reads bodies through this.
static inline const asc_body *body_of(const asc_simulation *world, const actor_slot *slot) {
    return slot->id == ASC_PLAYER ? &world->player.body : &slot->actor.body;
}

static inline float girth_around(const asc_actor *actor, const asc_body *body) {
    return actor->girth > 0 ? actor->girth : body->radius;
}

static inline float girth_of(const asc_actor *actor) {
    return girth_around(actor, &actor->body);
}

static inline asc_vec3 body_centre(const asc_body *body) {
    return vec2_raise(vec3_plan(body->position), body->position.z + body->height / 2);
}

// An event about an actor, or ASC_NONE, with no other party.
static inline asc_event event_about(int32_t kind, asc_id actor, asc_vec3 position) {
    return (asc_event){
        .kind = kind, .actor = actor, .other = ASC_NONE, .subject = ASC_NONE, .position = position};
}

#endif
