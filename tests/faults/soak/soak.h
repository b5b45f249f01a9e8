// A long game of seeded random input, and what is checked while it runs. A fault fails the test.
#ifndef TESTS_FAULTS_SOAK_H
#define TESTS_FAULTS_SOAK_H

#include "flow/game.h"
#include "flow/state.h"

typedef struct soak_counts {
    int64_t ticks;       // of play in the mode
    int64_t other_ticks; // in menus, and in the modes that they led to
    int64_t bodies, frames, resizes, qualities, pages, deaths, beginnings, jumps, maps, kills;
    double metres; // walked
} soak_counts;

typedef struct soak {
    game *played;
    game_mode mode;
    uint64_t random;
    int32_t held_ticks[ASC_KEY_LIMIT]; // until each key comes up
    float turning;                     // mouse counts a tick
    int32_t stray_ticks;               // since the last of play in the mode
    soak_counts counts;
} soak;

// True once in `times` calls, on average.
bool one_in(soak *trial, int32_t times);

// Fails with the error's message, unless `is_done`.
void insist(const soak *trial, bool is_done, const asc_error *error);

// Works the keys, the mouse and the fingers for the next tick.
void monkey_play(soak *trial);

// Puts the keys and the settings back, and starts a run, with a seed and a screen by chance.
void meddler_reset(soak *trial);

// Now and then does what input alone seldom would: resizes, jumps ahead, or brings an actor.
void meddler_act(soak *trial);

// No body is in a solid or outside the map.
void inspect_bodies(soak *trial);

// What the process has taken from the heap and not given back.
size_t heap_bytes(void);

#endif
