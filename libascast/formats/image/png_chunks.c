// stb_image trusts its input: it tests no checksum, takes depths that PNG forbids, and gives an
// index past the palette's end the colour of whatever is on its stack. So it is handed a tidy copy.
#include "formats/image/png_chunks.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>
#include <zlib.h>

// A chunk is its length, its type, its data, and a checksum of the type and the data.
enum { FIELD_BYTES = 4, DATA_OFFSET = 8, FRAME_BYTES = 12, SIGNATURE_BYTES = 8 };
enum { HEADER_BYTES = 13, PALETTE_BYTES = 3 * 256 };

// Where each field stands in the header's data.
enum { WIDTH = 0, HEIGHT = 4, DEPTH = 8, COLOUR_TYPE = 9, COMPRESSION = 10, FILTER, INTERLACE };

// By colour type: grey, colour, palette, grey with alpha, colour with alpha.
static const struct {
    int32_t channels, least_depth, most_depth;
} colour_types[] = {
    [0] = {1, 1, 16}, [2] = {3, 8, 16}, [3] = {1, 1, 8}, [4] = {2, 8, 16}, [6] = {4, 8, 16}};

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool has_type(const uint8_t *chunk, const char *type) {
    return memcmp(chunk + FIELD_BYTES, type, FIELD_BYTES) == 0;
}

bool asc_png_fail_corrupt(const char *cause, asc_error *error) {
    asc_fail(error, ASC_ERROR_FORMAT, "the PNG is corrupt: %s", cause);
    return false;
}

static bool check_chunk(const image_layout *layout, size_t offset, asc_error *error) {
    if (layout->length < offset + FRAME_BYTES ||
        big_endian(layout->bytes + offset) > layout->length - offset - FRAME_BYTES) {
        asc_fail(error, ASC_ERROR_FORMAT, "the PNG is cut short");
        return false;
    }
    const uint8_t *chunk = layout->bytes + offset;
    const uint32_t length = big_endian(chunk);
    return crc32(0, chunk + FIELD_BYTES, FIELD_BYTES + length) ==
               big_endian(chunk + DATA_OFFSET + length) ||
           asc_png_fail_corrupt("a chunk does not match its checksum", error);
}

// The bits of one pixel, or 0 if PNG has no such kind.
static int32_t pixel_bits(const uint8_t *header) {
    const int32_t depth = header[DEPTH];
    const size_t type = header[COLOUR_TYPE];
    if (type >= sizeof colour_types / sizeof *colour_types || (depth & (depth - 1)) != 0 ||
        depth < colour_types[type].least_depth || depth > colour_types[type].most_depth ||
        header[COMPRESSION] != 0 || header[FILTER] != 0 || header[INTERLACE] > 1) {
        return 0;
    }
    return colour_types[type].channels * depth;
}

bool asc_png_measure(image_layout *layout, asc_error *error) {
    if (layout->length >= SIGNATURE_BYTES &&
        memcmp(layout->bytes, "\x89PNG\r\n\x1A\n", SIGNATURE_BYTES) != 0) {
        return asc_png_fail_corrupt("its signature is changed, as by copying it as text", error);
    }
    if (!check_chunk(layout, SIGNATURE_BYTES, error)) {
        return false;
    }
    const uint8_t *chunk = layout->bytes + SIGNATURE_BYTES;
    if (!has_type(chunk, "IHDR") || big_endian(chunk) != HEADER_BYTES) {
        return asc_png_fail_corrupt("it does not start with its header", error);
    }
    const uint8_t *header = chunk + DATA_OFFSET;
    layout->width = (int32_t)big_endian(header + WIDTH);
    layout->height = (int32_t)big_endian(header + HEIGHT);
    layout->pixel_bits = pixel_bits(header);
    return ((layout->width > 0 && layout->height > 0) ||
            asc_png_fail_corrupt("it has no size", error)) &&
           (layout->pixel_bits > 0 ||
            asc_png_fail_corrupt("its header names no known kind of pixel", error));
}

// Appends a chunk, with zeroes after its data up to `length`, and returns the new end.
static uint8_t *copy_chunk(uint8_t *end, const uint8_t *chunk, uint32_t length) {
    memcpy(end, chunk, DATA_OFFSET + big_endian(chunk));
    for (int32_t i = 0; i < FIELD_BYTES; i++) {
        end[i] = (uint8_t)(length >> 8 * (FIELD_BYTES - 1 - i));
    }
    return end + FRAME_BYTES + length;
}

static uint8_t *copy_chunks(const image_layout *layout, uint8_t *end, asc_error *error) {
    bool has_palette = false;
    size_t offset = SIGNATURE_BYTES;
    while (check_chunk(layout, offset, error)) {
        const uint8_t *chunk = layout->bytes + offset;
        const uint32_t length = big_endian(chunk);
        if (has_type(chunk, "IEND")) {
            return copy_chunk(end, chunk, length);
        }
        if (has_type(chunk, "PLTE")) {
            if (has_palette || length > PALETTE_BYTES || length % 3 != 0) {
                asc_png_fail_corrupt("its palette is malformed", error);
                return NULL;
            }
            has_palette = true;
            end = copy_chunk(end, chunk, PALETTE_BYTES);
        } else if (offset == SIGNATURE_BYTES || has_type(chunk, "tRNS") ||
                   (has_type(chunk, "IDAT") && length > 0)) {
            end = copy_chunk(end, chunk, length);
        }
        offset += FRAME_BYTES + length;
    }
    return NULL;
}

uint8_t *asc_png_tidy(const image_layout *layout, size_t *length, const asc_allocator *allocator,
                      asc_error *error) {
    uint8_t *copy = asc_allocate(allocator, layout->length + PALETTE_BYTES, 1, error);
    if (copy == NULL) {
        return NULL;
    }
    memcpy(copy, layout->bytes, SIGNATURE_BYTES);
    const uint8_t *end = copy_chunks(layout, copy + SIGNATURE_BYTES, error);
    if (end == NULL) {
        asc_release(allocator, copy);
        return NULL;
    }
    *length = (size_t)(end - copy);
    return copy;
}
