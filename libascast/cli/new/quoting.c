#include "quoting.h"

#include <stdio.h>
#include <string.h>

// The most that one step adds, with what ends the text.
enum { MARGIN_BYTES = 8 };

// The bytes that may start a printable character in UTF-8, and those that may come second.
static const struct {
    unsigned char first, last, least_second, most_second, length;
} leads[] = {
    {0x20, 0x7E, 0x00, 0xFF, 1}, {0xC2, 0xC2, 0xA0, 0xBF, 2}, {0xC3, 0xDF, 0x80, 0xBF, 2},
    {0xE0, 0xE0, 0xA0, 0xBF, 3}, {0xE1, 0xEC, 0x80, 0xBF, 3}, {0xED, 0xED, 0x80, 0x9F, 3},
    {0xEE, 0xEF, 0x80, 0xBF, 3}, {0xF0, 0xF0, 0x90, 0xBF, 4}, {0xF1, 0xF3, 0x80, 0xBF, 4},
    {0xF4, 0xF4, 0x80, 0x8F, 4},
};
enum { FOLLOWER_MASK = 0xC0, FOLLOWER = 0x80 };

// In bytes, or 0 if the text does not start with a printable character.
static size_t character_length(const unsigned char *text) {
    for (size_t row = 0; row < sizeof leads / sizeof *leads; row++) {
        if (text[0] >= leads[row].first && text[0] <= leads[row].last &&
            text[1] >= leads[row].least_second && text[1] <= leads[row].most_second) {
            size_t length = 1;
            while (length < leads[row].length && (text[length] & FOLLOWER_MASK) == FOLLOWER) {
                length++;
            }
            return length == leads[row].length ? length : 0;
        }
    }
    return 0;
}

void escape(char escaped[QUOTED_BYTES], const char *text, const char *special) {
    size_t used = 0;
    while (*text != '\0' && used < QUOTED_BYTES - MARGIN_BYTES) {
        const size_t length = character_length((const unsigned char *)text);
        if (length == 0) {
            escaped[used++] = '_';
            text++;
            continue;
        }
        if (strchr(special, *text) != NULL) {
            escaped[used++] = '\\';
        }
        memcpy(escaped + used, text, length);
        used += length;
        text += length;
    }
    escaped[used] = '\0';
}

void quote_path(char quoted[QUOTED_BYTES], const char *path) {
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_./";
    const char *mark = path[strspn(path, plain)] != '\0' ? "'" : "";
    int used = sprintf(quoted, "%s%s", mark, *path == '-' ? "./" : "");
    for (; *path != '\0' && used < QUOTED_BYTES - MARGIN_BYTES; path++) {
        used +=
            *path == '\'' ? sprintf(quoted + used, "'\\''") : sprintf(quoted + used, "%c", *path);
    }
    sprintf(quoted + used, "%s", mark);
}
