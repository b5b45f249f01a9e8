// What each mode adds to the rules that all share.
#ifndef MALL_RULES_MODES_H
#define MALL_RULES_MODES_H

#include "rules/model/state.h"

// All but `make_map` may be NULL.
typedef struct mode_rules {
    asc_map *(*make_map)(const setup *chosen, int32_t depth, asc_error *error);
    // After the run has begun or gone back to a checkpoint.
    bool (*begin)(run *played, asc_error *error);
    // What the player's body makes of a command.
    asc_command (*restrain)(const run *played, asc_command command);
    // After the shared rules, and before the story moves on.
    bool (*tick)(run *played, uint32_t pressed, asc_error *error);
    // The points for getting out, in place of those for health and time.
    int32_t (*bonus)(const run *played);
} mode_rules;

extern const mode_rules rules_of[MODE_COUNT];

#endif
