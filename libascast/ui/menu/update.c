// Works a menu for one tick, by keyboard and gamepad here and by pointer in pointer.c.
#include "ui/menu/menu.h"

#include "sim/input/input.h"

// A stick must go this far to move the focus, and holds it until it is back to the second.
#define PUSHED_STRENGTH 0.5F
#define HOLDING_STRENGTH 0.3F

enum { REPEAT_DELAY_TICKS = 22, REPEAT_TICKS = 5 };

// A key that has just gone down wins over one that was held, and otherwise the strongest push.
static int32_t pushed_way(const asc_menu *menu) {
    int32_t pushed = ASC_NONE;
    float strongest = PUSHED_STRENGTH;
    for (int32_t way = MENU_UP; way <= MENU_RIGHT; way++) {
        float strength = asc_input_strength(menu->input, menu->actions[way]);
        if (strength >= PUSHED_STRENGTH && asc_input_was_pressed(menu->input, menu->actions[way])) {
            strength += 1;
        } else if (way == menu->held_way) {
            strength += PUSHED_STRENGTH - HOLDING_STRENGTH;
        }
        if (strength >= strongest) {
            strongest = strength;
            pushed = way;
        }
    }
    return pushed;
}

// The direction that acts in this tick, or ASC_NONE.
static int32_t next_way(asc_menu *menu, bool *is_repeat) {
    const int32_t way = pushed_way(menu);
    *is_repeat = way == menu->held_way &&
                 (way == ASC_NONE || !asc_input_was_pressed(menu->input, menu->actions[way]));
    menu->held_way = way;
    if (!*is_repeat) {
        menu->held_ticks = REPEAT_TICKS - REPEAT_DELAY_TICKS;
        return way;
    }
    if (++menu->held_ticks < REPEAT_TICKS) {
        return ASC_NONE;
    }
    menu->held_ticks = 0;
    return way;
}

static asc_id row_start(const asc_menu *menu, asc_id item) {
    while (menu->list.items[item].is_beside) {
        item--;
    }
    return item;
}

// The first that can take the focus in the next row up or down from an item, or ASC_NONE.
static asc_id next_row(const asc_menu *menu, asc_id from, int32_t step) {
    const asc_id own_row = from >= 0 && from < menu->list.count ? row_start(menu, from) : ASC_NONE;
    for (asc_id item = from + step; item >= 0 && item < menu->list.count; item += step) {
        if (asc_menu_can_focus(menu, item) && row_start(menu, item) != own_row) {
            asc_id first = row_start(menu, item);
            while (!asc_menu_can_focus(menu, first)) {
                first++;
            }
            return first;
        }
    }
    return ASC_NONE;
}

// Past the last row it scrolls to the end of any text, and then a fresh press wraps round.
static int32_t go_vertically(asc_menu *menu, int32_t step, bool is_repeat) {
    asc_id next = next_row(menu, menu->focus, step);
    if (next == ASC_NONE) {
        const int32_t scrolled = asc_menu_scroll(menu, step);
        if (scrolled != ASC_MENU_NOTHING || is_repeat) {
            return scrolled;
        }
        next = next_row(menu, step > 0 ? -1 : menu->list.count, step);
    }
    if (next == ASC_NONE || row_start(menu, next) == row_start(menu, menu->focus)) {
        return ASC_MENU_NOTHING;
    }
    menu->follows_focus = true;
    return asc_menu_move(menu, next, menu->slot);
}

static int32_t go_along_row(asc_menu *menu, int32_t step) {
    const asc_id row = row_start(menu, menu->focus);
    for (asc_id item = menu->focus + step;
         item >= row && item < menu->list.count && row_start(menu, item) == row; item += step) {
        if (asc_menu_can_focus(menu, item)) {
            return asc_menu_move(menu, item, menu->slot);
        }
    }
    return ASC_MENU_NOTHING;
}

static int32_t go_sideways(asc_menu *menu, const menu_item *item, int32_t step) {
    switch (item->kind) {
    case ITEM_BUTTON:
        return go_along_row(menu, step);
    case ITEM_BINDING:
        return asc_menu_move(menu, menu->focus, int_clamp(menu->slot + step, 0, MENU_SLOTS - 1));
    default:
        return asc_menu_change(item, *item->value + (int64_t)step * item->step);
    }
}

static int32_t accept(asc_menu *menu, const menu_item *item) {
    switch (item->kind) {
    case ITEM_BUTTON:
        return ASC_MENU_CHOSEN;
    case ITEM_BINDING:
        return asc_menu_start_listening(menu);
    case ITEM_CHOICE:
        return asc_menu_change(item, *item->value < item->most ? *item->value + 1 : 0);
    default:
        return ASC_MENU_NOTHING;
    }
}

static bool is_pressed(const asc_menu *menu, menu_action action) {
    return asc_input_was_pressed(menu->input, menu->actions[action]);
}

static int32_t follow_directions(asc_menu *menu) {
    bool is_repeat = false;
    const int32_t way = next_way(menu, &is_repeat);
    if (way == MENU_UP || way == MENU_DOWN) {
        return go_vertically(menu, way == MENU_UP ? -1 : 1, is_repeat);
    }
    if (way == ASC_NONE || menu->focus == ASC_NONE) {
        return ASC_MENU_NOTHING;
    }
    const int32_t kind =
        go_sideways(menu, &menu->list.items[menu->focus], way == MENU_LEFT ? -1 : 1);
    menu->follows_focus |= kind != ASC_MENU_NOTHING;
    return kind;
}

static int32_t follow_buttons(asc_menu *menu) {
    if (is_pressed(menu, MENU_BACK)) {
        return ASC_MENU_BACK;
    }
    if (menu->focus == ASC_NONE) {
        return ASC_MENU_NOTHING;
    }
    const menu_item *item = &menu->list.items[menu->focus];
    int32_t kind = ASC_MENU_NOTHING;
    if (is_pressed(menu, MENU_ACCEPT)) {
        kind = accept(menu, item);
    } else if (is_pressed(menu, MENU_CLEAR) && item->kind == ITEM_BINDING) {
        kind = asc_menu_clear_slot(menu);
    }
    menu->follows_focus |= kind != ASC_MENU_NOTHING;
    return kind;
}

// A mere move gives way to what comes after it, so that no press in the same tick is lost.
static int32_t follow_input(asc_menu *menu) {
    int32_t (*const sources[])(asc_menu *) = {asc_menu_follow_swipe, asc_menu_follow_pointer,
                                              follow_directions, follow_buttons};
    int32_t kind = ASC_MENU_NOTHING;
    for (size_t index = 0; index < sizeof sources / sizeof *sources; index++) {
        const int32_t latest = kind <= ASC_MENU_SCROLLED ? sources[index](menu) : kind;
        kind = latest != ASC_MENU_NOTHING ? latest : kind;
    }
    return kind;
}

asc_menu_event asc_menu_update(asc_menu *menu) {
    if (menu == NULL) {
        return (asc_menu_event){ASC_MENU_NOTHING, ASC_NONE};
    }
    // Where the mouse went while the menu was not in use is no move over it.
    if (menu->is_listening || menu->input->ticks - menu->input_ticks > 1) {
        asc_menu_note_pointer(menu);
    }
    menu->input_ticks = menu->input->ticks;
    const int32_t kind = menu->is_listening ? asc_menu_keep_listening(menu) : follow_input(menu);
    return (asc_menu_event){kind, menu->focus};
}
