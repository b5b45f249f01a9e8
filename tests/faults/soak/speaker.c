// Stands in for the speaker. It takes the same samples at each feed, whatever the clock says.
#include <ascast/speaker.h>

#include <stdlib.h>

enum { FEED_FRAMES = 1024, CHANNELS = 2 };

struct asc_speaker {
    float samples[CHANNELS * FEED_FRAMES];
};

asc_speaker *asc_speaker_create(const asc_allocator *allocator, asc_error *error) {
    (void)allocator;
    (void)error;
    return malloc(sizeof(asc_speaker));
}

void asc_speaker_destroy(asc_speaker *speaker) {
    free(speaker);
}

void asc_speaker_feed(asc_speaker *speaker, asc_mixer *mixer) {
    asc_mixer_mix(mixer, speaker->samples, FEED_FRAMES);
}
