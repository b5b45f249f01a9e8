// The game's actions: their first keys, their buttons in a command, and their rows on the controls
// screen.
#ifndef MALL_CONTROLS_H
#define MALL_CONTROLS_H

#include "rules/run.h"
#include "settings.h"

#include <ascast/app.h>

enum { CONTROL_KEYS = 3 };

typedef struct control_row {
    const char *heading; // of the group that it starts, or NULL
    const char *action;
    const char *title; // NULL for one that cannot be changed
    uint32_t button;
    asc_key keys[CONTROL_KEYS]; // with none, an action of the engine's keeps its own
} control_row;

// The last row's action is NULL.
extern const control_row control_rows[];

// Adds the actions, and makes their keys the defaults.
bool controls_add(asc_input *input, asc_error *error);

// Gives those actions their buttons on a touch screen.
bool controls_add_buttons(asc_touch *touch, asc_error *error);

// Hides the touch buttons that would do nothing now, or would cover the floor plan.
void controls_show_buttons(asc_touch *touch, const run *played, bool shows_plan, bool can_go_back);

// Sets how fast and which way the player looks.
void controls_tune(asc_app *app, const asc_simulation *world, const settings *chosen);

bool control_pressed(asc_app *app, const char *action);

#endif
