// Good numbers, text and callbacks, by the names of the parameter and, where it matters, its
// function.
#define _POSIX_C_SOURCE 200809L

#include "faults/calls/samples.h"

#include "formats/scratch.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PICTURE_PATH SOURCE_ROOT "/tests/project/abi/dot.png"
#define IN(function) FUNCTION_NAME(function)

enum { PICTURE_BYTES = 1024 };

const char sample_level[] = "ascast 1\n"
                            "zone old\n"
                            "door old travel=0,0,1\n"
                            "area size=6,6 height=3 zone=old\n"
                            "panel from=1,1 to=2,1 height=1 door=old\n"
                            "art old\n glyphs\n |x|\nend\n"
                            "sheet old art=old size=1,1\n"
                            "prop old\n box size=1,1,1\nend\n"
                            "mark old at=2.5,2.5\n"
                            "thing old at=4.5,1.5 old=1\n";
const char sample_track[] = "tempo 120 steps=1 bar=1\nbass A2 |\n";
static const char sample_script[] = "wait 1\n";
static const char sample_store[] = "old 1\nold 1\n";

// The first row that fits counts. A NULL function is any.
static const struct {
    const char *function, *parameter, *text;
} texts[] = {
    {IN(asc_level_load), "path", "old.level"},
    {IN(asc_app_load_level), "name", "old.level"},
    {IN(asc_image_load), "path", PICTURE_PATH},
    {IN(asc_script_load), "path", "old.script"},
    {IN(asc_script_parse), "text", sample_script},
    {IN(asc_store_load_into), "path", "old.store"},
    {IN(asc_file_path_resolve), "path", "old.store"},
    {IN(asc_store_parse_into), "text", sample_store},
    {IN(asc_track_parse), "text", sample_track},
    {IN(asc_map_add_prop), "name", "new"},
    {IN(asc_store_create), "kind", "old"},
    {IN(asc_font_measure_ramp), "glyphs", " .#"},
    {IN(asc_map_property_numbers), "key", "old"},
    {NULL, "key", "new"},
    {NULL, "path", "new.txt"},
    {NULL, "action", "jump"},
};

static const struct {
    const char *function, *parameter;
    double number;
} numbers[] = {
    {IN(asc_font_measure_ramp), "length", 2},
    {IN(asc_simulation_chase), "actor", 1},
    {IN(asc_main), "count", 3},
    {NULL, "least", 0},
    {NULL, "most", 2},
    {NULL, "top", 2},
    {NULL, "wait_seconds", 0},
    {NULL, "seconds", 0.02},
    {NULL, "key", 'K'},
    {NULL, "columns", 4},
    {NULL, "rows", 4},
    {NULL, "width", 48},
    {NULL, "height", 32},
    {NULL, "frames", 1},
    {NULL, "version", 1},
    {NULL, "step", 1},
    {NULL, "effort", 100},
};

static bool fits(const char *function, const char *parameter, const api_function *given,
                 const api_leaf *asked) {
    return strcmp(parameter, asked->name) == 0 &&
           (function == NULL || strcmp(function, given->name) == 0);
}

double sample_number(const api_function *function, const api_leaf *parameter) {
    for (size_t row = 0; row < sizeof numbers / sizeof *numbers; row++) {
        if (fits(numbers[row].function, numbers[row].parameter, function, parameter)) {
            return numbers[row].number;
        }
    }
    return parameter->sort == SORT_INTEGER || parameter->sort == SORT_ID ? 0 : 1;
}

static const void *picture_bytes(size_t *size) {
    static char bytes[PICTURE_BYTES];
    FILE *file = fopen(PICTURE_PATH, "rb");
    ck_assert_ptr_nonnull(file);
    *size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return bytes;
}

const void *sample_bytes(const api_function *function, const api_leaf *parameter, size_t *size) {
    if (fits(IN(asc_image_parse), "bytes", function, parameter)) {
        return picture_bytes(size);
    }
    if (fits(IN(asc_font_create), "bytes", function, parameter)) {
        *size = 0;
        return NULL; // the built-in one
    }
    const char *text = "old";
    for (size_t row = sizeof texts / sizeof *texts; row-- > 0;) {
        text = fits(texts[row].function, texts[row].parameter, function, parameter)
                   ? texts[row].text
                   : text;
    }
    *size = strlen(text);
    return text;
}

void samples_enter(void) {
    setenv("XDG_CONFIG_HOME", scratch_enter(), 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    setenv("TERM", "dumb", 1);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    put_file("old.level", sample_level);
    put_file("old.script", sample_script);
    put_file("old.store", sample_store);
}

// It ends the app, so that a call which runs one returns.
asc_status sample_tick(asc_app *app, const asc_command *command, asc_error *error) {
    (void)command;
    (void)error;
    asc_app_quit(app);
    return ASC_OK;
}

asc_status sample_draw(asc_app *app, asc_view *view, asc_error *error) {
    return app != NULL && view != NULL && error != NULL ? ASC_OK : ASC_ERROR_ARGUMENT;
}

asc_status sample_write(void *user, const char *text, size_t length, asc_error *error) {
    (void)user;
    (void)error;
    return memchr(text, '\0', length) == NULL ? ASC_OK : ASC_ERROR_ARGUMENT;
}

static asc_status obey(void *user, asc_script *script, asc_error *error) {
    (void)user;
    (void)error;
    return script != NULL ? ASC_OK : ASC_ERROR_ARGUMENT;
}

static void ring(void *user, asc_id timer) {
    (void)user;
    (void)timer;
}

#define GIVE(kind, function)                                                                       \
    if (strcmp(type, #kind) == 0) {                                                                \
        memcpy(callback, &(kind){function}, sizeof(kind));                                         \
    }

// Any other is optional, and stays NULL.
void sample_callback(const char *type, void *callback) {
    GIVE(asc_tick_callback, sample_tick)
    GIVE(asc_draw_callback, sample_draw)
    GIVE(asc_recorder_callback, sample_write)
    GIVE(asc_script_callback, obey)
    GIVE(asc_timer_callback, ring)
}
