#define _POSIX_C_SOURCE 200809L

#include "run.h"

#include "formats/scratch.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static process_result result;

void enter_folder(void) {
    setenv("XDG_CONFIG_HOME", scratch_enter(), 1);
}

void leave_folder(void) {
    scratch_leave();
}

const process_result *run(const char *const *words, const char *input) {
    process_run(&result, words, input);
    return &result;
}

void play(const char *example, const char *script) {
    run(WORDS(example, "--script", "-"), script);
    ck_assert_str_eq(result.errors, "");
    ck_assert_int_eq(result.exit_status, 0);
}

static const char *find_in_state(int line, const char *text) {
    const char *start = result.output;
    for (int index = 0; index < line; index++) {
        start += strcspn(start, "\n");
        start += *start != '\0';
    }
    const char *found = strstr(start, text);
    return found != NULL && found < start + strcspn(start, "\n") ? found : NULL;
}

double state(int line, const char *name) {
    char key[64];
    snprintf(key, sizeof key, "\"%s\":", name);
    const char *found = find_in_state(line, key);
    ck_assert_msg(found != NULL, "state %d has no %s", line, name);
    return strtod(found + strlen(key), NULL);
}

bool state_has(int line, const char *text) {
    return find_in_state(line, text) != NULL;
}

bool shows(const char *shot, const char *text) {
    static char plain[1 << 18];
    FILE *file = fopen(shot, "rb");
    ck_assert_msg(file != NULL, "there is no %s", shot);
    size_t length = 0;
    bool is_code = false;
    for (int byte = fgetc(file); byte != EOF && length < sizeof plain - 1; byte = fgetc(file)) {
        if (is_code || byte == '\x1b') {
            is_code = byte != 'm';
        } else {
            plain[length++] = (char)byte;
        }
    }
    plain[length] = '\0';
    fclose(file);
    return strstr(plain, text) != NULL;
}
