// The public hash: FNV-1a, offset so that a caller starts it from 0.
#include "base/hash.h"

#include <ascast/hash.h>

uint64_t asc_hash(uint64_t hash, const void *bytes, size_t size) {
    return asc_hash_bytes(hash ^ ASC_HASH_START, bytes, bytes != NULL ? size : 0) ^ ASC_HASH_START;
}
