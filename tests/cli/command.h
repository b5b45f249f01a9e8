// Runs the ascast command in a scratch folder, and looks at what it said.
#ifndef TESTS_COMMAND_H
#define TESTS_COMMAND_H

#include "formats/scratch.h"
#include "support/process.h"
#include "support/suite.h"

#include <ascast/base.h>

// Runs it with these words, and asserts its exit status. The result lasts until the next call.
#define ASCAST(status, ...) run_command(status, "", (const char *const[]){__VA_ARGS__, NULL})
const process_result *run_command(int exit_status, const char *input, const char *const *words);

// A fixture for the scratch folder, with no display.
void add_scratch(TCase *tests);

void assert_says(const char *text, const char *part);

// The pixels of a PNG file, which the caller frees.
asc_colour *read_picture(const char *path, int *width, int *height);

// Writes a PNG of 3 by 2 pixels, of which the first is clear and the rest are of this colour.
void put_picture(const char *path, uint32_t colour);

#endif
