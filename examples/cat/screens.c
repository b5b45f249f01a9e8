// The cameras, and the words over them. The ending is a cutscene made of timers.
#include "screens.h"

#include "effects.h"
#include "sounds.h"

#include <stdio.h>

enum { INSET_COLUMNS = 32, INSET_ROWS = 12, INSET_MARGIN = 4, INSET_TOP = 2 };
// The opening is over once the cat has come this many columns.
enum { OPENING_COLUMNS = 50 };
// The camera looks ahead of the cat and above it, and hurries back after a tumble.
enum { LEAD_COLUMNS = 14, LEAD_ROWS = -6, SLACK_COLUMNS = 6, SLACK_ROWS = 7, CAMERA_SPEED = 150 };
// A screen with fewer rows, such as a terminal's, has no room for the inset, nor for the title over
// the cat. Its camera keeps closer, so that where a jump will land stays in view.
enum { ROOMY_ROWS = 38, CLOSE_LEAD_ROWS = -2, CLOSE_SLACK_ROWS = 2 };
static const asc_vec2 title_above = {16, 11}, title_beside = {43, 27};
enum { ENDING_COLUMNS = 56, ENDING_ROWS = 14 };
#define FIREWORK_SECONDS 0.25F
#define FEAST_SECONDS 2.0F

static const asc_colour cream = {255, 240, 216, 255}, gold = {255, 210, 74, 255};
static const asc_colour night = {20, 12, 40, 255}, clear = {0};

void open_screens(screens *show, hero *cat) {
    world *town = cat->town;
    asc_camera *camera = asc_stage_camera(town->stage, ASC_STAGE_MAIN_CAMERA);
    camera->position = middle_of(cat->body);
    camera->bounds = (asc_rect){0, 0, town->street_columns, WORLD_ROWS};
    camera->follows = cat->body->id;
    camera->speed = CAMERA_SPEED;
    *show =
        (screens){.cat = cat,
                  .inset = asc_stage_camera(town->stage, asc_stage_add_camera(town->stage, NULL))};
    show->inset->position = town->supper;
    show->inset->viewport = (asc_rect){0, INSET_TOP, INSET_COLUMNS, INSET_ROWS};
    show->title = add_clip(town, ASC_ENTITY_SCENERY, TITLE, title_above);
}

static void set_off_firework(void *user, asc_id timer) {
    (void)timer;
    static const uint32_t colours[] = {0xFF6A8A, 0xFFE060, 0x6AF0C0, 0x80D0FF, 0};
    world *town = user;
    const float x = town->supper.x + asc_random_between(&town->random, -85, 55);
    const float y = town->supper.y - asc_random_between(&town->random, 6, 22);
    burst(town, (asc_vec2){x, y}, 60, 62, colours[asc_random_below(&town->random, 5)]);
    play_noise(town->mixer, THUD);
}

static void bring_down_curtain(void *user, asc_id timer) {
    (void)timer;
    screens *show = user;
    show->now = ENDED;
    show->cat->look.wears_shades = true;
    play_noise(show->cat->town->mixer, COOL);
}

static void frame_shot(screens *show, const asc_cells *cells) {
    const bool is_roomy = asc_cells_rows(cells) >= ROOMY_ROWS;
    asc_camera *camera = asc_stage_camera(show->cat->town->stage, ASC_STAGE_MAIN_CAMERA);
    camera->lead = (asc_vec2){LEAD_COLUMNS, is_roomy ? LEAD_ROWS : CLOSE_LEAD_ROWS};
    camera->slack = (asc_vec2){SLACK_COLUMNS, is_roomy ? SLACK_ROWS : CLOSE_SLACK_ROWS};
    show->title->position = is_roomy ? title_above : title_beside;
    show->inset->viewport.x = asc_cells_columns(cells) - INSET_COLUMNS - INSET_MARGIN;
    show->inset->is_hidden = show->now != OPENING || !is_roomy;
}

void direct(screens *show, const asc_cells *cells) {
    world *town = show->cat->town;
    if (show->now == OPENING && show->cat->body->position.x > town->start.x + OPENING_COLUMNS) {
        show->now = PLAYING;
    }
    frame_shot(show, cells);
    if (show->now < FEASTING && town->stabbed[SUPPER] > 0) {
        show->now = FEASTING;
        show->seconds_taken = asc_stage_time(town->stage);
        play_noise(town->mixer, FANFARE);
        asc_stage_add_timer(town->stage, 0, FIREWORK_SECONDS, set_off_firework, town, &town->error);
        asc_stage_add_timer(town->stage, FEAST_SECONDS, 0, bring_down_curtain, show, &town->error);
    }
}

static void print_centred(asc_cells *cells, int32_t row, const char *text, asc_colour ink) {
    const int32_t column = (asc_cells_columns(cells) - asc_text_measure(text, 0).width) / 2;
    asc_cells_print(cells, column, row, text, ink, night);
}

static void draw_opening(const screens *show, bool uses_touch, asc_cells *cells) {
    const asc_rect inset = show->inset->viewport;
    const asc_rect frame = {inset.x - 1, inset.y - 1, inset.width + 2, inset.height + 2};
    if (!show->inset->is_hidden) {
        asc_cells_box(cells, &frame, ASC_BORDER_DOUBLE, gold, clear);
        asc_cells_print(cells, inset.x + 1, frame.y, " Somebody else's supper ", night, gold);
    }
    if (!uses_touch) {
        print_centred(cells, asc_cells_rows(cells) - 2,
                      "   ← → run     Z jump     X stab     S sunglasses     P pause   ", cream);
    }
}

static void draw_ending(const screens *show, bool uses_touch, asc_cells *cells) {
    const world *town = show->cat->town;
    const asc_cells *fin = asc_art_read_frame(town->clips.art[FIN], 0);
    const asc_rect card = {(asc_cells_columns(cells) - ENDING_COLUMNS) / 2,
                           asc_cells_rows(cells) >= ROOMY_ROWS ? 2 : 0, ENDING_COLUMNS,
                           ENDING_ROWS};
    asc_cells_fill(cells, &card, &(asc_cell){' ', night, night});
    asc_cells_box(cells, &card, ASC_BORDER_DOUBLE, gold, clear);
    asc_cells_blit(cells, card.x + (card.width - asc_cells_columns(fin)) / 2, card.y + 2, fin, NULL,
                   1);
    char line[96];
    snprintf(line, sizeof line, "Snacks %d/%d   Mice %d/%d   Tumbles %d   %d seconds",
             town->stabbed[FOOD], town->placed[FOOD], town->stabbed[CLOCKWORK],
             town->placed[CLOCKWORK], show->cat->tumbles, (int)show->seconds_taken);
    const bool ate_all = town->stabbed[FOOD] == town->placed[FOOD];
    print_centred(cells, card.y + 8,
                  ate_all ? "Not a crumb left in town. Nap time."
                          : "A fine supper. There was room for more.",
                  gold);
    print_centred(cells, card.y + 10, line, cream);
    print_centred(cells, card.y + 12,
                  uses_touch ? "AGAIN for second helpings" : "Enter for second helpings", gold);
}

void draw_captions(const screens *show, bool is_paused, bool uses_touch, asc_cells *cells) {
    const world *town = show->cat->town;
    if (show->now == ENDED) {
        draw_ending(show, uses_touch, cells);
    } else {
        char tally[64];
        snprintf(tally, sizeof tally, " ><> %d/%d ", town->stabbed[FOOD], town->placed[FOOD]);
        asc_cells_print(cells, 2, 1, tally, gold, night);
    }
    if (show->now == OPENING) {
        draw_opening(show, uses_touch, cells);
    }
    if (is_paused) {
        print_centred(cells, asc_cells_rows(cells) / 2 - 3, "   PAWS   ", gold);
    }
}
