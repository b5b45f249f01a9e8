// Times a picture of the mall on its way in and out of files, the mall's plan, and the store.
#include "row.h"

#include <ascast/ascast.h>

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 300, ROWS = 84, WIDTH = 1280, HEIGHT = 720, TEXT_BYTES = 1 << 21 };
enum { FEW_KEYS = 20, MANY_KEYS = 5000, KEY_BYTES = 16, IMPORTED_COLUMNS = 160 };

#define EYE_HEIGHT 1.6F

typedef struct studio {
    asc_map *map;
    asc_plan *plan;
    asc_cells *cells, *page;
    asc_font *font;
    asc_raster *raster;
    const uint8_t *png;
    size_t png_size;
    asc_error *error; // Any call that fails fills it in.
} studio;

static void fill_atlas(void *state) {
    studio *in = state;
    asc_atlas *atlas = asc_atlas_create(in->font, NULL, in->error);
    asc_atlas_prepare(atlas, &(asc_layer){in->cells, {0, 0, 3 * WIDTH, 3 * HEIGHT}}, in->error);
    asc_atlas_destroy(atlas);
}

static void rasterise(void *state) {
    studio *in = state;
    const asc_layer layer = {in->cells, {0, 0, WIDTH, HEIGHT}};
    asc_raster_draw(in->raster, &layer, 1, WIDTH, HEIGHT, in->error);
}

static void encode_png(void *state) {
    studio *in = state;
    in->png = asc_raster_encode_png(in->raster, &in->png_size, in->error);
}

static void import_png(void *state) {
    studio *in = state;
    asc_image_options options;
    asc_image_options_init(&options, sizeof options);
    options.style = ASC_IMAGE_EDGES;
    options.columns = IMPORTED_COLUMNS;
    asc_art_destroy(asc_image_parse(in->png, in->png_size, &options, in->error));
}

static void encode_ansi(void *state) {
    static char text[TEXT_BYTES];
    const studio *in = state;
    asc_cells_encode_ansi(in->cells, text, sizeof text);
}

static void survey(void *state) {
    studio *in = state;
    asc_plan_destroy(asc_plan_create(in->map, NULL, in->error));
}

static void draw_plan(studio *in, asc_rect area, float yaw) {
    const asc_plan_extent *whole = asc_plan_storey_extent(in->plan, 0);
    asc_plan_view view;
    asc_plan_view_init(&view, sizeof view);
    view.area = area;
    view.yaw = yaw;
    asc_plan_view_fit(&view, whole->low, whole->high, in->error);
    asc_plan_draw(in->plan, &view, NULL, in->page, in->error);
}

static void draw_small_plan(void *state) {
    draw_plan(state, (asc_rect){0, 0, 30, 15}, 1);
}

static void draw_large_plan(void *state) {
    draw_plan(state, (asc_rect){0, 0, COLUMNS, ROWS}, 0);
}

// Sets the keys, writes them as text, and reads that back.
static void use_store(studio *in, int32_t keys) {
    asc_store *written = asc_store_create("scores", 1, NULL, in->error);
    asc_store *read = asc_store_create("scores", 1, NULL, in->error);
    for (int32_t index = 0; index < keys; index++) {
        char key[KEY_BYTES];
        snprintf(key, sizeof key, "score-%d", (int)index);
        asc_store_set_integer(written, key, index, in->error);
    }
    const char *text = asc_store_encode(written, in->error);
    asc_store_parse_into(read, "scores", text, strlen(text), in->error);
    asc_store_destroy(written);
    asc_store_destroy(read);
}

static void use_small_store(void *state) {
    use_store(state, FEW_KEYS);
}

static void use_large_store(void *state) {
    use_store(state, MANY_KEYS);
}

static bool open_studio(studio *in) {
    in->map = asc_level_load(SOURCE_ROOT "/game/data/mall.level", NULL, in->error);
    in->cells = asc_cells_create(COLUMNS, ROWS, NULL, in->error);
    in->page = asc_cells_create(COLUMNS, ROWS, NULL, in->error);
    in->font = asc_font_create(NULL, 0, NULL, in->error);
    in->raster = asc_raster_create(in->font, NULL, in->error);
    if (in->error->status != ASC_OK) {
        return false;
    }
    const asc_mark *mark = asc_map_mark(in->map, 0);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = (asc_vec3){mark->position.x, mark->position.y, mark->position.z + EYE_HEIGHT};
    view.yaw = mark->yaw;
    asc_renderer *renderer = asc_renderer_create(NULL, in->error);
    asc_renderer_draw(renderer, in->map, &view, in->cells, in->error);
    asc_renderer_destroy(renderer);
    in->plan = asc_plan_create(in->map, NULL, in->error);
    rasterise(in);
    encode_png(in);
    return in->error->status == ASC_OK;
}

bool formats_rows(asc_error *error) {
    static const struct {
        const char *name;
        void (*work)(void *state);
    } jobs[] = {
        {"plan survey", survey},
        {"plan turned 30x15", draw_small_plan},
        {"plan 300x84", draw_large_plan},
        {"atlas for 3840x2160", fill_atlas},
        {"raster 1280x720", rasterise},
        {"PNG out 1280x720", encode_png},
        {"PNG in 1280x720", import_png},
        {"ANSI file 300x84", encode_ansi},
        {"store 20 keys", use_small_store},
        {"store 5000 keys", use_large_store},
    };
    studio in = {.error = error};
    for (size_t index = 0; error->status == ASC_OK && index < sizeof jobs / sizeof *jobs; index++) {
        if (row_is_wanted(jobs[index].name) && (in.map != NULL || open_studio(&in))) {
            row_repeat(jobs[index].name, jobs[index].work, &in);
        }
    }
    asc_plan_destroy(in.plan);
    asc_raster_destroy(in.raster);
    asc_font_destroy(in.font);
    asc_cells_destroy(in.page);
    asc_cells_destroy(in.cells);
    asc_map_destroy(in.map);
    return error->status == ASC_OK;
}
