#include "sound/hearing.h"

asc_voice voice_on(bus which) {
    asc_voice voice;
    asc_voice_init(&voice, sizeof voice);
    voice.bus = (int32_t)which;
    return voice;
}

void play_on(const hearing *heard, bus which, const asc_sound *sound) {
    const asc_voice voice = voice_on(which);
    asc_mixer_play(heard->mixer, sound, &voice, NULL);
}

void hold_sound(const hearing *heard, held_sound *held, const asc_sound *sound,
                const asc_voice *voice) {
    const bool is_playing = held->has_voice && asc_mixer_is_playing(heard->mixer, held->voice);
    if (is_playing && voice->gain == 0) {
        asc_mixer_stop(heard->mixer, held->voice);
    } else if (is_playing) {
        asc_mixer_adjust(heard->mixer, held->voice, voice, NULL);
    } else if (voice->gain > 0) {
        *held = (held_sound){asc_mixer_play(heard->mixer, sound, voice, NULL), true};
    }
}
