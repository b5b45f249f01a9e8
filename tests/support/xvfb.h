// A private X server for one test: its keyboard and mouse, and the pixels on its screen.
#ifndef TESTS_XVFB_H
#define TESTS_XVFB_H

#include <ascast/base.h>

// With no window manager, a window opens in the screen's top left corner.
enum { XVFB_WIDTH = 1600, XVFB_HEIGHT = 900 };

// Starts the server and points DISPLAY at it.
void xvfb_start(void);

void xvfb_stop(void);

// Runs xdotool with these words, which spaces divide. It must succeed.
void xdotool(const char *words);

// How many of the pixels in the screen's top left corner differ from a picture's.
int32_t xvfb_count_differences(const asc_colour *picture, int32_t width, int32_t height);

// For a loop that waits on the server: pauses a moment, and fails once far too many have passed.
void xvfb_be_patient(int *attempts, const char *awaited);

#endif
