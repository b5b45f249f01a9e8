// ascast view under a script: walking, flying, doors and marks.
#include "command.h"

#include <string.h>

// A hall with a shut door from x = 4 to 5, and a lift in its north-west corner.
static const char level[] =
    "ascast 1\nzone BEYOND\ndoor gate travel=0,0,2.5\ndoor lift travel=0,0,2\n"
    "area size=4,6 height=6\narea at=4,0 size=1,6 height=0.1 door=gate\n"
    "area at=5,0 size=4,6 zone=BEYOND\n"
    "area at=0,4 size=2,2 height=6 door=lift door-moves=floor\n"
    "mark spawn at=1,1\nmark deck at=1,5 yaw=west\n";

static const struct {
    const char *script, *said;
} walks[] = {
    {"tap print", "at=1,1@0 yaw=0\n"},
    {"hold forward 120\ntap print", "at=3.7,1@0 yaw=0\n"},
    {"tap use\nhold forward 180\nstate", "\"zone\":\"BEYOND\""},
    {"tap doors\nhold forward 180\ntap print", "at=8.7,1@0 "},
    {"tap doors\ntap doors\nhold forward 180\ntap print", "at=3.7,1@0 "},
    // Flight is at 5 m/s, through anything.
    {"tap fly\nhold forward 72\nhold jump 24\nhold down 12\ntap print", "at=7,1@1 "},
    {"tap fly\nhold jump 24\ntap fly\nwait 60\ntap print", "at=1,1@0 "},
    // Inside the door it cannot land, so it flies on.
    {"tap fly\nhold forward 42\ntap fly\nwait 60\ntap print", "at=4.5,1@0 "},
    {"tap fly\nhold forward 42\ntap fly\nhold forward 180\ntap print", "at=8.7,1@0 "},
    {"tap next-mark\ntap print\ntap next-mark\ntap print", "at=1,5@0 yaw=180\nat=1,1@0 yaw=0\n"},
    {"tap next-mark\nwait 2\ntap use\nwait 2\ntap print", "at=1,5@2 "},
};

START_TEST(the_keys_move_the_camera_and_the_doors) {
    put_file("a.level", level);
    const char *const words[] = {"view", "a.level", "--script", "-", NULL};
    assert_says(run_command(0, walks[_i].script, words)->output, walks[_i].said);
}
END_TEST

static const char *without_colours(const char *text) {
    static char plain[PROCESS_TEXT_BYTES];
    size_t length = 0;
    for (; *text != '\0' && length < sizeof plain - 1; text++) {
        if (*text == '\033') {
            text += strcspn(text, "m");
        } else {
            plain[length++] = *text;
        }
    }
    plain[length] = '\0';
    return plain;
}

START_TEST(the_screen_gives_the_place_the_zone_and_the_things) {
    put_file("a.level", "ascast 1\nzone CELLAR\narea size=9,4 zone=CELLAR\nmark spawn at=1,2\n"
                        "thing ogre at=6,2\nthing hidden at=0.5,2");
    run_command(0, "shot a.ans",
                (const char *[]){"view", "a.level", "--grid=128x36", "--script=-", NULL});
    static const char *const words[] = {"at=1,2@0 yaw=0", "zone CELLAR", "aim 9,2@1.6", "ogre"};
    const char *screen = without_colours(file_text("a.ans"));
    for (size_t index = 0; index < sizeof words / sizeof *words; index++) {
        assert_says(screen, words[index]);
    }
    ck_assert_ptr_null(strstr(screen, "hidden"));
}
END_TEST

START_TEST(with_no_window_to_show_it_in_a_fault_is_a_failure) {
    put_file("a.level", "ascast 1\nnonsense");
    assert_says(ASCAST(1, "view", "a.level", "--script", "-")->errors, "a.level:2:1: ");
    put_file("a.level", level);
    assert_says(ASCAST(1, "view", "a.level")->errors, "window");
}
END_TEST

const char *add_tests(TCase *tests) {
    add_scratch(tests);
    tcase_add_loop_test(tests, the_keys_move_the_camera_and_the_doors, 0,
                        sizeof walks / sizeof *walks);
    tcase_add_test(tests, the_screen_gives_the_place_the_zone_and_the_things);
    tcase_add_test(tests, with_no_window_to_show_it_in_a_fault_is_a_failure);
    return "command view";
}
