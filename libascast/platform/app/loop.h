// The tick and the draw that every way of running an app goes through.
#ifndef ASC_PLATFORM_APP_LOOP_H
#define ASC_PLATFORM_APP_LOOP_H

#include "platform/app/app.h"

// Makes a command from the input, and hands it to the program.
asc_status asc_app_tick(asc_app *app, asc_error *error);

// Calls the frame callback, then has the program draw, and presents that, unless the display is
// hidden.
asc_status asc_app_show(asc_app *app, asc_error *error);

// How long it may sleep if no event comes. That is 0 unless it is paused or in a still menu, and so
// draws only when something changes.
double asc_app_rest_seconds(const asc_app *app);

// How long to leave between frames.
double asc_app_frame_seconds(const asc_app *app);

#endif
