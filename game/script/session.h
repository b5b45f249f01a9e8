// One launch of the game: played by a person or from a script, and perhaps recorded.
#ifndef MALL_SCRIPT_SESSION_H
#define MALL_SCRIPT_SESSION_H

#include "options/options.h"

// Returns the exit status; in a browser, 0 as soon as play has begun.
int play_session(const options *given);

// Tells of a failure, or of output that could not be written, on standard error.
int exit_status_for(const asc_error *ending);

#endif
