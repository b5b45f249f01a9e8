// What the command line asks for.
#ifndef BENCH_CHOICE_H
#define BENCH_CHOICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct choice {
    const char *program;
    char *const *words; // ends with NULL
    const char *row, *json_path;
    bool is_listing, is_once;
    int32_t matched_rows;
} choice;

extern choice chosen;

#endif
