// Something that turns cells into a terminal's bytes.
#ifndef BENCH_PRINTER_H
#define BENCH_PRINTER_H

#include <ascast/cells.h>

typedef struct printer {
    const char *name;
    void *state; // NULL if it could not be made
    // Work that is not timed. It may be NULL.
    void (*prepare)(void *state, const asc_cells *cells);
    // The bytes, for a cursor at the top left, last until the next call.
    const char *(*print)(void *state, const asc_cells *cells, size_t *size);
    void (*destroy)(void *state);
} printer;

// The peer, from chafa.c or, where that is not installed, no_chafa.c.
printer chafa_printer(int32_t columns, int32_t rows);

#endif
