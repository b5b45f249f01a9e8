/** @file
 * Errors, memory, vectors and colours, and the rules that hold in every header.
 *
 * **Units** are metres, seconds and radians. x is east, y north, z up; yaw 0 faces +x and grows
 * counter-clockwise. Text is UTF-8.
 *
 * **Names** are `asc_`, the object, then the deed. `_create` makes an object, `_parse` makes one
 * from text or bytes in memory, `_load` from a file, and `_destroy` frees it; with `_into` they
 * fill one that exists. `add_` gives an id where what it adds has one, and `find_` searches, most
 * often for the id that has a name. A getter is a noun, with `read_` before it where the plain name
 * is a type or gives a pointer for writing. `_step` lets time pass, and `_update` acts on input. A
 * limit has `MAX` in its name. A call takes its allocator from its option struct if it has one, and
 * otherwise as an argument.
 *
 * **Errors.** A call that can fail takes an asc_error last, which may be NULL. On failure it fills
 * the error and returns its status, NULL or ASC_NONE. It changes nothing else, unless its comment
 * says so. A call that succeeds leaves the error alone.
 *
 * **Bad arguments** never crash a call or harm an object, short of a pointer to freed memory or to
 * less than a count says. Unless its comment says otherwise, a call that can fail refuses NULL, an
 * unknown id, a negative count, and NaN or infinity in any number that it uses; and a call that
 * cannot fail does nothing for a NULL object or an unknown id, and gives 0, false, NULL or
 * ASC_NONE.
 *
 * **Option structs** start with their size. Fill one with its `_init` function, passing `sizeof`
 * it, then change the fields that matter. The library copies what it keeps, strings included. A
 * struct with no `size` is **frozen**: its layout stays the same throughout a major version.
 *
 * **Threads.** The core library has no global state, and starts no thread. Any number of threads
 * may call functions that take an object as `const`; a call that takes it otherwise needs it to
 * itself.
 */
#ifndef ASCAST_BASE_H
#define ASCAST_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** Marks the functions that the shared libraries export. */
#if defined(_WIN32) && defined(ASC_BUILDING)
#define ASC_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ASC_API __attribute__((visibility("default")))
#else
#define ASC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** How a call ended: ASC_OK or one of the ASC_ERROR values. */
typedef int32_t asc_status;

/** The values of an asc_status. */
enum {
    ASC_OK = 0,             /**< Success. */
    ASC_ERROR_ARGUMENT = 1, /**< An argument is NULL, out of range or not finite. */
    ASC_ERROR_MEMORY = 2,   /**< The allocator refused. */
    ASC_ERROR_LIMIT = 3,    /**< The input is past a stated limit. */
    ASC_ERROR_FORMAT = 4,   /**< Text or a file's content is malformed. */
    ASC_ERROR_FILE = 5,     /**< A file cannot be read or written. */
    ASC_ERROR_STATE = 6,    /**< The object is not ready for this call. */
    ASC_ERROR_PLATFORM = 7, /**< The system refused: no window, no OpenGL. */
};

/** Why a call failed. */
typedef struct asc_error {
    asc_status status; /**< The kind of failure. */
    char message[508]; /**< One line that names the cause, with no control character. */
} asc_error;

/** Names a material, prop, door or the like within its map. Ids count up from 0. */
typedef int32_t asc_id;

/** The id of nothing. */
enum { ASC_NONE = -1 };

/** Where an object gets its memory. Pass NULL for the C library's heap. */
typedef struct asc_allocator {
    /** Works as `realloc`, except that size 0 frees the block and returns NULL. */
    void *(*reallocate)(void *user, void *block, size_t size);
    void *user; /**< Handed to `reallocate`. */
} asc_allocator;

/** A point or direction on the floor plan. */
typedef struct asc_vec2 {
    float x, y; /**< East and north, unless the call says otherwise. */
} asc_vec2;

/** A point or direction in the world. */
typedef struct asc_vec3 {
    float x, y, z; /**< East, north and up. */
} asc_vec3;

/** A rectangle of cells or tiles: its corner with the least x and y, and its size. */
typedef struct asc_rect {
    int32_t x, y;          /**< The corner. */
    int32_t width, height; /**< Along x and y. */
} asc_rect;

/** An sRGB colour. Alpha 255 is opaque; where a colour is optional, alpha 0 means none. */
typedef struct asc_colour {
    uint8_t r, g, b, a; /**< Red, green, blue and alpha, each from 0 to 255. */
} asc_colour;

/** Fills `error`, which may be NULL, and returns `status`: how a callback of yours fails.
 *
 * The message is copied, and cut between characters if it is too long. NULL is an empty one.
 * Control characters, and bytes that are not UTF-8, become question marks. */
ASC_API asc_status asc_error_set(asc_error *error, asc_status status, const char *message);

/** The opaque colour written as 0xRRGGBB. */
ASC_API asc_colour asc_rgb(uint32_t hex);

/** The colour `share` of the way from `a` to `b`, alpha included. Channels round down.
 *
 * `share` is held from 0 to 1, and NaN is 0.
 */
ASC_API asc_colour asc_colour_mix(asc_colour a, asc_colour b, float share);

/** A colour with its alpha times `opacity`, rounded down and held from 0 to 255. NaN gives 0. */
ASC_API asc_colour asc_colour_fade(asc_colour colour, float opacity);

/** A colour with its red, green and blue times `brightness`, held as by asc_colour_fade(). */
ASC_API asc_colour asc_colour_scale(asc_colour colour, float brightness);

#ifdef __cplusplus
}
#endif

#endif
