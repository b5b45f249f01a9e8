// Until a key repeats, nobody can tell a tap from a hold. So it is pushed as a stick would be: a
// nudge that suits a tap, a creep that bridges the delay, and all the way once the repeats come.
//
//     strength  |--.                  .--------.
//               |  '------------------'        |
//             press                 repeats   silence
//
// Only the newest key repeats, so a walk is carried on for as long as other keys are busy.
#include "platform/terminal/holds.h"

#include <math.h>

#define NUDGE_SECONDS 0.08
// Long enough for the whole rise of a jump whose height follows the key.
#define JUMP_SECONDS 0.4
// A turn gathers speed, and taps this close together each turn further than the last.
#define TURN_RISE_SECONDS 0.25
#define QUICK_TAP_SECONDS 0.25
#define QUICK_TAP_GROWTH 2.0F
// With Shift, a turn is at full speed for this long.
#define SWING_SECONDS 0.25
// A walk that began this recently was pressed together with the key that follows it.
#define CHORD_SECONDS 0.35

static const struct {
    float nudge, creep;
} pushes[ROLE_COUNT] = {
    [ROLE_WALK] = {1, 0.25F},     [ROLE_SIDESTEP] = {1, 0.25F}, [ROLE_TURN] = {0.2F, 0.015F},
    [ROLE_TILT] = {0.4F, 0.015F}, [ROLE_JUMP] = {1, 1},         [ROLE_BUTTON] = {1, 1},
    [ROLE_SWITCH] = {1, 1},       [ROLE_MENU] = {1, 1},
};

static const struct {
    const char *action;
    key_role role;
} named_roles[] = {
    {"forward", ROLE_WALK},    {"back", ROLE_WALK},           {"left", ROLE_SIDESTEP},
    {"right", ROLE_SIDESTEP},  {"turn-left", ROLE_TURN},      {"turn-right", ROLE_TURN},
    {"look-up", ROLE_TILT},    {"look-down", ROLE_TILT},      {"jump", ROLE_JUMP},
    {"menu-up", ROLE_MENU},    {"menu-down", ROLE_MENU},      {"menu-left", ROLE_MENU},
    {"menu-right", ROLE_MENU}, {"menu-scroll-up", ROLE_MENU}, {"menu-scroll-down", ROLE_MENU},
};

static key_role role_of(const asc_input *input, asc_key key, bool is_in_menu, asc_id *action) {
    for (size_t row = 0; row < sizeof named_roles / sizeof *named_roles; row++) {
        *action = asc_input_find_action(input, named_roles[row].action);
        if ((named_roles[row].role == ROLE_MENU) == is_in_menu &&
            asc_input_is_bound(input, *action, key)) {
            return named_roles[row].role;
        }
    }
    for (*action = 0; !is_in_menu && asc_input_action_name(input, *action) != NULL; ++*action) {
        if (asc_input_button(input, *action) != 0 && asc_input_is_bound(input, *action, key)) {
            return ROLE_BUTTON;
        }
    }
    // The debug overlay's sliders step as a menu's do, in play too.
    const bool slides =
        asc_input_is_bound(input, asc_input_find_action(input, "debug-less"), key) ||
        asc_input_is_bound(input, asc_input_find_action(input, "debug-more"), key);
    return slides ? ROLE_MENU : ROLE_SWITCH;
}

static bool is_walking(key_role role) {
    return role == ROLE_WALK || role == ROLE_SIDESTEP;
}

static bool is_looking(key_role role) {
    return role == ROLE_TURN || role == ROLE_TILT;
}

static void let_go(key_hold *hold, asc_input *input) {
    asc_input_set_key(input, hold->key, false);
    *hold = (key_hold){0};
}

// What a stroke in one role does to a key that is down in another.
static void interrupt(key_holds *holds, asc_input *input, key_role role, key_role by, double now) {
    key_hold *hold = &holds->roles[role];
    const bool seems_held =
        hold->is_repeating || hold->is_carried || now - hold->start <= CHORD_SECONDS;
    if (role > ROLE_JUMP || (role == ROLE_SIDESTEP && by == ROLE_WALK)) {
        let_go(hold, input);
    } else if (is_walking(role) && seems_held) {
        hold->is_carried = true;
        hold->end = now + asc_strokes_first_silence(&holds->strokes);
    }
}

static double seconds_to_hold(const key_holds *holds, key_role role, bool is_repeat) {
    if (role == ROLE_MENU) {
        return 0;
    }
    if (is_repeat || role == ROLE_BUTTON) {
        return asc_strokes_later_silence(&holds->strokes);
    }
    return role == ROLE_JUMP ? JUMP_SECONDS : asc_strokes_first_silence(&holds->strokes);
}

static void strike(key_holds *holds, asc_input *input, const key_stroke *stroke, key_role role,
                   asc_id action, double now) {
    key_hold *hold = &holds->roles[role];
    const key_hold before = *hold;
    const bool goes_on = before.key != 0 && before.action == action;
    if (!stroke->is_repeat || role == ROLE_MENU || before.key != stroke->key) {
        let_go(hold, input);
    }
    if (before.is_carried && !goes_on) {
        return; // the opposite key only stops it
    }
    const bool is_quick = goes_on && now - before.start <= QUICK_TAP_SECONDS && !stroke->is_repeat;
    *hold = (key_hold){
        .key = stroke->key,
        .action = action,
        .start = stroke->is_repeat && before.is_repeating ? before.start : now,
        .end = now + seconds_to_hold(holds, role, stroke->is_repeat),
        .nudge = is_quick ? fminf(before.nudge * QUICK_TAP_GROWTH, 1) : pushes[role].nudge,
        .is_repeating = stroke->is_repeat,
        .is_shifted = stroke->is_shifted,
        .is_carried = before.is_carried && !stroke->is_repeat,
    };
    asc_input_set_key_strength(input, hold->key, hold->nudge);
}

static float strength_of(const key_hold *hold, key_role role, double now) {
    const double age = now - hold->start;
    const bool swings = is_looking(role) && hold->is_shifted && age < SWING_SECONDS;
    if (hold->is_carried || swings) {
        return 1;
    }
    if (hold->is_repeating) {
        return fminf(hold->nudge + (float)(age / TURN_RISE_SECONDS), 1);
    }
    return age < NUDGE_SECONDS ? hold->nudge : pushes[role].creep;
}

static void take_strokes(key_holds *holds, asc_input *input, bool is_in_menu, double now) {
    while (holds->strokes.count > 0) {
        asc_id action = ASC_NONE;
        const key_role role = role_of(input, holds->strokes.waiting->key, is_in_menu, &action);
        const key_stroke *stroke = asc_strokes_next(&holds->strokes, role == ROLE_SWITCH, now);
        if (stroke == NULL) {
            return;
        }
        for (key_role other = 0; other < ROLE_COUNT; other++) {
            if (other != role && holds->roles[other].key != 0) {
                interrupt(holds, input, other, role, now);
            }
        }
        // A repeat must not work a switch again, even if a slow link has let it come up.
        if (role != ROLE_SWITCH || !stroke->is_repeat || holds->roles[role].key == stroke->key) {
            strike(holds, input, stroke, role, action, now);
        }
        asc_strokes_take(&holds->strokes, now);
    }
}

static void set_running(key_holds *holds, asc_input *input, bool is_running) {
    holds->is_running = is_running;
    asc_input_set_key(input, ASC_KEY_LEFT_SHIFT, is_running);
}

void asc_holds_update(key_holds *holds, asc_input *input, bool is_in_menu, double now) {
    for (key_role role = 0; is_in_menu && role <= ROLE_JUMP; role++) {
        let_go(&holds->roles[role], input);
    }
    take_strokes(holds, input, is_in_menu, now);
    bool is_running = false;
    for (key_role role = 0; role < ROLE_COUNT; role++) {
        key_hold *hold = &holds->roles[role];
        if (now >= hold->end) {
            let_go(hold, input);
        } else {
            asc_input_set_key_strength(input, hold->key, strength_of(hold, role, now));
            is_running |= is_walking(role) && hold->is_shifted;
        }
    }
    if (is_running != holds->is_running) {
        set_running(holds, input, is_running);
    }
}

void asc_holds_release(key_holds *holds, asc_input *input) {
    for (key_role role = 0; role < ROLE_COUNT; role++) {
        let_go(&holds->roles[role], input);
    }
    set_running(holds, input, false);
    holds->strokes.count = 0;
}
