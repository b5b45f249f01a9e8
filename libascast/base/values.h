// Reads the words of base/lines.h as keywords, numbers, vectors and colours, in any locale.
//
// Each asc_word_ function reads a word's text. On failure it returns false, with the position and
// the cause in `error`.
#ifndef ASC_BASE_VALUES_H
#define ASC_BASE_VALUES_H

#include "base/lines.h"

// Whether `text` is the lower-case `keyword`, in any letter case and with "color" for "colour".
bool asc_is_keyword(const char *text, const char *keyword);

// Whether two names match in any ASCII letter case.
bool asc_same_name(const char *a, const char *b);

// Carries a hash on through a name, alike for all that are the same name.
uint64_t asc_hash_name(uint64_t hash, const char *name);

// A finite number such as 2, -.5 or 1e3. A decimal comma is refused.
bool asc_word_number(const asc_word *word, float *number, asc_error *error);

// The same multiplied by `unit`, with one rounding, which asc_write_number() relies on.
bool asc_word_measure(const asc_word *word, float unit, float *number, asc_error *error);

// From `least` to `most` numbers joined by commas. Numbers that are not given are left as they are.
// Unless they must be whole, take an exact count: then a decimal comma makes one too many.
bool asc_word_vector(const asc_word *word, float *numbers, int32_t least, int32_t most,
                     asc_error *error);

// X,Y or X,Y@Z. The height has a mark of its own, or 1,5,2 could be 1.5,2 with a decimal comma.
bool asc_word_position(const asc_word *word, asc_vec3 *position, asc_error *error);

// A whole number from `low` to `high`.
bool asc_word_integer(const asc_word *word, int32_t low, int32_t high, int32_t *number,
                      asc_error *error);

// The same in 64 bits, for limits within 2^53 of 0.
bool asc_word_long_integer(const asc_word *word, int64_t low, int64_t high, int64_t *number,
                           asc_error *error);

// Degrees, or east, north, west or south, as radians.
bool asc_word_angle(const asc_word *word, float *radians, asc_error *error);

// #rgb, #rgba, #rrggbb or #rrggbbaa; or `none`, which is all zeroes.
bool asc_word_colour(const asc_word *word, asc_colour *colour, asc_error *error);

// `yes` or `no`.
bool asc_word_switch(const asc_word *word, bool *on, asc_error *error);

#endif
