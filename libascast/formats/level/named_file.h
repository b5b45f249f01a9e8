// The bytes of a file that a level names, from the disk or from the caller's includer.
#ifndef ASC_LEVEL_NAMED_FILE_H
#define ASC_LEVEL_NAMED_FILE_H

#include "formats/level/files.h"
#include "formats/level/loader.h"

typedef struct named_file {
    include_path path;
    const char *bytes; // good until the next file is opened
    size_t length;
    char *block; // NULL, or for the caller to release
} named_file;

// Reads the file at a word's text, which may have `limit` bytes. Errors are placed at the word.
bool asc_level_open_file(loader *load, const asc_word *word, int32_t limit, named_file *file);

#endif
