// The `state` command of a program that asc_main() runs.
#ifndef ASC_PLATFORM_PROGRAM_REPORT_H
#define ASC_PLATFORM_PROGRAM_REPORT_H

#include <ascast/script.h>

// A script's callback, whose `user` is the app.
asc_status asc_print_state(void *user, asc_script *script, asc_error *error);

#endif
