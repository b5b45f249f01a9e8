// What an actor is doing, and what it remembers.
#ifndef MALL_RULES_MODEL_MIND_H
#define MALL_RULES_MODEL_MIND_H

#include <ascast/route.h>

typedef enum mood {
    MOOD_IDLE,     // standing or patrolling; for a device, ready to use
    MOOD_ARRIVING, // materialising
    MOOD_HUNTING,
    MOOD_SEARCHING, // it has lost the player
    MOOD_WINDING_UP,
    MOOD_ATTACKING, // firing or charging
    MOOD_STUNNED,
    MOOD_STROLLING,
    MOOD_BROWSING,
    MOOD_FLEEING,
    MOOD_COWERING,
    MOOD_GUARDED, // a device that is not ready
    MOOD_SPENT,   // a device that has been used
} mood;

// Each actor's data in the simulation. A projectile's is all zeroes.
typedef struct mind {
    int32_t mood;
    int32_t mood_ticks;  // since it began
    int32_t mood_length; // the ticks that it will last, or 0 if that is open
    int32_t variant;     // a shopper's looks (any number), a card, or the boss's phase
    int32_t full_health;
    int32_t hurt_tick;    // when it was last hurt, or 0
    int32_t part;         // in the story, or ASC_NONE
    int32_t attack;       // which of its kind's attacks is under way or next
    int32_t rest_ticks;   // until it may attack
    int32_t unseen_ticks; // since it last saw the player; 0 while it does
    int32_t has_line;     // nothing is in the way of its next attack
    int32_t side;         // which way it circles: 1 or -1
    int32_t summoner;     // the boss that called it, or ASC_NONE
    int32_t wants_route;  // it waits for a new one
    int32_t route_tick;   // when it last got one
    int32_t route_tries;  // routes in a row that led nowhere
    asc_vec3 route_goal;  // what the last one was for
    asc_vec3 goal;        // where it is going: for a machine, where it last knew the player to be
    asc_vec3 heading;     // of a charge
    asc_route route;
} mind;

#endif
