// The game's side of scripts: what they act on, `shot`, and the line of JSON that `state` prints.
#include "script/scripting.h"

#include "quality.h"
#include "rules/failure.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define DEGREES_PER_RADIAN 57.29577951308232
#define WHOLE_TURN_DEGREES 360.0
#define PRINTED_STEPS_PER_UNIT 1000.0

// Adding 0 turns a negative zero into a plain one.
static double rounded(double value) {
    return round(value * PRINTED_STEPS_PER_UNIT) / PRINTED_STEPS_PER_UNIT + 0.0;
}

static double degrees(float radians) {
    return fmod(rounded((double)radians * DEGREES_PER_RADIAN), WHOLE_TURN_DEGREES);
}

static void print_json_string(const char *text) {
    putchar('"');
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            printf("\\%c", *text);
        } else if ((unsigned char)*text < ' ') {
            printf("\\u%04x", (unsigned)*text);
        } else {
            putchar(*text);
        }
    }
    putchar('"');
}

// A failure to write is caught once, when the program ends.
static asc_status print_state(void *user, asc_script *script, asc_error *error) {
    (void)script;
    (void)error;
    game *played = user;
    const run *state = game_run(played);
    const asc_vec3 feet = asc_simulation_read_player(state->simulation)->body.position;
    const asc_steering *look = asc_app_steering(game_app(played));
    printf("{\"tick\":%" PRId32 ",\"x\":%.3f,\"y\":%.3f,\"z\":%.3f,\"yaw\":%.3f,\"pitch\":%.3f,"
           "\"zone\":",
           state->state.tick, rounded((double)feet.x), rounded((double)feet.y),
           rounded((double)feet.z), degrees(look->yaw), degrees(look->pitch));
    print_json_string(run_zone(state));
    printf(",\"health\":%" PRId32 ",\"score\":%" PRId32 ",\"kills\":%" PRId32
           ",\"quality\":\"%s\",\"hash\":\"%016" PRIx64 "\"}\n",
           state->now.health, state->now.tally.score, state->now.tally.kills,
           qualities[game_settings(played)->values[SETTING_QUALITY]].name, run_hash(state));
    (void)fflush(stdout);
    return ASC_OK;
}

static asc_status save_shot(void *user, asc_script *script, asc_error *error) {
    game *played = user;
    return asc_app_save_shot(game_app(played), asc_script_word(script, 0), error);
}

static asc_status spawn(void *user, asc_script *script, asc_error *error) {
    const asc_steering *look = asc_app_steering(game_app(user));
    const int32_t kind = kind_named(asc_script_word(script, 0));
    float distance = 0;
    if (kind == ASC_NONE) {
        fail(error, ASC_ERROR_ARGUMENT, "there is no such kind");
        return error->status;
    }
    return asc_script_number(script, 1, &distance, error) == ASC_OK &&
                   run_spawn(game_run(user), (actor_kind)kind, (asc_vec2){look->yaw, look->pitch},
                             distance, error)
               ? ASC_OK
               : error->status;
}

bool play_script(game *played, const char *path, asc_error *error) {
    asc_script_host host;
    asc_script_host_init(&host, sizeof host);
    host.input = asc_app_input(game_app(played));
    host.steering = asc_app_steering(game_app(played));
    host.map = game_run(played)->map;
    host.player = asc_simulation_player(game_run(played)->simulation);
    host.shot = save_shot;
    host.state = print_state;
    host.user = played;
    asc_script *script = asc_script_load(path, NULL, error);
    const bool has_run =
        script != NULL &&
        asc_script_add_command(script, "spawn KIND DISTANCE", spawn, error) == ASC_OK &&
        asc_app_play(game_app(played), script, &host, error) == ASC_OK;
    asc_script_destroy(script);
    return has_run;
}
