// Every frame of the game's tour, HUD and all, from the game itself.
#ifndef BENCH_FILM_H
#define BENCH_FILM_H

#include <ascast/cells.h>

typedef struct film film;

// Starts the game on a grid. NULL, with a message printed, if it cannot.
film *film_open(int32_t columns, int32_t rows);

// The next frame, or NULL after the last.
const asc_cells *film_next(film *reel);

// Whether the game played to its end.
bool film_close(film *reel);

#endif
