// PNG through stb_image. That library unpacks without bound, and loses a block when memory runs out
// on 16-bit pixels, so its blocks are listed here and held to what the declared size needs.
#include "formats/image/png_pixels.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/image/png_chunks.h"

// It holds at most four blocks at once.
enum { MAX_BLOCKS = 8 };

typedef struct decoding {
    const asc_allocator *allocator;
    void *blocks[MAX_BLOCKS];
    size_t largest_block;
    bool is_out_of_memory, is_overlong;
} decoding;

// stb_image's hooks take no context, so they find the call in progress through this. It is NULL
// between calls.
static _Thread_local decoding *current;

// The place in the list of a block, or for NULL a free place.
static void **find_block(const void *block) {
    int32_t index = 0;
    while (index < MAX_BLOCKS - 1 && current->blocks[index] != block) {
        index++;
    }
    return &current->blocks[index];
}

static void *resize_block(void *block, size_t size) {
    if (size > current->largest_block) {
        current->is_overlong = true;
        return NULL;
    }
    void **place = find_block(block);
    void *resized =
        current->allocator->reallocate(current->allocator->user, block, size > 0 ? size : 1);
    if (resized == NULL) {
        current->is_out_of_memory = true;
        return NULL;
    }
    *place = resized;
    return resized;
}

static void release_block(void *block) {
    *find_block(block) = NULL;
    asc_release(current->allocator, block);
}

#define STBI_MALLOC(size) resize_block(NULL, size)
#define STBI_REALLOC(block, size) resize_block(block, size)
#define STBI_FREE(block) release_block(block)
#define STBI_ASSERT(condition) ((void)0)
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
// GCC looks for functions that are declared and never defined at the file's end, so this must last.
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

// The packed rows, the unpacked rows and the pixels all grow by doubling, or need less.
static size_t largest_block(const image_layout *layout) {
    enum { SLACK_BYTES = 8192, DEEP_BITS = 16, DEEP_PIXEL_BYTES = 8, MOST_ROW_EXTRA_PIXELS = 2 };
    const size_t pixel_bytes =
        layout->pixel_bits >= DEEP_BITS ? DEEP_PIXEL_BYTES : sizeof(asc_colour);
    const size_t rows =
        (size_t)(layout->width + MOST_ROW_EXTRA_PIXELS) * layout->height * pixel_bytes;
    return 2 * (rows > layout->length ? rows : layout->length) + SLACK_BYTES;
}

static void explain_failure(const decoding *call, const image_layout *layout, asc_error *error) {
    if (call->is_out_of_memory) {
        asc_fail(error, ASC_ERROR_MEMORY, "out of memory for a PNG of %d by %d", layout->width,
                 layout->height);
    } else if (call->is_overlong) {
        asc_png_fail_corrupt("it holds more pixels than its header says", error);
    } else {
        const char *reason = stbi_failure_reason();
        asc_png_fail_corrupt(reason != NULL ? reason : "its pixels cannot be unpacked", error);
    }
}

asc_colour *asc_png_unpack(const image_layout *layout, const asc_allocator *allocator,
                           asc_error *error) {
    size_t length = 0;
    uint8_t *tidy = asc_png_tidy(layout, &length, allocator, error);
    if (tidy == NULL) {
        return NULL;
    }
    decoding call = {.allocator = allocator, .largest_block = largest_block(layout)};
    int width = 0;
    int height = 0;
    current = &call;
    stbi__g_failure_reason = NULL; // Some failures give no reason, and would show an earlier one.
    void *pixels = stbi_load_from_memory(tidy, (int)length, &width, &height, NULL, STBI_rgb_alpha);
    current = NULL;
    asc_release(allocator, tidy);
    if (pixels == NULL) {
        for (int32_t i = 0; i < MAX_BLOCKS; i++) {
            asc_release(allocator, call.blocks[i]);
        }
        explain_failure(&call, layout, error);
    }
    return pixels;
}
