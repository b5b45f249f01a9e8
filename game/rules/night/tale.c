// The stages always come in order. The level's signals stay raised, so when the player runs ahead
// the voice says only what is vital, and catches up.
#include "rules/night/tale.h"

#include "base/failure.h"
#include "base/list.h"
#include "base/rows.h"
#include "rules/model/ledger.h"
#include "rules/model/queries.h"
#include "rules/night/radio.h"
#include "rules/night/torch.h"

#include <stdio.h>

#define SLIPPING_SANITY 0.35F
#define HALF_CHARGE 0.5F
#define LOW_CHARGE 0.12F

enum { POINTS_PER_STAGE = 100 };

static int32_t signal_of(const run *played, int32_t stage) {
    const char *name = stages[stage].signal;
    const story *told = &played->story;
    return name != NULL ? row_named(told->signals, sizeof *told->signals, told->signal_count, name)
                        : ASC_NONE;
}

// The first stage from this one on that the level has a use for, or stage_count.
static int32_t told_from(const run *played, int32_t stage) {
    while (stage < stage_count && stages[stage].signal != NULL &&
           signal_of(played, stage) == ASC_NONE) {
        stage++;
    }
    return stage;
}

// Whether the player has done what this stage or a later one waits for.
static bool is_overtaken(const run *played) {
    for (int32_t stage = played->now.stage; stage < stage_count; stage++) {
        if (stages[stage].until == UNTIL_SIGNAL && is_raised(played, signal_of(played, stage))) {
            return true;
        }
    }
    return false;
}

static bool is_stage_over(const run *played) {
    const night *dark = &played->night;
    switch (stages[played->now.stage].until) {
    case UNTIL_SAID:
        return radio_is_done(played);
    case UNTIL_LIT:
        return dark->is_torch_on || is_overtaken(played);
    case UNTIL_SIGNAL:
        return is_overtaken(played);
    case UNTIL_EVADED:
        return dark->presence.phase == PRESENCE_FADING && !dark->is_sheltered;
    default:
        return false;
    }
}

// A line is never cut short, and a vital one is never dropped.
static bool may_move_on(const run *played) {
    const radio *voice = &played->night.radio;
    return voice->line >= stages[played->now.stage].vital &&
           (radio_text(played) == NULL || voice->outburst != ASC_NONE);
}

static void enter_stage(run *played, int32_t stage) {
    const stage_row *row = &stages[stage];
    presence *it = &played->night.presence;
    played->now.stage = stage;
    it->awareness = it->phase == PRESENCE_AWAY ? asc_max(it->awareness, row->alarm) : it->awareness;
    radio_start(played);
    report(played, EVENT_STAGE, ASC_PLAYER, stage, 0);
    award(played, ASC_PLAYER, POINTS_PER_STAGE);
    if (row->least_charge > 0) {
        played->checkpoint = played->now;
        played->checkpoint.torch_seconds = asc_min(
            played->now.torch_seconds, (1 - row->least_charge) * played->figures.battery_seconds);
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
    static const outburst reminders[] = {OUTBURST_STIRRING_STILL, OUTBURST_STIRRING_NEAR,
                                         OUTBURST_STIRRING_AGAIN};
    const presence *it = &played->night.presence;
    const bool is_lesson = stages[played->now.stage].until == UNTIL_EVADED;
    const float charge = torch_charge(played);
    if (it->phase_ticks == 0 && it->phase == PRESENCE_STIRRING) {
        const size_t turn = (size_t)it->surges % (sizeof reminders / sizeof *reminders);
        radio_break_in(played, is_lesson ? OUTBURST_STIRRING : reminders[turn]);
    }
    warn_once(played, OUTBURST_FADED, it->phase == PRESENCE_FADING);
    if (it->phase == PRESENCE_AWAY) {
        warn_once(played, OUTBURST_SLIPPING, played->night.sanity < SLIPPING_SANITY);
        warn_once(played, OUTBURST_HALF_CHARGE, charge < HALF_CHARGE && charge > LOW_CHARGE);
        warn_once(played, OUTBURST_LOW_CHARGE, charge < LOW_CHARGE);
    }
}

void tale_begin(run *played) {
    played->now.stage = told_from(played, played->now.stage);
    radio_start(played);
}

void tale_tick(run *played, uint32_t pressed) {
    if ((pressed & BUTTON_USE) != 0 && stages[played->now.stage].is_calm) {
        radio_skip(played);
    }
    if (is_stage_over(played) && may_move_on(played)) {
        const int32_t next = told_from(played, played->now.stage + 1);
        if (next < stage_count) {
            enter_stage(played, next);
        }
    }
    comment(played);
    radio_tick(played);
}

static bool refuse_stage(const char *name, asc_error *error) {
    char names[sizeof error->message / 2] = "";
    for (int32_t stage = 0; stage < stage_count; stage++) {
        append_to_list(names, sizeof names, ", ", stages[stage].name);
    }
    return fail(error, ASC_ERROR_ARGUMENT, "there is no stage called '%.40s'; expected %s", name,
                names);
}

// The level's things are in the order of the walk, so all before a signal's are done with too.
static void do_up_to(progress *made, const story *told, int32_t signal) {
    bool is_behind = false;
    for (int32_t index = told->part_count - 1; index >= 0 && signal != ASC_NONE; index--) {
        is_behind |= told->parts[index].sets == signal;
        made->is_done[index] |= is_behind && told->parts[index].sets != ASC_NONE;
    }
}

bool tale_progress_at(const run *played, const char *name, progress *made, asc_error *error) {
    const int32_t wanted = stage_named(name);
    if (played->setup.mode != MODE_AFTER_HOURS) {
        return fail(error, ASC_ERROR_ARGUMENT, "only --mode after-hours has stages");
    }
    if (wanted == ASC_NONE) {
        return refuse_stage(name, error);
    }
    char place[PART_KEY_BYTES];
    (void)snprintf(place, sizeof place, "night-%s", stages[wanted].name);
    const asc_mark *mark = asc_map_mark(played->map, asc_map_find_mark(played->map, place));
    if (mark == NULL || told_from(played, wanted) != wanted) {
        return fail(error, ASC_ERROR_ARGUMENT,
                    "that stage needs its signal and a mark called '%s' in the level", place);
    }
    *made = (progress){
        .position = mark->position, .yaw = mark->yaw, .health = FULL_HEALTH, .stage = wanted};
    for (int32_t stage = 0; stage < wanted; stage++) {
        if (stages[stage].until == UNTIL_SIGNAL) {
            do_up_to(made, &played->story, signal_of(played, stage));
        }
    }
    return true;
}
