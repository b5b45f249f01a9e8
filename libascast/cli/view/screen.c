// Lays out the viewer's screen: the place at the top, the keys at the bottom, an error between.
#include "screen.h"

#include <math.h>
#include <stdio.h>

enum { LINE_BYTES = 640 };
#define BAR_OPACITY 0.885F

// An image's cells are twice as tall as they are wide. It has spare rows, to keep clear of the
// text.
enum { CELL_SHAPE = 2, FEWEST_IMAGE_ROWS = 12 };
#define IMAGE_MARGIN 1.2F

enum {
    BAR = 0x10141C,
    BRIGHT = 0xFFFFFF,
    DIM = 0x9AA8BC,
    NOTICE = 0x9CF29C,
    ALARM = 0x8C1420,
    DARK_SQUARE = 0x1C1C20,
    LIGHT_SQUARE = 0x2C2C32,
};

static const char walking_keys[] = "WASD walk  Space jump  V fly";
static const char flying_keys[] = "WASD fly  Space/C up/down  V walk";
static const char level_keys[] = "E door  O all doors  M next mark  P print place  L labels";
static const char common_keys[] = "H hide  Q quit";

static void draw_bar(asc_cells *text, int32_t row, const char *left, const char *right,
                     uint32_t colour) {
    const asc_colour paper = asc_colour_fade(asc_rgb(BAR), BAR_OPACITY);
    const int32_t columns = asc_cells_columns(text);
    const int32_t right_column = columns - 1 - asc_text_measure(right, 0).width;
    asc_cells_fill(text, &(asc_rect){0, row, columns, 1}, &(asc_cell){' ', paper, paper});
    asc_cells_print(text, 1, row, left, asc_rgb(colour), (asc_colour){0});
    if (right_column > asc_text_measure(left, 0).width + 1) {
        asc_cells_print(text, right_column, row, right, asc_rgb(DIM), (asc_colour){0});
    }
}

// A box as wide as its words allow, in the middle of the columns from a row down.
static void draw_panel(asc_cells *text, int32_t row, const char *words, uint32_t ink,
                       uint32_t paper) {
    const int32_t columns = asc_cells_columns(text);
    asc_rect inner = asc_text_measure(words, columns - 4);
    inner.x = (columns - inner.width) / 2;
    inner.y = row + 1;
    const asc_rect outer = {inner.x - 2, row, inner.width + 4, inner.height + 2};
    asc_cells_box(text, &outer, ASC_BORDER_SINGLE, asc_rgb(ink), asc_rgb(paper));
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = asc_rgb(ink);
    asc_cells_print_in(text, &inner, words, &style, NULL);
}

static void describe_sight(char line[LINE_BYTES], const viewer *self, const asc_view *view) {
    const asc_hit hit = camera_sight(self->shown.map, view->eye, view->yaw, view->pitch);
    const asc_door *door = asc_map_door(self->shown.map, camera_door(&self->camera, &hit));
    char point[PLACE_BYTES];
    describe_position(point, hit.point);
    const bool is_seen = hit.kind != ASC_HIT_NOTHING && hit.kind != ASC_HIT_SOLID;
    snprintf(line, LINE_BYTES, "%s%.80s%s%s", door != NULL ? "door " : "",
             door != NULL ? door->name : "", is_seen ? "  aim " : "", is_seen ? point : "");
}

static void draw_level_text(const viewer *self, asc_app *app, const asc_view *view) {
    asc_cells *text = asc_app_cells(app, self->text_layer);
    const asc_map *map = self->shown.map;
    const camera *eye = &self->camera;
    const asc_zone *zone = asc_map_zone(map, asc_map_zone_at(map, view->eye));
    char place[PLACE_BYTES], left[LINE_BYTES], right[LINE_BYTES];
    describe_stance(place, self, view->yaw);
    snprintf(left, sizeof left, "%s  pitch %ld%s%.80s%s", place, lroundf(asc_degrees(view->pitch)),
             zone != NULL ? "  zone " : "", zone != NULL ? zone->name : "",
             eye->is_trapped ? "  (no room to stand)" : "");
    describe_sight(right, self, view);
    draw_bar(text, 0, left, right, BRIGHT);
    const asc_display *display = asc_app_display(app);
    snprintf(left, sizeof left, "%s  %s  %s",
             eye->wants_to_fly || eye->is_trapped ? flying_keys : walking_keys, level_keys,
             common_keys);
    draw_bar(text, asc_cells_rows(text) - 1, left,
             (asc_display_state(display) & ASC_DISPLAY_IS_MOUSE_FREE) != 0 ? "click to look" : "",
             DIM);
    asc_cells_print(text, asc_cells_columns(text) / 2, asc_cells_rows(text) / 2, "+",
                    asc_rgb(BRIGHT), (asc_colour){0});
    if (is_in_solid(map, view->eye)) {
        draw_panel(text, asc_cells_rows(text) / 2 - 1,
                   "The eye is inside a solid. Fly out, or press M for a mark.", BRIGHT, BAR);
    } else if (!self->hides_labels) {
        const asc_rect area = asc_display_area(display);
        labels_draw(text, map, view, (float)area.width / (float)area.height);
    }
}

static void draw_image_text(const viewer *self, asc_cells *text) {
    const asc_rect area = image_area(text, self->shown.image);
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "%d by %d cells", area.width, area.height);
    draw_bar(text, 0, line, self->asked->operands[0], BRIGHT);
    draw_bar(text, asc_cells_rows(text) - 1, common_keys, "", DIM);
}

// The grid is chosen so that the image nearly fills the screen. Squares show where it is clear.
static asc_status show_image(asc_app *app, const asc_art *image, asc_error *error) {
    const asc_rect screen = asc_display_area(asc_app_display(app));
    asc_rect area = image_area(NULL, image);
    const float rows_for_width =
        (float)area.width * (float)screen.height / (float)screen.width / CELL_SHAPE;
    const float rows = ceilf(fmaxf((float)area.height, rows_for_width) * IMAGE_MARGIN);
    const asc_status status =
        asc_app_set_grid(app, ASC_VIEW_LAYER, 0,
                         (int32_t)fminf(fmaxf(rows, FEWEST_IMAGE_ROWS), ASC_CELLS_MAX_SIDE), error);
    asc_cells *cells = asc_app_cells(app, ASC_VIEW_LAYER);
    asc_cells_clear(cells);
    area = image_area(cells, image);
    for (int32_t row = 0; row < area.height; row++) {
        for (int32_t column = 0; column < area.width; column++) {
            const asc_colour square =
                asc_rgb((column / CELL_SHAPE + row) % 2 == 0 ? DARK_SQUARE : LIGHT_SQUARE);
            asc_cells_put(cells, area.x + column, area.y + row, &(asc_cell){' ', square, square});
        }
    }
    draw_image(cells, image);
    return status;
}

static void draw_problem(const viewer *self, asc_cells *text) {
    char words[2 * LINE_BYTES];
    snprintf(words, sizeof words, "%s\n\n%s", self->problem.message,
             self->shown.map != NULL || self->shown.image != NULL
                 ? "This is the last version that loaded. Save again to retry."
                 : "Save the file to try again.");
    draw_panel(text, 2, words, BRIGHT, ALARM);
}

asc_status screen_draw(const viewer *self, asc_app *app, asc_view *view, asc_error *error) {
    asc_cells *text = asc_app_cells(app, self->text_layer);
    asc_status status = ASC_OK;
    asc_cells_clear(text);
    if (self->shown.map != NULL) {
        view->eye = asc_controller_eye(&self->camera.player, asc_app_blend(app), 0);
        status = draw_level(app, self->shown.map, view, error);
        if (!self->hides_text) {
            draw_level_text(self, app, view);
        }
    } else if (self->shown.image != NULL) {
        status = show_image(app, self->shown.image, error);
        if (!self->hides_text) {
            draw_image_text(self, text);
        }
    }
    if (self->problem.status != ASC_OK) {
        draw_problem(self, text);
    } else if (self->notice_ticks > 0 && !self->hides_text) {
        draw_panel(text, 1, self->notice, NOTICE, BAR);
    }
    return status;
}
