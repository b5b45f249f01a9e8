// Reads the current line's arguments, and puts the position of the word at fault in each error.
#include "sim/script/line.h"

#include "base/error.h"
#include "base/values.h"

#include <stdio.h>
#include <string.h>

bool asc_script_read_actions(const asc_script *script, const asc_word *word, uint64_t *actions,
                             asc_error *error) {
    if (!asc_script_require(script, script->host.input != NULL, error)) {
        return false;
    }
    for (const char *next = word->text;; next++) {
        char name[ASC_ACTION_MAX_NAME + 2]; // a name that is too long stays too long
        const size_t length = strcspn(next, "+");
        (void)snprintf(name, sizeof name, "%.*s", (int)length, next);
        const asc_id action = asc_input_find_action(script->host.input, name);
        if (action == ASC_NONE) {
            // The names before this one matched, so they are ASCII: a byte is a column.
            asc_position position = asc_text_position(word);
            position.column += (int32_t)(next - word->text);
            return asc_fail_at(error, position, "there is no action called '%s'", name);
        }
        *actions |= UINT64_C(1) << action;
        next += length;
        if (*next == '\0') {
            return true;
        }
    }
}

bool asc_script_call(asc_script *script, asc_script_callback callback, void *user,
                     asc_error *error) {
    script->blamed = script->line->words[0].start;
    script->error_is_located = false;
    asc_fail(error, ASC_ERROR_STATE, "the command failed");
    const asc_status status = callback(user, script, error);
    if (status == ASC_OK) {
        return true;
    }
    error->status = status;
    return script->error_is_located ? false : asc_locate_error(error, script->blamed);
}

const char *asc_script_word(asc_script *script, int32_t argument) {
    if (script == NULL || script->line == NULL || argument < 0 ||
        argument >= script->line->count - 1) {
        return NULL;
    }
    const asc_word *word = &script->line->words[argument + 1];
    script->blamed = word->start;
    script->error_is_located = false;
    return word->text;
}

static const asc_word *number_word(asc_script *script, int32_t argument, const void *number,
                                   asc_error *error) {
    if (number == NULL || asc_script_word(script, argument) == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the command has no argument %d, or the number is NULL",
                 (int)argument);
        return NULL;
    }
    return &script->line->words[argument + 1];
}

static asc_status misread(asc_script *script, const asc_error *error) {
    script->error_is_located = error != NULL;
    return ASC_ERROR_FORMAT;
}

asc_status asc_script_number(asc_script *script, int32_t argument, float *number,
                             asc_error *error) {
    const asc_word *word = number_word(script, argument, number, error);
    if (word == NULL) {
        return ASC_ERROR_ARGUMENT;
    }
    float value = 0;
    if (!asc_word_number(word, &value, error)) {
        return misread(script, error);
    }
    *number = value;
    return ASC_OK;
}

asc_status asc_script_integer(asc_script *script, int32_t argument, int32_t least, int32_t most,
                              int32_t *number, asc_error *error) {
    const asc_word *word = number_word(script, argument, number, error);
    if (word == NULL) {
        return ASC_ERROR_ARGUMENT;
    }
    return asc_word_integer(word, least, most, number, error) ? ASC_OK : misread(script, error);
}
