/** @file
 * Images from paint programs, as art: REXPaint `.xp` files, and PNG files turned into cells.
 *
 * The two are told apart by their content. docs/art.md is the guide, and shows how a level names
 * an image.
 */
#ifndef ASCAST_IMAGE_H
#define ASCAST_IMAGE_H

#include <ascast/art.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on an image. Past one, or past those of art, reading fails with ASC_ERROR_LIMIT. */
enum {
    ASC_IMAGE_MAX_BYTES = 33554432,  /**< Of the file. */
    ASC_IMAGE_MAX_SIDE = 16384,      /**< Pixels or cells across, and down. */
    ASC_IMAGE_MAX_PIXELS = 16777216, /**< Of a PNG. */
    ASC_IMAGE_MAX_CELLS = 4194304,   /**< In all the layers of an image, or frames of its art. */
};

/** How the pixels of a PNG become cells. REXPaint images are cells already. */
enum {
    ASC_IMAGE_AUTO = 0,   /**< Pairs up to 64 pixels a side, if no `columns`; or else edges. */
    ASC_IMAGE_PIXELS = 1, /**< Pixel art: a cell for each pixel. */
    ASC_IMAGE_PAIRS = 2,  /**< Pixel art: two cells side by side, so that a pixel is square. */
    ASC_IMAGE_RAMP = 3,   /**< A picture reduced to `columns`, with glyphs by brightness. */
    ASC_IMAGE_EDGES = 4,  /**< The same, with glyphs that follow its edges and its outline. */
};

/** How to read an image. */
typedef struct asc_image_options {
    uint32_t size;     /**< sizeof this struct. */
    int32_t style;     /**< An ASC_IMAGE style; default ASC_IMAGE_AUTO. */
    int32_t columns;   /**< Of a reduced frame; default 0, which fits it in 64 by 32 cells. */
    float cell_aspect; /**< A cell's width over its height, from 0.1 to 10; default 0.5. */
    const char *ramp;  /**< 1 to 256 glyphs from dark to bright; NULL for the classic ramp. */
    float ground; /**< From 0 to 1: how bright a PNG is behind its glyphs; default 1. 0 is clear. */
    int32_t frames_across; /**< Cuts the image into a grid of frames; default 1. */
    int32_t frames_down;   /**< Default 1. Frames are taken row by row from the top left. */
    asc_colour key;        /**< A colour that stands for transparency; default none. */
    int32_t layer;         /**< The one REXPaint layer to read, from 1; default 0, all of them. */
    bool layers_as_frames; /**< REXPaint layers become frames; default false, which flattens. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_image_options;

/** Fills in the defaults. */
ASC_API void asc_image_options_init(asc_image_options *options, size_t size);

/** Reads an image file. `options` may be NULL. Free the art with asc_art_destroy().
 *
 * A file that is damaged or of another kind is ASC_ERROR_FORMAT. Messages name the path.
 */
ASC_API asc_art *asc_image_load(const char *path, const asc_image_options *options,
                                asc_error *error);

/** As asc_image_load(), for the `length` bytes of a file in memory. `options` may be NULL. */
ASC_API asc_art *asc_image_parse(const void *bytes, size_t length, const asc_image_options *options,
                                 asc_error *error);

/** Whether a file that starts with these bytes is meant as an image. The first 16 are enough.
 *
 * It is true also of kinds that are known but not read, such as JPEG. NULL gives false.
 */
ASC_API bool asc_image_recognise(const void *bytes, size_t length);

#ifdef __cplusplus
}
#endif

#endif
