// A private X server, on which OpenGL is Mesa's llvmpipe.
#ifndef BENCH_SCREEN_H
#define BENCH_SCREEN_H

#include <ascast/base.h>

// Starts it unless it is running, and points DISPLAY at it. It ends when this program does.
bool screen_start(asc_error *error);

#endif
