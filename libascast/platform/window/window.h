// The inside of a window, shared by the code that manages it and the code that takes its input.
#ifndef ASC_PLATFORM_WINDOW_WINDOW_H
#define ASC_PLATFORM_WINDOW_WINDOW_H

#include "platform/display/display.h"
#include "platform/painter/painter.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

enum { ASC_LABEL_BYTES = 16 };

typedef struct asc_window {
    GLFWwindow *handle;
    asc_painter *painter;
    bool awaits_monitor; // when it swaps its buffers
    asc_input *input;    // where events go; NULL outside a poll
    asc_rect windowed;   // where it returns to from full screen, in screen coordinates
    bool click_captures;
    bool knows_cursor; // false until the first motion after a capture, which may be a jump
    double cursor_x, cursor_y;
    char label[ASC_LABEL_BYTES];
} asc_window;

// Starts passing the window's keys, mouse and focus on.
void asc_window_listen(asc_display *display);

// Reports every gamepad that is plugged in now, or none while the window is unfocused.
void asc_window_read_gamepads(const asc_display *display, asc_input *input);

void asc_window_capture_mouse(asc_display *display, bool captured);

const char *asc_window_key_label(asc_display *display, asc_key key);

// A cursor's place along one axis, from screen coordinates to pixels. They differ under HiDPI.
static inline float asc_cursor_to_pixels(double cursor, int32_t window_size, int32_t pixel_size) {
    return window_size > 0 ? (float)(cursor * pixel_size / window_size) : 0;
}

#endif
