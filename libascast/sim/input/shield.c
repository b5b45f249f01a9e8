// A part of the screen that takes the clicks and fingers that land on it, before any action does.
#include "sim/input/input.h"

bool asc_shield_covers(const shield_state *shield, asc_vec2 place) {
    return place.x >= shield->low.x && place.x < shield->high.x && place.y >= shield->low.y &&
           place.y < shield->high.y;
}

bool asc_shield_press(shield_state *shield, int32_t holder, asc_vec2 place) {
    if (!asc_shield_covers(shield, place) || (holder == SHIELD_MOUSE && !shield->takes_mouse)) {
        shield->holder = shield->holder == holder ? ASC_NONE : shield->holder;
        return false;
    }
    shield->holder = holder;
    shield->drag = (swipe_state){shield->drag.count + 1, place, place, false};
    return true;
}

void asc_shield_move(shield_state *shield, int32_t holder, asc_vec2 place) {
    if (shield->holder == holder) {
        shield->drag.place = place;
    }
}
