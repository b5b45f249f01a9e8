#include "ansi_screen.h"

#include <check.h>
#include <string.h>

screen screen_open(int32_t colours, int32_t tolerance, int32_t columns, int32_t rows) {
    asc_ansi_options options;
    asc_ansi_options_init(&options, sizeof options);
    options.colours = colours;
    options.tolerance = tolerance;
    const screen pair = {asc_ansi_create(&options, NULL), emulator_create(columns, rows),
                         asc_cells_create(columns, rows, NULL, NULL)};
    ck_assert_ptr_nonnull(pair.ansi);
    return pair;
}

void screen_close(screen *pair) {
    asc_ansi_destroy(pair->ansi);
    emulator_destroy(pair->terminal);
    asc_cells_destroy(pair->cells);
}

void screen_resize(screen *pair, int32_t columns, int32_t rows) {
    ck_assert_int_eq(asc_cells_resize(pair->cells, columns, rows, NULL), ASC_OK);
    emulator_resize(pair->terminal, columns, rows);
}

// Whether there is nothing but text, new lines, moves and colours.
static bool is_plain_drawing(const char *at, const char *end) {
    for (; at < end; at++) {
        const uint8_t byte = (uint8_t)*at;
        if (byte == '\033' && at[1] == '[') {
            at += 2 + strspn(at + 2, "0123456789;");
            if (*at != 'H' && *at != 'C' && *at != 'm') {
                return false;
            }
        } else if (byte == '\r' && at[1] == '\n') {
            at++;
        } else if (byte < ' ' || byte == 0x7F || (byte == 0xC2 && (uint8_t)at[1] < 0xA0)) {
            return false;
        }
    }
    return true;
}

const char *screen_show(screen *pair) {
    static const char first[] = "\033[?2026h", last[] = "\033[?2026l";
    size_t size = 0;
    const char *bytes = asc_ansi_encode(pair->ansi, pair->cells, &size, NULL);
    ck_assert(bytes != NULL && strlen(bytes) == size);
    if (size > 0) {
        const char *end = bytes + size - strlen(last);
        ck_assert(strncmp(bytes, first, strlen(first)) == 0 && strcmp(end, last) == 0);
        ck_assert(is_plain_drawing(bytes + strlen(first), end));
    }
    emulator_feed(pair->terminal, bytes, size);
    return bytes;
}
