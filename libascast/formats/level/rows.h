// Reading the |rows| of rooms and art a character at a time, and the keys that explain them.
#ifndef ASC_LEVEL_ROWS_H
#define ASC_LEVEL_ROWS_H

#include "formats/level/loader.h"

// One cell of a row. A letter with a combining accent is one cell, but two columns of the file.
typedef struct row_cursor {
    uint32_t glyph;           // 0 past the row's end
    const char *start, *next; // its bytes
    const char *end;          // of the row
    asc_position position;
} row_cursor;

row_cursor asc_level_row_start(const asc_line *row);
void asc_level_row_advance(row_cursor *cursor);

// In cells.
int32_t asc_level_row_width(const asc_line *row);

// Whether each row of a statement is `width` cells wide, with a character that fits each cell.
bool asc_level_check_rows(const loader *load, const statement *rows, int32_t width);

// Reads a word that must be one character.
bool asc_level_read_glyph(const loader *load, const asc_word *word, uint32_t *glyph);

enum { MAX_KEYS = 256 };

// Whether a room or a piece of art that has `count` keys may have another.
bool asc_level_check_key_count(const loader *load, int32_t count, asc_position position);

#endif
