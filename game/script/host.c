// The callbacks through which a script reaches the game.
#include "script/host.h"

#include "base/failure.h"
#include "base/list.h"
#include "script/state.h"

enum { DEEPEST_LEVEL = 999 };

static asc_status state(void *user, asc_script *script, asc_error *error) {
    (void)script;
    (void)error;
    print_state(user);
    return ASC_OK;
}

static asc_status save_shot(void *user, asc_script *script, asc_error *error) {
    return asc_app_save_shot(game_app(user), asc_script_word(script, 0), error);
}

static asc_status skip_shot(void *user, asc_script *script, asc_error *error) {
    (void)user;
    (void)script;
    (void)error;
    return ASC_OK;
}

static asc_status set_size(void *user, int32_t width, int32_t height, asc_error *error) {
    return asc_display_set_size(asc_app_display(game_app(user)), width, height, error);
}

static uint64_t hash(void *user) {
    return run_hash(game_run(user));
}

static asc_status refuse_kind(const char *name, asc_error *error) {
    char names[sizeof error->message / 2] = "";
    for (actor_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (kinds[kind].family != FAMILY_PLAYER && kinds[kind].family != FAMILY_PROJECTILE) {
            append_to_list(names, sizeof names, ", ", kinds[kind].name);
        }
    }
    fail(error, ASC_ERROR_ARGUMENT, "there is no kind called '%.40s'; expected %s", name, names);
    return error->status;
}

static asc_status spawn(void *user, asc_script *script, asc_error *error) {
    const asc_steering *look = asc_app_steering(game_app(user));
    const char *name = asc_script_word(script, 0);
    const int32_t kind = kind_named(name);
    float distance = 0;
    if (kind == ASC_NONE) {
        return refuse_kind(name, error);
    }
    if (asc_script_number(script, 1, &distance, error) != ASC_OK) {
        return error->status;
    }
    if (distance < 0) {
        return asc_error_set(error, ASC_ERROR_ARGUMENT,
                             "the distance is metres ahead, so it cannot be below 0");
    }
    return run_spawn(game_run(user), (actor_kind)kind, (asc_vec2){look->yaw, look->pitch}, distance,
                     error)
               ? ASC_OK
               : error->status;
}

static asc_status descend(void *user, asc_script *script, asc_error *error) {
    int32_t level = 0;
    if (asc_script_integer(script, 0, 1, DEEPEST_LEVEL, &level, error) != ASC_OK) {
        return error->status;
    }
    return game_descend(user, level - 1, error) ? ASC_OK : error->status;
}

static asc_status go_to_stage(void *user, asc_script *script, asc_error *error) {
    return game_go_to_stage(user, asc_script_word(script, 0), error) ? ASC_OK : error->status;
}

bool host_script(asc_script_host *host, game *played, asc_script *script, bool may_write,
                 asc_error *error) {
    asc_script_host_init(host, sizeof *host);
    host->input = asc_app_input(game_app(played));
    host->steering = asc_app_steering(game_app(played));
    host->map = game_run(played)->map;
    host->player = asc_simulation_player(game_run(played)->simulation);
    host->shot = may_write ? save_shot : skip_shot;
    host->screen = set_size;
    host->state = state;
    host->hash = hash;
    host->user = played;
    game_set_host(played, host);
    return asc_script_add_command(script, "spawn KIND DISTANCE", spawn, error) == ASC_OK &&
           asc_script_add_command(script, "stage NAME", go_to_stage, error) == ASC_OK &&
           asc_script_add_command(script, "descend LEVEL", descend, error) == ASC_OK;
}
