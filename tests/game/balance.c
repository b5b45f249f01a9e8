// ascast-bot [SEEDS]       has the bot play the mall on each difficulty, and prints how it fared
// ascast-bot record FILE   writes a recording of it playing on normal, for ascast-mall --replay
// With `tunnels` or `after-hours` before either, it plays that mode, for as long as it lives.
#include "descent.h"
#include "night_bot.h"
#include "settings/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TICKS = 40 * 60 * ASC_TICKS_PER_SECOND, MOST_LEVELS = 20, RECORDED_LEVELS = 5 };

static void add(double *sums, const run *played) {
    const progress *now = &played->now;
    const double figures[] = {now->tally.ticks / (60.0 * ASC_TICKS_PER_SECOND),
                              now->tally.deaths,
                              now->tally.damage_taken,
                              now->ammunition[WEAPON_CANNON],
                              now->ammunition[WEAPON_LAUNCHER],
                              now->tally.kills,
                              100.0 * now->tally.hits / now->tally.shots};
    for (size_t index = 0; index < sizeof figures / sizeof *figures; index++) {
        sums[index] += figures[index];
    }
}

static bool report(run *played, difficulty level, int seeds, asc_error *error) {
    double sums[7] = {0};
    int wins = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        if (!run_begin(played, &(setup){.seed = seed, .difficulty = level}, NULL, error) ||
            !bot_play(played, MOST_TICKS, NULL, error)) {
            return false;
        }
        add(sums, played);
        wins += played->state.outcome == OUTCOME_WON;
        if (played->state.outcome != OUTCOME_WON) {
            const asc_vec3 at = played->now.position;
            fprintf(stderr, "%s, seed %d: stopped at %.1f,%.1f,%.1f after %d deaths: %s\n",
                    difficulties[level].name, seed, at.x, at.y, at.z, played->now.tally.deaths,
                    played->story.parts[played->state.objective].text);
        }
    }
    printf("%-10s %2d/%-2d %8.1f %7.1f %7.0f %8.1f %5.1f %5.0f/%-3d %7.0f%%\n",
           difficulties[level].name, wins, seeds, sums[0] / seeds, sums[1] / seeds, sums[2] / seeds,
           sums[3] / seeds, sums[4] / seeds, sums[5] / seeds, played->totals.kills,
           sums[6] / seeds);
    return true;
}

static bool report_depths(run *played, difficulty level, int seeds, asc_error *error) {
    double levels = 0;
    double first_ticks = 0;
    printf("%-10s", difficulties[level].name);
    for (int seed = 1; seed <= seeds; seed++) {
        if (!run_begin(played, &(setup){seed, level, .mode = MODE_TUNNELS}, NULL, error) ||
            !bot_descend(played, 1, NULL, error)) {
            return false;
        }
        first_ticks += played->now.tally.ticks;
        if (!bot_descend(played, MOST_LEVELS, NULL, error)) {
            return false;
        }
        const progress *now = &played->now;
        if (played->state.outcome == OUTCOME_PLAYING && now->depth < MOST_LEVELS) {
            fprintf(stderr, "%s, seed %d: stopped on level %d at %.1f,%.1f,%.1f: %s\n",
                    difficulties[level].name, seed, now->depth + 1, now->position.x,
                    now->position.y, now->position.z, run_objective(played)->text);
        }
        levels += now->depth;
        printf(" %2d", now->depth);
    }
    printf("   mean %.1f, with %.0f s on level 1\n", levels / seeds,
           first_ticks / seeds / ASC_TICKS_PER_SECOND);
    return true;
}

static bool report_all(run *played, game_mode mode, int seeds, asc_error *error) {
    if (mode == MODE_AFTER_HOURS) {
        return night_bot_report(played, seeds, error);
    }
    const bool is_endless = modes[mode].is_endless;
    bool is_going = true;
    puts(is_endless
             ? "difficulty  levels cleared, seed by seed"
             : "difficulty  wins  minutes  deaths  damage  poppers  cans   machines  accuracy");
    for (difficulty level = 0; is_going && level < DIFFICULTY_COUNT; level++) {
        is_going = (is_endless ? report_depths : report)(played, level, seeds, error);
    }
    return is_going;
}

static bool play_through(run *played, asc_recorder *recorder, asc_error *error) {
    if (played->setup.mode == MODE_AFTER_HOURS) {
        night_bot player = night_bot_start(played, HABIT_HIDES);
        return night_bot_play(&player, played, recorder, error);
    }
    return modes[played->setup.mode].is_endless
               ? bot_descend(played, RECORDED_LEVELS, recorder, error)
               : bot_play(played, MOST_TICKS, recorder, error);
}

// The input gives the recorder the names of the buttons.
static bool record(run *played, game_mode mode, const char *path, asc_error *error) {
    asc_input *input = asc_input_create(NULL, error);
    asc_recorder *recorder = NULL;
    if (input != NULL && asc_input_add_steering_actions(input, error) == ASC_OK &&
        controls_add(input, error)) {
        recorder = asc_recorder_open(path, input, NULL, error);
    }
    const bool is_written =
        recorder != NULL && asc_recorder_add_setup(recorder, "seed", "1", error) == ASC_OK &&
        asc_recorder_add_setup(recorder, "mode", modes[mode].name, error) == ASC_OK &&
        run_begin(played, &(setup){1, DIFFICULTY_NORMAL, .mode = mode}, NULL, error) &&
        play_through(played, recorder, error) &&
        asc_recorder_finish(recorder, run_hash(played), error) == ASC_OK;
    asc_recorder_destroy(recorder);
    asc_input_destroy(input);
    return is_written;
}

int main(int count, char **arguments) {
    const int named = count > 1 ? mode_named(arguments[1]) : ASC_NONE;
    const game_mode mode = named != ASC_NONE ? named : MODE_MALL;
    count -= named != ASC_NONE;
    arguments += named != ASC_NONE;
    const bool records = count == 3 && strcmp(arguments[1], "record") == 0;
    const int seeds = count == 2 ? (int)strtol(arguments[1], NULL, 10) : 10;
    if (seeds < 1 || (count > 2 && !records)) {
        fputs("usage: ascast-bot [tunnels | after-hours] [SEEDS | record FILE]\n", stderr);
        return 2;
    }
    asc_error error = {0};
    run *played = run_create(NULL, &error);
    const bool is_done = played != NULL && (records ? record(played, mode, arguments[2], &error)
                                                    : report_all(played, mode, seeds, &error));
    if (!is_done) {
        fprintf(stderr, "ascast-bot: %s\n", error.message);
    }
    run_destroy(played);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
