// How each mode looks and speaks on the screens.
#ifndef MALL_SCREENS_FACES_H
#define MALL_SCREENS_FACES_H

#include "screens/banner.h"
#include "screens/bulletin.h"

// A page's banner, and the panel's title where there is no room for that.
typedef struct sign {
    const char *title;
    banner banner;
} sign;

// How a run ended, and who had the last word.
typedef struct ending {
    const char *cause; // or NULL
    const char *remark;
    const sign *sign;
} ending;

// A button, which is left out if it has no label.
typedef struct offer {
    const char *label, *help;
} offer;

// What a page may tell of a run, in this order.
enum {
    FIGURE_LEVEL = 1,
    FIGURE_SEED = 2,
    FIGURE_TIME = 4,
    FIGURE_MACHINES = 8,
    FIGURE_SECRETS = 16,
    FIGURE_ACCURACY = 32,
    FIGURE_SHOPPERS = 64,
    FIGURE_BATTERY = 128,
    FIGURE_ATTEMPTS = 256,
    FIGURE_SCORE = 512,
};

typedef struct face {
    const char *name; // on the scores page
    order start;      // from the title
    uint32_t colour;  // 0xRRGGBB, of its button on the title and of its menus
    const sign *paused;
    const char *resume_help;
    // Each pair is for a run without a checkpoint, and for one with.
    offer retreats[2], afresh[2];
    const char *retries[2];  // after dying
    const char *fates[2];    // of a run that is left
    const char *verdicts[2]; // in the best scores: of a run that was lost, and of one that was won
    uint32_t pause_figures, death_figures, victory_figures;
    ending victory;
    ending (*death)(const run *played);
} face;

extern const face faces[MODE_COUNT];

// NULL for a page that has none.
const sign *sign_over(page which, const run *played);

#endif
