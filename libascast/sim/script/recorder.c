// Turns commands into the lines of a recording. sim/script/replay.c reads them.
#include "sim/script/recorder.h"

#include <ascast/script.h>

#include "base/error.h"
#include "base/trig.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// Room for the longest `play` line, so that a tick allocates nothing.
enum { PLAY_LINE_BYTES = 2048, HASH_BYTES = 17, BYTES_PER_MEBIBYTE = 1 << 20 };

static asc_status check(const asc_recorder *recorder, asc_error *error) {
    if (recorder == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the recorder is NULL");
    }
    const asc_error *stopped = &recorder->stopped;
    return stopped->status == ASC_OK ? ASC_OK
                                     : asc_fail(error, stopped->status, "%s", stopped->message);
}

// Hands on the line that has been built. One that is lost would spoil all that follow it.
static void send_line(asc_recorder *recorder) {
    asc_writer *line = &recorder->line;
    asc_error *stopped = &recorder->stopped;
    asc_write_text(line, "\n");
    if (stopped->status == ASC_OK && asc_writer_status(line, stopped) == ASC_OK) {
        const size_t length = (size_t)line->text.count;
        recorder->written_bytes += length;
        stopped->status = recorder->written_bytes <= ASC_LINES_MAX_BYTES
                              ? recorder->write(recorder->user, line->text.items, length, stopped)
                              : asc_fail(stopped, ASC_ERROR_LIMIT,
                                         "the recording has reached a script's limit of %d MiB",
                                         ASC_LINES_MAX_BYTES / BYTES_PER_MEBIBYTE);
    }
    asc_writer_clear(line);
}

// Picks actions that hold `buttons` and no others. Returns the buttons that are left over.
static uint32_t pick_actions(const asc_input *input, uint32_t buttons, uint64_t *actions) {
    uint32_t left = buttons;
    *actions = 0;
    for (asc_id action = 0; left != 0 && action < ASC_INPUT_MAX_ACTIONS; action++) {
        const uint32_t held = asc_input_button(input, action);
        if ((held & left) != 0 && (held & ~buttons) == 0) {
            *actions |= UINT64_C(1) << action;
            left &= ~held;
        }
    }
    return left;
}

static void send_run(asc_recorder *recorder) {
    if (recorder->run_ticks == 0) {
        return;
    }
    asc_writer *line = &recorder->line;
    const asc_command *run = &recorder->run;
    asc_write_word(line, "play");
    asc_write_integer(line, recorder->run_ticks);
    asc_write_number(line, run->yaw, ASC_RADIANS_PER_DEGREE);
    asc_write_number(line, run->pitch, ASC_RADIANS_PER_DEGREE);
    asc_write_number(line, run->forward, 1);
    asc_write_number(line, run->right, 1);
    uint64_t actions = 0;
    pick_actions(recorder->input, run->buttons, &actions);
    const char *joint = " ";
    for (asc_id action = 0; actions != 0; action++, actions >>= 1) {
        if ((actions & 1U) != 0) {
            asc_write_text(line, joint);
            asc_write_text(line, asc_input_action_name(recorder->input, action));
            joint = "+";
        }
    }
    send_line(recorder);
    recorder->run_ticks = 0;
}

static void begin_commands(asc_recorder *recorder) {
    if (!recorder->has_commands) {
        recorder->has_commands = true;
        asc_write_text(&recorder->line, "\n# play TICKS YAW PITCH FORWARD RIGHT [ACTION+...]");
        send_line(recorder);
    }
}

asc_recorder *asc_recorder_create(asc_recorder_callback write, void *user, const asc_input *input,
                                  const asc_allocator *allocator, asc_error *error) {
    if (write == NULL || input == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the recorder's callback or input is NULL");
        return NULL;
    }
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    asc_recorder *recorder = asc_allocate(&kept, 1, sizeof *recorder, error);
    if (recorder == NULL) {
        return NULL;
    }
    *recorder =
        (asc_recorder){.write = write, .user = user, .input = input, .line.allocator = kept};
    if (ASC_RESERVE(&kept, recorder->line.text, PLAY_LINE_BYTES, &recorder->stopped)) {
        asc_write_word(&recorder->line, "recording");
        asc_write_integer(&recorder->line, ASC_RECORDING_VERSION);
        send_line(recorder);
    }
    if (check(recorder, error) != ASC_OK) {
        asc_recorder_destroy(recorder);
        return NULL;
    }
    return recorder;
}

void asc_recorder_destroy(asc_recorder *recorder) {
    if (recorder != NULL) {
        const asc_allocator allocator = recorder->line.allocator;
        send_run(recorder);
        if (recorder->close != NULL) {
            recorder->close(recorder->user);
        }
        asc_writer_free(&recorder->line);
        asc_release(&allocator, recorder);
    }
}

asc_status asc_recorder_add_setup(asc_recorder *recorder, const char *name, const char *value,
                                  asc_error *error) {
    if (recorder == NULL || name == NULL || value == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the recorder, name or value is NULL");
    }
    if (recorder->has_commands) {
        return asc_fail(error, ASC_ERROR_STATE, "a recording's setup comes before its commands");
    }
    asc_write_word(&recorder->line, "setup");
    asc_write_word(&recorder->line, name);
    asc_write_word(&recorder->line, value);
    send_line(recorder);
    return check(recorder, error);
}

// By their bits, because 0 and -0 hash differently.
static bool are_equal(const asc_command *a, const asc_command *b) {
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

asc_status asc_recorder_add_tick(asc_recorder *recorder, const asc_command *command,
                                 asc_error *error) {
    if (recorder == NULL || command == NULL || !isfinite(command->forward) ||
        !isfinite(command->right) || !isfinite(command->yaw) || !isfinite(command->pitch)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "a tick needs a recorder and a finite command");
    }
    uint64_t actions = 0;
    const uint32_t nameless = pick_actions(recorder->input, command->buttons, &actions);
    if (nameless != 0) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "no action holds the buttons 0x%" PRIx32 ": see asc_input_set_button()",
                        nameless);
    }
    begin_commands(recorder);
    if (!are_equal(command, &recorder->run) || recorder->run_ticks == ASC_RECORDER_MAX_RUN) {
        send_run(recorder);
    }
    recorder->run = *command;
    recorder->run_ticks++;
    return check(recorder, error);
}

asc_status asc_recorder_copy_line(asc_recorder *recorder, const asc_line *line, asc_error *error) {
    begin_commands(recorder);
    send_run(recorder);
    for (int32_t index = 0; index < line->count; index++) {
        asc_write_word(&recorder->line, line->words[index].text);
    }
    send_line(recorder);
    return check(recorder, error);
}

asc_status asc_recorder_finish(asc_recorder *recorder, uint64_t hash, asc_error *error) {
    if (recorder == NULL) {
        return check(recorder, error);
    }
    char digits[HASH_BYTES];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    send_run(recorder);
    asc_write_word(&recorder->line, "end");
    asc_write_word(&recorder->line, digits);
    send_line(recorder);
    const asc_status status = check(recorder, error);
    if (status == ASC_OK) {
        asc_fail(&recorder->stopped, ASC_ERROR_STATE, "the recording is finished");
    }
    return status;
}
