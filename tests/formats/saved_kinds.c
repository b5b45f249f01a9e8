#define _POSIX_C_SOURCE 200809L

#include "formats/saved_kinds.h"

#include "base/hash.h"
#include "formats/level_support.h"
#include "formats/scratch.h"

#include <ascast/script.h>
#include <ascast/store.h>

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define FOLDER "Zoë's уровни 地図"
#define PATH FOLDER "/café №1.txt"

static const char art[] = "ascast 1\n"
                          "art fougère # À côté\n"
                          "  key é colour=#2a4 ink=#8f8\n"
                          "  key 1 colour=#a53\n"
                          "  glyphs\n"
                          "  |\\ж|/ |\n"
                          "  |     |\n"
                          "  colours\n"
                          "  |éééé |\n"
                          "  | 111 |\n"
                          "end\n"
                          "sheet 蕨 art=fougère size=1.2,1.5 glow=0.25\n";

static const char script[] = "goto départ # À côté\n"
                             "  turn 12.5\n"
                             "hold forward+run 3\n"
                             "goto 2.5 3.25 0 north\n"
                             "play 2 10.5 -3.5 0.5 0 jump\n"
                             "shot \"снимок é.png\"\n";

static const char settings[] = "game-settings 1\n"
                               "quality low # À côté\n"
                               "  größe 1.25\n"
                               "invert yes\n"
                               "name \"Zoë 山田\"\n"
                               "bind.jump \"Left Shift\" Q\n"
                               "volume 55\n";

char *sample_of(int kind) {
    static const char *const texts[] = {
        [KIND_ART] = art, [KIND_SCRIPT] = script, [KIND_SETTINGS] = settings};
    return kind == KIND_LEVEL ? read_source("tests/formats/sample.level") : strdup(texts[kind]);
}

#define HASH(hash, value) asc_hash_bytes(hash, &(value), sizeof(value))
#define HASH_ARRAY(hash, array)                                                                    \
    asc_hash_bytes(hash, (array).items, (array).count * sizeof *(array).items)

static uint64_t hash_sheet(uint64_t hash, const asc_sheet *sheet) {
    const asc_cells *frame = asc_art_read_frame(sheet->art, 0);
    const size_t cells = (size_t)asc_cells_columns(frame) * asc_cells_rows(frame);
    hash = HASH(HASH(hash, sheet->extent), sheet->glow);
    return asc_hash_bytes(hash, asc_cells_read_data(frame), cells * sizeof(asc_cell));
}

// The map's shape, fixtures, light and art; those parts hold no pointers or padding.
static uint64_t read_as_level(asc_error *error) {
    put_file(FOLDER "/top.level", "thing top");
    asc_map *map = asc_level_load(PATH, NULL, error);
    if (map == NULL) {
        return 0;
    }
    uint64_t hash = HASH(ASC_HASH_START, map->atmosphere);
    for (int32_t tile = 0; tile < map->width * map->depth; tile++) {
        const stack *here = &map->stacks.items[map->tile_stacks[tile]];
        hash = asc_hash_bytes(hash, here->spans, here->count * sizeof(span));
    }
    hash = HASH_ARRAY(HASH_ARRAY(hash, map->boxes), map->panels);
    hash = HASH_ARRAY(HASH_ARRAY(hash, map->lights), map->sprites);
    hash = hash_sheet(hash, &map->sheets.items->given);
    ck_assert_str_eq(map->signs.items->text, "24/7");
    ck_assert_str_eq(asc_map_property(map, 1, "2 3"), "4 5");
    ck_assert_int_eq(asc_map_find_zone(map, "Café 地図"), 0);
    asc_map_destroy(map);
    return hash;
}

static uint64_t read_as_art(asc_error *error) {
    put_file("main.level", FIELD "include \"" PATH "\"\nsprite 蕨");
    asc_map *map = asc_level_load("main.level", NULL, error);
    const uint64_t hash = map != NULL ? hash_sheet(ASC_HASH_START, &map->sheets.items->given) : 0;
    asc_map_destroy(map);
    return hash;
}

static asc_status check_shot(void *user, asc_script *shooting, asc_error *error) {
    (void)error;
    ck_assert_str_eq(asc_script_word(shooting, 0), "снимок é.png");
    ++*(uint64_t *)user;
    return ASC_OK;
}

static uint64_t read_as_script(asc_error *error) {
    asc_map *map = read_level(FIELD "mark départ at=5,5");
    uint64_t hash = ASC_HASH_START;
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    asc_steering steering;
    asc_steering_init(&steering, sizeof steering);
    const asc_script_host host = {.size = sizeof host,
                                  .input = asc_input_create(NULL, NULL),
                                  .steering = &steering,
                                  .map = map,
                                  .player = &player,
                                  .shot = check_shot,
                                  .user = &hash};
    asc_input_add_steering_actions(host.input, NULL);
    asc_script *loaded = asc_script_load(PATH, NULL, error);
    while (!asc_script_is_over(loaded) && asc_script_advance(loaded, &host, error) == ASC_OK) {
        asc_input_tick(host.input);
        asc_command command = asc_steering_command(&steering, host.input);
        asc_script_recorded_command(loaded, &command);
        hash = HASH(HASH(hash, command), player);
    }
    asc_script_destroy(loaded);
    asc_input_destroy(host.input);
    asc_map_destroy(map);
    return error->status == ASC_OK ? hash : 0;
}

static uint64_t read_as_settings(asc_error *error) {
    static const char *const qualities[] = {"high", "low"};
    asc_store *store = asc_store_create("game-settings", 1, NULL, NULL);
    asc_input *input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(input, NULL);
    ck_assert_int_eq(asc_store_load_into(store, PATH, NULL), ASC_OK);
    asc_store_get_bindings(store, input);
    const float values[] = {(float)asc_store_get_choice(store, "quality", qualities, 2, 0),
                            asc_store_get_number(store, "größe", 0, 9, 0),
                            asc_store_get_switch(store, "invert", false),
                            (float)asc_store_get_integer(store, "volume", 0, 100, 0),
                            strcmp(asc_store_get_text(store, "name", ""), "Zoë 山田") == 0,
                            asc_input_binding(input, ASC_ACTION_JUMP, 1) == 'Q'};
    const bool is_sound = asc_store_check(store, error) == ASC_OK;
    for (int i = 0; is_sound && i < COUNT(values); i++) {
        ck_assert(values[i] != 0);
    }
    asc_input_destroy(input);
    asc_store_destroy(store);
    return is_sound ? HASH(ASC_HASH_START, values) : 0;
}

uint64_t meaning_of(int kind, const char *bytes, size_t length, asc_error *error) {
    static uint64_t (*const readers[KIND_COUNT])(asc_error * error) = {
        read_as_level, read_as_art, read_as_script, read_as_settings};
    mkdir(FOLDER, S_IRWXU);
    FILE *file = fopen(PATH, "wb");
    ck_assert(file != NULL && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
    *error = (asc_error){0};
    return readers[kind](error);
}
