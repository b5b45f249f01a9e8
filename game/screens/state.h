// The inside of the screens, for working them and for drawing them.
#ifndef MALL_SCREENS_STATE_H
#define MALL_SCREENS_STATE_H

#include "screens/form.h"
#include "screens/glide.h"
#include "sound/sound.h"

enum { NOTICE_BYTES = 1024 };

// All that the banner's layer depends on. It is costly to draw, so it is kept while this holds.
typedef struct backing {
    int32_t opening, bulb_step;
    int32_t columns, rows;
    asc_rect area;
} backing;

struct screens {
    asc_app *app;
    sound *heard;
    asc_id banner_layer, menu_layer;
    form sheet;
    page page;
    int32_t opening;    // counts the pages opened
    page parent;        // that this one leads back to
    asc_id parent_item; // which had the focus there
    bool is_blank;      // the layers are empty
    int32_t fineness;   // the banner's cells to one of the menu's, each way
    backing drawn;
    glide drift;
    asc_vec2 pointer; // in the last tick
    int32_t notice_ticks;
    char notice[NOTICE_BYTES];
};

#endif
