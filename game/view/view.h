// The 3D picture of a run: camera, actors, effects and the weapon in hand.
#ifndef MALL_VIEW_VIEW_H
#define MALL_VIEW_VIEW_H

#include "rules/run.h"
#include "settings/settings.h"

#include <ascast/app.h>

typedef struct view view;

// Adds a layer to the app, so make it before the HUD.
view *view_create(asc_app *app, asc_error *error);
void view_destroy(view *shown);

// Comes first in each new map of the run, and adds the cast's art to it.
bool view_enter(view *shown, const run *played, asc_error *error);

// Follows each tick of the run, and each run_begin().
void view_tick(view *shown, const run *played);

// Draws through the player's eyes, and leaves in `camera` the view that it used.
bool view_draw(view *shown, const run *played, const settings *chosen, asc_view *camera,
               asc_error *error);

// What the mode adds to the CRT pass: see tube_show().
float view_unease(const view *shown, const run *played);

// Draws from the eye and angles in `camera`, with no weapon and at a blend of its own: for the
// title screen.
bool view_draw_from(view *shown, const run *played, const settings *chosen, float blend,
                    asc_view *camera, asc_error *error);

#endif
