// What an app lays over its program's layers: the touch controls.
#ifndef ASC_PLATFORM_OVERLAYS_H
#define ASC_PLATFORM_OVERLAYS_H

#include <ascast/app.h>

typedef struct asc_overlays {
    asc_touch *touch;
    asc_cells *touch_cells;
} asc_overlays;

// All that a frame shows.
typedef struct asc_picture {
    asc_layer layers[ASC_DISPLAY_MAX_LAYERS];
    int32_t count;
} asc_picture;

// asc_overlays_end() follows even a failure.
bool asc_overlays_start(asc_app *app, asc_error *error);
void asc_overlays_end(asc_app *app);

// Acts on the fingers. It comes before each tick and each look.
void asc_overlays_follow(asc_app *app);

// Lists the program's layers, which have been drawn, and draws the overlays above them.
asc_status asc_overlays_draw(asc_app *app, asc_picture *picture, asc_error *error);

#endif
