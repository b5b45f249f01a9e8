// Fonts through stb_truetype, which reads a glyph's outline and fills it once it has been fitted.
#include "formats/font/font.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/font/strokes.h"

#include "formats/default_font.h"

#include <math.h>
#include <string.h>

// stb_truetype leaves out whatever it has no memory for, so the failure is noted here.
typedef struct workspace {
    const asc_allocator *allocator;
    asc_error *error;
    bool failed;
} workspace;

static void *workspace_allocate(workspace *work, size_t size) {
    void *block = asc_allocate(work->allocator, 1, size, work->error);
    work->failed |= block == NULL;
    return block;
}

#define STBTT_malloc(size, work) workspace_allocate(work, size)
#define STBTT_free(block, work) asc_release(((workspace *)(work))->allocator, block)
#define STBTT_assert(condition) ((void)0)
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_truetype.h>
#pragma GCC diagnostic pop
#undef STB_TRUETYPE_IMPLEMENTATION

// It includes stb_truetype.h too, so it must come after the settings above.
#include "formats/font/outline.h"

#define FLATNESS_PIXELS 0.05F
// Colours are blended as sRGB, which makes part-covered pixels of a light glyph too dark.
#define COVERAGE_GAMMA 0.8F

enum {
    STRIP_WIDTH = 64, // For a wider bitmap, stb_truetype allocates and does not check.
};

struct asc_font {
    asc_allocator allocator;
    stbtt_fontinfo info;
    size_t size; // of the file
    asc_font_metrics metrics;
    uint8_t gamma[UINT8_MAX + 1];
    uint8_t copy[]; // The file, unless it is the built-in one.
};

static uint32_t read_big_endian(const uint8_t *bytes, int32_t length) {
    uint32_t value = 0;
    for (int32_t index = 0; index < length; index++) {
        value = value << 8 | bytes[index];
    }
    return value;
}

// Where the file's first font starts, or -1 if it is no font or has been cut short.
static int32_t find_font(const uint8_t *bytes, size_t size) {
    enum { COUNT_AT = 4, DIRECTORY_AT = 12, ENTRY_SIZE = 16, OFFSET_AT = 8, LENGTH_AT = 12 };
    const int32_t start = size >= ENTRY_SIZE ? stbtt_GetFontOffsetForIndex(bytes, 0) : -1;
    if (start < 0 || (size_t)start + DIRECTORY_AT > size) {
        return -1;
    }
    const size_t count = read_big_endian(bytes + start + COUNT_AT, 2);
    for (size_t table = 0; table < count; table++) {
        const size_t entry = (size_t)start + DIRECTORY_AT + table * ENTRY_SIZE;
        if (entry + ENTRY_SIZE > size || (uint64_t)read_big_endian(bytes + entry + OFFSET_AT, 4) +
                                                 read_big_endian(bytes + entry + LENGTH_AT, 4) >
                                             size) {
            return -1;
        }
    }
    return start;
}

static float letter_height(const stbtt_fontinfo *info, int32_t letter) {
    int top = 0;
    stbtt_GetCodepointBox(info, letter, NULL, NULL, NULL, &top);
    return (float)top;
}

static bool measure(asc_font *font) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font->info, 'H', &advance, NULL);
    font->metrics.advance = (float)advance;
    font->metrics.capital_height = letter_height(&font->info, 'H');
    font->metrics.x_height = letter_height(&font->info, 'x');
    return font->metrics.advance > 0 && font->metrics.capital_height > 0;
}

asc_font *asc_font_create(const void *bytes, size_t size, const asc_allocator *allocator,
                          asc_error *error) {
    const uint8_t *file = bytes != NULL ? bytes : (const void *)default_font[0].bytes;
    const int32_t start = find_font(file, bytes != NULL ? size : default_font[0].size);
    if (start < 0) {
        asc_fail(error, ASC_ERROR_FORMAT, "the font is not a whole TrueType or OpenType file");
        return NULL;
    }
    const asc_allocator memory = asc_allocator_or_heap(allocator);
    asc_font *font = asc_allocate(&memory, 1, sizeof *font + (bytes != NULL ? size : 0), error);
    if (font == NULL) {
        return NULL;
    }
    font->allocator = memory;
    font->size = bytes != NULL ? size : default_font[0].size;
    if (bytes != NULL) {
        file = memcpy(font->copy, bytes, size);
    }
    if (stbtt_InitFont(&font->info, file, start) == 0 || !measure(font)) {
        asc_fail(error, ASC_ERROR_FORMAT, "the font has no outlines for Unicode's Latin letters");
        asc_font_destroy(font);
        return NULL;
    }
    for (int32_t level = 0; level <= UINT8_MAX; level++) {
        font->gamma[level] =
            (uint8_t)lroundf(powf((float)level / UINT8_MAX, COVERAGE_GAMMA) * UINT8_MAX);
    }
    return font;
}

void asc_font_destroy(asc_font *font) {
    if (font != NULL) {
        const asc_allocator memory = font->allocator;
        asc_release(&memory, font);
    }
}

const void *asc_font_bytes(const asc_font *font, size_t *size) {
    *size = font->size;
    return font->info.data;
}

const asc_allocator *asc_font_allocator(const asc_font *font) {
    return &font->allocator;
}

static void fill(const asc_font *font, const asc_outline *shape, const asc_bitmap *bitmap,
                 workspace *work) {
    const float scale = 1 / shape->units_per_pixel;
    for (int32_t left = 0; left < bitmap->width; left += STRIP_WIDTH) {
        const int32_t rest = bitmap->width - left;
        stbtt__bitmap strip = {rest < STRIP_WIDTH ? rest : STRIP_WIDTH, bitmap->height,
                               (int)bitmap->stride, bitmap->pixels + left};
        stbtt_Rasterize(&strip, FLATNESS_PIXELS, shape->vertices, shape->count, scale, scale, 0, 0,
                        left, -bitmap->height, 1, work);
    }
    for (int32_t y = 0; y < bitmap->height; y++) {
        uint8_t *row = bitmap->pixels + y * bitmap->stride;
        for (int32_t x = 0; x < bitmap->width; x++) {
            row[x] = font->gamma[row[x]];
        }
    }
}

asc_status asc_font_draw(const asc_font *font, uint32_t glyph, const asc_bitmap *bitmap,
                         const asc_allocator *allocator, asc_error *error) {
    if (asc_draw_strokes(glyph, bitmap)) {
        return ASC_OK;
    }
    workspace work = {allocator, error, false};
    stbtt_fontinfo info = font->info;
    info.userdata = &work;
    const int32_t index = stbtt_FindGlyphIndex(&info, (int)glyph);
    asc_outline shape = {.glyph = glyph};
    shape.count = stbtt_GetGlyphShape(&info, index, &shape.vertices);
    if (shape.count > 0) {
        stbtt_GetGlyphHMetrics(&info, index, &shape.advance, NULL);
        stbtt_GetGlyphBox(&info, index, &shape.left, &shape.bottom, &shape.right, &shape.top);
        asc_outline_fit(&shape, &font->metrics, bitmap);
        fill(font, &shape, bitmap, &work);
    }
    stbtt_FreeShape(&info, shape.vertices);
    return work.failed ? ASC_ERROR_MEMORY : ASC_OK;
}
