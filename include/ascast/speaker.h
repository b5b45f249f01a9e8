/** @file
 * The speaker, in ascast-platform: carries a mixer's output to the system's sound device.
 *
 * It has no thread and never waits: the program feeds it once a frame. Use all speakers from one
 * thread, because OpenAL has one current context.
 */
#ifndef ASCAST_SPEAKER_H
#define ASCAST_SPEAKER_H

#include <ascast/mixer.h>

#ifdef __cplusplus
extern "C" {
#endif

/** An open sound device. */
typedef struct asc_speaker asc_speaker;

/** Opens the default device; `allocator` may be NULL. Close it with asc_speaker_destroy().
 *
 * Fails with ASC_ERROR_PLATFORM where there is none, or the library was built without OpenAL. The
 * system's sound libraries complain on standard error, so that is shut for the length of the call.
 */
ASC_API asc_speaker *asc_speaker_create(const asc_allocator *allocator, asc_error *error);

/** Closes a speaker. NULL is allowed. */
ASC_API void asc_speaker_destroy(asc_speaker *speaker);

/** Mixes as much as the device will need before the next call. A NULL speaker does nothing.
 *
 * The amount follows the recent pace of the calls. Below four calls a second there is silence, and
 * the mixer stands still.
 */
ASC_API void asc_speaker_feed(asc_speaker *speaker, asc_mixer *mixer);

/** Seconds of sound that the last feed left waiting, besides the system's own buffers; 0 for NULL.
 */
ASC_API float asc_speaker_latency(const asc_speaker *speaker);

/** How often the device has run dry between feeds; 0 for NULL. */
ASC_API int32_t asc_speaker_underruns(const asc_speaker *speaker);

#ifdef __cplusplus
}
#endif

#endif
