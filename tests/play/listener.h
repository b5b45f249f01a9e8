// A run in an empty hall, heard from the game's mixer with no device.
#ifndef TESTS_PLAY_LISTENER_H
#define TESTS_PLAY_LISTENER_H

#include "audio/listening.h"
#include "sound/soundscape.h"

#define ALL_BUSES UINT32_MAX
#define FOUNTAIN "thing sound at=7,10@1.5 text=fountain\n"

enum { MOST_TICKS = 600 }; // in one clip

extern run *played;
extern soundscape scape;
extern settings chosen;
extern sound_scene scene;
extern asc_command command;

// If not NULL, it is called between each tick and its sound.
extern void (*after_tick)(void);

// Starts at 5,10 facing east, on a floor at this height, with these lines added to the level.
void enter_hall(const setup *wanted, int32_t floor, const char *lines);

// The same in a night at a stage, with the torch on. It is peaceful, so the story, the radio and
// the presence stay as a test sets them.
void enter_night(const char *stage, int32_t floor, const char *lines);

// Stands the presence this far to the player's left, unaware and at rest.
presence *summon(float left, float nearness);

void leave_hall(void);

// Turns down the debug overlay's sliders for all but these buses, a bit for each.
void listen_to(uint32_t buses);

// The clip lasts until the next call.
clip play_for(double seconds);
double level_for(double seconds);

// Each must play, and pass this peak within a second.
void check_sounds(const asc_sound *sounds, int32_t count, double least);

// The power within a band, on the left.
double power_between(clip heard, double low_hz, double high_hz);

#endif
