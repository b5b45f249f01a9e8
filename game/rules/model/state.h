// All that a run consists of. Only the rules change it.
#ifndef MALL_RULES_MODEL_STATE_H
#define MALL_RULES_MODEL_STATE_H

#include "rules/model/events.h"
#include "rules/model/mind.h"
#include "rules/model/night.h"
#include "rules/model/story.h"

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

typedef struct setup {
    uint32_t seed;
    difficulty difficulty;
    bool is_peaceful;
    game_mode mode;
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
    int32_t depth;       // how many maps lie behind, in an endless mode
    int32_t stage;       // of After Hours' story
    float torch_seconds; // for which it has been on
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
    int32_t ready_tick;           // when it can next fire
    int32_t objective;            // a part, or ASC_NONE
    uint32_t buttons;             // of the last command
    int32_t hunters;              // machines that are after the player
    int32_t attackers;            // those that are winding up or attacking
    asc_vec3 target;              // where the objective leads: in a fight, to the nearest machine
    int32_t begun_tick, hit_tick; // when the run last began, and a shot last counted as a hit
    int32_t signal_ticks[STORY_MAX_SIGNALS]; // when each was raised
    bool has_appeared[STORY_MAX_PARTS];
    uint8_t door_orders[STORY_MAX_DOORS]; // the last that each was given
} run_state;

typedef struct run {
    asc_map *level;    // the caller's, which stands in for the mode's own maps, or NULL
    asc_map *map;      // it may change when the run begins, and with `now.depth`
    int32_t map_count; // goes up with each change
    uint64_t map_key;  // of what the map was made from
    asc_simulation *simulation;
    asc_navigator *navigator;
    story story;
    setup setup;
    tally totals; // the kills, secrets and nodes that there are on this difficulty
    progress now, checkpoint;
    run_state state;
    night night; // all zeroes in any other mode
    night_figures figures;
} run;

#endif
