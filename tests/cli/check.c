// ascast check: faults, summaries, and what can be reached.
#include "command.h"

#include <stdio.h>
#include <string.h>

// A hall from x = 0 to 4 with the spawn in it, for a way and a zone FAR to be added east of it.
#define HALL "ascast 1\nzone FAR\narea size=4,4 height=12\nmark spawn at=1,2\n"
#define FAR_ROOM "area at=6,0 size=4,4 zone=FAR\n"
#define PASSAGE FAR_ROOM "area at=4,0 size=2,4\n"
#define SHAFT "area at=4,0 size=2,4 height=12 door=lift door-moves=floor\n"

static const struct {
    bool is_reached;
    const char *way;
} ways[] = {
    {false, FAR_ROOM},
    {true, PASSAGE},
    // A step is 0.45 m, and any drop will do.
    {true, FAR_ROOM "area at=4,0 size=2,4 raise=0.4"},
    {false, FAR_ROOM "area at=4,0 size=2,4 raise=0.6"},
    {true, "area at=4,0@-9 size=4,4 height=12 zone=FAR"},
    {false, PASSAGE "panel from=5,0 to=5,4 height=3 material=glass blocks=bodies"},
    // A body is 0.6 m wide.
    {true, PASSAGE "panel from=5,0 to=5,1.35 height=3\npanel from=5,2.15 to=5,4 height=3"},
    {false, PASSAGE "panel from=5,0 to=5,1.5 height=3\npanel from=5,2.05 to=5,4 height=3"},
    // Doors: one that opens, one that opens too little, and one that is open at 0.
    {true, FAR_ROOM "door d travel=0,0,2\narea at=4,0 size=2,4 height=0.1 door=d"},
    {false, FAR_ROOM "door d travel=0,0,1\narea at=4,0 size=2,4 height=0.1 door=d"},
    {true, FAR_ROOM "door d travel=0,0,-3 open=1\narea at=4,0 size=2,4 door=d"},
    // Two leaves in one place, which must go opposite ways.
    {true, PASSAGE "door a travel=0,0,3\ndoor b travel=0,0,-3 open=1\n"
                   "panel from=5,0 to=5,4 height=3 door=a\n"
                   "panel from=5,0@3 to=5,4@3 height=3 door=b"},
    // Lifts: to the top, too short, to a floor on the way, and called down from above.
    {true, "door lift travel=0,0,8\n" SHAFT "area at=6,0@8 size=4,4 zone=FAR"},
    {false, "door lift travel=0,0,7\n" SHAFT "area at=6,0@8 size=4,4 zone=FAR"},
    {true, "door lift travel=0,0,9\n" SHAFT "area at=6,0@4.2 size=4,4 height=2.2 zone=FAR"},
    {true, "door lift travel=0,0,8 open=1\n" SHAFT "area at=6,0@8 size=4,4 zone=FAR"},
    // From the top of one lift to the bottom of the next.
    {true, "door lift travel=0,0,4\ndoor next travel=0,0,4\n" SHAFT
           "area at=6,0@4 size=2,4 height=8 door=next door-moves=floor\n"
           "area at=8,0@8 size=4,4 zone=FAR"},
};

START_TEST(a_zone_is_reached_by_steps_drops_doors_and_lifts_alone) {
    char level[1024];
    snprintf(level, sizeof level, HALL "%s\n", ways[_i].way);
    put_file("a.level", level);
    const char *said = ASCAST(0, "check", "a.level")->output;
    const char *warning = "a.level: warning: zone 'FAR' cannot be reached on foot from 'spawn'\n";
    ck_assert_msg((strstr(said, warning) == NULL) == ways[_i].is_reached, "%.900s", said);
    ASCAST(ways[_i].is_reached ? 0 : 1, "check", "--strict", "a.level");
}
END_TEST

START_TEST(the_mall_is_clean) {
    const process_result *result = ASCAST(0, "check", SOURCE_ROOT "/game/data/mall.level");
    assert_says(result->output, "a level of 104 by 62 m");
    ck_assert(strstr(result->output, "warning") == NULL && strstr(result->output, "note") == NULL);
}
END_TEST

START_TEST(a_mark_out_of_reach_is_only_a_note) {
    put_file("a.level", HALL PASSAGE "area at=12,0 size=2,2\nmark cell at=13,1\nmark far at=8,2");
    const char *said = ASCAST(0, "check", "--strict", "a.level")->output;
    assert_says(said, "a level of 14 by 4 m, with 1 zone, 3 marks, 0 doors and 0 things");
    assert_says(said, "note: mark 'cell' at 13,1@0 cannot be reached");
    assert_says(said, "1 of 1 zone and 2 of 3 marks");
}
END_TEST

START_TEST(the_walk_starts_from_spawn_or_else_the_first_mark) {
    put_file("a.level", "ascast 1\nzone FAR\narea size=4,4\n" FAR_ROOM "include marks.level");
    put_file("marks.level", "mark first at=8,2\nmark spawn at=1,2");
    ASCAST(1, "check", "--strict", "a.level");
    put_file("marks.level", "mark first at=8,2\nmark second at=1,2");
    assert_says(ASCAST(0, "check", "--strict", "a.level")->output, "starts from 'first'");
    put_file("marks.level", "");
    assert_says(ASCAST(0, "check", "a.level")->output, "no mark to start from");
    ASCAST(1, "check", "--strict", "a.level");
}
END_TEST

START_TEST(a_fault_starts_with_its_file_line_and_column) {
    put_file("a.level", "ascast 1\ninclude b.level");
    put_file("b.level", "\n  arae size=4,4");
    const process_result *result = ASCAST(1, "check", "a.level");
    ck_assert_msg(strncmp(result->errors, "b.level:2:3: ", 13) == 0, "%.900s", result->errors);
    ck_assert_str_eq(result->output, "");
    assert_says(ASCAST(1, "check", "missing.level")->errors, "missing.level");
    ASCAST(1, "check", ".");
}
END_TEST

START_TEST(an_image_is_known_by_its_content_or_its_name) {
    put_picture("picture", 0xFF0000);
    assert_says(ASCAST(0, "check", "picture")->output, "6 by 2 cells, 2 of them transparent");
    put_file("text.xp", "ascast 1\narea size=4,4");
    assert_says(ASCAST(1, "check", "text.xp")->errors, "text.xp: ");
    put_file("cut.png", "\x89PNG\r\n\x1a\n");
    assert_says(ASCAST(1, "check", "cut.png")->errors, "cut.png: ");
}
END_TEST

const char *add_tests(TCase *tests) {
    add_scratch(tests);
    tcase_add_loop_test(tests, a_zone_is_reached_by_steps_drops_doors_and_lifts_alone, 0,
                        sizeof ways / sizeof *ways);
    tcase_add_test(tests, the_mall_is_clean);
    tcase_add_test(tests, a_mark_out_of_reach_is_only_a_note);
    tcase_add_test(tests, the_walk_starts_from_spawn_or_else_the_first_mark);
    tcase_add_test(tests, a_fault_starts_with_its_file_line_and_column);
    tcase_add_test(tests, an_image_is_known_by_its_content_or_its_name);
    return "command check";
}
