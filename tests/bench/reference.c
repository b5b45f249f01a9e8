#include "reference.h"

#include <math.h>

enum { MATERIALS = 8, LAMP_SPACING = 8 };

static bool within(int32_t value, int32_t first, int32_t end) {
    return value >= first && value < end;
}

static bool in_square(int32_t x, int32_t y, int32_t first, int32_t end) {
    return within(x, first, end) && within(y, first, end);
}

static reference_tile open_tile_at(int32_t x, int32_t y) {
    reference_tile tile = {0, 3, 0};
    if (in_square(x, y, 16, 48)) {
        tile.ceiling = in_square(x, y, 26, 38) ? 8 : 7;
    }
    if (y >= 48) {
        tile = (reference_tile){1, 4, 1};
    } else if (y >= 44) {
        tile = (reference_tile){(float)(y - 43) / 4, tile.ceiling, 1};
    }
    if (in_square(x, y, 29, 35)) {
        tile = (reference_tile){in_square(x, y, 30, 34) ? -0.125F : 0.375F, tile.ceiling, 2};
    }
    if (((x == 12 || x == 51) && within(y % 8, 2, 6)) || (y == 12 && within(x % 8, 2, 6))) {
        tile = (reference_tile){tile.floor + 0.625F, tile.ceiling, 3};
    }
    return tile;
}

// The material of a solid tile, or 0 for an open one.
static int32_t solid_at(int32_t x, int32_t y) {
    if (!in_square(x, y, 1, REFERENCE_SIDE - 1)) {
        return 7;
    }
    if (((x == 16 || x == 47) && within(y, 16, 49) && y % 8 == 0) ||
        ((y == 16 || y == 48) && within(x, 16, 48) && x % 8 == 0)) {
        return 6;
    }
    if (y < 9 && x % 8 == 0) {
        return 5;
    }
    return (x < 9 || x > 54) && y % 8 == 0 ? 4 : 0;
}

reference_tile reference_tile_at(int32_t x, int32_t y) {
    const reference_tile tile = open_tile_at(x, y);
    const int32_t solid = solid_at(x, y);
    return solid != 0 ? (reference_tile){tile.ceiling, tile.ceiling, solid} : tile;
}

// Two courses of brick with mortar between, or a checker of four squares.
static asc_art *make_pattern(bool brick, asc_error *error) {
    const int32_t side = brick ? 16 : 2;
    asc_art *art = asc_art_create(side, side, 1, NULL, error);
    for (int32_t i = 0; art != NULL && i < side * side; i++) {
        const int32_t x = i % side;
        const int32_t y = i / side;
        const bool dark = brick ? y % 8 == 0 || (x + y / 8 * 8) % 16 == 0 : x != y;
        asc_cells_data(asc_art_frame(art, 0))[i] =
            (asc_cell){.glyph = ' ', .background = asc_rgb(dark ? 0x909090 : 0xFFFFFF)};
    }
    return art;
}

// Material n's floors are id 1 + 2n, and its walls the next.
static bool add_materials(asc_map *map, asc_error *error) {
    static const uint32_t colours[MATERIALS] = {0xE0D8C0, 0xC0A070, 0x60B0E0, 0xB07040,
                                                0xD06050, 0x60B080, 0xF0F0F0, 0x9090B0};
    asc_art *patterns[] = {make_pattern(false, error), make_pattern(true, error)};
    bool added = patterns[0] != NULL && patterns[1] != NULL;
    for (int32_t i = 0; added && i < 2 * MATERIALS; i++) {
        asc_material look;
        asc_material_init(&look, sizeof look);
        look.colour = asc_rgb(colours[i / 2]);
        look.pattern = patterns[i % 2];
        look.pattern_size = i % 2 == 0 ? (asc_vec2){2, 2} : (asc_vec2){1, 1};
        added = asc_map_add_material(map, &look, error) != ASC_NONE;
    }
    asc_art_destroy(patterns[0]);
    asc_art_destroy(patterns[1]);
    return added;
}

static asc_status add_tile(asc_map *map, int32_t x, int32_t y, asc_error *error) {
    const reference_tile tile = reference_tile_at(x, y);
    const asc_id floor = 1 + 2 * tile.material;
    const asc_rect area = {x, y, 1, 1};
    if (tile.floor >= tile.ceiling) {
        return asc_map_add_solid(map, area, 0, 1, floor + 1, error);
    }
    asc_storey storey;
    asc_storey_init(&storey, sizeof storey);
    storey.floor = tile.floor;
    storey.ceiling = tile.ceiling;
    storey.floor_material = storey.ceiling_material = floor;
    storey.wall_material = storey.riser_material = floor + 1;
    return asc_map_add_storey(map, area, &storey, error);
}

static bool add_lamp(asc_map *map, int32_t x, int32_t y, asc_error *error) {
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.position = (asc_vec3){(float)x, (float)y, reference_tile_at(x, y).floor + 2};
    lamp.colour = asc_rgb((x + y) / LAMP_SPACING % 2 == 0 ? 0xFFE0B0 : 0xB0D0FF);
    return asc_map_add_light(map, &lamp, error) != ASC_NONE;
}

asc_map *reference_map(asc_error *error) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    options.width = options.depth = REFERENCE_SIDE;
    asc_atmosphere air;
    asc_atmosphere_init(&air, sizeof air);
    air.ambient = asc_rgb(0x707070);
    air.fog_distance = 24;

    asc_map *map = asc_map_create(&options, error);
    bool made = map != NULL && add_materials(map, error) &&
                asc_map_set_atmosphere(map, &air, error) == ASC_OK;
    for (int32_t i = 0; made && i < REFERENCE_SIDE * REFERENCE_SIDE; i++) {
        const int32_t x = i % REFERENCE_SIDE;
        const int32_t y = i / REFERENCE_SIDE;
        const bool has_lamp =
            x % LAMP_SPACING == LAMP_SPACING / 2 && y % LAMP_SPACING == LAMP_SPACING / 2;
        made = add_tile(map, x, y, error) == ASC_OK && (!has_lamp || add_lamp(map, x, y, error));
    }
    if (made && asc_map_build(map, error) == ASC_OK) {
        return map;
    }
    asc_map_destroy(map);
    return NULL;
}

void reference_view(int32_t frame, asc_view *view) {
    const float turn = 6.2831853F * (float)frame / REFERENCE_FRAMES;
    view->eye = (asc_vec3){32 + 10 * cosf(turn), 32 + 10 * sinf(turn), 1.074F};
    view->yaw = 2 * turn;
}
