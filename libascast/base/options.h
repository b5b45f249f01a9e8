// The one place where size-first option structs cross between the caller's layout and ours.
#ifndef ASC_BASE_OPTIONS_H
#define ASC_BASE_OPTIONS_H

#include <ascast/base.h>

// The body of an `_init` function: gives the caller's struct of `size` bytes our defaults.
void asc_options_fill(void *theirs, size_t size, const void *defaults, size_t our_size);

// Lays the caller's struct over `ours`, which holds the defaults, so that a caller built against
// an older, shorter struct gets defaults for the rest. `type` names the struct in the message.
bool asc_options_read(void *ours, size_t our_size, const void *theirs, const char *type,
                      asc_error *error);

// Reads `theirs` into the local variable `ours` of struct type `type`, defaults first.
#define ASC_READ_OPTIONS(type, ours, theirs, error)                                                \
    (type##_init(&(ours), sizeof(type)),                                                           \
     asc_options_read(&(ours), sizeof(type), (theirs), #type, (error)))

#endif
