// What text and menus may be given as an alignment.
#ifndef ASC_CELLS_ALIGNMENT_H
#define ASC_CELLS_ALIGNMENT_H

#include <ascast/text.h>

static inline bool is_alignment(int32_t align) {
    return align >= ASC_ALIGN_START && align <= ASC_ALIGN_END;
}

#endif
