// The public calls: they check the options, tell the file's kind and hand it to its reader.
#include "formats/image/image.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "cells/ramp.h"
#include "cells/utf8.h"
#include "formats/disk/read_file.h"
#include "formats/image/picture.h"
#include "formats/image/png_chunks.h"
#include "formats/image/png_pixels.h"
#include "formats/image/rexpaint.h"

#include <string.h>

static const float least_aspect = 0.1F, most_aspect = 10;

typedef struct file_kind {
    const char *name;
    size_t offset;
    const char *signature;
} file_kind;

// The kinds after the first two are here only to be refused by name.
enum { KIND_PNG, KIND_GZIP };
static const file_kind kinds[] = {
    [KIND_PNG] = {"a PNG", 0, "\x89PNG"},
    [KIND_GZIP] = {"gzip", 0, "\x1F\x8B"},
    {"a JPEG", 0, "\xFF\xD8\xFF"},
    {"a GIF", 0, "GIF8"},
    {"a BMP", 0, "BM"},
    {"a WebP", 8, "WEBP"},
    {"a TIFF", 0, "II*"},
    {"a Photoshop file", 0, "8BPS"},
    {"a GIMP file", 0, "gimp xcf"},
    {"an Aseprite file", 4, "\xE0\xA5"},
};

static const file_kind *find_kind(const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const size_t size = strlen(kinds[i].signature);
        if (length >= kinds[i].offset + size &&
            memcmp(bytes + kinds[i].offset, kinds[i].signature, size) == 0) {
            return &kinds[i];
        }
    }
    return NULL;
}

bool asc_image_recognise(const void *bytes, size_t length) {
    return bytes != NULL && find_kind(bytes, length) != NULL;
}

static const char *describe_unknown(const uint8_t *bytes, size_t length) {
    enum { SAMPLE_BYTES = 256 };
    for (size_t i = 0; i < length && i < SAMPLE_BYTES; i++) {
        if (bytes[i] < ' ' && bytes[i] != '\t' && bytes[i] != '\n' && bytes[i] != '\r') {
            return "a file of an unknown kind";
        }
    }
    return length > 0 ? "text" : "an empty file";
}

void asc_image_options_init(asc_image_options *options, size_t size) {
    const asc_image_options defaults = {
        .cell_aspect = 0.5F, .frames_across = 1, .frames_down = 1, .ground = 1};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static bool check_range(const char *name, int32_t value, int32_t least, int32_t most,
                        asc_error *error) {
    if (value < least || value > most) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "an image's %s must be from %d to %d, not %d", name,
                 least, most, value);
        return false;
    }
    return true;
}

static int32_t count_glyphs(const char *ramp) {
    return asc_decode_glyphs(ramp, strlen(ramp), NULL, 0);
}

static bool read_options(asc_image_options *chosen, const asc_image_options *options,
                         asc_error *error) {
    asc_image_options_init(chosen, sizeof *chosen);
    if (options != NULL && !ASC_READ_OPTIONS(asc_image_options, *chosen, options, error)) {
        return false;
    }
    chosen->ramp = chosen->ramp != NULL ? chosen->ramp : ASC_CLASSIC_RAMP;
    if (!(chosen->cell_aspect >= least_aspect && chosen->cell_aspect <= most_aspect)) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a cell's aspect must be from 0.1 to 10, not %s",
                 asc_number_text((double)chosen->cell_aspect).text);
        return false;
    }
    if (!(chosen->ground >= 0 && chosen->ground <= 1)) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "an image's ground must be from 0 to 1, not %s",
                 asc_number_text((double)chosen->ground).text);
        return false;
    }
    return check_range("style", chosen->style, ASC_IMAGE_AUTO, ASC_IMAGE_EDGES, error) &&
           check_range("count of ramp glyphs", count_glyphs(chosen->ramp), 1, MAX_RAMP_GLYPHS,
                       error) &&
           check_range("columns", chosen->columns, 0, ASC_ART_MAX_SIDE, error) &&
           check_range("frames across", chosen->frames_across, 1, ASC_ART_MAX_FRAMES, error) &&
           check_range("frames down", chosen->frames_down, 1, ASC_ART_MAX_FRAMES, error);
}

bool asc_image_measure(image_layout *layout, const void *bytes, size_t length,
                       const asc_image_options *options, const asc_allocator *allocator,
                       asc_error *error) {
    *layout = (image_layout){.bytes = bytes, .length = length, .layers = 1};
    if (!read_options(&layout->options, options, error)) {
        return false;
    }
    if (length > ASC_IMAGE_MAX_BYTES) {
        asc_fail(error, ASC_ERROR_LIMIT, "an image file may have at most %d bytes",
                 ASC_IMAGE_MAX_BYTES);
        return false;
    }
    const file_kind *kind = find_kind(bytes, length);
    layout->is_png = kind == &kinds[KIND_PNG];
    if (!layout->is_png && kind != &kinds[KIND_GZIP]) {
        asc_fail(error, ASC_ERROR_FORMAT, "this is %s, not a PNG or a REXPaint image",
                 kind != NULL ? kind->name : describe_unknown(bytes, length));
        return false;
    }
    return (layout->is_png ? asc_png_measure(layout, error)
                           : asc_rexpaint_measure(layout, allocator, error)) &&
           check_range("layer", layout->options.layer, 0, layout->layers, error) &&
           asc_image_lay_out(layout, error);
}

static bool paint_png(const image_layout *layout, asc_art *art, const asc_allocator *allocator,
                      asc_error *error) {
    asc_colour *pixels = asc_png_unpack(layout, allocator, error);
    const bool painted = pixels != NULL && asc_picture_paint(layout, pixels, art, allocator, error);
    asc_release(allocator, pixels);
    return painted;
}

asc_art *asc_image_unpack(const image_layout *layout, const asc_allocator *allocator,
                          asc_error *error) {
    asc_art *art = asc_art_create(layout->columns, layout->rows, layout->frames, allocator, error);
    if (art != NULL && !(layout->is_png ? paint_png(layout, art, allocator, error)
                                        : asc_rexpaint_paint(layout, art, allocator, error))) {
        asc_art_destroy(art);
        return NULL;
    }
    return art;
}

void asc_image_name_error(const char *name, asc_error *error) {
    if (error != NULL) {
        const asc_error cause = *error;
        asc_fail(error, cause.status, "%.200s: %s", name, cause.message);
    }
}

asc_art *asc_image_parse(const void *bytes, size_t length, const asc_image_options *options,
                         asc_error *error) {
    if (bytes == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the image's bytes are NULL");
        return NULL;
    }
    asc_image_options chosen;
    if (!read_options(&chosen, options, error)) {
        return NULL;
    }
    const asc_allocator memory = asc_allocator_or_heap(chosen.allocator);
    image_layout layout;
    return asc_image_measure(&layout, bytes, length, &chosen, &memory, error)
               ? asc_image_unpack(&layout, &memory, error)
               : NULL;
}

asc_art *asc_image_load(const char *path, const asc_image_options *options, asc_error *error) {
    if (path == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the image's path is NULL");
        return NULL;
    }
    asc_image_options chosen;
    if (!read_options(&chosen, options, error) ||
        !asc_check_file_size(path, ASC_IMAGE_MAX_BYTES, error)) {
        return NULL;
    }
    const asc_allocator memory = asc_allocator_or_heap(chosen.allocator);
    size_t length = 0;
    char *bytes = asc_read_file(path, ASC_IMAGE_MAX_BYTES, &length, &memory, error);
    if (bytes == NULL) {
        return NULL;
    }
    asc_art *art = asc_image_parse(bytes, length, &chosen, error);
    asc_release(&memory, bytes);
    if (art == NULL) {
        asc_image_name_error(path, error);
    }
    return art;
}
