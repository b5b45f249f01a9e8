// Fills an error. A message may quote a file's name or its text, so it is made safe to print.
#include <ascast/base.h>

#include "base/characters.h"

#include <string.h>
#include <utf8proc.h>

// Replaces control characters, and any character that was cut short to fit, with question marks.
static void make_printable(char *message) {
    char *kept = message;
    for (const char *next = message; *next != '\0';) {
        int32_t character = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate((const uint8_t *)next, -1, &character);
        if (bytes > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC) {
            memmove(kept, next, (size_t)bytes);
            kept += bytes;
        } else {
            *kept++ = '?';
        }
        next += bytes > 0 ? bytes : 1;
    }
    *kept = '\0';
}

asc_status asc_error_set(asc_error *error, asc_status status, const char *message) {
    if (error == NULL) {
        return status;
    }
    const char *text = message != NULL ? message : "";
    const size_t length = asc_whole_characters(text, strlen(text), sizeof error->message - 1);
    // The text may be the error's own message.
    memmove(error->message, text, length);
    error->message[length] = '\0';
    make_printable(error->message);
    error->status = status;
    return status;
}
