// Whatever is printed goes through asc_error_set(), which makes text safe for a terminal.
#include "speech.h"

#include <stdarg.h>
#include <stdlib.h>

enum { LINE_BYTES = 16384, PIECE_BYTES = 256, MOST_CHARACTER_BYTES = 4 };
enum { TOP_BITS = 0xC0, CONTINUATION = 0x80 };

// A line may be longer than an error's message, so it goes in pieces that end between characters.
__attribute__((format(printf, 2, 0))) static void print_line(FILE *stream, const char *format,
                                                             va_list values) {
    char line[LINE_BYTES];
    vsnprintf(line, sizeof line, format, values);
    for (const char *next = line; *next != '\0';) {
        char piece[PIECE_BYTES + MOST_CHARACTER_BYTES] = "";
        for (size_t length = 0; *next != '\0' && length < sizeof piece - 1; length++) {
            if (length >= PIECE_BYTES && (*next & TOP_BITS) != CONTINUATION) {
                break;
            }
            piece[length] = *next++;
        }
        asc_error safe;
        asc_error_set(&safe, ASC_OK, piece);
        fputs(safe.message, stream);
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
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    asc_error_set(error, status, error->message);
    return false;
}

int report(const asc_error *error) {
    complain("%s", error->message);
    return EXIT_FAILURE;
}
