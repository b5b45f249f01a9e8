#include "rules/modes.h"

#include "mall.h"

static asc_map *make_mall(const setup *chosen, int32_t depth, asc_error *error) {
    (void)chosen;
    (void)depth;
    return mall_load("mall.level", error);
}

const mode_rules rules_of[MODE_COUNT] = {
    [MODE_MALL] = {.make_map = make_mall},
    [MODE_TUNNELS] = {.make_map = make_mall},
    [MODE_AFTER_HOURS] = {.make_map = make_mall},
};
