// The vector types, and what C's operators do with them on every processor.
#ifndef ASC_RENDER_LANES_TYPES_H
#define ASC_RENDER_LANES_TYPES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// KERNEL() gives each build's functions their own names.
#ifdef ASC_KERNEL_AVX2
#define LANES 8
#define KERNEL(name) asc_##name##_avx2
#else
#define LANES 4
#define KERNEL(name) asc_##name##_baseline
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES))); // also masks: each lane 0 or -1
typedef uint32_t words __attribute__((vector_size(4 * LANES)));
typedef uint16_t halves __attribute__((vector_size(4 * LANES))); // two to a lane
typedef long long raw_bits __attribute__((vector_size(4 * LANES)));

#if LANES == 8
#define EVERY_LANE(value)                                                                          \
    { value, value, value, value, value, value, value, value }
#define LANE_NUMBERS ((ints){0, 1, 2, 3, 4, 5, 6, 7})
#else
#define EVERY_LANE(value)                                                                          \
    { value, value, value, value }
#define LANE_NUMBERS ((ints){0, 1, 2, 3})
#endif

ALWAYS_INLINE floats splat(float value) {
    return (floats)EVERY_LANE(value);
}

ALWAYS_INLINE ints splat_int(int32_t value) {
    return (ints)EVERY_LANE(value);
}

ALWAYS_INLINE words splat_word(uint32_t value) {
    return (words)EVERY_LANE(value);
}

ALWAYS_INLINE floats to_floats(ints value) {
    return __builtin_convertvector(value, floats);
}

typedef struct widened {
    halves low, high;
} widened;

#endif
