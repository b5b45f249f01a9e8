// What each page holds and how it looks.
#ifndef MALL_SCREENS_PAGES_H
#define MALL_SCREENS_PAGES_H

#include "screens/banner.h"
#include "screens/screens.h"

#include <ascast/menu.h>

enum { PAGE_MAX_ITEMS = 64, PAGE_TEXT_BYTES = 160 };

// What the screens see to themselves.
typedef enum chore { CHORE_NONE, CHORE_BACK, CHORE_USUAL_SETTINGS, CHORE_USUAL_KEYS } chore;

// What a button does: one of these.
typedef struct deed {
    order order;
    page page;
    chore chore;
} deed;

// A page as it is written. Once `error` holds a failure, the page is dropped.
typedef struct form {
    asc_menu *menu;
    const asc_input *input;
    const bulletin *news;
    deed deeds[PAGE_MAX_ITEMS]; // by item
    asc_id difficulty_item;     // whose help follows its value, or ASC_NONE
    asc_error error;
} form;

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

// `help` may be NULL.
asc_id form_button(form *sheet, const char *label, const char *help, deed done);
asc_id form_button_beside(form *sheet, const char *label, const char *help, deed done);

// Brings the help that depends on a setting up to date.
void form_refresh(form *sheet);

#endif
