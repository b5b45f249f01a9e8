// Writes text into source files and command lines so that it stays text, whatever it holds.
#ifndef ASCAST_CLI_QUOTING_H
#define ASCAST_CLI_QUOTING_H

#include <stddef.h>

// Room for the longest path, when each of its bytes has become four.
enum { QUOTED_BYTES = 4 * 4096 + 64 };

// Puts a backslash before each of the `special` characters. Control characters, and bytes that are
// not UTF-8, become underscores.
void escape(char escaped[QUOTED_BYTES], const char *text, const char *special);

// Makes one word for a POSIX shell of a path, which no command will take for an option.
void quote_path(char quoted[QUOTED_BYTES], const char *path);

#endif
