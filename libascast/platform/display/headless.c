// The display that shows nothing. Pixels are made only when a picture is saved, so a run with no
// display costs no more than its simulation and its cells.
#include "platform/display/display.h"
#include "platform/system/clock.h"

static asc_status open_nothing(asc_display *display, const asc_display_options *options,
                               asc_error *error) {
    (void)display;
    (void)options;
    (void)error;
    return ASC_OK;
}

static void close_nothing(asc_display *display) {
    (void)display;
}

static void wait_in_vain(asc_display *display, asc_input *input, double wait_seconds) {
    (void)display;
    (void)input;
    asc_sleep(wait_seconds);
}

static asc_status present_nothing(asc_display *display, const asc_layer *layers, int32_t count,
                                  asc_error *error) {
    (void)display;
    (void)layers;
    (void)count;
    (void)error;
    return ASC_OK;
}

static void ignore_switch(asc_display *display, bool on) {
    (void)display;
    (void)on;
}

static const char *us_label(asc_display *display, asc_key key) {
    (void)display;
    return asc_key_name(key);
}

const asc_backend asc_headless_backend = {
    .open = open_nothing,
    .close = close_nothing,
    .poll = wait_in_vain,
    .present = present_nothing,
    .capture_mouse = ignore_switch,
    .set_full_screen = ignore_switch,
    .key_label = us_label,
};
