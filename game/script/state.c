// Prints a run as flat JSON: lengths in metres and angles in degrees, to three decimals.
#include "script/state.h"

#include "quality.h"
#include "rules/night/stages.h"
#include "rules/night/torch.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define DEGREES_PER_RADIAN 57.29577951308232
#define WHOLE_TURN_DEGREES 360.0
#define PRINTED_STEPS_PER_UNIT 1000.0

// Adding 0 turns a negative zero into a plain one.
static double rounded(double value) {
    return round(value * PRINTED_STEPS_PER_UNIT) / PRINTED_STEPS_PER_UNIT + 0.0;
}

static double degrees(float radians) {
    return fmod(rounded((double)radians * DEGREES_PER_RADIAN), WHOLE_TURN_DEGREES);
}

static void print_count(const char *key, int32_t count) {
    printf(",\"%s\":%" PRId32, key, count);
}

static void print_text(const char *key, const char *text) {
    printf(",\"%s\":\"", key);
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            printf("\\%c", *text);
        } else if ((unsigned char)*text < ' ') {
            printf("\\u%04x", (unsigned)*text);
        } else {
            putchar(*text);
        }
    }
    putchar('"');
}

static void print_cards(const progress *now) {
    const char *joint = "";
    printf(",\"cards\":[");
    for (card which = CARD_NONE + 1; which < CARD_COUNT; which++) {
        if (now->has_card[which]) {
            printf("%s\"%s\"", joint, cards[which].name);
            joint = ",";
        }
    }
    putchar(']');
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

static void print_share(const char *key, float share) {
    printf(",\"%s\":%.3f", key, rounded((double)share));
}

static void print_night(const run *played) {
    const night *dark = &played->night;
    print_text("stage", stages[played->now.stage].name);
    print_count("torch", dark->is_torch_on);
    print_count("hiding", dark->is_hiding);
    print_share("battery", torch_charge(played));
    print_share("sanity", dark->sanity);
    print_share("nearness", dark->presence.nearness);
    print_share("awareness", dark->presence.awareness);
    print_share("threat", dark->presence.threat);
}

void print_state(game *played) {
    static const char *const outcomes[] = {
        [OUTCOME_PLAYING] = "playing", [OUTCOME_DEAD] = "dead", [OUTCOME_WON] = "won"};
    const run *current = game_run(played);
    const progress *now = &current->now;
    const part *objective = run_objective(current);
    const asc_vec3 feet = player_feet(current);
    const asc_steering *look = asc_app_steering(game_app(played));
    printf("{\"tick\":%" PRId32 ",\"x\":%.3f,\"y\":%.3f,\"z\":%.3f,\"yaw\":%.3f,\"pitch\":%.3f",
           current->state.tick, rounded((double)feet.x), rounded((double)feet.y),
           rounded((double)feet.z), degrees(look->yaw), degrees(look->pitch));
    print_text("zone", run_zone(current));
    print_count("health", now->health);
    print_count("score", now->tally.score);
    print_count("kills", now->tally.kills);
    print_count("secrets", now->tally.secrets);
    print_count("nodes", now->tally.nodes);
    print_count("deaths", now->tally.deaths);
    print_count("machines", count_machines(current));
    print_text("weapon", weapons[now->weapon].name);
    print_count("ammunition", now->ammunition[now->weapon]);
    print_cards(now);
    print_text("objective", objective != NULL ? objective->text : "");
    print_text("outcome", outcomes[current->state.outcome]);
    if (current->setup.mode == MODE_AFTER_HOURS) {
        print_night(current);
    }
    print_count("level", now->depth + 1);
    print_text("mode", modes[current->setup.mode].name);
    print_text("difficulty", difficulties[current->setup.difficulty].name);
    print_text("quality", qualities[game_settings(played)->values[SETTING_QUALITY]].name);
    printf(",\"seed\":%" PRIu32 ",\"hash\":\"%016" PRIx64 "\"}\n", current->setup.seed,
           run_hash(current));
    (void)fflush(stdout);
}
