#include "screens/form.h"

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

void form_quit_button(form *sheet, const char *help) {
    if ((asc_display_state(asc_app_display(sheet->app)) & ASC_DISPLAY_IN_PAGE) == 0) {
        form_button_beside(sheet, "Quit", help, (deed){.order = ORDER_QUIT});
    }
}
