// Builds text that base/lines.h and base/values.h read back exactly, in any locale.
//
// A writer remembers its first failure and then does nothing, so a caller checks once, at the end.
#ifndef ASC_BASE_LINES_WRITER_H
#define ASC_BASE_LINES_WRITER_H

#include "base/memory.h"

typedef struct asc_writer {
    asc_allocator allocator;
    ASC_ARRAY(char) text; // once there is any, a terminator follows that `count` leaves out
    asc_error failure;
} asc_writer;

// Forgets the text and any failure, and keeps the memory.
void asc_writer_clear(asc_writer *writer);

void asc_writer_free(asc_writer *writer);

// ASC_OK, or the first failure.
asc_status asc_writer_status(const asc_writer *writer, asc_error *error);

// Adds text as it is.
void asc_write_text(asc_writer *writer, const char *text);

// The calls below add one word, after a space unless it starts a line.

// It fails unless the word is UTF-8 without control characters.
void asc_write_quoted(asc_writer *writer, const char *word);

// The same, without the quotes if it can be.
void asc_write_word(asc_writer *writer, const char *word);

void asc_write_integer(asc_writer *writer, int64_t number);

// With the fewest decimals that asc_word_measure() reads as the same bits. It must be finite.
void asc_write_number(asc_writer *writer, float number, float unit);

#endif
