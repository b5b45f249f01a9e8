// PNG through stb_image. That library tests no checksum and unpacks without bound, so the chunks
// are checked here first, and its memory is held to what an image of the declared size needs.
#include "formats/image/png_pixels.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>
#include <zlib.h>

// A chunk is its length, its type, its data, and a checksum of the type and the data.
enum { FIELD_BYTES = 4, DATA_OFFSET = 8, FRAME_BYTES = 12, SIGNATURE_BYTES = 8, HEADER_BYTES = 13 };

typedef struct decoding {
    const asc_allocator *allocator;
    size_t largest_block;
    bool is_out_of_memory, is_overlong;
} decoding;

// stb_image's hooks take no context, so they find the call in progress through this. It is NULL
// between calls.
static _Thread_local decoding *current;

static void *resize_block(void *block, size_t size) {
    if (size > current->largest_block) {
        current->is_overlong = true;
        return NULL;
    }
    void *resized =
        current->allocator->reallocate(current->allocator->user, block, size > 0 ? size : 1);
    current->is_out_of_memory |= resized == NULL;
    return resized;
}

#define STBI_MALLOC(size) resize_block(NULL, size)
#define STBI_REALLOC(block, size) resize_block(block, size)
#define STBI_FREE(block) asc_release(current->allocator, block)
#define STBI_ASSERT(condition) ((void)0)
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#pragma GCC diagnostic pop

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool has_type(const uint8_t *chunk, const char *type) {
    return memcmp(chunk + FIELD_BYTES, type, FIELD_BYTES) == 0;
}

static bool fail_corrupt(const char *cause, asc_error *error) {
    asc_fail(error, ASC_ERROR_FORMAT, "the PNG is corrupt: %s", cause);
    return false;
}

static bool check_chunk(const image_layout *layout, size_t offset, asc_error *error) {
    const uint8_t *chunk = layout->bytes + offset;
    if (layout->length < offset + FRAME_BYTES ||
        big_endian(chunk) > layout->length - offset - FRAME_BYTES) {
        asc_fail(error, ASC_ERROR_FORMAT, "the PNG is cut short");
        return false;
    }
    const uint32_t length = big_endian(chunk);
    return crc32(0, chunk + FIELD_BYTES, FIELD_BYTES + length) ==
               big_endian(chunk + DATA_OFFSET + length) ||
           fail_corrupt("a chunk does not match its checksum", error);
}

bool asc_png_measure(image_layout *layout, asc_error *error) {
    if (!check_chunk(layout, SIGNATURE_BYTES, error)) {
        return false;
    }
    const uint8_t *chunk = layout->bytes + SIGNATURE_BYTES;
    if (!has_type(chunk, "IHDR") || big_endian(chunk) != HEADER_BYTES) {
        return fail_corrupt("it does not start with its header", error);
    }
    layout->width = (int32_t)big_endian(chunk + DATA_OFFSET);
    layout->height = (int32_t)big_endian(chunk + DATA_OFFSET + FIELD_BYTES);
    return (layout->width > 0 && layout->height > 0) || fail_corrupt("it has no size", error);
}

static bool check_chunks(const image_layout *layout, asc_error *error) {
    for (size_t offset = SIGNATURE_BYTES; check_chunk(layout, offset, error);
         offset += FRAME_BYTES + big_endian(layout->bytes + offset)) {
        if (has_type(layout->bytes + offset, "IEND")) {
            return true;
        }
    }
    return false;
}

asc_colour *asc_png_unpack(const image_layout *layout, const asc_allocator *allocator,
                           asc_error *error) {
    enum { DEEPEST_PIXEL_BYTES = 8, SLACK_BYTES = 8192 };
    if (!check_chunks(layout, error)) {
        return NULL;
    }
    const size_t rows = (size_t)(layout->width + 1) * layout->height * DEEPEST_PIXEL_BYTES;
    decoding call = {.allocator = allocator,
                     .largest_block = 2 * (rows + layout->length) + SLACK_BYTES};
    int width = 0;
    int height = 0;
    current = &call;
    void *pixels = stbi_load_from_memory(layout->bytes, (int)layout->length, &width, &height, NULL,
                                         STBI_rgb_alpha);
    current = NULL;
    if (pixels == NULL && call.is_out_of_memory) {
        asc_fail(error, ASC_ERROR_MEMORY, "out of memory for a PNG of %d by %d", layout->width,
                 layout->height);
    } else if (pixels == NULL) {
        fail_corrupt(call.is_overlong ? "it holds more than its size" : "bad pixels", error);
    }
    return pixels;
}
