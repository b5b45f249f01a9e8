// Opens pages, and works the open one's menu.
#include "screens/screens.h"

#include "base/failure.h"
#include "screens/faces.h"
#include "screens/keypad.h"
#include "screens/pages.h"
#include "screens/state.h"
#include "settings/controls.h"

#include <stdio.h>
#include <stdlib.h>

enum { NOTICE_TICKS = 10 * ASC_TICKS_PER_SECOND };

screens *screens_create(asc_app *app, const bulletin *news, sound *heard, asc_error *error) {
    screens *shown = allocate(sizeof *shown, error);
    if (shown == NULL) {
        return NULL;
    }
    *shown = (screens){.app = app, .heard = heard, .is_blank = true};
    shown->sheet = (form){.app = app, .input = asc_app_input(app), .news = news};
    shown->sheet.menu = asc_menu_create(asc_app_input(app), NULL, error);
    shown->banner_layer = asc_app_add_layer(app, 1, 1, error);
    shown->menu_layer = asc_app_add_layer(app, 1, 1, error);
    if (shown->sheet.menu == NULL || shown->banner_layer == ASC_NONE ||
        shown->menu_layer == ASC_NONE) {
        screens_destroy(shown);
        return NULL;
    }
    return shown;
}

void screens_destroy(screens *shown) {
    if (shown != NULL) {
        asc_menu_destroy(shown->sheet.menu);
        free(shown);
    }
}

static bool is_sound(const form *sheet, asc_error *error) {
    if (sheet->error.status != ASC_OK) {
        *error = sheet->error;
    }
    return sheet->error.status == ASC_OK;
}

static bool write_page(screens *shown, asc_error *error) {
    form *sheet = &shown->sheet;
    const page_row *row = &page_rows[shown->page];
    const sign *over = sign_over(shown->page, sheet->news->played);
    asc_menu_begin(sheet->menu, over != NULL ? over->title : row->title, &sheet->error);
    if (row->write != NULL) {
        row->write(sheet);
    }
    return is_sound(sheet, error);
}

static bool rewrite_page(screens *shown, asc_error *error) {
    const asc_id focus = asc_menu_focus(shown->sheet.menu);
    const bool is_written = write_page(shown, error);
    asc_menu_set_focus(shown->sheet.menu, focus);
    return is_written;
}

bool screens_open(screens *shown, page which, asc_error *error) {
    shown->sheet.is_from_title = shown->page == PAGE_TITLE;
    shown->page = which;
    shown->opening++;
    shown->drift.pace = 0;
    glide_stir(&shown->drift);
    const int32_t mode = which == PAGE_TITLE ? ASC_APP_MENU : ASC_APP_STILL_MENU;
    asc_app_set_mode(shown->app, which == PAGE_NONE ? ASC_APP_PLAY : mode);
    return write_page(shown, error);
}

const glide *screens_glide(const screens *shown) {
    return &shown->drift;
}

uint32_t screens_seed(const screens *shown) {
    return (uint32_t)shown->sheet.seed;
}

page screens_page(const screens *shown) {
    return shown->page;
}

bool screens_can_go_back(const screens *shown) {
    const deed *back = &page_rows[shown->page].back;
    return back->order != ORDER_NONE || back->chore != CHORE_NONE;
}

static void restore_settings(settings *chosen) {
    const int32_t skill = chosen->values[SETTING_DIFFICULTY];
    *chosen = usual_settings();
    chosen->values[SETTING_DIFFICULTY] = skill;
}

static bool carry_out(screens *shown, deed done, sound_cue cue, order *given, asc_error *error) {
    if (done.order != ORDER_NONE || done.page != PAGE_NONE || done.chore != CHORE_NONE) {
        sound_play_cue(shown->heard, done.chore == CHORE_BACK ? CUE_BACK : cue);
    }
    *given = done.order;
    if (done.page != PAGE_NONE) {
        shown->parent = shown->page;
        shown->parent_item = asc_menu_focus(shown->sheet.menu);
        return screens_open(shown, done.page, error);
    }
    if (done.chore == CHORE_BACK) {
        const bool is_open = screens_open(shown, shown->parent, error);
        asc_menu_set_focus(shown->sheet.menu, shown->parent_item);
        return is_open;
    }
    if (done.chore == CHORE_DIGIT || done.chore == CHORE_ERASE) {
        keypad_press(&shown->sheet, done);
        return is_sound(&shown->sheet, error);
    }
    if (done.chore == CHORE_FULL_SCREEN) {
        asc_display *display = asc_app_display(shown->app);
        asc_display_set_full_screen(display,
                                    (asc_display_state(display) & ASC_DISPLAY_IS_FULL_SCREEN) == 0);
    } else if (done.chore == CHORE_USUAL_SETTINGS) {
        restore_settings(shown->sheet.news->chosen);
        *given = ORDER_APPLY;
    } else if (done.chore == CHORE_USUAL_KEYS) {
        asc_input_restore_defaults(asc_app_input(shown->app));
        *given = ORDER_APPLY;
    }
    return true;
}

static bool follow_menu(screens *shown, order *given, asc_error *error) {
    const page_row *row = &page_rows[shown->page];
    asc_menu_event event = asc_menu_update(shown->sheet.menu);
    if (event.kind == ASC_MENU_NOTHING && control_pressed(shown->app, "pause") &&
        !asc_input_was_menu_pressed(asc_app_input(shown->app))) {
        event.kind = shown->page == PAGE_TITLE ? ASC_MENU_CHOSEN : ASC_MENU_BACK;
    }
    if (event.kind != ASC_MENU_NOTHING) {
        asc_app_redraw(shown->app);
    }
    switch (event.kind) {
    case ASC_MENU_CHOSEN:
        return carry_out(shown, shown->sheet.deeds[event.item], CUE_ACCEPT, given, error);
    case ASC_MENU_BACK:
        return carry_out(shown, row->back, CUE_BACK, given, error);
    case ASC_MENU_OUTSIDE:
        return carry_out(shown, row->click_outside, CUE_ACCEPT, given, error);
    case ASC_MENU_CHANGED:
        *given = ORDER_APPLY;
        sound_play_cue(shown->heard, CUE_CHANGE);
        return !row->follows_changes || rewrite_page(shown, error);
    case ASC_MENU_MOVED:
    case ASC_MENU_LISTENING:
        sound_play_cue(shown->heard, event.kind == ASC_MENU_MOVED ? CUE_MOVE : CUE_ACCEPT);
        return true;
    case ASC_MENU_CANCELLED:
        sound_play_cue(shown->heard, CUE_BACK);
        return true;
    default:
        return true;
    }
}

// At rest the title is a still menu, which is drawn only when it changes.
static void follow_glide(screens *shown) {
    const asc_input *input = asc_app_input(shown->app);
    const asc_vec2 pointer = asc_input_pointer(input);
    const bool was_at_rest = glide_is_at_rest(&shown->drift);
    if (asc_input_was_menu_pressed(input) || pointer.x != shown->pointer.x ||
        pointer.y != shown->pointer.y) {
        glide_stir(&shown->drift);
    }
    shown->pointer = pointer;
    glide_tick(&shown->drift);
    if (glide_is_at_rest(&shown->drift) != was_at_rest) {
        asc_app_set_mode(shown->app, was_at_rest ? ASC_APP_MENU : ASC_APP_STILL_MENU);
    }
}

bool screens_tick(screens *shown, order *given, asc_error *error) {
    *given = ORDER_NONE;
    if (shown->notice_ticks > 0 && --shown->notice_ticks == 0) {
        asc_app_redraw(shown->app);
    }
    if (shown->page == PAGE_TITLE) {
        follow_glide(shown);
    }
    if (shown->page == PAGE_SEED && keypad_follow_keys(&shown->sheet)) {
        sound_play_cue(shown->heard, CUE_CHANGE);
        asc_app_redraw(shown->app);
    }
    return shown->page == PAGE_NONE || follow_menu(shown, given, error);
}

void screens_notify(screens *shown, const char *notice) {
    snprintf(shown->notice, sizeof shown->notice, "%s", notice);
    shown->notice_ticks = NOTICE_TICKS;
    asc_app_redraw(shown->app);
}

bool screens_has_notice(const screens *shown) {
    return shown->notice_ticks > 0;
}
