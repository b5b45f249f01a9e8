// Moves a mixer's output to the device's queue.
#include <ascast/speaker.h>

#include "base/memory.h"
#include "platform/sound/pacing.h"
#include "platform/system/clock.h"

struct asc_speaker {
    asc_allocator allocator;
    sound_device *device;
    pacing pace;
    double fed_at;
};

asc_speaker *asc_speaker_create(const asc_allocator *allocator, asc_error *error) {
    const asc_allocator ours = asc_allocator_or_heap(allocator);
    asc_speaker *speaker = asc_allocate(&ours, 1, sizeof *speaker, error);
    if (speaker == NULL) {
        return NULL;
    }
    speaker->allocator = ours;
    speaker->device = asc_device_open(&ours, error);
    if (speaker->device == NULL) {
        asc_release(&ours, speaker);
        return NULL;
    }
    speaker->fed_at = asc_clock_seconds();
    return speaker;
}

void asc_speaker_destroy(asc_speaker *speaker) {
    if (speaker != NULL) {
        const asc_allocator allocator = speaker->allocator;
        asc_device_close(speaker->device, &allocator);
        asc_release(&allocator, speaker);
    }
}

// The first chunk after a silence fades in.
static void queue_chunk(asc_speaker *speaker, asc_mixer *mixer, bool is_first) {
    float mixed[CHUNK_SAMPLES];
    asc_mixer_mix(mixer, mixed, CHUNK_FRAMES);
    for (int32_t index = 0; is_first && index < CHUNK_SAMPLES; index++) {
        mixed[index] *= (float)index / CHUNK_SAMPLES;
    }
    int16_t samples[CHUNK_SAMPLES];
    for (int32_t index = 0; index < CHUNK_SAMPLES; index++) {
        samples[index] = (int16_t)(mixed[index] * INT16_MAX);
    }
    asc_device_queue(speaker->device, samples);
}

void asc_speaker_feed(asc_speaker *speaker, asc_mixer *mixer) {
    if (speaker == NULL) {
        return;
    }
    const double now = asc_clock_seconds();
    const device_state device = asc_device_poll(speaker->device);
    const int32_t count = asc_pace(&speaker->pace, device, now - speaker->fed_at);
    speaker->fed_at = now;
    for (int32_t index = 0; index < count; index++) {
        queue_chunk(speaker, mixer, index == 0 && !device.is_playing);
    }
    if (count > 0 && !device.is_playing) {
        asc_device_play(speaker->device);
    }
}

float asc_speaker_latency(const asc_speaker *speaker) {
    return speaker != NULL ? (float)speaker->pace.queued * CHUNK_FRAMES / ASC_SOUND_RATE : 0;
}

int32_t asc_speaker_underruns(const asc_speaker *speaker) {
    return speaker != NULL ? speaker->pace.underruns : 0;
}
