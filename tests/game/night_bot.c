#include "night_bot.h"

#include "rules/night/stages.h"
#include "rules/night/torch.h"

#include <math.h>
#include <stdio.h>

#define RESTED_SANITY 0.95F
#define WORN_SANITY 0.75F
#define DETOUR_METRES 9.0F

enum {
    SECOND = ASC_TICKS_PER_SECOND,
    MOST_TICKS = 25 * 60 * SECOND,
    REACTION_TICKS = SECOND,
    SLOW_REACTION_TICKS = 5 * SECOND / 2,
};

night_bot night_bot_start(const run *played, habit chosen) {
    return (night_bot){.walker = bot_start(played), .habit = chosen, .least_sanity = 1};
}

// A sanctuary that is close by, if it is in need of one.
static bool find_rest(const run *played, asc_vec3 *place) {
    const asc_vec3 feet = player_feet(played);
    for (int index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        if (each->role == ROLE_SANCTUARY && played->night.sanity < WORN_SANITY &&
            fabsf(each->position.z - feet.z) < 1 &&
            asc_vec3_distance(each->position, feet) < DETOUR_METRES) {
            *place = each->position;
            return true;
        }
    }
    return false;
}

static bool stands_about(const night_bot *player, const run *played) {
    const stage_row *stage = &stages[played->now.stage];
    return (stage->is_calm && stage->until == UNTIL_SAID) ||
           (played->night.is_sheltered && played->night.sanity < RESTED_SANITY) ||
           (player->habit == HABIT_DAWDLES && played->state.tick / SECOND % 5 < 2);
}

asc_command night_bot_command(night_bot *player, const run *played) {
    const night *dark = &played->night;
    const bool is_near =
        dark->presence.phase == PRESENCE_STIRRING || dark->presence.phase == PRESENCE_SURGING;
    const int reaction = player->habit == HABIT_DAWDLES ? SLOW_REACTION_TICKS : REACTION_TICKS;
    asc_command command = {.yaw = player->walker.yaw, .pitch = player->walker.pitch};
    asc_vec3 rest;
    player->alarmed_ticks = is_near ? player->alarmed_ticks + 1 : 0;
    player->surges += player->alarmed_ticks == 1;
    player->least_sanity = fminf(player->least_sanity, dark->sanity);
    if (player->alarmed_ticks > reaction && player->habit != HABIT_BURNS) {
        command.buttons = ASC_BUTTON_RUN;
        return command;
    }
    const bool walks = !stands_about(player, played);
    if (walks && find_rest(played, &rest)) {
        command.yaw = player->walker.yaw = asc_yaw_of(asc_vec3_subtract(rest, player_feet(played)));
        command.forward = 1;
    } else if (walks) {
        command = bot_command(&player->walker, played);
    }
    const bool wants_light = player->habit != HABIT_GROPES && played->now.stage > 0;
    if (wants_light && !dark->is_torch_on && (played->state.buttons & BUTTON_FIRE) == 0) {
        command.buttons |= BUTTON_FIRE;
    }
    return command;
}

bool night_bot_play(night_bot *player, run *played, asc_recorder *recorder, asc_error *error) {
    bool is_going = true;
    for (int tick = 0; is_going && tick < MOST_TICKS && played->state.outcome == OUTCOME_PLAYING;
         tick++) {
        const asc_command command = night_bot_command(player, played);
        is_going = run_tick(played, &command, error) &&
                   (recorder == NULL || asc_recorder_add_tick(recorder, &command, error) == ASC_OK);
    }
    bot_end(&player->walker);
    return is_going;
}

static bool report_row(run *played, habit chosen, difficulty level, int seeds, asc_error *error) {
    static const char *const names[HABIT_COUNT] = {"hides", "dawdles", "burns", "gropes"};
    double minutes = 0;
    double surges = 0;
    double charge = 0;
    double sanity = 0;
    double score = 0;
    int wins = 0;
    int dooms[DOOM_COUNT] = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        if (!run_begin(played, &(setup){seed, level, false, MODE_AFTER_HOURS}, NULL, error)) {
            return false;
        }
        night_bot player = night_bot_start(played, chosen);
        if (!night_bot_play(&player, played, NULL, error)) {
            return false;
        }
        wins += played->state.outcome == OUTCOME_WON;
        dooms[played->night.doom] += played->state.outcome == OUTCOME_DEAD;
        minutes += played->now.tally.ticks / (60.0 * SECOND);
        surges += player.surges;
        charge += 100 * torch_charge(played);
        sanity += 100 * player.least_sanity;
        score += played->now.tally.score;
        if (played->state.outcome != OUTCOME_WON && chosen <= HABIT_DAWDLES) {
            const asc_vec3 at = played->now.position;
            fprintf(stderr, "%s, %s, seed %d: stopped at %.1f,%.1f,%.1f in %s\n", names[chosen],
                    difficulties[level].name, seed, at.x, at.y, at.z,
                    stages[played->now.stage].name);
        }
    }
    printf("%-8s %-10s %2d/%-2d %7d %4d %5d %8.1f %7.1f %7.0f%% %12.0f%% %6.0f\n", names[chosen],
           difficulties[level].name, wins, seeds, dooms[DOOM_CAUGHT], dooms[DOOM_MADNESS],
           dooms[DOOM_DARKNESS], minutes / seeds, surges / seeds, charge / seeds, sanity / seeds,
           score / seeds);
    return true;
}

bool night_bot_report(run *played, int seeds, asc_error *error) {
    bool is_going = true;
    puts("habit    difficulty  wins  caught  mad  dark  minutes  surges  battery  least sanity  "
         "score");
    for (int row = 0; is_going && row < HABIT_COUNT * DIFFICULTY_COUNT; row++) {
        is_going = report_row(played, row / DIFFICULTY_COUNT, row % DIFFICULTY_COUNT, seeds, error);
    }
    return is_going;
}
