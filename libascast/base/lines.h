// The line reader under levels, scripts and settings. It splits UTF-8 text into lines of words:
//
//   word "quoted \"word\"" key=value "any key"="any value"   # a # that starts a word: a comment
//   |a row is one word, from the line's first bar to its last|
//
// Any kind of line ending, a byte-order mark, tabs and spare spaces make no difference. Text that
// is not UTF-8, or that holds control characters, is refused. base/values.h reads the words.
#ifndef ASC_BASE_LINES_H
#define ASC_BASE_LINES_H

#include "base/memory.h"
#include "base/position.h"

enum { ASC_LINES_MAX_BYTES = 16 << 20, ASC_LINE_MAX_WORDS = 256 };

typedef struct asc_word {
    const char *key;     // what stands before the =, or NULL in a plain word
    const char *text;    // the word or the option's value, without its quotes or bars
    asc_position start;  // of the whole word
    int32_t text_column; // where the value starts; in a row, its first character
} asc_word;

// A line with at least one word: blank lines and comments are left out.
typedef struct asc_line {
    const asc_word *words;
    int32_t count;
    int32_t end; // the bytes of the text up to the end of its last word
    bool is_row;
} asc_line;

// A whole file. It owns every string that its words point to, the file's name included.
typedef struct asc_lines {
    asc_allocator allocator;
    char *strings;
    ASC_ARRAY(asc_word) words;
    ASC_ARRAY(asc_line) lines;
} asc_lines;

// Splits `length` bytes of text; `name` is the file that errors speak of, and `allocator` may be
// NULL. Free `lines` with asc_lines_free(). After a failure there is nothing to free.
bool asc_lines_read(asc_lines *lines, const char *name, const char *text, size_t length,
                    const asc_allocator *allocator, asc_error *error);

// The same for a piece of a file that begins at `start`.
bool asc_lines_read_at(asc_lines *lines, asc_position start, const char *text, size_t length,
                       const asc_allocator *allocator, asc_error *error);

void asc_lines_free(asc_lines *lines);

// Where a word's text starts, which in an option is after the =.
static inline asc_position asc_text_position(const asc_word *word) {
    return (asc_position){word->start.file, word->start.line, word->text_column};
}

#endif
