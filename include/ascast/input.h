/** @file
 * Named actions, and the keys that are bound to them.
 *
 * A display, or the program's own event loop, reports keys and mouse motion as they happen. The
 * simulation calls asc_input_tick() once a tick and then reads actions, never keys.
 */
#ifndef ASCAST_INPUT_H
#define ASCAST_INPUT_H

#include <ascast/key.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on an input. */
enum {
    ASC_INPUT_MAX_ACTIONS = 64, /**< Actions. */
    ASC_ACTION_MAX_KEYS = 8,    /**< Keys bound to one action. */
    ASC_ACTION_MAX_NAME = 31,   /**< Characters in an action's name. */
    ASC_INPUT_MAX_FINGERS = 10, /**< Fingers on the screen at once. */
};

/** Actions, their bindings and their state. */
typedef struct asc_input asc_input;

/** A row of a table of actions. Its layout is frozen. */
typedef struct asc_action {
    const char *name;                  /**< Unique, and made of a-z, 0-9 and hyphens. */
    uint32_t button;                   /**< As for asc_input_set_button(); 0 for none. */
    asc_key keys[ASC_ACTION_MAX_KEYS]; /**< Its keys, up to the first 0. */
} asc_action;

/** Told at once, without waiting for a tick, that an action went down or came up. */
typedef void (*asc_action_callback)(void *user, asc_id action, bool down);

/** Makes an input with no actions. Free it with asc_input_destroy(). */
ASC_API asc_input *asc_input_create(const asc_allocator *allocator, asc_error *error);

/** Frees an input. NULL is allowed. */
ASC_API void asc_input_destroy(asc_input *input);

/** Adds `count` actions, 1 or more, with their keys and buttons, and returns the id of the first.
 *
 * The others follow it in order.
 */
ASC_API asc_id asc_input_add_actions(asc_input *input, const asc_action *actions, int32_t count,
                                     asc_error *error);

/** The action with this name, in any ASCII letter case, or ASC_NONE. */
ASC_API asc_id asc_input_find_action(const asc_input *input, const char *name);

/** An action's name, or NULL if there is none such. It lives as long as the input. */
ASC_API const char *asc_input_action_name(const asc_input *input, asc_id action);

/** Adds a key to those that work an action. A key may work several actions. */
ASC_API asc_status asc_input_bind(asc_input *input, asc_id action, asc_key key, asc_error *error);

/** Takes a key from an action, which comes up if that key alone held it down. */
ASC_API void asc_input_unbind(asc_input *input, asc_id action, asc_key key);

/** An action's keys in the order of their binding, from index 0; then ASC_NONE. */
ASC_API asc_key asc_input_binding(const asc_input *input, asc_id action, int32_t index);

/** Whether `key` is one of an action's keys. */
ASC_API bool asc_input_is_bound(const asc_input *input, asc_id action, asc_key key);

/** Locks the keys that an action has now, in place of any that were locked to it.
 *
 * They work it even after they are unbound, as by a settings file, and menus refuse to rebind them.
 */
ASC_API void asc_input_lock(asc_input *input, asc_id action);

/** Whether a key is locked to an action. */
ASC_API bool asc_input_is_locked(const asc_input *input, asc_id action, asc_key key);

/** Remembers every action's keys as its defaults. Call it before loading the player's own. */
ASC_API void asc_input_keep_defaults(asc_input *input);

/** Gives every action that asc_input_keep_defaults() saw the keys that it had then. */
ASC_API void asc_input_restore_defaults(asc_input *input);

/** Makes an action hold these bits of asc_command::buttons, in place of any that it held. */
ASC_API void asc_input_set_button(asc_input *input, asc_id action, uint32_t button);

/** The bits of asc_command::buttons that an action holds; at first none. */
ASC_API uint32_t asc_input_button(const asc_input *input, asc_id action);

/** Sets the one callback on change; NULL removes it. It may do anything but free the input. */
ASC_API void asc_input_on_change(asc_input *input, asc_action_callback callback, void *user);

/** Reports that a key is down or up. Repeats make no difference. */
ASC_API void asc_input_set_key(asc_input *input, asc_key key, bool down);

/** Reports how far a trigger or a stick's direction is pushed, held to 0 to 1. Above 0 is down. */
ASC_API void asc_input_set_key_strength(asc_input *input, asc_key key, float strength);

/** The key that was last pushed more than half way, or ASC_NONE: it tells which device is in use.
 */
ASC_API asc_key asc_input_last_key(const asc_input *input);

/** Starts or stops listening for a key to bind. Meanwhile no key works an action. */
ASC_API void asc_input_listen(asc_input *input, bool listening);

/** The first key pushed more than half way since listening last began, or ASC_NONE. */
ASC_API asc_key asc_input_heard_key(const asc_input *input);

/** Works an action without a key, as a touch or a script does.
 *
 * `strength` is held to 0 to 1, and any above 0 is down. The strongest of it and the keys counts.
 */
ASC_API void asc_input_set_action(asc_input *input, asc_id action, float strength);

/** Reports mouse motion in the mouse's own counts: x to the right, y down. NaN is ignored. */
ASC_API void asc_input_add_motion(asc_input *input, asc_vec2 motion);

/** The mouse motion since the last call. */
ASC_API asc_vec2 asc_input_take_motion(asc_input *input);

/** Reports where a free mouse or a finger points: 0, 0 is the screen's top left corner and 1, 1 its
 * bottom right. NaN and infinity are ignored.
 */
ASC_API void asc_input_set_pointer(asc_input *input, asc_vec2 pointer);

/** Where it last pointed; at first -1, -1. */
ASC_API asc_vec2 asc_input_pointer(const asc_input *input);

/** Reports that a finger has landed on the screen, has moved, or with `down` false has left it.
 *
 * `finger` is any number that tells it from the others that are down, and `place` is as for
 * asc_input_set_pointer(). A finger that lands at NaN or infinity, or is one too many, is ignored,
 * and one that leaves there leaves from where it was. Do not report the mouse events that a system
 * makes out of touches.
 */
ASC_API void asc_input_set_finger(asc_input *input, int32_t finger, asc_vec2 place, bool down);

/** Whether a finger has landed since a key, a gamepad or the mouse was last used. */
ASC_API bool asc_input_uses_touch(const asc_input *input);

/** Forgets mouse motion and presses that no tick has seen, and ignores each key and finger that is
 * down until it has come up. Then what closed a menu does nothing in play, and the other way round.
 */
ASC_API void asc_input_ignore_held(asc_input *input);

/** Lets go of every key, finger and action and forgets the mouse motion, as when focus is lost. */
ASC_API void asc_input_release_all(asc_input *input);

/** Starts a tick: what the four calls below answer stays fixed until the next one. */
ASC_API void asc_input_tick(asc_input *input);

/** Whether an action is down in this tick. One that came and went since the last tick is. */
ASC_API bool asc_input_is_held(const asc_input *input, asc_id action);

/** How hard an action is held in this tick, from 0 to 1. */
ASC_API float asc_input_strength(const asc_input *input, asc_id action);

/** Whether an action went down between the last tick and this one. */
ASC_API bool asc_input_was_pressed(const asc_input *input, asc_id action);

/** Whether an action came up between the last tick and this one. */
ASC_API bool asc_input_was_released(const asc_input *input, asc_id action);

#ifdef __cplusplus
}
#endif

#endif
