// Times drawing in cells: boxes, blits, text, art, corruption and menus.
#include "noise.h"
#include "row.h"

#include <ascast/ascast.h>

enum { ART_SIDE = 64, PROSE_BYTES = 32768, SHORT_MENU = 8 };

typedef struct desk {
    asc_cells *cells, *picture;
    asc_corrupter *corrupter;
    asc_corruption corruption;
    asc_input *input;
    asc_menu *menu;
    int32_t setting;
    char prose[PROSE_BYTES], drawing[ART_SIDE * (ART_SIDE + 1) + 1];
} desk;

static void draw_box(void *state) {
    desk *on = state;
    asc_cells_box(on->cells, NULL, ASC_BORDER_DOUBLE, asc_rgb(0xFFFFFF),
                  (asc_colour){10, 20, 30, 128});
}

static void blit_opaque(void *state) {
    desk *on = state;
    asc_cells_blit(on->cells, 0, 0, on->picture, NULL, 1);
}

static void blit_faded(void *state) {
    desk *on = state;
    asc_cells_blit(on->cells, 0, 0, on->picture, NULL, 0.5F);
}

static void write_prose(void *state) {
    desk *on = state;
    asc_cells_print_in(on->cells, NULL, on->prose, NULL, NULL);
}

static void read_art(void *state) {
    const desk *on = state;
    asc_art_text text;
    asc_art_text_init(&text, sizeof text);
    text.frame_count = 1;
    text.frames = (const char *[]){on->drawing};
    asc_art_destroy(asc_art_parse(&text, NULL));
}

static void corrupt(void *state) {
    desk *on = state;
    blit_opaque(on);
    on->corruption.time += 1.0 / ASC_TICKS_PER_SECOND;
    asc_cells_corrupt(on->cells, &on->corruption, on->corrupter, NULL);
}

static void show_menu(desk *on, int32_t items) {
    asc_menu_begin(on->menu, "Settings", NULL);
    for (int32_t item = 0; item < items; item++) {
        asc_menu_add_slider(on->menu, "Loudness", &on->setting, 0, 100, 5, "%", NULL);
    }
    asc_menu_update(on->menu);
    asc_menu_draw(on->menu, on->cells, NULL, NULL, NULL);
}

static void show_short_menu(void *state) {
    show_menu(state, SHORT_MENU);
}

static void show_long_menu(void *state) {
    show_menu(state, ASC_MENU_MAX_ITEMS);
}

static bool lay_desk(desk *on, asc_error *error) {
    static const char sentence[] = "The escalators on the second floor run only by day. ";
    for (size_t index = 0; index + 1 < sizeof on->prose; index++) {
        on->prose[index] = sentence[index % (sizeof sentence - 1)];
    }
    for (size_t index = 0; index + 1 < sizeof on->drawing; index++) {
        on->drawing[index] = index % (ART_SIDE + 1) == ART_SIDE ? '\n' : on->prose[index];
    }
    asc_corruption_init(&on->corruption, sizeof on->corruption);
    on->corruption.stripes = on->corruption.swaps = 1;
    on->corruption.decay = on->corruption.intrusion = 1;
    on->cells = asc_cells_create(1, 1, NULL, error);
    on->picture = asc_cells_create(1, 1, NULL, error);
    on->corrupter = asc_corrupter_create(NULL, error);
    on->input = asc_input_create(NULL, error);
    if (on->input != NULL && asc_input_add_menu_actions(on->input, error) == ASC_OK) {
        on->menu = asc_menu_create(on->input, NULL, error);
    }
    return on->cells != NULL && on->picture != NULL && on->corrupter != NULL && on->menu != NULL;
}

bool cells_rows(asc_error *error) {
    static const struct {
        const char *name;
        void (*work)(void *state);
        int32_t columns, rows;
    } jobs[] = {
        {"cells translucent box 300x84", draw_box, 300, 84},
        {"cells blit 8x4", blit_opaque, 8, 4},
        {"cells blit 300x84", blit_opaque, 300, 84},
        {"cells blit faded 300x84", blit_faded, 300, 84},
        {"text wrapped 40x3", write_prose, 40, 3},
        {"text wrapped 300x84", write_prose, 300, 84},
        {"art from text 64x64", read_art, 1, 1},
        {"corruption 80x24", corrupt, 80, 24},
        {"corruption 300x84", corrupt, 300, 84},
        {"menu 8 items", show_short_menu, 80, 24},
        {"menu 1024 items", show_long_menu, 300, 84},
    };
    static desk on;
    bool is_well = lay_desk(&on, error);
    for (size_t index = 0; is_well && index < sizeof jobs / sizeof *jobs; index++) {
        if (!row_is_wanted(jobs[index].name)) {
            continue;
        }
        const int32_t columns = jobs[index].columns, rows = jobs[index].rows;
        is_well = asc_cells_resize(on.cells, columns, rows, error) == ASC_OK &&
                  asc_cells_resize(on.picture, columns, rows, error) == ASC_OK;
        if (is_well) {
            fill_with_noise(on.cells, 1);
            fill_with_noise(on.picture, 2);
            row_repeat(jobs[index].name, jobs[index].work, &on);
        }
    }
    asc_menu_destroy(on.menu);
    asc_input_destroy(on.input);
    asc_corrupter_destroy(on.corrupter);
    asc_cells_destroy(on.picture);
    asc_cells_destroy(on.cells);
    return is_well;
}
