// Doors on their journeys.
#ifndef ASC_SIM_DOOR_H
#define ASC_SIM_DOOR_H

#include "sim/state.h"

// Moves each door for a tick. One that is going nowhere is wherever the map says.
void asc_move_doors(asc_simulation *world);

// Puts the map's doors where the simulation has them.
void asc_restore_doors(asc_simulation *world);

#endif
