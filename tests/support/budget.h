// An allocator that counts, and that can be made to run out.
#ifndef TESTS_BUDGET_H
#define TESTS_BUDGET_H

#include <ascast/base.h>

typedef struct budget {
    int32_t requests;   // So far, refused ones included.
    int32_t live;       // Blocks not yet freed.
    int32_t refuse_one; // The request to refuse, counting from 1; 0 for none.
    size_t bytes, peak; // In live blocks, and the most that there have been.
    size_t most_bytes;  // Requests that would take `bytes` past this are refused; 0 for no cap.
} budget;

asc_allocator budget_allocator(budget *counts);

// That allocator's function, whose `user` is the budget.
void *budget_reallocate(void *user, void *block, size_t size);

// An allocator with a cap of `most_bytes`. The test is also ended if it takes `most_seconds` more
// of the processor's time, which a loaded machine does not stretch.
asc_allocator capped_allocator(budget *counts, size_t most_bytes, int32_t most_seconds);

// Runs `work` once for each request that it makes, with that request refused. Each run must free
// all that it took, and end in success or ASC_ERROR_MEMORY.
void refuse_each_request(bool (*work)(const asc_allocator *allocator, asc_error *error));

#endif
