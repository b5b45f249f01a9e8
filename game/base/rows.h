// Finds a table's row by its name.
#ifndef MALL_BASE_ROWS_H
#define MALL_BASE_ROWS_H

#include <ascast/base.h>

#include <string.h>
#include <strings.h>

// Each row starts with its name, which matches in any letter case. ASC_NONE if none does.
static inline int32_t row_named(const void *table, size_t row_size, int32_t count,
                                const char *name) {
    for (int32_t row = 0; row < count; row++) {
        const char *own = NULL;
        memcpy(&own, (const char *)table + (size_t)row * row_size, sizeof own);
        if (strcasecmp(own, name) == 0) {
            return row;
        }
    }
    return ASC_NONE;
}

#endif
