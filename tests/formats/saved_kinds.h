// The four kinds of text that people write: a level, art, a script and settings.
#ifndef TESTS_SAVED_KINDS_H
#define TESTS_SAVED_KINDS_H

#include <ascast/base.h>

enum { KIND_LEVEL, KIND_ART, KIND_SCRIPT, KIND_SETTINGS, KIND_COUNT };

// A clean sample, to be freed with free(). What letter case would change is in quotes or rows.
char *sample_of(int kind);

// Saves some bytes in the working folder, under a path with accents and another script, and loads
// them as that kind. Returns a hash of all that they mean, or 0 with the cause in `error`.
uint64_t meaning_of(int kind, const char *bytes, size_t length, asc_error *error);

#endif
