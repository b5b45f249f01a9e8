// Splits text into lines and words. The words are copied, each with a terminator, into one block:
// every word but the last gives up a separator, so the text's length plus one is room enough.
#include "base/lines.h"

#include "base/error.h"

#include <string.h>
#include <utf8proc.h>

enum { END_OF_TEXT = -1, BAD_BYTES = -2, DELETE = 0x7F, BYTE_ORDER_MARK = 0xFEFF };

typedef struct scanner {
    const char *text, *next, *end;
    int32_t character;     // the one at `next`; every kind of line ending reads as '\n'
    int32_t bytes;         // its length
    asc_position position; // and its place
    char *copy;            // where the next byte of a word goes
    asc_lines *lines;
    asc_error *error;
} scanner;

static void decode(scanner *scan) {
    const ptrdiff_t left = scan->end - scan->next;
    scan->bytes = 1;
    scan->character = left > 0 ? (uint8_t)*scan->next : END_OF_TEXT;
    if (scan->character == '\r') {
        scan->bytes = left > 1 && scan->next[1] == '\n' ? 2 : 1;
        scan->character = '\n';
    } else if (scan->character > DELETE) {
        scan->bytes =
            (int32_t)utf8proc_iterate((const uint8_t *)scan->next, left, &scan->character);
        scan->character = scan->bytes > 0 ? scan->character : BAD_BYTES;
    }
}

static void advance(scanner *scan) {
    if (scan->character == '\n') {
        scan->position.line++;
        scan->position.column = 0;
    }
    scan->position.column++;
    scan->next += scan->bytes;
    decode(scan);
}

static void take(scanner *scan) {
    for (int32_t i = 0; i < scan->bytes; i++) {
        *scan->copy++ = scan->next[i];
    }
    advance(scan);
}

static bool at_line_end(const scanner *scan) {
    return scan->character == '\n' || scan->character == END_OF_TEXT;
}

// No-break spaces count too: they come with text that was pasted from a web page.
static bool at_space(const scanner *scan) {
    return scan->character == ' ' || scan->character == '\t' ||
           (scan->character > DELETE && utf8proc_category(scan->character) == UTF8PROC_CATEGORY_ZS);
}

static bool at_word_end(const scanner *scan) {
    return at_line_end(scan) || at_space(scan);
}

// Takes a copy of the scanner, because the text is checked whole before it is split.
static bool check_characters(scanner scan) {
    for (; scan.character != END_OF_TEXT; advance(&scan)) {
        if (scan.character >= ' ' && scan.character < DELETE) {
            continue;
        }
        if (scan.character == BAD_BYTES || scan.character == 0) {
            return asc_fail_at(scan.error, scan.position,
                               "byte 0x%02X is not UTF-8 text: save the file as UTF-8",
                               (unsigned)(uint8_t)*scan.next);
        }
        if (!at_word_end(&scan) && utf8proc_category(scan.character) == UTF8PROC_CATEGORY_CC) {
            return asc_fail_at(scan.error, scan.position, "control character U+%04X is not allowed",
                               (unsigned)scan.character);
        }
    }
    return true;
}

// Moves on to the next word of this line. False if there is none.
static bool find_word(scanner *scan) {
    while (at_space(scan)) {
        advance(scan);
    }
    if (scan->character == '#') {
        while (!at_line_end(scan)) {
            advance(scan);
        }
    }
    return !at_line_end(scan);
}

// A backslash before anything but a quote or a backslash stands for itself.
static bool copy_quoted(scanner *scan) {
    const asc_position opening = scan->position;
    for (advance(scan); scan->character != '"'; take(scan)) {
        if (at_line_end(scan)) {
            return asc_fail_at(scan->error, opening, "this quote is never closed");
        }
        if (scan->character == '\\' && scan->end - scan->next > 1 &&
            (scan->next[1] == '"' || scan->next[1] == '\\')) {
            advance(scan);
        }
    }
    advance(scan);
    return true;
}

// Copies a key, a value or a plain word. A bare one may start with an = and still be plain.
static bool copy_text(scanner *scan, bool may_be_key) {
    if (scan->character == '"') {
        if (!copy_quoted(scan)) {
            return false;
        }
        if (!at_word_end(scan) && !(may_be_key && scan->character == '=')) {
            return asc_fail_at(scan->error, scan->position,
                               "expected a space after the closing quote");
        }
    } else {
        do {
            take(scan);
        } while (!at_word_end(scan) && !(may_be_key && scan->character == '='));
    }
    *scan->copy++ = '\0';
    return true;
}

static bool scan_word(scanner *scan, asc_word *word) {
    if (!copy_text(scan, true)) {
        return false;
    }
    if (scan->character != '=') {
        return true;
    }
    advance(scan);
    word->key = word->text;
    word->text = scan->copy;
    word->text_column = scan->position.column;
    if (at_word_end(scan)) {
        return asc_fail_at(scan->error, scan->position,
                           "expected a value straight after '%.40s=', with no space", word->key);
    }
    return copy_text(scan, false);
}

static bool scan_row(scanner *scan, asc_word *word) {
    const char *last_bar = scan->next;
    for (const char *byte = scan->next; byte < scan->end && *byte != '\n' && *byte != '\r';
         byte++) {
        last_bar = *byte == '|' ? byte : last_bar;
    }
    if (last_bar == scan->next) {
        return asc_fail_at(scan->error, scan->position, "this row has no closing |");
    }
    word->text_column++;
    for (advance(scan); scan->next < last_bar; take(scan)) {
        if (scan->character == '\t') {
            return asc_fail_at(scan->error, scan->position,
                               "a tab in a row has no certain width: use spaces");
        }
    }
    *scan->copy++ = '\0';
    advance(scan);
    return !find_word(scan) ||
           asc_fail_at(scan->error, scan->position, "only a comment may follow a row's last |");
}

// The scanner stands on the line's first word.
static bool scan_line(scanner *scan) {
    asc_lines *lines = scan->lines;
    asc_line line = {.is_row = scan->character == '|'};
    do {
        if (line.count++ == ASC_LINE_MAX_WORDS) {
            asc_fail(scan->error, ASC_ERROR_LIMIT, "a line may have at most %d words",
                     ASC_LINE_MAX_WORDS);
            return asc_locate_error(scan->error, scan->position);
        }
        asc_word word = {NULL, scan->copy, scan->position, scan->position.column};
        if (!(line.is_row ? scan_row(scan, &word) : scan_word(scan, &word)) ||
            !ASC_RESERVE(&lines->allocator, lines->words, 1, scan->error)) {
            return false;
        }
        lines->words.items[lines->words.count++] = word;
        line.end = (int32_t)(scan->next - scan->text);
    } while (find_word(scan));
    if (!ASC_RESERVE(&lines->allocator, lines->lines, 1, scan->error)) {
        return false;
    }
    lines->lines.items[lines->lines.count++] = line;
    return true;
}

static bool scan_text(scanner *scan) {
    decode(scan);
    if (scan->character == BYTE_ORDER_MARK) {
        scan->next += scan->bytes;
        decode(scan);
    }
    if (!check_characters(*scan)) {
        return false;
    }
    while (scan->character != END_OF_TEXT) {
        if (!find_word(scan) && scan->character == '\n') {
            advance(scan);
        } else if (!at_line_end(scan) && !scan_line(scan)) {
            return false;
        }
    }
    // Only now has the array of words stopped moving.
    const asc_word *words = scan->lines->words.items;
    for (int32_t i = 0; i < scan->lines->lines.count; i++) {
        scan->lines->lines.items[i].words = words;
        words += scan->lines->lines.items[i].count;
    }
    return true;
}

bool asc_lines_read(asc_lines *lines, const char *name, const char *text, size_t length,
                    const asc_allocator *allocator, asc_error *error) {
    return asc_lines_read_at(lines, (asc_position){name, 1, 1}, text, length, allocator, error);
}

bool asc_lines_read_at(asc_lines *lines, asc_position start, const char *text, size_t length,
                       const asc_allocator *allocator, asc_error *error) {
    *lines = (asc_lines){.allocator = asc_allocator_or_heap(allocator)};
    if (length > ASC_LINES_MAX_BYTES) {
        asc_fail(error, ASC_ERROR_LIMIT, "the text is longer than %d bytes", ASC_LINES_MAX_BYTES);
        return asc_locate_error(error, start);
    }
    const size_t name_size = strlen(start.file) + 1;
    lines->strings = asc_allocate(&lines->allocator, name_size + length + 1, 1, error);
    if (lines->strings == NULL) {
        return false;
    }
    memcpy(lines->strings, start.file, name_size);
    scanner scan = {.text = text,
                    .next = text,
                    .end = text + length,
                    .position = {lines->strings, start.line, start.column},
                    .copy = lines->strings + name_size,
                    .lines = lines,
                    .error = error};
    if (!scan_text(&scan)) {
        asc_lines_free(lines);
        return false;
    }
    return true;
}

void asc_lines_free(asc_lines *lines) {
    asc_release(&lines->allocator, lines->strings);
    asc_release(&lines->allocator, lines->words.items);
    asc_release(&lines->allocator, lines->lines.items);
    *lines = (asc_lines){.allocator = lines->allocator};
}
