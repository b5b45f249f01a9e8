// A recording names a level that is beside or below it by a relative path, so that the two can be
// moved together, and any other by its absolute path.
#include "script/recording.h"

#include "base/failure.h"

#include <ascast/file_path.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct setup_reader {
    options *chosen;
    char *level;
} setup_reader;

static bool take_level(const setup_reader *reader, const char *path) {
    options *chosen = reader->chosen;
    char script[ASC_FILE_PATH_MAX_BYTES] = "";
    if (!asc_file_path_is_absolute(path)) {
        asc_file_path_resolve(chosen->script, script, sizeof script, NULL);
    }
    const int length = snprintf(reader->level, ASC_FILE_PATH_MAX_BYTES, "%.*s%s",
                                (int)asc_file_path_folder_length(script), script, path);
    chosen->level = chosen->level != NULL ? chosen->level : reader->level;
    return length < ASC_FILE_PATH_MAX_BYTES;
}

static bool take_value(const setup_reader *reader, const char *name, const char *value) {
    options *chosen = reader->chosen;
    if (strcasecmp(name, "seed") == 0) {
        uint32_t seed = 0;
        const bool is_seed = seed_from_text(value, &seed);
        chosen->setup.seed = chosen->has_seed ? chosen->setup.seed : seed;
        return is_seed;
    }
    if (strcasecmp(name, "difficulty") == 0) {
        const int32_t found = difficulty_named(value);
        if (found != ASC_NONE && !chosen->has_difficulty) {
            chosen->setup.difficulty = (difficulty)found;
        }
        return found != ASC_NONE;
    }
    if (strcasecmp(name, "peaceful") == 0) {
        const bool is_peaceful = strcasecmp(value, "yes") == 0;
        chosen->setup.is_peaceful |= is_peaceful;
        return is_peaceful || strcasecmp(value, "no") == 0;
    }
    if (strcasecmp(name, "level") == 0) {
        return take_level(reader, value);
    }
    const int32_t found = strcasecmp(name, "mode") == 0 ? mode_named(value) : ASC_NONE;
    if (found != ASC_NONE && !chosen->has_mode) {
        chosen->setup.mode = (game_mode)found;
    }
    return found != ASC_NONE;
}

static asc_status take_line(void *user, asc_script *script, asc_error *error) {
    const char *value = asc_script_word(script, 1);
    const char *name = asc_script_word(script, 0);
    if (take_value(user, name, value)) {
        return ASC_OK;
    }
    fail(error, ASC_ERROR_ARGUMENT,
         "cannot start with '%.40s %.40s'; expected mode mall|tunnels|after-hours"
         ", seed 0 to 4294967295, difficulty easy|normal|hard, peaceful yes|no or level FILE",
         name, value);
    return error->status;
}

bool recording_read_setup(asc_script *script, options *chosen, char level[ASC_FILE_PATH_MAX_BYTES],
                          asc_error *error) {
    level[0] = '\0';
    setup_reader reader = {chosen, level};
    return asc_script_run_setup(script, take_line, &reader, error) == ASC_OK &&
           (chosen->level == NULL || !modes[chosen->setup.mode].is_endless ||
            fail(error, ASC_ERROR_ARGUMENT,
                 "a level file cannot go with the mode '%s', which makes its own levels",
                 modes[chosen->setup.mode].name));
}

// Only a script can come from standard input.
static const char *as_file(const char *path) {
    return path != NULL && strcmp(path, "-") == 0 ? "./-" : path;
}

bool records_over_its_input(const options *chosen) {
    return asc_file_path_overwrites(chosen->record, chosen->script) ||
           asc_file_path_overwrites(chosen->record, as_file(chosen->level));
}

static bool write_level(asc_recorder *recorder, const options *chosen, asc_error *error) {
    char level[ASC_FILE_PATH_MAX_BYTES];
    if (asc_file_path_resolve(chosen->level, level, sizeof level, error) != ASC_OK) {
        return false;
    }
    char record[ASC_FILE_PATH_MAX_BYTES] = "";
    asc_file_path_resolve(chosen->record, record, sizeof record, NULL);
    const size_t folder = asc_file_path_folder_length(record);
    const bool is_near = strncmp(level, record, folder) == 0;
    return asc_recorder_add_setup(recorder, "level", level + (is_near ? folder : 0), error) ==
           ASC_OK;
}

static bool write_setup(asc_recorder *recorder, const setup *begun, const options *chosen,
                        asc_error *error) {
    char seed[sizeof "4294967295"];
    (void)snprintf(seed, sizeof seed, "%" PRIu32, begun->seed);
    // After a failure, each later call gives the same one.
    asc_recorder_add_setup(recorder, "mode", modes[begun->mode].name, NULL);
    asc_recorder_add_setup(recorder, "seed", seed, NULL);
    asc_recorder_add_setup(recorder, "difficulty", difficulties[begun->difficulty].name, NULL);
    return asc_recorder_add_setup(recorder, "peaceful", begun->is_peaceful ? "yes" : "no", error) ==
               ASC_OK &&
           (chosen->level == NULL || write_level(recorder, chosen, error));
}

static void finish(recording *taken) {
    if (taken->failure.status == ASC_OK && !taken->is_finished) {
        asc_recorder_finish(taken->recorder, run_hash(game_run(taken->played)), &taken->failure);
    }
    taken->is_finished = true;
}

static void follow(void *user, const asc_command *command) {
    recording *taken = user;
    if (command == NULL) {
        finish(taken);
    } else if (!taken->is_finished &&
               asc_recorder_add_tick(taken->recorder, command, &taken->failure) != ASC_OK) {
        (void)fputs(PROGRAM_NAME ": the recording has stopped, and play goes on\n", stderr);
        taken->is_finished = true;
    }
}

bool recording_start(recording *taken, game *played, const options *chosen, asc_error *error) {
    *taken = (recording){.played = played};
    taken->recorder =
        asc_recorder_open(chosen->record, asc_app_input(game_app(played)), NULL, error);
    if (taken->recorder == NULL ||
        !write_setup(taken->recorder, &game_run(played)->setup, chosen, error)) {
        asc_recorder_destroy(taken->recorder);
        return false;
    }
    game_set_witness(played, follow, taken);
    return true;
}

bool recording_end(recording *taken, bool is_sound, asc_error *error) {
    game_set_witness(taken->played, NULL, NULL);
    if (is_sound) {
        finish(taken);
    }
    asc_recorder_destroy(taken->recorder);
    *error = taken->failure;
    return error->status == ASC_OK;
}
