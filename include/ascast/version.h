/** @file
 * The version of these headers, and of the library that a program has loaded.
 *
 * A program needs a library no older than the headers that it was built with.
 */
#ifndef ASCAST_VERSION_H
#define ASCAST_VERSION_H

#include <ascast/base.h>

#define ASC_VERSION_MAJOR 1 /**< Goes up when older programs would break. */
#define ASC_VERSION_MINOR 0 /**< Goes up when something is added. */
#define ASC_VERSION_PATCH 0 /**< Goes up for fixes alone. */

/** A version as one number that later versions exceed: 1.2.3 is 1002003. It works in `#if`. */
#define ASC_VERSION_OF(major, minor, patch) ((major)*1000000 + (minor)*1000 + (patch))

/** The headers' version as a number: `#if ASC_VERSION >= ASC_VERSION_OF(1, 0, 0)`. */
#define ASC_VERSION ASC_VERSION_OF(ASC_VERSION_MAJOR, ASC_VERSION_MINOR, ASC_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {
#endif

/** The library's version as "major.minor.patch". The string is static. */
ASC_API const char *asc_version(void);

/** The library's version as a number, to compare with #ASC_VERSION. */
ASC_API int32_t asc_version_number(void);

#ifdef __cplusplus
}
#endif

#endif
