// Draws each kind of item. The focus shows in glyphs as well as in colour.
#include "ui/menu/paint.h"

#include <stdio.h>

enum { TEXT_BYTES = 2 * ASC_MENU_MAX_TEXT };

static const asc_colour clear = {0, 0, 0, 0};

// The part of a box in the list that is in view, on the grid.
static asc_rect in_view(const asc_menu *menu, asc_rect box) {
    const asc_rect body = menu->body;
    const int32_t top = int_clamp(box.y - menu->scroll, 0, body.height);
    const int32_t bottom = int_clamp(box.y + box.height - menu->scroll, 0, body.height);
    return (asc_rect){box.x, body.y + top, box.width > 0 ? box.width : 0, bottom - top};
}

void asc_menu_fill(const menu_painter *paint, asc_rect area, asc_cell cell) {
    for (int32_t row = area.y; row < area.y + area.height; row++) {
        for (int32_t column = area.x; column < area.x + area.width; column++) {
            asc_cells_put(paint->cells, column, row, &cell);
        }
    }
}

static void fill_list(const menu_painter *paint, asc_rect box, asc_cell cell) {
    asc_menu_fill(paint, in_view(paint->menu, box), cell);
}

asc_text_style asc_menu_text_style(asc_colour ink, int32_t align) {
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = ink;
    style.align = align;
    return style;
}

void asc_menu_write_line(const menu_painter *paint, asc_rect area, const char *text, int32_t align,
                         asc_colour ink) {
    asc_text_style style =
        asc_menu_text_style(ink, asc_menu_width_of(text) > area.width ? ASC_ALIGN_START : align);
    style.wraps = false;
    asc_cells_print_in(paint->cells, &area, text, &style, NULL);
}

static void write_list(const menu_painter *paint, asc_rect box, const char *text, int32_t align,
                       asc_colour ink) {
    box.height = 1;
    asc_menu_write_line(paint, in_view(paint->menu, box), text, align, ink);
}

static asc_rect inset(asc_rect box) {
    return (asc_rect){box.x + 1, box.y, box.width - 2, box.height};
}

static asc_colour label_ink(const menu_painter *paint, const menu_item *item, asc_colour usual) {
    if (item->is_disabled) {
        return paint->style->line;
    }
    return item->colour.a != 0 ? item->colour : usual;
}

static void draw_chip(const menu_painter *paint, asc_rect box, const char *text, asc_colour ink,
                      asc_colour paper) {
    fill_list(paint, box, (asc_cell){' ', ink, paper});
    write_list(paint, box, text, ASC_ALIGN_CENTRE, ink);
}

// A chip in the accent, between two arrowheads where there is room.
static void draw_marked_chip(const menu_painter *paint, asc_rect box, const char *text,
                             const char *left, const char *right) {
    const asc_menu_style *style = paint->style;
    draw_chip(paint, box, text, style->on_accent, style->accent);
    const int32_t spare = box.width - asc_menu_width_of(text);
    if (spare >= 2) {
        const asc_rect ends = spare >= 4 ? inset(box) : box;
        write_list(paint, ends, left, ASC_ALIGN_START, style->on_accent);
        write_list(paint, ends, right, ASC_ALIGN_END, style->on_accent);
    }
}

static void draw_heading(const menu_painter *paint, asc_id index) {
    const asc_menu_style *style = paint->style;
    const menu_item *item = &paint->menu->list.items[index];
    const int32_t width = asc_menu_width_of(item->label);
    asc_rect rule = inset(item->box);
    rule.x += width + (width > 0);
    rule.width -= width + (width > 0);
    fill_list(paint, rule, (asc_cell){U'─', style->line, clear});
    write_list(paint, inset(item->box), item->label, ASC_ALIGN_START,
               label_ink(paint, item, style->accent));
    const menu_item *next = item + 1;
    if (index + 1 == paint->menu->list.count || next->kind != ITEM_BINDING ||
        next->control.x < rule.x) {
        return;
    }
    asc_rect captions = next->control;
    captions.y = item->box.y;
    fill_list(paint, captions, (asc_cell){' ', style->faint, clear});
    for (int32_t slot = 0; slot < MENU_SLOTS; slot++) {
        char caption[ASC_MENU_MAX_TEXT + 1];
        asc_menu_option(style->slot_captions, slot, caption);
        write_list(paint, asc_menu_share(captions, slot, MENU_SLOTS), caption, ASC_ALIGN_CENTRE,
                   style->faint);
    }
}

// Text is clipped from its top or its foot. One that is cut at both shows its start.
static void draw_paragraph(const menu_painter *paint, const menu_item *item) {
    const asc_rect area = in_view(paint->menu, item->box);
    asc_text_style style =
        asc_menu_text_style(label_ink(paint, item, paint->style->text), ASC_ALIGN_CENTRE);
    const bool shows_end = item->box.y + item->box.height <= paint->menu->scroll + area.height;
    style.vertical_align = shows_end ? ASC_ALIGN_END : ASC_ALIGN_START;
    asc_cells_print_in(paint->cells, &area, item->label, &style, NULL);
}

static void draw_fact(const menu_painter *paint, const menu_item *item) {
    const asc_rect box = inset(item->box);
    asc_rect label = box;
    label.width -= asc_menu_width_of(item->detail) + 1;
    write_list(paint, label, item->label, ASC_ALIGN_START,
               label_ink(paint, item, paint->style->faint));
    write_list(paint, box, item->detail, ASC_ALIGN_END, label_ink(paint, item, paint->style->text));
}

static void draw_button(const menu_painter *paint, const menu_item *item, bool has_focus) {
    const asc_menu_style *style = paint->style;
    const asc_rect box = item->box;
    if (!has_focus) {
        draw_chip(paint, box, item->label, label_ink(paint, item, style->text), style->well);
        return;
    }
    draw_marked_chip(paint, box, item->label, "►", "◄");
    if (paint->menu->is_airy) {
        fill_list(paint, (asc_rect){box.x, box.y - 1, box.width, 1},
                  (asc_cell){U'▄', style->accent, clear});
        fill_list(paint, (asc_rect){box.x, box.y + 1, box.width, 1},
                  (asc_cell){U'▀', style->accent, clear});
    }
}

static void draw_choice(const menu_painter *paint, const menu_item *item, bool has_focus) {
    const asc_menu_style *style = paint->style;
    const int32_t chosen = int_clamp(*item->value, 0, item->most);
    for (int32_t part = 0; part < item->parts; part++) {
        const asc_rect box = asc_menu_share(item->control, part, item->parts);
        const int32_t index = item->parts > 1 ? part : chosen;
        char option[ASC_MENU_MAX_TEXT + 1];
        asc_menu_option(item->detail, index, option);
        if (index != chosen || item->is_disabled) {
            draw_chip(paint, box, option, index == chosen ? style->text : style->faint,
                      style->well);
        } else if (has_focus) {
            draw_marked_chip(paint, box, option, index > 0 ? "◄" : "",
                             index < item->most ? "►" : "");
        } else {
            draw_chip(paint, box, option, style->accent, style->band);
            if (box.width >= asc_menu_width_of(option) + 2) {
                write_list(paint, box, "[", ASC_ALIGN_START, style->accent);
                write_list(paint, box, "]", ASC_ALIGN_END, style->accent);
            }
        }
    }
}

static void draw_slider(const menu_painter *paint, const menu_item *item, bool has_focus) {
    const asc_menu_style *style = paint->style;
    const asc_colour ink = item->is_disabled ? style->line : style->accent;
    const asc_rect track = asc_menu_track(item);
    const int64_t range = (int64_t)item->most - item->least;
    const int64_t along = (int64_t)int_clamp(*item->value, item->least, item->most) - item->least;
    const int32_t knob = (int32_t)((along * (track.width - 1) + range / 2) / range);
    if (track.width > 0) {
        fill_list(paint, track, (asc_cell){U'─', style->line, clear});
        fill_list(paint, (asc_rect){track.x, track.y, knob, 1}, (asc_cell){U'━', ink, clear});
        fill_list(paint, (asc_rect){track.x + knob, track.y, 1, 1},
                  (asc_cell){has_focus ? U'█' : U'■', ink, clear});
    }
    char number[TEXT_BYTES];
    snprintf(number, sizeof number, "%d%s", (int)*item->value, item->detail);
    write_list(paint, item->control, number, ASC_ALIGN_END, has_focus ? ink : style->faint);
}

static void draw_binding(const menu_painter *paint, const menu_item *item, bool has_focus) {
    const asc_menu_style *style = paint->style;
    for (int32_t slot = 0; slot < MENU_SLOTS; slot++) {
        const asc_rect box = asc_menu_share(item->control, slot, MENU_SLOTS);
        const asc_key key = asc_menu_slot_key(paint->menu, item, slot);
        const char *label = "-";
        if (key != ASC_NONE) {
            label = style->labeller != NULL ? style->labeller(style->user, key) : NULL;
            label = label != NULL ? label : asc_key_name(key);
        }
        if (has_focus && slot == paint->menu->slot) {
            draw_marked_chip(paint, box, paint->menu->is_listening ? "? ? ?" : label, "►", "◄");
        } else {
            const bool is_faint = key == ASC_NONE || item->is_disabled ||
                                  asc_input_is_locked(paint->menu->input, item->action, key);
            draw_chip(paint, box, label, is_faint ? style->faint : style->text, style->well);
        }
    }
}

void asc_menu_draw_item(const menu_painter *paint, asc_id index) {
    const menu_item *item = &paint->menu->list.items[index];
    const bool has_focus = index == paint->menu->focus;
    if (item->kind > ITEM_BUTTON) {
        const asc_menu_style *style = paint->style;
        if (has_focus) {
            fill_list(paint, item->box, (asc_cell){0, clear, style->band});
            write_list(paint, item->box, "▌", ASC_ALIGN_START, style->accent);
        }
        write_list(paint, inset(item->box), item->label, ASC_ALIGN_START,
                   label_ink(paint, item, has_focus ? style->accent : style->text));
    }
    switch (item->kind) {
    case ITEM_HEADING:
        draw_heading(paint, index);
        break;
    case ITEM_PARAGRAPH:
        draw_paragraph(paint, item);
        break;
    case ITEM_FACT:
        draw_fact(paint, item);
        break;
    case ITEM_BUTTON:
        draw_button(paint, item, has_focus);
        break;
    case ITEM_CHOICE:
        draw_choice(paint, item, has_focus);
        break;
    case ITEM_SLIDER:
        draw_slider(paint, item, has_focus);
        break;
    case ITEM_BINDING:
        draw_binding(paint, item, has_focus);
        break;
    }
}
