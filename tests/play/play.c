// The build gives the game's path as GAME_PATH. Its JSON is flat, so a field is found by its key.
#include "play.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 24 };

static const process_result *run_with(const char *script_option, const char *const *options,
                                      const char *input) {
    const char *arguments[MOST_ARGUMENTS + 1] = {GAME_PATH, script_option};
    for (int count = script_option != NULL ? 2 : 1; options != NULL && *options != NULL; count++) {
        ck_assert_int_lt(count, MOST_ARGUMENTS);
        arguments[count] = *options++;
    }
    static process_result result;
    process_run(&result, arguments, input);
    return &result;
}

const process_result *run_game(const char *const *options, const char *input) {
    return run_with(NULL, options, input);
}

static const char *find_value(const char *line, const char *key) {
    char quoted[PLAY_NAME_BYTES];
    snprintf(quoted, sizeof quoted, "\"%s\":", key);
    const char *found = strstr(line, quoted);
    ck_assert_msg(found != NULL && found < strchr(line, '\n'), "no %s in %.300s", key, line);
    return found + strlen(quoted);
}

static double read_number(const char *line, const char *key) {
    char *end = NULL;
    const double number = strtod(find_value(line, key), &end);
    ck_assert_msg(*end == ',' || *end == '}', "%s is no number in %.300s", key, line);
    return number;
}

static void read_string(const char *line, const char *key, char text[PLAY_NAME_BYTES]) {
    const char *next = find_value(line, key);
    ck_assert_int_eq(*next, '"');
    int length = 0;
    for (next++; *next != '"'; next++) {
        next += *next == '\\';
        ck_assert(*next != '\0' && length < PLAY_NAME_BYTES - 1);
        text[length++] = *next;
    }
    text[length] = '\0';
}

play_state state_in(const char *line) {
    play_state state = {.tick = (int)read_number(line, "tick"),
                        .health = (int)read_number(line, "health"),
                        .score = (int)read_number(line, "score"),
                        .kills = (int)read_number(line, "kills"),
                        .secrets = (int)read_number(line, "secrets"),
                        .nodes = (int)read_number(line, "nodes"),
                        .deaths = (int)read_number(line, "deaths"),
                        .machines = (int)read_number(line, "machines"),
                        .ammunition = (int)read_number(line, "ammunition"),
                        .x = read_number(line, "x"),
                        .y = read_number(line, "y"),
                        .z = read_number(line, "z"),
                        .yaw = read_number(line, "yaw"),
                        .pitch = read_number(line, "pitch")};
    read_string(line, "zone", state.zone);
    read_string(line, "quality", state.quality);
    read_string(line, "hash", state.hash);
    read_string(line, "weapon", state.weapon);
    read_string(line, "objective", state.objective);
    read_string(line, "outcome", state.outcome);
    read_string(line, "cards", state.cards);
    return state;
}

const play_log *play(const char *const *options, const char *script) {
    const process_result *result = run_with("--script=-", options, script);
    ck_assert_msg(result->exit_status == 0, "the game gave %d: %.1000s", result->exit_status,
                  result->errors);
    static play_log log;
    log.count = 0;
    for (const char *line = result->output; *line != '\0'; line = strchr(line, '\n') + 1) {
        ck_assert_int_lt(log.count, PLAY_MAX_STATES);
        log.states[log.count++] = state_in(line);
    }
    return &log;
}
