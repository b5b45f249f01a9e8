// A run: one attempt at a level. It is a function of its setup and one command a tick, and knows
// nothing of pictures, sound or files. Those read its state and its simulation's events.
#ifndef MALL_RULES_RUN_H
#define MALL_RULES_RUN_H

#include "rules/story.h"

#include <ascast/ascast.h>

enum { FULL_HEALTH = 100 };

enum {
    BUTTON_FIRE = ASC_BUTTON_GAME,
    BUTTON_USE = ASC_BUTTON_GAME << 1,
    BUTTON_NEXT_WEAPON = ASC_BUTTON_GAME << 2,
    BUTTON_PREVIOUS_WEAPON = ASC_BUTTON_GAME << 3,
    BUTTON_RESTART = ASC_BUTTON_GAME << 4, // while dead: back to the checkpoint
    BUTTON_WEAPON = ASC_BUTTON_GAME << 5,  // shifted on by the weapon's number
};

// The game's own events. `position` is always where it happened.
enum {
    EVENT_FIRED = ASC_EVENT_GAME, // by `actor` along `direction`; `subject` is the player's weapon,
                                  // or the kind of a machine's projectile
    EVENT_DRY_FIRED,              // the weapon `subject` is empty
    EVENT_WEAPON_RAISED,          // the weapon `subject` comes to hand
    EVENT_ARRIVED,                // the machine `actor` begins to materialise
    EVENT_ALERTED,                // the machine `actor` has noticed the player
    EVENT_WOUND_UP,  // `actor` attacks in `amount` seconds; `subject` as for EVENT_FIRED,
                     // or ASC_NONE for a charge
    EVENT_CHARGED,   // `actor` sets off along `direction`
    EVENT_CRASHED,   // its charge has ended on something
    EVENT_PHASE,     // the boss `actor` enters phase `subject`, counting from 0
    EVENT_SCREAMED,  // the shopper `actor` starts to run
    EVENT_SCORED,    // `amount` points; below 0, the fine for hitting a shopper
    EVENT_PICKED_UP, // `amount` of `actor_kind`; `subject` is a keycard's card
    EVENT_SWITCHED,  // the switch `actor` was used, with the card `subject`
    EVENT_REFUSED,   // it needs the card `subject`; with CARD_NONE it is not ready
    EVENT_NODE_DOWN, // the node `actor` is shut down, and the checkpoint is new
    EVENT_SECRET,    // a secret is found
    EVENT_FIGHT_WON, // the last machine of a fight is destroyed
    EVENT_OBJECTIVE, // the objective is now the part `subject`
    EVENT_SAID,      // the mall's loudspeakers say the text of the part `subject`
    EVENT_BEGUN,     // the run starts or restarts: every actor is new
    EVENT_WON,
};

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
    int32_t route_wait;   // the ticks for which it has wanted a new route
    int32_t route_tick;   // when it last got one
    int32_t route_tries;  // routes in a row that led nowhere
    asc_vec3 route_goal;  // what the last one was for
    asc_vec3 goal;        // where it is going: for a machine, where it last knew the player to be
    asc_vec3 heading;     // of a charge
    asc_route route;
} mind;

typedef struct setup {
    uint32_t seed;
    difficulty difficulty;
    bool is_peaceful;
} setup;

typedef struct tally {
    int32_t ticks; // of play, until the win
    int32_t score, kills, secrets, nodes, deaths;
    int32_t damage_taken, shots, hits, shoppers_hit;
} tally;

// What a checkpoint keeps.
typedef struct progress {
    asc_vec3 position;
    float yaw;
    int32_t health;
    int32_t weapon;
    int32_t ammunition[WEAPON_COUNT];
    int32_t has_weapon[WEAPON_COUNT], has_card[CARD_COUNT];
    tally tally;
    bool is_raised[STORY_MAX_SIGNALS];
    bool is_done[STORY_MAX_PARTS]; // destroyed, taken, used, entered or said
} progress;

typedef enum outcome { OUTCOME_PLAYING, OUTCOME_DEAD, OUTCOME_WON } outcome;

// The rest of what changes in play. Like `progress`, it has no padding or pointers, to be hashed.
typedef struct run_state {
    uint64_t random;
    int32_t tick; // it never goes back
    int32_t outcome, outcome_ticks;
    int32_t killer;               // the kind that killed the player, or ASC_NONE
    int32_t fired_tick;           // of the player's last shot, or 0
    int32_t raised_tick;          // when the weapon was last changed
    int32_t ready_tick;           // when it can next fire
    int32_t objective;            // a part, or ASC_NONE
    uint32_t buttons;             // of the last command
    int32_t hunters;              // machines that are after the player
    int32_t attackers;            // those that are winding up or attacking
    asc_vec3 target;              // where the objective leads: in a fight, to the nearest machine
    int32_t begun_tick, hit_tick; // when the run last began, and a shot last counted as a hit
    int32_t signal_ticks[STORY_MAX_SIGNALS]; // when each was raised
    bool has_appeared[STORY_MAX_PARTS];
    bool is_open[STORY_MAX_DOORS]; // or on its way there
} run_state;

typedef struct run {
    asc_map *map;
    asc_simulation *simulation;
    asc_navigator *navigator;
    story story;
    setup setup;
    tally totals; // the kills, secrets and nodes that there are on this difficulty
    progress now, checkpoint;
    run_state state;
} run;

// Makes a run in a map, which must outlive it. Call run_begin() before the first tick.
run *run_create(asc_map *map, asc_error *error);
void run_destroy(run *played);

// Starts afresh, or from saved progress. The caller then faces its steering along the player's yaw.
bool run_begin(run *played, const setup *chosen, const progress *saved, asc_error *error);

// After EVENT_BEGUN, the caller faces its steering along the player's yaw.
bool run_tick(run *played, const asc_command *command, asc_error *error);

// Puts an actor in the crosshair, that far away.
bool run_spawn(run *played, actor_kind kind, asc_vec2 look, float distance, asc_error *error);

// The same commands give the same hash, whatever was drawn meanwhile.
uint64_t run_hash(const run *played);

// The name of the zone that the player is in, or "" for none.
const char *run_zone(const run *played);

// The device that BUTTON_USE would work now, or ASC_NONE.
asc_id run_usable(const run *played);

// An actor's mind, or NULL.
const mind *run_mind(const run *played, asc_id actor);

#endif
