// Draws the HUD on a layer of its own, whose cells stay legible whatever the 3D view's quality.
// Everything on it is a plate: a line of text on smoked glass, with brass for what matters.
#include "hud/hud.h"

#include "rules/failure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct hud {
    asc_app *app;
    asc_id layer;
    int32_t hint_ticks, notice_ticks;
    char notice[128];
};

enum {
    USUAL_ROWS = 31,
    LEAST_COLUMNS = 49,    // a tall window takes more rows rather than fewer columns
    LEAST_ROW_PIXELS = 16, // a low window takes fewer rows rather than smaller letters
    MOST_CELLS_A_SIDE = 999,
    MARGIN_COLUMNS = 2,
    MARGIN_ROWS = 1,

    FADE_TICKS = ASC_TICKS_PER_SECOND * 3 / 4,
    FIRST_HINT_TICKS = 5 * ASC_TICKS_PER_SECOND,
    LINGER_TICKS = 2 * ASC_TICKS_PER_SECOND,

    MOST_HINT_ACTIONS = 4,
    KEYS_BYTES = 64,
};

static const asc_colour smoke = {14, 16, 24, 228};
static const asc_colour brass = {255, 204, 102, 255};
static const asc_colour chalk = {240, 240, 244, 255};
static const asc_colour soot = {24, 18, 8, 255};

// The keys are those first bound to the actions, as this keyboard labels them, unless named here.
static const struct {
    const char *meaning;
    const char *keys;
    const char *actions[MOST_HINT_ACTIONS];
} hints[] = {
    {"move", NULL, {"forward", "left", "back", "right"}},
    {"look", "Mouse", {NULL}},
    {"run", "Shift", {NULL}},
    {"jump", NULL, {"jump"}},
    {"quality", NULL, {"quality"}},
    {"full screen", NULL, {"full-screen"}},
    {"free mouse", NULL, {"free-mouse"}},
};

enum { HINT_COUNT = sizeof hints / sizeof *hints };

// Where the next text goes, and how solid it is.
typedef struct pen {
    asc_cells *cells;
    int32_t column, row;
    float opacity;
} pen;

static bool has_state(asc_app *app, uint32_t bits) {
    return (asc_display_state(asc_app_display(app)) & bits) != 0;
}

hud *hud_create(asc_app *app, const run *played, asc_error *error) {
    (void)played;
    const asc_id layer = asc_app_add_layer(app, 0, USUAL_ROWS, error);
    hud *shown = layer != ASC_NONE ? malloc(sizeof *shown) : NULL;
    if (shown != NULL) {
        *shown = (hud){.app = app, .layer = layer, .hint_ticks = FIRST_HINT_TICKS};
    } else if (layer != ASC_NONE) {
        fail(error, ASC_ERROR_MEMORY, "out of memory");
    }
    return shown;
}

void hud_destroy(hud *shown) {
    free(shown);
}

void hud_hide(hud *shown) {
    asc_cells_clear(asc_app_cells(shown->app, shown->layer));
}

void hud_tick(hud *shown, const run *played) {
    (void)played;
    asc_app *app = shown->app;
    shown->hint_ticks -= shown->hint_ticks > 0;
    shown->notice_ticks -= shown->notice_ticks > 0;
    if (has_state(app, ASC_DISPLAY_MOUSE_FREE) && shown->hint_ticks < LINGER_TICKS) {
        shown->hint_ticks = LINGER_TICKS;
    }
}

void hud_announce(hud *shown, const char *notice) {
    (void)snprintf(shown->notice, sizeof shown->notice, "%s", notice);
    shown->notice_ticks = LINGER_TICKS;
}

static float opacity_with(int32_t ticks_left) {
    return fminf((float)ticks_left / FADE_TICKS, 1);
}

static asc_colour faded(asc_colour colour, float opacity) {
    colour.a = (uint8_t)((float)colour.a * opacity);
    return colour;
}

static int32_t width_of(const char *text) {
    return asc_text_measure(text, 0).width;
}

static void write_text(pen *at, const char *text, asc_colour ink, asc_colour paper) {
    asc_cells_print(at->cells, at->column, at->row, text, faded(ink, at->opacity),
                    faded(paper, at->opacity));
    at->column += width_of(text);
}

// A plate is two cells wider than its text.
static int32_t plate_width(const char *text) {
    return width_of(text) + 2;
}

static void write_plate(pen *at, const char *text, asc_colour ink, asc_colour paper) {
    write_text(at, " ", ink, paper);
    write_text(at, text, ink, paper);
    write_text(at, " ", ink, paper);
}

static void label_keys(char keys[KEYS_BYTES], asc_app *app, int32_t hint) {
    const asc_input *input = asc_app_input(app);
    (void)snprintf(keys, KEYS_BYTES, "%s", hints[hint].keys != NULL ? hints[hint].keys : "");
    for (int32_t index = 0; index < MOST_HINT_ACTIONS; index++) {
        const asc_id action = asc_input_find_action(input, hints[hint].actions[index]);
        const char *label =
            asc_display_key_label(asc_app_display(app), asc_input_binding(input, action, 0));
        const size_t used = strlen(keys);
        (void)snprintf(keys + used, KEYS_BYTES - used, "%s", label != NULL ? label : "");
    }
}

// The zone and notices lie over the floor, since the top of the picture is where signs are.
static int32_t status_row(const asc_cells *cells) {
    return asc_cells_rows(cells) - 1 - MARGIN_ROWS;
}

// Lays the hints out in centred lines, from the last one upwards. Returns the row above them.
static int32_t draw_hints(asc_app *app, asc_cells *cells, float opacity) {
    char keys[HINT_COUNT][KEYS_BYTES];
    int32_t widths[HINT_COUNT];
    for (int32_t hint = 0; hint < HINT_COUNT; hint++) {
        label_keys(keys[hint], app, hint);
        widths[hint] = plate_width(keys[hint]) + width_of(hints[hint].meaning) + 1;
    }
    const int32_t columns = asc_cells_columns(cells);
    int32_t row = status_row(cells) - 2;
    for (int32_t end = HINT_COUNT; end > 0; row--) {
        int32_t first = end - 1;
        int32_t width = widths[first];
        while (first > 0 && width + widths[first - 1] <= columns - 2 * MARGIN_COLUMNS) {
            width += widths[--first];
        }
        pen at = {cells, (columns - width) / 2, row, opacity};
        for (int32_t hint = first; hint < end; hint++) {
            write_plate(&at, keys[hint], brass, smoke);
            write_text(&at, hints[hint].meaning, chalk, smoke);
            write_text(&at, " ", chalk, smoke);
        }
        end = first;
    }
    return row;
}

static void draw_controls(const hud *shown, asc_app *app, asc_cells *cells) {
    if (has_state(app, ASC_DISPLAY_MOUSE_FREE)) {
        const char *prompt = has_state(app, ASC_DISPLAY_UNFOCUSED) ? "PAUSED - CLICK TO GO ON"
                                                                   : "CLICK TO LOOK AROUND";
        const int32_t row = draw_hints(app, cells, 1) - 1;
        pen at = {cells, (asc_cells_columns(cells) - plate_width(prompt)) / 2, row, 1};
        write_plate(&at, prompt, soot, brass);
    } else if (shown->hint_ticks > 0) {
        draw_hints(app, cells, opacity_with(shown->hint_ticks));
    }
}

// Both sides are odd, so that one cell lies on the middle of the screen for the crosshair.
static int32_t odd_side(double cells) {
    return (int32_t)fmin(cells, MOST_CELLS_A_SIDE) | 1;
}

static asc_status fit_grid(const hud *shown, asc_app *app, asc_error *error) {
    const asc_rect screen = asc_display_area(asc_app_display(app));
    if (screen.height == 0) {
        return ASC_OK;
    }
    const double columns_per_row = 2.0 * screen.width / screen.height;
    const double legible_rows = fmin(USUAL_ROWS, (double)screen.height / LEAST_ROW_PIXELS);
    const double rows = fmax(legible_rows, LEAST_COLUMNS / columns_per_row);
    return asc_app_set_grid(app, shown->layer, odd_side(rows * columns_per_row), odd_side(rows),
                            error);
}

bool hud_draw(hud *shown, const run *played, const settings *chosen, const asc_view *camera,
              bool shows_plan, asc_error *error) {
    (void)chosen;
    (void)camera;
    (void)shows_plan;
    asc_app *app = shown->app;
    const char *zone = run_zone(played);
    if (fit_grid(shown, app, error) != ASC_OK) {
        return false;
    }
    asc_cells *cells = asc_app_cells(app, shown->layer);
    const int32_t columns = asc_cells_columns(cells);
    asc_cells_clear(cells);
    asc_cells_print(cells, columns / 2, asc_cells_rows(cells) / 2, "+", brass, (asc_colour){0});
    if (zone[0] != '\0') {
        pen at = {cells, MARGIN_COLUMNS, status_row(cells), 1};
        write_text(&at, "▌", brass, smoke);
        write_plate(&at, zone, chalk, smoke);
    }
    if (shown->notice_ticks > 0) {
        pen at = {cells, columns - MARGIN_COLUMNS - plate_width(shown->notice), status_row(cells),
                  opacity_with(shown->notice_ticks)};
        write_plate(&at, shown->notice, soot, brass);
    }
    draw_controls(shown, app, cells);
    return true;
}
