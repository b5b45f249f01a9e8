// A bot for After Hours. It walks as the mall's bot does, and works the torch by its habit.
#ifndef TESTS_GAME_NIGHT_BOT_H
#define TESTS_GAME_NIGHT_BOT_H

#include "bot.h"

typedef enum habit {
    HABIT_HIDES,   // walks by torchlight, hides from each surge, and rests in sanctuaries
    HABIT_DAWDLES, // the same, but is slow to hide, and stands about for two seconds in five
    HABIT_BURNS,   // never puts the torch out
    HABIT_GROPES,  // never puts it on
    HABIT_COUNT,
} habit;

typedef struct night_bot {
    bot walker;
    habit habit;
    int alarmed_ticks;
    int surges;
    float least_sanity;
} night_bot;

night_bot night_bot_start(const run *played, habit chosen);
asc_command night_bot_command(night_bot *player, const run *played);

// Plays until it wins or dies, and ends the bot. False if the rules fail. The recorder may be NULL.
bool night_bot_play(night_bot *player, run *played, asc_recorder *recorder, asc_error *error);

// Prints how each habit fares on each difficulty.
bool night_bot_report(run *played, int seeds, asc_error *error);

#endif
