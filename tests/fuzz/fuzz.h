// What the libFuzzer targets share. Each is a program of its own; `./run fuzz` runs them.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <ascast/cells.h>

// libFuzzer calls this with each input. The targets return 0.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

// Stops the run with a finding unless a promise of the library holds.
#define REQUIRE(promise) ((promise) ? (void)0 : report_broken(#promise, __FILE__, __LINE__))
_Noreturn void report_broken(const char *promise, const char *file, int line);

// Requires UTF-8 with no control character.
void require_printable(const char *text);

// Requires a failure with a message that is safe to print.
void require_explained(const asc_error *error);

// Requires that no cell holds a control character.
void require_printable_cells(const asc_cells *cells);

#endif
