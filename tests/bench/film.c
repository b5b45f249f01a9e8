// Rewrites the tour to take a shot on every tick, and reads the shots from the game through a pipe.
#define _POSIX_C_SOURCE 200809L

#include "film.h"

#include "child.h"
#include "scratch.h"
#include "support/emulator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_BYTES = 256 };

struct film {
    child game;
    emulator *reader;
    asc_cells *cells;
    char *line;
    size_t line_capacity;
};

static void copy_with_shots(FILE *tour, FILE *script, const char *shot) {
    char line[LINE_BYTES];
    while (fgets(line, sizeof line, tour) != NULL) {
        if (strncmp(line, "hold ", strlen("hold ")) != 0) {
            fputs(line, script);
            continue;
        }
        char *ticks = strrchr(line, ' ');
        *ticks = '\0';
        for (long left = strtol(ticks + 1, NULL, 10); left > 0; left--) {
            fprintf(script, "%s 1\nshot %s\n", line, shot);
        }
    }
}

static bool write_script(const char *path) {
    // A link to standard output, since a shot's name gives its format.
    const scratch_path shot = scratch_file("shot.ans");
    FILE *tour = fopen(SOURCE_ROOT "/game/script/tour.script", "r");
    if (tour == NULL) {
        return false;
    }
    FILE *script = fopen(path, "w");
    if (script != NULL) {
        copy_with_shots(tour, script, shot.text);
    }
    fclose(tour);
    return script != NULL && fclose(script) == 0 && symlink("/dev/stdout", shot.text) == 0;
}

static bool start_game(film *reel, int32_t columns, int32_t rows) {
    const scratch_path script = scratch_file("tour.script");
    char grid[LINE_BYTES];
    snprintf(grid, sizeof grid, "%dx%d", columns, rows);
    const char *const arguments[] = {GAME_PATH, "--quality", "high",      "--grid",
                                     grid,      "--script",  script.text, NULL};
    return write_script(script.text) && child_start(&reel->game, arguments);
}

film *film_open(int32_t columns, int32_t rows) {
    film *reel = calloc(1, sizeof *reel);
    if (reel == NULL) {
        return NULL;
    }
    reel->reader = emulator_create(columns, 1);
    reel->cells = asc_cells_create(columns, rows, NULL, NULL);
    if (reel->cells == NULL || !start_game(reel, columns, rows)) {
        perror("ascast-bench: cannot start the tour");
        film_close(reel);
        return NULL;
    }
    return reel;
}

const asc_cells *film_next(film *reel) {
    asc_cell *cell = asc_cells_data(reel->cells);
    for (int32_t row = 0; row < asc_cells_rows(reel->cells); row++) {
        const ssize_t length = getline(&reel->line, &reel->line_capacity, reel->game.output);
        if (length < 1) {
            return NULL;
        }
        reel->line[length - 1] = '\r';
        emulator_feed(reel->reader, reel->line, (size_t)length);
        for (int32_t column = 0; column < asc_cells_columns(reel->cells); column++, cell++) {
            *cell = emulator_cell(reel->reader, column, 0);
            cell->foreground.a = cell->background.a = UINT8_MAX;
        }
    }
    return reel->cells;
}

bool film_close(film *reel) {
    const bool has_played = reel->game.output != NULL && child_finish(&reel->game);
    emulator_destroy(reel->reader);
    asc_cells_destroy(reel->cells);
    free(reel->line);
    free(reel);
    return has_played;
}
