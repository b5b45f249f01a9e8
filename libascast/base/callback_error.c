// Reporting a failure from the caller's own code.
#include <ascast/base.h>

#include "base/characters.h"

#include <string.h>

asc_status asc_error_set(asc_error *error, asc_status status, const char *message) {
    if (error == NULL) {
        return status;
    }
    const char *text = message != NULL ? message : "";
    const size_t length = asc_whole_characters(text, strlen(text), sizeof error->message - 1);
    // The text may be the error's own message.
    memmove(error->message, text, length);
    error->message[length] = '\0';
    error->status = status;
    return status;
}
