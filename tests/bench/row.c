// Chooses rows, and keeps their figures.
#include "row.h"

#include "choice.h"
#include "result.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SAMPLES = 5, MOST_SAMPLES = 1000 };

#define REPEAT_MILLISECONDS 200.0
// Quicker calls are timed several together, since reading the clock costs up to a microsecond.
#define SAMPLE_MILLISECONDS 0.1

static result results[MAX_RESULTS];
static int32_t result_count;

static bool has_every_word(const char *name) {
    char *const *word = chosen.words;
    while (*word != NULL && strstr(name, *word) != NULL) {
        word++;
    }
    return *word == NULL;
}

bool row_is_wanted(const char *name) {
    table_print();
    if (!has_every_word(name) || (chosen.row != NULL && strcmp(name, chosen.row) != 0)) {
        return false;
    }
    chosen.matched_rows++;
    if (chosen.is_listing) {
        puts(name);
    }
    return !chosen.is_listing;
}

int32_t row_passes(int32_t usual) {
    return chosen.is_once ? 1 : usual;
}

const result *result_at(int32_t index) {
    return index < result_count ? &results[index] : NULL;
}

static result *find_result(const char *name) {
    for (result *row = results; row < results + result_count; row++) {
        if (strcmp(row->name, name) == 0) {
            return row;
        }
    }
    return NULL;
}

static result *open_result(const char *name) {
    result *row = find_result(name);
    if (row == NULL && result_count < MAX_RESULTS && strlen(name) < NAME_BYTES) {
        row = &results[result_count++];
        snprintf(row->name, sizeof row->name, "%s", name);
    }
    if (row == NULL || row->figure_count == MAX_FIGURES) {
        fprintf(stderr, "ascast-bench: \"%s\" passes a limit in result.h\n", name);
        exit(EXIT_FAILURE);
    }
    return row;
}

double result_figure(const char *row, const char *figure) {
    const result *found = find_result(row);
    for (int32_t index = 0; found != NULL && index < found->figure_count; index++) {
        if (strcmp(found->figures[index].name, figure) == 0) {
            return found->figures[index].value;
        }
    }
    return NAN;
}

void row_figure(const char *name, const char *figure, double value) {
    result *row = open_result(name);
    row->figures[row->figure_count].name = figure;
    row->figures[row->figure_count++].value = value;
}

void row_skip(const char *name, const char *reason) {
    open_result(name)->skipped = reason;
}

void row_times(const char *name, double *times, int32_t count) {
    double sum = 0;
    for (int32_t index = 0; index < count; index++) {
        sum += times[index];
    }
    sort_times(times, count);
    row_figure(name, "mean", sum / count);
    row_figure(name, "median", times[count / 2]);
    row_figure(name, "99th", times[count * 99 / 100]);
}

static double time_calls(void (*work)(void *state), void *state, int32_t calls) {
    const double start = cpu_milliseconds();
    for (int32_t call = 0; call < calls; call++) {
        work(state);
    }
    return cpu_milliseconds() - start;
}

void row_repeat(const char *name, void (*work)(void *state), void *state) {
    double times[MOST_SAMPLES] = {time_calls(work, state, 1)};
    if (chosen.is_once) {
        row_times(name, times, 1);
        return;
    }
    int32_t calls = 1;
    while (time_calls(work, state, calls) < SAMPLE_MILLISECONDS) {
        calls *= 2;
    }
    int32_t count = 0;
    for (double spent = 0;
         count < LEAST_SAMPLES || (count < MOST_SAMPLES && spent < REPEAT_MILLISECONDS); count++) {
        times[count] = time_calls(work, state, calls) / calls;
        spent += times[count] * calls;
    }
    row_times(name, times, count);
}

bool row_fail(asc_error *error, const char *message) {
    snprintf(error->message, sizeof error->message, "%s", message);
    return false;
}
