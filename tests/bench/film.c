// Rewrites the tour to take a shot on every tick, and reads the shots from the game through a pipe.
#define _POSIX_C_SOURCE 200809L

#include "film.h"

#include "support/emulator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define FOLDER_PATTERN "/tmp/ascast-film-XXXXXX"

enum { PATH_BYTES = 64, LINE_BYTES = 256 };

struct film {
    char folder[sizeof FOLDER_PATTERN], script[PATH_BYTES];
    char shot[PATH_BYTES]; // A link to standard output, since a shot's name gives its format.
    pid_t game;
    FILE *shots;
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

static bool write_script(film *reel) {
    memcpy(reel->folder, FOLDER_PATTERN, sizeof FOLDER_PATTERN);
    if (mkdtemp(reel->folder) == NULL) {
        return false;
    }
    snprintf(reel->script, sizeof reel->script, "%s/tour.script", reel->folder);
    snprintf(reel->shot, sizeof reel->shot, "%s/shot.ans", reel->folder);
    FILE *tour = fopen(SOURCE_ROOT "/game/script/tour.script", "r");
    if (tour == NULL) {
        return false;
    }
    FILE *script = fopen(reel->script, "w");
    if (script != NULL) {
        copy_with_shots(tour, script, reel->shot);
    }
    fclose(tour);
    return script != NULL && fclose(script) == 0 && symlink("/dev/stdout", reel->shot) == 0;
}

static bool start_game(film *reel, int32_t columns, int32_t rows) {
    char grid[PATH_BYTES];
    snprintf(grid, sizeof grid, "%dx%d", columns, rows);
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    reel->game = fork();
    if (reel->game == 0) {
        close(ends[0]);
        dup2(ends[1], STDOUT_FILENO);
        execl(GAME_PATH, GAME_PATH, "--quality", "high", "--grid", grid, "--script", reel->script,
              (char *)NULL);
        perror(GAME_PATH);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    reel->shots = fdopen(ends[0], "r");
    return reel->game > 0 && reel->shots != NULL;
}

film *film_open(int32_t columns, int32_t rows) {
    film *reel = calloc(1, sizeof *reel);
    if (reel == NULL) {
        return NULL;
    }
    reel->reader = emulator_create(columns, 1);
    reel->cells = asc_cells_create(columns, rows, NULL, NULL);
    if (reel->cells == NULL || !write_script(reel) || !start_game(reel, columns, rows)) {
        perror("ascast-bench: cannot start the tour");
        film_close(reel);
        return NULL;
    }
    return reel;
}

const asc_cells *film_next(film *reel) {
    asc_cell *cell = asc_cells_data(reel->cells);
    for (int32_t row = 0; row < asc_cells_rows(reel->cells); row++) {
        const ssize_t length = getline(&reel->line, &reel->line_capacity, reel->shots);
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
    if (reel->shots != NULL) {
        fclose(reel->shots);
    }
    int status = -1;
    if (reel->game > 0) {
        waitpid(reel->game, &status, 0);
    }
    remove(reel->shot);
    remove(reel->script);
    remove(reel->folder);
    emulator_destroy(reel->reader);
    asc_cells_destroy(reel->cells);
    free(reel->line);
    free(reel);
    return status == 0;
}
