// How each kind of machine moves and attacks.
#ifndef MALL_RULES_MACHINES_BREEDS_H
#define MALL_RULES_MACHINES_BREEDS_H

#include "rules/actors/agent.h"

enum { MOST_PHASES = 3, MOST_ATTACKS = 5 };

typedef struct attack_row {
    int32_t launches;    // a projectile's kind, a machine's to summon it, or ASC_NONE for a charge
    float wind_up, rest; // seconds before and after
    float reach;         // the farthest that it is tried from
    int32_t volleys;
    float gap;     // seconds from one volley to the next; for a charge, how long it lasts
    int32_t fan;   // how many side by side in a volley
    float spacing; // radians between those
    float speed;
    int32_t damage, blast_damage;
    float lead; // the share of the player's movement that every other shot allows for
} attack_row;

typedef struct breed {
    float speed, patrol_speed, grip;
    float altitude; // of its underside; 0 on foot
    float distance; // that it likes to keep; within it, it circles
    float flinch;   // seconds for which a hit stops it moving
    // Health is shared evenly among its phases. In each it takes these attacks in turn.
    int32_t phase_count;
    const attack_row *attacks[MOST_PHASES][MOST_ATTACKS + 1];
} breed;

const breed *breed_of(const agent *machine);

// The attack that is under way, or next.
const attack_row *attack_of(const agent *machine);

#endif
