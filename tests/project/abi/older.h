// Plays a program that was built when the option structs had fewer fields.
#ifndef TESTS_OLDER_H
#define TESTS_OLDER_H

#include <ascast/platform.h>

enum { OLDER_MAX_CALLS = 256 };

// How each call ended, in order.
typedef struct older_outcomes {
    int count;
    asc_error errors[OLDER_MAX_CALLS];
} older_outcomes;

// Starts a run in which each struct has at most `field_count` fields. They are passed either short,
// with poison after them, or whole, with the defaults in the rest.
void older_begin(int field_count, bool is_short, older_outcomes *outcomes);

// Fails the test if a call wrote past a short struct, or if any public option struct was left out.
void older_end(void);

// The most fields in any option struct.
int older_most_fields(void);

// A struct with its defaults, to be changed and then passed through cut().
#define FILL(type)                                                                                 \
    (older_add(#type, sizeof(type)), type##_init(older_whole(), sizeof(type)),                     \
     type##_init(older_passed(), older_passed_size()), (type *)older_whole())

// What the older program passes in place of a struct from FILL.
void *cut(const void *whole);

// The error for the next call.
asc_error *noted(void);

// For FILL alone.
void older_add(const char *type, size_t size);
void *older_whole(void);
void *older_passed(void);
size_t older_passed_size(void);

#endif
