// Removes a folder and all that is in it. It needs _XOPEN_SOURCE.
#ifndef TESTS_REMOVE_TREE_H
#define TESTS_REMOVE_TREE_H

#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>

static inline int remove_one(const char *path, const struct stat *about, int kind,
                             struct FTW *place) {
    (void)about;
    (void)kind;
    (void)place;
    return remove(path);
}

static inline bool remove_tree(const char *folder) {
    enum { OPEN_FOLDERS = 8 };
    return nftw(folder, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

#endif
