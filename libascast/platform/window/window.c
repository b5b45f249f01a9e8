// A GLFW window: opening it, following its size, full screen and presenting. GLFW gets no error
// callback, because some systems report harmless errors; only calls that fail ask for the reason.
#include "platform/window/window.h"

#include "base/error.h"
#include "base/memory.h"

enum { GL_MAJOR = 3, GL_MINOR = 3 };

static asc_status fail_to_open(asc_error *error, const char *need) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return asc_fail(error, ASC_ERROR_PLATFORM, "cannot open a window%s: %s", need,
                    reason != NULL ? reason : "the system gave no reason");
}

static void follow_window(asc_display *display) {
    const asc_window *window = display->own;
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window->handle, &width, &height);
    const bool is_hidden =
        width <= 0 || height <= 0 || glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
    if (!is_hidden) {
        display->is_damaged |= width != display->width || height != display->height;
        display->width = width < ASC_SCREEN_MAX_SIDE ? width : ASC_SCREEN_MAX_SIDE;
        display->height = height < ASC_SCREEN_MAX_SIDE ? height : ASC_SCREEN_MAX_SIDE;
    }
    asc_set_display_state(display, ASC_DISPLAY_IS_HIDDEN, is_hidden);
    asc_set_display_state(display, ASC_DISPLAY_IS_CLOSED, glfwWindowShouldClose(window->handle));
}

static void on_damage(GLFWwindow *handle) {
    asc_display *display = glfwGetWindowUserPointer(handle);
    display->is_damaged = true;
}

// The window may be dragged to any monitor, so the fastest one counts.
static void find_refresh_rate(asc_display *display) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int index = 0; index < count; index++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[index]);
        if (mode != NULL && mode->refreshRate > display->refresh_rate) {
            display->refresh_rate = mode->refreshRate;
        }
    }
}

static GLFWwindow *create_handle(const asc_display_options *options) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, GL_MAJOR);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, GL_MINOR);
    // macOS gives OpenGL 3 only with both of these.
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    return glfwCreateWindow(options->width, options->height, options->title, NULL, NULL);
}

static asc_status open_window(asc_display *display, const asc_display_options *options,
                              asc_error *error) {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (!glfwInit()) {
        return fail_to_open(error, "");
    }
    // Closing one window shuts GLFW down, which would take any other with it.
    if (glfwGetCurrentContext() != NULL) {
        return asc_fail(error, ASC_ERROR_STATE, "a window is already open: close it first");
    }
    asc_window *window = asc_allocate(&display->allocator, 1, sizeof *window, error);
    if (window == NULL) {
        glfwTerminate();
        return ASC_ERROR_MEMORY;
    }
    display->own = window;
    window->click_captures = options->click_captures;
    window->handle = create_handle(options);
    if (window->handle == NULL) {
        return fail_to_open(error, " with OpenGL 3.3");
    }
    glfwMakeContextCurrent(window->handle);
    glfwSwapInterval(1);
    window->awaits_monitor = true;
    asc_window_listen(display);
    glfwSetWindowRefreshCallback(window->handle, on_damage);
    find_refresh_rate(display);
    follow_window(display);
    return asc_painter_create(&window->painter, glfwGetProcAddress, NULL, display->font,
                              &display->allocator, error);
}

static void close_window(asc_display *display) {
    asc_window *window = display->own;
    if (window != NULL) {
        asc_painter_destroy(window->painter);
        glfwTerminate();
        asc_release(&display->allocator, window);
    }
}

static void poll_window(asc_display *display, asc_input *input, double wait_seconds) {
    asc_window *window = display->own;
    window->input = input;
    if (wait_seconds > 0) {
        glfwWaitEventsTimeout(wait_seconds);
    } else {
        glfwPollEvents();
    }
    window->input = NULL;
    asc_window_read_gamepads(display, input);
    follow_window(display);
}

static asc_status present_window(asc_display *display, const asc_layer *layers, int32_t count,
                                 asc_error *error) {
    asc_window *window = display->own;
    if (window->awaits_monitor == display->is_timed) {
        window->awaits_monitor = !display->is_timed;
        glfwSwapInterval(window->awaits_monitor);
    }
    const asc_status status = asc_painter_draw(window->painter, &display->tube, layers, count,
                                               display->width, display->height, error);
    if (status == ASC_OK) {
        glfwSwapBuffers(window->handle);
    }
    return status;
}

static asc_status photograph_window(asc_display *display, const asc_layer *layers, int32_t count,
                                    asc_error *error) {
    const asc_window *window = display->own;
    asc_colour *pixels = asc_raster_resize(display->raster, display->width, display->height, error);
    return pixels == NULL ? ASC_ERROR_MEMORY
                          : asc_painter_photograph(window->painter, &display->tube, layers, count,
                                                   display->width, display->height, pixels, error);
}

// The monitor under the middle of an area, or else the main one. NULL if there is none at all.
static GLFWmonitor *monitor_under(asc_rect area) {
    const int32_t x = area.x + area.width / 2;
    const int32_t y = area.y + area.height / 2;
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int index = 0; index < count; index++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[index]);
        int left = 0;
        int top = 0;
        glfwGetMonitorPos(monitors[index], &left, &top);
        if (mode != NULL && x >= left && x < left + mode->width && y >= top &&
            y < top + mode->height) {
            return monitors[index];
        }
    }
    return glfwGetPrimaryMonitor();
}

static void set_full_screen(asc_display *display, bool full_screen) {
    asc_window *window = display->own;
    asc_rect *windowed = &window->windowed;
    if (full_screen && glfwGetWindowMonitor(window->handle) == NULL) {
        glfwGetWindowPos(window->handle, &windowed->x, &windowed->y);
        glfwGetWindowSize(window->handle, &windowed->width, &windowed->height);
        GLFWmonitor *monitor = monitor_under(*windowed);
        const GLFWvidmode *mode = monitor != NULL ? glfwGetVideoMode(monitor) : NULL;
        if (mode != NULL) {
            glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                                 mode->refreshRate);
        }
    } else if (!full_screen && glfwGetWindowMonitor(window->handle) != NULL) {
        glfwSetWindowMonitor(window->handle, NULL, windowed->x, windowed->y, windowed->width,
                             windowed->height, GLFW_DONT_CARE);
    }
    window->knows_cursor = false;
    asc_set_display_state(display, ASC_DISPLAY_IS_FULL_SCREEN,
                          glfwGetWindowMonitor(window->handle) != NULL);
}

const asc_backend asc_window_backend = {
    .open = open_window,
    .close = close_window,
    .poll = poll_window,
    .present = present_window,
    .capture_mouse = asc_window_capture_mouse,
    .set_full_screen = set_full_screen,
    .key_label = asc_window_key_label,
    .photograph = photograph_window,
    .has_audience = true,
};
