// Time through Win32, in seconds.
#include "platform/system/clock.h"

#include <windows.h>

// A timer counts in steps of 100 ns.
#define TIMER_STEPS_PER_SECOND 1e7
#define MILLISECONDS_PER_SECOND 1e3

// Windows 10 has it from version 1803, and mingw-w64's headers from version 11.
#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif

double asc_clock_seconds(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

// Sleep() rounds up to the system's tick, which may be 15.6 ms: nearly a frame.
void asc_sleep(double seconds) {
    if (!(seconds > 0)) {
        return;
    }
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    if (timer == NULL) {
        Sleep((DWORD)(seconds * MILLISECONDS_PER_SECOND));
        return;
    }
    const LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * TIMER_STEPS_PER_SECOND)};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
    CloseHandle(timer);
}
