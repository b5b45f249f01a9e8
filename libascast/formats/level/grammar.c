// The table of statements. Adding one to the format adds a row here.
#include "formats/level/grammar.h"

#include "base/values.h"
#include "formats/level/art.h"
#include "formats/level/definitions.h"
#include "formats/level/fixtures.h"
#include "formats/level/images.h"
#include "formats/level/pieces.h"
#include "formats/level/props.h"
#include "formats/level/rooms.h"
#include "formats/level/storeys.h"

enum {
    IN_WORLD = IN_FILE | IN_ROOM | IN_GROUP,
    PLACING = IN_WORLD | IN_PROP,
    IN_BLOCK = IN_ROOM | IN_GROUP | IN_PROP | IN_ART,
};

static const char one_character[] = "a character (a # needs quotes, or it starts a comment)";

static const statement_type rows_type = {"|", NULL, IN_ROOM | IN_ART, .run = asc_level_grid,
                                         .role = ROLE_ROWS};

static const statement_type types[] = {
    {"place", "a prop's name", PLACING, .run = asc_level_piece, .piece = &asc_level_place_type},
    {"box", NULL, PLACING, .run = asc_level_piece, .piece = &asc_level_box_type},
    {"panel", NULL, PLACING, .run = asc_level_piece, .piece = &asc_level_panel_type},
    {"sign", "its text", PLACING, .run = asc_level_piece, .piece = &asc_level_sign_type},
    {"light", NULL, PLACING, .run = asc_level_piece, .piece = &asc_level_light_type},
    {"sprite", "a sheet's name", PLACING, .run = asc_level_piece, .piece = &asc_level_sprite_type},
    {"thing", "a kind", PLACING, .run = asc_level_piece, .piece = &asc_level_thing_type},
    {"mark", "a name", PLACING, .run = asc_level_piece, .piece = &asc_level_mark_type},
    {"room", NULL, IN_WORLD, IN_ROOM, .run = asc_level_room},
    {"group", NULL, PLACING, IN_GROUP, .run = asc_level_group},
    {"area", NULL, IN_WORLD, .run = asc_level_area, .role = ROLE_AREA},
    {"tile", one_character, IN_ROOM, .run = asc_level_tile},
    {"put", one_character, IN_ROOM, .run = asc_level_put, .role = ROLE_PUT},
    {"prop", "a name", IN_WORLD, IN_PROP, .run = asc_level_prop},
    {"material", "a name", IN_WORLD, .run = asc_level_material},
    {"tape", "a material's name", IN_WORLD, .run = asc_level_tape},
    {"sheet", "a name", IN_WORLD | IN_ADDITION, .run = asc_level_sheet},
    {"zone", "a name", IN_WORLD, .run = asc_level_zone},
    {"door", "a name", IN_WORLD, .run = asc_level_door},
    {"art", "a name", IN_WORLD | IN_ADDITION, IN_ART, .run = asc_level_art},
    {"image", "a name", IN_WORLD | IN_ADDITION, .run = asc_level_image},
    {"key", one_character, IN_ART, .role = ROLE_KEY},
    {"transparent", one_character, IN_ART, .role = ROLE_TRANSPARENT},
    {"glyphs", NULL, IN_ART, .role = ROLE_GLYPHS},
    {"colours", NULL, IN_ART, .role = ROLE_COLOURS},
    {"atmosphere", NULL, IN_FILE, .run = asc_level_atmosphere},
    {"map", NULL, IN_FILE, .role = ROLE_MAP},
    {"include", "a file's path", PLACING | IN_ADDITION, .role = ROLE_INCLUDE},
    {"ascast", "the format's version", PLACING | IN_ADDITION, .role = ROLE_VERSION},
    {"end", NULL, IN_BLOCK, .role = ROLE_END},
};
enum { TYPE_COUNT = sizeof types / sizeof *types };

static const char *describe_holder(uint32_t holder) {
    switch (holder) {
    case IN_ROOM:
        return "in a room";
    case IN_GROUP:
        return "in a group";
    case IN_PROP:
        return "in a prop";
    case IN_ART:
        return "in art";
    case IN_ADDITION:
        return "in text added to a map";
    default:
        return "at the top level";
    }
}

// `type` is NULL if the word is no statement at all.
static bool refuse(const asc_word *keyword, const statement_type *type, uint32_t holder,
                   asc_error *error) {
    if (type == &rows_type) {
        return asc_fail_at(error, keyword->start, "a row cannot stand %s, only in a room or art",
                           describe_holder(holder));
    }
    name_list valid = {0};
    for (int32_t i = 0; i < TYPE_COUNT; i++) {
        if ((types[i].stands & holder) != 0 && types[i].role != ROLE_VERSION) {
            asc_level_list_name(&valid, types[i].keyword);
        }
    }
    if (type != NULL) {
        return asc_fail_at(error, keyword->start, "'%s' cannot stand %s, which takes: %s",
                           type->keyword, describe_holder(holder), valid.text);
    }
    return asc_fail_at(error, keyword->start, "unknown statement '%.40s%s'; valid %s: %s",
                       keyword->key != NULL ? keyword->key : keyword->text,
                       keyword->key != NULL ? "=" : "", describe_holder(holder), valid.text);
}

static const statement_type *find_type(const asc_word *keyword) {
    for (int32_t i = 0; keyword->key == NULL && i < TYPE_COUNT; i++) {
        if (asc_is_keyword(keyword->text, types[i].keyword)) {
            return &types[i];
        }
    }
    return NULL;
}

// The statement starts at the word number `first`.
static bool recognise(const asc_line *line, int32_t first, uint32_t holder, statement *found,
                      asc_error *error) {
    const asc_word *keyword = &line->words[first];
    const statement_type *type = line->is_row ? &rows_type : find_type(keyword);
    if (type == NULL || (type->stands & holder) == 0) {
        refuse(keyword, type, holder, error);
        return false;
    }
    *found = (statement){.type = type,
                         .line = line,
                         .start = keyword->start,
                         .options = keyword + 1,
                         .option_count = line->count - first - 1,
                         .row_count = line->is_row};
    // A room or a group may have a name, which is only for the reader.
    const bool takes_word = type->argument != NULL || (type->opens & (IN_ROOM | IN_GROUP)) != 0;
    if (takes_word && found->option_count > 0 && found->options->key == NULL) {
        found->argument = found->options++;
        found->option_count--;
    }
    return type->argument == NULL || found->argument != NULL ||
           asc_fail_at(error, found->start, "'%s' must be followed by %s", type->keyword,
                       type->argument);
}

bool asc_level_recognise(const asc_line *line, uint32_t holder, statement *found,
                         asc_error *error) {
    return recognise(line, 0, holder, found, error);
}

bool asc_level_recognise_put(const statement *given, statement *placing, asc_error *error) {
    *placing = (statement){.start = given->start};
    const int32_t first = given->line->count - given->option_count;
    if (given->option_count > 0 && !recognise(given->line, first, IN_ROOM, placing, error)) {
        return false;
    }
    return (placing->type != NULL && placing->type->piece != NULL) ||
           asc_fail_at(error, placing->start,
                       "'put' takes a character, then place, box, panel, sign, light, sprite, "
                       "thing or mark");
}
