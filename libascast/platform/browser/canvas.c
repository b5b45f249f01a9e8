// What a browser has for a window: the page's canvas, painted through WebGL 2. page/display.js is
// the other half.
#include "platform/browser/canvas.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/font/font.h"
#include "platform/browser/events.h"
#include "platform/painter/painter.h"

#include <emscripten.h>
#include <emscripten/html5_webgl.h>
#include <string.h>

// The browser sets the pace, so no monitor is too fast.
enum { REFRESH_RATE = 1000 };

enum { RENDERER_BYTES = 256 };

// In the order of display.report().
typedef struct report {
    int32_t width, height;
    int32_t is_unfocused, is_hidden, is_full_screen, is_mouse_free;
    int32_t has_context, contexts_lost;
} report;

typedef struct canvas {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
    asc_painter *painter;
    int32_t contexts_lost; // before the painter was made
    asc_layer shown[ASC_DISPLAY_MAX_LAYERS];
    int32_t shown_count;
    bool click_captures;
    char label[ASC_BROWSER_LABEL_BYTES];
} canvas;

EM_JS(void, asc_page_open, (const char *title, const void *font, size_t size),
      { page.open(UTF8ToString(title), HEAPU8.slice(font, font + size)); })
EM_JS(void, asc_page_report, (report * into), { HEAP32.set(page.display.report(), into / 4); })
EM_JS(void, asc_page_lock, (bool locked), { page.mouse.lock(Boolean(locked)); })
EM_JS(void, asc_page_fill_screen, (bool full), { page.display.fillScreen(full); })
EM_JS(void, asc_page_name_renderer, (char *name, size_t size),
      { stringToUTF8(page.display.renderer(), name, size); })

EM_JS(bool, asc_page_uses_touch, (void), { return page.mouse.usesTouch; })
EM_JS(float, asc_page_pixel_ratio, (void), { return devicePixelRatio; })

static report follow_page(asc_display *display) {
    report now = {0};
    asc_page_report(&now);
    const bool is_hidden = now.is_hidden || !now.has_context || now.width < 1 || now.height < 1;
    if (!is_hidden) {
        display->pixel_ratio = asc_page_pixel_ratio();
        display->is_damaged |= now.width != display->width || now.height != display->height;
        display->width = now.width < ASC_SCREEN_MAX_SIDE ? now.width : ASC_SCREEN_MAX_SIDE;
        display->height = now.height < ASC_SCREEN_MAX_SIDE ? now.height : ASC_SCREEN_MAX_SIDE;
    }
    asc_set_display_state(display, ASC_DISPLAY_IS_HIDDEN, is_hidden);
    asc_set_display_state(display, ASC_DISPLAY_IS_UNFOCUSED, now.is_unfocused);
    asc_set_display_state(display, ASC_DISPLAY_IS_FULL_SCREEN, now.is_full_screen);
    asc_set_display_state(display, ASC_DISPLAY_IS_MOUSE_FREE, now.is_mouse_free);
    return now;
}

static asc_gl_function find_gl_function(const char *name) {
    return (asc_gl_function)(uintptr_t)emscripten_webgl_get_proc_address(name); // NOLINT(*-to-ptr)
}

// A context that comes back after it was lost has none of its textures or shaders.
static asc_status make_painter(asc_display *display, asc_error *error) {
    canvas *own = display->own;
    asc_painter_destroy(own->painter);
    char renderer[RENDERER_BYTES] = "";
    asc_page_name_renderer(renderer, sizeof renderer);
    return asc_painter_create(&own->painter, find_gl_function, renderer, display->font,
                              &display->allocator, error);
}

static EMSCRIPTEN_WEBGL_CONTEXT_HANDLE create_context(void) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    attributes.enableExtensionsByDefault = false;
    return emscripten_webgl_create_context("#screen", &attributes);
}

static asc_status open_canvas(asc_display *display, const asc_display_options *options,
                              asc_error *error) {
    if (emscripten_webgl_get_current_context() != 0) {
        return asc_fail(error, ASC_ERROR_STATE, "a window is already open: close it first");
    }
    canvas *own = asc_allocate(&display->allocator, 1, sizeof *own, error);
    if (own == NULL) {
        return ASC_ERROR_MEMORY;
    }
    display->own = own;
    display->refresh_rate = REFRESH_RATE;
    asc_set_display_state(display, ASC_DISPLAY_IS_IN_PAGE, true);
    display->expects_fingers = asc_page_uses_touch();
    own->click_captures = options->click_captures;
    size_t font_size = 0;
    const void *font = asc_font_bytes(display->font, &font_size);
    asc_page_open(options->title, font, font_size);
    own->context = create_context();
    if (own->context <= 0) {
        // Not ASC_ERROR_PLATFORM, after which a terminal would be tried.
        return asc_fail(error, ASC_ERROR_STATE,
                        "this browser has no WebGL 2, or has it turned off. Turn on hardware "
                        "acceleration in its settings, or try another browser");
    }
    emscripten_webgl_make_context_current(own->context);
    asc_browser_name_keys();
    own->contexts_lost = follow_page(display).contexts_lost;
    return make_painter(display, error);
}

static void close_canvas(asc_display *display) {
    canvas *own = display->own;
    if (own != NULL) {
        asc_painter_destroy(own->painter);
        if (own->context > 0) {
            emscripten_webgl_destroy_context(own->context);
        }
        asc_release(&display->allocator, own);
    }
}

static void poll_canvas(asc_display *display, asc_input *input, double wait_seconds) {
    (void)wait_seconds;
    const canvas *own = display->own;
    follow_page(display);
    asc_browser_pass_events(input, own->click_captures && !display->keeps_mouse_free);
}

static asc_status present_canvas(asc_display *display, const asc_layer *layers, int32_t count,
                                 asc_error *error) {
    canvas *own = display->own;
    memcpy(own->shown, layers, (size_t)count * sizeof *layers);
    own->shown_count = count;
    report now = {0};
    asc_page_report(&now);
    asc_error cause = {0};
    asc_status status =
        own->contexts_lost != now.contexts_lost ? make_painter(display, &cause) : ASC_OK;
    own->contexts_lost = now.contexts_lost;
    if (status == ASC_OK) {
        status = asc_painter_draw(own->painter, &display->tube, layers, count, display->width,
                                  display->height, &cause);
    }
    // The context may be lost at any moment, and every call fails until it is back.
    return status == ASC_OK || emscripten_is_webgl_context_lost(own->context)
               ? ASC_OK
               : asc_error_set(error, status, cause.message);
}

uint32_t asc_canvas_glyph(const asc_display *display, int32_t layer, int32_t column, int32_t row) {
    const canvas *own = display != NULL ? display->own : NULL;
    const asc_cells *cells =
        own != NULL && layer >= 0 && layer < own->shown_count ? own->shown[layer].cells : NULL;
    const int32_t columns = asc_cells_columns(cells);
    if (column < 0 || column >= columns || row < 0 || row >= asc_cells_rows(cells)) {
        return 0;
    }
    const uint32_t glyph = asc_cells_read_data(cells)[row * columns + column].glyph;
    return glyph != 0 ? glyph : ' ';
}

static void capture_mouse(asc_display *display, bool captured) {
    (void)display;
    asc_page_lock(captured);
}

static void set_full_screen(asc_display *display, bool full_screen) {
    (void)display;
    asc_page_fill_screen(full_screen);
}

static const char *key_label(asc_display *display, asc_key key) {
    canvas *own = display->own;
    return asc_browser_key_label(key, own->label);
}

const asc_backend asc_window_backend = {
    .open = open_canvas,
    .close = close_canvas,
    .poll = poll_canvas,
    .present = present_canvas,
    .capture_mouse = capture_mouse,
    .set_full_screen = set_full_screen,
    .key_label = key_label,
    .has_audience = true,
};
