// Runs around a program's `main` on Windows, so that its standard streams behave as they do
// elsewhere. The linker's --wrap=main sends the C library's call here.
//
// A program of the "windows" subsystem starts with no console, so that a double click opens none.
// It borrows that of the shell that started it, and without one shows its failure in a box.
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_BYTES = 2048, TICK_MILLISECONDS = 1 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
int __real_main(int count, char **arguments, char **environment);
int __wrap_main(int count, char **arguments, char **environment);
// NOLINTEND(bugprone-reserved-identifier)

static bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static bool redirect(FILE *stream, const char *path, const char *mode) {
#ifndef _UCRT
    // Wine's freopen() refuses a stream that never had a file.
    if (stream->_file < 0) {
        stream->_file = _open("NUL", _O_RDWR);
    }
#endif
    return freopen(path, mode, stream) != NULL;
}

// A program that has a console already is denied a second.
static bool attach_console(void) {
    return AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED;
}

// Streams that lead to a file or a pipe stay there. Returns whether errors have somewhere to go.
static bool borrow_console(void) {
    const bool has_input = leads_somewhere(STD_INPUT_HANDLE);
    const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    if ((has_input && has_output && has_errors) || !attach_console()) {
        return has_errors;
    }
    if (!has_input) {
        redirect(stdin, "CONIN$", "r");
    }
    if (!has_output) {
        redirect(stdout, "CONOUT$", "w");
    }
    return has_errors || redirect(stderr, "CONOUT$", "w");
}

// Output is dropped, and errors go to a file that is deleted when it is closed.
static bool keep_errors(void) {
    char folder[MAX_PATH + 1];
    char path[MAX_PATH];
    if (!leads_somewhere(STD_OUTPUT_HANDLE)) {
        redirect(stdout, "NUL", "w");
    }
    return GetTempPathA(sizeof folder, folder) > 0 &&
           GetTempFileNameA(folder, "asc", 0, path) != 0 && redirect(stderr, path, "w+bD");
}

// The cause of a failure is the last thing that a program writes.
static void show_errors(const char *program) {
    char message[MESSAGE_BYTES];
    const long written = ftell(stderr);
    (void)fseek(stderr, written < MESSAGE_BYTES ? 0 : written - (MESSAGE_BYTES - 1), SEEK_SET);
    message[fread(message, 1, sizeof message - 1, stderr)] = '\0';
    const char *slash = strrchr(program, '\\');
    if (*message != '\0') {
        MessageBoxA(NULL, message, slash != NULL ? slash + 1 : program,
                    MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    }
}

// Files and pipes carry the same bytes as on any other system.
static void pass_bytes_unchanged(FILE *stream) {
    const int number = _fileno(stream);
    if (number >= 0 && !_isatty(number)) {
        _setmode(number, _O_BINARY);
    }
}

int __wrap_main(int count, char **arguments, char **environment) {
    const bool keeps_errors = !borrow_console() && keep_errors();
    pass_bytes_unchanged(stdin);
    pass_bytes_unchanged(stdout);
    pass_bytes_unchanged(stderr);
    const UINT console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    // Waits for events otherwise last a multiple of 15.6 ms.
    timeBeginPeriod(TICK_MILLISECONDS);

    const int exit_status = __real_main(count, arguments, environment);

    timeEndPeriod(TICK_MILLISECONDS);
    (void)fflush(NULL);
    SetConsoleOutputCP(console_code_page);
    if (keeps_errors && exit_status != 0) {
        show_errors(count > 0 ? arguments[0] : "Error");
    }
    return exit_status;
}
