#include "phone.h"

#include <check.h>
#include <math.h>

asc_touch *touch;
asc_id fire, use, halt;

void phone_start(void) {
    static const asc_action actions[] = {
        {"fire", 0, {'X'}}, {"use", 0, {'E'}}, {"halt", 0, {ASC_KEY_ESCAPE}}};
    desk_start();
    fire = asc_input_add_actions(input, actions, 3, NULL);
    use = fire + 1;
    halt = fire + 2;
    touch = asc_touch_create(input, NULL, NULL);
    ck_assert_ptr_nonnull(touch);
    asc_touch_fit(touch, 800, 400, 0);
}

void phone_end(void) {
    asc_touch_destroy(touch);
    desk_end();
}

void put(int32_t finger, asc_vec2 place) {
    asc_input_set_finger(input, finger, place, true);
}

void lift(int32_t finger) {
    asc_input_set_finger(input, finger, (asc_vec2){NAN, NAN}, false);
}

void play_tick(void) {
    asc_touch_update(touch, false);
    asc_input_tick(input);
}

int32_t menu_tick(void) {
    asc_touch_update(touch, true);
    return tick();
}
