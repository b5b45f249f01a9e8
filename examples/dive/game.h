// The rules. A dive is plain data, and a function of the cave's seed and one command a tick.
#ifndef DIVE_GAME_H
#define DIVE_GAME_H

#include "creature.h"
#include "trail.h"

enum { CREATURES = 6, MAX_EVENTS = CREATURES + 4, BUTTON_LAMP = ASC_BUTTON_GAME };

#define FULL_AIR 300.0F // seconds
#define LOW_AIR 45.0F

typedef enum phase { PHASE_TITLE, PHASE_DOWN, PHASE_UP, PHASE_WON, PHASE_LOST } phase;

typedef enum event_kind {
    EVENT_CHIRP,
    EVENT_HOWL,
    EVENT_KNOCK,
    EVENT_LAMP,
    EVENT_PING,
    EVENT_WARNING,
    EVENT_SAMPLE,
    EVENT_WON,
    EVENT_LOST,
    EVENT_KINDS,
} event_kind;

// Something to be heard.
typedef struct event {
    event_kind kind;
    asc_vec3 position;
} event;

enum { PING_TICKS = 4 * ASC_TICKS_PER_SECOND };

typedef struct game {
    uint64_t chance;
    int32_t ticks;
    phase phase;
    int32_t phase_ticks;
    uint32_t buttons; // of the last command
    bool has_sample;
    float air;   // seconds
    float shock; // seconds for which the last knock still shows
    submersible sub;
    trail wake;
    creature creatures[CREATURES];
    event events[MAX_EVENTS]; // of the last tick
    int32_t event_count;
} game;

void game_start(game *dive, const cave *world);

void game_step(game *dive, cave *world, const asc_command *command);

// Puts the submersible at rest at a station, with its tether laid along the route.
void game_skip_to(game *dive, const cave *world, int32_t station);

// The station that the player should make for.
int32_t game_goal(const game *dive, const cave *world);

// Whether the air is running down: the dive has begun and has not ended.
bool game_is_under_way(const game *dive);

#endif
