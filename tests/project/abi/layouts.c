// Asserts each public struct's size and offsets, and each constant's value, as it is compiled.
#include <ascast/platform.h>

typedef struct {
    char before;
    double number;
} alignment_probe;

#define FOR_THIS_MACHINE(wide, narrow, x86)                                                        \
    (sizeof(void *) == 8 ? (wide) : offsetof(alignment_probe, number) == 8 ? (narrow) : (x86))

#define STRUCT(type, ...)                                                                          \
    _Static_assert(sizeof(type) == FOR_THIS_MACHINE(__VA_ARGS__), "the size of " #type);
#define OPTIONS STRUCT
#define FIELD(type, field, ...)                                                                    \
    _Static_assert(offsetof(type, field) == FOR_THIS_MACHINE(__VA_ARGS__),                         \
                   "the offset of " #type "." #field);
#define CONSTANT(name, value) _Static_assert((name) == (value), "the value of " #name);

#include "layouts.def"
