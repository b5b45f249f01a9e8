// Gives each finger its job where it lands, and turns what it does into actions, look motion, and
// the taps and swipes that menus read.
#include "ui/touch/touch.h"

#include <ascast/steering.h>

#include "sim/input/input.h"

// In columns. A finger may miss a button by a little, and wander a little in a tap.
#define BUTTON_SLACK 2.0F
#define TAP_SLACK 2.0F

// How far the finger is from the middle of the stick, in columns. Beyond the last it drags the
// stick along, so that turning back never takes long.
#define STICK_DEAD_ZONE 1.5F
#define STICK_FULL_WALK 7.5F
#define STICK_RUN 11.0F
#define STICK_LEASH 14.0F

// Mouse counts for a swipe of one span: at the usual sensitivity, 252 and 151 degrees.
static const asc_vec2 counts_a_span = {2000, 1200};

// So many fingers that work nothing else press "debug".
enum { DEBUG_FINGERS = 4 };

typedef struct wishes {
    float strengths[ASC_INPUT_MAX_ACTIONS];
    uint64_t brief; // a bit for each action that went down, and may have come up already
} wishes;

static asc_vec2 on_grid(const asc_touch *touch, asc_vec2 place) {
    const asc_vec2 extent = asc_touch_extent(touch);
    return (asc_vec2){place.x * extent.x, place.y * extent.y};
}

static const touch_button *button_at(const asc_touch *touch, asc_vec2 place) {
    const touch_button *nearest = NULL;
    float least_miss = touch->is_in_menu ? 0 : BUTTON_SLACK;
    for (int32_t index = 0; index < touch->button_count; index++) {
        const touch_button *button = &touch->buttons[index];
        const float miss = asc_touch_distance(place, button->centre) - (float)button->radius;
        if (miss < least_miss && asc_touch_is_showing(touch, button)) {
            nearest = button;
            least_miss = miss;
        }
    }
    return nearest;
}

static int32_t count_grips(const asc_touch *touch, grip_kind kind) {
    int32_t count = 0;
    for (int32_t slot = 0; slot < ASC_INPUT_MAX_FINGERS; slot++) {
        count += touch->grips[slot].kind == kind;
    }
    return count;
}

static touch_grip land(const asc_touch *touch, const finger_state *finger) {
    const asc_vec2 place = on_grid(touch, finger->start);
    const touch_button *button = button_at(touch, place);
    touch_grip grip = {GRIP_FREE, ASC_NONE, .place = place, .origin = place};
    const bool is_on_stick_side = finger->start.x < 0.5F && (touch->gestures & ASC_GESTURE_WALK);
    if (button != NULL) {
        grip.kind = GRIP_BUTTON;
        grip.action = button->action;
        grip.aims = button->place <= ASC_TOUCH_THUMB;
    } else if (!touch->is_in_menu && is_on_stick_side) {
        grip.kind = count_grips(touch, GRIP_STICK) == 0 ? GRIP_STICK : GRIP_FREE;
    } else {
        grip.aims = !touch->is_in_menu;
    }
    return grip;
}

static void push_stick(const asc_touch *touch, touch_grip *grip, wishes *wished) {
    const asc_vec2 push = {grip->place.x - grip->origin.x, grip->place.y - grip->origin.y};
    const float travel = asc_touch_distance(grip->place, grip->origin);
    if (travel <= STICK_DEAD_ZONE || (touch->gestures & ASC_GESTURE_WALK) == 0) {
        return;
    }
    const float speed = fminf((travel - STICK_DEAD_ZONE) / (STICK_FULL_WALK - STICK_DEAD_ZONE), 1);
    wished->strengths[push.y < 0 ? ASC_ACTION_FORWARD : ASC_ACTION_BACK] =
        fabsf(push.y) / travel * speed;
    wished->strengths[push.x < 0 ? ASC_ACTION_LEFT : ASC_ACTION_RIGHT] =
        fabsf(push.x) / travel * speed;
    if (travel > STICK_RUN && (touch->gestures & ASC_GESTURE_RUN) != 0) {
        wished->strengths[ASC_ACTION_RUN] = 1;
    }
    const float dragged = fmaxf(1 - STICK_LEASH / travel, 0);
    grip->origin = (asc_vec2){grip->origin.x + dragged * push.x, grip->origin.y + dragged * push.y};
}

static void look(const asc_touch *touch, asc_vec2 from, asc_vec2 to) {
    const asc_vec2 extent = asc_touch_extent(touch);
    asc_vec2 *motion = &touch->input->motion;
    motion->x += (to.x - from.x) / extent.x * touch->spans.x * counts_a_span.x;
    motion->y += (to.y - from.y) / extent.y * touch->spans.y * counts_a_span.y;
}

// A menu follows the finger that last began to swipe.
static void swipe(const asc_touch *touch, const touch_grip *grip, const finger_state *finger,
                  bool has_just_begun) {
    swipe_state *latest = &touch->input->swipe;
    if (has_just_begun) {
        latest->count++;
        latest->start = finger->start;
        latest->is_sideways =
            fabsf(grip->place.x - grip->origin.x) > fabsf(grip->place.y - grip->origin.y);
    }
    if (latest->start.x == finger->start.x && latest->start.y == finger->start.y) {
        latest->place = finger->place;
    }
}

static bool has_button(const asc_touch *touch, asc_id action) {
    bool is_found = false;
    for (int32_t index = 0; index < touch->button_count; index++) {
        is_found |= touch->buttons[index].action == action &&
                    asc_touch_is_showing(touch, &touch->buttons[index]);
    }
    return is_found;
}

static void follow(asc_touch *touch, touch_grip *grip, const finger_state *finger, wishes *wished) {
    const asc_vec2 place = on_grid(touch, finger->place);
    const bool had_swiped = grip->has_swiped;
    if (grip->aims && (touch->gestures & ASC_GESTURE_LOOK) != 0) {
        look(touch, grip->place, place);
    }
    grip->place = place;
    grip->has_swiped |= asc_touch_distance(place, grip->origin) > TAP_SLACK;
    if (grip->kind == GRIP_BUTTON) {
        if (finger->is_down && has_button(touch, grip->action)) {
            wished->strengths[grip->action] = 1;
        }
        return;
    }
    if (grip->kind == GRIP_STICK && finger->is_down) {
        push_stick(touch, grip, wished);
    } else if (grip->kind == GRIP_FREE && !touch->is_in_menu) {
        touch->input->pointer = finger->place;
    } else if (touch->is_in_menu && grip->has_swiped) {
        swipe(touch, grip, finger, !had_swiped);
    }
    if (!finger->is_down && !grip->has_swiped) {
        touch->input->pointer = finger->start;
        wished->brief |= asc_touch_bit(asc_input_find_action(touch->input, "menu-click"));
    }
}

static void follow_slot(asc_touch *touch, int32_t slot, wishes *wished) {
    finger_state *finger = &touch->input->fingers[slot];
    touch_grip *grip = &touch->grips[slot];
    if (finger->is_ignored) {
        grip->kind = GRIP_NONE;
    }
    if (finger->is_new && !finger->is_ignored) {
        *grip = land(touch, finger);
        wished->brief |= asc_touch_bit(grip->action);
        if (grip->kind != GRIP_BUTTON &&
            count_grips(touch, GRIP_FREE) + count_grips(touch, GRIP_STICK) == DEBUG_FINGERS) {
            wished->brief |= asc_touch_bit(asc_input_find_action(touch->input, "debug"));
            for (int32_t other = 0; other < ASC_INPUT_MAX_FINGERS; other++) {
                touch->input->fingers[other].is_ignored = true;
            }
            grip->kind = GRIP_NONE;
        }
    }
    if (grip->kind != GRIP_NONE) {
        follow(touch, grip, finger, wished);
    }
    finger->is_new = false;
    finger->is_in_use = finger->is_down;
    grip->kind = finger->is_down ? grip->kind : GRIP_NONE;
}

// Fingers that were there already go first, so that one that has left makes way for a new one.
static void follow_fingers(asc_touch *touch, bool are_new, wishes *wished) {
    for (int32_t slot = 0; slot < ASC_INPUT_MAX_FINGERS; slot++) {
        if (touch->input->fingers[slot].is_new == are_new) {
            follow_slot(touch, slot, wished);
        } else if (!are_new) {
            touch->grips[slot].kind = GRIP_NONE;
        }
    }
}

// A button that was let go and hit again since the last update is pressed anew.
static void grant(asc_touch *touch, const wishes *wished) {
    uint64_t held = 0;
    for (asc_id action = 0; action < touch->input->action_count; action++) {
        if ((wished->brief & asc_touch_bit(action)) != 0) {
            asc_input_set_touched(touch->input, action, 0);
            asc_input_set_touched(touch->input, action, 1);
        }
        asc_input_set_touched(touch->input, action, wished->strengths[action]);
        held |= wished->strengths[action] > 0 ? asc_touch_bit(action) : 0;
    }
    touch->has_changed |= held != touch->held;
    touch->held = held;
}

bool asc_touch_update(asc_touch *touch, bool is_in_menu) {
    if (touch == NULL) {
        return false;
    }
    asc_input *input = touch->input;
    bool is_busy = touch->held != 0;
    for (int32_t slot = 0; slot < ASC_INPUT_MAX_FINGERS; slot++) {
        is_busy |= input->fingers[slot].is_in_use;
        input->fingers[slot].is_ignored |=
            is_in_menu != touch->is_in_menu && !input->fingers[slot].is_new;
    }
    touch->has_changed |= is_in_menu != touch->is_in_menu;
    touch->is_in_menu = is_in_menu;
    if (is_busy) {
        wishes wished = {0};
        asc_touch_lay_out(touch);
        follow_fingers(touch, false, &wished);
        follow_fingers(touch, true, &wished);
        grant(touch, &wished);
        touch->has_changed |= !is_in_menu;
    }
    const bool was_in_use = touch->was_in_use;
    touch->was_in_use = input->uses_touch;
    return was_in_use != input->uses_touch ||
           (was_in_use && (touch->has_changed || !touch->is_laid_out));
}
