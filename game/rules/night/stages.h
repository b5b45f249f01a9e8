// The story of After Hours, as a table of stages that follow one another.
#ifndef MALL_RULES_NIGHT_STAGES_H
#define MALL_RULES_NIGHT_STAGES_H

#include <ascast/base.h>

enum { STAGE_MAX_LINES = 8 };

// The parts of the music, which a stage has any of.
enum {
    MUSIC_MUZAK = 1, // the mall's tape, playing on somewhere below
    MUSIC_DRONE = 2,
    MUSIC_PULSE = 4,
    MUSIC_BELLS = 8,
    MUSIC_CHOIR = 16,
};

// What ends a stage.
typedef enum condition {
    UNTIL_SAID,    // all of its lines have been heard
    UNTIL_LIT,     // the torch is on
    UNTIL_SIGNAL,  // the level has raised `signal`
    UNTIL_EVADED,  // a surge has faded
    UNTIL_THE_END, // the level's exit
} condition;

typedef struct stage_row {
    const char *name;
    condition until;
    const char *signal;
    uint32_t music;
    float lure_seconds; // of torchlight that bring a surge; 0 if none comes
    float writing;      // from 0 to 1: how far it has spread over the walls
    float least_charge; // above 0, a checkpoint is made here, with at least this much battery
    const char *lines[STAGE_MAX_LINES]; // up to the first NULL
} stage_row;

extern const stage_row stages[];
extern const int32_t stage_count;

// What the voice breaks in with.
typedef enum outburst {
    OUTBURST_STIRRING,
    OUTBURST_STIRRING_AGAIN,
    OUTBURST_FADED,
    OUTBURST_SLIPPING,
    OUTBURST_HALF_CHARGE,
    OUTBURST_LOW_CHARGE,
    OUTBURST_COUNT,
} outburst;

extern const char *const outbursts[OUTBURST_COUNT];

#endif
