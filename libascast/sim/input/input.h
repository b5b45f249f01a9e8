// The inside of an input, shared by the code that follows keys and the code that binds them.
#ifndef ASC_SIM_INPUT_INPUT_H
#define ASC_SIM_INPUT_INPUT_H

#include <ascast/input.h>

typedef struct action_state {
    float strength;
    bool pressed, released;
} action_state;

typedef struct key_list {
    asc_key keys[ASC_ACTION_MAX_KEYS];
    int32_t count;
} key_list;

typedef struct action_entry {
    char name[ASC_ACTION_MAX_NAME + 1];
    key_list bound, locked, defaults;
    bool has_defaults;
    uint32_t button;
    float direct;         // from asc_input_set_action()
    float touched;        // from the touch controls
    float press_strength; // of the latest press, for one that is over before its tick
    action_state now, ticked;
} action_entry;

typedef struct key_state {
    float strength;
    bool is_ignored; // until it comes up
} key_state;

// One touch of the screen. It keeps its slot after it has ended, until ui/touch has seen that.
typedef struct finger_state {
    int32_t id;
    asc_vec2 start, place;
    bool is_in_use, is_down;
    bool is_new;     // ui/touch has not seen it yet
    bool is_ignored; // for the rest of the touch
} finger_state;

// The latest swipe over a menu. It stays as it ended until the next one begins.
typedef struct swipe_state {
    uint32_t count; // of swipes so far; it wraps round
    asc_vec2 start, place;
    bool is_sideways; // as it began
} swipe_state;

// The mouse, among the fingers' slots.
enum { SHIELD_MOUSE = ASC_INPUT_MAX_FINGERS };

// Where an overlay takes presses for itself, and the latest that it has taken.
typedef struct shield_state {
    asc_vec2 low, high; // its corners, as for the pointer
    bool takes_mouse;
    int32_t holder; // the slot that is dragging, or ASC_NONE
    swipe_state drag;
} shield_state;

struct asc_input {
    asc_allocator allocator;
    action_entry actions[ASC_INPUT_MAX_ACTIONS];
    int32_t action_count;
    key_state keys[ASC_KEY_LIMIT];
    asc_key last_key, heard_key;
    bool is_listening;
    asc_vec2 motion, pointer;
    finger_state fingers[ASC_INPUT_MAX_FINGERS];
    swipe_state swipe;
    shield_state shield;
    bool uses_touch;
    bool has_menu;  // one has been made for it
    uint32_t ticks; // it wraps round
    asc_action_callback on_change;
    void *user;
};

static inline bool asc_input_has(const asc_input *input, asc_id action) {
    return input != NULL && action >= 0 && action < input->action_count;
}

// Brings an action into line with its keys, its direct strength and the touch controls.
void asc_input_refresh(asc_input *input, asc_id action);

void asc_input_set_touched(asc_input *input, asc_id action, float strength);

// Has every finger ignored from now on, and with `lifts` takes it off the screen too. What the
// fingers held comes up at the next refresh.
void asc_input_drop_fingers(asc_input *input, bool lifts);

bool asc_shield_covers(const shield_state *shield, asc_vec2 place);

// Returns whether the shield takes the press, which must then work nothing else.
bool asc_shield_press(shield_state *shield, int32_t holder, asc_vec2 place);
void asc_shield_move(shield_state *shield, int32_t holder, asc_vec2 place);

// Adds an action with no keys.
asc_id asc_input_name_action(asc_input *input, const char *name, asc_error *error);

#endif
