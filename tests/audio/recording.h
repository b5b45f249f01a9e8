// OpenAL Soft's wave writer, in place of a sound card, for this process and those that it starts.
#ifndef TESTS_AUDIO_RECORDING_H
#define TESTS_AUDIO_RECORDING_H

#include "audio/listening.h"

// Comes before a device is opened.
void recording_start(void);

// Leaves OpenAL only an ALSA device that does not exist, at which both complain.
void recording_unplug(void);

// Whether a device has been opened.
bool recording_exists(void);

void recording_remove(void);

// What has been written so far, from the first sound on. It lasts until the next call.
clip recording_read(void);

#endif
