#include "base/options.h"

#include "base/error.h"

#include <string.h>

void asc_options_fill(void *theirs, size_t size, const void *defaults, size_t our_size) {
    const uint32_t stated = (uint32_t)size;
    if (theirs == NULL || size < sizeof stated) {
        return;
    }
    memset(theirs, 0, size);
    memcpy(theirs, defaults, size < our_size ? size : our_size);
    memcpy(theirs, &stated, sizeof stated);
}

bool asc_options_read(void *ours, size_t our_size, const void *theirs, const char *type,
                      asc_error *error) {
    uint32_t stated = 0;
    if (theirs == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the %s is NULL", type);
        return false;
    }
    memcpy(&stated, theirs, sizeof stated);
    if (stated < sizeof stated || stated > our_size) {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "the %s gives its size as %u bytes, and this library's has %zu: fill it with "
                 "%s_init(), and use headers no newer than the library",
                 type, (unsigned)stated, our_size, type);
        return false;
    }
    memcpy((char *)ours + sizeof stated, (const char *)theirs + sizeof stated,
           stated - sizeof stated);
    return true;
}
