// PNG through stb_image_write. zlib does the compressing: stb's own compressor writes out of bounds
// when it runs out of memory.
#include "formats/raster/png.h"

#include "base/error.h"
#include "base/memory.h"

#include <zlib.h>

typedef struct encoding {
    const asc_allocator *allocator;
    void *packed; // stb_image_write loses this block if its next request is refused.
} encoding;

// stb_image_write's hooks take no context, so they find the call in progress through this. It is
// NULL between calls.
static _Thread_local encoding *current;

static void *allocate_items(void *unused, unsigned count, unsigned size) {
    (void)unused;
    return asc_allocate(current->allocator, count, size, NULL);
}

static void release_items(void *unused, void *block) {
    (void)unused;
    if (block == current->packed) {
        current->packed = NULL;
    }
    asc_release(current->allocator, block);
}

static unsigned char *compress_rows(unsigned char *rows, int size, int *packed_size, int level) {
    (void)level; // stb's 8 takes zlib four times as long as its default, to save 1% of the bytes.
    z_stream stream = {.zalloc = allocate_items, .zfree = release_items};
    if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK) {
        return NULL;
    }
    stream.next_in = rows;
    stream.avail_in = (unsigned)size;
    stream.avail_out = (unsigned)deflateBound(&stream, stream.avail_in);
    unsigned char *packed = allocate_items(NULL, 1, stream.avail_out);
    if (packed != NULL) {
        // With room for deflateBound() bytes, one call is sure to finish.
        stream.next_out = packed;
        deflate(&stream, Z_FINISH);
        *packed_size = (int)stream.total_out;
    }
    deflateEnd(&stream);
    current->packed = packed;
    return packed;
}

// Only the compressor that is left out reallocates, but the macro must be defined with the others.
#define STBIW_MALLOC(size) allocate_items(NULL, 1, size)
#define STBIW_REALLOC(block, size) NULL
#define STBIW_FREE(block) release_items(NULL, block)
#define STBIW_ZLIB_COMPRESS compress_rows
#define STBIW_ASSERT(condition) ((void)0)
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>
#pragma GCC diagnostic pop

uint8_t *asc_encode_png(const asc_colour *pixels, int32_t width, int32_t height,
                        const asc_allocator *allocator, size_t *size, asc_error *error) {
    int length = 0;
    encoding call = {allocator, NULL};
    current = &call;
    uint8_t *bytes =
        stbi_write_png_to_mem((const uint8_t *)pixels, 0, width, height, sizeof *pixels, &length);
    current = NULL;
    asc_release(allocator, call.packed);
    if (bytes == NULL) {
        asc_fail(error, ASC_ERROR_MEMORY, "out of memory for a PNG of %d by %d", width, height);
        return NULL;
    }
    *size = (size_t)length;
    return bytes;
}
