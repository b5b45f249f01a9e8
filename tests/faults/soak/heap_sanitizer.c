// The heap, as AddressSanitizer counts it.
#include "faults/soak/soak.h"

#include <sanitizer/allocator_interface.h>

size_t heap_bytes(void) {
    return __sanitizer_get_current_allocated_bytes();
}
