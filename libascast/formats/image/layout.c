// Cuts an image into frames, and chooses the style and the size of its art.
#include "formats/image/layout.h"

#include "base/error.h"

#include <math.h>

enum { PIXEL_ART_SIDE = 64, USUAL_COLUMNS = 64, USUAL_ROWS = 32 };

static const char *unit(const image_layout *layout) {
    return layout->is_png ? "pixels" : "cells";
}

static bool check_image(const image_layout *layout, asc_error *error) {
    const int32_t most = layout->is_png ? ASC_IMAGE_MAX_PIXELS : ASC_IMAGE_MAX_CELLS;
    if (layout->width <= ASC_IMAGE_MAX_SIDE && layout->height <= ASC_IMAGE_MAX_SIDE &&
        (int64_t)layout->width * layout->height * layout->layers <= most) {
        return true;
    }
    asc_fail(error, ASC_ERROR_LIMIT,
             "the image is %d by %d, and may have at most %d %s a side and %d in all%s",
             layout->width, layout->height, ASC_IMAGE_MAX_SIDE, unit(layout), most,
             layout->layers > 1 ? " its layers" : "");
    return false;
}

static bool cut_frames(image_layout *layout, asc_error *error) {
    const asc_image_options *options = &layout->options;
    if (layout->width % options->frames_across != 0 || layout->height % options->frames_down != 0) {
        asc_fail(error, ASC_ERROR_FORMAT, "%d by %d %s cannot be cut into %d by %d equal frames",
                 layout->width, layout->height, unit(layout), options->frames_across,
                 options->frames_down);
        return false;
    }
    layout->frame_width = layout->width / options->frames_across;
    layout->frame_height = layout->height / options->frames_down;
    layout->frames = options->frames_across * options->frames_down *
                     (options->layers_as_frames && options->layer == 0 ? layout->layers : 1);
    return true;
}

static void reduce(image_layout *layout) {
    const double rows_per_column =
        (double)layout->options.cell_aspect * layout->frame_height / layout->frame_width;
    layout->columns = layout->options.columns;
    if (layout->columns == 0) {
        layout->columns = (int32_t)fmax(1, fmin(USUAL_COLUMNS, USUAL_ROWS / rows_per_column));
        layout->rows = (int32_t)fmin(USUAL_ROWS, round(layout->columns * rows_per_column));
    } else {
        layout->rows = (int32_t)round(layout->columns * rows_per_column);
    }
    layout->rows = layout->rows > 0 ? layout->rows : 1;
}

static bool size_frames(image_layout *layout, asc_error *error) {
    asc_image_options *options = &layout->options;
    layout->columns = layout->frame_width;
    layout->rows = layout->frame_height;
    if (!layout->is_png) {
        return true;
    }
    if (options->style == ASC_IMAGE_AUTO) {
        const bool is_small = layout->columns <= PIXEL_ART_SIDE && layout->rows <= PIXEL_ART_SIDE;
        options->style = is_small && options->columns == 0 ? ASC_IMAGE_PAIRS : ASC_IMAGE_EDGES;
    }
    if (options->style >= ASC_IMAGE_RAMP) {
        reduce(layout);
    } else if (options->columns != 0) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "pixel art keeps its size, so it takes no columns");
        return false;
    } else if (options->style == ASC_IMAGE_PAIRS) {
        layout->columns *= 2;
    }
    return true;
}

static bool check_art(const image_layout *layout, asc_error *error) {
    if (layout->columns > ASC_ART_MAX_SIDE || layout->rows > ASC_ART_MAX_SIDE) {
        asc_fail(error, ASC_ERROR_LIMIT,
                 "its art would be %d by %d cells, and may be at most %d a side: cut it into "
                 "frames%s",
                 layout->columns, layout->rows, ASC_ART_MAX_SIDE,
                 layout->is_png ? ", or reduce it to fewer columns" : "");
        return false;
    }
    if (layout->frames > ASC_ART_MAX_FRAMES ||
        layout->columns * layout->rows * layout->frames > ASC_IMAGE_MAX_CELLS) {
        asc_fail(error, ASC_ERROR_LIMIT,
                 "its art would be %d frames of %d by %d, and may have at most %d frames and %d "
                 "cells",
                 layout->frames, layout->columns, layout->rows, ASC_ART_MAX_FRAMES,
                 ASC_IMAGE_MAX_CELLS);
        return false;
    }
    return true;
}

bool asc_image_lay_out(image_layout *layout, asc_error *error) {
    return check_image(layout, error) && cut_frames(layout, error) && size_frames(layout, error) &&
           check_art(layout, error);
}
