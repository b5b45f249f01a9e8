// Writes a PNG of red, green and blue, with zlib. A picture of glyphs repeats whole runs of pixels,
// which PNG's filters would only disguise, so its rows go unfiltered.
#include "formats/raster/png.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>
#include <zlib.h>

// zlib's usual level takes twice as long, to save about a fifth of the bytes.
enum { COMPRESSION_LEVEL = 3 };

enum { PIXEL_BYTES = 3, CHANNEL_BITS = 8, TRUE_COLOUR = 2, NO_FILTER = 0 };

// A chunk is its data's length, its type, the data and a check.
enum { NUMBER_BYTES = 4, CHUNK_START_BYTES = 2 * NUMBER_BYTES, HEADER_BYTES = 13 };

static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

enum {
    FRAMING_BYTES = (int)sizeof signature + HEADER_BYTES + 3 * (CHUNK_START_BYTES + NUMBER_BYTES)
};

static void *allocate_items(void *allocator, unsigned count, unsigned size) {
    return asc_allocate(allocator, count, size, NULL);
}

static void release_items(void *allocator, void *block) {
    asc_release(allocator, block);
}

static uint8_t *put_number(uint8_t *out, uint32_t number) {
    for (int32_t index = NUMBER_BYTES - 1; index >= 0; index--) {
        *out++ = (uint8_t)(number >> (index * CHANNEL_BITS));
    }
    return out;
}

// Frames data that is already in its place, and returns where the next chunk starts.
static uint8_t *close_chunk(uint8_t *chunk, const char *type, uint32_t length) {
    uint8_t *checked = put_number(chunk, length);
    memcpy(checked, type, NUMBER_BYTES);
    return put_number(chunk + CHUNK_START_BYTES + length,
                      (uint32_t)crc32(0, checked, NUMBER_BYTES + length));
}

// `out` is zeroes, as the header's other fields are.
static uint8_t *put_header(uint8_t *out, int32_t width, int32_t height) {
    memcpy(out, signature, sizeof signature);
    uint8_t *chunk = out + sizeof signature;
    uint8_t *fields =
        put_number(put_number(chunk + CHUNK_START_BYTES, (uint32_t)width), (uint32_t)height);
    fields[0] = CHANNEL_BITS;
    fields[1] = TRUE_COLOUR;
    return close_chunk(chunk, "IHDR", HEADER_BYTES);
}

// The stream has room for deflateBound() bytes, so each call is sure to take all that it is given.
static void compress_rows(z_stream *stream, const asc_colour *pixel, int32_t width, int32_t height,
                          uint8_t *row) {
    row[0] = NO_FILTER;
    for (int32_t y = 0; y < height; y++) {
        for (ptrdiff_t x = 0; x < width; x++) {
            memcpy(row + 1 + x * PIXEL_BYTES, pixel++, sizeof *pixel);
        }
        stream->next_in = row;
        stream->avail_in = (unsigned)(1 + width * PIXEL_BYTES);
        deflate(stream, y + 1 < height ? Z_NO_FLUSH : Z_FINISH);
    }
}

uint8_t *asc_encode_png(const asc_colour *pixels, int32_t width, int32_t height,
                        const asc_allocator *allocator, size_t *size, asc_error *error) {
    asc_allocator memory = *allocator;
    z_stream stream = {.zalloc = allocate_items, .zfree = release_items, .opaque = &memory};
    const bool is_open = deflateInit(&stream, COMPRESSION_LEVEL) == Z_OK;
    const uLong row_bytes = 1 + (uLong)width * PIXEL_BYTES;
    const uLong room = is_open ? deflateBound(&stream, row_bytes * (uLong)height) : 0;
    // The last pixel's alpha is written too, after the row.
    uint8_t *row = is_open ? asc_allocate(allocator, row_bytes + 1, 1, NULL) : NULL;
    uint8_t *bytes = row != NULL ? asc_allocate(allocator, room + FRAMING_BYTES, 1, NULL) : NULL;
    if (bytes != NULL) {
        uint8_t *chunk = put_header(bytes, width, height);
        stream.next_out = chunk + CHUNK_START_BYTES;
        stream.avail_out = (unsigned)room;
        compress_rows(&stream, pixels, width, height, row);
        chunk = close_chunk(chunk, "IDAT", (uint32_t)stream.total_out);
        *size = (size_t)(close_chunk(chunk, "IEND", 0) - bytes);
    } else {
        asc_fail(error, ASC_ERROR_MEMORY, "out of memory for a PNG of %d by %d", width, height);
    }
    deflateEnd(&stream);
    asc_release(allocator, row);
    return bytes;
}
