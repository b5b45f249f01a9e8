// A new, empty working folder for one test, and whole files in it.
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <stddef.h>

// Makes the folder and moves into it. Returns its absolute path.
const char *scratch_enter(void);

// Moves back, and removes it.
void scratch_leave(void);

void put_file(const char *path, const char *text);

// A file's text until the next call, or "(missing)".
const char *file_text(const char *path);

// How many paths match a pattern such as "folder/*".
int count_files(const char *pattern);

// Makes writing past `bytes` in any file fail, as on a full disk, until free_disk().
void fill_disk(size_t bytes);
void free_disk(void);

#endif
