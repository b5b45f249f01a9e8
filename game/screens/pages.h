// What each page holds and how it looks.
#ifndef MALL_SCREENS_PAGES_H
#define MALL_SCREENS_PAGES_H

#include "screens/banner.h"
#include "screens/form.h"

typedef struct page_row {
    const char *title; // of the panel, where there is no banner or no room for it
    void (*write)(form *sheet);
    const banner *banner;
    int32_t columns, least_rows; // of the panel: the banner takes only what that leaves
    int32_t align, vertical_align;
    bool is_airy;
    asc_colour veil;          // over the picture
    deed back, click_outside; // what those do
} page_row;

extern const page_row page_rows[PAGE_COUNT];

// Brings the help that depends on a setting up to date.
void pages_refresh(form *sheet);

#endif
