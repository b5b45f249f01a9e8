// The ranges of the numbers in sounds, voices, buses and the mixer's options.
#ifndef ASC_AUDIO_RANGES_H
#define ASC_AUDIO_RANGES_H

#include <ascast/mixer.h>

// Each of these returns false, with ASC_ERROR_ARGUMENT and the field at fault in `error`.
bool asc_check_mixer_options(const asc_mixer_options *options, asc_error *error);
bool asc_check_voice(const asc_voice *voice, asc_error *error);
bool asc_check_bus(const asc_bus *bus, asc_error *error);
bool asc_check_bus_index(int32_t index, asc_error *error);

#endif
