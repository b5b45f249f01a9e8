// What After Hours adds to a run. It has no padding or pointers, to be hashed. The picture, the HUD
// and the sound all follow from it.
#ifndef MALL_RULES_MODEL_NIGHT_H
#define MALL_RULES_MODEL_NIGHT_H

#include <ascast/route.h>

//   AWAY --awareness reaches 1--> STIRRING --> SURGING --awareness falls to 0--> FADING --> AWAY
typedef enum presence_phase {
    PRESENCE_AWAY,
    PRESENCE_STIRRING, // it stands somewhere near, which is the player's warning
    PRESENCE_SURGING,
    PRESENCE_FADING,
} presence_phase;

// Each of the four measures is from 0 to 1.
typedef struct presence {
    int32_t phase, phase_ticks;
    float nearness;  // 1 within arm's reach, and 0 beyond hearing or while it is away
    float awareness; // how well it knows where the player is
    float threat;    // how hard it comes: it builds through a surge, and sets the speed
    float substance; // how much of it is there, as it takes shape and fades
    asc_body body;
    asc_vec3 last_position; // before this tick, for drawing
    asc_vec3 goal;          // where it last sensed the player
    asc_route route;
    int32_t surges;       // so far
    int32_t balked_ticks; // for which it has got nowhere; after enough, walls no longer stop it
} presence;

// What the voice is saying. The text is radio_text()'s.
typedef struct radio {
    int32_t line;       // of the stage; once they are all said, their count
    int32_t outburst;   // which interrupts that line, or ASC_NONE
    int32_t line_ticks; // since either began; below 0 in the silence before it
} radio;

enum { MOST_CREATURES = 14 };

typedef enum creature_mood {
    CREATURE_ABSENT,
    CREATURE_WATCHING,
    CREATURE_STALKING, // along its wall, towards the player
    CREATURE_FLEEING,
} creature_mood;

typedef struct creature {
    int32_t mood, mood_ticks;
    int32_t part;                     // that placed it, or ASC_NONE
    int32_t blink_ticks, chirp_ticks; // until the next of each
    asc_vec3 position, last_position;
    asc_vec3 normal, heading; // out of its wall, and along it
} creature;

typedef struct night {
    int32_t is_torch_on;
    int32_t is_crouching; // the hide button is held, which puts the torch out and stops the feet
    int32_t is_hiding;    // dark, still and silent, with or without that button
    int32_t is_sheltered; // in a sanctuary
    int32_t quiet_ticks;  // since the player last showed a light, moved or made a noise
    int32_t doom;         // once the player is dead
    uint32_t warnings;    // a bit for each outburst that is not to be repeated
    float sanity;         // from 1 to 0
    float depth;          // from 0 in the mall to 1 at the bottom
    presence presence;
    radio radio;
    creature creatures[MOST_CREATURES];
} night;

// How a night ends badly.
typedef enum doom { DOOM_CAUGHT, DOOM_MADNESS, DOOM_DARKNESS, DOOM_COUNT } doom;

// How long its last moments are shown.
enum { DOOM_TICKS = 160 };

// The figures of a difficulty. A run has its own copy, for the debug overlay to change.
typedef struct night_figures {
    float battery_seconds; // of light
    float dark_drain;      // of sanity a second, with the torch off
    float dread_drain;     // the same with the presence at arm's reach
    float hunger;          // multiplies how soon the presence comes
    float speed;           // of the presence at full threat, in m/s
} night_figures;

#endif
