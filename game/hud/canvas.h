// What the HUD is drawn on and with: its layers, and plates of text on smoked glass.
#ifndef MALL_HUD_CANVAS_H
#define MALL_HUD_CANVAS_H

#include "base/counts.h"
#include "look/palette.h"

#include <ascast/platform.h>

enum { LINE_BYTES = 160, PANEL_COLUMNS = 23, PANEL_ROWS = 4 };

// From the bottom up. Maps, thin bars and outlines go on the fine one.
enum { LAYER_FINE, LAYER_TEXT, LAYER_COUNT };

// What the touch buttons stay off.
typedef enum clearing {
    CLEAR_HEALTH,
    CLEAR_WEAPONS,
    CLEAR_CORNER,
    CLEAR_WORDS,
    CLEAR_SPEECH
} clearing;

typedef struct canvas {
    asc_app *app;
    asc_cells *fine, *text;
    int32_t columns, rows; // of the text
    int32_t detail;        // fine cells to one of the text's, each way
    bool is_compact;       // there are few rows to spare
    asc_rect inside;       // the text's grid less its margins
} canvas;

// Where the next text goes, and how solid it is.
typedef struct pen {
    asc_cells *cells;
    int32_t column, row;
    float opacity;
} pen;

// Fits the layers to the screen and empties them.
bool canvas_begin(canvas *sheet, asc_app *app, const asc_id layers[LAYER_COUNT], asc_error *error);

void canvas_keep_clear(const canvas *sheet, clearing which, asc_rect area);

// The fine cells under an area of the text's.
asc_rect canvas_fine_area(const canvas *sheet, asc_rect area);

// Something with this many ticks left is solid until it begins to fade.
float opacity_with(int32_t ticks_left);

int32_t width_of(const char *text);

void write_text(pen *at, const char *text, asc_colour ink, asc_colour paper);

// A plate is a cell wider than its text on each side.
void write_plate(pen *at, const char *text, asc_colour ink, asc_colour paper);

// Writes a plate in the middle of a row.
void write_centred(const canvas *sheet, int32_t row, const char *text, asc_colour ink,
                   asc_colour paper, float opacity);

// Wraps text from the top left of an area, and cuts off what does not fit.
void write_within(asc_cells *cells, asc_rect area, const char *text, asc_colour ink);

void lay_glass(asc_cells *cells, asc_rect area, asc_colour paper);

// A row of dots, of which `share` is lit as `glyph`: some for any above 0, and not all for any
// below 1.
void draw_bar(asc_cells *cells, asc_rect area, uint32_t glyph, float share, asc_colour ink);

#endif
