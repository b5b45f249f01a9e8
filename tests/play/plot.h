// The mall's things played out on paper: which signals are raised, and so what exists and which
// doors are open. It follows docs/game.md and shares no code with the game.
#ifndef TESTS_PLOT_H
#define TESTS_PLOT_H

#include "site.h"

asc_vec3 thing_place(asc_id thing);

// Whether the thing's kind is one of some words, such as "medkit cans".
bool thing_is(asc_id thing, const char *kinds);

bool thing_is_machine(asc_id thing);

// A property's value, or "".
const char *thing_says(asc_id thing, const char *key);

// Whether a property has this value, which is never true of "".
bool thing_has(asc_id thing, const char *key, const char *value);

// Whether the box of a trigger, secret or exit holds the middle of a player whose feet are here.
bool thing_holds(asc_id thing, asc_vec3 feet);

// Goes back to the start: nothing raised, and the doors as the level has them.
void plot_start(void);

// A card's name is raised when the card is taken.
bool plot_is_raised(const char *signal);

// Whether the thing's `when` has come and it has not been dealt with.
bool plot_is_live(asc_id thing);

// Takes, uses, enters or destroys a thing, and moves the doors to suit.
void plot_deal_with(asc_id thing);

#endif
