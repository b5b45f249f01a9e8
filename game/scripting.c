// The game's side of scripts: what they act on, `shot`, and the line of JSON that `state` prints.
#include "scripting.h"

#include "quality.h"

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
    const simulation *state = &played->state;
    const asc_vec3 feet = state->player.body.position;
    const asc_steering *look = asc_app_steering(played->app);
    printf("{\"tick\":%" PRIu32 ",\"x\":%.3f,\"y\":%.3f,\"z\":%.3f,\"yaw\":%.3f,\"pitch\":%.3f,"
           "\"zone\":",
           state->tick, rounded((double)feet.x), rounded((double)feet.y), rounded((double)feet.z),
           degrees(look->yaw), degrees(look->pitch));
    print_json_string(game_zone(played));
    printf(",\"health\":%" PRId32 ",\"score\":%" PRId32 ",\"kills\":%" PRId32
           ",\"quality\":\"%s\",\"hash\":\"%016" PRIx64 "\"}\n",
           state->health, state->score, state->kills, qualities[played->quality].name,
           game_hash(played));
    (void)fflush(stdout);
    return ASC_OK;
}

static asc_status save_shot(void *user, asc_script *script, asc_error *error) {
    const game *played = user;
    return asc_app_save_shot(played->app, asc_script_word(script, 0), error);
}

bool play_script(game *played, const char *path, asc_error *error) {
    asc_script_host host;
    asc_script_host_init(&host, sizeof host);
    host.input = asc_app_input(played->app);
    host.steering = asc_app_steering(played->app);
    host.map = played->map;
    host.player = &played->state.player;
    host.shot = save_shot;
    host.state = print_state;
    host.user = played;
    asc_script *script = asc_script_load(path, NULL, error);
    const bool has_run =
        script != NULL && asc_app_play(played->app, script, &host, error) == ASC_OK;
    asc_script_destroy(script);
    return has_run;
}
