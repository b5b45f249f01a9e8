// Fits a menu to the room that it has. As that shrinks, blank lines go, controls drop below their
// labels, rows of buttons become columns, and at last the list scrolls.
//
//     ┌──────── title ────────┐
//     │  label     control    │   body: a window on the list of items
//     │  [button]  [button]   │
//     │  ───────────────────  │
//     │         help          │   foot
//     └───────────────────────┘
#include "ui/menu/menu.h"

#include "base/integers.h"

#include <stdio.h>

enum {
    MARGIN_COLUMNS = 2, // the border and a space
    LABEL_GAP_COLUMNS = 3,
    LEAST_CONTROL_COLUMNS = 18,
    LEAST_SLOTS_COLUMNS = 41,
    LEAST_NUMBER_COLUMNS = 4,
    MOST_HELP_LINES = 3,
    LEAST_BODY_LINES = 3,
    NUMBER_BYTES = 16,
};

asc_rect asc_menu_share(asc_rect row, int32_t index, int32_t count) {
    const int32_t start = index * (row.width + 1) / count;
    const int32_t end = (index + 1) * (row.width + 1) / count - 1;
    return (asc_rect){row.x + start, row.y, int_max(end - start, 0), row.height};
}

asc_rect asc_menu_track(const menu_item *item) {
    char number[NUMBER_BYTES];
    const int32_t least = snprintf(number, sizeof number, "%d", (int)item->least);
    const int32_t most = snprintf(number, sizeof number, "%d", (int)item->most);
    const int32_t width =
        int_max(int_max(least, most) + asc_menu_width_of(item->detail), LEAST_NUMBER_COLUMNS);
    asc_rect track = item->control;
    track.width = int_max(track.width - width - 1, 0);
    return track;
}

static int32_t label_columns(const asc_menu *menu) {
    int32_t widest = 0;
    for (asc_id item = 0; item < menu->list.count; item++) {
        if (menu->list.items[item].kind > ITEM_BUTTON) {
            widest = int_max(widest, asc_menu_width_of(menu->list.items[item].label));
        }
    }
    return widest > 0 ? widest + LABEL_GAP_COLUMNS : 1;
}

static int32_t parts_of(const menu_item *item) {
    if (item->kind != ITEM_CHOICE) {
        return item->kind == ITEM_BINDING ? MENU_SLOTS : 1;
    }
    const int32_t count = item->most + 1;
    for (int32_t index = 0; index < count; index++) {
        char option[ASC_MENU_MAX_TEXT + 1];
        asc_menu_option(item->detail, index, option);
        if (asc_menu_width_of(option) > asc_menu_share(item->control, index, count).width) {
            return 1;
        }
    }
    return count;
}

static void place_control(menu_item *item, int32_t label_width) {
    const asc_rect box = item->box;
    const int32_t least = item->kind == ITEM_BINDING ? LEAST_SLOTS_COLUMNS : LEAST_CONTROL_COLUMNS;
    item->control = (asc_rect){box.x + label_width, box.y, box.width - label_width - 1, 1};
    if (item->control.width < least) {
        item->control = (asc_rect){box.x + 1, box.y + 1, int_max(box.width - 2, 0), 1};
        item->box.height = 2;
    }
    item->parts = parts_of(item);
}

// Places the buttons that share a row with the first, and returns how many there are.
static int32_t place_buttons(asc_menu *menu, asc_id first, asc_rect row) {
    menu_item *items = &menu->list.items[first];
    int32_t count = 1;
    int32_t widest = asc_menu_width_of(items->label);
    for (; first + count < menu->list.count && items[count].wants_beside; count++) {
        widest = int_max(widest, asc_menu_width_of(items[count].label));
    }
    if (items->wants_beside || asc_menu_share(row, 0, count).width < widest) {
        count = 1;
    }
    for (int32_t index = 0; index < count; index++) {
        items[index].box = asc_menu_share(row, index, count);
        items[index].is_beside = index > 0;
    }
    return count;
}

// How many blank lines a list has.
typedef enum spacing { SPACING_TIGHT, SPACING_GROUPED, SPACING_AIRY } spacing;

static bool has_gap_before(const menu_item *item, spacing gaps) {
    const menu_item *last = item - 1;
    if (gaps == SPACING_TIGHT) {
        return false;
    }
    const bool starts_group =
        item->kind == ITEM_HEADING ||
        (last->kind == ITEM_PARAGRAPH && item->kind != ITEM_PARAGRAPH) ||
        (item->kind == ITEM_BUTTON && last->kind != ITEM_BUTTON && last->kind != ITEM_HEADING);
    return starts_group ||
           (gaps == SPACING_AIRY && (item->kind >= ITEM_BUTTON || last->kind >= ITEM_BUTTON));
}

// Places every item, and returns the lines that they take. An airy list starts and ends with a
// blank one, which a button with the focus swells into.
static int32_t place_items(asc_menu *menu, spacing gaps) {
    const int32_t label_width = label_columns(menu);
    menu->is_airy = gaps == SPACING_AIRY;
    int32_t line = menu->is_airy;
    for (asc_id index = 0; index < menu->list.count;) {
        menu_item *item = &menu->list.items[index];
        line += index > 0 && has_gap_before(item, gaps);
        item->box = (asc_rect){menu->body.x, line, menu->body.width, 1};
        if (item->kind == ITEM_PARAGRAPH) {
            item->box.height = int_max(asc_text_measure(item->label, item->box.width).height, 1);
        } else if (item->kind > ITEM_BUTTON) {
            place_control(item, label_width);
        }
        index += item->kind == ITEM_BUTTON ? place_buttons(menu, index, item->box) : 1;
        line += item->box.height;
    }
    return line + menu->is_airy;
}

// The foot is as tall as the longest help, so that the panel keeps its size as the focus moves.
static int32_t help_lines(const asc_menu *menu, const asc_menu_style *style) {
    const int32_t width = menu->body.width;
    int32_t lines = 0;
    for (asc_id index = 0; index < menu->list.count; index++) {
        const menu_item *item = &menu->list.items[index];
        lines = int_max(lines, asc_text_measure(item->help, width).height);
        if (item->kind == ITEM_BINDING) {
            lines = int_max(lines, int_max(asc_text_measure(style->key_prompt, width).height, 1));
            lines = int_max(lines, asc_text_measure(style->pad_prompt, width).height);
        }
    }
    return int_clamp(lines, 0, MOST_HELP_LINES);
}

// Shows a line more on each side where it can, for a heading or a hint of what follows.
static void scroll_to_focus(asc_menu *menu) {
    const asc_rect box = menu->list.items[menu->focus].box;
    const int32_t spare = menu->body.height >= box.height + 2;
    menu->scroll =
        int_clamp(menu->scroll, box.y + box.height + spare - menu->body.height, box.y - spare);
}

enum { LONG_LIST_ITEMS = 16 };

// An alignment's value is the number of halves of the spare room that go before the panel.
void asc_menu_lay_out(asc_menu *menu, asc_rect area, const asc_menu_style *style) {
    asc_rect *panel = &menu->panel;
    panel->width = int_clamp(style->width, 0, area.width);
    panel->x = area.x + (area.width - panel->width) * style->align / 2;
    menu->body.x = panel->x + MARGIN_COLUMNS;
    menu->body.width = int_max(panel->width - 2 * MARGIN_COLUMNS, 1);

    const int32_t inside = int_max(area.height - 2, 0);
    const int32_t help = int_clamp(help_lines(menu, style), 0, inside - LEAST_BODY_LINES - 1);
    const int32_t foot = help > 0 ? help + 1 : 0;
    const int32_t room = inside - foot;
    int32_t gaps = style->is_airy || menu->is_for_fingers ? SPACING_AIRY : SPACING_GROUPED;
    // A finger would rather scroll a long list than pick from crowded lines.
    const bool stays_airy = menu->is_for_fingers && menu->list.count >= LONG_LIST_ITEMS;
    do {
        menu->lines = place_items(menu, (spacing)gaps);
    } while (menu->lines > room && !stays_airy && gaps-- > SPACING_TIGHT);
    // A list that must scroll anyway reads better in groups.
    if (menu->lines > room && !stays_airy) {
        menu->lines = place_items(menu, SPACING_GROUPED);
    }
    const int32_t padding = !menu->is_airy && menu->lines + 2 <= room;
    menu->body.height = int_clamp(menu->lines, 0, room);

    panel->height = int_clamp(menu->body.height + 2 * padding + foot + 2, 0, area.height);
    panel->y = area.y + (area.height - panel->height) * style->vertical_align / 2;
    menu->body.y = panel->y + 1 + padding;
    menu->foot =
        (asc_rect){menu->body.x, panel->y + panel->height - 1 - help, menu->body.width, help};
    if (menu->follows_focus && menu->focus != ASC_NONE) {
        scroll_to_focus(menu);
    }
    menu->follows_focus = false;
    asc_menu_scroll(menu, 0);
}
