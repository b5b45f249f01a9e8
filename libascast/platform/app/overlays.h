// What an app lays over its program's layers: the touch controls and the debug overlay.
#ifndef ASC_PLATFORM_APP_OVERLAYS_H
#define ASC_PLATFORM_APP_OVERLAYS_H

#include "platform/app/screen.h"
#include "platform/display/display.h"

typedef enum asc_frame_stage {
    ASC_FRAME_INPUT,
    ASC_FRAME_TICKS,
    ASC_FRAME_DRAW,
    ASC_FRAME_PRESENT,
    ASC_FRAME_NONE,
} asc_frame_stage;

typedef struct asc_overlays {
    asc_display *display;
    asc_input *input;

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

// The display and the input must outlive them. asc_overlays_end() follows even a failure.
bool asc_overlays_start(asc_overlays *over, asc_display *display, asc_input *input,
                        asc_error *error);
void asc_overlays_end(asc_overlays *over);

// Acts on the fingers, before each tick and each look. Returns whether a draw is needed.
bool asc_overlays_follow(asc_overlays *over, bool is_in_menu);

// Acts on the tick that the input has just started. Returns whether a draw is needed.
bool asc_overlays_tick(asc_overlays *over, bool wants_free_mouse);

// Ends the stage that is being timed, if the debug overlay is showing, and begins another.
void asc_overlays_time(asc_overlays *over, asc_frame_stage stage);

// As asc_app_lap() has it.
void asc_overlays_mark(asc_overlays *over, const char *part);

// Lists the screen's layers, which have been drawn, and draws the overlays above them.
asc_status asc_overlays_draw(asc_overlays *over, const asc_screen *screen, const asc_view *view,
                             asc_picture *picture, asc_error *error);

#endif
