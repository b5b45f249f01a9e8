// The vector types, and what C's operators do with them on every processor.
#ifndef ASC_RENDER_LANES_TYPES_H
#define ASC_RENDER_LANES_TYPES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// KERNEL() gives each build's functions their own names.
#if defined(ASC_KERNEL_AVX512)
#define LANES 16
#define KERNEL(name) asc_##name##_avx512
#define KERNEL_NAME "avx512"
#elif defined(ASC_KERNEL_AVX2)
#define LANES 8
#define KERNEL(name) asc_##name##_avx2
#define KERNEL_NAME "avx2"
#else
#define LANES 4
#define KERNEL(name) asc_##name##_baseline
#define KERNEL_NAME "baseline"
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES))); // also masks: each lane 0 or -1
typedef uint32_t words __attribute__((vector_size(4 * LANES)));
typedef uint16_t halves __attribute__((vector_size(4 * LANES))); // two to a lane
typedef int16_t signed_halves __attribute__((vector_size(4 * LANES)));
typedef long long raw_bits __attribute__((vector_size(4 * LANES)));

// A list of each(lane, ...) for every lane in turn.
#define FOUR_LANES(each, first, ...)                                                               \
    each(first, __VA_ARGS__), each((first) + 1, __VA_ARGS__), each((first) + 2, __VA_ARGS__),      \
        each((first) + 3, __VA_ARGS__)
#if LANES == 16
#define EACH_LANE(each, ...)                                                                       \
    FOUR_LANES(each, 0, __VA_ARGS__), FOUR_LANES(each, 4, __VA_ARGS__),                            \
        FOUR_LANES(each, 8, __VA_ARGS__), FOUR_LANES(each, 12, __VA_ARGS__)
#elif LANES == 8
#define EACH_LANE(each, ...) FOUR_LANES(each, 0, __VA_ARGS__), FOUR_LANES(each, 4, __VA_ARGS__)
#else
#define EACH_LANE(each, ...) FOUR_LANES(each, 0, __VA_ARGS__)
#endif

#define SAME_IN(lane, value) (value)
#define COUNTED_FROM(lane, first) ((first) + (lane))
#define EVERY_LANE(value)                                                                          \
    { EACH_LANE(SAME_IN, value) }
#define LANE_NUMBERS ((ints){EACH_LANE(COUNTED_FROM, 0)})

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
