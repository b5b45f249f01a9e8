// Makes held keys out of strokes, for terminals that report no releases. Times are in seconds.
#ifndef ASC_PLATFORM_TERMINAL_HOLDS_H
#define ASC_PLATFORM_TERMINAL_HOLDS_H

#include <ascast/input.h>

#include "platform/terminal/strokes.h"

// What a key does decides how it is held. One key at a time is down in each role.
typedef enum key_role {
    ROLE_WALK,
    ROLE_SIDESTEP,
    ROLE_TURN,
    ROLE_TILT,
    ROLE_JUMP,
    ROLE_BUTTON, // holds a button of the command, as firing does
    ROLE_SWITCH, // anything else, which must act once however long it is held
    ROLE_MENU,   // moves through a menu
    ROLE_COUNT
} key_role;

typedef struct key_hold {
    asc_key key; // or 0
    asc_id action;
    double start, end; // `start` is of the press, or of the repeats once they come
    float nudge;       // the strength that it starts with
    bool is_repeating, is_shifted;
    bool is_carried; // another key has taken over its repeats
} key_hold;

// Starts as all zeroes.
typedef struct key_holds {
    stroke_queue strokes;
    key_hold roles[ROLE_COUNT];
    bool is_running;
} key_holds;

// Takes the strokes that are due, and brings the keys of `input` up to date.
void asc_holds_update(key_holds *holds, asc_input *input, bool is_in_menu, double now);

// Lets go of every key, and drops the strokes that wait.
void asc_holds_release(key_holds *holds, asc_input *input);

#endif
