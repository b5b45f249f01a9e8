// Each of these fills a public option struct from a table and hands it to the map.
#include "formats/level/definitions.h"

#include "formats/level/art.h"
#include "formats/level/options.h"

#include <ascast/material.h>
#include <ascast/place.h>
#include <ascast/sprite.h>

static const option material_options[] = {
    UNREAD("from", ELSEWHERE),
    OPTION("colour", COLOUR, asc_material, colour),
    OPTION("ramp", TEXT, asc_material, ramp),
    OPTION("pattern", ART, asc_material, pattern),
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
    {0},
};

static const option sheet_options[] = {
    REQUIRED("art", ART, asc_sheet, art),
    OPTION("small", ART, asc_sheet, small),
    OPTION("tiny", ART, asc_sheet, tiny),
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
    return read_definition(load, given, material_options, &material) &&
           asc_level_spend_art(load, material.pattern, given->start) &&
           check_added(load, given, asc_map_add_material(load->map, &material, load->error));
}

bool asc_level_sheet(loader *load, const statement *given, scope *within) {
    (void)within;
    asc_sheet sheet;
    asc_sheet_init(&sheet, sizeof sheet);
    sheet.name = given->argument->text;
    return read_definition(load, given, sheet_options, &sheet) &&
           asc_level_spend_art(load, sheet.art, given->start) &&
           asc_level_spend_art(load, sheet.small, given->start) &&
           asc_level_spend_art(load, sheet.tiny, given->start) &&
           check_added(load, given, asc_map_add_sheet(load->map, &sheet, load->error));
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
