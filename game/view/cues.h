// What each event looks like: the bursts that it sets off, and how it jolts the player's eye.
#ifndef MALL_VIEW_CUES_H
#define MALL_VIEW_CUES_H

#include "rules/run.h"
#include "view/eye.h"

// Follows the events of the run's last tick.
void cues_tick(asc_particles *pool, eye *sight, const run *played);

#endif
