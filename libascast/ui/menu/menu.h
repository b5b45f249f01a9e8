// The inside of a menu, shared by the code that builds it, lays it out, works it and draws it.
#ifndef ASC_UI_MENU_MENU_H
#define ASC_UI_MENU_MENU_H

#include <ascast/menu.h>

#include "base/integers.h"
#include "base/memory.h"
#include "sim/input/input.h"

typedef enum menu_action {
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_CLEAR,
    MENU_CLICK,
    MENU_SCROLL_UP,
    MENU_SCROLL_DOWN,
    MENU_ACTION_COUNT,
} menu_action;

// The kinds from ITEM_BUTTON on can take the focus, and those after it have a label and a control.
typedef enum item_kind {
    ITEM_HEADING,
    ITEM_PARAGRAPH,
    ITEM_FACT,
    ITEM_BUTTON,
    ITEM_CHOICE,
    ITEM_SLIDER,
    ITEM_BINDING,
} item_kind;

// A binding's slots are two for keys and the mouse, then one for the gamepad.
enum { MENU_PAD_SLOT = 2, MENU_SLOTS = 3 };

enum { MENU_DOUBLE_CLICK_TICKS = 18 };

typedef struct menu_item {
    item_kind kind;
    char *label, *help;
    char *detail; // a fact's value, a choice's options or a slider's unit
    int32_t *value;
    int32_t least, most, step;
    asc_id action;
    asc_colour colour;
    bool is_disabled, wants_beside;

    // From the last layout. `box` and `control` count lines from the top of the whole list.
    asc_rect box, control;
    bool is_beside;
    int32_t parts; // the boxes that the control is divided into: slots, or options if they all fit
} menu_item;

// Why the foot of the panel names another binding.
typedef enum menu_note { NOTE_NONE, NOTE_TAKEN, NOTE_LOCKED } menu_note;

typedef enum swipe_job { SWIPE_IDLES, SWIPE_SCROLLS, SWIPE_SLIDES } swipe_job;

struct asc_menu {
    asc_allocator allocator;
    asc_input *input;
    asc_id actions[MENU_ACTION_COUNT];
    char *title;
    ASC_ARRAY(menu_item) list;

    asc_id focus;
    int32_t slot;          // of the binding with the focus
    int32_t scroll;        // lines hidden above
    bool follows_focus;    // the next layout scrolls to it
    int32_t held_way;      // the menu_action that is repeating, or ASC_NONE
    int32_t held_ticks;    // since it last acted; negative before its first repeat
    asc_vec2 pointer;      // as of the last tick
    uint32_t input_ticks;  // the input's count when the pointer was last noted
    bool is_dragging;      // the slider with the focus
    bool holds_bar;        // the scroll bar is being dragged
    bool is_listening;     // for the key of `slot`
    bool has_just_clicked; // in the last tick
    int32_t
        bounce_ticks;  // left in which a click is the rest of the double click that opened the page
    swipe_state swipe; // as of the last tick
    int32_t swipe_scroll; // where the list was when it began
    swipe_job swipe_job;
    bool is_for_fingers; // as the page began, so that nothing moves under the first one
    menu_note note;
    asc_id noted_item;

    // From the last layout, in cells.
    int32_t columns, rows;
    asc_rect panel, body, foot;
    int32_t lines; // in the whole list
    bool is_airy;
};

static inline bool asc_menu_can_focus(const asc_menu *menu, asc_id item) {
    return menu != NULL && item >= 0 && item < menu->list.count &&
           menu->list.items[item].kind >= ITEM_BUTTON && !menu->list.items[item].is_disabled;
}

static inline int32_t asc_menu_width_of(const char *text) {
    return asc_text_measure(text, 0).width;
}

// menu.c

// Puts a copy of `text`, which may be NULL, in place of `*kept`.
asc_status asc_menu_replace_text(const asc_menu *menu, char **kept, const char *text,
                                 asc_error *error);

// position.c

// Copies one of the texts between bars, or "" if there are not that many.
void asc_menu_option(const char *options, int32_t index, char text[ASC_MENU_MAX_TEXT + 1]);

// These three return the kind of event: ASC_MENU_NOTHING if all was as asked already.
int32_t asc_menu_move(asc_menu *menu, asc_id item, int32_t slot);
int32_t asc_menu_change(const menu_item *item, int64_t value);
int32_t asc_menu_scroll(asc_menu *menu, int32_t lines);

// layout.c

void asc_menu_lay_out(asc_menu *menu, asc_rect area, const asc_menu_style *style);

// One of `count` boxes that share a row, with a column between them.
asc_rect asc_menu_share(asc_rect row, int32_t index, int32_t count);

// The part of a slider's control that is left of its number.
asc_rect asc_menu_track(const menu_item *item);

// keys.c

// The key in one of a binding's slots, or ASC_NONE.
asc_key asc_menu_slot_key(const asc_menu *menu, const menu_item *item, int32_t slot);

// These act on the slot with the focus, and return the kind of event.
int32_t asc_menu_start_listening(asc_menu *menu);
int32_t asc_menu_keep_listening(asc_menu *menu);
int32_t asc_menu_clear_slot(asc_menu *menu);

void asc_menu_stop_listening(asc_menu *menu);

// pointer.c

// Acts on the pointer, its button and the wheel, and returns the kind of event.
int32_t asc_menu_follow_pointer(asc_menu *menu);

// The same for a finger's swipe, which drags a slider sideways and otherwise scrolls.
int32_t asc_menu_follow_swipe(asc_menu *menu);

// Takes where the pointer and any swipe have got to as no move over the menu.
void asc_menu_note_pointer(asc_menu *menu);

#endif
