#include "base/memory.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

static void *heap_reallocate(void *user, void *block, size_t size) {
    (void)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

asc_allocator asc_allocator_or_heap(const asc_allocator *given) {
    if (given != NULL && given->reallocate != NULL) {
        return *given;
    }
    return (asc_allocator){.reallocate = heap_reallocate};
}

static void *resize(const asc_allocator *allocator, void *block, size_t count, size_t size,
                    asc_error *error) {
    size_t bytes = 0;
    void *resized = NULL;
    if (!__builtin_mul_overflow(count, size, &bytes)) {
        resized = allocator->reallocate(allocator->user, block, bytes > 0 ? bytes : 1);
    }
    if (resized == NULL) {
        asc_fail(error, ASC_ERROR_MEMORY, "out of memory for %zu items of %zu bytes", count, size);
    }
    return resized;
}

void *asc_allocate(const asc_allocator *allocator, size_t count, size_t size, asc_error *error) {
    void *block = resize(allocator, NULL, count, size, error);
    return block != NULL ? memset(block, 0, count * size) : NULL;
}

void asc_release(const asc_allocator *allocator, void *block) {
    if (block != NULL) {
        allocator->reallocate(allocator->user, block, 0);
    }
}

bool asc_reserve(const asc_allocator *allocator, void *items, int32_t *capacity, int64_t wanted,
                 size_t size, asc_error *error) {
    if (wanted <= *capacity) {
        return true;
    }
    if (wanted > INT32_MAX / 2) {
        asc_fail(error, ASC_ERROR_MEMORY, "out of memory for %lld items", (long long)wanted);
        return false;
    }
    int32_t grown = *capacity > 0 ? *capacity * 2 : FIRST_CAPACITY;
    if (grown < wanted) {
        grown = (int32_t)wanted;
    }
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = resize(allocator, block, (size_t)grown, size, error);
    if (block == NULL) {
        return false;
    }
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}
