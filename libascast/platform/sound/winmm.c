// The sound device through WinMM's waveOut: a ring of buffers, which it marks as it finishes them.
#include "platform/sound/device.h"

#include "base/error.h"
#include "base/memory.h"

#include <windows.h>

#include <mmsystem.h>
#include <string.h>

enum { CHANNELS = 2, SAMPLE_BITS = 16, FRAME_BYTES = CHANNELS * sizeof(int16_t) };

// Windows mixes every 10 ms, and hands a buffer back up to a mix late. WinMM does not say so.
enum { GULP_CHUNKS = 4 };

struct sound_device {
    HWAVEOUT output;
    WAVEHDR headers[MOST_CHUNKS];
    int16_t samples[MOST_CHUNKS][CHUNK_SAMPLES];
    int32_t oldest, waiting; // the part of the ring that the device has
    bool is_playing;         // or else paused, so that a queue can fill before it starts
};

static bool prepare_buffers(sound_device *device) {
    for (int32_t index = 0; index < MOST_CHUNKS; index++) {
        WAVEHDR *header = &device->headers[index];
        header->lpData = (char *)device->samples[index];
        header->dwBufferLength = sizeof device->samples[index];
        if (waveOutPrepareHeader(device->output, header, sizeof *header) != MMSYSERR_NOERROR) {
            return false;
        }
    }
    return waveOutPause(device->output) == MMSYSERR_NOERROR;
}

sound_device *asc_device_open(const asc_allocator *allocator, asc_error *error) {
    sound_device *device = asc_allocate(allocator, 1, sizeof *device, error);
    if (device == NULL) {
        return NULL;
    }
    const WAVEFORMATEX format = {.wFormatTag = WAVE_FORMAT_PCM,
                                 .nChannels = CHANNELS,
                                 .nSamplesPerSec = ASC_SOUND_RATE,
                                 .nAvgBytesPerSec = ASC_SOUND_RATE * FRAME_BYTES,
                                 .nBlockAlign = FRAME_BYTES,
                                 .wBitsPerSample = SAMPLE_BITS};
    const bool is_open =
        waveOutOpen(&device->output, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == MMSYSERR_NOERROR;
    if (is_open && prepare_buffers(device)) {
        return device;
    }
    asc_fail(error, ASC_ERROR_PLATFORM,
             waveOutGetNumDevs() == 0 ? "there is no sound device"
                                      : "the sound device refuses to play");
    device->output = is_open ? device->output : NULL;
    asc_device_close(device, allocator);
    return NULL;
}

void asc_device_close(sound_device *device, const asc_allocator *allocator) {
    if (device->output != NULL) {
        waveOutReset(device->output);
        for (int32_t index = 0; index < MOST_CHUNKS; index++) {
            waveOutUnprepareHeader(device->output, &device->headers[index], sizeof(WAVEHDR));
        }
        waveOutClose(device->output);
    }
    asc_release(allocator, device);
}

// One of WinMM's threads sets the flag.
static bool is_done(const volatile WAVEHDR *header) {
    return (header->dwFlags & WHDR_DONE) != 0;
}

device_state asc_device_poll(sound_device *device) {
    while (device->waiting > 0 && is_done(&device->headers[device->oldest])) {
        device->oldest = (device->oldest + 1) % MOST_CHUNKS;
        device->waiting--;
    }
    if (device->waiting == 0 && device->is_playing) {
        waveOutPause(device->output);
        device->is_playing = false;
    }
    return (device_state){device->waiting, GULP_CHUNKS, device->is_playing};
}

// A device that has been unplugged takes nothing, and the sound is dropped.
void asc_device_queue(sound_device *device, const int16_t samples[CHUNK_SAMPLES]) {
    const int32_t next = (device->oldest + device->waiting) % MOST_CHUNKS;
    memcpy(device->samples[next], samples, sizeof device->samples[next]);
    if (waveOutWrite(device->output, &device->headers[next], sizeof(WAVEHDR)) == MMSYSERR_NOERROR) {
        device->waiting++;
    }
}

void asc_device_play(sound_device *device) {
    waveOutRestart(device->output);
    device->is_playing = true;
}
