// The placing statements that add one thing to the map.
#ifndef ASC_LEVEL_FIXTURES_H
#define ASC_LEVEL_FIXTURES_H

#include "formats/level/pieces.h"

extern const piece_type asc_level_panel_type, asc_level_sign_type, asc_level_light_type,
    asc_level_sprite_type, asc_level_thing_type, asc_level_mark_type;

#endif
