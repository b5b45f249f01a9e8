// Decodes UTF-8 a cell at a time: a base character, then whatever takes no room after it.
#include "cells/utf8.h"

#include <utf8proc.h>

enum {
    LAST_CODE_POINT = 0x10FFFF,
    // No composed letter has more accents, so later ones are dropped without being tried.
    MAX_MARKS = 4,
    // A code point's canonical decomposition has at most four parts.
    MAX_PARTS = 4 * (1 + MAX_MARKS),
};

// Reads the code point at `text` and returns its length. A bad byte reads as the stand-in.
static size_t peek(const char *text, const char *end, int32_t *code_point) {
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, end - text, code_point);
    if (length < 0) {
        *code_point = ASC_STAND_IN;
        return 1;
    }
    return (size_t)length;
}

static bool takes_no_room(int32_t code_point) {
    const utf8proc_category_t category = utf8proc_category(code_point);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           category == UTF8PROC_CATEGORY_ME || category == UTF8PROC_CATEGORY_CF;
}

// Moves `*text` past at most `limit` code points that take no room.
static void skip_marks(const char **text, const char *end, size_t limit) {
    for (size_t count = 0; count < limit && *text < end; count++) {
        int32_t code_point = 0;
        const size_t length = peek(*text, end, &code_point);
        if (!takes_no_room(code_point)) {
            return;
        }
        *text += length;
    }
}

// The first code point of the text's composed form.
static int32_t compose(const char *text, const char *end) {
    const utf8proc_option_t options = UTF8PROC_COMPOSE | UTF8PROC_STABLE;
    int32_t parts[MAX_PARTS];
    const utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)text, end - text, parts, MAX_PARTS, options);
    if (count < 1 || count > MAX_PARTS) {
        return ASC_STAND_IN;
    }
    utf8proc_normalize_utf32(parts, count, options);
    return parts[0];
}

uint32_t asc_visible_rare_glyph(uint32_t code_point) {
    const bool printable =
        code_point <= LAST_CODE_POINT && utf8proc_codepoint_valid((int32_t)code_point) &&
        utf8proc_charwidth((int32_t)code_point) == 1 && !takes_no_room((int32_t)code_point);
    return printable ? code_point : ASC_STAND_IN;
}

uint32_t asc_next_composed_glyph(const char **text, const char *end) {
    skip_marks(text, end, SIZE_MAX);
    if (*text >= end) {
        return 0;
    }
    const char *start = *text;
    int32_t code_point = 0;
    *text += peek(start, end, &code_point);
    const char *marks = *text;
    skip_marks(text, end, MAX_MARKS);
    if (*text != marks) {
        code_point = compose(start, *text);
        skip_marks(text, end, SIZE_MAX);
    }
    return code_point == 0 ? ASC_STAND_IN : asc_visible_glyph((uint32_t)code_point);
}

int32_t asc_decode_glyphs(const char *text, size_t length, uint32_t *glyphs, int32_t capacity) {
    if (text == NULL) {
        return 0;
    }
    const char *end = text + length;
    int32_t count = 0;
    for (; count < INT32_MAX; count++) {
        const uint32_t glyph = asc_next_glyph(&text, end);
        if (glyph == 0) {
            break;
        }
        if (glyphs != NULL && count < capacity) {
            glyphs[count] = glyph;
        }
    }
    return count;
}

size_t asc_encode_glyph(uint32_t code_point, char bytes[ASC_MAX_GLYPH_BYTES]) {
    return (size_t)utf8proc_encode_char((int32_t)asc_visible_glyph(code_point), (uint8_t *)bytes);
}
