// The game: joins the rules to the picture, HUD, sound, screens and files.
#ifndef MALL_FLOW_GAME_H
#define MALL_FLOW_GAME_H

#include "options/options.h"
#include "rules/run.h"
#include "settings/settings.h"

#include <ascast/platform.h>

typedef struct game game;

// Told of each command that the run has just carried out, and with NULL that the run is left.
typedef void (*game_witness)(void *user, const asc_command *command);

// Loads the level and opens the display, at the title screen or in play as the options say.
game *game_create(const options *chosen, asc_error *error);
void game_destroy(game *played);

// Starts a new run, in place of whatever is showing.
bool game_begin(game *played, const setup *chosen, asc_error *error);

// Starts After Hours again at the stage of this name.
bool game_go_to_stage(game *played, const char *name, asc_error *error);

// Takes a run in the tunnels straight to a depth.
bool game_descend(game *played, int32_t depth, asc_error *error);

void game_set_witness(game *played, game_witness witness, void *user);

// Keeps a host's map and player those of the run, from each tick to the next.
void game_set_host(game *played, asc_script_host *host);

asc_app *game_app(game *played);
run *game_run(game *played);
const settings *game_settings(const game *played);

#endif
