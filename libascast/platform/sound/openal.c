// The sound device through OpenAL: one streaming source, and a ring of buffers.
#include "platform/sound/device.h"

#include "base/error.h"
#include "base/memory.h"

// Their folder is AL or, on macOS, OpenAL. The build names it.
#include <al.h>
#include <alc.h>

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

// Mixes a second. A device may ignore the wish, or not say what it chose.
enum { WISHED_REFRESH = 100, ASSUMED_REFRESH = 40 };

struct sound_device {
    ALCdevice *device;
    ALCcontext *context;
    ALuint source, buffers[MOST_CHUNKS];
    int32_t next_buffer, gulp;
};

// ALSA and OpenAL Soft print their failures, and only ALSA can be asked not to. Returns what
// restore_errors() needs.
static int shut_errors(void) {
    fflush(stderr);
    const int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    const int nowhere = saved >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

static void restore_errors(int saved) {
    if (saved >= 0) {
        fflush(stderr);
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}

static bool connect_source(sound_device *output) {
    const ALCint wishes[] = {ALC_FREQUENCY, ASC_SOUND_RATE, ALC_REFRESH, WISHED_REFRESH, 0};
    output->device = alcOpenDevice(NULL);
    output->context = output->device != NULL ? alcCreateContext(output->device, wishes) : NULL;
    if (output->context == NULL || !alcMakeContextCurrent(output->context)) {
        return false;
    }
    alGenSources(1, &output->source);
    alGenBuffers(MOST_CHUNKS, output->buffers);
    if (alGetError() != AL_NO_ERROR) {
        return false;
    }
    // The mix is panned already, and OpenAL Soft would place its sides as two virtual speakers.
    if (alIsExtensionPresent("AL_SOFT_direct_channels")) {
        alSourcei(output->source, alGetEnumValue("AL_DIRECT_CHANNELS_SOFT"), AL_TRUE);
    }
    ALCint refresh = 0;
    alcGetIntegerv(output->device, ALC_REFRESH, 1, &refresh);
    output->gulp = (int32_t)ceil((double)ASC_SOUND_RATE / CHUNK_FRAMES /
                                 (refresh > 0 ? refresh : ASSUMED_REFRESH));
    return true;
}

sound_device *asc_device_open(const asc_allocator *allocator, asc_error *error) {
    sound_device *device = asc_allocate(allocator, 1, sizeof *device, error);
    if (device == NULL) {
        return NULL;
    }
    const int saved = shut_errors();
    if (!connect_source(device)) {
        asc_fail(error, ASC_ERROR_PLATFORM,
                 device->device == NULL ? "there is no sound device"
                                        : "the sound device refuses to play");
        asc_device_close(device, allocator);
        device = NULL;
    }
    restore_errors(saved);
    return device;
}

void asc_device_close(sound_device *device, const asc_allocator *allocator) {
    if (device->context != NULL) {
        alcMakeContextCurrent(device->context);
        alDeleteSources(1, &device->source);
        alDeleteBuffers(MOST_CHUNKS, device->buffers);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(device->context);
    }
    if (device->device != NULL) {
        alcCloseDevice(device->device);
    }
    asc_release(allocator, device);
}

device_state asc_device_poll(sound_device *device) {
    if (alcGetCurrentContext() != device->context) {
        alcMakeContextCurrent(device->context);
    }
    // The state is read first: a source seen stopped has finished every buffer, so none is played
    // twice when it starts again.
    ALint state = AL_STOPPED;
    ALint played = 0;
    ALint queued = 0;
    alGetSourcei(device->source, AL_SOURCE_STATE, &state);
    alGetSourcei(device->source, AL_BUFFERS_PROCESSED, &played);
    alGetSourcei(device->source, AL_BUFFERS_QUEUED, &queued);
    ALuint spent[MOST_CHUNKS];
    alSourceUnqueueBuffers(device->source, played, spent);
    return (device_state){queued - played, device->gulp, state == AL_PLAYING};
}

void asc_device_queue(sound_device *device, const int16_t samples[CHUNK_SAMPLES]) {
    const ALuint buffer = device->buffers[device->next_buffer];
    device->next_buffer = (device->next_buffer + 1) % MOST_CHUNKS;
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, CHUNK_SAMPLES * sizeof *samples,
                 ASC_SOUND_RATE);
    alSourceQueueBuffers(device->source, 1, &buffer);
}

void asc_device_play(sound_device *device) {
    alSourcePlay(device->source);
}
