// Every exported function, with what a test needs to call it. describe.py writes the table from the
// public headers, so none can be left out.
#ifndef TESTS_FAULTS_TABLE_H
#define TESTS_FAULTS_TABLE_H

#include <ascast/platform.h>

enum { API_MAX_PARAMETERS = 12 };

typedef enum api_sort {
    SORT_NOTHING,
    SORT_STRUCT, // passed by value
    SORT_FLOAT,
    SORT_DOUBLE,
    SORT_SWITCH,
    SORT_INTEGER,
    SORT_ID,
    SORT_COUNT, // of the caller's array, so a larger one would be a lie that no call could see
    SORT_SIZE,  // the same, in bytes
    SORT_TEXT,
    SORT_POINTER,
    SORT_ALLOCATOR,
    SORT_USER, // a pointer that is only handed back
} api_sort;

// A parameter, or a field that is no struct.
typedef struct api_leaf {
    const char *name;
    api_sort sort;
    size_t offset, size;
} api_leaf;

// A public struct or, with no size, an opaque object.
typedef struct api_type {
    const char *name;
    size_t size;
    int leaf_count;
    const api_leaf *leaves;
    void (*init)(void *it), (*destroy)(void *it); // or NULL
} api_type;

typedef struct api_value {
    api_leaf leaf;
    const char *spelling; // of its type
    const api_type *type; // that it is or points to, or NULL
} api_value;

typedef struct api_function {
    const char *name;
    void (*call)(void *const *arguments, void *result); // each is a pointer to the value
    api_value result;
    int count;
    api_value parameters[API_MAX_PARAMETERS];
    bool speaks_of_null; // in its comment
} api_function;

extern const api_type *const api_types[]; // up to a NULL
extern const api_function api_functions[];
extern const int api_function_count;

#endif
