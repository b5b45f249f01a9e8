// Keeps the focus, values and scrolling within their bounds.
#include "ui/menu/menu.h"

#include <string.h>

void asc_menu_option(const char *options, int32_t index, char text[ASC_MENU_MAX_TEXT + 1]) {
    for (; index > 0 && options != NULL; index--) {
        options = strchr(options, '|');
        options = options != NULL ? options + 1 : NULL;
    }
    size_t length = 0;
    for (; options != NULL && length < ASC_MENU_MAX_TEXT; length++) {
        if (options[length] == '|' || options[length] == '\0') {
            break;
        }
        text[length] = options[length];
    }
    text[length] = '\0';
}

int32_t asc_menu_move(asc_menu *menu, asc_id item, int32_t slot) {
    if (item == menu->focus && slot == menu->slot) {
        return ASC_MENU_NOTHING;
    }
    menu->focus = item;
    menu->slot = slot;
    menu->note = NOTE_NONE;
    menu->is_dragging = false;
    return ASC_MENU_MOVED;
}

int32_t asc_menu_change(const menu_item *item, int64_t value) {
    const int32_t before = *item->value;
    *item->value = int_clamp(value, item->least, item->most);
    return *item->value != before ? ASC_MENU_CHANGED : ASC_MENU_NOTHING;
}

int32_t asc_menu_scroll(asc_menu *menu, int32_t lines) {
    const int32_t before = menu->scroll;
    menu->scroll = int_clamp(before + lines, 0, menu->lines - menu->body.height);
    return menu->scroll != before ? ASC_MENU_SCROLLED : ASC_MENU_NOTHING;
}
