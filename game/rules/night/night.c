#include "rules/night/night.h"
#include "rules/night/torch.h"

#include "rules/model/ledger.h"
#include "rules/night/creatures.h"
#include "rules/night/presence.h"
#include "rules/night/sanctuary.h"
#include "rules/night/stages.h"
#include "rules/night/tale.h"

#define WALK_SPEED 2.8F
#define STILL_SPEED 0.4F
#define SANCTUARY_GAIN 0.12F // of sanity a second
#define TORCH_SETTLING_SECONDS 55.0F
#define WRITING_TOLL 0.45F // of sanity, once the writing is everywhere
#define HIDING_DRAIN_SHARE 0.4F
#define BOTTOM_METRES 12.0F // below the mall's floor

enum {
    SETTLING_TICKS = 15,
    PAR_SECONDS = 20 * 60,
    POINTS_PER_SECOND_SAVED = 5,
    POINTS_FOR_FULL_CHARGE = 5000,
    POINTS_FOR_FULL_SANITY = 3000,
};

static const night_figures figures_of[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {960, 0.009F, 0.012F, 0.75F, 4.2F},
    [DIFFICULTY_NORMAL] = {780, 0.012F, 0.018F, 1, 4.8F},
    [DIFFICULTY_HARD] = {660, 0.013F, 0.02F, 1.2F, 5.4F},
};

bool night_begin(run *played, asc_error *error) {
    (void)error;
    played->figures = figures_of[played->setup.difficulty];
    played->night = (night){.sanity = 1, .radio.outburst = ASC_NONE};
    played->night.is_torch_on = !stages[played->now.stage].is_calm || played->setup.is_peaceful;
    asc_simulation_player(played->simulation)->walk_speed = WALK_SPEED;
    tale_begin(played);
    return true;
}

// The button that runs in the other modes hides in this one.
asc_command night_restrain(const run *played, asc_command command) {
    (void)played;
    if ((command.buttons & ASC_BUTTON_RUN) != 0) {
        return (asc_command){.yaw = command.yaw, .pitch = command.pitch};
    }
    return command;
}

// Hiding puts the torch out, and it stays out until it is switched on again.
static void work_torch(run *played, uint32_t pressed) {
    night *dark = &played->night;
    dark->is_crouching = (played->state.buttons & ASC_BUTTON_RUN) != 0;
    const bool is_on = (dark->is_torch_on != 0) != ((pressed & BUTTON_FIRE) != 0) &&
                       !dark->is_crouching && torch_charge(played) > 0;
    if (is_on != (dark->is_torch_on != 0)) {
        dark->is_torch_on = is_on;
        report(played, EVENT_TORCH, ASC_PLAYER, is_on, 0);
    }
    played->now.torch_seconds += is_on && !played->setup.is_peaceful ? ASC_TICK_SECONDS : 0;
}

static void note_player(run *played, uint32_t pressed) {
    night *dark = &played->night;
    const asc_body *body = &asc_simulation_read_player(played->simulation)->body;
    const bool is_loud = (pressed & BUTTON_USE) != 0 || (body->state & ASC_BODY_GROUNDED) == 0 ||
                         asc_vec3_length(body->velocity) > STILL_SPEED;
    dark->quiet_ticks = dark->is_torch_on || is_loud ? 0 : dark->quiet_ticks + 1;
    dark->is_hiding = dark->quiet_ticks >= SETTLING_TICKS;
    dark->is_sheltered = sanctuary_at(played, body->position, 0) != NULL;
    dark->depth = asc_clamp(-body->position.z / BOTTOM_METRES, 0, 1);
}

// The dark is worse deep down, and worst to walk in. The torch brings sanity towards a level that
// falls as there is more on the walls to read.
static void wear_sanity(run *played) {
    night *dark = &played->night;
    const float nearness = dark->presence.nearness;
    const float gloom = (1 + dark->depth) * (dark->is_hiding ? HIDING_DRAIN_SHARE : 1);
    const float settled = 1 - WRITING_TOLL * stages[played->now.stage].writing;
    float gain = dark->is_torch_on ? (settled - dark->sanity) / TORCH_SETTLING_SECONDS
                                   : -played->figures.dark_drain * gloom;
    gain -= played->figures.dread_drain * nearness * nearness;
    gain = dark->is_sheltered || stages[played->now.stage].is_calm ? SANCTUARY_GAIN : gain;
    dark->sanity = asc_clamp(dark->sanity + gain * ASC_TICK_SECONDS, 0, 1);
}

int32_t night_bonus(const run *played) {
    const tally *counted = &played->now.tally;
    const int32_t seconds_saved = PAR_SECONDS - counted->ticks / ASC_TICKS_PER_SECOND;
    const int32_t points = (int32_t)(torch_charge(played) * POINTS_FOR_FULL_CHARGE) +
                           (int32_t)(played->night.sanity * POINTS_FOR_FULL_SANITY) +
                           (seconds_saved > 0 ? seconds_saved * POINTS_PER_SECOND_SAVED : 0);
    // A checkpoint gives back battery and sanity, which must not make dying pay.
    return points / (1 + counted->deaths);
}

static void meet_doom(run *played) {
    const bool is_met[DOOM_COUNT] = {[DOOM_CAUGHT] = presence_has_caught(played),
                                     [DOOM_MADNESS] = played->night.sanity == 0,
                                     [DOOM_DARKNESS] = torch_charge(played) == 0};
    for (doom each = 0; each < DOOM_COUNT && played->state.outcome == OUTCOME_PLAYING; each++) {
        if (is_met[each]) {
            played->night.doom = (int32_t)each;
            played->night.is_torch_on = false;
            played->state.outcome = OUTCOME_DEAD;
            played->now.tally.deaths++;
            report(played, EVENT_DOOM, ASC_PLAYER, (int32_t)each, 0);
        }
    }
}

bool night_tick(run *played, uint32_t pressed, asc_error *error) {
    if (played->state.outcome != OUTCOME_PLAYING) {
        return true;
    }
    work_torch(played, pressed);
    note_player(played, pressed);
    if (played->setup.is_peaceful) {
        return true;
    }
    if (!presence_tick(played, error) || !creatures_tick(played, error)) {
        return false;
    }
    wear_sanity(played);
    tale_tick(played, pressed);
    meet_doom(played);
    return true;
}
