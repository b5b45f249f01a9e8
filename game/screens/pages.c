// The table of pages, and those of them that offer choices.
#include "screens/pages.h"

#include "controls.h"
#include "palette.h"
#include "screens/results.h"
#include "text_grid.h"

#include <stdio.h>
#include <string.h>

static const banner logo = {
    {{"ASCII", {0x70F8E0, 0x28D8F0, 0x3878FF}}, {"MALL", {0xFFD830, 0xFF8A38, 0xFF2E96}}},
    0x0C0E2C,
    0xFFCC66};
static const banner paused = {{{"PAUSED", {0xFFE070, 0xFFC850, 0xF08828}}}, 0x16102A, 0xFFCC66};
static const banner sold_out = {
    {{"SOLD", {0xFF7048, 0xFF3828, 0xC01020}}, {"OUT", {0xFF7048, 0xFF3828, 0xC01020}}},
    0x120406,
    0xFF4030};
static const banner escaped = {{{"ESCAPED", {0xC8F850, 0x50F090, 0x18B8D0}}}, 0x041C20, 0xFFCC66};

// The settings page, in order. A row with a heading starts a group.
static const struct {
    const char *heading;
    setting which;
    const char *help;
} settings_page[] = {
    {"PICTURE", SETTING_QUALITY, "How small the mall's characters are."},
    {NULL, SETTING_FIELD_OF_VIEW, "How much you see from side to side."},
    {NULL, SETTING_BRIGHTNESS, "How strongly the mall is lit."},
    {NULL, SETTING_BACKGROUND, "The colour behind the characters; 0 is black."},
    {NULL, SETTING_HEAD_BOB, "How much your head sways as you walk."},
    {NULL, SETTING_FLASH, "How bright flashes are. Hits show even at 0."},
    {NULL, SETTING_CRT, "Scanlines and glow."},
    {NULL, SETTING_MINI_MAP, "A small map in the corner."},
    {"LOOKING", SETTING_SENSITIVITY, "How fast the mouse, a swipe or a key turns you."},
    {NULL, SETTING_INVERT, "Push forward to look down."},
    {NULL, SETTING_AIM_HELP, "Aims up and down for you. AUTO: not with a mouse."},
    {"SOUND", SETTING_MASTER_VOLUME, "Everything that you hear."},
    {NULL, SETTING_MUSIC_VOLUME, "The muzak and the fighting music."},
    {NULL, SETTING_EFFECTS_VOLUME, "Weapons, machines and the mall itself."},
};

void pages_refresh(form *sheet) {
    const int32_t skill = sheet->news->chosen->values[SETTING_DIFFICULTY];
    form_describe(sheet, sheet->difficulty_item, difficulties[skill].summary, (deed){0});
}

static asc_id write_setting(form *sheet, setting which, const char *help) {
    // A terminal has the one grid, and no pixels.
    if ((which == SETTING_QUALITY || which == SETTING_CRT) && is_terminal(sheet->app)) {
        return ASC_NONE;
    }
    const setting_row *row = &setting_rows[which];
    int32_t *value = &sheet->news->chosen->values[which];
    asc_id item = ASC_NONE;
    if (row->least == 0 && row->most == 1) {
        item = asc_menu_add_switch(sheet->menu, row->title, value, &sheet->error);
    } else if (row->label != NULL) {
        char labels[PAGE_TEXT_BYTES] = "";
        for (int32_t option = 0; option <= row->most; option++) {
            const size_t used = strlen(labels);
            snprintf(labels + used, sizeof labels - used, "%s%s", option > 0 ? "|" : "",
                     row->label(option));
        }
        item = asc_menu_add_choice(sheet->menu, row->title, value, labels, &sheet->error);
    } else {
        item = asc_menu_add_slider(sheet->menu, row->title, value, row->least, row->most, row->step,
                                   row->unit, &sheet->error);
    }
    return form_describe(sheet, item, help, (deed){0});
}

static void write_continue(form *sheet) {
    const bulletin *news = sheet->news;
    char help[PAGE_TEXT_BYTES];
    snprintf(help, sizeof help, "Node %d on %s, at %s with %d points.",
             (int)news->saved.tally.nodes, difficulties[news->saved_setup.difficulty].title,
             clock_of(news->saved.tally.ticks).text, (int)news->saved.tally.score);
    asc_menu_set_focus(
        sheet->menu, form_button_beside(sheet, "CONTINUE", help, (deed){.order = ORDER_CONTINUE}));
}

static const char *invitation(const form *sheet) {
    if (is_terminal(sheet->app)) {
        return "ENTER THE MALL";
    }
    return asc_input_uses_touch(sheet->input) ? "TAP TO ENTER THE MALL" : "CLICK TO ENTER THE MALL";
}

static void write_title(form *sheet) {
    const bool can_continue = sheet->news->can_continue;
    const asc_id enter = form_button(sheet, invitation(sheet),
                                     can_continue ? "A new game. Its first node replaces your save."
                                                  : "Security has gone rogue. Stop it and get out.",
                                     (deed){.order = ORDER_NEW_GAME});
    if (can_continue) {
        write_continue(sheet);
    }
    asc_menu_set_colour(sheet->menu, enter, brass);
    sheet->difficulty_item = write_setting(sheet, SETTING_DIFFICULTY, NULL);
    write_setting(sheet, SETTING_QUALITY, settings_page[0].help);
    form_button(sheet, "Explore", "Stroll round the mall, with nothing to fight.",
                (deed){.order = ORDER_EXPLORE});
    form_button_beside(sheet, "Scores", "The five best on each difficulty.",
                       (deed){.page = PAGE_SCORES});
    form_button_beside(sheet, "Settings", "Picture, looking and sound.",
                       (deed){.page = PAGE_SETTINGS});
    form_button_beside(sheet, "Controls", "See and change the keys and the gamepad.",
                       (deed){.page = PAGE_CONTROLS});
    form_quit_button(sheet, "Leave the game.");
}

static void write_pause(form *sheet) {
    const bulletin *news = sheet->news;
    const bool has_node = news->played->checkpoint.tally.nodes > 0;
    const char *fate = "This visit is not saved.";
    if (news->is_counted) {
        fate =
            has_node ? "You can continue from the last node." : "Only shutting down a node saves.";
    }
    form_button(sheet, "RESUME", "Back to the mall.", (deed){.order = ORDER_RESUME});
    form_button(sheet, "Settings", "Picture, looking and sound.", (deed){.page = PAGE_SETTINGS});
    form_button(sheet, "Controls", "See and change the keys.", (deed){.page = PAGE_CONTROLS});
    if (has_node) {
        form_button(sheet, "Last node", "Go back to your last checkpoint.",
                    (deed){.order = ORDER_RETREAT});
        form_button_beside(sheet, "New game", "Start the whole mall afresh.",
                           (deed){.order = ORDER_PLAY_AGAIN});
    } else {
        form_button(sheet, "Start again", "Go back to the very beginning.",
                    (deed){.order = ORDER_RETREAT});
    }
    form_button(sheet, "Quit to title", fate, (deed){.order = ORDER_TITLE});
    form_quit_button(sheet, fate);
}

static void write_settings(form *sheet) {
    for (size_t row = 0; row < sizeof settings_page / sizeof *settings_page; row++) {
        if (settings_page[row].heading != NULL) {
            asc_menu_add_heading(sheet->menu, settings_page[row].heading, &sheet->error);
        }
        write_setting(sheet, settings_page[row].which, settings_page[row].help);
    }
    form_button(sheet, "Back", "Changes are saved as you make them.", (deed){.chore = CHORE_BACK});
    form_button_beside(sheet, "Restore defaults", "Puts back every setting on this page.",
                       (deed){.chore = CHORE_USUAL_SETTINGS});
}

static bool is_offered(const form *sheet, const control_row *row) {
    const bool needs_window =
        strcmp(row->action, "quality") == 0 || strcmp(row->action, "full-screen") == 0;
    return row->title != NULL && !(needs_window && is_terminal(sheet->app));
}

static void write_controls(form *sheet) {
    for (const control_row *row = control_rows; row->action != NULL; row++) {
        if (row->heading != NULL) {
            asc_menu_add_heading(sheet->menu, row->heading, &sheet->error);
        }
        if (is_offered(sheet, row)) {
            const asc_id action = asc_input_find_action(sheet->input, row->action);
            form_describe(sheet,
                          asc_menu_add_binding(sheet->menu, row->title, action, &sheet->error),
                          "Click, Enter or A changes. Delete or X clears.", (deed){0});
        }
    }
    form_button(sheet, "Back", "Changes are saved as you make them.", (deed){.chore = CHORE_BACK});
    form_button_beside(sheet, "Restore defaults", "Puts back every key.",
                       (deed){.chore = CHORE_USUAL_KEYS});
}

#define CENTRED .align = ASC_ALIGN_CENTRE, .vertical_align = ASC_ALIGN_CENTRE
#define DUSK .veil = {6, 8, 20, 130}

const page_row page_rows[PAGE_COUNT] = {
    [PAGE_TITLE] = {"ASCII MALL", write_title, &logo, .columns = 58, .least_rows = 11,
                    .align = ASC_ALIGN_CENTRE, .vertical_align = ASC_ALIGN_END, .is_airy = true,
                    .click_outside.order = ORDER_NEW_GAME},
    [PAGE_PAUSE] = {"PAUSED", write_pause, &paused, .columns = 42, .least_rows = 15, CENTRED,
                    .is_airy = true, DUSK, .back.order = ORDER_RESUME,
                    .click_outside.order = ORDER_RESUME},
    [PAGE_DEATH] = {"YOU DIED", write_death, &sold_out, .columns = 46, .least_rows = 14, CENTRED,
                    .is_airy = true, .veil = {6, 0, 2, 80}},
    [PAGE_VICTORY] = {"YOU ESCAPED", write_victory, &escaped, .columns = 54, .least_rows = 22,
                      CENTRED, DUSK},
    [PAGE_SETTINGS] = {"SETTINGS", write_settings, .columns = 56, .align = ASC_ALIGN_START,
                       .vertical_align = ASC_ALIGN_CENTRE, .back.chore = CHORE_BACK},
    [PAGE_CONTROLS] = {"CONTROLS", write_controls, .columns = 76, CENTRED, DUSK,
                       .back.chore = CHORE_BACK, .click_outside.chore = CHORE_BACK},
    [PAGE_SCORES] = {"BEST SCORES", write_scores, .columns = 50, CENTRED, DUSK,
                     .back.chore = CHORE_BACK, .click_outside.chore = CHORE_BACK},
};
