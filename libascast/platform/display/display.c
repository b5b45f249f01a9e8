// The public face of a display: checks arguments and passes each call to the backend of its kind.
#include "platform/display/display.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"

#include <math.h>
#include <strings.h>

enum { USUAL_REFRESH_RATE = 60 };

// Keeps a wait within what every system's timeouts can hold.
#define LONGEST_WAIT_SECONDS 3600.0

static const struct {
    const char *name;
    const asc_backend *backend;
} kinds[ASC_DISPLAY_ANY] = {
    [ASC_DISPLAY_WINDOW] = {"window", &asc_window_backend},
    [ASC_DISPLAY_NONE] = {"none", &asc_headless_backend},
    [ASC_DISPLAY_TERMINAL] = {"terminal", &asc_terminal_backend},
};

void asc_display_options_init(asc_display_options *options, size_t size) {
    const asc_display_options defaults = {.kind = ASC_DISPLAY_ANY,
                                          .width = 1280,
                                          .height = 720,
                                          .title = "ascast",
                                          .click_captures = true};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static bool is_possible_size(int32_t width, int32_t height, asc_error *error) {
    if (width < 1 || width > ASC_SCREEN_MAX_SIDE || height < 1 || height > ASC_SCREEN_MAX_SIDE) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a display's sides take 1 to %d pixels, not %d by %d",
                 ASC_SCREEN_MAX_SIDE, (int)width, (int)height);
        return false;
    }
    return true;
}

static bool read_options(asc_display_options *chosen, const asc_display_options *given,
                         asc_error *error) {
    asc_display_options_init(chosen, sizeof *chosen);
    if (given != NULL && !ASC_READ_OPTIONS(asc_display_options, *chosen, given, error)) {
        return false;
    }
    if (chosen->kind < 0 || chosen->kind > ASC_DISPLAY_ANY) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "%d is not a kind of display", (int)chosen->kind);
        return false;
    }
    if (!is_possible_size(chosen->width, chosen->height, error)) {
        return false;
    }
    if (chosen->title == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the display's title is NULL");
        return false;
    }
    return true;
}

static asc_display *open_kind(int32_t kind, const asc_display_options *chosen, asc_error *error) {
    const asc_allocator allocator = asc_allocator_or_heap(chosen->allocator);
    asc_display *display = asc_allocate(&allocator, 1, sizeof *display, error);
    if (display == NULL) {
        return NULL;
    }
    *display = (asc_display){.allocator = allocator,
                             .kind = kind,
                             .backend = kinds[kind].backend,
                             .font = chosen->font,
                             .width = chosen->width,
                             .height = chosen->height,
                             .refresh_rate = USUAL_REFRESH_RATE};
    if (display->font == NULL) {
        display->built_in_font = asc_font_create(NULL, 0, &allocator, error);
        display->font = display->built_in_font;
    }
    if (display->font == NULL || display->backend->open(display, chosen, error) != ASC_OK) {
        asc_display_destroy(display);
        return NULL;
    }
    return display;
}

static asc_display *open_any(const asc_display_options *chosen, asc_error *error) {
    asc_error first = {0};
    asc_display *display = open_kind(ASC_DISPLAY_WINDOW, chosen, &first);
    if (display != NULL) {
        return display;
    }
    if (first.status != ASC_ERROR_PLATFORM) {
        asc_error_set(error, first.status, first.message);
        return NULL;
    }
    asc_error second = {0};
    display = open_kind(ASC_DISPLAY_TERMINAL, chosen, &second);
    if (display == NULL) {
        asc_fail(error, second.status, "%.300s; and %.200s", first.message, second.message);
    }
    return display;
}

asc_display *asc_display_create(const asc_display_options *options, asc_error *error) {
    asc_display_options chosen;
    if (!read_options(&chosen, options, error)) {
        return NULL;
    }
    return chosen.kind == ASC_DISPLAY_ANY ? open_any(&chosen, error)
                                          : open_kind(chosen.kind, &chosen, error);
}

int32_t asc_display_kind(const asc_display *display) {
    return display != NULL ? display->kind : ASC_DISPLAY_NONE;
}

int32_t asc_display_find_kind(const char *name) {
    for (int32_t kind = 0; name != NULL && kind < ASC_DISPLAY_ANY; kind++) {
        if (strcasecmp(name, kinds[kind].name) == 0) {
            return kind;
        }
    }
    return ASC_NONE;
}

void asc_display_destroy(asc_display *display) {
    if (display != NULL) {
        const asc_allocator allocator = display->allocator;
        display->backend->close(display);
        asc_raster_destroy(display->raster);
        asc_font_destroy(display->built_in_font);
        asc_release(&allocator, display);
    }
}

void asc_display_poll(asc_display *display, asc_input *input, double wait_seconds) {
    if (display != NULL) {
        display->backend->poll(display, input,
                               wait_seconds > 0 ? fmin(wait_seconds, LONGEST_WAIT_SECONDS) : 0);
    }
}

uint32_t asc_display_state(const asc_display *display) {
    return display != NULL ? display->state : ASC_DISPLAY_IS_CLOSED;
}

asc_rect asc_display_area(const asc_display *display) {
    if (display == NULL || (display->state & ASC_DISPLAY_IS_HIDDEN) != 0) {
        return (asc_rect){0, 0, 0, 0};
    }
    return (asc_rect){0, 0, display->width, display->height};
}

asc_status asc_display_set_size(asc_display *display, int32_t width, int32_t height,
                                asc_error *error) {
    if (display == NULL || display->kind != ASC_DISPLAY_NONE) {
        return asc_fail(error, ASC_ERROR_STATE, "only a headless display can be given a size");
    }
    if (!is_possible_size(width, height, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    display->width = width;
    display->height = height;
    display->is_damaged = true;
    return ASC_OK;
}

asc_status asc_display_set_crt(asc_display *display, const asc_crt *crt, asc_error *error) {
    return display != NULL ? asc_tube_set(&display->tube, crt, error)
                           : asc_fail(error, ASC_ERROR_ARGUMENT, "the display is NULL");
}

float asc_display_pixel_ratio(const asc_display *display) {
    return display != NULL && display->pixel_ratio > 0 ? display->pixel_ratio : 1;
}

asc_status asc_check_picture(const asc_display *display, const asc_layer *layers, int32_t count,
                             asc_error *error) {
    if (display == NULL || layers == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the display or the list of layers is NULL");
    }
    if (count < 1 || count > ASC_DISPLAY_MAX_LAYERS) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "a picture has 1 to %d layers, not %d",
                        ASC_DISPLAY_MAX_LAYERS, (int)count);
    }
    for (int32_t index = 0; index < count; index++) {
        if (layers[index].cells == NULL) {
            return asc_fail(error, ASC_ERROR_ARGUMENT, "layer %d has no cells", (int)index);
        }
    }
    return ASC_OK;
}

asc_status asc_display_present(asc_display *display, const asc_layer *layers, int32_t count,
                               asc_error *error) {
    const asc_status status = asc_check_picture(display, layers, count, error);
    // Swapping the buffers of a hidden window may block until it is shown again.
    if (status != ASC_OK || (display->state & ASC_DISPLAY_IS_HIDDEN) != 0) {
        return status;
    }
    display->is_damaged = false;
    return display->backend->present(display, layers, count, error);
}

void asc_display_capture_mouse(asc_display *display, bool captured) {
    if (display != NULL) {
        display->backend->capture_mouse(display, captured);
    }
}

void asc_display_set_full_screen(asc_display *display, bool full_screen) {
    if (display != NULL) {
        display->backend->set_full_screen(display, full_screen);
    }
}

const char *asc_display_key_label(asc_display *display, asc_key key) {
    if (display == NULL || asc_key_name(key) == NULL) {
        return NULL;
    }
    return display->backend->key_label(display, key);
}
