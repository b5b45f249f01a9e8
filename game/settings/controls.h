// The game's actions: their first keys, their buttons in a command, and their rows on the controls
// screen.
#ifndef MALL_SETTINGS_CONTROLS_H
#define MALL_SETTINGS_CONTROLS_H

#include "rules/run.h"
#include "settings/settings.h"

#include <ascast/app.h>

enum { CONTROL_KEYS = 3 };

// Where a control does anything.
typedef enum scope { SCOPE_ALL, SCOPE_ARMED, SCOPE_UNARMED, SCOPE_PIXELS } scope;

typedef struct control_row {
    const char *action;
    const char *title; // NULL for one that cannot be changed
    uint32_t button;
    asc_key keys[CONTROL_KEYS]; // with none, an action of the engine's keeps its own
    scope scope;
    const char *heading;       // of the group that it starts, or NULL
    const char *unarmed_title; // or NULL for the same
} control_row;

// The last row's action is NULL.
extern const control_row control_rows[];

// Adds the actions, and makes their keys the defaults.
bool controls_add(asc_input *input, asc_error *error);

// Gives those actions a mode's buttons on a touch screen.
bool controls_add_buttons(asc_touch *touch, game_mode mode, asc_error *error);

// Hides the touch buttons that would do nothing now, or would cover the floor plan.
void controls_show_buttons(asc_touch *touch, const run *played, bool shows_plan, bool can_go_back);

// Sets how fast and which way the player looks.
void controls_tune(asc_app *app, const asc_simulation *world, const settings *chosen);

bool control_pressed(asc_app *app, const char *action);

// Whether a walking action is held.
bool controls_walk(asc_app *app);

// Whether the player has just set off, jumped or fired.
bool controls_stir(asc_app *app);

// The digit that has just been typed, or ASC_NONE.
int32_t controls_digit(asc_app *app);

#endif
