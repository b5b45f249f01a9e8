// Death, victory and the best scores.
#include "screens/results.h"

#include "palette.h"

#include <stdio.h>

enum { SECONDS_PER_MINUTE = 60, PER_CENT = 100 };

// MALLWATCH's last word, by what did it.
static const struct {
    const char *cause, *remark;
} epitaphs[KIND_COUNT] = {
    [KIND_PLAYER] = {"Burst by your own soda", "Shake well. Open away from face."},
    [KIND_DRONE] = {"Shot by a security drone", "Was there anything else today?"},
    [KIND_BOLT] = {"Shot by a security drone", "Was there anything else today?"},
    [KIND_CART] = {"Run down by a shopping cart", "Clean-up in the main aisle, please."},
    [KIND_GUARD] = {"Blown up by a guard robot", "Thank you for your co-operation."},
    [KIND_ROCKET] = {"Blown up by a rocket", "Thank you for your co-operation."},
    [KIND_BOSS] = {"Dismissed by THE MANAGER", "Your complaint has been resolved."},
};

clock_text clock_of(int32_t ticks) {
    const int seconds = ticks / ASC_TICKS_PER_SECOND;
    clock_text made;
    snprintf(made.text, sizeof made.text, "%d:%02d", seconds / SECONDS_PER_MINUTE,
             seconds % SECONDS_PER_MINUTE);
    return made;
}

static asc_id write_fact(form *sheet, const char *label, const char *value) {
    return asc_menu_add_text(sheet->menu, label, value, &sheet->error);
}

static void write_line(form *sheet, const char *text, asc_colour colour) {
    asc_menu_set_colour(sheet->menu, write_fact(sheet, text, NULL), colour);
}

static void write_share(form *sheet, const char *label, int32_t count, int32_t total) {
    char value[PAGE_TEXT_BYTES];
    snprintf(value, sizeof value, "%d of %d", (int)count, (int)total);
    write_fact(sheet, label, value);
}

static void write_score(form *sheet) {
    const bulletin *news = sheet->news;
    char value[PAGE_TEXT_BYTES];
    snprintf(value, sizeof value, "%s%d", news->place == 0 ? "A NEW BEST!  " : "",
             (int)news->played->now.tally.score);
    asc_menu_set_colour(sheet->menu, write_fact(sheet, "SCORE", value), brass);
}

// `place` is the row to pick out, or ASC_NONE.
static void write_table(form *sheet, difficulty skill, int32_t place) {
    const scores *table = &sheet->news->best;
    char label[PAGE_TEXT_BYTES];
    char value[PAGE_TEXT_BYTES];
    snprintf(label, sizeof label, "BEST ON %s", difficulties[skill].title);
    asc_menu_add_heading(sheet->menu, label, &sheet->error);
    if (table->counts[skill] == 0) {
        write_fact(sheet, "No scores yet", "");
    }
    for (int32_t row = 0; row < table->counts[skill]; row++) {
        const score *entry = &table->best[skill][row];
        snprintf(label, sizeof label, "%d. %-7s %6s %3d %s", (int)row + 1,
                 entry->has_won ? "Escaped" : "Trapped", clock_of(entry->ticks).text,
                 (int)entry->kills, entry->kills == 1 ? "machine" : "machines");
        snprintf(value, sizeof value, "%s%d", row == place ? "► " : "", (int)entry->points);
        const asc_id item = write_fact(sheet, label, value);
        if (row == place) {
            asc_menu_set_colour(sheet->menu, item, pale_mint);
        }
    }
}

void write_death(form *sheet) {
    const run *played = sheet->news->played;
    const int32_t killer = played->state.killer;
    const bool is_known = killer != ASC_NONE && epitaphs[killer].cause != NULL;
    char remark[PAGE_TEXT_BYTES];
    snprintf(remark, sizeof remark, "\"%s\"",
             is_known ? epitaphs[killer].remark : "Thank you for shopping with us.");
    write_line(sheet, is_known ? epitaphs[killer].cause : "You died", ember);
    write_line(sheet, remark, ash);
    write_fact(sheet, "Time", clock_of(played->now.tally.ticks).text);
    write_share(sheet, "Machines", played->now.tally.kills, played->totals.kills);
    write_score(sheet);
    const bool has_node = played->checkpoint.tally.nodes > 0;
    char label[PAGE_TEXT_BYTES];
    (void)snprintf(label, sizeof label, "%s%s", asc_input_uses_touch(sheet->input) ? "" : "ENTER: ",
                   has_node ? "BACK TO THE LAST NODE" : "TRY AGAIN");
    form_button(sheet, label, NULL, (deed){.order = ORDER_RESTART});
    if (has_node) {
        form_button(sheet, "New game", NULL, (deed){.order = ORDER_PLAY_AGAIN});
        form_button_beside(sheet, "Title", NULL, (deed){.order = ORDER_TITLE});
    } else {
        form_button(sheet, "Quit to title", NULL, (deed){.order = ORDER_TITLE});
    }
    form_quit_button(sheet, NULL);
}

void write_victory(form *sheet) {
    const run *played = sheet->news->played;
    const tally *done = &played->now.tally;
    char value[PAGE_TEXT_BYTES];
    write_line(sheet, "\"Thank you for visiting. Do come again.\"", ash);
    write_fact(sheet, "Time", clock_of(done->ticks).text);
    write_share(sheet, "Machines", done->kills, played->totals.kills);
    write_share(sheet, "Secrets", done->secrets, played->totals.secrets);
    snprintf(value, sizeof value, "%d%%",
             done->shots > 0 ? (int)((int64_t)done->hits * PER_CENT / done->shots) : 0);
    write_fact(sheet, "Accuracy", value);
    snprintf(value, sizeof value, "%d", (int)done->shoppers_hit);
    write_fact(sheet, "Shoppers hit", value);
    write_score(sheet);
    if (sheet->news->is_counted) {
        write_table(sheet, played->setup.difficulty, sheet->news->place);
    }
    form_button(sheet, "PLAY AGAIN", NULL, (deed){.order = ORDER_PLAY_AGAIN});
    form_button_beside(sheet, "Title", NULL, (deed){.order = ORDER_TITLE});
    form_quit_button(sheet, NULL);
}

void write_scores(form *sheet) {
    for (int32_t skill = 0; skill < DIFFICULTY_COUNT; skill++) {
        write_table(sheet, (difficulty)skill, ASC_NONE);
    }
    form_button(sheet, "Back", NULL, (deed){.chore = CHORE_BACK});
}
