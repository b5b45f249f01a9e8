// A voice: one playing of a sound, from its strands to its place between the ears.
#ifndef ASC_AUDIO_VOICE_H
#define ASC_AUDIO_VOICE_H

#include "audio/bus.h"
#include "audio/strand.h"

typedef struct listener {
    asc_vec3 position;
    asc_vec2 facing;
} listener;

// What a track asks of one of its notes. For any other voice it is all zeroes.
typedef struct note_marks {
    float pitch, gain, pan;
} note_marks;

typedef struct voice_state {
    asc_sound sound;
    asc_voice settings;
    note_marks note;
    strand strands[ASC_SOUND_MAX_LAYERS];
    filter_state muffler;
    int64_t wait_frames; // until its first; after that, how far its blocks lag its bus's
    int64_t blocks;      // mixed so far
    float detune;        // multiplies its pitch
    float pitch, muffle, gains[CHANNELS]; // eased towards what the settings ask
    float fade, fade_step;                // from 1 to 0, once it is stopped
    float loudness;                       // roughly, to choose which voice to take
} voice_state;

// The sound and the settings must be in range.
void asc_voice_start(voice_state *voice, const asc_sound *sound, const asc_voice *settings,
                     const listener *ears, uint64_t *random);

// Fades it out over `seconds`, unless it is going faster already.
void asc_voice_release(voice_state *voice, float seconds);

// Adds its next block to its bus. False once it is over.
bool asc_voice_mix(voice_state *voice, const listener *ears, bus_state *bus);

#endif
