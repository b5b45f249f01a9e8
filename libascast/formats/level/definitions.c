// Each of these fills a public option struct from a table and hands it to the map.
#include "formats/level/definitions.h"

#include "formats/level/images.h"
#include "formats/level/options.h"

#include <ascast/material.h>
#include <ascast/place.h>
#include <ascast/sprite.h>

static const option material_options[] = {
    UNREAD("from", ELSEWHERE),
    OPTION("colour", COLOUR, asc_material, colour),
    OPTION("ramp", TEXT, asc_material, ramp),
    OPTION("size", PAIR, asc_material, pattern_size),
    OPTION("scroll", PAIR, asc_material, scroll),
    OPTION("frame-rate", NUMBER, asc_material, frame_rate),
    OPTION("joints", PAIR, asc_material, joints),
    OPTION("stagger", NUMBER, asc_material, stagger),
    OPTION("joint-colour", COLOUR, asc_material, joint_colour),
    OPTION("glow", NUMBER, asc_material, glow),
    OPTION("gloss", NUMBER, asc_material, gloss),
    OPTION("opacity", NUMBER, asc_material, opacity),
    FLAG("fit", asc_material, flags, ASC_MATERIAL_FIT),
    FLAG("sky", asc_material, flags, ASC_MATERIAL_SKY),
    FLAG("daylight", asc_material, flags, ASC_MATERIAL_DAYLIGHT),
    FLAG("battery", asc_material, flags, ASC_MATERIAL_BATTERY),
    {0},
};

static const option tape_options[] = {
    REQUIRED("text", TEXT, asc_tape, text),
    OPTION("colour", COLOUR, asc_tape, colour),
    OPTION("coverage", NUMBER, asc_tape, coverage),
    OPTION("rate", NUMBER, asc_tape, rate),
    OPTION("glow", NUMBER, asc_tape, glow),
    OPTION("plain-rows", INTEGER, asc_tape, plain_rows),
    OPTION("reach", NUMBER, asc_tape, reach),
    {0},
};

static const option sheet_options[] = {
    OPTION("size", PAIR, asc_sheet, extent),
    OPTION("facings", INTEGER, asc_sheet, facings),
    OPTION("frame-rate", NUMBER, asc_sheet, frame_rate),
    OPTION("glow", NUMBER, asc_sheet, glow),
    OPTION("shadow", NUMBER, asc_sheet, shadow),
    OPTION("min-rows", NUMBER, asc_sheet, min_rows),
    OPTION("outline", COLOUR, asc_sheet, outline),
    OPTION("anchor", NUMBER, asc_sheet, anchor),
    OPTION("dye", COLOUR, asc_sheet, dye),
    FLAG("mirrored", asc_sheet, flags, ASC_SHEET_MIRRORED),
    FLAG("crisp", asc_sheet, flags, ASC_SHEET_CRISP),
    {0},
};

// The word of the art_use at an index.
#define ART(name, index, required)                                                                 \
    { name, OPTION_WORD, (index) * sizeof(art_use) + offsetof(art_use, word), 0, required }

static const option material_art[] = {ART("pattern", 0, false), {0}};
static const option sheet_art[] = {
    ART("art", 0, true), ART("small", 1, false), ART("tiny", 2, false), {0}};

// A sprite shades and outlines plain colour by itself, at any size, which glyphs would spoil.
static const art_taker sheet_taker = {sheet_options, sheet_art, " "};
static const art_taker material_taker = {material_options, material_art, NULL};

static const option zone_options[] = {OPTION("ambient", COLOUR, asc_zone, ambient), {0}};

static const option door_options[] = {
    OPTION("travel", TRIPLE, asc_door, travel),
    OPTION("open", NUMBER, asc_door, openness),
    {0},
};

static const option atmosphere_options[] = {
    OPTION("ambient", COLOUR, asc_atmosphere, ambient),
    OPTION("fog", COLOUR, asc_atmosphere, fog),
    OPTION("fog-distance", NUMBER, asc_atmosphere, fog_distance),
    OPTION("view-distance", NUMBER, asc_atmosphere, view_distance),
    OPTION("sun", COLOUR, asc_atmosphere, sun),
    OPTION("sun-intensity", NUMBER, asc_atmosphere, sun_intensity),
    OPTION("sun-yaw", ANGLE, asc_atmosphere, sun_yaw),
    OPTION("sun-elevation", ANGLE, asc_atmosphere, sun_elevation),
    OPTION("corner-darkness", NUMBER, asc_atmosphere, corner_darkness),
    OPTION("power", NUMBER, asc_atmosphere, power),
    OPTION("grain", NUMBER, asc_atmosphere, grain),
    OPTION("sky-brightness", NUMBER, asc_atmosphere, sky_brightness),
    {0},
};

static bool read_definition(loader *load, const statement *given, const option *table,
                            void *target) {
    return asc_level_spend(load, BUDGET_DEFINITIONS, 1, given->start) &&
           asc_level_read_table(load, given, table, target);
}

static bool check_added(const loader *load, const statement *given, asc_id added) {
    return asc_level_check(load, added != ASC_NONE, given->start);
}

static bool read_with_art(loader *load, const statement *given, const art_taker *taker,
                          void *target, art_use uses[MAX_ART_USES]) {
    return asc_level_spend(load, BUDGET_DEFINITIONS, 1, given->start) &&
           asc_level_read_with_art(load, given, taker, target, uses);
}

// An image keeps its shape where a side is 0, or where no size is given: then it keeps the height.
static void fit_size(const statement *given, const art_use *use, asc_vec2 *size) {
    bool has_size = false;
    for (int32_t i = 0; i < given->option_count; i++) {
        has_size = has_size || asc_level_has_key(&given->options[i], "size");
    }
    if (use->owned != NULL && (!has_size || size->x == 0)) {
        size->x = size->y * use->shape;
    } else if (use->owned != NULL && size->y == 0) {
        size->y = size->x / use->shape;
    }
}

bool asc_level_material(loader *load, const statement *given, scope *within) {
    static const option from_option[] = {
        {.name = "from", .type = OPTION_MATERIAL}, UNREAD("", ANY), {0}};
    (void)within;
    // `from` is read first, so that the other options win wherever it stands.
    asc_id from = ASC_NONE;
    if (!asc_level_read_table(load, given, from_option, &from)) {
        return false;
    }
    asc_material material;
    asc_material_init(&material, sizeof material);
    if (from != ASC_NONE) {
        material = *asc_map_material(load->map, from);
    }
    material.name = given->argument->text;
    art_use uses[MAX_ART_USES] = {{.art = &material.pattern}};
    const bool was_read = read_with_art(load, given, &material_taker, &material, uses);
    fit_size(given, &uses[0], &material.pattern_size);
    const bool added =
        was_read &&
        check_added(load, given, asc_map_add_material(load->map, &material, load->error));
    asc_level_drop_art(uses);
    return added;
}

bool asc_level_tape(loader *load, const statement *given, scope *within) {
    (void)within;
    const asc_id material = asc_map_find_material(load->map, given->argument->text);
    if (material == ASC_NONE) {
        return asc_level_fail_unknown(load, given->argument, "material");
    }
    asc_tape tape;
    asc_tape_init(&tape, sizeof tape);
    return read_definition(load, given, tape_options, &tape) &&
           asc_level_check(load,
                           asc_map_set_tape(load->map, material, &tape, load->error) == ASC_OK,
                           given->start);
}

bool asc_level_sheet(loader *load, const statement *given, scope *within) {
    (void)within;
    asc_sheet sheet;
    asc_sheet_init(&sheet, sizeof sheet);
    sheet.name = given->argument->text;
    art_use uses[MAX_ART_USES] = {{.art = &sheet.art}, {.art = &sheet.small}, {.art = &sheet.tiny}};
    const bool was_read = read_with_art(load, given, &sheet_taker, &sheet, uses);
    fit_size(given, &uses[0], &sheet.extent);
    const bool added =
        was_read && check_added(load, given, asc_map_add_sheet(load->map, &sheet, load->error));
    asc_level_drop_art(uses);
    return added;
}

bool asc_level_zone(loader *load, const statement *given, scope *within) {
    (void)within;
    asc_zone zone;
    asc_zone_init(&zone, sizeof zone);
    zone.name = given->argument->text;
    return read_definition(load, given, zone_options, &zone) &&
           check_added(load, given, asc_map_add_zone(load->map, &zone, load->error));
}

bool asc_level_door(loader *load, const statement *given, scope *within) {
    (void)within;
    asc_door door;
    asc_door_init(&door, sizeof door);
    door.name = given->argument->text;
    return read_definition(load, given, door_options, &door) &&
           check_added(load, given, asc_map_add_door(load->map, &door, load->error));
}

bool asc_level_atmosphere(loader *load, const statement *given, scope *within) {
    (void)within;
    return asc_level_read_table(load, given, atmosphere_options, &load->atmosphere) &&
           asc_level_check(
               load, asc_map_set_atmosphere(load->map, &load->atmosphere, load->error) == ASC_OK,
               given->start);
}
