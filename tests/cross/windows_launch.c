// Starts a command line on Windows with no standard streams, and gives its exit status.
//
//     launch click COMMAND_LINE   as a double click does, with no console
//     launch shell COMMAND_LINE   as a shell does, whose console can be borrowed
#include <stdbool.h>
#include <string.h>
#include <windows.h>

enum { EXIT_NOT_STARTED = 127 };

int main(int count, char **arguments) {
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION child;
    DWORD exit_status = EXIT_NOT_STARTED;
    const bool is_click = count == 3 && strcmp(arguments[1], "click") == 0;
    if (is_click) {
        FreeConsole();
    }
    if (count == 3 && CreateProcessA(NULL, arguments[2], NULL, NULL, FALSE,
                                     is_click ? DETACHED_PROCESS : 0, NULL, NULL, &start, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &exit_status);
    }
    return (int)exit_status;
}
