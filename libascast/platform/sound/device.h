// A sound device as the speaker sees it: a queue of chunks, which it plays in order.
#ifndef ASC_PLATFORM_SOUND_DEVICE_H
#define ASC_PLATFORM_SOUND_DEVICE_H

#include <ascast/sound.h>

// A chunk is 5.3 ms of 16-bit stereo, and the queue holds up to 256 ms.
enum { CHUNK_FRAMES = 256, CHUNK_SAMPLES = 2 * CHUNK_FRAMES, MOST_CHUNKS = 48 };

typedef struct sound_device sound_device;

typedef struct device_state {
    int32_t waiting; // chunks that are not yet played to their end
    int32_t gulp;    // chunks that it takes at once
    bool is_playing; // it stops when it runs dry
} device_state;

sound_device *asc_device_open(const asc_allocator *allocator, asc_error *error);
void asc_device_close(sound_device *device, const asc_allocator *allocator);

// Comes before the next two in each feed.
device_state asc_device_poll(sound_device *device);

// There must be fewer than MOST_CHUNKS waiting.
void asc_device_queue(sound_device *device, const int16_t samples[CHUNK_SAMPLES]);

void asc_device_play(sound_device *device);

#endif
