// Rows are read in cells, while their positions are kept in the file's columns.
#include "formats/level/rows.h"

#include "base/characters.h"
#include "base/error.h"
#include "cells/utf8.h"

#include <string.h>

// Many frames may share one row of colours, so its bytes must be bounded by its cells.
enum { MAX_CELL_BYTES = 16 };

static row_cursor start_text(const asc_word *word) {
    row_cursor cursor = {0, word->text, word->text, word->text + strlen(word->text),
                         asc_text_position(word)};
    asc_level_row_advance(&cursor);
    return cursor;
}

row_cursor asc_level_row_start(const asc_line *row) {
    return start_text(row->words);
}

void asc_level_row_advance(row_cursor *cursor) {
    for (; cursor->start < cursor->next; cursor->start++) {
        cursor->position.column += !asc_continues_character(*cursor->start);
    }
    cursor->glyph = asc_next_glyph(&cursor->next, cursor->end);
}

int32_t asc_level_row_width(const asc_line *row) {
    return asc_decode_glyphs(row->words->text, strlen(row->words->text), NULL, 0);
}

static bool check_glyph(const loader *load, const row_cursor *cursor) {
    if (cursor->next - cursor->start > MAX_CELL_BYTES) {
        asc_fail(load->error, ASC_ERROR_LIMIT,
                 "a character may have at most %d bytes, with its accents", MAX_CELL_BYTES);
        return asc_locate_error(load->error, cursor->position);
    }
    return cursor->glyph != ASC_STAND_IN || *cursor->start == ASC_STAND_IN ||
           asc_fail_at(load->error, cursor->position, "this character is not one cell wide");
}

bool asc_level_check_rows(const loader *load, const statement *rows, int32_t width) {
    for (int32_t i = 0; i < rows->row_count; i++) {
        int32_t count = 0;
        row_cursor cursor = asc_level_row_start(&rows->line[i]);
        for (; cursor.glyph != 0; asc_level_row_advance(&cursor), count++) {
            if (!check_glyph(load, &cursor)) {
                return false;
            }
        }
        if (count != width) {
            return asc_fail_at(load->error, rows->line[i].words->start,
                               "this row is %d characters wide, and the first is %d", (int)count,
                               (int)width);
        }
    }
    return true;
}

bool asc_level_read_glyph(const loader *load, const asc_word *word, uint32_t *glyph) {
    const row_cursor cursor = start_text(word);
    if (cursor.glyph == 0 || cursor.next != cursor.end) {
        return asc_fail_at(load->error, word->start, "expected one character, not '%.40s'",
                           word->text);
    }
    *glyph = cursor.glyph;
    return check_glyph(load, &cursor);
}

bool asc_level_check_key_count(const loader *load, int32_t count, asc_position position) {
    if (count < MAX_KEYS) {
        return true;
    }
    asc_fail(load->error, ASC_ERROR_LIMIT, "a room or art may have at most %d keys", MAX_KEYS);
    return asc_locate_error(load->error, position);
}
