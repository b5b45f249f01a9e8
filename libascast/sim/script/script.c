// Runs a script line by line: finds each line's command by its name and number of arguments, and
// hands control back whenever a tick has to pass.
#include <ascast/script.h>

#include "base/error.h"
#include "base/options.h"
#include "base/values.h"
#include "sim/script/commands.h"
#include "sim/script/line.h"
#include "sim/script/recorder.h"
#include "sim/script/replay.h"

#include <stdio.h>
#include <string.h>

_Static_assert(ASC_INPUT_MAX_ACTIONS <= 64, "held_actions has a bit for each action");

asc_script *asc_script_parse(const char *name, const char *text, size_t length,
                             const asc_allocator *allocator, asc_error *error) {
    if (name == NULL || text == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the script's name or text is NULL");
        return NULL;
    }
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    asc_script *script = asc_allocate(&kept, 1, sizeof *script, error);
    if (script == NULL || !asc_lines_read(&script->text, name, text, length, &kept, error)) {
        asc_release(&kept, script);
        return NULL;
    }
    int32_t count = 0;
    const asc_script_command *built_in = asc_built_in_commands(&count);
    if (!asc_replay_read_header(script, error) ||
        !ASC_RESERVE(&kept, script->commands, count, error)) {
        asc_script_destroy(script);
        return NULL;
    }
    memcpy(script->commands.items, built_in, (size_t)count * sizeof *built_in);
    script->commands.count = count;
    return script;
}

void asc_script_destroy(asc_script *script) {
    if (script != NULL) {
        const asc_allocator allocator = script->text.allocator;
        asc_lines_free(&script->text);
        asc_release(&allocator, script->commands.items);
        asc_release(&allocator, script);
    }
}

static int32_t count_words(const char *usage) {
    int32_t count = 0;
    for (; *usage != '\0'; usage++) {
        count += usage[0] != ' ' && (usage[1] == ' ' || usage[1] == '\0');
    }
    return count;
}

static void copy_name(char name[ASC_USAGE_MAX_BYTES], const char *usage) {
    (void)snprintf(name, ASC_USAGE_MAX_BYTES, "%.*s", (int)strcspn(usage, " "), usage);
}

static bool is_named(const asc_script_command *command, const char *word) {
    char name[ASC_USAGE_MAX_BYTES];
    copy_name(name, command->usage);
    return asc_is_keyword(word, name);
}

static const asc_script_command *find_command(const asc_script *script, const char *name,
                                              int32_t word_count) {
    for (int32_t index = 0; index < script->commands.count; index++) {
        const asc_script_command *command = &script->commands.items[index];
        if (is_named(command, name) && count_words(command->usage) == word_count) {
            return command;
        }
    }
    return NULL;
}

asc_status asc_script_add_command(asc_script *script, const char *usage,
                                  asc_script_callback callback, asc_error *error) {
    if (script == NULL || usage == NULL || callback == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the script, usage or callback is NULL");
    }
    const size_t length = strlen(usage);
    const size_t name_length = strspn(usage, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length >= ASC_USAGE_MAX_BYTES || name_length == 0 || name_length != strcspn(usage, " ")) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a usage starts with a lower-case name, and takes under %d bytes",
                        ASC_USAGE_MAX_BYTES);
    }
    char name[ASC_USAGE_MAX_BYTES];
    copy_name(name, usage);
    const asc_script_command *rival = find_command(script, name, count_words(usage));
    if (rival != NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "there is already a command '%s'", rival->usage);
    }
    if (!ASC_RESERVE(&script->text.allocator, script->commands, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    asc_script_command *command = &script->commands.items[script->commands.count++];
    *command = (asc_script_command){.callback = callback, .is_recorded = true};
    memcpy(command->usage, usage, length + 1);
    return ASC_OK;
}

void asc_script_host_init(asc_script_host *host, size_t size) {
    const asc_script_host defaults = {0};
    asc_options_fill(host, size, &defaults, sizeof defaults);
}

// Lists the usages of the line's command or, if it has none, of every command.
static bool fail_with_usages(const asc_script *script, const asc_word *name, asc_error *error) {
    bool is_known = false;
    for (int32_t index = 0; index < script->commands.count; index++) {
        is_known |= is_named(&script->commands.items[index], name->text);
    }
    char usages[sizeof error->message] = "";
    for (int32_t index = 0; index < script->commands.count; index++) {
        const asc_script_command *command = &script->commands.items[index];
        const size_t used = strlen(usages);
        if (!is_known || is_named(command, name->text)) {
            (void)snprintf(usages + used, sizeof usages - used, "%s%s", used > 0 ? " | " : "",
                           command->usage);
        }
    }
    return asc_fail_at(error, name->start, "%s '%.40s'; expected %s",
                       is_known ? "wrong number of arguments to" : "unknown command", name->text,
                       usages);
}

static bool run_line(asc_script *script, asc_error *error) {
    const asc_line *line = script->line;
    for (int32_t index = 0; index < line->count; index++) {
        if (line->is_row || line->words[index].key != NULL) {
            return asc_fail_at(error, line->words[index].start,
                               "put a word with '=' or '|' in double quotes");
        }
    }
    const asc_script_command *command = find_command(script, line->words[0].text, line->count);
    if (command == NULL) {
        return fail_with_usages(script, &line->words[0], error);
    }
    // A callback may add commands, which moves them.
    const bool is_recorded = command->is_recorded && script->host.recorder != NULL;
    const bool has_run = command->built_in != NULL
                             ? command->built_in(script, line->words + 1, error)
                             : asc_script_call(script, command->callback, script->host.user, error);
    return has_run &&
           (!is_recorded || asc_recorder_copy_line(script->host.recorder, line, error) == ASC_OK);
}

// Works the actions of `held_actions` with a strength.
static void work_actions(const asc_script *script, float strength) {
    for (asc_id action = 0; action < ASC_INPUT_MAX_ACTIONS; action++) {
        if ((script->held_actions >> action & 1U) != 0) {
            asc_input_set_action(script->host.input, action, strength);
        }
    }
}

asc_status asc_script_advance(asc_script *script, const asc_script_host *host, asc_error *error) {
    if (script == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the script is NULL");
    }
    if (!ASC_READ_OPTIONS(asc_script_host, script->host, host, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    while (script->ticks_left == 0 && !script->is_over) {
        work_actions(script, 0);
        script->held_actions = 0;
        script->is_replaying = false;
        if (script->next_line == script->text.lines.count) {
            script->is_over = true;
            break;
        }
        asc_error cause = {0};
        script->line = &script->text.lines.items[script->next_line++];
        // A command of the host's own may have given it another map and player.
        script->is_over = !run_line(script, &cause) ||
                          !ASC_READ_OPTIONS(asc_script_host, script->host, host, &cause);
        script->line = NULL;
        if (script->is_over) {
            return asc_fail(error, cause.status, "%s", cause.message);
        }
    }
    if (!script->is_over) {
        script->ticks_left--;
        work_actions(script, 1);
        asc_replay_steer(script);
    }
    return ASC_OK;
}

bool asc_script_is_over(const asc_script *script) {
    return script == NULL || script->is_over;
}
