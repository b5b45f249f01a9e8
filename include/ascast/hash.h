/** @file
 * A hash of plain data, to tell whether two runs of a simulation ended the same.
 */
#ifndef ASCAST_HASH_H
#define ASCAST_HASH_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** `hash`, at first 0, carried on over more bytes; NULL adds none. It is not cryptographic.
 *
 * Hash only structs that have no padding and no pointers.
 */
ASC_API uint64_t asc_hash(uint64_t hash, const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
