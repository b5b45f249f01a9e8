// The sound device through Web Audio. page/sound.js is the other half.
#include "platform/sound/device.h"

#include "base/error.h"
#include "base/memory.h"

#include <emscripten.h>
#include <math.h>

struct sound_device {
    int32_t queue; // its number in the page
};

EM_JS(int, asc_page_open_sound, (int rate), { return page.sound.open(rate); })
EM_JS(double, asc_page_waiting_frames, (int queue), { return page.sound.waitingFrames(queue); })
EM_JS(double, asc_page_gulp_frames, (void), { return page.sound.gulpFrames(); })
EM_JS(void, asc_page_queue_sound, (int queue, const int16_t *samples, int count),
      { page.sound.add(queue, HEAP16.slice(samples / 2, samples / 2 + count)); })

sound_device *asc_device_open(const asc_allocator *allocator, asc_error *error) {
    const int32_t queue = asc_page_open_sound(ASC_SOUND_RATE);
    if (queue < 0) {
        asc_fail(error, ASC_ERROR_PLATFORM, "this browser has no Web Audio");
        return NULL;
    }
    sound_device *device = asc_allocate(allocator, 1, sizeof *device, error);
    if (device != NULL) {
        device->queue = queue;
    }
    return device;
}

void asc_device_close(sound_device *device, const asc_allocator *allocator) {
    asc_release(allocator, device);
}

// Until the browser allows sound the queue reads as full, so nothing is mixed for it.
device_state asc_device_poll(sound_device *device) {
    const double waiting = ceil(asc_page_waiting_frames(device->queue) / CHUNK_FRAMES);
    return (device_state){.waiting = (int32_t)fmin(waiting, MOST_CHUNKS),
                          .gulp = (int32_t)ceil(asc_page_gulp_frames() / CHUNK_FRAMES),
                          .is_playing = waiting > 0};
}

void asc_device_queue(sound_device *device, const int16_t samples[CHUNK_SAMPLES]) {
    asc_page_queue_sound(device->queue, samples, CHUNK_SAMPLES);
}

// What is queued plays by itself.
void asc_device_play(sound_device *device) {
    (void)device;
}
