// The HUD: the zone's name, the crosshair, brief notices and a hint of the controls.
#ifndef MALL_HUD_H
#define MALL_HUD_H

#include <ascast/platform.h>

typedef struct hud {
    asc_id layer;
    int32_t hint_ticks;   // until the hint has faded away
    int32_t notice_ticks; // the same for the notice
    const char *notice;
} hud;

// Adds the HUD's layer to the app.
bool hud_start(hud *shown, asc_app *app, asc_error *error);

// Lets a tick pass for whatever is fading.
void hud_tick(hud *shown, asc_app *app);

// Shows a few words for a moment. They are not copied.
void hud_announce(hud *shown, const char *notice);

asc_status hud_draw(const hud *shown, asc_app *app, const char *zone, asc_error *error);

#endif
