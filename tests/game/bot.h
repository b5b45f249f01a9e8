// A bot that plays a run with a player's commands alone. Like a person it sees only what is in
// sight, takes a moment to react, turns at a finite speed and has an unsteady aim.
#ifndef TESTS_GAME_BOT_H
#define TESTS_GAME_BOT_H

#include "rules/run.h"

#include <ascast/aim_help.h>

typedef struct bot {
    asc_navigator *navigator;
    uint64_t random;
    float yaw, pitch;
    bool has_only_keys; // it turns at the arrow keys' one speed, and leaves the pitch to aim help
    asc_aim_help help;
    float key_turn; // in this tick
    asc_vec2 wobble;
    asc_id foe, supply;
    int foe_ticks, supply_ticks;
    asc_id shunned[32]; // supplies that it could not get to
    int shunned_count;
    int side, side_ticks;
    asc_route route;
    asc_vec3 route_goal;
    int route_ticks, snagged_ticks;
    float escape_yaw;
} bot;

bot bot_start(const run *played);

// It plans its routes on `known`, which must outlive it.
bot bot_start_on(const run *played, const asc_map *known);

void bot_give_only_keys(bot *player);
void bot_end(bot *player);

asc_command bot_command(bot *player, const run *played);

// Plays until it wins, restarting when it dies, or for `most_ticks`. False if the rules fail.
// The recorder may be NULL.
bool bot_play(run *played, int most_ticks, asc_recorder *recorder, asc_error *error);

#endif
