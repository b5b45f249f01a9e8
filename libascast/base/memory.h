// Memory through the caller's allocator, and arrays that grow.
#ifndef ASC_BASE_MEMORY_H
#define ASC_BASE_MEMORY_H

#include <ascast/base.h>

// The allocator to keep in an object: `given`, or the C library's heap for NULL.
asc_allocator asc_allocator_or_heap(const asc_allocator *given);

// `count` zeroed items, or NULL with ASC_ERROR_MEMORY in `error`. A count of 0 still gives a block.
void *asc_allocate(const asc_allocator *allocator, size_t count, size_t size, asc_error *error);

// Frees a block; NULL is allowed.
void asc_release(const asc_allocator *allocator, void *block);

// An array that grows at its end. All zeroes is an empty one.
#define ASC_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

// Makes room for `extra` more items in an ASC_ARRAY. False, with `error` filled, if it cannot.
#define ASC_RESERVE(allocator, array, extra, error)                                                \
    asc_reserve((allocator), &(array).items, &(array).capacity, (int64_t)(array).count + (extra),  \
                sizeof *(array).items, (error))

// `items` is the address of the array's pointer.
bool asc_reserve(const asc_allocator *allocator, void *items, int32_t *capacity, int64_t wanted,
                 size_t size, asc_error *error);

#endif
