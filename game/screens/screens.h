// The screens: title, pause, settings, controls, scores, death and victory. They change settings
// and bindings in place, and hand whatever else the player asks for to the game as an order.
#ifndef MALL_SCREENS_SCREENS_H
#define MALL_SCREENS_SCREENS_H

#include "files/files.h"
#include "sound/sound.h"

#include <ascast/app.h>

typedef struct screens screens;

typedef enum page {
    PAGE_NONE, // in play
    PAGE_TITLE,
    PAGE_PAUSE,
    PAGE_DEATH,
    PAGE_VICTORY,
    PAGE_SETTINGS, // this and those below lead back to the page that opened them
    PAGE_CONTROLS,
    PAGE_SCORES,
    PAGE_COUNT,
} page;

typedef enum order {
    ORDER_NONE,
    ORDER_APPLY, // a setting or a binding has changed
    ORDER_NEW_GAME,
    ORDER_CONTINUE,
    ORDER_EXPLORE,
    ORDER_RESUME,
    ORDER_RESTART, // from the checkpoint, after dying
    ORDER_RETREAT, // the same while alive
    ORDER_PLAY_AGAIN,
    ORDER_TITLE,
    ORDER_QUIT,
} order;

// What the screens tell of. The game keeps it up to date before it opens one.
typedef struct bulletin {
    const run *played;
    settings *chosen;
    scores best;
    int32_t place;   // of this run among the best, or ASC_NONE
    bool is_counted; // this run saves its progress and its score
    bool can_continue;
    setup saved_setup;
    progress saved;
} bulletin;

// Adds its layers to the app, so make it after the HUD. `news` and `heard` must outlive it.
screens *screens_create(asc_app *app, const bulletin *news, sound *heard, asc_error *error);
void screens_destroy(screens *shown);

bool screens_open(screens *shown, page which, asc_error *error);

page screens_page(const screens *shown);

// Follows each tick of the app, in play too.
bool screens_tick(screens *shown, order *given, asc_error *error);

// Shows a sentence for a while, over a screen or in play. It is copied.
void screens_notify(screens *shown, const char *notice);
bool screens_has_notice(const screens *shown);

bool screens_draw(screens *shown, double seconds, asc_error *error);

#endif
