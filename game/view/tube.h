// The CRT pass over every mode and screen of the game.
#ifndef MALL_VIEW_TUBE_H
#define MALL_VIEW_TUBE_H

#include "settings/settings.h"

#include <ascast/app.h>

// Sets the pass for this frame. `unease`, from 0 to 1, is what a mode adds to the player's setting:
// the colours part and the corners close in. With the setting at 0 there is no pass at all.
bool tube_show(asc_app *app, const settings *chosen, float unease, asc_error *error);

#endif
