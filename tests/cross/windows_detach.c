// Starts a command line on Windows as a double click does, with no console and no standard streams,
// and gives its exit status.
#include <windows.h>

enum { EXIT_NOT_STARTED = 127 };

int main(int count, char **arguments) {
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    DWORD exit_status = EXIT_NOT_STARTED;
    FreeConsole();
    if (count == 2 && CreateProcessA(NULL, arguments[1], NULL, NULL, FALSE, DETACHED_PROCESS, NULL,
                                     NULL, &start, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &exit_status);
    }
    return (int)exit_status;
}
