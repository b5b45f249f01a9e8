// The kinds of actor, with a row of figures for each.
#ifndef MALL_RULES_MODEL_KINDS_H
#define MALL_RULES_MODEL_KINDS_H

#include <ascast/base.h>

typedef enum actor_kind {
    KIND_PLAYER,
    KIND_DRONE,
    KIND_CART,
    KIND_GUARD,
    KIND_BOSS,
    KIND_SHOPPER,
    KIND_BOLT,   // a drone's or the boss's shot
    KIND_ROCKET, // a guard's or the boss's; it can be shot down
    KIND_CAN,    // the soda launcher's
    KIND_MEDKIT,
    KIND_POPPERS, // ammunition for the confetti cannon
    KIND_CANS,    // ammunition for the soda launcher
    KIND_CANNON,
    KIND_LAUNCHER,
    KIND_KEYCARD,
    KIND_VOUCHER, // score
    KIND_KEY,
    KIND_TAPE,
    KIND_MANNEQUIN,
    KIND_SWITCH, // with a card, a card reader
    KIND_NODE,
    KIND_COUNT,
} actor_kind;

typedef enum family {
    FAMILY_PLAYER,
    FAMILY_MACHINE,
    FAMILY_SHOPPER,
    FAMILY_PROJECTILE,
    FAMILY_PICKUP,
    FAMILY_DEVICE,
    FAMILY_SCENERY, // it only stands there
} family;

typedef struct kind_row {
    const char *name;  // in level files and for `spawn`
    const char *title; // for the player
    family family;
    float girth, height; // its radius to shots, and its height
    float mass;
    int32_t health, score;
} kind_row;

extern const kind_row kinds[KIND_COUNT];

typedef enum card { CARD_NONE, CARD_BLUE, CARD_YELLOW, CARD_RED, CARD_COUNT } card;

typedef struct card_row {
    const char *name, *title;
    asc_colour colour;
} card_row;

extern const card_row cards[CARD_COUNT];

typedef enum weapon { WEAPON_SCANNER, WEAPON_CANNON, WEAPON_LAUNCHER, WEAPON_COUNT } weapon;

typedef struct weapon_row {
    const char *name, *title, *ammunition;
    int32_t capacity;     // of ammunition; 0 if it needs none
    int32_t reload_ticks; // from one shot to the next
    int32_t pellets;      // hitscan shots in one go; 0 if it launches a can
    int32_t damage;       // of each
    float spread, range, push;
    float loudness; // how far machines and shoppers hear it
} weapon_row;

extern const weapon_row weapons[WEAPON_COUNT];

typedef enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} difficulty;

typedef struct difficulty_row {
    const char *name, *title, *summary;
    float damage;      // multiplies what machines deal
    float pace;        // multiplies how often they attack and how fast their shots fly
    float ammunition;  // multiplies what a pickup gives
    float score;       // multiplies the points
    int32_t attackers; // the most machines that attack at once
} difficulty_row;

extern const difficulty_row difficulties[DIFFICULTY_COUNT];

typedef enum game_mode { MODE_MALL, MODE_TUNNELS, MODE_AFTER_HOURS, MODE_COUNT } game_mode;

// What the shared rules ask about a mode. modes.c has the rules of its own.
typedef struct mode_row {
    const char *name, *title, *summary;
    bool is_armed;
    bool is_endless;     // an exit leads to a new map, made from the seed
    bool mutes_fights;   // its scenery is so bright that machines would be lost in it
    bool keeps_progress; // from one launch to the next
} mode_row;

extern const mode_row modes[MODE_COUNT];

#define MODE_NAMES "mall, tunnels or after-hours"

typedef enum ambience {
    AMBIENCE_FOUNTAIN,
    AMBIENCE_ESCALATOR,
    AMBIENCE_ARCADE,
    AMBIENCE_FRIDGE,
    AMBIENCE_PORTAL,
    AMBIENCE_FAN,
    AMBIENCE_STEAM,
    AMBIENCE_DRIP,
    AMBIENCE_COUNT,
} ambience;

// The kind, weapon, difficulty, mode, card or ambience with this name in any ASCII letter case, or
// ASC_NONE.
int32_t kind_named(const char *name);
int32_t weapon_named(const char *name);
int32_t difficulty_named(const char *name);
int32_t mode_named(const char *name);
int32_t card_named(const char *name);
int32_t ambience_named(const char *name);

#endif
