// After Hours in one dark hall, 40 m by 12 m, with a sanctuary at its west end. Nothing comes or
// drains unless a test says so. The player stands at 10,6 and faces east.
#ifndef TESTS_NIGHT_ROOM_H
#define TESTS_NIGHT_ROOM_H

#include "flow/flow.h"
#include "screens_player.h"

enum { SECOND = ASC_TICKS_PER_SECOND };

// In the order that the game adds them.
enum { FRONT_LAYER = 1, HUD_LAYER = 3 };

extern night *dark;

void night_open(int32_t columns, int32_t rows);
void night_go(float x, float y, float yaw_degrees);

// Lets ticks pass with buttons held, and then draws one frame.
void night_hold(uint32_t buttons, int32_t ticks);

// Stands the presence still at a place, in a surge.
void night_haunt(float x, float y);

const asc_cells *night_layer(asc_id layer);

// The text of a layer, with `?` for what is not ASCII and a line to a row, until the next call.
const char *night_text(asc_id layer);

#endif
