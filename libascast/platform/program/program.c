// What asc_main() keeps for a program while it runs: its files, its player and its sound.
#include "platform/program/program.h"

#include <ascast/actor.h>
#include <ascast/level.h>
#include <ascast/vector.h>

#include "base/error.h"
#include "base/options.h"
#include "platform/app/app.h"

#include <stdio.h>

void asc_program_init(asc_program *program, size_t size) {
    const asc_program defaults = {0};
    asc_options_fill(program, size, &defaults, sizeof defaults);
}

asc_launch *asc_app_launch(const asc_app *app, asc_error *error) {
    if (app == NULL || app->launch == NULL) {
        asc_fail(error, ASC_ERROR_STATE, "this call needs an app that asc_main() made");
        return NULL;
    }
    return app->launch;
}

asc_status asc_app_path(const asc_app *app, const char *name, char *path, size_t size,
                        asc_error *error) {
    const asc_launch *launch = asc_app_launch(app, error);
    if (launch == NULL) {
        return ASC_ERROR_STATE;
    }
    if (name == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the file's name or the path to fill is NULL");
    }
    const bool fits = (size_t)snprintf(NULL, 0, "%s/%s", launch->folder, name) < size;
    if (!fits || snprintf(path, size, "%s/%s", launch->folder, name) < 0) {
        return asc_fail(error, ASC_ERROR_LIMIT, "the path of '%.80s' needs more than %zu bytes",
                        name, size);
    }
    return ASC_OK;
}

asc_map *asc_app_load_level(asc_app *app, const char *name, asc_error *error) {
    char path[ASC_FILE_PATH_MAX_BYTES];
    if (asc_app_path(app, name, path, sizeof path, error) != ASC_OK) {
        return NULL;
    }
    asc_launch *launch = asc_app_launch(app, error);
    const asc_allocator *allocator = &app->display->allocator;
    if (!asc_reserve(allocator, &launch->levels.items, &launch->levels.capacity,
                     (int64_t)launch->levels.count + 1, sizeof(asc_map *), error)) {
        return NULL;
    }
    const asc_level_options options = {sizeof options, .allocator = allocator};
    asc_map *map = asc_level_load(path, &options, error);
    if (map != NULL) {
        launch->levels.items[launch->levels.count++] = map;
    }
    return map;
}

asc_status asc_app_set_player(asc_app *app, asc_controller *player, const asc_map *map,
                              const char *mark, asc_error *error) {
    asc_launch *launch = asc_app_launch(app, error);
    if (launch == NULL) {
        return ASC_ERROR_STATE;
    }
    if (player == NULL || map == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the player or the map is NULL");
    }
    const asc_status status =
        mark != NULL ? asc_steering_go_to(&app->steering, player, map, mark, error) : ASC_OK;
    if (status == ASC_OK) {
        launch->host.player = player;
        launch->host.map = map;
        asc_debug_watch(asc_app_debug(app), map, player);
        launch->host.hash = NULL;
        launch->simulation = NULL;
        asc_app_set_aim_help(app, NULL, app->aiming.when);
    }
    return status;
}

static asc_status aim(void *user, asc_script *script, asc_error *error) {
    (void)script;
    asc_app *app = user;
    const asc_simulation *world = asc_app_launch(app, error)->simulation;
    const asc_actor *foe =
        asc_simulation_read_actor(world, asc_simulation_nearest_foe(world, ASC_PLAYER));
    if (foe != NULL) {
        const asc_vec3 way =
            asc_vec3_towards(asc_simulation_read_player(world)->eye, asc_actor_centre(foe));
        asc_steering_face(&app->steering, asc_yaw_of(way), asc_pitch_of(way));
    }
    return ASC_OK;
}

static uint64_t hash_simulation(void *user) {
    const asc_app *app = user;
    return asc_simulation_hash(app->launch->simulation);
}

asc_status asc_app_set_simulation(asc_app *app, asc_simulation *simulation, const char *mark,
                                  asc_error *error) {
    if (simulation == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the simulation is NULL");
    }
    asc_status status = asc_app_set_player(app, asc_simulation_player(simulation),
                                           asc_simulation_map(simulation), mark, error);
    if (status != ASC_OK) {
        return status;
    }
    asc_launch *launch = asc_app_launch(app, error);
    launch->simulation = simulation;
    asc_app_set_aim_help(app, simulation, app->aiming.when);
    launch->host.hash = hash_simulation;
    if (launch->script != NULL && !launch->can_aim) {
        status = asc_script_add_command(launch->script, "aim", aim, error);
        launch->can_aim = status == ASC_OK;
    }
    return status;
}

asc_mixer *asc_app_mixer(asc_app *app) {
    asc_launch *launch = asc_app_launch(app, NULL);
    if (launch == NULL) {
        return NULL;
    }
    if (!launch->has_sought_speaker && launch->script == NULL) {
        launch->speaker = asc_speaker_create(&app->display->allocator, NULL);
    }
    launch->has_sought_speaker = true;
    return launch->mixer;
}

void asc_launch_feed(asc_app *app) {
    asc_speaker_feed(app->launch->speaker, app->launch->mixer);
}

asc_script *asc_app_script(asc_app *app) {
    const asc_launch *launch = asc_app_launch(app, NULL);
    return launch != NULL ? launch->script : NULL;
}
