#define _POSIX_C_SOURCE 200809L

#include "command.h"

#include "support/png.h"

#include <stdlib.h>
#include <string.h>

// The linter would report on stb's own code.
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

enum { MOST_WORDS = 16, CHANNELS = 4 };

const process_result *run_command(int exit_status, const char *input, const char *const *words) {
    static process_result result;
    const char *arguments[MOST_WORDS + 2] = {COMMAND_PATH};
    for (int index = 0; index < MOST_WORDS && words[index] != NULL; index++) {
        arguments[index + 1] = words[index];
    }
    process_run(&result, arguments, input);
    ck_assert_msg(result.exit_status == exit_status, "the exit status is %d, not %d: %.900s%.900s",
                  result.exit_status, exit_status, result.errors, result.output);
    return &result;
}

static void set_up(void) {
    scratch_enter();
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
}

void add_scratch(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
}

void assert_says(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in: %.1500s", part, text);
}

asc_colour *read_picture(const char *path, int *width, int *height) {
    asc_colour *picture = (asc_colour *)stbi_load(path, width, height, NULL, CHANNELS);
    ck_assert_msg(picture != NULL, "%s is not a PNG", path);
    return picture;
}

void put_picture(const char *path, uint32_t colour) {
    const asc_colour ink = asc_rgb(colour);
    const asc_colour pixels[] = {{0}, ink, ink, ink, ink, ink};
    ck_assert(stbi_write_png(path, 3, 2, CHANNELS, pixels, 0));
}
