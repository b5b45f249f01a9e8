// The promises that hold for any input.
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

void report_broken(const char *promise, const char *file, int line) {
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

void require_printable(const char *text) {
    while (*text != '\0') {
        int32_t character = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate((const uint8_t *)text, -1, &character);
        REQUIRE(bytes > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC);
        text += bytes;
    }
}

void require_explained(const asc_error *error) {
    REQUIRE(error->status != ASC_OK && error->message[0] != '\0');
    require_printable(error->message);
}

void require_printable_cells(const asc_cells *cells) {
    const asc_cell *all = asc_cells_read_data(cells);
    for (int32_t index = 0; index < asc_cells_columns(cells) * asc_cells_rows(cells); index++) {
        const int32_t glyph = (int32_t)all[index].glyph;
        REQUIRE(glyph == 0 || (utf8proc_codepoint_valid(glyph) &&
                               utf8proc_category(glyph) != UTF8PROC_CATEGORY_CC));
    }
}
