// Dead zones and response curves, from a pad's raw axes to the strength of each of its keys.
#include <ascast/gamepad.h>

#include <math.h>

// Shares of the whole travel. Worn sticks rest off centre, and few reach the rim on a diagonal.
#define STICK_DEAD_ZONE 0.2F
#define TRIGGER_DEAD_ZONE 0.15F
#define FULL_TRAVEL 0.95F

// The aiming curve's slope as it leaves the dead zone. A cube makes up the rest.
#define AIMING_SLOPE 0.3F

static float beyond(float travel, float dead_zone) {
    return travel > dead_zone ? fminf((travel - dead_zone) / (FULL_TRAVEL - dead_zone), 1) : 0;
}

static float trigger_strength(float axis) {
    return axis != 0 && isfinite(axis) ? beyond((axis + 1) / 2, TRIGGER_DEAD_ZONE) : 0;
}

// `direction` counts clockwise from up, as the keys do.
static float stick_strength(asc_vec2 stick, int32_t direction, float slope) {
    const float travel = sqrtf(stick.x * stick.x + stick.y * stick.y);
    const float push = beyond(travel, STICK_DEAD_ZONE);
    const float along[] = {-stick.y, stick.x, stick.y, -stick.x};
    if (!isfinite(travel) || push == 0 || along[direction] <= 0) {
        return 0;
    }
    return push * (slope + (1 - slope) * push * push) * along[direction] / travel;
}

static float key_strength(const asc_gamepad *pad, asc_key key) {
    if (key >= ASC_RIGHT_STICK_UP) {
        return stick_strength(pad->right_stick, key - ASC_RIGHT_STICK_UP, AIMING_SLOPE);
    }
    if (key >= ASC_LEFT_STICK_UP) {
        return stick_strength(pad->left_stick, key - ASC_LEFT_STICK_UP, 1);
    }
    if (key >= ASC_GAMEPAD_LEFT_TRIGGER) {
        return trigger_strength(key == ASC_GAMEPAD_LEFT_TRIGGER ? pad->left_trigger
                                                                : pad->right_trigger);
    }
    return (float)(pad->buttons >> (key - ASC_GAMEPAD_A) & 1U);
}

void asc_input_set_gamepads(asc_input *input, const asc_gamepad *pads, int32_t count) {
    for (asc_key key = ASC_GAMEPAD_A; asc_key_is_gamepad(key); key++) {
        float strongest = 0;
        for (int32_t index = 0; pads != NULL && index < count; index++) {
            strongest = fmaxf(strongest, key_strength(&pads[index], key));
        }
        asc_input_set_key_strength(input, key, strongest);
    }
}
