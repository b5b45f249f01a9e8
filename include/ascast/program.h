/** @file
 * A whole program in one call: its command line, files, sound and exit status. Part of
 * ascast-platform.
 *
 *     int main(int count, char **arguments) {
 *         const asc_program game = {sizeof game, .start = start, .tick = tick, .draw = draw};
 *         return asc_main(&game, count, arguments);
 *     }
 *
 * | Option | Meaning |
 * |---|---|
 * | `--script FILE` | Plays a script flat out, with no display, and exits. `-` is standard input. |
 * | `--display KIND` | `window`, `terminal` or `none`; by default, the first that opens. |
 * | `--data FOLDER` | Where the program's files are; by default, beside the executable. |
 * | `--help` | Prints these, and the program's own help. |
 *
 * The calls here that take an app need one that asc_main() made, except for the three that report.
 * With any other they fail with ASC_ERROR_STATE, or do nothing and give NULL.
 */
#ifndef ASCAST_PROGRAM_H
#define ASCAST_PROGRAM_H

#include <ascast/app.h>
#include <ascast/mixer.h>
#include <ascast/script.h>
#include <ascast/simulation.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Sets a program up, before its first tick. To fail, fill `error`, which starts as ASC_OK. */
typedef asc_status (*asc_start_callback)(asc_app *app, asc_error *error);

/** A program's callback that cannot fail. */
typedef void (*asc_app_callback)(asc_app *app);

/** What a program is made of. Every default is zero, so an initialiser may stand in for `_init`.
 *
 * Its strings, and all that the callbacks use, must be static or on the heap: in a browser
 * asc_main() returns at once, and the program runs on.
 */
typedef struct asc_program {
    uint32_t size;            /**< sizeof this struct. */
    const char *title;        /**< Of the window; default "ascast". */
    const char *help;         /**< What `--help` says first, such as the controls. */
    asc_start_callback start; /**< Optional. */
    asc_tick_callback tick;   /**< Optional. */
    asc_draw_callback draw;   /**< Required. */
    asc_app_callback report;  /**< Optional: adds to a script's `state`, by asc_app_report(). */
    asc_app_callback stop;    /**< Optional: frees what `start` made, even if that failed. */
    void *user;               /**< For asc_app_user(). */
} asc_program;

/** Fills in the defaults. */
ASC_API void asc_program_init(asc_program *program, size_t size);

/** Stands in for `main`: reads the command line, makes an app, runs it and frees it.
 *
 * Returns the exit status: 0, 1 for a failure or bad input, or 2 for a wrong command line. It
 * prints help and `state` to standard output, and the cause of a failure to standard error.
 * Callbacks are never given a NULL error.
 */
ASC_API int asc_main(const asc_program *program, int count, char **arguments);

/** Writes the path of one of the program's files: beside the executable, or under `--data`.
 *
 * Fails with ASC_ERROR_LIMIT if the path needs more than `size` bytes.
 */
ASC_API asc_status asc_app_path(const asc_app *app, const char *name, char *path, size_t size,
                                asc_error *error);

/** Loads a level from among the program's files. The app frees it, after `stop`. */
ASC_API asc_map *asc_app_load_level(asc_app *app, const char *name, asc_error *error);

/** Names the player that a script's `goto` moves and `state` reports, and the map that it is in.
 *
 * Unless `mark` is NULL, it also puts the player there, as asc_steering_go_to() does. Both must
 * last until the app ends or this is called again.
 */
ASC_API asc_status asc_app_set_player(asc_app *app, asc_controller *player, const asc_map *map,
                                      const char *mark, asc_error *error);

/** As asc_app_set_player(), for a simulation's player. `mark` may be NULL.
 *
 * `state` then has `health`, `foes` and `hash` too, and `end` checks that hash. Scripts gain `aim`,
 * which looks at the middle of the nearest foe in sight, if there is one. The player gets aim
 * help, as asc_app_set_aim_help() last chose it.
 */
ASC_API asc_status asc_app_set_simulation(asc_app *app, asc_simulation *simulation,
                                          const char *mark, asc_error *error);

/** A mixer that the app owns and plays through the sound device, which the first call opens.
 *
 * Under a script, or where there is no device, nothing is heard and its sounds do not advance.
 */
ASC_API asc_mixer *asc_app_mixer(asc_app *app);

/** The script that `--script` named, or NULL if a person is playing.
 *
 * Add commands to it in `start`; their `user` is the app. Under a script, leave the player's saved
 * settings and scores alone.
 */
ASC_API asc_script *asc_app_script(asc_app *app);

/** From a `report` callback, adds a number to the line of JSON, to three decimals; `null` if not
 * finite.
 *
 * Under asc_main(), the line already has `tick`, and with a player `x`, `y`, `z`, `yaw`, `pitch`
 * and `zone`.
 */
ASC_API void asc_app_report(asc_app *app, const char *name, double number);

/** As asc_app_report(), for text. NULL counts as empty. */
ASC_API void asc_app_report_text(asc_app *app, const char *name, const char *text);

/** Prints one line of JSON, with only what `report` adds, and flushes standard output.
 *
 * It is the `state` command for a program that makes its own app. From a `report`, it does nothing.
 */
ASC_API void asc_app_print_report(asc_app *app, asc_app_callback report);

#ifdef __cplusplus
}
#endif

#endif
