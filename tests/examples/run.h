// Runs an example from a script, in a scratch folder, and reads back what it printed and drew.
#ifndef TESTS_EXAMPLES_RUN_H
#define TESTS_EXAMPLES_RUN_H

#include "support/process.h"

#include <stdbool.h>

// The path of a built example, from a literal such as "walk".
#define EXAMPLE(name) (EXAMPLES_PATH "/" name)

// A list of words for process_run(), such as WORDS(EXAMPLE("walk"), "--help").
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// A fixture: a new working folder, which is also where the user's settings go.
void enter_folder(void);
void leave_folder(void);

// Runs a program with `input` on standard input. The result lasts until the next call here.
const process_result *run(const char *const *words, const char *input);

// Plays a script, which must succeed and complain of nothing.
void play(const char *example, const char *script);

// A number in one of the lines that the last run's `state` printed, counting from 0.
double state(int line, const char *name);

// Whether one of those lines has this text.
bool state_has(int line, const char *text);

// Whether a shot has this text. In an `.ans` file the colour codes do not count.
bool shows(const char *shot, const char *text);

#endif
