// The figures of the rows that have run, and how they stand against their targets.
#ifndef BENCH_RESULT_H
#define BENCH_RESULT_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_RESULTS = 512, MAX_FIGURES = 8, NAME_BYTES = 48 };

typedef struct result {
    char name[NAME_BYTES];
    const char *skipped; // NULL, or why it did not run
    int32_t figure_count;
    struct {
        const char *name;
        double value;
    } figures[MAX_FIGURES];
} result;

typedef enum bound { AT_MOST, AT_LEAST } bound;

typedef struct target {
    const char *row, *figure;
    bound bound;
    double limit;
    // NULL, or a row that runs earlier, which makes the limit a ratio: at most so many times its
    // figure, or at least so many times as good, where less is better.
    const char *against;
} target;

// The rows so far, in order. NULL after the last.
const result *result_at(int32_t index);

// NaN if the row has not run, or lacks the figure.
double result_figure(const char *row, const char *figure);

// A row's next target; NULL starts and ends them.
const target *target_after(const target *previous, const char *row);

// What to hold against the limit, or NaN if it was not measured.
double target_value(const target *goal);
bool target_is_met(const target *goal);

// Prints, as lines of a Markdown table, the rows that it has not printed yet.
void table_print(void);
void table_print_summary(void);

bool json_write(const char *path);

#endif
