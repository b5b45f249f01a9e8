// Works a menu by mouse or touch: hovering, clicking, dragging a slider or the scroll bar, the
// wheel and swipes.
#include "ui/menu/menu.h"

#include <math.h>

enum { WHEEL_LINES = 3 };

// In cells, with their fractions.
static bool contains(asc_rect box, asc_vec2 point) {
    return point.x >= (float)box.x && point.x < (float)(box.x + box.width) &&
           point.y >= (float)box.y && point.y < (float)(box.y + box.height);
}

static asc_vec2 pointer_on_grid(const asc_menu *menu) {
    return (asc_vec2){menu->pointer.x * (float)menu->columns, menu->pointer.y * (float)menu->rows};
}

static asc_vec2 pointer_on_list(const asc_menu *menu) {
    const asc_vec2 point = pointer_on_grid(menu);
    return (asc_vec2){point.x, point.y + (float)(menu->scroll - menu->body.y)};
}

// In an airy list an item also has half of the blank line on each side.
static asc_id item_under_pointer(const asc_menu *menu) {
    if (!contains(menu->body, pointer_on_grid(menu))) {
        return ASC_NONE;
    }
    asc_vec2 point = pointer_on_list(menu);
    point.y += menu->is_airy ? 0.5F : 0;
    for (asc_id item = 0; item < menu->list.count; item++) {
        asc_rect box = menu->list.items[item].box;
        box.height += menu->is_airy;
        if (asc_menu_can_focus(menu, item) && contains(box, point)) {
            return item;
        }
    }
    return ASC_NONE;
}

// Which of a control's boxes is under the pointer, or ASC_NONE over the label.
static int32_t part_under_pointer(const asc_menu *menu, const menu_item *item, int32_t count) {
    const asc_vec2 point = pointer_on_list(menu);
    if (item->control.y > item->box.y && point.y < (float)item->control.y) {
        return ASC_NONE;
    }
    int32_t part = count - 1;
    while (part >= 0 && point.x < (float)asc_menu_share(item->control, part, count).x) {
        part--;
    }
    return part >= 0 ? part : ASC_NONE;
}

// The middles of the track's end cells are the least and the most.
static int32_t drag(const asc_menu *menu, const menu_item *item) {
    const asc_rect track = asc_menu_track(item);
    const double along = (double)pointer_on_grid(menu).x - track.x - 0.5;
    const double share = fmin(fmax(along / fmax(track.width - 1, 1), 0), 1);
    const double steps = ceil(((double)item->most - item->least) / item->step);
    return asc_menu_change(item, item->least + (int64_t)round(share * steps) * item->step);
}

// Options that do not all fit are one box, whose halves step down and up.
static int32_t click_choice(const asc_menu *menu, const menu_item *item) {
    const bool shows_all = item->parts > 1;
    const int32_t part = part_under_pointer(menu, item, shows_all ? item->parts : 2);
    if (part == ASC_NONE) {
        return ASC_MENU_NOTHING;
    }
    return asc_menu_change(item, shows_all ? part : (int64_t)*item->value + (part == 0 ? -1 : 1));
}

static int32_t click(asc_menu *menu, const menu_item *item) {
    switch (item->kind) {
    case ITEM_CHOICE:
        return click_choice(menu, item);
    case ITEM_SLIDER: {
        const asc_rect track = asc_menu_track(item);
        menu->is_dragging = part_under_pointer(menu, item, 1) != ASC_NONE &&
                            pointer_on_grid(menu).x < (float)(track.x + track.width + 1);
        return menu->is_dragging ? drag(menu, item) : ASC_MENU_NOTHING;
    }
    case ITEM_BINDING:
        return asc_menu_start_listening(menu);
    default:
        return ASC_MENU_CHOSEN;
    }
}

static int32_t point(asc_menu *menu, bool has_clicked) {
    const asc_id under = item_under_pointer(menu);
    if (under == ASC_NONE) {
        const bool is_outside =
            menu->panel.width > 0 && !contains(menu->panel, pointer_on_grid(menu));
        return has_clicked && is_outside ? ASC_MENU_OUTSIDE : ASC_MENU_NOTHING;
    }
    const menu_item *item = &menu->list.items[under];
    const int32_t part =
        item->kind == ITEM_BINDING ? part_under_pointer(menu, item, MENU_SLOTS) : ASC_NONE;
    const int32_t moved = asc_menu_move(menu, under, part != ASC_NONE ? part : menu->slot);
    const int32_t clicked = has_clicked ? click(menu, item) : ASC_MENU_NOTHING;
    return clicked != ASC_MENU_NOTHING ? clicked : moved;
}

// The scroll bar is the right border, and its ends are those of the list.
static int32_t drag_bar(asc_menu *menu) {
    const double along = (double)pointer_on_grid(menu).y - menu->body.y - 0.5;
    const double share = fmin(fmax(along / fmax(menu->body.height - 1, 1), 0), 1);
    return asc_menu_scroll(menu, (int32_t)round(share * (menu->lines - menu->body.height)) -
                                     menu->scroll);
}

static bool holds_bar(asc_menu *menu, bool has_clicked) {
    const asc_rect bar = {menu->panel.x + menu->panel.width - 2, menu->body.y, 2,
                          menu->body.height};
    if (has_clicked) {
        menu->holds_bar = contains(bar, pointer_on_grid(menu));
    }
    menu->holds_bar &= asc_input_is_held(menu->input, menu->actions[MENU_CLICK]);
    return menu->holds_bar;
}

// The second half of a double click must not work whatever the first has put under the pointer.
static bool takes_click(asc_menu *menu, bool has_moved) {
    menu->bounce_ticks = has_moved || menu->bounce_ticks == 0 ? 0 : menu->bounce_ticks - 1;
    menu->has_just_clicked =
        menu->bounce_ticks == 0 && asc_input_was_pressed(menu->input, menu->actions[MENU_CLICK]);
    return menu->has_just_clicked;
}

int32_t asc_menu_follow_pointer(asc_menu *menu) {
    const asc_input *input = menu->input;
    const asc_vec2 pointer = asc_input_pointer(input);
    const bool has_moved = pointer.x != menu->pointer.x || pointer.y != menu->pointer.y;
    const bool has_clicked = takes_click(menu, has_moved);
    menu->pointer = pointer;
    if (holds_bar(menu, has_clicked)) {
        return drag_bar(menu);
    }
    if (menu->is_dragging && !has_clicked) {
        // The last motion may come in the same tick as the release.
        menu->is_dragging = asc_input_is_held(input, menu->actions[MENU_CLICK]);
        if (menu->is_dragging || asc_input_was_released(input, menu->actions[MENU_CLICK])) {
            return has_moved ? drag(menu, &menu->list.items[menu->focus]) : ASC_MENU_NOTHING;
        }
    }
    menu->is_dragging = false;
    const int32_t pointed = has_moved || has_clicked ? point(menu, has_clicked) : ASC_MENU_NOTHING;
    menu->is_dragging &= !asc_input_was_released(input, menu->actions[MENU_CLICK]);
    const int32_t notches = asc_input_was_pressed(input, menu->actions[MENU_SCROLL_DOWN]) -
                            asc_input_was_pressed(input, menu->actions[MENU_SCROLL_UP]);
    const int32_t scrolled = asc_menu_scroll(menu, notches * WHEEL_LINES);
    return pointed != ASC_MENU_NOTHING ? pointed : scrolled;
}

void asc_menu_note_pointer(asc_menu *menu) {
    menu->pointer = asc_input_pointer(menu->input);
    menu->swipe = menu->input->swipe;
    menu->swipe_job = SWIPE_IDLES;
}

static void begin_swipe(asc_menu *menu) {
    menu->pointer = menu->swipe.start;
    const asc_id under = item_under_pointer(menu);
    const bool slides =
        menu->swipe.is_sideways && under != ASC_NONE && menu->list.items[under].kind == ITEM_SLIDER;
    menu->swipe_job = slides ? SWIPE_SLIDES : SWIPE_SCROLLS;
    menu->swipe_scroll = menu->scroll;
    if (slides) {
        asc_menu_move(menu, under, menu->slot);
    }
}

static int32_t continue_swipe(asc_menu *menu) {
    menu->pointer = menu->swipe.place;
    if (menu->swipe_job == SWIPE_SLIDES && menu->list.items[menu->focus].kind == ITEM_SLIDER) {
        return drag(menu, &menu->list.items[menu->focus]);
    }
    const float lines = roundf((menu->swipe.start.y - menu->swipe.place.y) * (float)menu->rows);
    return menu->swipe_job == SWIPE_SCROLLS
               ? asc_menu_scroll(menu, menu->swipe_scroll + (int32_t)lines - menu->scroll)
               : ASC_MENU_NOTHING;
}

int32_t asc_menu_follow_swipe(asc_menu *menu) {
    const swipe_state last = menu->swipe;
    menu->swipe = menu->input->swipe;
    const bool is_new = menu->swipe.count != last.count;
    if (!is_new && menu->swipe.place.x == last.place.x && menu->swipe.place.y == last.place.y) {
        return ASC_MENU_NOTHING;
    }
    // The finger stands in for the pointer, which does not follow it.
    const asc_vec2 pointer = menu->pointer;
    const asc_id focus = menu->focus;
    if (is_new) {
        begin_swipe(menu);
    }
    const int32_t kind = continue_swipe(menu);
    menu->pointer = pointer;
    return kind == ASC_MENU_NOTHING && menu->focus != focus ? ASC_MENU_MOVED : kind;
}
