// What After Hours adds to the 3D picture. The calls follow those of view.h, and do nothing in
// the other modes.
#ifndef MALL_VIEW_NIGHT_GLOOM_H
#define MALL_VIEW_NIGHT_GLOOM_H

#include "rules/run.h"
#include "settings/settings.h"

#include <ascast/app.h>

typedef struct gloom gloom;

// Adds its art to the run's map, which must outlive it. `hand_layer` is the app's for the hands.
gloom *gloom_create(asc_app *app, asc_id hand_layer, const run *played, asc_error *error);
void gloom_destroy(gloom *shown);

void gloom_tick(gloom *shown, const run *played);

// Brings the writing on the map's walls up to date, before any draw.
bool gloom_write(gloom *shown, const run *played, asc_error *error);

// Before the world is drawn: moves and colours the camera, and submits lights and sprites.
bool gloom_submit(gloom *shown, const run *played, const settings *chosen, asc_view *camera,
                  asc_error *error);

// After it: adds the dust, and damages the picture.
bool gloom_finish(gloom *shown, const run *played, const settings *chosen, const asc_view *camera,
                  asc_error *error);

// For tube_show().
float gloom_unease(const gloom *shown, const run *played);

#endif
