// Lays a tape's text out in letters and in pixels.
#include "world/looks/tape.h"

#include "base/error.h"
#include "cells/utf8.h"
#include "world/looks/pixel_font.h"

#include <string.h>
#include <utf8proc.h>

enum { PHRASE_GAP = 3, PHRASE_END = '|' };

void asc_tape_release(tape *writing, const asc_allocator *allocator) {
    asc_release(allocator, writing->text.items);
    asc_release(allocator, writing->glyphs.items);
    asc_release(allocator, writing->pixels.items);
}

// Returns how many characters a text has, or 0 with `error` filled.
static int32_t count_characters(const char *text, asc_error *error) {
    int32_t count = 0;
    bool has_words = false;
    for (const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)text; *next != 0; count++) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate(next, -1, &code);
        if (bytes < 1 || asc_visible_glyph((uint32_t)code) != (uint32_t)code) {
            asc_fail(error, ASC_ERROR_ARGUMENT,
                     "character %d of a tape's text is not printable in one cell", count + 1);
            return 0;
        }
        if (count == ASC_TAPE_MAX_LENGTH) {
            asc_fail(error, ASC_ERROR_ARGUMENT, "a tape's text may have at most %d characters",
                     ASC_TAPE_MAX_LENGTH);
            return 0;
        }
        has_words = has_words || (code != ' ' && code != PHRASE_END);
        next += bytes;
    }
    if (!has_words) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a tape's text has no words");
    }
    return has_words ? count : 0;
}

static void append(tape *writing, uint32_t glyph) {
    writing->glyphs.items[writing->glyphs.count++] = glyph;
    const pixel_letter *letter = asc_pixel_letter(glyph);
    for (int32_t x = 0; x <= letter->width; x++) {
        uint32_t column = 0;
        for (int32_t y = 0; y < LETTER_ROWS; y++) {
            column |= (uint32_t)(letter->rows[y][x] == '#') << y;
        }
        writing->pixels.items[writing->pixels.count++] = (uint8_t)column;
    }
}

static void lay_out(tape *writing) {
    const char *next = writing->text.items;
    const char *end = next + strlen(next);
    writing->glyphs.count = writing->pixels.count = 0;
    for (uint32_t glyph = PHRASE_END; glyph != 0;) {
        glyph = asc_next_glyph(&next, end);
        const bool ends = glyph == 0 || glyph == PHRASE_END;
        for (int32_t i = 0; i < (ends ? PHRASE_GAP : 1); i++) {
            append(writing, ends ? ' ' : glyph);
        }
    }
}

asc_status asc_tape_set_text(tape *writing, const char *text, const asc_allocator *from,
                             asc_error *error) {
    const int32_t characters = count_characters(text, error);
    if (characters == 0) {
        return ASC_ERROR_ARGUMENT;
    }
    const size_t bytes = strlen(text) + 1;
    const int32_t glyphs = (characters + 1) * PHRASE_GAP;
    // The text comes last, so that a failure leaves `given` pointing at it.
    if (!ASC_RESERVE(from, writing->glyphs, glyphs - writing->glyphs.count, error) ||
        !ASC_RESERVE(from, writing->pixels, glyphs * (LETTER_MAX_WIDTH + 1) - writing->pixels.count,
                     error) ||
        !ASC_RESERVE(from, writing->text, (int64_t)bytes, error)) {
        return ASC_ERROR_MEMORY;
    }
    memmove(writing->text.items, text, bytes);
    lay_out(writing);
    return ASC_OK;
}
