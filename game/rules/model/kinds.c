// The game's figures. Those of the machines' movement and attacks are in machines/breeds.c.
#include "rules/model/kinds.h"

#include "base/rows.h"

const kind_row kinds[KIND_COUNT] = {
    [KIND_PLAYER] = {"player", "YOU", FAMILY_PLAYER, 0.3F, 1.75F, 80, 100, 0},
    [KIND_DRONE] = {"drone", "SECURITY DRONE", FAMILY_MACHINE, 0.55F, 0.7F, 60, 36, 100},
    [KIND_CART] = {"cart", "RUNAWAY CART", FAMILY_MACHINE, 0.55F, 1.1F, 90, 60, 150},
    [KIND_GUARD] = {"guard", "GUARD ROBOT", FAMILY_MACHINE, 0.6F, 2.1F, 300, 168, 300},
    [KIND_BOSS] = {"boss", "THE MANAGER", FAMILY_MACHINE, 1.8F, 3.2F, 4000, 3600, 5000},
    [KIND_SHOPPER] = {"shopper", "SHOPPER", FAMILY_SHOPPER, 0.3F, 1.7F, 25, 1, -100},
    [KIND_BOLT] = {"bolt", "BOLT", FAMILY_PROJECTILE, 0.15F, 0.3F, 1, 0, 0},
    [KIND_ROCKET] = {"rocket", "ROCKET", FAMILY_PROJECTILE, 0.35F, 0.7F, 1, 1, 0},
    [KIND_CAN] = {"can", "SODA CAN", FAMILY_PROJECTILE, 0.15F, 0.3F, 1, 0, 0},
    [KIND_MEDKIT] = {"medkit", "MEDKIT", FAMILY_PICKUP, 0.5F, 0.6F, 1, 1, 0},
    [KIND_POPPERS] = {"poppers", "POPPERS", FAMILY_PICKUP, 0.5F, 0.6F, 1, 1, 0},
    [KIND_CANS] = {"cans", "CANS", FAMILY_PICKUP, 0.5F, 0.6F, 1, 1, 0},
    [KIND_CANNON] = {"cannon", "CONFETTI CANNON", FAMILY_PICKUP, 0.5F, 0.6F, 1, 1, 0},
    [KIND_LAUNCHER] = {"launcher", "SODA LAUNCHER", FAMILY_PICKUP, 0.5F, 0.6F, 1, 1, 0},
    [KIND_KEYCARD] = {"keycard", "KEYCARD", FAMILY_PICKUP, 0.5F, 0.6F, 1, 1, 250},
    [KIND_VOUCHER] = {"voucher", "GIFT VOUCHER", FAMILY_PICKUP, 0.5F, 0.6F, 1, 1, 500},
    [KIND_KEY] = {"key", "BASEMENT KEY", FAMILY_PICKUP, 0.7F, 0.6F, 1, 1, 250},
    [KIND_TAPE] = {"tape", "THE TAPE", FAMILY_PICKUP, 0.7F, 0.6F, 1, 1, 1000},
    [KIND_MANNEQUIN] = {"mannequin", "MANNEQUIN", FAMILY_SCENERY, 0.5F, 1.9F, 1, 1, 0},
    [KIND_SWITCH] = {"switch", "SWITCH", FAMILY_DEVICE, 0.3F, 1.4F, 1, 1, 0},
    [KIND_NODE] = {"node", "SECURITY NODE", FAMILY_DEVICE, 0.6F, 2.2F, 1, 1, 1000},
};

const card_row cards[CARD_COUNT] = {
    [CARD_NONE] = {"none", "", {200, 200, 208, 255}},
    [CARD_BLUE] = {"blue", "BLUE", {72, 148, 255, 255}},
    [CARD_YELLOW] = {"yellow", "YELLOW", {255, 220, 48, 255}},
    [CARD_RED] = {"red", "RED", {255, 72, 72, 255}},
};

const weapon_row weapons[WEAPON_COUNT] = {
    [WEAPON_SCANNER] = {"scanner", "PRICE SCANNER", "", .reload_ticks = 15, .pellets = 1,
                        .damage = 12, .range = 120, .push = 0.4F, .loudness = 22},
    [WEAPON_CANNON] = {"cannon", "CONFETTI CANNON", "POPPERS", .capacity = 32, .reload_ticks = 48,
                       .pellets = 13, .damage = 8, .spread = 0.11F, .range = 24, .push = 0.6F,
                       .loudness = 28},
    [WEAPON_LAUNCHER] = {"launcher", "SODA LAUNCHER", "CANS", .capacity = 15, .reload_ticks = 60,
                         .damage = 40, .push = 6, .loudness = 24},
};

const difficulty_row difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {"easy", "EASY", "Just browsing: fewer, slower, gentler machines", 0.5F,
                         0.8F, 1.5F, 0.5F, 2},
    [DIFFICULTY_NORMAL] = {"normal", "NORMAL", "Saturday afternoon: the mall as it is meant to be",
                           1, 1, 1, 1, 3},
    [DIFFICULTY_HARD] = {"hard", "HARD", "Closing-down sale: more machines, and no mercy", 1.2F,
                         1.15F, 1, 1.5F, 4},
};

const mode_row modes[MODE_COUNT] = {
    [MODE_MALL] = {"mall", "THE MALL", "Security has gone rogue. Stop it and get out.",
                   .is_armed = true, .mutes_fights = true, .keeps_progress = true},
    [MODE_TUNNELS] = {"tunnels", "SERVICE TUNNELS", "A new maze each level. How deep can you go?",
                      .is_armed = true, .is_endless = true},
    [MODE_AFTER_HOURS] = {"after-hours", "AFTER HOURS", "No power, no weapon, and not quite alone.",
                          .is_armed = false},
};

int32_t kind_named(const char *name) {
    return row_named(kinds, sizeof *kinds, KIND_COUNT, name);
}

int32_t weapon_named(const char *name) {
    return row_named(weapons, sizeof *weapons, WEAPON_COUNT, name);
}

int32_t difficulty_named(const char *name) {
    return row_named(difficulties, sizeof *difficulties, DIFFICULTY_COUNT, name);
}

int32_t mode_named(const char *name) {
    return row_named(modes, sizeof *modes, MODE_COUNT, name);
}

int32_t card_named(const char *name) {
    return row_named(cards, sizeof *cards, CARD_COUNT, name);
}

int32_t ambience_named(const char *name) {
    static const char *const names[AMBIENCE_COUNT] = {"fountain", "escalator", "arcade", "fridge",
                                                      "portal",   "fan",       "steam",  "drip"};
    return row_named(names, sizeof *names, AMBIENCE_COUNT, name);
}
