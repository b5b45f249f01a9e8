// The HUD and the maps, on layers of their own whose cells stay legible at any quality.
#ifndef MALL_HUD_HUD_H
#define MALL_HUD_HUD_H

#include "rules/run.h"
#include "settings/settings.h"

#include <ascast/app.h>

typedef struct hud hud;

// Adds its layers to the app.
hud *hud_create(asc_app *app, asc_error *error);
void hud_destroy(hud *shown);

// Comes first in each new map of the run.
bool hud_enter(hud *shown, const run *played, asc_error *error);

// Follows each tick of the run, and each run_begin().
void hud_tick(hud *shown, const run *played);

// Shows a few words for a moment. They are copied.
void hud_announce(hud *shown, const char *text);

// `camera` is the view that the frame was drawn with. `shows_plan` puts the floor plan over it.
bool hud_draw(hud *shown, const run *played, const settings *chosen, const asc_view *camera,
              bool shows_plan, asc_error *error);

// Leaves its layers empty, under a menu.
void hud_hide(hud *shown);

#endif
