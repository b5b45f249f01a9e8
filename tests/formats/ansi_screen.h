// An encoder joined to an emulated terminal. Any failure fails the test.
#ifndef TESTS_ANSI_SCREEN_H
#define TESTS_ANSI_SCREEN_H

#include "support/emulator.h"

#include <ascast/ascast.h>

typedef struct screen {
    asc_ansi *ansi;
    emulator *terminal;
    asc_cells *cells;
} screen;

screen screen_open(int32_t colours, int32_t tolerance, int32_t columns, int32_t rows);
void screen_close(screen *pair);
void screen_resize(screen *pair, int32_t columns, int32_t rows);

// Sends the cells, checks that every sequence is one that all terminals know, and returns the
// frame.
const char *screen_show(screen *pair);

#endif
