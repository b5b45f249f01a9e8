// The benchmark's rows. To add one, ask row_is_wanted(), do the work, and report it:
//
//     if (row_is_wanted("thing 64x64")) {
//         ...
//         row_times("thing 64x64", times, count);
//     }
//
// A file of rows has one row_group, which main.c lists. A row's targets are in targets.c.
#ifndef BENCH_ROW_H
#define BENCH_ROW_H

#include <ascast/base.h>

// Runs those of its rows that are wanted. False, with the error filled in, if one fails.
typedef bool row_group(asc_error *error);

// The renderer.
row_group renderer_rows;
row_group scene_rows;
row_group sprite_rows;
row_group thread_rows;

// The world.
row_group crowd_rows;
row_group level_rows;

// Displays.
row_group terminal_rows, window_rows, game_rows;

// The other features.
row_group cells_rows, stage_rows, mixer_rows, formats_rows, command_rows;

// Whether the command line chose it. Ask once for each row, and load nothing until one is.
bool row_is_wanted(const char *name);

// How often to repeat a measurement: `usual` times, or once under --once.
int32_t row_passes(int32_t usual);

// Sorts milliseconds, and reports the figures "mean", "median" and "99th".
void row_times(const char *name, double *times, int32_t count);

// Reports any other figure. Its name reads after the number, as "bytes a frame" does.
void row_figure(const char *name, const char *figure, double value);

// Reports why a row has no figures.
void row_skip(const char *name, const char *reason);

// Runs the row again under callgrind, where that is installed, and reports the instructions spent
// in `function` as "instructions a cell". `cells` is how many it draws under --once.
void row_instructions(const char *name, const char *function, double cells);

// Calls `work` over and over for a fraction of a second, and reports the times of one call.
void row_repeat(const char *name, void (*work)(void *state), void *state);

// Fills in the error, and returns false.
bool row_fail(asc_error *error, const char *message);

#endif
