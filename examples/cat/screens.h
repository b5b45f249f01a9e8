// The title, the tally and the ending.
#ifndef CAT_SCREENS_H
#define CAT_SCREENS_H

#include "cat.h"

typedef enum phase { OPENING, PLAYING, FEASTING, ENDED } phase;

typedef struct screens {
    hero *cat;
    phase now;
    asc_entity *title;
    asc_camera *inset; // It shows the supper while the game opens.
    double seconds_taken;
} screens;

// Sets the cameras up too.
void open_screens(screens *show, hero *cat);

// Once a tick.
void direct(screens *show, const asc_cells *cells);

// The words that go over the stage.
void draw_captions(const screens *show, bool is_paused, bool uses_touch, asc_cells *cells);

#endif
