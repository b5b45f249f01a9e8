// Each kind of fault in level text, with its position.
#include "formats/level_support.h"

#define ART FIELD "art a\n"
#define ROOM "ascast 1\nroom\n"

static const struct {
    const char *text, *where, *cause;
} faults[] = {
    {"", "t:1:1: ", "must start with 'ascast 1'"},
    {"# note\n room\nend", "t:2:2: ", "must start with 'ascast 1'"},
    {"ascast 2", "t:1:8: ", "version 2"},
    {"ascast 1", "t:1:1: ", "no room"},
    {FIELD "ascast 1", "t:3:1: ", "first statement"},
    {FIELD "  lihgt", "t:3:3: ", "unknown statement 'lihgt'; valid at the top level: place, box"},
    {FIELD "light=1", "t:3:1: ", "unknown statement 'light='"},
    {FIELD "tile c", "t:3:1: ", "'tile' cannot stand at the top level"},
    {FIELD "prop p\ngroup\n area size=1,1", "t:5:2: ", "'area' cannot stand in a prop"},
    {FIELD "|..|", "t:3:1: ", "a row cannot stand"},
    {FIELD "end", "t:3:1: ", "'end' cannot stand"},
    {FIELD "room a\nroom b\nend", "t:3:1: ", "this room has no 'end'"},
    {FIELD "room a\nend a", "t:4:5: ", "end takes none"},
    {FIELD "mark at=1,1", "t:3:1: ", "must be followed by a name"},
    {FIELD "light size=2",
     "t:3:7: ", "'size'; light takes: repeat, step, at, colour, intensity, radius, group"},
    {FIELD "mark m repeat=2", "t:3:8: ", "unknown option 'repeat'"},
    {FIELD "light radius = 2", "t:3:7: ", "'radius' needs a value"},
    {FIELD "light colour=#fff color=#000", "t:3:19: ", "given twice"},
    {FIELD "panel from=1,1", "t:3:1: ", "needs the option to="},
    {FIELD "sign \"\xC3\xA9\xE2\x82\xAC\" height=0,5", "t:3:18: ", "not a comma"},
    {FIELD "light at=1,5,2,5", "t:3:10: ", "not a comma"},
    {FIELD "light at=1,5,2", "t:3:10: ", "not a comma, and a height after @"},
    {FIELD "light at=1,5@2,5", "t:3:10: ", "not a comma"},
    {FIELD "light at=1,5@", "t:3:10: ", "expected X,Y or X,Y@Z"},
    {FIELD "light at=1@2", "t:3:10: ", "expected X,Y or X,Y@Z"},
    {FIELD "panel from=1,1 to=2,5,3", "t:3:19: ", "not a comma"},
    {FIELD "light repeat=2 step=0,5,0", "t:3:21: ", "not a comma"},
    {FIELD "box size=1,2", "t:3:10: ", "expected 3 numbers"},
    {FIELD "area size=1,5,2", "t:3:11: ", "expected 2 numbers"},
    {FIELD "box yaw=up", "t:3:9: ", "degrees"},
    {FIELD "box cap=red", "t:3:9: ", "a colour"},
    {FIELD "box blocks=bodies,rain", "t:3:12: ", "'rain'; blocks takes, joined by commas: bodies"},
    {FIELD "material m sky=1", "t:3:16: ", "yes or no"},
    {FIELD "box material=oak", "t:3:14: ", "unknown material 'oak'"},
    {FIELD "material m from=oak", "t:3:17: ", "unknown material 'oak'"},
    {FIELD "material m pattern=p", "t:3:20: ", "unknown art 'p'"},
    {FIELD "area size=1,1 zone=z", "t:3:20: ", "unknown zone 'z'"},
    {FIELD "area size=1,1 door=d", "t:3:20: ", "unknown door 'd'"},
    {FIELD "sprite s", "t:3:8: ", "unknown sheet 's'"},
    {FIELD "prop p\nplace p\nend", "t:4:7: ", "unknown prop 'p'"},
    {FIELD "prop p\nend\nplace p swap=wood", "t:5:14: ", "old:new"},
    {FIELD "prop p\nend\nplace p swap=wood:oak", "t:5:14: ", "unknown material 'oak'"},
    {FIELD "prop p\nbox\nend\nplace p swap=wood:brass", "t:6:14: ", "does not use 'wood'"},
    {FIELD "thing t angry", "t:3:9: ", "key=value"},
    {FIELD "light repeat=2", "t:3:7: ", "together"},
    {FIELD "light repeat=2,0.5 step=1,1", "t:3:14: ", "whole numbers"},
    {FIELD " material m glow=2", "t:3:2: ", "glow"},
    {FIELD "zone z\n zone Z", "t:4:2: ", "already"},
    {FIELD "prop p\n box size=1,1,-1\nend", "t:4:2: ", "size"},
    {FIELD " mark m at=30,1", "t:3:2: ", "mark 'm' would be inside a solid"},
    {FIELD "mark a at=1,1\nmark m at=0.1,1", "t:4:1: ", "mark 'm' would be inside a solid"},
    {FIELD "mark m at=5,5\nbox at=5,5", "t:3:1: ", "inside a solid"},
    {ROOM "tile m height=1\nput m mark m\n|m|\nend", "t:4:7: ", "inside a solid"},
    {FIELD "map\nmap", "t:4:1: ", "only one"},
    {FIELD "map tile=0", "t:3:1: ", "tile size"},
    {FIELD "map size=10,30", "t:2:1: ", "outside the map's 10 by 30"},
    {FIELD "area at=-1,0 size=2,2", "t:3:1: ", "west or south"},
    {FIELD "area at=0.5,0 size=2,2", "t:3:1: ", "multiples of the tile size"},
    {FIELD "area size=0,2", "t:3:1: ", "at least one tile"},
    {FIELD "group yaw=90\narea size=1,1\nend", "t:4:1: ", "yaw"},
    {FIELD "area size=4,4 rise=5", "t:3:1: ", "ceiling must be above"},
    {FIELD "area size=4,4 rise=1 solid", "t:3:1: ", "solid area cannot rise"},
    {FIELD "area size=4,4 rise=1 steps=5", "t:3:1: ", "5 steps do not fit in 4"},
    {FIELD "area size=4,4 rise=1 steps=2 towards=30", "t:3:1: ", "steps must go"},
    {ROOM "tile \xC3\xA9\n |e\xCC\x81.x|\nend", "t:4:6: ", "unknown key 'x'"},
    {ROOM "|..|\n |.|\nend", "t:4:2: ", "1 characters wide, and the first is 2"},
    {ROOM "|.\xE6\xBC\xA2|\nend", "t:3:3: ", "not one cell wide"},
    {ROOM "|.|\nlight\n|.|\nend", "t:5:1: ", "one grid"},
    {ROOM "|.|\nput . light\nend", "t:4:1: ", "before the room's rows"},
    {ROOM "tile ab\nend", "t:3:6: ", "one character"},
    {ROOM "tile # solid\nend", "t:3:1: ", "a # needs quotes"},
    {ROOM "tile a\ntile a\nend", "t:4:6: ", "already has a tile 'a'"},
    {ROOM "put a\nend", "t:3:1: ", "'put' takes"},
    {ROOM "put a zone z\nend", "t:3:7: ", "'put' takes"},
    {ROOM "tile w water=5\n|..w|\nend", "t:4:4: ", "above the water"},
    {ART "glyphs\n||\nend", "t:3:1: ", "0 by 1"},
    {ART "end", "t:3:1: ", "no 'glyphs'"},
    {ART "|a|\nend", "t:4:1: ", "must follow"},
    {ART "glyphs\nend", "t:4:1: ", "followed by rows"},
    {ART "key a\nend", "t:4:1: ", "needs colour"},
    {ART "key a ink=#fff\nkey a ink=#000\nend", "t:5:5: ", "already has a key"},
    {ART "glyphs\n|ab|\ncolours\n| q|\nend", "t:7:3: ", "unknown key 'q'"},
    {ART "glyphs\n|a|\nglyphs\n|a|\n|a|\nend", "t:7:1: ", "2 rows here, and 1"},
    {FIELD "include parts/bad.level", "parts/bad.level:2:16: ", "a number"},
    {FIELD "include open.level\nend", "open.level:1:1: ", "has no 'end'"},
    {FIELD "group\ninclude close.level", "close.level:1:1: ", "no open block"},
    {FIELD "include ../top.level", "t:3:9: ", "outside the level's folder"},
    {FIELD "include parts/../../top.level", "t:3:9: ", "outside the level's folder"},
    {FIELD "include ..\\top.level", "t:3:9: ", "outside the level's folder"},
    {FIELD "include /top.level", "t:3:9: ", "outside the level's folder"},
    {FIELD "include C:top.level", "t:3:9: ", "outside the level's folder"},
};

START_TEST(a_fault_is_reported_where_it_stands) {
    assert_refused(faults[_i].text, ASC_ERROR_FORMAT, faults[_i].where, faults[_i].cause);
}
END_TEST

START_TEST(missing_arguments_and_includes_are_named) {
    assert_refused(NULL, ASC_ERROR_ARGUMENT, "", "text is NULL");
    assert_refused(FIELD "include ./no//such", ASC_ERROR_FILE, "t:3:9: ", "'no/such'");
    asc_error error;
    ck_assert(asc_level_parse(NULL, &error) == NULL && error.status == ASC_ERROR_ARGUMENT);
    ck_assert(asc_level_load(NULL, NULL, &error) == NULL && error.status == ASC_ERROR_ARGUMENT);
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.text = FIELD "include top.level";
    ck_assert(asc_level_parse(&level, &error) == NULL && error.status == ASC_ERROR_FILE);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fault_is_reported_where_it_stands, 0, COUNT(faults));
    tcase_add_test(tests, missing_arguments_and_includes_are_named);
    return "level errors";
}
