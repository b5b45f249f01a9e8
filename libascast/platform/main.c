// Stands in for a program's `main`: runs it as its command line asks, and gives the exit status.
#include <ascast/playback.h>

#include "base/error.h"
#include "base/options.h"
#include "platform/app.h"
#include "platform/command_line.h"
#include "platform/program.h"
#include "platform/report.h"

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
    app->on_frame = asc_launch_feed;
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

static bool run(asc_app *app, const asc_launch *launch, asc_error *error) {
    const asc_program *program = &launch->program;
    asc_status status = program->start != NULL ? program->start(app, error) : ASC_OK;
    if (status == ASC_OK) {
        status = launch->script != NULL ? asc_app_play(app, launch->script, &launch->host, error)
                                        : asc_app_run(app, error);
    }
    if (program->stop != NULL) {
        program->stop(app);
    }
    return status == ASC_OK;
}

static bool launch_program(const asc_program *program, const asc_command_line *line,
                           asc_error *error) {
    const asc_allocator heap = asc_allocator_or_heap(NULL);
    asc_launch *launch = asc_allocate(&heap, 1, sizeof *launch, error);
    if (launch == NULL) {
        return false;
    }
    launch->program = *program;
    asc_app *app = prepare(launch, line, error) ? open_app(launch, line, error) : NULL;
    const bool has_run = app != NULL && run(app, launch, error);
    asc_app_destroy(app);
    for (int32_t index = 0; index < launch->levels.count; index++) {
        asc_map_destroy(launch->levels.items[index]);
    }
    asc_release(&heap, launch->levels.items);
    asc_speaker_destroy(launch->speaker);
    asc_mixer_destroy(launch->mixer);
    asc_script_destroy(launch->script);
    asc_release(&heap, launch);
    return has_run;
}

static bool carry_out(const asc_program *given, const asc_command_line *line, asc_error *error) {
    asc_program program;
    if (!ASC_READ_OPTIONS(asc_program, program, given, error)) {
        return false;
    }
    if (line->wants_help) {
        printf("Usage: %s [OPTIONS]\n\n", line->name);
        if (program.help != NULL) {
            printf("%s\n\n", program.help);
        }
        printf("%s", asc_command_line_help);
    } else if (!launch_program(&program, line, error)) {
        return false;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        asc_fail(error, ASC_ERROR_FILE, "cannot write to standard output");
        return false;
    }
    return true;
}

int asc_main(const asc_program *program, int count, char **arguments) {
    asc_error error = {ASC_OK, "a callback failed, and gave no cause"};
    asc_command_line line;
    if (!asc_command_line_read(&line, count, arguments, &error)) {
        (void)fprintf(stderr, "%s: %s\nTry '%s --help'.\n", line.name, error.message, line.name);
        return EXIT_USAGE;
    }
    if (carry_out(program, &line, &error)) {
        return EXIT_SUCCESS;
    }
    // A fault in a file already starts with its place, which editors look for at a line's start.
    if (error.status != ASC_ERROR_FORMAT) {
        (void)fprintf(stderr, "%s: ", line.name);
    }
    (void)fprintf(stderr, "%s\n", error.message);
    return EXIT_FAILURE;
}
