// Something that shows cells in a window of its own.
#ifndef BENCH_PRESENTER_H
#define BENCH_PRESENTER_H

#include <ascast/cells.h>

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

typedef struct presenter {
    const char *name;
    // NULL if it is not installed. It gives NULL on failure.
    void *(*open)(const asc_cells *cells, asc_error *error);
    // Work that is not timed. It may be NULL.
    void (*prepare)(void *state, const asc_cells *cells);
    bool (*present)(void *state, const asc_cells *cells, asc_error *error);
    void (*close)(void *state);
} presenter;

// The peer, from tcod.c or, where that is not installed, no_tcod.c.
extern const presenter tcod_presenter;

#endif
