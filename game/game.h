// The game: its state, and the tick and draw that the engine's app calls.
#ifndef MALL_GAME_H
#define MALL_GAME_H

#include "hud.h"
#include "options.h"

#include <ascast/platform.h>

// All that changes in play, but for the map's doors. It has no padding or pointers, to be hashed.
typedef struct simulation {
    uint32_t tick;
    int32_t health, score, kills;
    asc_controller player;
} simulation;

typedef struct game {
    asc_app *app;
    asc_map *map;
    simulation state;
    int32_t quality; // an index in `qualities`
    asc_id quality_action;
    hud hud;
} game;

// Loads the level, opens the display and stands the player at the spawn. The game must stay where
// it is from here on. Call game_end() even after a failure.
bool game_start(game *played, const options *chosen, asc_error *error);

void game_end(game *played);

// The name of the zone that the player is in, or "" for none.
const char *game_zone(const game *played);

// The same commands give the same hash, whatever was drawn meanwhile.
uint64_t game_hash(const game *played);

#endif
