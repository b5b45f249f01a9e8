// The frames are those of data/cast/, where a comment above each piece of art lists them.
#include "view/poses.h"

#define IN(name) (1U << MOOD_##name)
#define OTHERWISE UINT32_MAX
#define STRIKING (IN(WINDING_UP) | IN(ATTACKING))

#define SHOPPER(variant, name)                                                                     \
    {IN(FLEEING), variant, name "-fright", 0, 2, 8, false},                                        \
        {IN(COWERING), variant, name "-fright", 2, 1, 1, false}, {                                 \
        OTHERWISE, variant, name, 0, 2, 18, true                                                   \
    }

#define DEVICE(variant, name)                                                                      \
    {IN(GUARDED), variant, name, 2, 1, 1, false}, {IN(SPENT), variant, name, 3, 1, 1, false}, {    \
        OTHERWISE, variant, name, 0, 2, 30, false                                                  \
    }

#define PHASE(phase)                                                                               \
    {STRIKING, phase, "manager", 2 * (phase) + 1, 1, 1, false}, {                                  \
        OTHERWISE, phase, "manager", 2 * (phase), 1, 1, false                                      \
    }

#define ALWAYS(name, count, frame_ticks)                                                           \
    {                                                                                              \
        { OTHERWISE, ANY_VARIANT, name, 0, count, frame_ticks, false }                             \
    }

const pose poses[KIND_COUNT][MAX_POSES] = {
    [KIND_DRONE] = {{IN(IDLE), ANY_VARIANT, "drone", 0, 2, 6, false},
                    {IN(WINDING_UP), ANY_VARIANT, "drone", 4, 1, 1, false},
                    {IN(ATTACKING), ANY_VARIANT, "drone", 5, 1, 1, false},
                    {IN(STUNNED), ANY_VARIANT, "drone", 6, 1, 1, false},
                    {OTHERWISE, ANY_VARIANT, "drone", 2, 2, 4, false}},
    [KIND_CART] = {{IN(WINDING_UP), ANY_VARIANT, "cart-poses", 0, 2, 4, false},
                   {IN(STUNNED), ANY_VARIANT, "cart-poses", 2, 2, 12, false},
                   {OTHERWISE, ANY_VARIANT, "cart", 0, 2, 5, true}},
    [KIND_GUARD] = {{IN(WINDING_UP), ANY_VARIANT, "guard-poses", 0, 1, 1, false},
                    {IN(ATTACKING), ANY_VARIANT, "guard-poses", 1, 1, 1, false},
                    {IN(STUNNED), ANY_VARIANT, "guard-poses", 2, 1, 1, false},
                    {OTHERWISE, ANY_VARIANT, "guard", 0, 2, 20, true}},
    [KIND_BOSS] = {{IN(STUNNED), ANY_VARIANT, "manager", 6, 1, 1, false},
                   PHASE(0),
                   PHASE(1),
                   PHASE(2)},
    [KIND_SHOPPER] = {SHOPPER(0, "spender"), SHOPPER(1, "child"), SHOPPER(2, "pensioner"),
                      SHOPPER(3, "teenager"), SHOPPER(4, "tourist"), SHOPPER(5, "courier")},
    [KIND_BOLT] = ALWAYS("bolt", 2, 5),
    [KIND_ROCKET] = ALWAYS("rocket", 2, 5),
    [KIND_CAN] = ALWAYS("can", 4, 5),
    [KIND_MEDKIT] = ALWAYS("medkit", 1, 1),
    [KIND_POPPERS] = ALWAYS("poppers", 1, 1),
    [KIND_CANS] = ALWAYS("cans", 1, 1),
    [KIND_CANNON] = ALWAYS("cannon", 1, 1),
    [KIND_LAUNCHER] = ALWAYS("launcher", 1, 1),
    [KIND_KEYCARD] = ALWAYS("keycard", 1, 1),
    [KIND_VOUCHER] = ALWAYS("voucher", 1, 1),
    [KIND_KEY] = ALWAYS("key", 1, 1),
    [KIND_TAPE] = ALWAYS("tape", 1, 1),
    [KIND_MANNEQUIN] = ALWAYS("mannequin", 1, 1),
    [KIND_SWITCH] = {DEVICE(0, "switch"), DEVICE(1, "reader")},
    [KIND_NODE] = {DEVICE(ANY_VARIANT, "node")},
};
