// The inside of the debug overlay, shared by its sections.
#ifndef ASC_UI_DEBUG_DEBUG_H
#define ASC_UI_DEBUG_DEBUG_H

#include <ascast/debug.h>
#include <ascast/plan.h>

#include "sim/input/input.h"

typedef enum debug_action {
    DEBUG_TOGGLE,
    DEBUG_MOUSE,
    DEBUG_PREVIOUS,
    DEBUG_NEXT,
    DEBUG_LESS,
    DEBUG_MORE,
    DEBUG_RESET,
    DEBUG_ACTION_COUNT,
} debug_action;

enum { DEBUG_PANEL_COLUMNS = 34, DEBUG_TEXT_BYTES = ASC_DEBUG_MAX_TEXT + 1, DEBUG_LINE_BYTES = 96 };

// A slider's row: its name, then its track, then its number.
enum { DEBUG_TRACK_COLUMN = 14, DEBUG_TRACK_COLUMNS = 13 };

typedef struct debug_value {
    char name[DEBUG_TEXT_BYTES];
    float *value;
    float least, most, usual;
    bool is_rule;
    bool is_moved; // by its slider, and not put back
} debug_value;

typedef struct debug_label {
    asc_vec3 point;
    asc_colour colour;
    char text[DEBUG_TEXT_BYTES];
} debug_label;

// In seconds. A stage's parts follow it in the list.
typedef struct debug_timing {
    char name[DEBUG_TEXT_BYTES];
    bool is_part;
    double in_frame;
    double sum, longest; // over the frames since the figures were renewed
    double shown_mean, shown_longest;
} debug_timing;

struct asc_debug {
    asc_allocator allocator;
    asc_input *input;
    asc_id first_action;
    bool is_shown;

    debug_value values[ASC_DEBUG_MAX_SLIDERS];
    int32_t value_count, chosen;
    int32_t moved_rules; // how many are
    bool has_tampered;   // since the program last asked
    int32_t held_ticks;  // of "debug-less" or "debug-more"
    swipe_state drag;    // as of the last tick
    int32_t dragged;     // the slider that it holds, or ASC_NONE

    // From the last draw, in cells. The sliders' area starts with their heading.
    int32_t columns, rows;
    asc_rect sliders;
    int32_t first_slider, sliders_a_page, slider_rows;

    const asc_map *map;
    const asc_controller *player;
    asc_plan *plan;

    debug_label labels[ASC_DEBUG_MAX_LABELS];
    char notes[ASC_DEBUG_MAX_NOTES][DEBUG_TEXT_BYTES];
    int32_t label_count, note_count;

    debug_timing timings[ASC_DEBUG_MAX_TIMINGS];
    int32_t timing_count;
    int32_t frames;    // since the figures were renewed
    double renewed_at; // NaN before the first frame
    double frame_rate; // 0 until it is known
};

typedef struct debug_palette {
    asc_colour panel, band, text, faint, accent, warning;
} debug_palette;

// lettering.c

extern const debug_palette asc_debug_palette;

// Copies as much of `text` as fits, up to any line feed, and never part of a character.
void asc_debug_keep_text(char kept[DEBUG_TEXT_BYTES], const char *text);

// Writes within one row of the panel.
void asc_debug_write(asc_cells *cells, asc_rect area, const char *text, asc_colour ink,
                     int32_t align);

void asc_debug_heading(asc_cells *cells, int32_t row, const char *title, const char *detail);

// A row of `columns` cells, of which `share` are lit.
void asc_debug_bar(asc_cells *cells, asc_rect area, double share, asc_colour ink);

// Each section draws in an area of the panel, the first row of which is for its heading.

void asc_debug_draw_timings(const asc_debug *debug, asc_cells *cells, asc_rect area);
void asc_debug_draw_values(asc_debug *debug, asc_cells *cells, asc_rect area);
asc_status asc_debug_draw_place(asc_debug *debug, const asc_view *view, asc_cells *cells,
                                asc_rect area, asc_error *error);

// values.c

// Acts on the keys and on a drag.
void asc_debug_work_values(asc_debug *debug);

// labels.c

void asc_debug_draw_labels(const asc_debug *debug, const asc_view *view, asc_cells *cells);

#endif
