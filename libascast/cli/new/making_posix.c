#include "making.h"

#include <sys/stat.h>

enum { FOLDER_MODE = 0777 }; // before the umask

const char path_slashes[] = "/";

bool make_folder(const char *path) {
    return mkdir(path, FOLDER_MODE) == 0;
}

FILE *make_file(const char *path) {
    return fopen(path, "wbx");
}
