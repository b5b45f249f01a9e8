// Files through Win32. Paths are in the program's code page, as they are for fopen().
#include "formats/disk/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

// A virus scanner or an indexer opens a new file for a moment, and it cannot be moved meanwhile.
enum { MOVE_TRIES = 20, MOVE_PAUSE_MILLISECONDS = 10 };

const char asc_disk_slashes[] = "/\\";

// Turns the last Win32 error into errno.
static bool fail(void) {
    static const struct {
        DWORD code;
        int reason;
    } reasons[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},     {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_INVALID_NAME, EINVAL},      {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_ALREADY_EXISTS, EEXIST},    {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EACCES}, {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_DISK_FULL, ENOSPC},
    };
    const DWORD code = GetLastError();
    errno = EIO;
    for (size_t row = 0; row < sizeof reasons / sizeof *reasons; row++) {
        errno = reasons[row].code == code ? reasons[row].reason : errno;
    }
    return false;
}

static bool is_slash(char character) {
    return character == '/' || character == '\\';
}

size_t asc_disk_drive_length(const char *path) {
    if (!is_slash(path[0]) || !is_slash(path[1])) {
        const char letter = (char)(path[0] | ('a' - 'A'));
        return letter >= 'a' && letter <= 'z' && path[1] == ':' ? 2 : 0;
    }
    size_t length = 2 + strcspn(path + 2, asc_disk_slashes); // the server
    length += strspn(path + length, asc_disk_slashes);
    return length + strcspn(path + length, asc_disk_slashes); // its share
}

// For asking about a file or a folder, in the way of no other program.
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// The system gives \\?\C:\folder or \\?\UNC\server\share, where people write C:/folder or
// //server/share.
static void write_plainly(char resolved[ASC_FILE_PATH_MAX_BYTES], const char *final) {
    static const char local[] = "\\\\?\\";
    static const char shared[] = "\\\\?\\UNC\\";
    const bool is_shared = strncmp(final, shared, strlen(shared)) == 0;
    (void)snprintf(resolved, ASC_FILE_PATH_MAX_BYTES, "%s%s", is_shared ? "//" : "",
                   final + strlen(is_shared ? shared : local));
    for (char *slash = strchr(resolved, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

bool asc_disk_resolve(const char *path, char resolved[ASC_FILE_PATH_MAX_BYTES]) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return fail();
    }
    char final[ASC_FILE_PATH_MAX_BYTES];
    const DWORD length = GetFinalPathNameByHandleA(file, final, sizeof final, VOLUME_NAME_DOS);
    if (length >= sizeof final) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
    }
    const bool is_resolved = (length > 0 && length < sizeof final) || fail();
    CloseHandle(file);
    if (is_resolved) {
        write_plainly(resolved, final);
    }
    return is_resolved;
}

// A link to nothing counts as a file of its own.
bool asc_disk_follow_links(char path[ASC_FILE_PATH_MAX_BYTES]) {
    (void)asc_disk_resolve(path, path);
    return true;
}

static bool identify(HANDLE file, BY_HANDLE_FILE_INFORMATION *about) {
    return file != INVALID_HANDLE_VALUE && GetFileType(file) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(file, about) &&
           (about->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

static bool identify_path(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE file = open_to_ask(path);
    const bool is_known = identify(file, about);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    return is_known;
}

// stat() gives every file the number 0 here.
bool asc_disk_is_same_file(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify_path(path, &first) &&
           (other != NULL ? identify_path(other, &second)
                          : identify(GetStdHandle(STD_INPUT_HANDLE), &second)) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

bool asc_disk_make_folder(const char *path) {
    return CreateDirectoryA(path, NULL) || fail();
}

// msvcrt.dll's fopen() has no "x".
FILE *asc_disk_create(const char *path, const char *model) {
    (void)model;
    const int number =
        _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    FILE *file = number >= 0 ? _fdopen(number, "wb") : NULL;
    if (file == NULL && number >= 0) {
        _close(number);
    }
    return file;
}

bool asc_disk_commit(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

bool asc_disk_move(const char *from, const char *to) {
    for (int32_t tries = 1;; tries++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        fail();
        if (errno != EACCES || tries == MOVE_TRIES) {
            return false;
        }
        asc_disk_pause(MOVE_PAUSE_MILLISECONDS);
    }
}

// A file that is shared with no one is the lock, and goes when it is closed.
asc_disk_lock asc_disk_try_lock(const char *path) {
    HANDLE file =
        CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        return (asc_disk_lock)file;
    }
    const bool is_held = GetLastError() == ERROR_SHARING_VIOLATION;
    fail();
    errno = is_held ? EAGAIN : errno;
    return ASC_NONE;
}

void asc_disk_unlock(asc_disk_lock lock, const char *path) {
    (void)path;
    CloseHandle((HANDLE)lock); // NOLINT(performance-no-int-to-ptr): a handle is no address
}

// Unless the program has asked for a finer timer, the shortest sleep is about 16 ms.
int32_t asc_disk_pause(int32_t milliseconds) {
    const DWORD start = GetTickCount();
    Sleep((DWORD)milliseconds);
    return (int32_t)(GetTickCount() - start);
}
