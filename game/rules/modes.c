#include "rules/modes.h"

#include "base/mall.h"
#include "rules/night/night.h"
#include "rules/tunnels/tunnels.h"

static asc_map *make_mall(const setup *chosen, int32_t depth, asc_error *error) {
    (void)chosen;
    (void)depth;
    return mall_load("mall.level", error);
}

static asc_map *make_dark_mall(const setup *chosen, int32_t depth, asc_error *error) {
    (void)chosen;
    (void)depth;
    return mall_load("after-hours.level", error);
}

const mode_rules rules_of[MODE_COUNT] = {
    [MODE_MALL] = {.make_map = make_mall},
    [MODE_TUNNELS] = {.make_map = tunnels_make_map, .begin = tunnels_begin},
    [MODE_AFTER_HOURS] = {make_dark_mall, night_begin, night_restrain, night_tick, night_bonus},
};
