// Splits text into lines at line feeds, and wraps them.
#ifndef ASC_CELLS_TEXT_LINES_H
#define ASC_CELLS_TEXT_LINES_H

#include <ascast/base.h>

typedef struct asc_text_line {
    const char *start, *end; // To decode with asc_next_glyph().
    int32_t length;          // In glyphs.
} asc_text_line;

typedef struct asc_text_lines {
    const char *rest;          // What is left of the paragraph being wrapped, or NULL.
    const char *paragraph_end; // Before its line feed and any carriage return.
    const char *next;          // The next paragraph.
    int32_t width;
} asc_text_lines;

// Starts on `text`, which may be NULL. A width of 0 or less does not wrap.
asc_text_lines asc_text_lines_begin(const char *text, int32_t width);

// False when there are no more lines. The spaces at which a line is wrapped belong to no line.
bool asc_text_lines_next(asc_text_lines *lines, asc_text_line *line);

#endif
