// ascast shot: draws a level or an image to a file, on a headless display.
#include "speech.h"
#include "subject.h"

#include <ascast/file_path.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Of a cell, in pixels, where a grid is known and a size is not.
enum { CELL_WIDTH = 8, CELL_SHAPE = 2 };

typedef struct shot {
    subject loaded;
    stance from;
    const char *target;
    bool would_overwrite_input;
} shot;

static bool is_picture_name(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && (strcasecmp(dot, ".png") == 0 || strcasecmp(dot, ".ans") == 0 ||
                           strcasecmp(dot, ".txt") == 0);
}

static void note_input(void *user, const char *path) {
    shot *job = user;
    job->would_overwrite_input |= asc_file_path_overwrites(job->target, path);
}

static asc_vec3 eye_over(asc_vec3 feet) {
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    return (asc_vec3){feet.x, feet.y, feet.z + player.eye_height};
}

static asc_status stand_still(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app, (void)command, (void)error;
    return ASC_OK;
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    const shot *job = asc_app_user(app);
    if (job->loaded.image != NULL) {
        draw_image(asc_app_cells(app, ASC_VIEW_LAYER), job->loaded.image);
        return ASC_OK;
    }
    view->eye = eye_over(job->from.feet);
    view->yaw = job->from.yaw;
    view->pitch = job->from.pitch;
    return draw_level(app, job->loaded.map, view, error);
}

static bool take_stance(shot *job, const call *asked, asc_error *error) {
    if (!choose_stance(&job->from, job->loaded.map, asked, error)) {
        return false;
    }
    const asc_vec3 eye = eye_over(job->from.feet);
    return !is_in_solid(job->loaded.map, eye) ||
           fail(error, ASC_ERROR_ARGUMENT, "the eye would be inside a solid, at %g,%g@%g",
                (double)eye.x, (double)eye.y, (double)eye.z);
}

static void choose_size(asc_display_options *options, const call *asked, asc_rect grid) {
    int32_t cell_width = CELL_WIDTH;
    while (grid.width * cell_width > ASC_SCREEN_MAX_SIDE ||
           grid.height * cell_width * CELL_SHAPE > ASC_SCREEN_MAX_SIDE) {
        cell_width /= 2;
    }
    if (call_has(asked, OPTION_SIZE)) {
        options->width = asked->width;
        options->height = asked->height;
    } else if (grid.width > 0) {
        options->width = grid.width * cell_width;
        options->height = grid.height * cell_width * CELL_SHAPE;
    }
}

static bool save(shot *job, const call *asked, asc_error *error) {
    asc_rect grid = {0, 0, asked->columns, asked->rows};
    if (job->loaded.image != NULL && !call_has(asked, OPTION_GRID)) {
        grid = image_area(NULL, job->loaded.image);
    }
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = ASC_DISPLAY_NONE;
    choose_size(&options, asked, grid);
    asc_app *app = asc_app_create(stand_still, draw, job, &options, error);
    const bool is_saved = app != NULL &&
                          (grid.width == 0 || asc_app_set_grid(app, ASC_VIEW_LAYER, grid.width,
                                                               grid.height, error) == ASC_OK) &&
                          asc_app_save_shot(app, asked->operands[1], error) == ASC_OK;
    asc_app_destroy(app);
    return is_saved;
}

static int shoot_loaded(shot *job, const call *asked) {
    if (job->would_overwrite_input) {
        complain("'%s' is one of the files being drawn; choose another name for the picture",
                 asked->operands[1]);
        return EXIT_FAILURE;
    }
    if (job->loaded.image != NULL && call_has(asked, CAMERA_OPTIONS)) {
        complain("--mark, --at, --yaw and --pitch are for a level, and this is an image");
        return EXIT_USAGE;
    }
    if (job->loaded.map != NULL && call_has(asked, OPTION_COLUMNS)) {
        complain("--columns is for an image; for a level, use --grid");
        return EXIT_USAGE;
    }
    asc_error error;
    const bool is_done =
        (job->loaded.map == NULL || take_stance(job, asked, &error)) && save(job, asked, &error);
    return is_done ? EXIT_SUCCESS : report(&error);
}

static int shoot(const call *asked) {
    if (!is_picture_name(asked->operands[1])) {
        complain("OUT must end in .png, .ans or .txt, and '%s' does not", asked->operands[1]);
        return EXIT_USAGE;
    }
    shot job = {.target = asked->operands[1]};
    asc_error error;
    if (!subject_load(&job.loaded, asked, note_input, &job, &error)) {
        return subject_report(&error);
    }
    const int exit_status = shoot_loaded(&job, asked);
    subject_free(&job.loaded);
    return exit_status;
}

const subcommand shot_command = {
    .name = "shot",
    .operands = {"FILE", "OUT"},
    .options = CAMERA_OPTIONS | PICTURE_OPTIONS,
    .summary = "draw a level or an image to .png, .ans or .txt",
    .help = "Draw a level or an image to OUT: a .png, coloured text in .ans, or plain .txt.\n"
            "It needs no display.\n"
            "\n"
            "A level is seen from the mark 'spawn', or else the first mark, or else a place with\n"
            "a long view, in 56 rows and 1280x720 pixels. An image keeps its own grid. A grid\n"
            "with no size has cells of 8x16 pixels.\n",
    .run = shoot,
};
