// Stands in for a program's `main`: runs it as its command line asks, and gives the exit status.
#include <ascast/playback.h>

#include "base/error.h"
#include "base/options.h"
#include "platform/app/app.h"
#include "platform/program/command_line.h"
#include "platform/program/program.h"
#include "platform/program/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static asc_status save_shot(void *user, asc_script *script, asc_error *error) {
    return asc_app_save_shot(user, asc_script_word(script, 0), error);
}

static asc_status set_size(void *user, int32_t width, int32_t height, asc_error *error) {
    return asc_display_set_size(asc_app_display(user), width, height, error);
}

static asc_status stand_still(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    (void)command;
    (void)error;
    return ASC_OK;
}

static asc_app *open_app(asc_launch *launch, const asc_command_line *line, asc_error *error) {
    const asc_program *program = &launch->program;
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = line->display_kind;
    options.title = program->title != NULL ? program->title : options.title;
    const asc_tick_callback tick = program->tick != NULL ? program->tick : stand_still;
    asc_app *app = asc_app_create(tick, program->draw, program->user, &options, error);
    if (app == NULL) {
        return NULL;
    }
    app->feed = asc_launch_feed;
    app->launch = launch;
    asc_script_host_init(&launch->host, sizeof launch->host);
    launch->host.input = asc_app_input(app);
    launch->host.steering = asc_app_steering(app);
    launch->host.shot = save_shot;
    launch->host.screen = set_size;
    launch->host.state = asc_print_state;
    launch->host.user = app;
    return app;
}

// Whatever can fail without a window does so before one opens.
static bool prepare(asc_launch *launch, const asc_command_line *line, asc_error *error) {
    if (!asc_command_line_folder(line, launch->folder, sizeof launch->folder, error)) {
        return false;
    }
    if (line->script != NULL) {
        launch->script = asc_script_load(line->script, NULL, error);
        if (launch->script == NULL) {
            return false;
        }
    }
    launch->mixer = asc_mixer_create(NULL, error);
    return launch->mixer != NULL;
}

// Tells of the `failure`, unless that is NULL.
static int exit_status_for(const char *name, const asc_error *failure) {
    if (failure == NULL) {
        if (fflush(stdout) == 0 && !ferror(stdout)) {
            return EXIT_SUCCESS;
        }
        (void)fprintf(stderr, "%s: cannot write to standard output\n", name);
        return EXIT_FAILURE;
    }
    // A fault in a file already starts with its place, which editors look for at a line's start.
    if (failure->status != ASC_ERROR_FORMAT) {
        (void)fprintf(stderr, "%s: ", name);
    }
    (void)fprintf(stderr, "%s\n", failure->message);
    return EXIT_FAILURE;
}

// The display closes before any failure is told, so that a terminal keeps the message.
static int end_launch(asc_launch *launch, const asc_error *failure) {
    const asc_allocator heap = asc_allocator_or_heap(NULL);
    const char *name = launch->name;
    if (launch->app != NULL && launch->program.stop != NULL) {
        launch->program.stop(launch->app);
    }
    asc_app_destroy(launch->app);
    for (int32_t index = 0; index < launch->levels.count; index++) {
        asc_map_destroy(launch->levels.items[index]);
    }
    asc_release(&heap, launch->levels.items);
    asc_speaker_destroy(launch->speaker);
    asc_mixer_destroy(launch->mixer);
    asc_script_destroy(launch->script);
    asc_release(&heap, launch);
    return exit_status_for(name, failure);
}

static int end_run(void *launch, const asc_error *outcome) {
    return end_launch(launch, outcome->status != ASC_OK ? outcome : NULL);
}

static int launch_program(const asc_program *program, const asc_command_line *line,
                          asc_error *error) {
    const asc_allocator heap = asc_allocator_or_heap(NULL);
    asc_launch *launch = asc_allocate(&heap, 1, sizeof *launch, error);
    if (launch == NULL) {
        return exit_status_for(line->name, error);
    }
    launch->program = *program;
    launch->name = line->name;
    asc_app *app = prepare(launch, line, error) ? open_app(launch, line, error) : NULL;
    launch->app = app;
    if (app == NULL || (program->start != NULL && program->start(app, error) != ASC_OK)) {
        return end_launch(launch, error);
    }
    if (launch->script == NULL) {
        return asc_app_run(app, end_run, launch);
    }
    const asc_status status = asc_app_play_script(app, launch->script, &launch->host, error);
    return end_launch(launch, status != ASC_OK ? error : NULL);
}

static void print_help(const asc_program *program, const char *name) {
    printf("Usage: %s [OPTIONS]\n\n", name);
    if (program->help != NULL) {
        printf("%s\n\n", program->help);
    }
    printf("%s", asc_command_line_help);
}

int asc_main(const asc_program *program, int count, char **arguments) {
    asc_error error = {ASC_OK, ASC_NO_CAUSE};
    asc_command_line line;
    if (!asc_command_line_read(&line, count, arguments, &error)) {
        (void)fprintf(stderr, "%s: %s\nTry '%s --help'.\n", line.name, error.message, line.name);
        return EXIT_USAGE;
    }
    asc_program chosen;
    if (!ASC_READ_OPTIONS(asc_program, chosen, program, &error)) {
        return exit_status_for(line.name, &error);
    }
    if (!line.wants_help) {
        return launch_program(&chosen, &line, &error);
    }
    print_help(&chosen, line.name);
    return exit_status_for(line.name, NULL);
}
