#include "cells/text_lines.h"

#include "cells/utf8.h"

#include <string.h>

asc_text_lines asc_text_lines_begin(const char *text, int32_t width) {
    return (asc_text_lines){.next = text != NULL ? text : "",
                            .width = width > 0 ? width : INT32_MAX};
}

static void open_paragraph(asc_text_lines *lines) {
    const char *start = lines->next;
    const char *end = start + strcspn(start, "\n");
    const bool has_feed = *end == '\n';
    lines->rest = start;
    lines->paragraph_end = has_feed && end > start && end[-1] == '\r' ? end - 1 : end;
    lines->next = has_feed ? end + 1 : end;
}

// The first glyph that is not a space, or NULL if there is none before `end`.
static const char *skip_spaces(const char *text, const char *end) {
    for (;;) {
        const char *start = text;
        const uint32_t glyph = asc_next_glyph(&text, end);
        if (glyph != ' ') {
            return glyph != 0 ? start : NULL;
        }
    }
}

// The plain ASCII at a line's start, as far as its width, but for the last: an accent may follow
// it.
static asc_text_line plain_start(const asc_text_lines *lines) {
    const char *start = lines->rest;
    const ptrdiff_t room = lines->paragraph_end - start;
    const ptrdiff_t most = room < lines->width ? room : lines->width;
    int32_t length = 0;
    while (length < most && asc_is_plain_ascii(start[length])) {
        length++;
    }
    length -= length > 0;
    return (asc_text_line){start, start + length, length};
}

// A plain line as far as the end of its last word that a space follows; or empty.
static asc_text_line whole_words_of(asc_text_line line) {
    int32_t length = line.length - 1;
    while (length > 0 && (line.start[length] != ' ' || line.start[length - 1] == ' ')) {
        length--;
    }
    length = length > 0 ? length : 0;
    return (asc_text_line){line.start, line.start + length, length};
}

bool asc_text_lines_next(asc_text_lines *lines, asc_text_line *line) {
    if (lines->rest == NULL) {
        if (*lines->next == '\0') {
            return false;
        }
        open_paragraph(lines);
    }
    *line = plain_start(lines);
    asc_text_line whole_words = whole_words_of(*line);
    uint32_t previous = line->length > 0 ? (uint32_t)line->end[-1] : ' ';
    for (;;) {
        const char *after = line->end;
        const uint32_t glyph = asc_next_glyph(&after, lines->paragraph_end);
        if (glyph == 0) {
            lines->rest = NULL;
            return true;
        }
        if (glyph == ' ' && previous != ' ') {
            whole_words = *line;
        }
        if (line->length == lines->width) {
            break;
        }
        line->end = after;
        line->length++;
        previous = glyph;
    }
    if (whole_words.length > 0) {
        *line = whole_words;
    }
    lines->rest = skip_spaces(line->end, lines->paragraph_end);
    return true;
}
