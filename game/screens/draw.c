// Draws the open page's menu under its banner. The banner's layer has cells half the size of the
// menu's, except in a terminal.
#include "screens/screens.h"

#include "look/palette.h"
#include "look/text_grid.h"
#include "screens/faces.h"
#include "screens/pages.h"
#include "screens/state.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    BANNER_FINENESS = 2,
    LEAST_BANNER_ROWS = 5,
    LEAST_ROWS_FOR_MARGINS = 28,
    TALL_ROWS = 44, // with this many, no panel hides much of the picture
    BULB_STEPS_PER_SECOND = 5,
};

static const grid_rule menu_grid = {
    .usual_rows = 31, .least_rows = 1, .least_columns = 54, .least_row_pixels = 15};

// The most of the screen's height that a banner takes.
#define BANNER_SHARE 0.24F

#define LINE_STRENGTH 0.45F // of the accent

static bool fit_grids(screens *shown, asc_error *error) {
    const text_grid grid = text_grid_for(shown->app, &menu_grid);
    const int32_t columns = (int32_t)fmax(round(grid.columns), 1);
    const int32_t rows = (int32_t)lround(grid.rows);
    shown->fineness = grid.is_shared ? 1 : BANNER_FINENESS;
    return asc_app_set_grid(shown->app, shown->menu_layer, columns, rows, error) == ASC_OK &&
           asc_app_set_grid(shown->app, shown->banner_layer, shown->fineness * columns,
                            shown->fineness * rows, error) == ASC_OK;
}

static const char *label_key(void *display, asc_key key) {
    return asc_display_key_label(display, key);
}

static asc_menu_style style_for(const screens *shown, const page_row *row) {
    const asc_colour accent = asc_rgb(faces[shown->sheet.news->played->setup.mode].colour);
    asc_menu_style style;
    asc_menu_style_init(&style, sizeof style);
    style.width = row->columns;
    style.align = row->align;
    style.vertical_align = row->vertical_align;
    style.is_airy = row->is_airy;
    style.panel = thick_smoke;
    // What shows through would come out as blotches, in a terminal's few colours.
    style.panel.a = is_terminal(shown->app) ? UINT8_MAX : style.panel.a;
    style.line = asc_colour_mix(thick_smoke, accent, LINE_STRENGTH);
    style.text = chalk;
    style.faint = ash;
    style.accent = accent;
    style.on_accent = soot;
    style.well = (asc_colour){150, 170, 255, 28};
    style.band = (asc_colour){accent.r, accent.g, accent.b, 38};
    style.labeller = label_key;
    style.user = asc_app_display(shown->app);
    return style;
}

// Returns the rows that it takes at the top of the screen.
static int32_t draw_notice(const screens *shown, asc_cells *cells) {
    if (shown->notice_ticks == 0) {
        return 0;
    }
    const int32_t columns = asc_cells_columns(cells);
    const asc_rect text = {1, 0, columns - 2, asc_text_measure(shown->notice, columns - 2).height};
    asc_cells_fill(cells, &(asc_rect){0, 0, columns, text.height}, &(asc_cell){' ', soot, brass});
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = soot;
    style.align = ASC_ALIGN_CENTRE;
    asc_cells_print_in(cells, &text, shown->notice, &style, NULL);
    return text.height;
}

// The veil, and the banner in `area` of the menu's grid if that is not empty.
static void draw_backing(screens *shown, asc_rect area, double seconds) {
    const page_row *row = &page_rows[shown->page];
    asc_cells *cells = asc_app_cells(shown->app, shown->banner_layer);
    const backing wanted = {shown->opening,
                            (int32_t)fmod(seconds * BULB_STEPS_PER_SECOND, INT32_MAX),
                            asc_cells_columns(cells),
                            asc_cells_rows(cells),
                            {shown->fineness * area.x, shown->fineness * area.y,
                             shown->fineness * area.width,
                             shown->fineness * area.height - (shown->fineness > 1)}};
    if (memcmp(&wanted, &shown->drawn, sizeof wanted) != 0) {
        shown->drawn = wanted;
        asc_cells_fill(cells, NULL, &(asc_cell){.background = row->veil});
        if (area.height > 0) {
            banner_draw(&sign_over(shown->page, shown->sheet.news->played)->banner, cells,
                        wanted.area, wanted.bulb_step);
        }
    }
}

// A panel at the foot of the screen leaves its banner at the top; any other has it just above.
static bool draw_page(screens *shown, asc_rect room, double seconds, asc_error *error) {
    const page_row *row = &page_rows[shown->page];
    const sign *over = sign_over(shown->page, shown->sheet.news->played);
    int32_t banner_rows = (int32_t)fminf(fmaxf(roundf(BANNER_SHARE * (float)room.height) + 1,
                                               (float)SMALL_BANNER_ROWS / (float)shown->fineness),
                                         (float)(room.height - row->least_rows));
    if (over == NULL || banner_rows < LEAST_BANNER_ROWS ||
        !banner_fits(&over->banner, shown->fineness * room.width,
                     shown->fineness * banner_rows - (shown->fineness > 1))) {
        banner_rows = 0;
    }
    asc_rect below = {room.x, room.y + banner_rows, room.width, room.height - banner_rows};
    if (row->most_rows > 0 && banner_rows > 0 && below.height > row->most_rows &&
        room.height < TALL_ROWS) {
        below.y += below.height - row->most_rows;
        below.height = row->most_rows;
    }
    asc_menu_style style = style_for(shown, row);
    style.hides_title = banner_rows > 0;
    if (asc_menu_draw(shown->sheet.menu, asc_app_cells(shown->app, shown->menu_layer), &below,
                      &style, error) != ASC_OK) {
        return false;
    }
    const int32_t panel_top = asc_menu_panel(shown->sheet.menu).y;
    const int32_t top = row->vertical_align == ASC_ALIGN_END ? room.y : panel_top - banner_rows;
    draw_backing(shown, (asc_rect){room.x, top, room.width, banner_rows}, seconds);
    return true;
}

static void draw_too_small(asc_cells *cells) {
    char text[NOTICE_BYTES];
    snprintf(text, sizeof text, "Too small: %dx%d. The mall needs %dx%d, and 80x24 is better.",
             (int)asc_cells_columns(cells), (int)asc_cells_rows(cells), LEAST_TERMINAL_COLUMNS,
             LEAST_TERMINAL_ROWS);
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = brass;
    style.align = ASC_ALIGN_CENTRE;
    const bool is_whole =
        asc_text_measure(text, asc_cells_columns(cells)).height <= asc_cells_rows(cells);
    style.vertical_align = is_whole ? ASC_ALIGN_CENTRE : ASC_ALIGN_START;
    asc_cells_fill(cells, NULL, &(asc_cell){' ', soot, soot});
    asc_cells_print_in(cells, NULL, text, &style, NULL);
}

bool screens_draw(screens *shown, double seconds, asc_error *error) {
    const bool was_blank = shown->is_blank;
    shown->is_blank =
        shown->page == PAGE_NONE && shown->notice_ticks == 0 && !is_too_small(shown->app);
    if (shown->is_blank && was_blank) {
        return true;
    }
    if (!fit_grids(shown, error)) {
        return false;
    }
    asc_cells *cells = asc_app_cells(shown->app, shown->menu_layer);
    asc_cells_clear(cells);
    if (is_too_small(shown->app)) {
        draw_too_small(cells);
        return true;
    }
    const int32_t margin = asc_cells_rows(cells) >= LEAST_ROWS_FOR_MARGINS;
    const int32_t top = draw_notice(shown, cells) + margin;
    const asc_rect room = {1, top, asc_cells_columns(cells) - 2,
                           asc_cells_rows(cells) - top - margin};
    if (shown->page == PAGE_NONE) {
        draw_backing(shown, (asc_rect){0, 0, 0, 0}, 0);
        return true;
    }
    return draw_page(shown, room, seconds, error);
}
