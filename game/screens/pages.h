// What each page holds and how it looks.
#ifndef MALL_SCREENS_PAGES_H
#define MALL_SCREENS_PAGES_H

#include "screens/form.h"

typedef struct page_row {
    const char *title; // of the panel, on a page that has no sign
    void (*write)(form *sheet);
    int32_t columns, least_rows; // of the panel: the banner takes only what that leaves
    int32_t most_rows;           // which leave the picture some room; 0 for no limit
    int32_t align, vertical_align;
    bool is_airy;
    bool follows_changes;     // it is written anew when one of its choices changes
    asc_colour veil;          // over the picture
    deed back, click_outside; // what those do
} page_row;

extern const page_row page_rows[PAGE_COUNT];

#endif
