// Where libtcod is not installed, the window is timed alone.
#include "presenter.h"

const presenter tcod_presenter = {.name = "window libtcod"};
