/** @file
 * Menus: a panel of items, laid out for any grid and worked by mouse, keyboard or gamepad.
 *
 * Add the items, then call asc_menu_update() in each tick and asc_menu_draw() in each draw. Choices
 * and sliders change the caller's own numbers, which must outlive their items. Texts are copied.
 *
 * Calls that add an item return its id, which counts up from 0.
 */
#ifndef ASCAST_MENU_H
#define ASCAST_MENU_H

#include <ascast/input.h>
#include <ascast/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on a menu. */
enum {
    ASC_MENU_MAX_ITEMS = 1024, /**< Items. */
    ASC_MENU_MAX_TEXT = 1024,  /**< Bytes in any one text. */
};

/** What a tick did to a menu. After any but the first, it needs drawing again. */
enum {
    ASC_MENU_NOTHING = 0,   /**< Nothing. */
    ASC_MENU_MOVED = 1,     /**< The focus moved to `item`, or within it. */
    ASC_MENU_SCROLLED = 2,  /**< Other lines came into view. */
    ASC_MENU_CHANGED = 3,   /**< The value or the keys of `item` changed. */
    ASC_MENU_CHOSEN = 4,    /**< The button `item` was pressed. */
    ASC_MENU_BACK = 5,      /**< The player asked to leave. */
    ASC_MENU_OUTSIDE = 6,   /**< The player clicked beside the panel. */
    ASC_MENU_LISTENING = 7, /**< `item` now waits for a key. */
    ASC_MENU_CANCELLED = 8, /**< Its keys stay as they were. */
};

/** A list of items, its focus and how far it is scrolled. */
typedef struct asc_menu asc_menu;

/** What happened. Its layout is frozen. */
typedef struct asc_menu_event {
    int32_t kind; /**< An ASC_MENU value. */
    asc_id item;  /**< The item with the focus, or ASC_NONE. */
} asc_menu_event;

/** Names a key for the player, as asc_display_key_label() does; NULL stands for asc_key_name(). */
typedef const char *(*asc_label_callback)(void *user, asc_key key);

/** How a menu looks, and the few words that are its own. A NULL text shows nothing. */
typedef struct asc_menu_style {
    uint32_t size;             /**< sizeof this struct. */
    int32_t width;             /**< Of the panel, if there is room; default 48 columns. */
    int32_t align;             /**< An ASC_ALIGN value for the panel; default the centre. */
    int32_t vertical_align;    /**< The same, from top to bottom. */
    int32_t border;            /**< An ASC_BORDER value; default a single line. */
    bool is_airy;              /**< Leaves a line between items if there is room; default false. */
    bool hides_title;          /**< For a program that shows it in another way; default false. */
    asc_colour panel;          /**< Behind it all. */
    asc_colour line;           /**< The border, rules and the empty part of a slider. */
    asc_colour text;           /**< Labels. */
    asc_colour faint;          /**< Help, disabled items and what is not chosen. */
    asc_colour accent;         /**< The title, headings, values and the focus. */
    asc_colour on_accent;      /**< Text on the accent. */
    asc_colour well;           /**< Behind buttons, options and keys. */
    asc_colour band;           /**< Behind the row with the focus. */
    const char *slot_captions; /**< Over the three keys of a binding: "KEY|OR|GAMEPAD". */
    const char *key_prompt;    /**< While it waits for a key or a mouse button. */
    const char *pad_prompt;    /**< While it waits for a gamepad's control. */
    const char *taken_note;    /**< Before the label of the binding that lost a key. */
    const char *locked_note;   /**< Before the label of the binding that will not give one up. */
    asc_label_callback labeller; /**< Default NULL, for asc_key_name(). */
    void *user;                  /**< Handed to `labeller`. */
} asc_menu_style;

/** Adds the actions that work menus, with locked keys. An app's input has them already.
 *
 * They are "menu-up", "menu-down", "menu-left", "menu-right", "menu-accept", "menu-back",
 * "menu-clear", "menu-click", "menu-scroll-up" and "menu-scroll-down".
 */
ASC_API asc_status asc_input_add_menu_actions(asc_input *input, asc_error *error);

/** Whether any menu action was pressed in this tick. False for NULL.
 *
 * The player may have given a menu's key to another action too, which should then give way.
 */
ASC_API bool asc_input_was_menu_pressed(const asc_input *input);

/** Fills in the defaults. */
ASC_API void asc_menu_style_init(asc_menu_style *style, size_t size);

/** Makes an empty menu, worked by an input that has the menu actions and outlives it.
 *
 * Free it with asc_menu_destroy().
 */
ASC_API asc_menu *asc_menu_create(asc_input *input, const asc_allocator *allocator,
                                  asc_error *error);

/** Frees a menu. NULL is allowed. */
ASC_API void asc_menu_destroy(asc_menu *menu);

/** Removes every item, to start a new page under `title`, which may be NULL. */
ASC_API asc_status asc_menu_begin(asc_menu *menu, const char *title, asc_error *error);

/** Adds a heading. An empty one is a plain rule. */
ASC_API asc_id asc_menu_add_heading(asc_menu *menu, const char *label, asc_error *error);

/** Adds a label with a value at the right or, if `value` is NULL, a centred paragraph. */
ASC_API asc_id asc_menu_add_text(asc_menu *menu, const char *label, const char *value,
                                 asc_error *error);

/** Adds a button on a line of its own. */
ASC_API asc_id asc_menu_add_button(asc_menu *menu, const char *label, asc_error *error);

/** Adds a button beside the last one, or under it where the row would be too narrow. */
ASC_API asc_id asc_menu_add_button_beside(asc_menu *menu, const char *label, asc_error *error);

/** Adds a choice among options such as "Low|High"; `*value` is the chosen one's index. */
ASC_API asc_id asc_menu_add_choice(asc_menu *menu, const char *label, int32_t *value,
                                   const char *options, asc_error *error);

/** Adds a switch: `*value` is 0 for off and 1 for on. */
ASC_API asc_id asc_menu_add_switch(asc_menu *menu, const char *label, int32_t *value,
                                   asc_error *error);

/** Adds a slider that moves `*value` in steps from `least` up to `most`. `unit` may be NULL. */
ASC_API asc_id asc_menu_add_slider(asc_menu *menu, const char *label, int32_t *value, int32_t least,
                                   int32_t most, int32_t step, const char *unit, asc_error *error);

/** Adds a row that shows and rebinds an action's first two keys and its first gamepad control.
 *
 * A key that it is given is taken from the menu's other bindings, and from no other action.
 */
ASC_API asc_id asc_menu_add_binding(asc_menu *menu, const char *label, asc_id action,
                                    asc_error *error);

/** Replaces an item's label, and leaves the focus and the scrolling as they are. */
ASC_API asc_status asc_menu_set_label(asc_menu *menu, asc_id item, const char *label,
                                      asc_error *error);

/** Sets what shows at the foot of the panel while an item has the focus; NULL for nothing. */
ASC_API asc_status asc_menu_set_help(asc_menu *menu, asc_id item, const char *help,
                                     asc_error *error);

/** A disabled item is faint, and the focus passes it by. */
ASC_API void asc_menu_set_enabled(asc_menu *menu, asc_id item, bool enabled);

/** Gives an item's label a colour of its own. Alpha 0 returns it to the style's. */
ASC_API void asc_menu_set_colour(asc_menu *menu, asc_id item, asc_colour colour);

/** Moves the focus to an item, if it can take it. It starts on the first that can. */
ASC_API void asc_menu_set_focus(asc_menu *menu, asc_id item);

/** The item with the focus, or ASC_NONE. */
ASC_API asc_id asc_menu_focus(const asc_menu *menu);

/** Acts on the tick that asc_input_tick() has just started. Held directions repeat.
 *
 * The pointer finds items where they were last drawn, taking those cells to cover the screen.
 */
ASC_API asc_menu_event asc_menu_update(asc_menu *menu);

/** Lays the panel out within `area`, or the whole buffer for NULL, and draws it over the cells.
 *
 * What does not fit scrolls. `style` may be NULL for the defaults. It does not allocate.
 */
ASC_API asc_status asc_menu_draw(asc_menu *menu, asc_cells *cells, const asc_rect *area,
                                 const asc_menu_style *style, asc_error *error);

/** The cells that the panel last took, for drawing around it; empty before a page is drawn. */
ASC_API asc_rect asc_menu_panel(const asc_menu *menu);

#ifdef __cplusplus
}
#endif

#endif
