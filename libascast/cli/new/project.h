// The files of a new project.
#ifndef ASCAST_CLI_PROJECT_H
#define ASCAST_CLI_PROJECT_H

#include <ascast/base.h>

// Writes them all into an empty folder, or none. `library` is NULL, or a folder for pkg-config.
bool project_write(const char *folder, const char *name, const char *library, asc_error *error);

#endif
