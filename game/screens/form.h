// A page as it is written: its menu, and what each item does.
#ifndef MALL_SCREENS_FORM_H
#define MALL_SCREENS_FORM_H

#include "screens/bulletin.h"

#include <ascast/app.h>
#include <ascast/menu.h>

enum { PAGE_MAX_ITEMS = 64, PAGE_TEXT_BYTES = 160 };

// What the screens see to themselves.
typedef enum chore {
    CHORE_NONE,
    CHORE_BACK,
    CHORE_USUAL_SETTINGS,
    CHORE_USUAL_KEYS,
    CHORE_FULL_SCREEN,
    CHORE_DIGIT,
    CHORE_ERASE,
} chore;

// What a button does: one of these.
typedef struct deed {
    order order;
    page page;
    chore chore;
    int32_t digit; // for CHORE_DIGIT
} deed;

// Once `error` holds a failure, the page is dropped.
typedef struct form {
    asc_app *app;
    asc_menu *menu;
    const asc_input *input;
    const bulletin *news;
    deed deeds[PAGE_MAX_ITEMS]; // by item
    bool is_from_title;
    int32_t scores_mode; // whose scores are showing
    int64_t seed;        // as entered so far, or ASC_NONE
    asc_error error;
} form;

// Each returns its item. `help` may be NULL.
asc_id form_describe(form *sheet, asc_id item, const char *help, deed done);
asc_id form_button(form *sheet, const char *label, const char *help, deed done);
asc_id form_button_beside(form *sheet, const char *label, const char *help, deed done);

// Adds one to a list such as "Low|High".
void form_add_option(char options[PAGE_TEXT_BYTES], const char *label);

// A label with a value at the right.
asc_id form_fact(form *sheet, const char *label, const char *value);

// A centred paragraph.
void form_line(form *sheet, const char *text, asc_colour colour);

// Beside the last button, and only on a touch screen, which has no key for it.
void form_full_screen_button(form *sheet);

// Beside the last button. A web page has nothing to quit to, and gets none.
void form_quit_button(form *sheet, const char *help);

#endif
