// Xvfb keeps its screen in an XWD file, so the pixels are read with no X client in between.
#define _POSIX_C_SOURCE 200809L

#include "support/xvfb.h"

#include "support/process.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { TEXT_BYTES = 256, MOST_WORDS = 32, MOST_ATTEMPTS = 2000, PAUSE_NANOSECONDS = 20000000 };

// Blue, green, red and a spare byte. The pixels are the last thing in the file.
enum { PIXEL_BYTES = 4, ROW_BYTES = XVFB_WIDTH * PIXEL_BYTES };

static pid_t server;
static char folder[TEXT_BYTES];

void xvfb_start(void) {
    snprintf(folder, sizeof folder, "xvfb-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    char descriptor[TEXT_BYTES];
    char shape[TEXT_BYTES];
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    snprintf(shape, sizeof shape, "%dx%dx24", XVFB_WIDTH, XVFB_HEIGHT);
    server = process_start((const char *[]){"Xvfb", "-displayfd", descriptor, "-screen", "0", shape,
                                            "-fbdir", folder, "-nocursor", "-noreset", "-nolisten",
                                            "tcp", NULL});
    close(ends[1]);

    // The server writes the number that it picked once it is ready.
    char name[TEXT_BYTES] = ":";
    FILE *answer = fdopen(ends[0], "r");
    ck_assert_msg(fgets(name + 1, sizeof name - 1, answer) != NULL, "Xvfb did not start");
    fclose(answer);
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, 1);
    setenv("XDG_SESSION_TYPE", "x11", 1);
    unsetenv("WAYLAND_DISPLAY");
}

void xvfb_stop(void) {
    process_stop(server);
    rmdir(folder);
}

void xdotool(const char *words) {
    char copy[TEXT_BYTES];
    snprintf(copy, sizeof copy, "%s", words);
    const char *arguments[MOST_WORDS + 1] = {"xdotool", strtok(copy, " ")};
    for (int count = 2; count < MOST_WORDS; count++) {
        arguments[count] = strtok(NULL, " ");
    }
    static process_result result;
    process_run(&result, arguments, "");
    ck_assert_msg(result.exit_status == 0, "xdotool %s: %.500s", words, result.errors);
}

int32_t xvfb_count_differences(const asc_colour *picture, int32_t width, int32_t height) {
    char path[2 * TEXT_BYTES];
    snprintf(path, sizeof path, "%s/Xvfb_screen0", folder);
    FILE *file = fopen(path, "rb");
    ck_assert(file != NULL && fseek(file, -(long)ROW_BYTES * XVFB_HEIGHT, SEEK_END) == 0);
    int32_t differences = 0;
    uint8_t row[XVFB_WIDTH][PIXEL_BYTES];
    for (int32_t y = 0; y < height && fread(row, sizeof row, 1, file) == 1; y++) {
        for (int32_t x = 0; x < width; x++, picture++) {
            differences +=
                row[x][2] != picture->r || row[x][1] != picture->g || row[x][0] != picture->b;
        }
    }
    ck_assert(!feof(file) && !ferror(file));
    fclose(file);
    return differences;
}

void xvfb_be_patient(int *attempts, const char *awaited) {
    ck_assert_msg(++*attempts < MOST_ATTEMPTS, "gave up waiting for %s", awaited);
    nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
}
