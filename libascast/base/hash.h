// The 64-bit FNV-1a hash.
#ifndef ASC_BASE_HASH_H
#define ASC_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define ASC_HASH_START UINT64_C(0xCBF29CE484222325)

// `hash`, at first ASC_HASH_START, carried on over more bytes.
static inline uint64_t asc_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return hash;
}

#endif
