// Where the characters of UTF-8 text begin.
#ifndef ASC_BASE_CHARACTERS_H
#define ASC_BASE_CHARACTERS_H

#include <ascast/base.h>

// Whether a byte is any but the first of its character.
static inline bool asc_continues_character(char byte) {
    enum { TOP_BITS = 0xC0, CONTINUATION = 0x80 };
    return ((uint8_t)byte & TOP_BITS) == CONTINUATION;
}

// How many of the first `length` bytes fit in `room`, without part of a character at their end.
static inline size_t asc_whole_characters(const char *text, size_t length, size_t room) {
    if (length <= room) {
        return length;
    }
    while (room > 0 && asc_continues_character(text[room])) {
        room--;
    }
    return room;
}

#endif
