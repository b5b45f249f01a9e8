// Reads the HUD off the screen of an 80 by 24 grid, which it shares with the view.
#define _POSIX_C_SOURCE 200809L

#include "play.h"
#include "support/suite.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COLUMNS = 80, ROWS = 24, SCRIPT_BYTES = 1024, FIGHT_SECONDS = 36 };

#define LEVEL "--level=" SOURCE_ROOT "/tests/play/hud.level"
#define TAKE_CARD "goto 5 2 0 0\nwait 2\n"

static char screen[ROWS * (4 * COLUMNS + 1) + 1];

// Keeps the glyphs, without the colours.
static void read_screen(const char *path) {
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    size_t length = 0;
    bool is_in_escape = false;
    for (int byte = fgetc(file); byte != EOF; byte = fgetc(file)) {
        if (byte == '\033' || is_in_escape) {
            is_in_escape = byte != 'm';
        } else {
            ck_assert_uint_lt(length, sizeof screen - 1);
            screen[length++] = (char)byte;
        }
    }
    screen[length] = '\0';
    fclose(file);
}

// Plays a script, and then reads the screen. The options may be NULL.
static void look(const char *option, const char *other, const char *script) {
    char folder[] = "hud-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    char path[sizeof folder + sizeof "/shot.ans"];
    snprintf(path, sizeof path, "%s/shot.ans", folder);
    char whole[SCRIPT_BYTES];
    snprintf(whole, sizeof whole, "%sshot %s\n", script, path);
    play(OPTIONS("--grid=80x24", option, other), whole);
    read_screen(path);
    unlink(path);
    rmdir(folder);
}

static int count_of(const char *text) {
    int count = 0;
    for (const char *next = strstr(screen, text); next != NULL; next = strstr(next + 1, text)) {
        count++;
    }
    return count;
}

static void shows(const char *text) {
    ck_assert_msg(strstr(screen, text) != NULL, "no \"%s\" in\n%.3500s", text, screen);
}

static void lacks(const char *text) {
    ck_assert_msg(strstr(screen, text) == NULL, "\"%s\" in\n%.3500s", text, screen);
}

START_TEST(the_start_shows_how_the_player_stands_and_for_a_while_the_controls) {
    look(LEVEL, NULL, "wait 1\n");
    shows("HEALTH");
    shows("NODES 0/1");
    shows("1 SCANNER");
    shows("HALL");
    shows("WASD move");
    look(LEVEL, NULL, "wait 600\n");
    lacks("WASD");
    shows("Take the %n card");
}
END_TEST

// The card lies 8 m to the south.
START_TEST(the_waypoint_gives_the_side_and_the_distance) {
    look(LEVEL, NULL, "wait 1\n");
    shows("8 m  ▶");
    look(LEVEL, NULL, "turn 180\nwait 1\n");
    shows("◀  8 m");
    look(LEVEL, NULL, "turn -90\nwait 1\n");
    shows("◆  8 m");
}
END_TEST

START_TEST(a_new_objective_is_announced_with_its_storey) {
    look(LEVEL, NULL, "wait 600\n" TAKE_CARD);
    shows("NEW OBJECTIVE");
    shows("Go to the gallery");
    shows("UPSTAIRS");
    shows("BLUE KEYCARD");
    shows("+250");
}
END_TEST

START_TEST(lines_said_at_once_are_shown_in_turn) {
    look(LEVEL, NULL, TAKE_CARD "wait 120\n");
    shows("First line.");
    lacks("Second line.");
    look(LEVEL, NULL, TAKE_CARD "wait 240\n");
    shows("Second line.");
    look(LEVEL, NULL, TAKE_CARD "wait 480\n");
    lacks("MALLWATCH");
}
END_TEST

// The row of the screen that first shows some text.
static int row_of(const char *text) {
    shows(text);
    int row = 0;
    for (const char *next = screen; next < strstr(screen, text); next++) {
        row += *next == '\n';
    }
    return row;
}

START_TEST(messages_that_come_at_once_stack_above_the_crosshair) {
    look(LEVEL, NULL, "spawn boss 12\nwait 60\n" TAKE_CARD "wait 10\n");
    const char *const stacked[] = {"NEW OBJECTIVE", "THE MANAGER", "First line.", "BLUE KEYCARD"};
    for (size_t i = 1; i < sizeof stacked / sizeof *stacked; i++) {
        ck_assert_int_lt(row_of(stacked[i - 1]), row_of(stacked[i]));
    }
    ck_assert_int_lt(row_of("BLUE KEYCARD"), ROWS / 2 - 3);
    shows("UPSTAIRS");
}
END_TEST

START_TEST(a_lock_names_its_card_and_then_the_key_to_press) {
    look(LEVEL, NULL, "goto reader\nwait 1\n");
    shows("NEEDS THE BLUE KEYCARD");
    look(LEVEL, NULL, TAKE_CARD "goto reader\nwait 1\n");
    shows(" E  Swipe the BLUE keycard");
}
END_TEST

START_TEST(a_false_wall_is_pushed_and_not_called_a_switch) {
    look("--mode=tunnels", NULL, "goto hideout-1\nhold forward 120\n");
    shows("Push the wall");
    lacks("switch");
}
END_TEST

START_TEST(nodes_and_secrets_are_counted) {
    look(LEVEL, NULL, "goto node\nwait 1\ntap use\n");
    shows("CHECKPOINT");
    shows("NODES 1/1");
    look(LEVEL, NULL, "goto 20 2 0 0\nwait 2\n");
    shows("SECRET FOUND · 1 OF 1");
}
END_TEST

START_TEST(a_hit_is_confirmed_and_a_shopper_costs_a_fine) {
    look(LEVEL, NULL, "spawn guard 6\nwait 30\n");
    const int before = count_of("┏");
    look(LEVEL, NULL, "spawn guard 6\nwait 28\ntap fire\nwait 1\n");
    ck_assert_int_eq(count_of("┏"), before + 1);
    look(LEVEL, NULL, "spawn shopper 3\nwait 1\ntap fire\nwait 1\n");
    shows("FINE -100");
}
END_TEST

START_TEST(the_boss_has_a_bar_and_low_health_is_called_out) {
    look(LEVEL, NULL, "spawn boss 12\nwait 60\n");
    shows("THE MANAGER");
    lacks("LOW!");
    char script[SCRIPT_BYTES] = "spawn drone 6\n";
    for (int second = 0; second < FIGHT_SECONDS; second++) {
        const size_t used = strlen(script);
        snprintf(script + used, sizeof script - used, "wait 60\nstate\n");
    }
    const play_log *log = play(OPTIONS(LEVEL), script);
    int first = 0;
    while (first < log->count && log->states[first].health > 25) {
        first++;
    }
    ck_assert(first < log->count && log->states[first].health > 0);
    snprintf(script, sizeof script, "spawn drone 6\nwait %d\n", 60 * (first + 1));
    look(LEVEL, NULL, script);
    shows("LOW!");
}
END_TEST

START_TEST(the_directory_lists_every_store_of_the_mall) {
    static const char *const stores[] = {
        "PIXEL PALACE", "TOYBOX",     "PAGE TURNER",  "BEAN THERE", "WELLCO",  "RESTROOMS",
        "PEAK GEAR",    "MEGAMART",   "VINYL VAULT",  "LUXE",       "VOLTZ",   "CINE NINE",
        "FOOD COURT",   "SLICE CITY", "WOK THIS WAY", "BUN VOYAGE", "LEVEL 1", "LEVEL 2"};
    look(NULL, NULL, "hold map 1\n");
    for (size_t index = 0; index < sizeof stores / sizeof *stores; index++) {
        shows(stores[index]);
    }
    shows("you are here");
}
END_TEST

// One visit is to the restrooms, and the other to the closet behind them.
START_TEST(a_secret_room_is_on_the_plan_only_once_it_is_found) {
    char unfound[sizeof screen];
    look(NULL, NULL, "wait 2\ntap map\n");
    memcpy(unfound, screen, sizeof screen);
    look(NULL, NULL, "goto 61.5 52 0 0\nwait 2\ngoto spawn\ntap map\n");
    ck_assert(strcmp(screen, unfound) == 0);
    look(NULL, NULL, "goto 61.5 59.3 0 0\nwait 2\ngoto spawn\ntap map\n");
    ck_assert(strcmp(screen, unfound) != 0);
}
END_TEST

START_TEST(names_from_a_level_are_shown_as_written) {
    look(LEVEL, NULL, "hold map 1\n");
    shows("100%s \"SHOP\"");
    shows("Take the %n card");
}
END_TEST

START_TEST(a_peaceful_run_shows_nothing_of_fights) {
    look(LEVEL, "--peaceful", "wait 1\n");
    shows("HALL");
    lacks("HEALTH");
    lacks("SCANNER");
    lacks("fire");
    lacks("◆");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, the_start_shows_how_the_player_stands_and_for_a_while_the_controls);
    tcase_add_test(tests, the_waypoint_gives_the_side_and_the_distance);
    tcase_add_test(tests, a_new_objective_is_announced_with_its_storey);
    tcase_add_test(tests, lines_said_at_once_are_shown_in_turn);
    tcase_add_test(tests, messages_that_come_at_once_stack_above_the_crosshair);
    tcase_add_test(tests, a_lock_names_its_card_and_then_the_key_to_press);
    tcase_add_test(tests, a_false_wall_is_pushed_and_not_called_a_switch);
    tcase_add_test(tests, nodes_and_secrets_are_counted);
    tcase_add_test(tests, a_hit_is_confirmed_and_a_shopper_costs_a_fine);
    tcase_add_test(tests, the_boss_has_a_bar_and_low_health_is_called_out);
    tcase_add_test(tests, the_directory_lists_every_store_of_the_mall);
    tcase_add_test(tests, a_secret_room_is_on_the_plan_only_once_it_is_found);
    tcase_add_test(tests, names_from_a_level_are_shown_as_written);
    tcase_add_test(tests, a_peaceful_run_shows_nothing_of_fights);
    return "hud";
}
