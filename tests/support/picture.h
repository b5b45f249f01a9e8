// Assertions on colours and on the glyphs of a cell buffer.
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include <ascast/ascast.h>

#include <check.h>

// As 0xRRGGBBAA.
static inline uint32_t packed(asc_colour colour) {
    return (uint32_t)colour.r << 24 | colour.g << 16 | colour.b << 8 | colour.a;
}

static inline void expect_glyphs(const asc_cells *cells, const char *expected) {
    char text[1024];
    asc_cells_encode_text(cells, text, sizeof text);
    ck_assert_str_eq(text, expected);
}

// A buffer that just holds `text`, in white on nothing.
static inline asc_cells *cells_of(const char *text) {
    const asc_rect size = asc_text_measure(text, 0);
    asc_cells *cells = asc_cells_create(size.width, size.height, NULL, NULL);
    ck_assert_int_eq(asc_cells_print_in(cells, NULL, text, NULL, NULL), ASC_OK);
    return cells;
}

#endif
