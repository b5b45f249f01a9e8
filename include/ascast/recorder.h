/** @file
 * Recording: writes play down, as it goes, as a script that gives the same commands bit for bit.
 *
 * docs/scripts.md has the format. Once a line cannot be written, every later call fails in the same
 * way, and what was written before can still be played.
 */
#ifndef ASCAST_RECORDER_H
#define ASCAST_RECORDER_H

#include <ascast/script.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Equal ticks share a line, up to this many. They are all that a crash can lose. */
enum { ASC_RECORDER_MAX_RUN = 300 };

/** Takes the next whole lines of a recording. To fail, fill `error` and return its status. */
typedef asc_status (*asc_recorder_callback)(void *user, const char *text, size_t length,
                                            asc_error *error);

/** Starts a recording whose text goes to a callback. Free it with asc_recorder_destroy().
 *
 * Buttons are written as the actions of `input` that hold them. It must outlive the recorder.
 */
ASC_API asc_recorder *asc_recorder_create(asc_recorder_callback write, void *user,
                                          const asc_input *input, const asc_allocator *allocator,
                                          asc_error *error);

/** As asc_recorder_create(), into a file, which it makes or empties at once. */
ASC_API asc_recorder *asc_recorder_open(const char *path, const asc_input *input,
                                        const asc_allocator *allocator, asc_error *error);

/** Frees a recorder. One that was not finished leaves a recording with no hash. NULL is allowed. */
ASC_API void asc_recorder_destroy(asc_recorder *recorder);

/** Notes how the program was started, such as "seed" and "7", for asc_script_run_setup().
 *
 * After the first command it fails with ASC_ERROR_STATE.
 */
ASC_API asc_status asc_recorder_add_setup(asc_recorder *recorder, const char *name,
                                          const char *value, asc_error *error);

/** Adds the command of a tick that the simulation has run. An action must hold each of its buttons.
 *
 * It fails with ASC_ERROR_LIMIT when the recording is as long as a script may be.
 */
ASC_API asc_status asc_recorder_add_tick(asc_recorder *recorder, const asc_command *command,
                                         asc_error *error);

/** Ends the recording with the simulation's hash. Later calls fail with ASC_ERROR_STATE. */
ASC_API asc_status asc_recorder_finish(asc_recorder *recorder, uint64_t hash, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
