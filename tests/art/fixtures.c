#include "art/fixtures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MAX_KEPT = 1024, FIRST_BYTES = 64 };

static uint8_t *kept_bytes[MAX_KEPT];
static asc_art *kept_art[MAX_KEPT];
static int32_t bytes_count, art_count;

static size_t capacity_for(size_t length) {
    size_t capacity = FIRST_BYTES;
    while (capacity < length) {
        capacity *= 2;
    }
    return capacity;
}

static uint8_t *new_bytes(size_t length) {
    ck_assert_int_lt(bytes_count, MAX_KEPT);
    return kept_bytes[bytes_count++] = calloc(capacity_for(length), 1);
}

void append(file *to, const void *bytes, size_t length) {
    if (to->bytes == NULL) {
        to->bytes = new_bytes(length);
    } else if (to->length + length > capacity_for(to->length)) {
        to->bytes = memcpy(new_bytes(to->length + length), to->bytes, to->length);
    }
    memcpy(to->bytes + to->length, bytes, length);
    to->length += length;
}

void append_little(file *to, int32_t number) {
    const uint32_t bits = (uint32_t)number;
    append(to, (uint8_t[]){bits, bits >> 8, bits >> 16, bits >> 24}, 4);
}

static void append_big(file *to, uint32_t bits) {
    append(to, (uint8_t[]){bits >> 24, bits >> 16, bits >> 8, bits}, 4);
}

static file deflated(file plain, int window_bits) {
    z_stream stream = {.next_in = plain.bytes, .avail_in = plain.length};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, window_bits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    stream.avail_out = deflateBound(&stream, plain.length);
    uint8_t *bytes = stream.next_out = new_bytes(stream.avail_out);
    ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return (file){bytes, stream.total_out};
}

file gzip_file(file plain) {
    return deflated(plain, 16 + MAX_WBITS);
}

void append_cell(file *to, uint32_t code, uint32_t foreground, uint32_t background) {
    append_little(to, (int32_t)code);
    append(to, (uint8_t[]){foreground >> 16, foreground >> 8, foreground}, 3);
    append(to, (uint8_t[]){background >> 16, background >> 8, background}, 3);
}

file rexpaint_plain(int32_t width, int32_t height, int32_t layers, const char *cells) {
    file plain = {0};
    append_little(&plain, -1);
    append_little(&plain, layers);
    for (int32_t layer = 0; layer < layers; layer++) {
        append_little(&plain, width);
        append_little(&plain, height);
        for (int32_t i = 0; cells != NULL && i < width * height; i++) {
            const char code = cells[(layer * height + i % height) * width + i / height];
            append_cell(&plain, code, 0xFFFFFF, code == '.' ? 0xFF00FF : 0x0000FF);
        }
    }
    return plain;
}

void append_chunk(file *to, const char *type, const void *data, size_t length) {
    append_big(to, length);
    append(to, type, 4);
    append(to, data, length);
    append_big(to, crc32(0, to->bytes + to->length - length - 4, length + 4));
}

file png_begin(int32_t width, int32_t height, png_kind kind) {
    file header = {0};
    append_big(&header, width);
    append_big(&header, height);
    append(&header, (uint8_t[]){kind.depth, kind.type, 0, 0, kind.interlaced}, 5);
    file png = {0};
    append(&png, "\x89PNG\r\n\x1A\n", 8);
    append_chunk(&png, "IHDR", header.bytes, header.length);
    return png;
}

void png_end(file *png, file rows) {
    const file data = deflated(rows, MAX_WBITS);
    append_chunk(png, "IDAT", data.bytes, data.length);
    append_chunk(png, "IEND", "", 0);
}

static void append_value(file *rows, int32_t *spare_bits, uint32_t value, int32_t depth) {
    for (int32_t bit = depth - 1; bit >= 0; bit--) {
        if (*spare_bits == 0) {
            append(rows, "", 1);
            *spare_bits = 8;
        }
        rows->bytes[rows->length - 1] |= (value >> bit & 1) << --*spare_bits;
    }
}

file png_rows(int32_t width, int32_t height, png_kind kind, const uint16_t *values) {
    // The whole image, and then the seven passes of Adam7.
    static const struct {
        int32_t x, y, across, down;
    } passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    const int32_t channels = (int32_t[]){1, 0, 3, 1, 2, 0, 4}[kind.type];
    file rows = {0};
    for (int32_t pass = kind.interlaced; pass < (kind.interlaced ? COUNT(passes) : 1); pass++) {
        for (int32_t y = passes[pass].y; y < height && passes[pass].x < width;
             y += passes[pass].down) {
            int32_t spare_bits = 0;
            append(&rows, "", 1);
            for (int32_t x = passes[pass].x; x < width; x += passes[pass].across) {
                for (int32_t i = 0; i < channels; i++) {
                    append_value(&rows, &spare_bits, values[(y * width + x) * channels + i],
                                 kind.depth);
                }
            }
        }
    }
    return rows;
}

file png_drawn(int32_t width, int32_t height, uint32_t (*pixel)(int32_t x, int32_t y)) {
    file rows = {0};
    for (int32_t y = 0; y < height; y++) {
        append(&rows, "", 1);
        for (int32_t x = 0; x < width; x++) {
            append_big(&rows, pixel(x, y));
        }
    }
    file png = png_begin(width, height, (png_kind){8, RGB_ALPHA, false});
    png_end(&png, rows);
    return png;
}

void save_image(const char *path, file image) {
    FILE *stream = fopen(path, "wb");
    ck_assert_ptr_nonnull(stream);
    ck_assert(fwrite(image.bytes, 1, image.length, stream) == image.length && fclose(stream) == 0);
}

asc_image_options usual_options(void) {
    asc_image_options options;
    asc_image_options_init(&options, sizeof options);
    return options;
}

const asc_art *read_image(file image, const asc_image_options *options) {
    asc_error error = {0};
    asc_art *art = asc_image_parse(image.bytes, image.length, options, &error);
    ck_assert_msg(art != NULL && art_count < MAX_KEPT, "%s", error.message);
    return kept_art[art_count++] = art;
}

void assert_image_refused(file image, const asc_image_options *options, asc_status status,
                          const char *cause) {
    asc_error error = {0};
    ck_assert_msg(asc_image_parse(image.bytes, image.length, options, &error) == NULL,
                  "it was read; expected %s", cause);
    ck_assert_msg(error.status == status && strstr(error.message, cause) != NULL,
                  "expected %s (%d), got %s (%d)", cause, status, error.message, error.status);
    ck_assert_ptr_null(asc_image_parse(image.bytes, image.length, options, NULL));
}

asc_cell cell_at(const asc_art *art, int32_t frame, int32_t column, int32_t row) {
    const asc_cells *cells = asc_art_read_frame(art, frame);
    ck_assert(column < asc_cells_columns(cells) && row < asc_cells_rows(cells));
    return asc_cells_read_data(cells)[row * asc_cells_columns(cells) + column];
}

const char *frame_text(const asc_art *art, int32_t frame) {
    static char text[(ASC_ART_MAX_SIDE + 1) * ASC_ART_MAX_SIDE + 1];
    const asc_cells *cells = asc_art_read_frame(art, frame);
    const asc_cell *cell = asc_cells_read_data(cells);
    char *end = text;
    for (int32_t row = 0; row < asc_cells_rows(cells); row++) {
        for (int32_t column = 0; column < asc_cells_columns(cells); column++, cell++) {
            *end++ = (char)(cell->glyph != 0 ? cell->glyph : '~');
        }
        *end++ = ';';
    }
    *end = '\0';
    return text;
}

void free_fixtures(void) {
    while (bytes_count > 0) {
        free(kept_bytes[--bytes_count]);
    }
    while (art_count > 0) {
        asc_art_destroy(kept_art[--art_count]);
    }
}
