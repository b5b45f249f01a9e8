#include "support/budget.h"

#include <check.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

void *budget_reallocate(void *user, void *block, size_t size) {
    budget *counts = user;
    const size_t others = counts->bytes - malloc_usable_size(block);
    if (size == 0) {
        counts->live -= block != NULL;
        counts->bytes = others;
        free(block);
        return NULL;
    }
    if (++counts->requests == counts->refuse_one ||
        (counts->most_bytes > 0 && others + size > counts->most_bytes)) {
        return NULL;
    }
    counts->live += block == NULL;
    void *resized = realloc(block, size);
    counts->bytes = others + malloc_usable_size(resized);
    counts->peak = counts->bytes > counts->peak ? counts->bytes : counts->peak;
    return resized;
}

asc_allocator budget_allocator(budget *counts) {
    return (asc_allocator){budget_reallocate, counts};
}

asc_allocator capped_allocator(budget *counts, size_t most_bytes, int32_t most_seconds) {
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_CPU, &limit), 0);
    limit.rlim_cur = (rlim_t)(clock() / CLOCKS_PER_SEC) + 1 + (rlim_t)most_seconds;
    ck_assert_int_eq(setrlimit(RLIMIT_CPU, &limit), 0);
    *counts = (budget){.most_bytes = most_bytes};
    return budget_allocator(counts);
}

void refuse_each_request(bool (*work)(const asc_allocator *allocator, asc_error *error)) {
    for (int32_t refused = 1;; refused++) {
        budget counts = {.refuse_one = refused};
        const asc_allocator allocator = budget_allocator(&counts);
        asc_error error = {0};
        const bool worked = work(&allocator, &error);
        ck_assert_int_eq(counts.live, 0);
        ck_assert(worked || error.status == ASC_ERROR_MEMORY);
        if (counts.requests < refused) {
            ck_assert(worked && refused > 1);
            return;
        }
    }
}
