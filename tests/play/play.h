// Plays ascast-mall from a script, and reads back what `state` printed.
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "support/process.h"

enum { PLAY_MAX_STATES = 64, PLAY_NAME_BYTES = 128 };

// Angles are in degrees.
typedef struct play_state {
    int tick, health, score, kills, secrets, nodes, deaths, machines, ammunition;
    double x, y, z, yaw, pitch;
    char zone[PLAY_NAME_BYTES], quality[PLAY_NAME_BYTES], hash[PLAY_NAME_BYTES];
    char weapon[PLAY_NAME_BYTES], objective[PLAY_NAME_BYTES], outcome[PLAY_NAME_BYTES];
    char cards[PLAY_NAME_BYTES]; // such as "blue red"
} play_state;

typedef struct play_log {
    int count;
    play_state states[PLAY_MAX_STATES];
} play_log;

// A list of options for the calls below, such as OPTIONS("--peaceful").
#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Runs the game with these options, which may be NULL, and with `input` on standard input.
const process_result *run_game(const char *const *options, const char *input);

// The `state` of a line that the game printed.
play_state state_in(const char *line);

// Plays a script, which must succeed. Like run_game()'s, the result lasts until the next call.
const play_log *play(const char *const *options, const char *script);

#endif
