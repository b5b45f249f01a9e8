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
    UNTIL_LIT,     // the torch is on, or a later stage's signal is raised
    UNTIL_SIGNAL,  // the level has raised `signal`, or a later stage's
    UNTIL_EVADED,  // the player has hidden until a surge faded; one comes, torch or no torch
    UNTIL_THE_END, // the level's exit
} condition;

typedef struct stage_row {
    const char *name;
    const char *signal; // a level that never names it goes without this stage
    condition until;
    uint32_t music;
    float lure_seconds; // of torchlight that bring a surge; 0 if none comes
    float writing;      // from 0 to 1: how far it has spread over the walls
    float least_charge; // above 0, a checkpoint is made here, with at least this much battery
    float alarm;        // it begins with the presence at least this aware
    int32_t vital;      // how many lines are said even if the player has run ahead
    bool is_calm;       // the dark costs nothing, and the use button skips a line
    const char *lines[STAGE_MAX_LINES]; // up to the first NULL
} stage_row;

extern const stage_row stages[];
extern const int32_t stage_count;

// ASC_NONE if there is none.
int32_t stage_named(const char *name);

// What the voice breaks in with.
typedef enum outburst {
    OUTBURST_STIRRING,
    OUTBURST_STIRRING_AGAIN,
    OUTBURST_STIRRING_NEAR,
    OUTBURST_STIRRING_STILL,
    OUTBURST_FADED,
    OUTBURST_SLIPPING,
    OUTBURST_HALF_CHARGE,
    OUTBURST_LOW_CHARGE,
    OUTBURST_COUNT,
} outburst;

extern const char *const outbursts[OUTBURST_COUNT];

#endif
