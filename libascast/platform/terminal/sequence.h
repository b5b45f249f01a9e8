// The meaning of each whole thing that a terminal sends. What is unknown gives REPORT_NOTHING.
#ifndef ASC_PLATFORM_TERMINAL_SEQUENCE_H
#define ASC_PLATFORM_TERMINAL_SEQUENCE_H

#include "platform/terminal/report.h"

terminal_report asc_read_character(int32_t character);

// `text` is what stands between CSI and the final byte.
terminal_report asc_read_csi(const char *text, char final);

terminal_report asc_read_ss3(char final);

terminal_report asc_read_console_key(char final);

// `text` starts with the byte that follows Esc, and lacks the terminator.
terminal_report asc_read_string(const char *text);

#endif
