// Reads the lines that sim/script/recorder.c writes. A recorded tick does not go through actions
// and steering, so neither a player's settings nor a later release's can change its command.
#include "sim/script/replay.h"

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "base/values.h"
#include "sim/script/line.h"
#include "sim/script/recorder.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HEXADECIMAL = 16, HASH_DIGITS = 16 };
enum { PLAY_TICKS, PLAY_YAW, PLAY_PITCH, PLAY_FORWARD, PLAY_RIGHT, PLAY_ACTIONS };

static bool starts_with(const asc_script *script, int32_t line, const char *keyword) {
    return line < script->text.lines.count &&
           asc_is_keyword(script->text.lines.items[line].words[0].text, keyword);
}

static bool check_version(const asc_line *line, asc_error *error) {
    int32_t version = 0;
    if (line->count < 2) {
        return asc_fail_at(error, line->words[0].start, "expected 'recording VERSION'");
    }
    if (!asc_word_integer(&line->words[1], 1, INT32_MAX, &version, error)) {
        return false;
    }
    return version <= ASC_RECORDING_VERSION ||
           asc_fail_at(error, line->words[1].start,
                       "this is a version %d recording, and this program plays up to version %d",
                       (int)version, ASC_RECORDING_VERSION);
}

bool asc_replay_read_header(asc_script *script, asc_error *error) {
    const asc_line *lines = script->text.lines.items;
    if (!starts_with(script, 0, "recording")) {
        return true;
    }
    if (!check_version(&lines[0], error)) {
        return false;
    }
    int32_t next = 1;
    for (; starts_with(script, next, "setup"); next++) {
        const asc_word *words = lines[next].words;
        if (lines[next].count != 3 || words[1].key != NULL || words[2].key != NULL) {
            return asc_fail_at(error, words[0].start,
                               "expected 'setup NAME VALUE'; put a value with spaces or '=' in "
                               "double quotes");
        }
    }
    script->header_lines = script->next_line = next;
    return true;
}

asc_status asc_script_run_setup(asc_script *script, asc_script_callback callback, void *user,
                                asc_error *error) {
    if (script == NULL || callback == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the script or callback is NULL");
    }
    for (int32_t index = 1; index < script->header_lines; index++) {
        asc_error cause = {0};
        script->line = &script->text.lines.items[index];
        const bool is_taken = asc_script_call(script, callback, user, &cause);
        script->line = NULL;
        if (!is_taken) {
            return asc_fail(error, cause.status, "%s", cause.message);
        }
    }
    return ASC_OK;
}

bool asc_script_has_end(const asc_script *script) {
    for (int32_t line = 0; script != NULL && line < script->text.lines.count; line++) {
        if (starts_with(script, line, "end")) {
            return true;
        }
    }
    return false;
}

static bool read_buttons(const asc_script *script, const asc_word *word, uint32_t *buttons,
                         asc_error *error) {
    const asc_input *input = script->host.input;
    uint64_t actions = 0;
    if (!asc_script_read_actions(script, word, &actions, error)) {
        return false;
    }
    for (asc_id action = 0; actions != 0; action++, actions >>= 1) {
        const uint32_t held = asc_input_button(input, action);
        if ((actions & 1U) != 0 && held == 0) {
            return asc_fail_at(error, word->start, "'%s' is no button: work it with 'hold'",
                               asc_input_action_name(input, action));
        }
        *buttons |= (actions & 1U) != 0 ? held : 0;
    }
    return true;
}

bool asc_replay_ticks(asc_script *script, const asc_word *arguments, asc_error *error) {
    asc_command *command = &script->replayed;
    *command = (asc_command){0};
    const bool has_actions = script->line->count - 1 > PLAY_ACTIONS;
    script->is_replaying =
        asc_word_integer(&arguments[PLAY_TICKS], 0, ASC_SCRIPT_MAX_TICKS, &script->ticks_left,
                         error) &&
        asc_word_measure(&arguments[PLAY_YAW], ASC_RADIANS_PER_DEGREE, &command->yaw, error) &&
        asc_word_measure(&arguments[PLAY_PITCH], ASC_RADIANS_PER_DEGREE, &command->pitch, error) &&
        asc_word_number(&arguments[PLAY_FORWARD], &command->forward, error) &&
        asc_word_number(&arguments[PLAY_RIGHT], &command->right, error) &&
        (!has_actions || read_buttons(script, &arguments[PLAY_ACTIONS], &command->buttons, error));
    return script->is_replaying;
}

bool asc_replay_end(asc_script *script, const asc_word *arguments, asc_error *error) {
    const char *digits = arguments[0].text;
    if (script->host.hash == NULL) {
        return asc_script_require(script, false, error);
    }
    if (strspn(digits, "0123456789abcdefABCDEF") != HASH_DIGITS || digits[HASH_DIGITS] != '\0') {
        return asc_fail_at(error, arguments[0].start, "expected %d hexadecimal digits, not '%.40s'",
                           HASH_DIGITS, digits);
    }
    const uint64_t hash = script->host.hash(script->host.user);
    if (strtoull(digits, NULL, HEXADECIMAL) == hash) {
        return true;
    }
    asc_fail(error, ASC_ERROR_STATE,
             "the ending differs: the recording ended on hash %s, and this play on %016" PRIx64
             ". The rules, the level or the recording have changed since it was made",
             digits, hash);
    return asc_locate_error(error, arguments[0].start);
}

void asc_replay_steer(const asc_script *script) {
    asc_steering *steering = script->host.steering;
    if (!script->is_replaying || steering == NULL) {
        return;
    }
    const asc_vec2 before = asc_steering_look(steering, NULL, 1);
    asc_steering_face(steering, script->replayed.yaw, script->replayed.pitch);
    asc_steering ours;
    if (ASC_READ_OPTIONS(asc_steering, ours, steering, NULL)) {
        ours.key_turn =
            (asc_vec2){remainderf(ours.yaw - before.x, 2 * ASC_PI), ours.pitch - before.y};
        asc_options_fill(steering, steering->size, &ours, sizeof ours);
    }
}

bool asc_script_recorded_command(const asc_script *script, asc_command *command) {
    if (script == NULL || command == NULL || !script->is_replaying) {
        return false;
    }
    *command = script->replayed;
    return true;
}
