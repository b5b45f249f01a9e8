#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

asc_status asc_fail(asc_error *error, asc_status status, const char *format, ...) {
    if (error != NULL) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        asc_error_set(error, status, error->message);
    }
    return status;
}

number_text asc_number_text(double number) {
    number_text made;
    (void)snprintf(made.text, sizeof made.text, "%g", number);
    // The locale's own mark, of one byte or more, is whatever parts the first digits from the next.
    char *mark = made.text + strspn(made.text, "-0123456789");
    const char *decimals = strpbrk(mark, "0123456789");
    if (decimals != NULL && *mark != 'e') {
        *mark = '.';
        memmove(mark + 1, decimals, strlen(decimals) + 1);
    }
    return made;
}
