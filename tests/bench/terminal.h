// Times the terminal encoder on the game's tour, beside chafa if it is installed.
#ifndef BENCH_TERMINAL_H
#define BENCH_TERMINAL_H

#include <stdbool.h>

#define TERMINAL_ROW "terminal 200x56"

// Prints the rows, or why it failed.
bool run_terminal(void);

#endif
