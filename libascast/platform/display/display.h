// What every kind of display shares, and the table of calls that a kind supplies.
#ifndef ASC_PLATFORM_DISPLAY_DISPLAY_H
#define ASC_PLATFORM_DISPLAY_DISPLAY_H

#include <ascast/display.h>
#include <ascast/raster.h>

#include "platform/painter/tube.h"

// The public calls check their arguments before they reach these.
typedef struct asc_backend {
    // Sets `own`, and corrects the size, state and refresh rate. `close` follows even a failure.
    asc_status (*open)(asc_display *display, const asc_display_options *options, asc_error *error);
    void (*close)(asc_display *display);
    void (*poll)(asc_display *display, asc_input *input, double wait_seconds);
    asc_status (*present)(asc_display *display, const asc_layer *layers, int32_t count,
                          asc_error *error);
    void (*capture_mouse)(asc_display *display, bool captured);
    void (*set_full_screen)(asc_display *display, bool full_screen);
    const char *(*key_label)(asc_display *display, asc_key key);
    // NULL for a kind with no CRT pass. Draws what `present` would into the raster, unseen.
    asc_status (*photograph)(asc_display *display, const asc_layer *layers, int32_t count,
                             asc_error *error);
    bool has_audience; // someone may be watching what it presents
} asc_backend;

struct asc_display {
    asc_allocator allocator;
    int32_t kind;
    const asc_backend *backend;
    void *own; // the backend's
    const asc_font *font;
    asc_font *built_in_font; // `font`, if the caller gave none
    asc_raster *raster;      // made for the first PNG

    int32_t width, height; // in pixels; kept while hidden, so that there is always a picture
    int32_t columns, rows; // the only grid that it can show, or 0 if it can show any
    float pixel_ratio;     // pixels to a CSS pixel, or 0 if it is not known
    int32_t refresh_rate;  // frames a second that are worth presenting
    uint32_t state;
    asc_tube tube;
    bool keeps_mouse_free; // a click does not capture it, whatever the options said
    bool is_in_menu;       // so keys that would walk move through it
    bool expects_fingers;  // it is a touch screen above all
    bool is_timed;         // presenting should not wait for the monitor
    bool is_damaged;       // the system has lost the picture that was last presented
};

extern const asc_backend asc_window_backend;
extern const asc_backend asc_terminal_backend;
extern const asc_backend asc_headless_backend;

// Checks the arguments that presenting and saving share.
asc_status asc_check_picture(const asc_display *display, const asc_layer *layers, int32_t count,
                             asc_error *error);

// Sets or clears ASC_DISPLAY bits.
static inline void asc_set_display_state(asc_display *display, uint32_t bits, bool on) {
    display->state = on ? display->state | bits : display->state & ~bits;
}

#endif
