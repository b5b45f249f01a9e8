// Whatever stops a shot muffles sound, so shop windows and shutters do.
#include "sound/hearing.h"

#include <ascast/trace.h>
#include <ascast/vector.h>

// Sound gets over what is lower than this above the straight line: a counter, not a wall.
#define OVER_COVER_METRES 1.0F
#define COVER_MUFFLE 0.3F
#define WALL_MUFFLE 0.92F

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

float muffle_of(const hearing *heard, asc_vec3 position, float girth) {
    if (asc_vec3_distance(position, heard->ears) <= girth) {
        return 0;
    }
    const asc_vec3 near_side =
        asc_vec3_along(position, asc_vec3_towards(position, heard->ears), girth);
    if (asc_map_line_is_clear(heard->map, heard->ears, near_side, ASC_BLOCKS_SHOTS)) {
        return 0;
    }
    const asc_vec3 lift = {0, 0, OVER_COVER_METRES};
    return asc_map_line_is_clear(heard->map, asc_vec3_add(heard->ears, lift),
                                 asc_vec3_add(near_side, lift), ASC_BLOCKS_SHOTS)
               ? COVER_MUFFLE
               : WALL_MUFFLE;
}
