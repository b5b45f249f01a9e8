// Reports a run as flat JSON: lengths in metres and angles in degrees.
#include "script/state.h"

#include "base/list.h"
#include "look/quality.h"
#include "rules/night/stages.h"
#include "rules/night/torch.h"

#include <ascast/program.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define WHOLE_TURN_DEGREES 360.0
#define PRINTED_STEPS_PER_UNIT 1000.0

// Rounding comes first, so that a hair short of a whole turn reads 0.
static double degrees(float radians) {
    const double steps = round((double)asc_degrees(radians) * PRINTED_STEPS_PER_UNIT);
    return fmod(steps / PRINTED_STEPS_PER_UNIT, WHOLE_TURN_DEGREES);
}

static void report_cards(asc_app *app, const progress *now) {
    char names[sizeof "blue yellow red"] = "";
    for (card which = CARD_NONE + 1; which < CARD_COUNT; which++) {
        if (now->has_card[which]) {
            append_to_list(names, sizeof names, " ", cards[which].name);
        }
    }
    asc_app_report_text(app, "cards", names);
}

// Those that are in the mall now, not those still to arrive.
static int32_t count_machines(const run *played) {
    int32_t count = 0;
    for (asc_id id = run_next(played, FAMILY_MACHINE, ASC_NONE); id != ASC_NONE;
         id = run_next(played, FAMILY_MACHINE, id)) {
        count++;
    }
    return count;
}

static void report_night(asc_app *app, const run *played) {
    const night *dark = &played->night;
    asc_app_report_text(app, "stage", stages[played->now.stage].name);
    asc_app_report(app, "torch", dark->is_torch_on);
    asc_app_report(app, "hiding", dark->is_hiding);
    asc_app_report(app, "battery", (double)torch_charge(played));
    asc_app_report(app, "sanity", (double)dark->sanity);
    asc_app_report(app, "nearness", (double)dark->presence.nearness);
    asc_app_report(app, "awareness", (double)dark->presence.awareness);
    asc_app_report(app, "threat", (double)dark->presence.threat);
}

static void report_run(asc_app *app) {
    static const char *const outcomes[] = {
        [OUTCOME_PLAYING] = "playing", [OUTCOME_DEAD] = "dead", [OUTCOME_WON] = "won"};
    game *played = asc_app_user(app);
    const run *current = game_run(played);
    const progress *now = &current->now;
    const part *objective = run_objective(current);
    const asc_vec3 feet = player_feet(current);
    const asc_steering *look = asc_app_steering(app);
    asc_app_report(app, "tick", current->state.tick);
    asc_app_report(app, "x", (double)feet.x);
    asc_app_report(app, "y", (double)feet.y);
    asc_app_report(app, "z", (double)feet.z);
    asc_app_report(app, "yaw", degrees(look->yaw));
    asc_app_report(app, "pitch", degrees(look->pitch));
    asc_app_report_text(app, "zone", run_zone(current));
    asc_app_report(app, "health", now->health);
    asc_app_report(app, "score", now->tally.score);
    asc_app_report(app, "kills", now->tally.kills);
    asc_app_report(app, "secrets", now->tally.secrets);
    asc_app_report(app, "nodes", now->tally.nodes);
    asc_app_report(app, "deaths", now->tally.deaths);
    asc_app_report(app, "machines", count_machines(current));
    asc_app_report_text(app, "weapon", weapons[now->weapon].name);
    asc_app_report(app, "ammunition", now->ammunition[now->weapon]);
    report_cards(app, now);
    asc_app_report_text(app, "objective", objective != NULL ? objective->text : "");
    asc_app_report_text(app, "outcome", outcomes[current->state.outcome]);
    if (current->setup.mode == MODE_AFTER_HOURS) {
        report_night(app, current);
    }
    asc_app_report(app, "level", now->depth + 1);
    asc_app_report_text(app, "mode", modes[current->setup.mode].name);
    asc_app_report_text(app, "difficulty", difficulties[current->setup.difficulty].name);
    asc_app_report_text(app, "quality",
                        qualities[game_settings(played)->values[SETTING_QUALITY]].name);
    asc_app_report(app, "seed", current->setup.seed);
    char hash[2 * sizeof(uint64_t) + 1];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, run_hash(current));
    asc_app_report_text(app, "hash", hash);
}

void print_state(game *played) {
    asc_app_print_report(game_app(played), report_run);
}
