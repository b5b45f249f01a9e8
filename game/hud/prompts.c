// What names a key: the prompt for a device, and the hints at the start.
#include "base/list.h"
#include "hud/parts.h"
#include "look/text_grid.h"

#include <stdio.h>

enum { MOST_HINT_ACTIONS = 4, MOST_HINT_COLUMNS = 48, PROMPT_DROP_ROWS = 3 };

// When a hint is given. A terminal may have no mouse, and cannot tell that Shift is held.
enum { ARMED = 1, UNARMED = 2, IN_TERMINALS = 4, ELSEWHERE = 8, UNDER_THREAT = 16 };

static const struct {
    const char *meaning;
    const char *actions[MOST_HINT_ACTIONS];
    uint32_t conditions; // all of which must hold
} hints[] = {
    {"move", {"forward", "left", "back", "right"}, 0},
    {"turn", {"turn-left", "turn-right"}, IN_TERMINALS},
    {"run", {"run"}, ARMED | ELSEWHERE},
    {"fire", {"fire"}, ARMED | UNDER_THREAT},
    {"torch", {"fire"}, UNARMED},
    {"hide", {"run"}, UNARMED | UNDER_THREAT | ELSEWHERE},
    {"hide", {"hide"}, UNARMED | UNDER_THREAT | IN_TERMINALS},
    {"use", {"use"}, UNDER_THREAT},
    {"jump", {"jump"}, 0},
    {"map", {"map"}, 0},
    {"pause", {"pause"}, 0},
};

enum { HINT_COUNT = sizeof hints / sizeof *hints };

static bool uses_gamepad(asc_app *app) {
    return asc_key_is_gamepad(asc_input_last_key(asc_app_input(app)));
}

// Single letters run together, as in WASD.
static void label_hint(char keys[LINE_BYTES], asc_app *app, int32_t hint) {
    keys[0] = '\0';
    if (hints[hint].actions[1] != NULL && uses_gamepad(app)) {
        (void)snprintf(keys, LINE_BYTES, "Stick");
        return;
    }
    for (int32_t index = 0; index < MOST_HINT_ACTIONS; index++) {
        const char *label = asc_app_action_label(app, hints[hint].actions[index]);
        append_to_list(keys, LINE_BYTES, width_of(label) > 1 ? " " : "", label);
    }
}

static bool applies(const frame *now, int32_t hint) {
    const setup *chosen = &now->played->setup;
    const uint32_t holding = (modes[chosen->mode].is_armed ? ARMED : UNARMED) |
                             (is_terminal(now->sheet.app) ? IN_TERMINALS : ELSEWHERE) |
                             (chosen->is_peaceful ? 0U : UNDER_THREAT);
    return (hints[hint].conditions & ~holding) == 0;
}

// Lays the hints out in lines that end on `bottom`, in the left half of the screen, which the
// weapon leaves free. Returns the row above them.
static int32_t draw_hints(const frame *now, int32_t bottom, float opacity) {
    const canvas *sheet = &now->sheet;
    char keys[HINT_COUNT][LINE_BYTES];
    pen places[HINT_COUNT];
    pen next = {sheet->text, sheet->inside.x, 0, opacity};
    for (int32_t hint = 0; hint < HINT_COUNT; hint++) {
        label_hint(keys[hint], sheet->app, hint);
        if (keys[hint][0] == '\0' || !applies(now, hint)) {
            places[hint].cells = NULL;
            continue;
        }
        const int32_t width = width_of(keys[hint]) + width_of(hints[hint].meaning) + 3;
        if (next.column > sheet->inside.x &&
            next.column + width > least(sheet->columns / 2, MOST_HINT_COLUMNS)) {
            next.column = sheet->inside.x;
            next.row++;
        }
        places[hint] = next;
        next.column += width;
    }
    for (int32_t hint = 0; hint < HINT_COUNT; hint++) {
        if (places[hint].cells != NULL) {
            places[hint].row += bottom - next.row;
            write_plate(&places[hint], keys[hint], brass, smoke);
            write_text(&places[hint], hints[hint].meaning, chalk, smoke);
            write_text(&places[hint], " ", chalk, smoke);
        }
    }
    return bottom - next.row - 1;
}

static void draw_refusal(const frame *now, int32_t row, const char *text, asc_colour colour) {
    const bool was_tried = now->latest->refusal_ticks > 0;
    write_centred(&now->sheet, row, text, was_tried ? soot : colour, was_tried ? colour : smoke, 1);
}

void draw_key_prompt(const frame *now, int32_t row, const char *action, const char *text) {
    const char *key = asc_app_action_label(now->sheet.app, action);
    pen at = {now->sheet.text, (now->sheet.columns - width_of(key) - width_of(text) - 4) / 2, row,
              1};
    write_plate(&at, key, soot, brass);
    write_plate(&at, text, chalk, smoke);
}

void draw_prompt(const frame *now) {
    const run *played = now->played;
    const asc_id device = run_usable(played);
    if (device == ASC_NONE) {
        return;
    }
    const mind *thoughts = run_mind(played, device);
    const bool is_node = asc_simulation_read_actor(played->simulation, device)->kind == KIND_NODE;
    const int32_t needed = thoughts->variant;
    const int32_t row = now->sheet.rows / 2 + PROMPT_DROP_ROWS;
    const char *name = cards[needed].title;
    char text[LINE_BYTES];
    if (needed != CARD_NONE && !played->now.has_card[needed]) {
        (void)snprintf(text, sizeof text, "LOCKED · NEEDS THE %s KEYCARD", name);
        draw_refusal(now, row, text, cards[needed].colour);
        return;
    }
    if (thoughts->mood == MOOD_GUARDED) {
        draw_refusal(now, row, is_node ? "SHIELDED · CLEAR THE AREA FIRST" : "NOT IN SERVICE YET",
                     chalk);
        return;
    }
    const char *own = thoughts->part != ASC_NONE ? played->story.parts[thoughts->part].text : "";
    if (own[0] != '\0') {
        (void)snprintf(text, sizeof text, "%s", own);
    } else if (needed != CARD_NONE) {
        (void)snprintf(text, sizeof text, "Swipe the %s keycard", name);
    } else {
        (void)snprintf(text, sizeof text, "%s",
                       is_node ? "Shut down the node" : "Press the switch");
    }
    draw_key_prompt(now, row, "use", text);
}

// The buttons speak for themselves. They and the weapon take the foot of the screen.
static void draw_touch_hint(const frame *now) {
    const int32_t ticks = now->latest->hint_ticks;
    if (ticks > 0) {
        write_centred(&now->sheet, now->sheet.rows / 2 + PROMPT_DROP_ROWS - 1,
                      "Swipe on the right to look", chalk, smoke, opacity_with(ticks));
    }
}

int32_t draw_controls(const frame *now, int32_t bottom) {
    if (asc_input_uses_touch(asc_app_input(now->sheet.app))) {
        draw_touch_hint(now);
        return bottom;
    }
    const uint32_t state = asc_display_state(asc_app_display(now->sheet.app));
    if ((state & ASC_DISPLAY_IS_MOUSE_FREE) != 0 && !uses_gamepad(now->sheet.app) &&
        !is_terminal(now->sheet.app)) {
        const bool is_paused = (state & ASC_DISPLAY_IS_UNFOCUSED) != 0;
        const int32_t row = draw_hints(now, bottom, 1);
        write_plate(&(pen){now->sheet.text, now->sheet.inside.x, row, 1},
                    is_paused ? "PAUSED - CLICK TO GO ON" : "CLICK TO LOOK AROUND", soot, brass);
        return row - 1;
    }
    const int32_t ticks = now->latest->hint_ticks;
    return ticks > 0 ? draw_hints(now, bottom, opacity_with(ticks)) : bottom;
}
