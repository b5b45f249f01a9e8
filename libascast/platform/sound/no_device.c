// The sound device of a build without OpenAL. It never opens, so nothing else here is called.
#include "platform/sound/device.h"

#include "base/error.h"

sound_device *asc_device_open(const asc_allocator *allocator, asc_error *error) {
    (void)allocator;
    asc_fail(error, ASC_ERROR_PLATFORM, "ascast-platform was built without OpenAL");
    return NULL;
}

void asc_device_close(sound_device *device, const asc_allocator *allocator) {
    (void)device;
    (void)allocator;
}

device_state asc_device_poll(sound_device *device) {
    (void)device;
    return (device_state){0};
}

void asc_device_queue(sound_device *device, const int16_t samples[CHUNK_SAMPLES]) {
    (void)device;
    (void)samples;
}

void asc_device_play(sound_device *device) {
    (void)device;
}
