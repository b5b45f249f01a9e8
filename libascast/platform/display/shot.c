// Saves a display's picture. Every kind draws it on the CPU, so a shot is the same on all of them,
// except that the CRT pass is read back from the display that has it.
#include "platform/display/display.h"

#include <ascast/encode.h>

#include "base/error.h"

#include <string.h>
#include <strings.h>

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot, extension) == 0;
}

static asc_status save_pixels(asc_display *display, const asc_layer *layers, int32_t count,
                              const char *path, asc_error *error) {
    if (display->raster == NULL) {
        display->raster = asc_raster_create(display->font, &display->allocator, error);
    }
    if (display->raster == NULL) {
        return ASC_ERROR_MEMORY;
    }
    const asc_status status = display->backend->photograph != NULL && asc_tube_is_on(&display->tube)
                                  ? display->backend->photograph(display, layers, count, error)
                                  : asc_raster_draw(display->raster, layers, count, display->width,
                                                    display->height, error);
    return status == ASC_OK ? asc_raster_save_png(display->raster, path, error) : status;
}

static asc_status save_flattened(const asc_display *display, const asc_layer *layers, int32_t count,
                                 const char *path, asc_error *error) {
    asc_cells *cells = asc_cells_create(asc_cells_columns(layers->cells),
                                        asc_cells_rows(layers->cells), &display->allocator, error);
    if (cells == NULL) {
        return ASC_ERROR_MEMORY;
    }
    asc_status status =
        asc_layers_flatten(layers, count, display->width, display->height, cells, error);
    if (status == ASC_OK) {
        status = asc_cells_save(cells, path, error);
    }
    asc_cells_destroy(cells);
    return status;
}

asc_status asc_display_save(asc_display *display, const asc_layer *layers, int32_t count,
                            const char *path, asc_error *error) {
    const asc_status status = asc_check_picture(display, layers, count, error);
    if (status != ASC_OK) {
        return status;
    }
    if (path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the picture's path is NULL");
    }
    if (has_extension(path, ".png")) {
        return save_pixels(display, layers, count, path, error);
    }
    if (has_extension(path, ".ans")) {
        return save_flattened(display, layers, count, path, error);
    }
    return asc_cells_save(layers->cells, path, error);
}
