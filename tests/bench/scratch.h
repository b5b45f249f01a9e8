// A folder for the benchmark's files, which goes when it ends.
#ifndef BENCH_SCRATCH_H
#define BENCH_SCRATCH_H

typedef struct scratch_path {
    char text[96];
} scratch_path;

// The first call makes the folder, and has the game keep its settings there and not the player's.
scratch_path scratch_file(const char *name);

// The same, for a file that it fills. It ends the program if it cannot.
scratch_path scratch_write(const char *name, const char *text);

#endif
