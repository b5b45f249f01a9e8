// Draws a menu: its panel, title, scroll bar and foot here, and its items in paint.c.
#include "ui/menu/paint.h"

#include "base/error.h"
#include "base/options.h"
#include "cells/alignment.h"
#include "cells/cells.h"

#include <stdio.h>

enum { TEXT_BYTES = 2 * ASC_MENU_MAX_TEXT };

static const asc_colour clear = {0, 0, 0, 0};

void asc_menu_style_init(asc_menu_style *style, size_t size) {
    const asc_menu_style defaults = {
        .width = 48,
        .align = ASC_ALIGN_CENTRE,
        .vertical_align = ASC_ALIGN_CENTRE,
        .border = ASC_BORDER_SINGLE,
        .panel = {16, 18, 24, 240},
        .line = {84, 90, 110, 255},
        .text = {236, 238, 242, 255},
        .faint = {146, 152, 170, 255},
        .accent = {120, 200, 255, 255},
        .on_accent = {8, 16, 28, 255},
        .well = {255, 255, 255, 20},
        .band = {120, 200, 255, 44},
        .slot_captions = "KEY|OR|GAMEPAD",
        .key_prompt = "Press a key or a mouse button. Esc cancels.",
        .pad_prompt = "Press a gamepad control. Start cancels.",
        .taken_note = "Taken from",
        .locked_note = "That key is reserved for",
    };
    asc_options_fill(style, size, &defaults, sizeof defaults);
}

static void draw_foot(const menu_painter *paint) {
    const asc_menu *menu = paint->menu;
    const asc_menu_style *style = paint->style;
    const char *text = menu->focus != ASC_NONE ? menu->list.items[menu->focus].help : NULL;
    const char *note = menu->note == NOTE_TAKEN ? style->taken_note : style->locked_note;
    char sentence[TEXT_BYTES];
    asc_text_style look = asc_menu_text_style(style->accent, ASC_ALIGN_CENTRE);
    if (menu->is_listening) {
        text = menu->slot == MENU_PAD_SLOT ? style->pad_prompt : style->key_prompt;
    } else if (menu->note != NOTE_NONE && note != NULL) {
        snprintf(sentence, sizeof sentence, "%s %s.", note,
                 menu->list.items[menu->noted_item].label);
        text = sentence;
    } else {
        look.foreground = style->faint;
    }
    asc_menu_fill(paint, (asc_rect){menu->foot.x, menu->foot.y - 1, menu->foot.width, 1},
                  (asc_cell){U'─', style->line, clear});
    asc_cells_print_in(paint->cells, &menu->foot, text, &look, NULL);
}

// The scroll bar is on the right border.
static void draw_frame(const menu_painter *paint) {
    const asc_menu *menu = paint->menu;
    const asc_menu_style *style = paint->style;
    const asc_rect panel = menu->panel;
    const asc_rect body = menu->body;
    asc_menu_fill(paint, panel, (asc_cell){' ', style->text, style->panel});
    asc_cells_box(paint->cells, &panel, style->border, style->line, clear);
    if (menu->title != NULL && !style->hides_title) {
        char title[TEXT_BYTES];
        snprintf(title, sizeof title, " %s ", menu->title);
        asc_menu_write_line(paint, (asc_rect){body.x, panel.y, body.width, 1}, title,
                            ASC_ALIGN_CENTRE, style->accent);
    }
    if (menu->lines > body.height && body.height > 0) {
        const int32_t length = int_clamp(body.height * body.height / menu->lines, 1, body.height);
        const int32_t top = menu->scroll * (body.height - length) / (menu->lines - body.height);
        asc_menu_fill(paint, (asc_rect){panel.x + panel.width - 1, body.y + top, 1, length},
                      (asc_cell){U'█', style->accent, clear});
    }
}

asc_status asc_menu_draw(asc_menu *menu, asc_cells *cells, const asc_rect *area,
                         const asc_menu_style *style, asc_error *error) {
    asc_menu_style chosen;
    asc_menu_style_init(&chosen, sizeof chosen);
    if (style != NULL && !ASC_READ_OPTIONS(asc_menu_style, chosen, style, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    if (menu == NULL || cells == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the menu or the cell buffer is NULL");
    }
    if (chosen.width < 1 || !is_alignment(chosen.align) || !is_alignment(chosen.vertical_align)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a menu's style needs a width above 0, and two ASC_ALIGN values");
    }
    menu->columns = asc_cells_columns(cells);
    menu->rows = asc_cells_rows(cells);
    asc_menu_lay_out(menu, asc_cells_clip(cells, area), &chosen);
    if (menu->body.width >= menu->panel.width - 1 || menu->panel.height == 0) {
        return ASC_OK;
    }
    const menu_painter paint = {menu, &chosen, cells};
    draw_frame(&paint);
    for (asc_id item = 0; item < menu->list.count; item++) {
        asc_menu_draw_item(&paint, item);
    }
    if (menu->foot.height > 0) {
        draw_foot(&paint);
    }
    return ASC_OK;
}
