// Between UTF-8 and glyphs. A glyph is a printable code point that is one cell wide.
#ifndef ASC_CELLS_UTF8_H
#define ASC_CELLS_UTF8_H

#include <ascast/base.h>

// Shown for control characters, wide characters and bad bytes. It is one cell wide everywhere,
// which U+FFFD is not.
enum { ASC_STAND_IN = '?' };

enum { ASC_MAX_GLYPH_BYTES = 4 };

// Whether a byte is a glyph by itself.
static inline bool asc_is_plain_ascii(char byte) {
    return byte >= ' ' && byte <= '~';
}

// Decodes `length` bytes into at most `capacity` glyphs, and returns how many the whole text has.
// A letter and its combining accents are composed into one glyph, and marks that do not compose
// are dropped. `glyphs` may be NULL.
int32_t asc_decode_glyphs(const char *text, size_t length, uint32_t *glyphs, int32_t capacity);

// The slow part of asc_next_glyph().
uint32_t asc_next_composed_glyph(const char **text, const char *end);

// Decodes one glyph by the same rules and moves `*text` past it. 0 when none is left before `end`.
static inline uint32_t asc_next_glyph(const char **text, const char *end) {
    // No mark is ASCII, so a letter with another after it is a whole glyph.
    if (*text < end && asc_is_plain_ascii(**text) &&
        (*text + 1 == end || asc_is_plain_ascii((*text)[1]))) {
        return (uint32_t) * (*text)++;
    }
    return asc_next_composed_glyph(text, end);
}

// The slow part of asc_visible_glyph().
uint32_t asc_visible_rare_glyph(uint32_t code_point);

// What to show for a cell's code point: itself, a space for 0, or ASC_STAND_IN if it is no glyph.
static inline uint32_t asc_visible_glyph(uint32_t code_point) {
    if (code_point == 0) {
        return ' ';
    }
    return code_point >= ' ' && code_point <= '~' ? code_point : asc_visible_rare_glyph(code_point);
}

// Writes asc_visible_glyph() as UTF-8, with no terminator, and returns the number of bytes.
size_t asc_encode_glyph(uint32_t code_point, char bytes[ASC_MAX_GLYPH_BYTES]);

#endif
