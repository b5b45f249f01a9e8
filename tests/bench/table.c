// Prints the results as a Markdown table, which is the one in docs/speed.md.
#include "result.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SIGNIFICANT_DIGITS = 3, MOST_DECIMALS = 5, NAME_COLUMNS = 32, TIME_COLUMNS = 8 };

static int decimals_of(double value) {
    if (value == floor(value)) {
        return 0;
    }
    const double decimals = SIGNIFICANT_DIGITS - 1 - floor(log10(fabs(value)));
    return (int)fmin(fmax(decimals, 0), MOST_DECIMALS);
}

static void print_time(const result *row, const char *figure) {
    const double value = result_figure(row->name, figure);
    if (isnan(value)) {
        printf(" %*s |", TIME_COLUMNS, "");
    } else {
        printf(" %*.*f |", TIME_COLUMNS, decimals_of(value), value);
    }
}

static bool is_time(const char *figure) {
    return strcmp(figure, "mean") == 0 || strcmp(figure, "median") == 0 ||
           strcmp(figure, "99th") == 0;
}

static void print_other_figures(const result *row) {
    const char *separator = " ";
    if (row->skipped != NULL) {
        printf(" %s", row->skipped);
    }
    for (int32_t index = 0; index < row->figure_count; index++) {
        const double value = row->figures[index].value;
        if (!is_time(row->figures[index].name)) {
            printf("%s%.*f %s", separator, decimals_of(value), value, row->figures[index].name);
            separator = ", ";
        }
    }
    printf(" |");
}

static void print_target(const target *goal) {
    const double value = target_value(goal);
    printf(" %s %s %g", goal->figure, goal->bound == AT_MOST ? "≤" : "≥", goal->limit);
    if (goal->against != NULL) {
        printf("× %s %s", goal->bound == AT_MOST ? "that of" : "as good as", goal->against);
    }
    if (isnan(value)) {
        printf(": not measured");
        return;
    }
    printf(": %s", target_is_met(goal) ? "met" : "MISSED");
    if (goal->against != NULL) {
        printf(" at %.*f×", decimals_of(value), value);
    }
}

static void print_result(const result *row) {
    printf("| %-*s |", NAME_COLUMNS, row->name);
    print_time(row, "median");
    print_time(row, "99th");
    print_other_figures(row);
    for (const target *goal = target_after(NULL, row->name); goal != NULL;) {
        print_target(goal);
        goal = target_after(goal, row->name);
        fputs(goal != NULL ? ";" : "", stdout);
    }
    puts(" |");
}

void table_print(void) {
    static int32_t printed;
    for (const result *row; (row = result_at(printed)) != NULL; printed++) {
        if (printed == 0) {
            printf("| %-*s | %*s | %*s | Also | Target |\n|---|--:|--:|---|---|\n", NAME_COLUMNS,
                   "Row, in ms of CPU", TIME_COLUMNS, "Median", TIME_COLUMNS, "99th");
        }
        print_result(row);
    }
    fflush(stdout);
}

void table_print_summary(void) {
    int met = 0;
    int measured = 0;
    const result *row = NULL;
    for (int32_t index = 0; (row = result_at(index)) != NULL; index++) {
        for (const target *goal = NULL; (goal = target_after(goal, row->name)) != NULL;) {
            measured += !isnan(target_value(goal));
            met += target_is_met(goal);
        }
    }
    if (measured > 0) {
        printf("\nTargets met: %d of %d.\n", met, measured);
    }
}
