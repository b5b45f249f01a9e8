// The roofs and all that is on them, built from the plan in street.level.
#ifndef CAT_STREET_H
#define CAT_STREET_H

#include "world.h"

void add_street(world *town);

#endif
