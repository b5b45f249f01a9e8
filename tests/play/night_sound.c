// The presence, the body and the building of After Hours, as they come out of the mixer.
#include "listener.h"
#include "rules/model/ledger.h"
#include "sound/night/bank.h"
#include "support/suite.h"

#include <math.h>

#define FAINTEST 0.005 // static and far noises are meant to be barely there
#define SANCTUARY "thing sanctuary at=5,10 size=8,8,3\n"

static asc_event posted;

static void post_once(void) {
    report_aimed(played, posted.kind, ASC_PLAYER, posted.subject, posted.position, (asc_vec3){0});
    after_tick = NULL;
}

// With the next tick, this far to the player's left.
static void post(int32_t kind, int32_t subject, float left) {
    posted = (asc_event){.kind = kind, .subject = subject, .position = {5, 10 + left, 1.5F}};
    after_tick = post_once;
}

static double treble_for(double seconds) {
    return power_between(between(play_for(seconds), seconds - 0.4, seconds), 1500, 3000);
}

START_TEST(every_sound_of_the_night_plays) {
    check_sounds(near_sounds, NEAR_SOUNDS, FAINTEST);
    check_sounds(place_sounds, PLACE_SOUNDS, FAINTEST);
    check_sounds(dread_sounds, DREAD_SOUNDS, FAINTEST);
    check_sounds(doom_sounds, DOOM_COUNT, FAINTEST);
}
END_TEST

START_TEST(a_chirp_and_the_presence_come_from_their_side) {
    const int side = _i % 2 == 0 ? LEFT : RIGHT;
    const float left = side == LEFT ? 4 : -4;
    const int32_t caller = CREATURE_WATCHING + _i / 2;
    enter_night("silence", 0, "");
    listen_to(1 << BUS_EFFECTS | 1 << BUS_PRESENCE);
    if (caller <= CREATURE_FLEEING) {
        post(EVENT_CHIRP, caller, left);
    } else {
        summon(left, 0.8F);
    }
    const clip heard = play_for(0.3);
    ck_assert_double_gt(rms_of(heard, side), 0.003);
    ck_assert_double_gt(rms_of(heard, side), rms_of(heard, RIGHT - side) * 3);
}
END_TEST

START_TEST(nearness_awareness_and_threat_each_have_a_sound) {
    enter_night("silence", 0, "");
    listen_to(1 << BUS_PRESENCE);
    presence *it = summon(4, 0.1F);
    const double far = level_for(2.4);
    it->nearness = 1;
    const clip calm = play_for(2.4);
    const double calm_peak = peak_of(calm);
    const double unaware = power_between(between(calm, 2, 2.4), 1700, 1900);
    ck_assert_double_gt(rms_of(calm, LEFT), far * 2);
    it->awareness = 1;
    const double aware = power_between(between(play_for(2.4), 2, 2.4), 1700, 1900);
    ck_assert_double_gt(aware, unaware * 5);
    it->awareness = 0.5F;
    const clip forgetting = between(play_for(2.4), 2, 2.4);
    ck_assert_double_lt(power_between(forgetting, 1700, 1900), aware / 4);
    ck_assert_double_gt(power_between(forgetting, 1275, 1425), aware / 4);
    it->awareness = 0;
    it->threat = 1;
    ck_assert_double_gt(peak_of(play_for(2.4)), calm_peak * 1.2);
}
END_TEST

START_TEST(hiding_leaves_only_the_body) {
    enter_night("way-out", -8, "thing sound at=7,10@-7 text=fountain");
    listen_to(~(1U << BUS_BODY));
    ck_assert_double_gt(level_for(2), 0.005);
    command.buttons = ASC_BUTTON_RUN;
    play_for(5);
    ck_assert_double_eq(level_for(1), 0);
    listen_to(ALL_BUSES);
    ck_assert_double_gt(peak_of(play_for(2)), 0.02);
    listen_to(~(1U << BUS_BODY));
    command.buttons = BUTTON_FIRE;
    ck_assert_double_gt(rms_of(between(play_for(4), 3, 4), LEFT), 0.005);
}
END_TEST

START_TEST(the_body_is_heard_more_as_sanity_falls) {
    double levels[3];
    for (int step = 0; step < 3; step++) {
        enter_night("silence", 0, "");
        listen_to(1 << BUS_BODY);
        played->night.sanity = 1 - 0.45F * (float)step;
        levels[step] = level_for(3);
    }
    ck_assert(levels[0] == 0 && levels[1] > 0.001 && levels[2] > levels[1] * 2);
}
END_TEST

START_TEST(the_sanctuary_muffles_all_but_the_water) {
    double others[2], water[2];
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        enter_night("way-out", 0, is_inside ? SANCTUARY FOUNTAIN : FOUNTAIN);
        summon(6, 0.7F)->awareness = 1;
        listen_to(~(1U << BUS_WATER));
        others[is_inside] = treble_for(1.5);
        listen_to(1 << BUS_WATER);
        water[is_inside] = treble_for(3);
    }
    ck_assert_double_lt(others[1], others[0] / 100);
    ck_assert_double_gt(water[1], water[0] * 0.8);
}
END_TEST

START_TEST(the_torch_clicks_and_buzzes_as_it_fails) {
    enter_night("silence", 0, "");
    listen_to(1 << BUS_EFFECTS);
    ck_assert_double_eq(level_for(0.5), 0);
    played->now.torch_seconds = played->figures.battery_seconds * 0.97F;
    const double buzz = level_for(0.5);
    ck_assert_double_gt(buzz, 0.001);
    command.buttons = BUTTON_FIRE;
    const clip off = play_for(2);
    ck_assert_double_gt(peak_of(between(off, 0.03, 0.1)), 0.03);
    ck_assert_double_lt(rms_of(between(off, 1.5, 2), LEFT), buzz / 20);
}
END_TEST

START_TEST(steps_are_heard_and_ring_on_longer_in_water) {
    double levels[2];
    for (int is_wet = 0; is_wet < 2; is_wet++) {
        enter_night("silence", 0,
                    is_wet ? "area at=0,0 size=40,20 height=8 floor=marble wall=brick water=0.2"
                           : "");
        listen_to(1 << BUS_EFFECTS);
        command.forward = 1;
        const clip heard = between(play_for(5), 3, 5);
        ck_assert_double_gt(peak_of(heard), 0.02);
        levels[is_wet] = rms_of(heard, LEFT) / peak_of(heard);
    }
    ck_assert_double_gt(levels[1], levels[0] * 1.2);
}
END_TEST

START_TEST(nothing_that_needs_power_plays_or_speaks) {
    enter_night("silence", 0,
                "thing sound at=6,10@1 text=escalator\nthing sound at=6,10@1 text=arcade\n"
                "thing sound at=6,10@1 text=fridge\nthing trigger at=5,10@0 size=4,4,3 sets=in\n"
                "thing say when=in text=\"Hello there.\"\nthing objective at=9,9 text=Go when=in");
    const double level = level_for(2);
    enter_night("silence", 0, "");
    ck_assert_double_eq(level_for(2), level);
}
END_TEST

START_TEST(each_ending_plays_on_under_its_screen_and_then_all_is_quiet) {
    enter_night("way-out", 0, "");
    summon(2, 1)->awareness = 1;
    play_for(1);
    played->state.outcome = _i < DOOM_COUNT ? OUTCOME_DEAD : OUTCOME_WON;
    post(_i < DOOM_COUNT ? EVENT_DOOM : EVENT_WON, _i, 0);
    ck_assert_double_gt(level_for(1), 0.01);
    scene = SCENE_PAUSE;
    ck_assert_double_gt(rms_of(between(play_for(10), 0.5, 2.5), LEFT), 0.005);
    play_for(3);
    ck_assert_double_eq(level_for(0.5), 0);
}
END_TEST

// A player who stands in the light, with every layer playing and every volume at its highest.
START_TEST(being_hunted_down_never_needs_the_limiter_and_no_moment_leaps_out) {
    enter_night("way-out", -12, "");
    chosen.values[SETTING_MUSIC_VOLUME] = chosen.values[SETTING_EFFECTS_VOLUME] = 100;
    chosen.values[SETTING_MASTER_VOLUME] = 100;
    const double usual = rms_of(between(play_for(4), 2, 4), LEFT);
    played->setup.is_peaceful = false;
    played->night.presence.awareness = 1;
    double loudest = 0, peak = 0;
    for (int moment = 0; played->state.outcome_ticks < 2 * ASC_TICKS_PER_SECOND; moment++) {
        ck_assert_int_lt(moment, 150);
        const clip heard = play_for(0.4);
        loudest = fmax(loudest, fmax(rms_of(heard, LEFT), rms_of(heard, RIGHT)));
        peak = fmax(peak, peak_of(heard));
    }
    ck_assert_int_eq(played->night.doom, DOOM_CAUGHT);
    ck_assert_double_lt(peak, 0.89);
    ck_assert_double_lt(20 * log10(loudest / usual), 12);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, leave_hall);
    tcase_add_test(tests, every_sound_of_the_night_plays);
    tcase_add_loop_test(tests, a_chirp_and_the_presence_come_from_their_side, 0, 8);
    tcase_add_test(tests, nearness_awareness_and_threat_each_have_a_sound);
    tcase_add_test(tests, hiding_leaves_only_the_body);
    tcase_add_test(tests, the_body_is_heard_more_as_sanity_falls);
    tcase_add_test(tests, the_sanctuary_muffles_all_but_the_water);
    tcase_add_test(tests, the_torch_clicks_and_buzzes_as_it_fails);
    tcase_add_test(tests, steps_are_heard_and_ring_on_longer_in_water);
    tcase_add_test(tests, nothing_that_needs_power_plays_or_speaks);
    tcase_add_loop_test(tests, each_ending_plays_on_under_its_screen_and_then_all_is_quiet, 0,
                        DOOM_COUNT + 1);
    tcase_add_test(tests, being_hunted_down_never_needs_the_limiter_and_no_moment_leaps_out);
    return "night-sound";
}
