// Writes the results as JSON. The names are this program's own, and need no escapes.
#include "result.h"

#include <math.h>
#include <stdio.h>

static void write_number(FILE *file, const char *name, double value) {
    if (isfinite(value)) {
        fprintf(file, "\"%s\": %.9g", name, value);
    } else {
        fprintf(file, "\"%s\": null", name);
    }
}

static void write_target(FILE *file, const target *goal) {
    fprintf(file, "{\"figure\": \"%s\", ", goal->figure);
    if (goal->against != NULL) {
        fprintf(file, "\"against\": \"%s\", ", goal->against);
    }
    write_number(file, goal->bound == AT_MOST ? "at_most" : "at_least", goal->limit);
    fputs(", ", file);
    write_number(file, "value", target_value(goal));
    const char *verdict = target_is_met(goal) ? "true" : "false";
    fprintf(file, ", \"met\": %s}", isnan(target_value(goal)) ? "null" : verdict);
}

static void write_result(FILE *file, const result *row) {
    fprintf(file, "  {\"name\": \"%s\", ", row->name);
    if (row->skipped != NULL) {
        fprintf(file, "\"skipped\": \"%s\", ", row->skipped);
    }
    fputs("\"figures\": {", file);
    for (int32_t index = 0; index < row->figure_count; index++) {
        fputs(index > 0 ? ", " : "", file);
        write_number(file, row->figures[index].name, row->figures[index].value);
    }
    fputs("}, \"targets\": [", file);
    for (const target *goal = target_after(NULL, row->name); goal != NULL;) {
        write_target(file, goal);
        goal = target_after(goal, row->name);
        fputs(goal != NULL ? ", " : "", file);
    }
    fputs("]}", file);
}

bool json_write(const char *path) {
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    fputs("[", file);
    for (int32_t index = 0; result_at(index) != NULL; index++) {
        fputs(index > 0 ? ",\n" : "\n", file);
        write_result(file, result_at(index));
    }
    fputs("\n]\n", file);
    const bool is_whole = !ferror(file);
    return fclose(file) == 0 && is_whole;
}
