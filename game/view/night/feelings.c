#include "view/night/feelings.h"

#include "rules/night/stages.h"

#define LAG_KEPT 0.84F // from one tick to the next
#define MOST_LAG asc_radians(11)

// On and off again in twice this is two flashes a second, which leaves one for frozen stripes.
enum { LEAST_LIT_TICKS = 16 };

// The seconds are for the whole way up, and the whole way down.
static void approach(float *value, float wanted, float up_seconds, float down_seconds) {
    *value +=
        asc_clamp(wanted - *value, -ASC_TICK_SECONDS / down_seconds, ASC_TICK_SECONDS / up_seconds);
}

static float trail(float lag, float turn) {
    return asc_clamp((lag - turn) * LAG_KEPT, -MOST_LAG, MOST_LAG);
}

static void follow_torch(feelings *felt, const run *played) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    felt->lit_ticks += felt->lit_ticks < LEAST_LIT_TICKS;
    if (felt->is_lit != played->night.is_torch_on && felt->lit_ticks == LEAST_LIT_TICKS) {
        felt->is_lit = played->night.is_torch_on;
        felt->lit_ticks = 0;
        felt->warmth = 0;
    }
    approach(&felt->glow, (float)felt->is_lit, 0.06F, 0.15F);
    approach(&felt->slow_glow, (float)felt->is_lit, 1.2F, 1.2F);
    approach(&felt->warmth, 1, 1.5F, 1.5F);
    felt->last_lag = felt->lag;
    felt->lag = (asc_vec2){trail(felt->lag.x, asc_turn_between(felt->look.x, player->yaw)),
                           trail(felt->lag.y, player->pitch - felt->look.y)};
    felt->look = (asc_vec2){player->yaw, player->pitch};
}

static feelings at_first(const run *played) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    const float glow = (float)played->night.is_torch_on;
    return (feelings){played->night.is_torch_on,
                      LEAST_LIT_TICKS,
                      glow,
                      glow,
                      {player->yaw, player->pitch},
                      .adjustment = 1 - glow,
                      .writing = stages[played->now.stage].writing};
}

void feelings_tick(feelings *felt, const run *played) {
    const night *dark = &played->night;
    if (is_beginning(played)) {
        *felt = at_first(played);
    }
    follow_torch(felt, played);
    const float dread = dark->presence.nearness * (0.4F + 0.6F * dark->presence.awareness);
    approach(&felt->adjustment, felt->is_lit ? 0 : 1, 4, 1.2F);
    approach(&felt->crouch, (float)dark->is_crouching, 0.45F, 0.35F);
    approach(&felt->calm, (float)dark->is_sheltered, 1.5F, 2.5F);
    approach(&felt->dread, dark->is_sheltered ? 0 : dread, 0.8F, 1.5F);
    approach(&felt->writing, stages[played->now.stage].writing, 40, 40);
}
