// What an app lays over its program's layers: the touch controls and the debug overlay.
#ifndef ASC_PLATFORM_OVERLAYS_H
#define ASC_PLATFORM_OVERLAYS_H

#include <ascast/app.h>

typedef enum asc_frame_stage {
    ASC_FRAME_INPUT,
    ASC_FRAME_TICKS,
    ASC_FRAME_DRAW,
    ASC_FRAME_PRESENT,
    ASC_FRAME_NONE,
} asc_frame_stage;

typedef struct asc_overlays {
    asc_touch *touch;
    asc_cells *touch_cells;

    asc_debug *debug;
    asc_cells *debug_cells;
    asc_id mouse_action;
    asc_frame_stage stage;         // that is being timed
    double stage_start, last_mark; // by the clock, in seconds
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

// Acts on the tick that the input has just started.
void asc_overlays_tick(asc_app *app);

// Ends the stage that is being timed, if the debug overlay is showing, and begins another.
void asc_overlays_time(asc_app *app, asc_frame_stage stage);

// Lists the program's layers, which have been drawn, and draws the overlays above them.
asc_status asc_overlays_draw(asc_app *app, const asc_view *view, asc_picture *picture,
                             asc_error *error);

#endif
