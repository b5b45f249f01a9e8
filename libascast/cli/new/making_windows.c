#include "making.h"

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

const char path_slashes[] = "/\\";

bool make_folder(const char *path) {
    return _mkdir(path) == 0;
}

// msvcrt.dll's fopen() has no "x".
FILE *make_file(const char *path) {
    const int number = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    return number >= 0 && _close(number) == 0 ? fopen(path, "wb") : NULL;
}
