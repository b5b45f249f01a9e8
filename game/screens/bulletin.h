// What passes between the game and its screens: the page to open, news for it, and orders back.
#ifndef MALL_SCREENS_BULLETIN_H
#define MALL_SCREENS_BULLETIN_H

#include "files/files.h"

typedef enum page {
    PAGE_NONE, // in play
    PAGE_TITLE,
    PAGE_PAUSE,
    PAGE_DEATH,
    PAGE_VICTORY,
    PAGE_SETTINGS, // this and those below lead back to the page that opened them
    PAGE_CONTROLS,
    PAGE_SCORES,
    PAGE_SEED,
    PAGE_COUNT,
} page;

typedef enum order {
    ORDER_NONE,
    ORDER_APPLY, // a setting or a binding has changed
    ORDER_NEW_GAME,
    ORDER_TUNNELS,
    ORDER_SEEDED, // the tunnels, with the seed that has been entered
    ORDER_AFTER_HOURS,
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

#endif
