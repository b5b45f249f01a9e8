#include "rules/night/night.h"

#include "rules/ledger.h"
#include "rules/night/creatures.h"
#include "rules/night/presence.h"
#include "rules/night/radio.h"
#include "rules/night/sanctuary.h"

#include <math.h>
#include <strings.h>

#define TICK_SECONDS (1.0F / ASC_TICKS_PER_SECOND)
#define WALK_SPEED 3.0F
#define STILL_SPEED 0.4F
#define SANCTUARY_GAIN 0.12F // of sanity a second
#define TORCH_GAIN 0.003F    // the same, in the light with nothing near
#define SLIPPING_SANITY 0.35F
#define LOW_CHARGE 0.12F
#define BOTTOM_METRES 12.0F // below the mall's floor

enum { SETTLING_TICKS = 15, POINTS_PER_STAGE = 250 };

static const night_figures figures_of[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {900, 0.006F, 0.02F, 0.75F, 4.2F},
    [DIFFICULTY_NORMAL] = {720, 0.010F, 0.03F, 1, 4.8F},
    [DIFFICULTY_HARD] = {600, 0.014F, 0.04F, 1.3F, 5.4F},
};

float night_charge(const run *played) {
    return fmaxf(1 - played->now.torch_seconds / played->figures.battery_seconds, 0);
}

bool night_begin(run *played, asc_error *error) {
    (void)error;
    played->figures = figures_of[played->setup.difficulty];
    played->night = (night){.sanity = 1, .radio.outburst = ASC_NONE};
    played->night.is_torch_on = played->now.stage > 0 || played->setup.is_peaceful;
    asc_simulation_player(played->simulation)->walk_speed = WALK_SPEED;
    radio_start(played);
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
                       !dark->is_crouching && night_charge(played) > 0;
    if (is_on != (dark->is_torch_on != 0)) {
        dark->is_torch_on = is_on;
        report(played, EVENT_TORCH, ASC_PLAYER, is_on, 0);
    }
    played->now.torch_seconds += is_on && !played->setup.is_peaceful ? TICK_SECONDS : 0;
}

static void note_player(run *played, uint32_t pressed) {
    night *dark = &played->night;
    const asc_body *body = &asc_simulation_read_player(played->simulation)->body;
    const bool is_loud = (pressed & BUTTON_USE) != 0 || (body->state & ASC_BODY_GROUNDED) == 0 ||
                         asc_vec3_length(body->velocity) > STILL_SPEED;
    dark->quiet_ticks = dark->is_torch_on || is_loud ? 0 : dark->quiet_ticks + 1;
    dark->is_hiding = dark->quiet_ticks >= SETTLING_TICKS;
    dark->is_sheltered = sanctuary_at(played, body->position, 0) != NULL;
    dark->depth = fminf(fmaxf(-body->position.z / BOTTOM_METRES, 0), 1);
}

// The dark of the briefing costs nothing.
static void wear_sanity(run *played) {
    night *dark = &played->night;
    const float nearness = dark->presence.nearness;
    float gain = dark->is_torch_on ? TORCH_GAIN : -played->figures.dark_drain;
    gain -= played->figures.dread_drain * nearness * nearness;
    gain = dark->is_sheltered || played->now.torch_seconds == 0 ? SANCTUARY_GAIN : gain;
    dark->sanity = fminf(fmaxf(dark->sanity + gain * TICK_SECONDS, 0), 1);
}

static bool has_signal(const run *played, const char *name) {
    for (int32_t signal = 0; signal < played->story.signal_count; signal++) {
        if (is_raised(played, signal) && strcasecmp(played->story.signals[signal], name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_stage_over(const run *played) {
    const stage_row *row = &stages[played->now.stage];
    const presence *it = &played->night.presence;
    switch (row->until) {
    case UNTIL_SAID:
        return radio_is_done(played);
    case UNTIL_LIT:
        return played->night.is_torch_on;
    case UNTIL_SIGNAL:
        return has_signal(played, row->signal);
    case UNTIL_EVADED:
        return it->phase == PRESENCE_FADING;
    default:
        return false;
    }
}

// A line is never cut short, but those after it are dropped.
static void follow_story(run *played) {
    played->night.stage_ticks++;
    if (!is_stage_over(played) ||
        (radio_text(played) != NULL && played->night.radio.outburst == ASC_NONE)) {
        return;
    }
    const stage_row *next = &stages[++played->now.stage];
    played->night.stage_ticks = 0;
    radio_start(played);
    report(played, EVENT_STAGE, ASC_PLAYER, played->now.stage, 0);
    award(played, ASC_PLAYER, POINTS_PER_STAGE);
    if (next->least_charge > 0) {
        played->checkpoint = played->now;
        played->checkpoint.torch_seconds = fminf(
            played->now.torch_seconds, (1 - next->least_charge) * played->figures.battery_seconds);
    }
}

static void warn_once(run *played, outburst warning, bool is_due_now) {
    night *dark = &played->night;
    if (is_due_now && (dark->warnings & 1U << warning) == 0 && radio_is_done(played)) {
        dark->warnings |= 1U << warning;
        radio_break_in(played, warning);
    }
}

static void comment(run *played) {
    const presence *it = &played->night.presence;
    if (it->phase_ticks == 0 && it->phase == PRESENCE_STIRRING) {
        radio_break_in(played, it->surges == 1 ? OUTBURST_STIRRING : OUTBURST_STIRRING_AGAIN);
    }
    warn_once(played, OUTBURST_FADED, it->phase == PRESENCE_FADING);
    warn_once(played, OUTBURST_SLIPPING, played->night.sanity < SLIPPING_SANITY);
    warn_once(played, OUTBURST_HALF_CHARGE,
              night_charge(played) < 0.5F && night_charge(played) > LOW_CHARGE);
    warn_once(played, OUTBURST_LOW_CHARGE, night_charge(played) < LOW_CHARGE);
}

static void meet_doom(run *played) {
    const bool is_met[DOOM_COUNT] = {[DOOM_CAUGHT] = presence_has_caught(played),
                                     [DOOM_MADNESS] = played->night.sanity == 0,
                                     [DOOM_DARKNESS] = night_charge(played) == 0};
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
    if ((pressed & BUTTON_USE) != 0 && stages[played->now.stage].until == UNTIL_SAID) {
        radio_skip(played);
    }
    follow_story(played);
    comment(played);
    radio_tick(played);
    meet_doom(played);
    return true;
}
