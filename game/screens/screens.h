// The screens: title, pause, settings, controls, scores, seed, death and victory. They change
// settings and bindings in place, and hand whatever else the player asks for to the game as an
// order.
#ifndef MALL_SCREENS_SCREENS_H
#define MALL_SCREENS_SCREENS_H

#include "screens/bulletin.h"
#include "screens/glide.h"
#include "sound/sound.h"

#include <ascast/app.h>

typedef struct screens screens;

// Adds its layers to the app, so make it after the HUD. `news` and `heard` must outlive it.
screens *screens_create(asc_app *app, const bulletin *news, sound *heard, asc_error *error);
void screens_destroy(screens *shown);

bool screens_open(screens *shown, page which, asc_error *error);

page screens_page(const screens *shown);
bool screens_can_go_back(const screens *shown);

// What is behind the title. It stands still under any other page.
const glide *screens_glide(const screens *shown);

// That goes with ORDER_SEEDED.
uint32_t screens_seed(const screens *shown);

// Follows each tick of the app, in play too.
bool screens_tick(screens *shown, order *given, asc_error *error);

// Shows a sentence for a while, over a screen or in play. It is copied.
void screens_notify(screens *shown, const char *notice);
bool screens_has_notice(const screens *shown);

bool screens_draw(screens *shown, double seconds, asc_error *error);

#endif
