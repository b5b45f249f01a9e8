// The level or image that a subcommand works on: loading it, and drawing it.
#ifndef ASCAST_CLI_SUBJECT_H
#define ASCAST_CLI_SUBJECT_H

#include "call.h"

#include <ascast/platform.h>

// It has one or the other, or neither until it is loaded.
typedef struct subject {
    asc_map *map;
    asc_art *image;
} subject;

typedef struct stance {
    asc_vec3 feet;
    float yaw, pitch;
} stance;

// Loads a call's first operand. `watch`, unless NULL, hears of each file before it is read.
bool subject_load(subject *loaded, const call *asked, asc_watch_callback watch, void *user,
                  asc_error *error);

// Prints why a call's file did not load, and returns EXIT_FAILURE.
int subject_report(const asc_error *error);

void subject_free(subject *loaded);

// The mark `spawn`, or else the first, or NULL.
const asc_mark *first_mark(const asc_map *map);

// Where a call asks to stand or, as far as it does not, the first mark or a place with a view.
bool choose_stance(stance *chosen, const asc_map *map, const call *asked, asc_error *error);

bool is_in_solid(const asc_map *map, asc_vec3 point);

// Draws a map on the app's first layer. A thing appears as the sheet that is named as its kind.
asc_status draw_level(asc_app *app, const asc_map *map, const asc_view *view, asc_error *error);

// Where an image goes, in the middle of the cells.
asc_rect image_area(const asc_cells *cells, const asc_art *image);

// Lays it there.
void draw_image(asc_cells *cells, const asc_art *image);

#endif
