/** @file
 * Scripts: text that plays in place of a person, for tests, screenshots and bug reports.
 *
 * docs/scripts.md lists the commands. A script works the same actions as the keyboard does, so it
 * goes through the program's real tick. A fault fails with `file:line:column: cause`.
 */
#ifndef ASCAST_SCRIPT_H
#define ASCAST_SCRIPT_H

#include <ascast/steering.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most ticks that one `hold` or `wait` may take. */
enum { ASC_SCRIPT_MAX_TICKS = 10000000 };

/** Commands, and how far through them it has got. */
typedef struct asc_script asc_script;

/** Writes play down as a script: see <ascast/recorder.h>. */
typedef struct asc_recorder asc_recorder;

/** Carries out a command whose arguments asc_script_word() and asc_script_number() give.
 *
 * To fail, fill `error`, which is never NULL, and return its status. The script adds the position.
 */
typedef asc_status (*asc_script_callback)(void *user, asc_script *script, asc_error *error);

/** What a script acts on. A command that needs something left NULL is an error. */
typedef struct asc_script_host {
    uint32_t size;                /**< sizeof this struct. */
    asc_input *input;             /**< For `hold`, `tap`, `point` and fingers. */
    asc_steering *steering;       /**< For `goto`, `turn` and `pitch`. */
    const asc_map *map;           /**< For `goto`. */
    asc_controller *player;       /**< For `goto`. */
    asc_script_callback shot;     /**< Saves a picture to the file that argument 0 names. */
    asc_script_callback state;    /**< Prints the program's state. */
    void *user;                   /**< Handed to every callback. */
    uint64_t (*hash)(void *user); /**< For `end`: the hash of the simulation. */
    asc_recorder *recorder; /**< If set, it gets `goto`, `turn`, `pitch`, `point` and added ones. */
    /** For `screen`: changes the display's size, as asc_display_set_size() does. */
    asc_status (*screen)(void *user, int32_t width, int32_t height, asc_error *error);
} asc_script_host;

/** Splits `length` bytes, up to 16 MiB, of text into commands; `name` is the file that errors speak
 * of.
 *
 * A recording from a newer version is refused. Free the script with asc_script_destroy().
 */
ASC_API asc_script *asc_script_parse(const char *name, const char *text, size_t length,
                                     const asc_allocator *allocator, asc_error *error);

/** As asc_script_parse(), from a file. The path "-" is standard input. */
ASC_API asc_script *asc_script_load(const char *path, const asc_allocator *allocator,
                                    asc_error *error);

/** Frees a script. NULL is allowed. */
ASC_API void asc_script_destroy(asc_script *script);

/** Adds a command of the program's own, which takes no time.
 *
 * `usage` is its lower-case name and a word for each argument, such as "give ITEM COUNT". One name
 * may have several usages, each with its own number of arguments.
 */
ASC_API asc_status asc_script_add_command(asc_script *script, const char *usage,
                                          asc_script_callback callback, asc_error *error);

/** Calls `callback` for each `setup NAME VALUE` line that a recording opens with.
 *
 * Do so before playing, to start the program as it was. NAME is argument 0, and VALUE is 1.
 */
ASC_API asc_status asc_script_run_setup(asc_script *script, asc_script_callback callback,
                                        void *user, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_script_host_init(asc_script_host *host, size_t size);

/** Carries out commands until one needs a tick, or none is left.
 *
 * Unless asc_script_is_over() then says so, run one tick and call this again. A failure ends the
 * script, and what earlier commands did stays done. A recording that ends on another hash than
 * the host's fails with ASC_ERROR_STATE. `host` is read again after each command, which may change
 * it.
 */
ASC_API asc_status asc_script_advance(asc_script *script, const asc_script_host *host,
                                      asc_error *error);

/** Whether the coming tick is a recorded one, and if so its command, to use in place of steering's.
 *
 * False if either is NULL.
 */
ASC_API bool asc_script_recorded_command(const asc_script *script, asc_command *command);

/** Whether a script has an `end`, which a recording that was cut short lacks. False for NULL. */
ASC_API bool asc_script_has_end(const asc_script *script);

/** Whether a script has ended or failed. True for NULL. */
ASC_API bool asc_script_is_over(const asc_script *script);

/** In a callback, an argument of the command, counting from 0, or NULL if there is none such.
 *
 * It lives as long as the script. If the callback fails, the error points at the last one it read.
 */
ASC_API const char *asc_script_word(asc_script *script, int32_t argument);

/** In a callback, reads an argument as a finite number, whatever the locale. */
ASC_API asc_status asc_script_number(asc_script *script, int32_t argument, float *number,
                                     asc_error *error);

/** As asc_script_number(), for a whole number from `least` to `most`. */
ASC_API asc_status asc_script_integer(asc_script *script, int32_t argument, int32_t least,
                                      int32_t most, int32_t *number, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
