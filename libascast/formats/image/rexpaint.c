// A REXPaint file is gzip around these, with each number a little-endian int32:
//
//   version (negative; old files have none), count of layers
//   for each layer, from the lowest: width, height, then its cells column by column
//   a cell: CP437 code, foreground red, green and blue, background red, green and blue
//
// It is unpacked in small pieces straight into the art, and never past the size that it declares.
#include "formats/image/rexpaint.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/image/cp437.h"

#define ZLIB_CONST
#include <zlib.h>

enum { CELL_BYTES = 10, MAX_LAYERS = 256, GZIP_ONLY = 16 + MAX_WBITS };
enum { FULL_BLOCK = 0x2588 };

typedef struct reader {
    z_stream stream;
    asc_allocator allocator;
    asc_error *error;
    int32_t width, height, layers;
} reader;

static void *allocate_items(void *allocator, unsigned count, unsigned size) {
    return asc_allocate(allocator, count, size, NULL);
}

static void release_items(void *allocator, void *block) {
    asc_release(allocator, block);
}

static bool fail_unpacking(const reader *file, int result) {
    if (result == Z_MEM_ERROR) {
        asc_fail(file->error, ASC_ERROR_MEMORY, "out of memory for unpacking a REXPaint image");
    } else if (result == Z_DATA_ERROR) {
        asc_fail(file->error, ASC_ERROR_FORMAT, "the REXPaint image is corrupt: %s",
                 file->stream.msg);
    } else if (result == Z_STREAM_END && file->width == 0) {
        asc_fail(file->error, ASC_ERROR_FORMAT, "this is gzip, but holds no REXPaint image");
    } else {
        asc_fail(file->error, ASC_ERROR_FORMAT, "the REXPaint image is cut short");
    }
    return false;
}

static int unpack(reader *file, uint8_t *bytes, int32_t count) {
    file->stream.next_out = bytes;
    file->stream.avail_out = (unsigned)count;
    return inflate(&file->stream, Z_NO_FLUSH);
}

static bool read_bytes(reader *file, uint8_t *bytes, int32_t count) {
    const int result = unpack(file, bytes, count);
    return ((result == Z_OK || result == Z_STREAM_END) && file->stream.avail_out == 0) ||
           fail_unpacking(file, result);
}

static uint32_t little_endian(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool read_number(reader *file, int32_t *number) {
    uint8_t bytes[sizeof *number] = {0};
    const bool was_read = read_bytes(file, bytes, sizeof bytes);
    *number = (int32_t)little_endian(bytes);
    return was_read;
}

// Reads as far as the first cell. The stream must be ended, whatever the outcome.
static bool begin(reader *file, const image_layout *layout) {
    file->stream = (z_stream){.next_in = layout->bytes,
                              .avail_in = (unsigned)layout->length,
                              .zalloc = allocate_items,
                              .zfree = release_items,
                              .opaque = &file->allocator};
    if (inflateInit2(&file->stream, GZIP_ONLY) != Z_OK) {
        return fail_unpacking(file, Z_MEM_ERROR);
    }
    int32_t width = 0;
    if (!read_number(file, &file->layers) ||
        (file->layers < 0 && !read_number(file, &file->layers))) {
        return false;
    }
    // The format has no signature, so a count that makes no sense is the sign of another kind.
    if (file->layers < 1 || file->layers > MAX_LAYERS) {
        return fail_unpacking(file, Z_STREAM_END);
    }
    if (!read_number(file, &width) || !read_number(file, &file->height)) {
        return false;
    }
    if (width < 1 || file->height < 1) {
        asc_fail(file->error, ASC_ERROR_FORMAT, "the REXPaint image is corrupt: it is %d by %d",
                 width, file->height);
        return false;
    }
    file->width = width;
    return true;
}

bool asc_rexpaint_measure(image_layout *layout, const asc_allocator *allocator, asc_error *error) {
    reader file = {.allocator = *allocator, .error = error};
    const bool begun = begin(&file, layout);
    inflateEnd(&file.stream);
    layout->width = file.width;
    layout->height = file.height;
    layout->layers = file.layers;
    return begun;
}

// A cell of the file replaces what the layers below it left in `cell`, unless it is transparent.
static void lay_cell(const image_layout *layout, const uint8_t *bytes, asc_cell *cell) {
    asc_cell top = {asc_cp437_glyph(little_endian(bytes)),
                    {bytes[4], bytes[5], bytes[6], UINT8_MAX},
                    {bytes[7], bytes[8], bytes[9], UINT8_MAX}};
    if (top.background.r == UINT8_MAX && top.background.g == 0 && top.background.b == UINT8_MAX) {
        return;
    }
    // Sprites and patterns take a thing's colour from the background, which this glyph hides.
    if (top.glyph == FULL_BLOCK) {
        top = (asc_cell){' ', top.foreground, top.foreground};
    }
    if (image_is_key(layout, top.background)) {
        if (top.glyph == ' ' || image_is_key(layout, top.foreground)) {
            return;
        }
        top.background = cell->background;
    }
    *cell = top;
}

static bool read_column(reader *file, const image_layout *layout, int32_t layer, int32_t x,
                        asc_art *art) {
    const asc_image_options *options = &layout->options;
    const bool is_wanted = options->layer == 0 || options->layer == layer + 1;
    // Where layers are flattened, all of them come round to the same frames.
    const int32_t first_frame =
        layer * options->frames_across * options->frames_down % layout->frames;
    for (int32_t down = 0; down < options->frames_down; down++) {
        uint8_t bytes[ASC_ART_MAX_SIDE * CELL_BYTES];
        if (!read_bytes(file, bytes, layout->rows * CELL_BYTES)) {
            return false;
        }
        const int32_t frame = first_frame + down * options->frames_across + x / layout->columns;
        asc_cell *cells = asc_cells_data(asc_art_frame(art, frame)) + x % layout->columns;
        for (ptrdiff_t row = 0; is_wanted && row < layout->rows; row++) {
            lay_cell(layout, &bytes[row * CELL_BYTES], &cells[row * layout->columns]);
        }
    }
    return true;
}

static bool read_layer_size(reader *file, int32_t layer) {
    int32_t width = 0;
    int32_t height = 0;
    if (!read_number(file, &width) || !read_number(file, &height)) {
        return false;
    }
    if (width != file->width || height != file->height) {
        asc_fail(file->error, ASC_ERROR_FORMAT,
                 "the REXPaint image is corrupt: layer %d is %d by %d, and the first is %d by %d",
                 layer + 1, width, height, file->width, file->height);
        return false;
    }
    return true;
}

// Only at the stream's end does zlib test the checksum.
static bool finish(reader *file) {
    uint8_t spare = 0;
    const int result = unpack(file, &spare, 1);
    if (file->stream.avail_out == 0) {
        asc_fail(file->error, ASC_ERROR_FORMAT,
                 "the REXPaint image is corrupt: it goes on after its last layer");
        return false;
    }
    return result == Z_STREAM_END || fail_unpacking(file, result);
}

bool asc_rexpaint_paint(const image_layout *layout, asc_art *art, const asc_allocator *allocator,
                        asc_error *error) {
    reader file = {.allocator = *allocator, .error = error};
    bool going = begin(&file, layout);
    for (int32_t layer = 0; going && layer < layout->layers; layer++) {
        going = layer == 0 || read_layer_size(&file, layer);
        for (int32_t x = 0; going && x < layout->width; x++) {
            going = read_column(&file, layout, layer, x, art);
        }
    }
    going = going && finish(&file);
    inflateEnd(&file.stream);
    return going;
}
