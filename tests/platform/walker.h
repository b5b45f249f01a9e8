// A small app for tests: a player in an empty room, with counts of its ticks and frames.
#ifndef TESTS_WALKER_H
#define TESTS_WALKER_H

#include <ascast/platform.h>

typedef struct walker {
    asc_app *app;
    asc_map *map;
    asc_controller player;
    asc_id fire;        // an action on the left mouse button
    int ticks, frames;  // so far
    int shots;          // presses of `fire`
    int last_tick;      // it quits after this one, unless that is 0
    int failing_tick;   // this one fails, unless it is 0
    asc_view last_view; // as it was last drawn
} walker;

// Starts at 50, 50, facing east, in a display called "walker".
void walker_start(walker *walk, int32_t kind, int32_t width, int32_t height);

void walker_end(walker *walk);

#endif
