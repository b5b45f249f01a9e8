/** @file
 * Running an app from a script. Part of ascast-platform.
 */
#ifndef ASCAST_PLAYBACK_H
#define ASCAST_PLAYBACK_H

#include <ascast/script.h>

#ifdef __cplusplus
extern "C" {
#endif

struct asc_app;

/** Ticks flat out as a script says, until it or the app is over. Keyboard and mouse are ignored.
 *
 * A window shows the progress; a headless display draws only for asc_app_save_shot().
 */
ASC_API asc_status asc_app_play(struct asc_app *app, asc_script *script,
                                const asc_script_host *host, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
