#include "speech.h"

#include "call.h"

#include <stdarg.h>
#include <stdlib.h>

enum { LINE_BYTES = 16384, DELETE = 0x7F };

// In UTF-8, the second set of control characters is this byte and then one in this range.
enum { CONTROL_LEAD = 0xC2, FIRST_CONTROL = 0x80, LAST_CONTROL = 0x9F };

__attribute__((format(printf, 2, 0))) static void print_line(FILE *stream, const char *format,
                                                             va_list values) {
    char line[LINE_BYTES];
    vsnprintf(line, sizeof line, format, values);
    for (const unsigned char *next = (const unsigned char *)line; *next != '\0'; next++) {
        const bool is_pair =
            next[0] == CONTROL_LEAD && next[1] >= FIRST_CONTROL && next[1] <= LAST_CONTROL;
        putc(is_pair || *next < ' ' || *next == DELETE ? '?' : *next, stream);
        next += is_pair;
    }
    putc('\n', stream);
    fflush(stream);
}

void say(FILE *stream, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(stream, format, values);
    va_end(values);
}

void complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs(PROGRAM_NAME ": ", stderr);
    print_line(stderr, format, values);
    va_end(values);
}

bool fail(asc_error *error, asc_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    error->status = status;
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    return false;
}

int report(const asc_error *error) {
    complain("%s", error->message);
    return EXIT_FAILURE;
}
