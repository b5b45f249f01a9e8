// Eight numbers of 16 bits, which every processor that the library is built for works on at once.
#ifndef ASC_FORMATS_RASTER_SHORTS_H
#define ASC_FORMATS_RASTER_SHORTS_H

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { ASC_SHORTS = 8 };

typedef uint16_t asc_shorts __attribute__((vector_size(16)));
typedef int16_t asc_signed_shorts __attribute__((vector_size(16)));

static inline asc_shorts asc_load_shorts(const void *from) {
    asc_shorts value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void asc_store_shorts(void *to, asc_shorts value) {
    memcpy(to, &value, sizeof value);
}

static inline asc_shorts asc_all_shorts(uint16_t value) {
    return (asc_shorts){0} + value;
}

// Eight bytes, one to a lane.
static inline asc_shorts asc_widen_bytes(const void *from) {
    typedef uint8_t bytes __attribute__((vector_size(16)));
    typedef uint64_t longs __attribute__((vector_size(16)));
    uint64_t eight;
    memcpy(&eight, from, sizeof eight);
    return (asc_shorts)__builtin_shufflevector((bytes)(longs){eight, 0}, (bytes){0}, 0, 16, 1, 17,
                                               2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// The upper halves of the products. GCC does not find the instruction by itself.
static inline asc_shorts asc_multiply_high(asc_shorts a, asc_shorts b) {
#ifdef __SSE2__
    return (asc_shorts)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
#else
    typedef uint32_t wide __attribute__((vector_size(32)));
    return __builtin_convertvector(
        __builtin_convertvector(a, wide) * __builtin_convertvector(b, wide) >> 16, asc_shorts);
#endif
}

// The lesser of each pair, where all are under 2 to the 15th.
static inline asc_shorts asc_least_shorts(asc_shorts a, asc_shorts b) {
#ifdef __SSE2__
    return (asc_shorts)_mm_min_epi16((__m128i)a, (__m128i)b);
#else
    const asc_shorts is_less = (asc_shorts)(a < b);
    return (a & is_less) | (b & ~is_less);
#endif
}

#endif
