// The heap, as glibc counts it.
#include "faults/soak/soak.h"

#include <malloc.h>

size_t heap_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
