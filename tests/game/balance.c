// ascast-bot [SEEDS]: has the bot play the mall on each difficulty, and prints how it fared.
#include "bot.h"
#include "mall.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TICKS = 40 * 60 * ASC_TICKS_PER_SECOND };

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
            !bot_play(played, MOST_TICKS, error)) {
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

int main(int count, char **arguments) {
    const int seeds = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 10;
    if (seeds < 1) {
        fputs("usage: ascast-bot [SEEDS]\n", stderr);
        return 2;
    }
    asc_error error = {0};
    asc_map *map = mall_load(&error);
    run *played = map != NULL ? run_create(map, &error) : NULL;
    bool is_going = played != NULL;
    puts("difficulty  wins  minutes  deaths  damage  poppers  cans   machines  accuracy");
    for (difficulty level = 0; is_going && level < DIFFICULTY_COUNT; level++) {
        is_going = report(played, level, seeds, &error);
    }
    if (!is_going) {
        fprintf(stderr, "ascast-bot: %s\n", error.message);
    }
    run_destroy(played);
    asc_map_destroy(map);
    return is_going ? EXIT_SUCCESS : EXIT_FAILURE;
}
