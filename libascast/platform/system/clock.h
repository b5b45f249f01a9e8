// The system's steady clock, which the core library does without.
#ifndef ASC_PLATFORM_SYSTEM_CLOCK_H
#define ASC_PLATFORM_SYSTEM_CLOCK_H

// Seconds since some fixed moment.
double asc_clock_seconds(void);

// Gives up the processor for this long, or until a signal. 0 or less returns at once.
void asc_sleep(double seconds);

#endif
