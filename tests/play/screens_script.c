// Scripts work the screens through the menu actions.
#include "formats/scratch.h"
#include "play.h"
#include "support/suite.h"

#include <string.h>

static void set_up(void) {
    scratch_enter();
}

START_TEST(the_run_stands_still_while_a_script_changes_a_setting) {
    const play_log *log = play(NULL, "wait 5\nstate\ntap pause\nhold forward+fire 30\n"
                                     "tap menu-down\ntap menu-accept\ntap menu-right\n"
                                     "tap menu-back\ntap pause\nstate\nwait 1\nstate");
    ck_assert_str_eq(log->states[1].hash, log->states[0].hash);
    ck_assert_str_eq(log->states[1].quality, "ULTRA");
    ck_assert_int_eq(log->states[2].tick, 6);
}
END_TEST

START_TEST(a_recording_holds_a_restart_from_the_death_screen_and_no_pause) {
    const play_log *log =
        play(OPTIONS("--record", "run.txt"), "tap pause\nwait 9\ntap menu-accept\nspawn guard 4\n"
                                             "wait 3000\nstate\ntap menu-accept\nwait 9\nstate");
    const play_state last = log->states[1];
    ck_assert(log->states[0].health == 0 && last.health == 100);
    const process_result *replay =
        run_game(OPTIONS("--display", "none", "--replay", "run.txt"), "");
    ck_assert_msg(replay->exit_status == 0 && strstr(replay->output, last.hash) != NULL, "%s",
                  replay->errors);
}
END_TEST

START_TEST(a_screen_keeps_every_letter_on_a_terminals_grid) {
    play(OPTIONS("--grid", "80x24"), "spawn guard 4\nwait 3000\nshot dead.ans");
    static process_result plain;
    process_run(&plain, (const char *[]){"sed", "s/\033[^m]*m//g", "dead.ans", NULL}, "");
    ck_assert_ptr_nonnull(strstr(plain.output, "ENTER: TRY AGAIN"));
    ck_assert_ptr_nonnull(strstr(plain.output, "Blown up by a guard robot"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
    tcase_add_test(tests, the_run_stands_still_while_a_script_changes_a_setting);
    tcase_add_test(tests, a_recording_holds_a_restart_from_the_death_screen_and_no_pause);
    tcase_add_test(tests, a_screen_keeps_every_letter_on_a_terminals_grid);
    return "screens by script";
}
