// Reporting a failure from the caller's own code.
#include <ascast/base.h>

#include <string.h>

// The top two bits of every byte of a UTF-8 character but its first.
enum { TOP_BITS = 0xC0, CONTINUATION = 0x80 };

asc_status asc_error_set(asc_error *error, asc_status status, const char *message) {
    if (error == NULL) {
        return status;
    }
    const char *text = message != NULL ? message : "";
    size_t length = strlen(text);
    if (length >= sizeof error->message) {
        length = sizeof error->message - 1;
        while (length > 0 && ((uint8_t)text[length] & TOP_BITS) == CONTINUATION) {
            length--;
        }
    }
    // The text may be the error's own message.
    memmove(error->message, text, length);
    error->message[length] = '\0';
    error->status = status;
    return status;
}
