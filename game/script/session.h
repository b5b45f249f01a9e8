// One launch of the game: played by a person or from a script, and perhaps recorded.
#ifndef MALL_SCRIPT_SESSION_H
#define MALL_SCRIPT_SESSION_H

#include "options.h"

// Returns the exit status, and unless that is success the cause in `error`.
int play_session(const options *given, asc_error *error);

#endif
