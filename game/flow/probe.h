// What the game tells the debug overlay: its actors' states, and the numbers that it has sliders
// for.
#ifndef MALL_FLOW_PROBE_H
#define MALL_FLOW_PROBE_H

#include "rules/run.h"
#include "sound/hearing.h"

#include <ascast/debug.h>

// The rules' numbers are kept here, outside the hashed state, until probe_bend_rules().
typedef struct probe {
    float trims[BUS_COUNT]; // each multiplies a bus's gain
    float run_speed, jump_height;
    night_figures figures;
} probe;

// Adds the sliders. `tuned` must outlive the overlay.
bool probe_start(probe *tuned, asc_debug *debug, asc_error *error);

// Follows each run_begin(), with the sliders that only its mode has.
bool probe_follow(probe *tuned, asc_debug *debug, const run *played, asc_error *error);

// Gives a run the rules' numbers. Its recording must have ended, and its score cannot count.
void probe_bend_rules(const probe *tuned, run *played);

// Labels the actors and sums up the run, if the overlay is showing.
void probe_describe(asc_debug *debug, const run *played, float blend);

#endif
