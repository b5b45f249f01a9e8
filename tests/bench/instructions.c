// Counts a row's instructions, by running this program on it under callgrind.
#include "child.h"
#include "choice.h"
#include "row.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES = 256 };

#define TOTAL_LABEL "totals: "

void row_instructions(const char *name, const char *function, double cells) {
    char toggle[LINE_BYTES];
    snprintf(toggle, sizeof toggle, "--toggle-collect=%s", function);
    const char *const arguments[] = {"valgrind",
                                     "--quiet",
                                     "--tool=callgrind",
                                     "--callgrind-out-file=/dev/stdout",
                                     toggle,
                                     chosen.program,
                                     "--once",
                                     "--row",
                                     name,
                                     NULL};
    child counter;
    if (chosen.is_once || !child_start(&counter, arguments)) {
        return;
    }
    double total = 0;
    for (char line[LINE_BYTES]; fgets(line, sizeof line, counter.output) != NULL;) {
        if (strncmp(line, TOTAL_LABEL, strlen(TOTAL_LABEL)) == 0) {
            total = strtod(line + strlen(TOTAL_LABEL), NULL);
        }
    }
    if (child_finish(&counter) && total > 0) {
        row_figure(name, "instructions a cell", total / cells);
    }
}
