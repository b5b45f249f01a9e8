// Lists in words, such as "easy, normal, hard".
#ifndef MALL_BASE_LIST_H
#define MALL_BASE_LIST_H

#include <stdio.h>
#include <string.h>

// Adds an item to the text in a buffer of `size` bytes, after `joint` unless it is the first.
static inline void append_to_list(char *list, size_t size, const char *joint, const char *item) {
    const size_t used = strlen(list);
    (void)snprintf(list + used, size - used, "%s%s", used > 0 ? joint : "", item);
}

#endif
