// The voice on the radio: it says a stage's lines in turn, a letter at a time.
#ifndef MALL_RULES_NIGHT_RADIO_H
#define MALL_RULES_NIGHT_RADIO_H

#include "rules/model/state.h"
#include "rules/night/stages.h"

// The line that is being said or still shows, or NULL between lines.
const char *radio_text(const run *played);

// How many of its letters have been said.
int32_t radio_letters(const run *played);

// Whether the stage has nothing left to say.
bool radio_is_done(const run *played);

// Starts on the lines of the stage, after any outburst that is under way.
void radio_start(run *played);

// Goes on to the next line at once.
void radio_skip(run *played);

// Says this now, and then again whatever it interrupts.
void radio_break_in(run *played, outburst said);

void radio_tick(run *played);

#endif
