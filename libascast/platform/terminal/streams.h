// Holds back what the program and its libraries print to the terminal while it shows a picture.
// Streams that go elsewhere are left alone.
#ifndef ASC_PLATFORM_TERMINAL_STREAMS_H
#define ASC_PLATFORM_TERMINAL_STREAMS_H

#include <stdio.h>

enum { OUTPUT_STREAMS = 2 };

typedef struct held_streams {
    FILE *file;                    // NULL if none could be made: then nothing is held back
    int store;                     // its descriptor
    int originals[OUTPUT_STREAMS]; // of standard output and error; -1 if it is left alone
} held_streams;

void asc_streams_open(held_streams *streams, int device);
void asc_streams_close(held_streams *streams);

// These are safe in a signal handler.
void asc_streams_hold(const held_streams *streams);
void asc_streams_release(const held_streams *streams, int device);

#endif
