// Plays the soundscape through the system's sound device.
#include "sound/sound.h"

#include "sound/soundscape.h"

#include <ascast/speaker.h>

#include <stdlib.h>

struct sound {
    asc_speaker *speaker;
    soundscape scape;
};

sound *sound_create(const run *played) {
    sound *heard = calloc(1, sizeof *heard);
    if (heard == NULL) {
        return NULL;
    }
    heard->speaker = asc_speaker_create(NULL, NULL);
    if (heard->speaker == NULL || !soundscape_start(&heard->scape, played, NULL)) {
        sound_destroy(heard);
        return NULL;
    }
    return heard;
}

void sound_destroy(sound *heard) {
    if (heard != NULL) {
        asc_speaker_destroy(heard->speaker);
        soundscape_free(&heard->scape);
        free(heard);
    }
}

void sound_trim(sound *heard, const float *trims) {
    if (heard != NULL) {
        heard->scape.trims = trims;
    }
}

void sound_tick(sound *heard, const run *played) {
    if (heard != NULL) {
        soundscape_tick(&heard->scape, played);
    }
}

void sound_play_cue(sound *heard, sound_cue cue) {
    if (heard != NULL) {
        soundscape_cue(&heard->scape, cue);
    }
}

void sound_frame(sound *heard, const settings *chosen, sound_scene scene, asc_vec3 ears,
                 float yaw) {
    if (heard != NULL) {
        soundscape_frame(&heard->scape, chosen, scene, ears, yaw);
        asc_speaker_feed(heard->speaker, heard->scape.heard.mixer);
    }
}
