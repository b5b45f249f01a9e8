// Fonts through stb_truetype. A glyph's outline is stretched to fill its cell, with the baseline,
// the x-height and the height of capitals on pixel boundaries, then hinted and filled.
#include "formats/font.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/hint.h"
#include "formats/strokes.h"

#include "default_font.h"

#include <math.h>
#include <stdlib.h>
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

// Shares of the cell's height. Type for reading leaves more room between its lines.
#define CAPITAL_SHARE 0.70F
#define DESCENT_SHARE 0.20F

// Shares of the cell along the axis being hinted.
#define EDGE_TOLERANCE 0.015F
#define THICKEST_STROKE_ACROSS 0.36F
#define THICKEST_STROKE_UP 0.22F

#define STROKE_WEIGHT 1.05F
#define FLATNESS_PIXELS 0.05F
// Colours are blended as sRGB, which makes part-covered pixels of a light glyph too dark.
#define COVERAGE_GAMMA 0.8F

enum { ACROSS, UP };

enum {
    OUTLINE_RANGE = 16384, // Outlines are in 16-bit numbers: this many span the cell's longer side.
    STRIP_WIDTH = 64,      // For a wider bitmap, stb_truetype allocates and does not check.
    EDGE_SLOPE = 12,       // A segment this many times longer than it leans is an edge.
};

struct asc_font {
    asc_allocator allocator;
    stbtt_fontinfo info;
    float capital_height, x_height, advance; // In the font's units.
    uint8_t gamma[UINT8_MAX + 1];
    uint8_t copy[]; // The file, unless it is the built-in one.
};

typedef struct outline {
    stbtt_vertex *vertices;
    int32_t count;
    float units_per_pixel;
} outline;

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
    font->advance = (float)advance;
    font->capital_height = letter_height(&font->info, 'H');
    font->x_height = letter_height(&font->info, 'x');
    return font->advance > 0 && font->capital_height > 0;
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

const asc_allocator *asc_font_allocator(const asc_font *font) {
    return &font->allocator;
}

// Gives a vertex's coordinates on one axis, its control points first, and returns their number.
static int32_t coordinates(stbtt_vertex *vertex, int32_t axis, int16_t *found[3]) {
    int32_t count = 0;
    if (vertex->type == STBTT_vcurve || vertex->type == STBTT_vcubic) {
        found[count++] = axis == ACROSS ? &vertex->cx : &vertex->cy;
    }
    if (vertex->type == STBTT_vcubic) {
        found[count++] = axis == ACROSS ? &vertex->cx1 : &vertex->cy1;
    }
    found[count++] = axis == ACROSS ? &vertex->x : &vertex->y;
    return count;
}

// Takes coordinates, times `scale`, through a warp to pixels, and holds them within the cell.
static void bend(const outline *shape, int32_t axis, float scale, const asc_warp *warp,
                 int32_t side) {
    for (int32_t index = 0; index < shape->count; index++) {
        int16_t *values[3];
        for (int32_t count = coordinates(&shape->vertices[index], axis, values); count-- > 0;) {
            const float pixels = asc_warp_apply(warp, (float)*values[count] * scale);
            *values[count] =
                (int16_t)lroundf(fminf(fmaxf(pixels, 0), (float)side) * shape->units_per_pixel);
        }
    }
}

// A curve's extreme has its control points square to the axis, so round letters have edges too.
static asc_edges find_edges(const outline *shape, int32_t axis, float tolerance) {
    asc_edges edges = {0};
    int32_t last_position = 0, last_along = 0;
    for (int32_t index = 0; index < shape->count; index++) {
        stbtt_vertex *vertex = &shape->vertices[index];
        int16_t *positions[3], *alongs[3];
        const int32_t count = coordinates(vertex, axis, positions);
        coordinates(vertex, axis == ACROSS ? UP : ACROSS, alongs);
        for (int32_t point = 0; point < count; point++) {
            const int32_t length = *alongs[point] - last_along;
            const int32_t lean = *positions[point] - last_position;
            if (vertex->type != STBTT_vmove && abs(lean) * EDGE_SLOPE < abs(length)) {
                asc_edges_add(&edges, (float)last_position / shape->units_per_pixel, (float)length,
                              tolerance);
            }
            last_position += lean;
            last_along += length;
        }
    }
    return edges;
}

static void hint(const outline *shape, int32_t axis, int32_t side, int32_t least_side) {
    const float thickest = axis == ACROSS ? THICKEST_STROKE_ACROSS : THICKEST_STROKE_UP;
    const asc_edges edges = find_edges(shape, axis, EDGE_TOLERANCE * (float)side);
    const float weight = STROKE_WEIGHT * (float)least_side / (float)side;
    const asc_warp warp = asc_edges_snap(edges, weight, thickest * (float)side);
    bend(shape, axis, 1 / shape->units_per_pixel, &warp, side);
}

// Puts the middle of the glyph half a pixel left of the cell's, so that the pixel between two
// letters is whole and on the right. A glyph that would stick out is moved or narrowed.
static void fit_across(const outline *shape, float advance, float scale, float left, float right,
                       int32_t width) {
    const float span = fminf((right - left) * scale, (float)width);
    const float wanted = (float)(width - 1) / 2 + (left - advance / 2) * scale;
    const float start = fminf(fmaxf(wanted, 0), (float)width - span);
    asc_warp warp = {0};
    asc_warp_add(&warp, left, start);
    asc_warp_add(&warp, right, start + span);
    bend(shape, ACROSS, 1, &warp, width);
}

// A glyph that would stick out, such as an accented capital, is made shorter.
static void fit_up(const asc_font *font, const outline *shape, float bottom, float top,
                   int32_t height) {
    const float baseline = floorf(DESCENT_SHARE * (float)height);
    const float capital = roundf(CAPITAL_SHARE * (float)height);
    const float scale = capital / font->capital_height;
    asc_warp warp = {0};
    asc_warp_add(&warp, 0, baseline);
    asc_warp_add(&warp, fminf(bottom, 0), fmaxf(baseline + bottom * scale, 0));
    if (baseline + top * scale > (float)height) {
        asc_warp_add(&warp, top, (float)height);
    } else {
        asc_warp_add(&warp, font->x_height, baseline + roundf(font->x_height * scale));
        asc_warp_add(&warp, font->capital_height, baseline + capital);
        asc_warp_add(&warp, fmaxf(top, font->capital_height), baseline + top * scale);
    }
    bend(shape, UP, 1, &warp, height);
}

static void fit(const asc_font *font, int32_t index, const outline *shape,
                const asc_bitmap *bitmap) {
    int advance = 0, left = 0, bottom = 0, right = 0, top = 0;
    stbtt_GetGlyphHMetrics(&font->info, index, &advance, NULL);
    stbtt_GetGlyphBox(&font->info, index, &left, &bottom, &right, &top);
    fit_across(shape, (float)advance, (float)bitmap->width / font->advance, (float)left,
               (float)right, bitmap->width);
    fit_up(font, shape, (float)bottom, (float)top, bitmap->height);
    hint(shape, ACROSS, bitmap->width, bitmap->least_width);
    hint(shape, UP, bitmap->height, bitmap->least_height);
}

static void fill(const asc_font *font, const outline *shape, const asc_bitmap *bitmap,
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
    const int32_t longer_side = bitmap->width > bitmap->height ? bitmap->width : bitmap->height;
    outline shape = {.units_per_pixel = floorf((float)OUTLINE_RANGE / (float)longer_side)};
    shape.count = stbtt_GetGlyphShape(&info, index, &shape.vertices);
    if (shape.count > 0) {
        fit(font, index, &shape, bitmap);
        fill(font, &shape, bitmap, &work);
    }
    stbtt_FreeShape(&info, shape.vertices);
    return work.failed ? ASC_ERROR_MEMORY : ASC_OK;
}
