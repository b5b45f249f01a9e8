// Keeps track of the fingers on a screen, so that no touch is lost however short. What they do is
// for ui/touch to say.
#include "sim/input/input.h"

#include <math.h>

static finger_state *finger_that_is_down(asc_input *input, int32_t id) {
    for (int32_t slot = 0; slot < ASC_INPUT_MAX_FINGERS; slot++) {
        if (input->fingers[slot].is_down && input->fingers[slot].id == id) {
            return &input->fingers[slot];
        }
    }
    return NULL;
}

// A free slot, or failing that one whose touch has ended unseen.
static finger_state *spare_slot(asc_input *input) {
    finger_state *spare = NULL;
    for (int32_t slot = 0; slot < ASC_INPUT_MAX_FINGERS; slot++) {
        finger_state *finger = &input->fingers[slot];
        if (!finger->is_in_use) {
            return finger;
        }
        spare = finger->is_down ? spare : finger;
    }
    return spare;
}

void asc_input_set_finger(asc_input *input, int32_t finger, asc_vec2 place, bool down) {
    if (input == NULL) {
        return;
    }
    const bool is_finite = isfinite(place.x) && isfinite(place.y);
    const asc_vec2 on_screen = {fminf(fmaxf(place.x, 0), 1), fminf(fmaxf(place.y, 0), 1)};
    finger_state *known = finger_that_is_down(input, finger);
    if (known != NULL) {
        known->place = is_finite ? on_screen : known->place;
        known->is_down = down;
        asc_shield_move(&input->shield, (int32_t)(known - input->fingers), known->place);
        return;
    }
    finger_state *landed = down && is_finite ? spare_slot(input) : NULL;
    if (landed != NULL) {
        *landed = (finger_state){.id = finger,
                                 .start = on_screen,
                                 .place = on_screen,
                                 .is_in_use = true,
                                 .is_down = true,
                                 .is_new = true};
        landed->is_ignored =
            asc_shield_press(&input->shield, (int32_t)(landed - input->fingers), on_screen);
        input->uses_touch = true;
    }
}

bool asc_input_uses_touch(const asc_input *input) {
    return input != NULL && input->uses_touch;
}

void asc_input_drop_fingers(asc_input *input, bool lifts) {
    for (asc_id action = 0; action < input->action_count; action++) {
        input->actions[action].touched = 0;
    }
    for (int32_t slot = 0; slot < ASC_INPUT_MAX_FINGERS; slot++) {
        input->fingers[slot].is_ignored = true;
        input->fingers[slot].is_down &= !lifts;
    }
}
