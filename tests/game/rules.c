// Weapons, pickups, devices, the story and checkpoints.
#include "arena.h"
#include "support/suite.h"

#include <string.h>

static const char *objective(void) {
    return played->story.parts[played->state.objective].text;
}

START_TEST(the_scanner_never_runs_out) {
    arena_start("");
    arena_hold(BUTTON_FIRE, 100 * SECOND);
    ck_assert_int_eq(played->now.tally.shots, 100 * SECOND / weapons[WEAPON_SCANNER].reload_ticks);
}

// A drone is 0.7 m tall, and at 20 m a row of HIGH is 0.4 m.
START_TEST(a_shot_within_a_row_of_a_far_machine_hits_it) {
    arena_start("thing drone at=40,12@1.25");
    arena_look_at((asc_vec3){40, 12, 1.95F + 0.5F});
    arena_tap(BUTTON_FIRE);
    ck_assert_int_eq(played->now.tally.hits, 0);
    arena_restart(&played->setup);
    arena_look_at((asc_vec3){40, 12, 1.95F + 0.2F});
    arena_tap(BUTTON_FIRE);
    ck_assert_int_eq(played->now.tally.hits, 1);
}

START_TEST(a_new_weapon_comes_to_hand_and_an_empty_one_is_put_away) {
    arena_start("thing cannon at=22,12");
    arena_tap(BUTTON_WEAPON << WEAPON_CANNON);
    ck_assert_int_eq(played->now.weapon, WEAPON_SCANNER);
    arena_move(0, 1, 0, SECOND);
    ck_assert_int_eq(played->now.weapon, WEAPON_CANNON);
    const int rounds = played->now.ammunition[WEAPON_CANNON];
    arena_hold(BUTTON_FIRE, (rounds - 1) * weapons[WEAPON_CANNON].reload_ticks + 1);
    ck_assert_int_eq(played->now.tally.shots, rounds);
    ck_assert_int_eq(played->now.ammunition[WEAPON_CANNON], 0);
    arena_hold(BUTTON_FIRE, SECOND);
    ck_assert_int_eq(arena_events(EVENT_DRY_FIRED), 1);
    ck_assert_int_eq(played->now.weapon, WEAPON_SCANNER);
}

START_TEST(the_wheel_goes_round_the_weapons_that_the_player_has) {
    arena_start("thing launcher at=20,12");
    arena_wait(1);
    arena_tap(BUTTON_NEXT_WEAPON);
    ck_assert_int_eq(played->now.weapon, WEAPON_SCANNER);
    arena_tap(BUTTON_NEXT_WEAPON);
    ck_assert_int_eq(played->now.weapon, WEAPON_LAUNCHER);
    arena_tap(BUTTON_PREVIOUS_WEAPON);
    ck_assert_int_eq(played->now.weapon, WEAPON_SCANNER);
}

static int cannon_damage(const char *things) {
    arena_start(things);
    arena_wait(SECOND / 2);
    arena_look_at(asc_actor_centre(arena_actor(KIND_GUARD)));
    arena_tap(BUTTON_FIRE);
    return kinds[KIND_GUARD].health - arena_actor(KIND_GUARD)->health;
}

START_TEST(the_cannon_is_for_close_range) {
    const weapon_row *cannon = &weapons[WEAPON_CANNON];
    ck_assert_int_eq(cannon_damage("thing cannon at=20,12\nthing guard at=23,12"),
                     (intmax_t)cannon->pellets * cannon->damage);
    ck_assert_int_lt(cannon_damage("thing cannon at=20,12\nthing guard at=40,12"),
                     cannon->pellets * cannon->damage / 3);
}

START_TEST(a_can_splashes_the_machines_around_it_but_not_through_a_wall) {
    arena_start("thing launcher at=20,12\n"
                "thing cart at=16.6,4 yaw=south repeat=2 step=0,1.6\n"
                "thing guard at=14.3,4.8 yaw=west");
    arena_wait(SECOND / 2);
    arena_go(28, 4.8F, 0, 180);
    arena_look_at((asc_vec3){16, 4.8F, 0.5F});
    arena_tap(BUTTON_FIRE);
    arena_await(ASC_EVENT_BLAST, SECOND);
    ck_assert_int_eq(played->now.tally.kills, 2);
    ck_assert_int_eq(played->now.tally.hits, 1);
    ck_assert_int_eq(arena_actor(KIND_GUARD)->health, kinds[KIND_GUARD].health);
}

START_TEST(a_medkit_gives_25_and_waits_until_it_is_needed) {
    arena_start("thing medkit at=20,12\nthing medkit at=24,12");
    arena_wait(SECOND);
    ck_assert_int_eq(arena_count(KIND_MEDKIT), 2);
    arena_hurt(ASC_PLAYER, 35);
    arena_wait(1);
    ck_assert_int_eq(played->now.health, 90);
    arena_move(0, 1, 0, 2 * SECOND);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
    ck_assert_int_eq(arena_count(KIND_MEDKIT), 0);
}

START_TEST(nothing_is_picked_up_through_glass) {
    arena_start("panel from=21,0 to=21,18 height=3 material=glass\nthing voucher at=21.2,12");
    arena_move(0, 1, 0, SECOND);
    ck_assert_int_eq(arena_count(KIND_VOUCHER), 1);
}

// The second try presses the door itself, from beyond the reader's reach.
START_TEST(a_locked_door_needs_its_own_card) {
    arena_start("thing switch at=16.5,16 card=blue door=gate\n"
                "thing keycard at=30,5 card=red\nthing keycard at=30,8 card=blue");
    const asc_vec3 place = _i == 0 ? (asc_vec3){18, 16, 0} : (asc_vec3){17, 12, 0};
    for (int cards_held = 0; cards_held < 3; cards_held++) {
        ck_assert_float_eq(arena_gate_openness(), 0);
        arena_go(place.x, place.y, 0, 180);
        arena_tap(BUTTON_USE);
        arena_wait(2 * SECOND);
        arena_go(30, 5 + 3 * (float)cards_held, 0, 0);
        arena_wait(2);
    }
    ck_assert_int_eq(arena_events(EVENT_REFUSED), 2);
    ck_assert_float_eq(arena_gate_openness(), 1);
}

static const char short_story[] = "thing objective text=Fight until=won\n"
                                  "thing objective text=Node until=down at=40,3\n"
                                  "thing objective text=Leave\n"
                                  "thing trigger at=24,12 size=2,2,2 sets=noticed\n"
                                  "thing say text=Hello when=noticed delay=1\n"
                                  "thing drone at=3,3@1 when=noticed fight=won drops=cans\n"
                                  "thing drone at=3,6@1 when=noticed fight=won skill=hard\n"
                                  "thing node at=40,3 when=won sets=down\n"
                                  "thing open door=gate when=down\n"
                                  "thing guard at=3,21 yaw=west when=down waiting=yes\n"
                                  "thing voucher at=30,3\n"
                                  "thing secret at=34,3 size=1,1,2\n"
                                  "thing exit at=12,12 size=2,2,2 when=down\n";

static void use_node(void) {
    arena_go(38.5F, 3, 0, 0);
    arena_tap(BUTTON_USE);
}

static void play_to_the_node(void) {
    arena_start(short_story);
    arena_go(24, 12, 0, 0);
    arena_wait(2 * SECOND);
    arena_hurt(arena_find(KIND_DRONE), 1000);
    use_node();
}

START_TEST(a_story_goes_from_trigger_to_fight_to_node_to_exit) {
    arena_start(short_story);
    arena_go(12, 12, 0, 0);
    arena_wait(SECOND);
    use_node();
    ck_assert_int_eq(arena_events(EVENT_REFUSED), 1);
    ck_assert_int_eq(arena_count(KIND_DRONE), 0);
    arena_go(24, 12, 0, 0);
    arena_wait(SECOND / 2);
    ck_assert_int_eq(arena_count(KIND_DRONE), 1);
    ck_assert_int_eq(arena_events(EVENT_SAID), 0);
    ck_assert_str_eq(objective(), "Fight");
    ck_assert_float_eq(played->state.target.x, 3);
    arena_wait(SECOND);
    ck_assert_int_eq(arena_events(EVENT_SAID), 1);

    arena_hurt(arena_find(KIND_DRONE), 1000);
    ck_assert_int_eq(arena_events(EVENT_FIGHT_WON), 1);
    ck_assert_float_eq(arena_actor(KIND_CANS)->body.position.z, 0);
    ck_assert_str_eq(objective(), "Node");
    use_node();
    ck_assert_str_eq(objective(), "Leave");
    ck_assert_int_eq(played->state.outcome, OUTCOME_PLAYING);
    arena_go(12, 12, 0, 0);
    arena_wait(2);
    ck_assert_int_eq(played->state.outcome, OUTCOME_WON);
    const tally at_the_win = played->now.tally;
    arena_wait(5 * SECOND);
    ck_assert_mem_eq(&played->now.tally, &at_the_win, sizeof at_the_win);
}

START_TEST(harder_runs_have_more_machines) {
    arena_start(short_story);
    ck_assert_int_eq(played->totals.kills, 2);
    arena_restart(&(setup){.difficulty = DIFFICULTY_HARD});
    ck_assert_int_eq(played->totals.kills, 3);
}

START_TEST(a_fight_that_the_difficulty_leaves_out_is_won_when_it_is_due) {
    arena_start("thing trigger at=24,12 size=2,2,2 sets=go\n"
                "thing drone at=3,3@1 when=go fight=won skill=hard\n"
                "thing open door=gate when=won");
    arena_wait(3 * SECOND);
    ck_assert_float_eq(arena_gate_openness(), 0);
    arena_go(24, 12, 0, 0);
    arena_wait(3 * SECOND);
    ck_assert_float_eq(arena_gate_openness(), 1);
}

START_TEST(restarting_goes_back_to_the_last_node) {
    play_to_the_node();
    const int score = played->now.tally.score;
    arena_hold(BUTTON_RESTART, 2 * SECOND);
    ck_assert_int_eq(arena_events(EVENT_BEGUN), 0);
    arena_hurt(arena_find(KIND_GUARD), 1000);
    arena_go(30, 3, 0, 0);
    arena_move(0, 1, 0, 2 * SECOND);
    ck_assert_int_eq(played->now.tally.secrets, 1);
    arena_hurt(ASC_PLAYER, 1000);
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
    const int ticks = played->now.tally.ticks;

    arena_hold(BUTTON_RESTART, 1);
    ck_assert_int_eq(played->state.outcome, OUTCOME_PLAYING);
    ck_assert_float_eq(played->now.position.x, 38.5F);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
    ck_assert_int_eq(played->now.tally.score, score);
    ck_assert_int_eq(played->now.tally.secrets, 0);
    ck_assert_int_eq(played->now.tally.deaths, 1);
    ck_assert_int_eq(played->now.tally.ticks, ticks);
    ck_assert_int_eq(arena_count(KIND_DRONE), 0);
    ck_assert_int_eq(arena_count(KIND_GUARD) + arena_count(KIND_VOUCHER), 2);
    ck_assert_int_eq(arena_mind(KIND_NODE)->mood, MOOD_SPENT);
    ck_assert_float_eq(arena_gate_openness(), 1);
}

START_TEST(a_checkpoint_that_a_door_has_since_shut_on_restarts_at_the_spawn) {
    arena_start("thing node at=17,12 sets=down\nthing open door=gate until=down");
    arena_go(15.5F, 12, 0.01F, 0);
    arena_tap(BUTTON_USE);
    ck_assert_int_eq(played->checkpoint.tally.nodes, 1);
    arena_hurt(ASC_PLAYER, 1000);
    arena_hold(BUTTON_RESTART, 1);
    ck_assert_float_eq(played->now.position.x, 20);
}

START_TEST(a_machine_gives_a_player_on_its_spot_time_to_move) {
    arena_start("thing voucher at=20,12 sets=go\nthing cart at=21,12 when=go");
    arena_wait(2 * SECOND);
    ck_assert_int_eq(arena_count(KIND_CART), 0);
    arena_await(EVENT_ARRIVED, 2 * SECOND);
}

START_TEST(a_run_owes_nothing_to_the_one_before_it) {
    uint64_t hashes[2];
    play_to_the_node();
    for (int round = 0; round < 2; round++) {
        if (round == 1) {
            arena_start(short_story);
        }
        arena_restart(&(setup){.seed = 7, .difficulty = DIFFICULTY_HARD});
        arena_move(BUTTON_FIRE, 1, 0, 10 * SECOND);
        hashes[round] = run_hash(played);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

static const struct {
    const char *thing, *cause;
} faults[] = {
    {"thing dragon at=20,3", "level:10:7: dragon: the game has no such kind"},
    {"thing rocket at=20,3", "no such kind"},
    {"thing drone at=20,3 fihgt=a", "takes no 'fihgt'"},
    {"thing drone at=20,3 when=nevr", "nothing raises the signal 'nevr'"},
    {"thing drone at=20,3 delay=1,5", "delay takes a number such as 2.5, not '1,5'"},
    {"thing drone at=20,3 delay=-1", "delay takes 0 to"},
    {"thing drone at=20,3 skill=insane", "easy, normal or hard"},
    {"thing drone at=20,3 drops=boss", "a pickup"},
    {"thing guard at=15.5,3", "level:10:7: guard: there is no room"},
    {"thing sound at=20,3 text=fountian",
     "fountain, escalator, arcade, fridge, portal, fan, steam or drip"},
    {"thing keycard at=20,3", "needs card="},
    {"thing keycard at=20,3 card=none", "card takes blue, yellow or red"},
    {"thing drone at=20,3 patrol=1e9,0", "patrol leads off the map"},
    {"thing drone at=20,3 when=won fight=won", "nothing raises the signal 'won'"},
    {"thing voucher at=20,3 sets=a skill=hard\nthing open door=gate when=a",
     "nothing raises the signal 'a' on easy"},
    {"thing switch at=20,3 door=hatch", "no door called 'hatch'"},
    {"thing secret at=20,3 size=1,0,1", "above 0"},
    {"thing voucher at=20,3 repeat=1025 step=0,0", "may have 1024 things"},
};

START_TEST(a_faulty_thing_is_refused_with_its_cause) {
    asc_error error;
    ck_assert(!arena_load(faults[_i].thing, &error));
    ck_assert_msg(strstr(error.message, faults[_i].cause) != NULL, "%s", error.message);
}

START_TEST(things_read_the_same_in_any_letter_case) {
    arena_start("thing KeyCard at=20,12 CARD=Blue SETS=Key\nthing OPEN Door=GATE when=KEY");
    arena_wait(3 * SECOND);
    ck_assert(played->now.has_card[CARD_BLUE]);
    ck_assert_float_eq(arena_gate_openness(), 1);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, arena_end);
    tcase_add_test(tests, the_scanner_never_runs_out);
    tcase_add_test(tests, a_shot_within_a_row_of_a_far_machine_hits_it);
    tcase_add_test(tests, a_new_weapon_comes_to_hand_and_an_empty_one_is_put_away);
    tcase_add_test(tests, the_wheel_goes_round_the_weapons_that_the_player_has);
    tcase_add_test(tests, the_cannon_is_for_close_range);
    tcase_add_test(tests, a_can_splashes_the_machines_around_it_but_not_through_a_wall);
    tcase_add_test(tests, a_medkit_gives_25_and_waits_until_it_is_needed);
    tcase_add_test(tests, nothing_is_picked_up_through_glass);
    tcase_add_loop_test(tests, a_locked_door_needs_its_own_card, 0, 2);
    tcase_add_test(tests, a_story_goes_from_trigger_to_fight_to_node_to_exit);
    tcase_add_test(tests, harder_runs_have_more_machines);
    tcase_add_test(tests, a_fight_that_the_difficulty_leaves_out_is_won_when_it_is_due);
    tcase_add_test(tests, restarting_goes_back_to_the_last_node);
    tcase_add_test(tests, a_checkpoint_that_a_door_has_since_shut_on_restarts_at_the_spawn);
    tcase_add_test(tests, a_machine_gives_a_player_on_its_spot_time_to_move);
    tcase_add_test(tests, a_run_owes_nothing_to_the_one_before_it);
    tcase_add_loop_test(tests, a_faulty_thing_is_refused_with_its_cause, 0,
                        sizeof faults / sizeof *faults);
    tcase_add_test(tests, things_read_the_same_in_any_letter_case);
    return "rules";
}
