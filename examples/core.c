// The core library alone, under the program's own loop and output: a camera circles a pool, and
// each frame is printed as ANSI text. There is no window and no ascast-platform.
//
//   core [FRAMES [FILE]]    FILE, a .png, .ans or .txt, gets the last frame.
#define _POSIX_C_SOURCE 200809L

#include <ascast/ascast.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COLUMNS = 80, ROWS = 23, FRAMES_PER_SECOND = 30, USUAL_FRAMES = 600, BYTES_PER_CELL = 48 };
static const float orbit_metres = 5.5F, radians_per_frame = 0.012F;

static const char level_text[] =
    "ascast 1\n"
    "atmosphere ambient=#667\n"
    "material crystal from=lamp colour=#5fd\n"
    "area size=16,16 height=5\n"
    "area at=6,6 size=4,4 height=5 raise=0.3 floor=water riser=marble\n"
    "box at=8,8@1.2 size=0.8,0.8,1.6 material=crystal cap=#fff\n"
    "box at=2,2 size=0.8,0.8,5 material=brass repeat=4,2 step=4,12\n"
    "light at=4,4@3.5 colour=#fec radius=9 repeat=2,2 step=8,8\n";

static asc_status run(const asc_map *map, asc_renderer *renderer, asc_cells *cells, long frames,
                      asc_error *error) {
    static char text[COLUMNS * ROWS * BYTES_PER_CELL];
    asc_view view;
    asc_view_init(&view, sizeof view);
    printf("\x1b[2J");
    for (long frame = 0; frame < frames; frame++) {
        view.time = (double)frame / FRAMES_PER_SECOND;
        view.yaw += radians_per_frame;
        view.eye = asc_vec3_along((asc_vec3){8, 8, 1.6F}, asc_aim(view.yaw, 0), -orbit_metres);
        if (asc_renderer_draw(renderer, map, &view, cells, error)) {
            return error->status;
        }
        asc_cells_encode_ansi(cells, text, sizeof text);
        printf("\x1b[H%s", text);
        fflush(stdout);
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / FRAMES_PER_SECOND}, NULL);
    }
    return ASC_OK;
}

int main(int count, char **arguments) {
    char *rest = NULL;
    const long frames = count > 1 ? strtol(arguments[1], &rest, 10) : USUAL_FRAMES;
    if (frames < 1 || count > 3 || (rest && *rest != '\0')) {
        fprintf(stderr, "Usage: core [FRAMES [FILE]]\n");
        return 2;
    }
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.text = level_text;

    asc_error error = {0};
    asc_map *map = asc_level_parse(&level, &error);
    asc_renderer *renderer = map ? asc_renderer_create(NULL, &error) : NULL;
    asc_cells *cells = renderer ? asc_cells_create(COLUMNS, ROWS, NULL, &error) : NULL;
    if (!cells || run(map, renderer, cells, frames, &error) ||
        (count > 2 && asc_cells_save(cells, arguments[2], &error))) {
        fprintf(stderr, "core: %s\n", error.message);
    }
    asc_cells_destroy(cells);
    asc_renderer_destroy(renderer);
    asc_map_destroy(map);
    return error.status == ASC_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
