// Makes the debug overlay, shows and hides it, and keeps what it is told for the next draw.
#include "ui/debug/debug.h"

#include "base/error.h"
#include "base/memory.h"

#include <math.h>

static const asc_action actions[DEBUG_ACTION_COUNT] = {
    [DEBUG_TOGGLE] = {"debug", 0, {ASC_KEY_F1 + 2}},
    [DEBUG_MOUSE] = {"debug-mouse", 0, {ASC_KEY_F1 + 3}},
    [DEBUG_PREVIOUS] = {"debug-previous", 0, {'['}},
    [DEBUG_NEXT] = {"debug-next", 0, {']'}},
    [DEBUG_LESS] = {"debug-less", 0, {'-', ASC_KEYPAD_MINUS}},
    [DEBUG_MORE] = {"debug-more", 0, {'=', ASC_KEYPAD_PLUS}},
    [DEBUG_RESET] = {"debug-reset", 0, {'0'}},
};

asc_debug *asc_debug_create(asc_input *input, const asc_allocator *allocator, asc_error *error) {
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    asc_debug *debug = asc_allocate(&kept, 1, sizeof *debug, error);
    if (debug == NULL) {
        return NULL;
    }
    debug->allocator = kept;
    debug->first_action = asc_input_add_actions(input, actions, DEBUG_ACTION_COUNT, error);
    if (debug->first_action == ASC_NONE) {
        asc_release(&kept, debug);
        return NULL;
    }
    debug->input = input;
    return debug;
}

void asc_debug_destroy(asc_debug *debug) {
    if (debug != NULL) {
        const asc_allocator allocator = debug->allocator;
        asc_debug_show(debug, false);
        asc_plan_destroy(debug->plan);
        asc_release(&allocator, debug);
    }
}

void asc_debug_show(asc_debug *debug, bool is_shown) {
    if (debug == NULL || debug->is_shown == is_shown) {
        return;
    }
    debug->is_shown = is_shown;
    debug->timing_count = debug->frames = debug->label_count = debug->note_count = 0;
    debug->renewed_at = (double)NAN;
    debug->frame_rate = 0;
    debug->dragged = ASC_NONE;
    debug->drag = debug->input->shield.drag;
    debug->input->shield.high = (asc_vec2){0, 0};
}

bool asc_debug_is_shown(const asc_debug *debug) {
    return debug != NULL && debug->is_shown;
}

void asc_debug_watch(asc_debug *debug, const asc_map *map, const asc_controller *player) {
    if (debug != NULL) {
        asc_plan_destroy(debug->plan);
        debug->plan = NULL;
        debug->map = map;
        debug->player = player;
    }
}

void asc_debug_add_label(asc_debug *debug, asc_vec3 point, const char *text, asc_colour colour) {
    if (asc_debug_is_shown(debug) && text != NULL && debug->label_count < ASC_DEBUG_MAX_LABELS) {
        debug_label *label = &debug->labels[debug->label_count++];
        label->point = point;
        label->colour = colour;
        asc_debug_keep_text(label->text, text);
    }
}

void asc_debug_add_note(asc_debug *debug, const char *text) {
    if (asc_debug_is_shown(debug) && text != NULL && debug->note_count < ASC_DEBUG_MAX_NOTES) {
        asc_debug_keep_text(debug->notes[debug->note_count++], text);
    }
}

bool asc_debug_update(asc_debug *debug, bool has_pointer) {
    if (debug != NULL && asc_input_was_pressed(debug->input, debug->first_action + DEBUG_TOGGLE)) {
        asc_debug_show(debug, !debug->is_shown);
    }
    if (!asc_debug_is_shown(debug)) {
        return false;
    }
    debug->input->shield.takes_mouse = has_pointer;
    asc_debug_work_values(debug);
    return has_pointer && asc_shield_covers(&debug->input->shield, debug->input->pointer);
}
