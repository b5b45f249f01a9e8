// Pause, death, victory and the best scores.
#include "screens/results.h"

#include "look/palette.h"
#include "rules/night/torch.h"
#include "screens/faces.h"

#include <math.h>
#include <stdio.h>

enum { SECONDS_PER_MINUTE = 60, PER_CENT = 100 };

clock_text clock_of(int32_t ticks) {
    const int seconds = ticks / ASC_TICKS_PER_SECOND;
    clock_text made;
    snprintf(made.text, sizeof made.text, "%d:%02d", seconds / SECONDS_PER_MINUTE,
             seconds % SECONDS_PER_MINUTE);
    return made;
}

static void write_share(form *sheet, const char *label, int32_t count, int32_t total) {
    char value[PAGE_TEXT_BYTES];
    snprintf(value, sizeof value, "%d of %d", (int)count, (int)total);
    form_fact(sheet, label, value);
}

static void write_number(form *sheet, const char *label, int64_t number, const char *unit) {
    char value[PAGE_TEXT_BYTES];
    snprintf(value, sizeof value, "%lld%s", (long long)number, unit);
    form_fact(sheet, label, value);
}

static void write_score(form *sheet) {
    const bulletin *news = sheet->news;
    const bool is_best = news->place == 0 && news->played->state.outcome != OUTCOME_PLAYING;
    char value[PAGE_TEXT_BYTES];
    snprintf(value, sizeof value, "%s%d", is_best ? "A NEW BEST!  " : "",
             (int)news->played->now.tally.score);
    asc_menu_set_colour(sheet->menu, form_fact(sheet, "SCORE", value), brass);
}

static void write_figure(form *sheet, uint32_t figure) {
    const run *played = sheet->news->played;
    const tally *done = &played->now.tally;
    switch (figure) {
    case FIGURE_LEVEL:
        write_number(sheet, "Level", played->now.depth + 1, "");
        break;
    case FIGURE_SEED:
        write_number(sheet, "Seed", played->setup.seed, "");
        break;
    case FIGURE_TIME:
        form_fact(sheet, "Time", clock_of(done->ticks).text);
        break;
    case FIGURE_MACHINES:
        write_share(sheet, "Machines", done->kills, played->totals.kills);
        break;
    case FIGURE_SECRETS:
        write_share(sheet, "Secrets", done->secrets, played->totals.secrets);
        break;
    case FIGURE_ACCURACY:
        write_number(sheet, "Accuracy",
                     done->shots > 0 ? (int64_t)done->hits * PER_CENT / done->shots : 0, "%");
        break;
    case FIGURE_SHOPPERS:
        write_number(sheet, "Shoppers hit", done->shoppers_hit, "");
        break;
    case FIGURE_BATTERY:
        write_number(sheet, "Battery", (int64_t)ceilf(torch_charge(played) * PER_CENT), "%");
        break;
    case FIGURE_ATTEMPTS:
        write_number(sheet, "Attempts", done->deaths + 1, "");
        break;
    default:
        write_score(sheet);
        break;
    }
}

static void write_figures(form *sheet, uint32_t figures) {
    for (uint32_t figure = 1; figure <= figures; figure *= 2) {
        if ((figures & figure) != 0) {
            write_figure(sheet, figure);
        }
    }
}

static void describe(char label[PAGE_TEXT_BYTES], game_mode mode, int32_t row, const score *entry) {
    const int used = snprintf(label, PAGE_TEXT_BYTES, "%d. ", (int)row + 1);
    char *rest = label + used;
    const size_t room = PAGE_TEXT_BYTES - (size_t)used;
    const char *verdict = faces[mode].verdicts[entry->has_won];
    if (modes[mode].is_endless) {
        snprintf(rest, room, "Level %-3d seed %lld", (int)entry->level, (long long)entry->seed);
    } else if (modes[mode].is_armed) {
        snprintf(rest, room, "%-7s %6s %3d %s", verdict, clock_of(entry->ticks).text,
                 (int)entry->kills, entry->kills == 1 ? "machine" : "machines");
    } else {
        snprintf(rest, room, "%-7s %6s", verdict, clock_of(entry->ticks).text);
    }
}

// `place` is the row to pick out, or ASC_NONE.
static void write_table(form *sheet, game_mode mode, difficulty skill, int32_t place) {
    const ranking *table = &sheet->news->best.of[mode][skill];
    char label[PAGE_TEXT_BYTES];
    char value[PAGE_TEXT_BYTES];
    snprintf(label, sizeof label, "BEST ON %s", difficulties[skill].title);
    asc_menu_add_heading(sheet->menu, label, &sheet->error);
    if (table->count == 0) {
        form_fact(sheet, "No scores yet", "");
    }
    for (int32_t row = 0; row < table->count; row++) {
        describe(label, mode, row, &table->best[row]);
        snprintf(value, sizeof value, "%s%d", row == place ? "► " : "",
                 (int)table->best[row].points);
        const asc_id item = form_fact(sheet, label, value);
        if (row == place) {
            asc_menu_set_colour(sheet->menu, item, pale_mint);
        }
    }
}

static void write_ending(form *sheet, ending end, asc_colour colour) {
    char remark[PAGE_TEXT_BYTES];
    snprintf(remark, sizeof remark, "\"%s\"", end.remark);
    if (end.cause != NULL) {
        form_line(sheet, end.cause, colour);
    }
    form_line(sheet, remark, ash);
}

void write_pause(form *sheet) {
    const bulletin *news = sheet->news;
    const face *own = &faces[news->played->setup.mode];
    const bool is_under_way = has_checkpoint(news->played);
    const char *fate = news->is_counted ? own->fates[is_under_way] : "This visit is not saved.";
    const offer *retreat = &own->retreats[is_under_way];
    const offer *afresh = &own->afresh[is_under_way];
    write_figures(sheet, own->pause_figures);
    form_button(sheet, "RESUME", own->resume_help, (deed){.order = ORDER_RESUME});
    form_button(sheet, "Settings", "Picture, looking and sound.", (deed){.page = PAGE_SETTINGS});
    form_full_screen_button(sheet);
    form_button(sheet, "Controls", "See and change the keys.", (deed){.page = PAGE_CONTROLS});
    form_button(sheet, retreat->label, retreat->help, (deed){.order = ORDER_RETREAT});
    if (afresh->label != NULL) {
        form_button_beside(sheet, afresh->label, afresh->help, (deed){.order = ORDER_PLAY_AGAIN});
    }
    form_button(sheet, "Quit to title", fate, (deed){.order = ORDER_TITLE});
    form_quit_button(sheet, fate);
}

void write_death(form *sheet) {
    const run *played = sheet->news->played;
    const face *own = &faces[played->setup.mode];
    const bool is_under_way = has_checkpoint(played);
    write_ending(sheet, own->death(played), ember);
    write_figures(sheet, own->death_figures);
    char label[PAGE_TEXT_BYTES];
    (void)snprintf(label, sizeof label, "%s%s",
                   asc_input_uses_touch(sheet->input) ? "" : "ENTER: ", own->retries[is_under_way]);
    form_button(sheet, label, NULL, (deed){.order = ORDER_RESTART});
    if (own->afresh[is_under_way].label != NULL) {
        form_button(sheet, own->afresh[is_under_way].label, NULL,
                    (deed){.order = ORDER_PLAY_AGAIN});
        form_button_beside(sheet, "Title", NULL, (deed){.order = ORDER_TITLE});
    } else {
        form_button(sheet, "Quit to title", NULL, (deed){.order = ORDER_TITLE});
    }
    form_quit_button(sheet, NULL);
}

void write_victory(form *sheet) {
    const setup *chosen = &sheet->news->played->setup;
    write_ending(sheet, faces[chosen->mode].victory, chalk);
    write_figures(sheet, faces[chosen->mode].victory_figures);
    if (sheet->news->is_counted) {
        write_table(sheet, chosen->mode, chosen->difficulty, sheet->news->place);
    }
    form_button(sheet, "PLAY AGAIN", NULL, (deed){.order = ORDER_PLAY_AGAIN});
    form_button_beside(sheet, "Title", NULL, (deed){.order = ORDER_TITLE});
    form_quit_button(sheet, NULL);
}

void write_scores(form *sheet) {
    char names[PAGE_TEXT_BYTES] = "";
    for (game_mode mode = 0; mode < MODE_COUNT; mode++) {
        form_add_option(names, faces[mode].name);
    }
    form_describe(
        sheet, asc_menu_add_choice(sheet->menu, "Mode", &sheet->scores_mode, names, &sheet->error),
        NULL, (deed){0});
    for (difficulty skill = 0; skill < DIFFICULTY_COUNT; skill++) {
        write_table(sheet, (game_mode)sheet->scores_mode, skill, ASC_NONE);
    }
    form_button(sheet, "Back", NULL, (deed){.chore = CHORE_BACK});
}
