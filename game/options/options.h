// The command line.
#ifndef MALL_OPTIONS_OPTIONS_H
#define MALL_OPTIONS_OPTIONS_H

#include "rules/run.h"

#include <ascast/display.h>

#define PROGRAM_NAME "ascast-mall"

// The exit status for a wrong call.
enum { EXIT_USAGE = 2 };

// Who plays, and how fast.
typedef enum playback {
    PLAYBACK_NONE,     // a person
    PLAYBACK_SCRIPT,   // flat out
    PLAYBACK_REPLAY,   // at its own pace, if there is a display
    PLAYBACK_TIMEDEMO, // a replay, flat out and drawing every tick
    PLAYBACK_TOUR,     // the same for the built-in tour
} playback;

typedef struct options {
    int32_t display; // an ASC_DISPLAY kind
    playback playback;
    const char *script;    // the path of what plays, or the tour's name; NULL if a person does
    const char *record;    // a path, or NULL
    const char *level;     // a path, or NULL for the mall
    int32_t quality;       // an index in `qualities`
    int32_t columns, rows; // 0 unless they replace the quality's
    setup setup;
    bool has_quality, has_difficulty, has_seed,
        has_mode; // given, and so to be preferred to what is saved
    bool skips_title;
    bool wants_help, wants_version;
} options;

// Reads a whole number from 0 to UINT32_MAX.
bool seed_from_text(const char *text, uint32_t *seed);

// False after a wrong call, which it has explained on standard error.
bool options_read(options *chosen, int count, char **arguments);

// The text for --help.
extern const char options_help[];

#endif
