// The commands that every script has. Those that take time only say how many ticks, and which
// actions to hold; script.c counts them off.
#include "sim/script/commands.h"

#include <ascast/layer.h>

#include "base/trig.h"
#include "base/values.h"
#include "sim/script/line.h"
#include "sim/script/replay.h"

#include <math.h>

static bool can_move_player(const asc_script *script, asc_error *error) {
    const asc_script_host *host = &script->host;
    return asc_script_require(
        script, host->map != NULL && host->player != NULL && host->steering != NULL, error);
}

static bool go_to_mark(asc_script *script, const asc_word *arguments, asc_error *error) {
    const asc_script_host *host = &script->host;
    if (!can_move_player(script, error)) {
        return false;
    }
    return asc_steering_go_to(host->steering, host->player, host->map, arguments[0].text, error) ==
               ASC_OK ||
           asc_locate_error(error, arguments[0].start);
}

static bool go_to_point(asc_script *script, const asc_word *arguments, asc_error *error) {
    const asc_script_host *host = &script->host;
    asc_vec3 position = {0, 0, 0};
    float yaw = 0;
    if (!can_move_player(script, error) || !asc_word_number(&arguments[0], &position.x, error) ||
        !asc_word_number(&arguments[1], &position.y, error) ||
        !asc_word_number(&arguments[2], &position.z, error) ||
        !asc_word_angle(&arguments[3], &yaw, error)) {
        return false;
    }
    if (asc_controller_teleport(host->player, host->map, position, yaw, error) != ASC_OK) {
        return asc_locate_error(error, arguments[0].start);
    }
    asc_steering_face(host->steering, yaw, 0);
    return true;
}

static bool turn(asc_script *script, const asc_word *arguments, asc_error *error) {
    asc_steering *steering = script->host.steering;
    float degrees = 0;
    if (!asc_script_require(script, steering != NULL, error) ||
        !asc_word_number(arguments, &degrees, error)) {
        return false;
    }
    const asc_vec2 look = asc_steering_look(steering, NULL, 1);
    asc_steering_face(steering, look.x + degrees * ASC_RADIANS_PER_DEGREE, look.y);
    return true;
}

static bool pitch(asc_script *script, const asc_word *arguments, asc_error *error) {
    asc_steering *steering = script->host.steering;
    float degrees = 0;
    if (!asc_script_require(script, steering != NULL, error) ||
        !asc_word_number(arguments, &degrees, error)) {
        return false;
    }
    asc_steering_face(steering, asc_steering_look(steering, NULL, 1).x,
                      degrees * ASC_RADIANS_PER_DEGREE);
    return true;
}

static bool point(asc_script *script, const asc_word *arguments, asc_error *error) {
    asc_vec2 pointer = {0, 0};
    if (!asc_script_require(script, script->host.input != NULL, error) ||
        !asc_word_number(&arguments[0], &pointer.x, error) ||
        !asc_word_number(&arguments[1], &pointer.y, error)) {
        return false;
    }
    asc_input_set_pointer(script->host.input, pointer);
    return true;
}

static bool finger(asc_script *script, const asc_word *arguments, asc_error *error) {
    int32_t id = 0;
    asc_vec2 place = {0, 0};
    if (!asc_script_require(script, script->host.input != NULL, error) ||
        !asc_word_integer(&arguments[0], 0, ASC_INPUT_MAX_FINGERS - 1, &id, error) ||
        !asc_word_number(&arguments[1], &place.x, error) ||
        !asc_word_number(&arguments[2], &place.y, error)) {
        return false;
    }
    asc_input_set_finger(script->host.input, id, place, true);
    return true;
}

static bool lift(asc_script *script, const asc_word *arguments, asc_error *error) {
    int32_t id = 0;
    if (!asc_script_require(script, script->host.input != NULL, error) ||
        !asc_word_integer(arguments, 0, ASC_INPUT_MAX_FINGERS - 1, &id, error)) {
        return false;
    }
    asc_input_set_finger(script->host.input, id, (asc_vec2){NAN, NAN}, false);
    return true;
}

static bool screen(asc_script *script, const asc_word *arguments, asc_error *error) {
    const asc_script_host *host = &script->host;
    int32_t width = 0;
    int32_t height = 0;
    return asc_script_require(script, host->screen != NULL, error) &&
           asc_word_integer(&arguments[0], 1, ASC_SCREEN_MAX_SIDE, &width, error) &&
           asc_word_integer(&arguments[1], 1, ASC_SCREEN_MAX_SIDE, &height, error) &&
           (host->screen(host->user, width, height, error) == ASC_OK ||
            asc_locate_error(error, arguments[0].start));
}

static bool wait_ticks(asc_script *script, const asc_word *arguments, asc_error *error) {
    return asc_word_integer(arguments, 0, ASC_SCRIPT_MAX_TICKS, &script->ticks_left, error);
}

static bool hold(asc_script *script, const asc_word *arguments, asc_error *error) {
    return asc_script_read_actions(script, &arguments[0], &script->held_actions, error) &&
           wait_ticks(script, &arguments[1], error);
}

static bool tap(asc_script *script, const asc_word *arguments, asc_error *error) {
    script->ticks_left = 1;
    return asc_script_read_actions(script, arguments, &script->held_actions, error);
}

static bool shot(asc_script *script, const asc_word *arguments, asc_error *error) {
    (void)arguments;
    return asc_script_require(script, script->host.shot != NULL, error) &&
           asc_script_call(script, script->host.shot, script->host.user, error);
}

static bool state(asc_script *script, const asc_word *arguments, asc_error *error) {
    (void)arguments;
    return asc_script_require(script, script->host.state != NULL, error) &&
           asc_script_call(script, script->host.state, script->host.user, error);
}

const asc_script_command *asc_built_in_commands(int32_t *count) {
    static const asc_script_command commands[] = {
        {"goto MARK", go_to_mark, NULL, true},
        {"goto X Y Z YAW", go_to_point, NULL, true},
        {"turn DEGREES", turn, NULL, true},
        {"pitch DEGREES", pitch, NULL, true},
        {"point X Y", point, NULL, true},
        {"finger ID X Y", finger, NULL, false},
        {"lift ID", lift, NULL, false},
        {"screen WIDTH HEIGHT", screen, NULL, false},
        {"hold ACTION[+ACTION...] TICKS", hold, NULL, false},
        {"tap ACTION", tap, NULL, false},
        {"wait TICKS", wait_ticks, NULL, false},
        {"shot FILE", shot, NULL, false},
        {"state", state, NULL, false},
        {"play TICKS YAW PITCH FORWARD RIGHT", asc_replay_ticks, NULL, false},
        {"play TICKS YAW PITCH FORWARD RIGHT ACTIONS", asc_replay_ticks, NULL, false},
        {"end HASH", asc_replay_end, NULL, false},
    };
    *count = (int32_t)(sizeof commands / sizeof *commands);
    return commands;
}
