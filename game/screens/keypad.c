#include "screens/keypad.h"

#include "look/palette.h"
#include "settings/controls.h"

#include <stdio.h>

enum { DECIMAL = 10, KEYS_IN_A_ROW = 5 };

// The page's items.
enum { NOTE_ITEM, RULE_ITEM, SEED_ITEM, FIRST_KEY_ITEM, PLAY_ITEM = FIRST_KEY_ITEM + DECIMAL };

static void show_seed(form *sheet) {
    char text[PAGE_TEXT_BYTES] = "SEED _";
    if (sheet->seed != ASC_NONE) {
        (void)snprintf(text, sizeof text, "SEED %lld_", (long long)sheet->seed);
    }
    asc_menu_set_label(sheet->menu, SEED_ITEM, text, &sheet->error);
    asc_menu_set_enabled(sheet->menu, PLAY_ITEM, sheet->seed != ASC_NONE);
}

void keypad_write(form *sheet) {
    form_line(sheet, "A seed gives everyone the same tunnels.", ash);
    asc_menu_add_heading(sheet->menu, "", &sheet->error);
    form_line(sheet, "", brass);
    for (int32_t key = 0; key < DECIMAL; key++) {
        const deed done = {.chore = CHORE_DIGIT, .digit = (key + 1) % DECIMAL};
        const char label[] = {(char)('0' + done.digit), '\0'};
        (key % KEYS_IN_A_ROW == 0 ? form_button : form_button_beside)(sheet, label, NULL, done);
    }
    form_button(sheet, "PLAY", NULL, (deed){.order = ORDER_SEEDED});
    form_button_beside(sheet, "Erase", NULL, (deed){.chore = CHORE_ERASE});
    form_button_beside(sheet, "Back", NULL, (deed){.chore = CHORE_BACK});
    sheet->seed = ASC_NONE;
    show_seed(sheet);
}

void keypad_press(form *sheet, deed done) {
    const int64_t longer = (sheet->seed != ASC_NONE ? sheet->seed * DECIMAL : 0) + done.digit;
    if (done.chore == CHORE_ERASE) {
        sheet->seed = sheet->seed >= DECIMAL ? sheet->seed / DECIMAL : ASC_NONE;
    } else if (longer <= UINT32_MAX) {
        sheet->seed = longer;
    }
    show_seed(sheet);
}

bool keypad_follow_keys(form *sheet) {
    const int32_t digit = controls_digit(sheet->app);
    if (digit == ASC_NONE && !control_pressed(sheet->app, "menu-clear")) {
        return false;
    }
    keypad_press(sheet,
                 (deed){.chore = digit != ASC_NONE ? CHORE_DIGIT : CHORE_ERASE, .digit = digit});
    asc_menu_set_focus(sheet->menu, PLAY_ITEM);
    return true;
}
