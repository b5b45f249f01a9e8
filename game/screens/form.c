#include "screens/form.h"

#include "base/list.h"

void form_add_option(char options[PAGE_TEXT_BYTES], const char *label) {
    append_to_list(options, PAGE_TEXT_BYTES, "|", label);
}

asc_id form_describe(form *sheet, asc_id item, const char *help, deed done) {
    if (item >= 0 && item < PAGE_MAX_ITEMS) {
        sheet->deeds[item] = done;
        asc_menu_set_help(sheet->menu, item, help, &sheet->error);
    }
    return item;
}

asc_id form_button(form *sheet, const char *label, const char *help, deed done) {
    return form_describe(sheet, asc_menu_add_button(sheet->menu, label, &sheet->error), help, done);
}

asc_id form_button_beside(form *sheet, const char *label, const char *help, deed done) {
    return form_describe(sheet, asc_menu_add_button_beside(sheet->menu, label, &sheet->error), help,
                         done);
}

asc_id form_fact(form *sheet, const char *label, const char *value) {
    return asc_menu_add_text(sheet->menu, label, value, &sheet->error);
}

void form_line(form *sheet, const char *text, asc_colour colour) {
    asc_menu_set_colour(sheet->menu, form_fact(sheet, text, NULL), colour);
}

void form_full_screen_button(form *sheet) {
    if (asc_input_uses_touch(sheet->input)) {
        form_button_beside(sheet, "Full screen", "Fills the screen, or stops filling it.",
                           (deed){.chore = CHORE_FULL_SCREEN});
    }
}

void form_quit_button(form *sheet, const char *help) {
    if ((asc_display_state(asc_app_display(sheet->app)) & ASC_DISPLAY_IS_IN_PAGE) == 0) {
        form_button_beside(sheet, "Quit", help, (deed){.order = ORDER_QUIT});
    }
}
