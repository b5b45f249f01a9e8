// The course of a run: beginning it, passing each tick on to the picture, HUD and sound, and
// keeping its progress and its score.
#ifndef MALL_FLOW_COURSE_H
#define MALL_FLOW_COURSE_H

#include "flow/state.h"

// Opens the title screen, over a peaceful run.
bool course_show_title(game *played, asc_error *error);

// Starts a run, afresh or from saved progress.
bool course_begin(game *played, const setup *chosen, const progress *saved, asc_error *error);

bool course_step(game *played, const asc_command *command, asc_error *error);

// Takes a run in an endless mode straight to a depth.
bool course_descend(game *played, int32_t depth, asc_error *error);

// Stops the run under a page, or with PAGE_NONE goes on with it.
bool course_open_page(game *played, page which, asc_error *error);

// Enters the score of a run that is being left unfinished, if it has gained any.
void course_leave(game *played);

#endif
