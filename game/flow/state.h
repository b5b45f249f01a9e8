// The inside of the game, shared by the code that makes it and the code that runs it.
#ifndef MALL_FLOW_STATE_H
#define MALL_FLOW_STATE_H

#include "flow/probe.h"
#include "hud/hud.h"
#include "screens/screens.h"
#include "view/view.h"

typedef struct game {
    asc_map *level; // the player's own, or NULL
    asc_app *app;
    run *run;
    view *view;
    hud *hud;
    screens *screens;
    sound *sound;                                            // NULL for silence
    files *files;                                            // NULL under a script
    void (*witness)(void *user, const asc_command *command); // see game_set_witness()
    void *witness_user;
    asc_script_host *host; // to be kept pointing at the run's map and player, or NULL
    int32_t map_count;     // the run's, when the parts last entered its map

    bool is_scripted; // a script or a replay gives the commands
    uint32_t seed;    // each new game takes the next

    settings settings;
    int32_t saved_quality; // what the file keeps while the command line's is in use
    int32_t shown_quality; // that the view's grid was last set for
    bool has_exact_grid;   // the command line's, and not that quality's
    int32_t unsaved_ticks; // until changed settings are saved; 0 if they have been
    bool owes_save;        // the last one failed

    probe tuned;
    bool has_bent_rules; // in this run, by the debug overlay

    bulletin news;
    int32_t first_points; // that this run began or was continued with
    bool is_backdrop;     // the run is only the title screen's
    bool shows_plan;
    bool stays_hidden;  // since the key for that was pressed
    int32_t calm_ticks; // since fire was last pressed
} game;

#endif
