// Image files made in memory, from the formats' own descriptions, and ways to look at their art.
#ifndef TESTS_ART_FIXTURES_H
#define TESTS_ART_FIXTURES_H

#include "support/picture.h"
#include "support/suite.h"

#include <ascast/image.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// The bytes last until the test ends.
typedef struct file {
    uint8_t *bytes;
    size_t length;
} file;

void append(file *to, const void *bytes, size_t length);
void append_little(file *to, int32_t number);
file gzip_file(file plain);

// Appends a REXPaint cell; the colours are 0xRRGGBB.
void append_cell(file *to, uint32_t code, uint32_t foreground, uint32_t background);

// The inside of a REXPaint file. Each layer is its rows run together, white on blue, where a `.`
// is transparent.
file rexpaint_plain(int32_t width, int32_t height, int32_t layers, const char *cells);

enum { GREY = 0, RGB = 2, PALETTE = 3, GREY_ALPHA = 4, RGB_ALPHA = 6 };

typedef struct png_kind {
    uint8_t depth, type, interlaced;
} png_kind;

// A PNG's signature and header.
file png_begin(int32_t width, int32_t height, png_kind kind);
void append_chunk(file *to, const char *type, const void *data, size_t length);

// Ends a PNG with rows that have their filter bytes.
void png_end(file *png, file rows);

// The rows of an image, from the values of its channels in order.
file png_rows(int32_t width, int32_t height, png_kind kind, const uint16_t *values);

// A PNG whose pixels, as 0xRRGGBBAA, come from a function.
file png_drawn(int32_t width, int32_t height, uint32_t (*pixel)(int32_t x, int32_t y));

void save_image(const char *path, file image);

asc_image_options usual_options(void);

// The art of a file that must be read. It lasts until the test ends.
const asc_art *read_image(file image, const asc_image_options *options);

void assert_image_refused(file image, const asc_image_options *options, asc_status status,
                          const char *cause);

asc_cell cell_at(const asc_art *art, int32_t frame, int32_t column, int32_t row);

// A frame's ASCII glyphs until the next call, with `~` for transparency and `;` after each row.
const char *frame_text(const asc_art *art, int32_t frame);

// Frees the files and the art. It is every test's teardown.
void free_fixtures(void);

#endif
