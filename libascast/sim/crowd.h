// What actors do to each other by overlapping.
#ifndef ASC_SIM_CROWD_H
#define ASC_SIM_CROWD_H

#include "sim/state.h"

// Reports what feeling actors touch, and gives solid ones the shoves that would part them.
void asc_jostle(asc_simulation *world);

#endif
