/** @file
 * Running an app from a script or a recording. Part of ascast-platform.
 *
 * Each way gives the program the same ticks, and keyboard and mouse have no part in them.
 */
#ifndef ASCAST_PLAYBACK_H
#define ASCAST_PLAYBACK_H

#include <ascast/app.h>
#include <ascast/script.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How long the frames of a timedemo took, in seconds. Its layout is frozen. */
typedef struct asc_frame_times {
    int64_t frames;       /**< How many there were. With none, the times are 0. */
    double total;         /**< All of them together. */
    double median;        /**< Half took no longer than this. */
    double percentile_99; /**< 99 in 100 took no longer than this. */
    double worst;         /**< The longest. */
} asc_frame_times;

/** Ticks flat out as a script says, until it or the app is over.
 *
 * A window shows the progress; a headless display draws only for asc_app_save_shot(). It returns
 * when it is done, in a browser too, where nothing shows meanwhile.
 */
ASC_API asc_status asc_app_play_script(asc_app *app, asc_script *script,
                                       const asc_script_host *host, asc_error *error);

/** Plays a script by the clock, until it or the app is over. Esc ends the app; F is full screen.
 *
 * It ends and returns as asc_app_run() does, so `script` and `host` must last until `on_end`.
 */
ASC_API int asc_app_watch_script(asc_app *app, asc_script *script, const asc_script_host *host,
                                 asc_end_callback on_end, void *user);

/** One frame of that, for a program with its own loop: the ticks owed for `seconds`, and one draw.
 *
 * It calls the asc_app_on_frame() callback, but does not poll the display. Call it until
 * asc_script_is_over().
 */
ASC_API asc_status asc_app_step_script(asc_app *app, asc_script *script,
                                       const asc_script_host *host, double seconds,
                                       asc_error *error);

/** Plays a script flat out with a frame for every tick, on any display, and times the frames.
 *
 * A frame is the script's commands, the tick, the draw and presenting, which in a window does not
 * wait for the monitor. Keys and the end are as for asc_app_watch_script(). `times` is filled
 * before `on_end`, even if the script fails.
 */
ASC_API int asc_app_time_script(asc_app *app, asc_script *script, const asc_script_host *host,
                                asc_frame_times *times, asc_end_callback on_end, void *user);

#ifdef __cplusplus
}
#endif

#endif
