// The whole of After Hours, played through by bots.
#include "night_bot.h"
#include "rules/night/radio.h"
#include "rules/night/sanctuary.h"
#include "rules/night/tale.h"
#include "rules/night/torch.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

enum { SECOND = ASC_TICKS_PER_SECOND, MINUTE = 60 * SECOND, MOST_STAGES = 32 };

static run *played;
static asc_error error;
static int last_stage;
static int creature_ticks[MOST_STAGES];
static bool was_said[MOST_STAGES][STAGE_MAX_LINES];

static void load(void) {
    played = run_create(NULL, &error);
    ck_assert_msg(played != NULL && run_prepare(played, &(setup){.mode = MODE_AFTER_HOURS}, &error),
                  "%s", error.message);
}

static void unload(void) {
    run_destroy(played);
}

static void begin(int seed, difficulty level, const progress *saved) {
    ck_assert_msg(run_begin(played, &(setup){seed, level, false, MODE_AFTER_HOURS}, saved, &error),
                  "%s", error.message);
    last_stage = played->now.stage;
    memset(creature_ticks, 0, sizeof creature_ticks);
}

// Every tick of every test holds the stages to their order, and the presence to its bounds.
static void tick(asc_command command) {
    const night *dark = &played->night;
    if (!run_tick(played, &command, &error)) {
        ck_abort_msg("%s", error.message);
    }
    if (played->now.stage != last_stage) {
        ck_assert_int_eq(played->now.stage, ++last_stage);
    }
    if (dark->presence.phase != PRESENCE_AWAY &&
        sanctuary_at(played, dark->presence.body.position, 0) != NULL) {
        ck_abort_msg("the presence is in a sanctuary");
    }
    if (radio_text(played) != NULL && dark->radio.outburst == ASC_NONE) {
        was_said[last_stage][dark->radio.line] = true;
    }
}

// One that is near, ahead and not hidden.
static bool sees_a_creature(void) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    for (int index = 0; index < MOST_CREATURES; index++) {
        const creature *small = &played->night.creatures[index];
        const asc_vec3 offset = asc_vec3_subtract(small->position, player->eye);
        if (small->mood != CREATURE_ABSENT && asc_vec3_length(offset) < 9 &&
            fabsf(asc_turn_between(player->yaw, asc_yaw_of(offset))) < asc_radians(42) &&
            asc_map_line_is_clear(played->map, player->eye, small->position, ASC_BLOCKS_SIGHT)) {
            return true;
        }
    }
    return false;
}

static void play_until(habit chosen, int stage) {
    night_bot player = night_bot_start(played, chosen);
    while (played->state.outcome == OUTCOME_PLAYING && played->now.stage < stage &&
           played->state.tick < 20 * MINUTE) {
        tick(night_bot_command(&player, played));
        creature_ticks[last_stage] += sees_a_creature();
    }
    bot_end(&player.walker);
}

static void expect_a_win(void) {
    ck_assert_msg(played->state.outcome == OUTCOME_WON, "stopped at %g,%g,%g in %s",
                  played->now.position.x, played->now.position.y, played->now.position.z,
                  stages[played->now.stage].name);
    ck_assert_int_eq(last_stage, stage_count - 1);
}

static void expect_vital_lines(void) {
    for (int stage = 0; stage < last_stage; stage++) {
        const stage_row *row = &stages[stage];
        for (int line = 0; line < STAGE_MAX_LINES && row->lines[line] != NULL; line++) {
            ck_assert_msg(was_said[stage][line] || (line >= row->vital && row->until != UNTIL_SAID),
                          "never said: %s", row->lines[line]);
        }
    }
}

// The voice speaks of them in the basement.
static void expect_creatures(void) {
    int ticks = 0;
    for (int stage = 0; stage < stage_count; stage++) {
        ticks += creature_ticks[stage];
    }
    ck_assert_int_ge(creature_ticks[stage_named("basement")] / SECOND, 2);
    ck_assert_int_ge(ticks / SECOND, 25);
}

START_TEST(a_bot_that_hides_reaches_every_stage_in_order_and_gets_out) {
    ck_assert_int_le(stage_count, MOST_STAGES);
    begin(1 + _i, _i % DIFFICULTY_COUNT, NULL);
    play_until(HABIT_HIDES, stage_count);
    expect_a_win();
    expect_vital_lines();
    expect_creatures();
    ck_assert_int_ge(played->now.tally.ticks / MINUTE, 6);
    ck_assert_int_lt(played->now.tally.ticks / MINUTE, 10);
}
END_TEST

START_TEST(a_bot_that_never_puts_the_torch_out_is_caught) {
    begin(1, _i, NULL);
    play_until(HABIT_BURNS, stage_count);
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
    ck_assert_int_eq(played->night.doom, DOOM_CAUGHT);
}
END_TEST

START_TEST(a_bot_that_never_puts_it_on_loses_its_mind) {
    begin(1, _i, NULL);
    play_until(HABIT_GROPES, stage_count);
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
    ck_assert_int_eq(played->night.doom, DOOM_MADNESS);
}
END_TEST

static void go(const char *name) {
    const asc_mark *mark = asc_map_mark(played->map, asc_map_find_mark(played->map, name));
    ck_assert_int_eq(asc_controller_teleport(asc_simulation_player(played->simulation), played->map,
                                             mark->position, mark->yaw, NULL),
                     ASC_OK);
}

START_TEST(camping_in_the_fountain_gets_nowhere) {
    begin(1, DIFFICULTY_EASY, NULL);
    go("fountain");
    for (int ticks = 0; ticks < 3 * MINUTE; ticks++) {
        tick((asc_command){0});
    }
    ck_assert_str_eq(stages[played->now.stage].name, "first-surge");
    ck_assert_int_eq(played->state.outcome, OUTCOME_PLAYING);
}
END_TEST

// A fountain's bowl, a dummy that is a prop, and one that is a thing.
START_TEST(walking_straight_at_a_figure_or_a_bowl_stops_at_arms_length) {
    static const asc_vec3 faces[] = {{35.2F, 31, 0}, {60.4F, 23.2F, -4}, {7, 31.5F, -4}};
    progress saved;
    begin(1, DIFFICULTY_EASY, NULL);
    ck_assert(tale_progress_at(played, "ramp", &saved, NULL));
    begin(1, DIFFICULTY_EASY, &saved);
    asc_controller *player = asc_simulation_player(played->simulation);
    const asc_vec3 start = asc_vec3_add(faces[_i], (asc_vec3){-1.3F, 0, _i == 0 ? 0.2F : 0});
    ck_assert_int_eq(asc_controller_teleport(player, played->map, start, 0, NULL), ASC_OK);
    for (int ticks = 0; ticks < SECOND; ticks++) {
        tick((asc_command){.forward = 1});
    }
    ck_assert_float_eq_tol(faces[_i].x - player->body.position.x, 0.85F, 0.2F);
}
END_TEST

// It has the key before the briefing is over, and has been nowhere near the fountain.
START_TEST(the_story_catches_up_with_a_player_who_runs_ahead) {
    begin(1, DIFFICULTY_NORMAL, NULL);
    asc_controller_teleport(asc_simulation_player(played->simulation), played->map,
                            (asc_vec3){99.5F, 42.5F, 5.5F}, 0, NULL);
    tick((asc_command){0});
    tick((asc_command){0});
    ck_assert_str_eq(run_objective(played)->text, "Unlock the staff door in MEGAMART");
    play_until(HABIT_HIDES, stage_named("leak"));
    ck_assert_str_eq(stages[played->now.stage].name, "leak");
    expect_vital_lines();
}
END_TEST

// With the least battery that a checkpoint gives, on hard, the next one is in reach of a dawdler.
START_TEST(no_checkpoint_is_a_trap) {
    for (int stage = 0; stage < stage_count; stage++) {
        int next = stage + 1;
        while (next < stage_count && stages[next].least_charge == 0) {
            next++;
        }
        progress saved;
        begin(1, DIFFICULTY_HARD, NULL);
        ck_assert_msg(tale_progress_at(played, stages[stage].name, &saved, &error), "%s",
                      error.message);
        if (stages[stage].least_charge > 0) {
            saved.torch_seconds =
                (1 - stages[stage].least_charge) * played->figures.battery_seconds;
            begin(1, DIFFICULTY_HARD, &saved);
            play_until(HABIT_DAWDLES, next);
            ck_assert_msg(played->now.stage == next || played->state.outcome == OUTCOME_WON,
                          "stuck after %s", stages[stage].name);
        }
    }
}
END_TEST

START_TEST(after_being_caught_the_night_can_be_finished_from_the_checkpoint) {
    progress saved;
    begin(1, DIFFICULTY_NORMAL, NULL);
    ck_assert(tale_progress_at(played, "bottom", &saved, NULL));
    saved.torch_seconds = 0.9F * played->figures.battery_seconds;
    begin(1, DIFFICULTY_NORMAL, &saved);
    play_until(HABIT_BURNS, stage_count);
    ck_assert_int_eq(played->night.doom, DOOM_CAUGHT);
    last_stage = played->checkpoint.stage;
    tick((asc_command){.buttons = BUTTON_RESTART});
    ck_assert_float_eq_tol(torch_charge(played), stages[last_stage].least_charge, 0.001F);
    play_until(HABIT_HIDES, stage_count);
    expect_a_win();
}
END_TEST

START_TEST(the_same_commands_give_the_same_hash_and_another_seed_another) {
    uint64_t hashes[3];
    for (int attempt = 0; attempt < 3; attempt++) {
        begin(1 + attempt / 2, DIFFICULTY_NORMAL, NULL);
        play_until(HABIT_HIDES, stage_named("service-door"));
        hashes[attempt] = run_hash(played);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
    ck_assert_uint_ne(hashes[0], hashes[2]);
}
END_TEST

START_TEST(in_peace_the_doors_are_open_and_the_torch_lasts) {
    ck_assert(run_begin(played, &(setup){1, DIFFICULTY_HARD, true, MODE_AFTER_HOURS}, NULL, NULL));
    last_stage = 0;
    go("night-old-mall");
    for (int ticks = 0; ticks < 2 * MINUTE; ticks++) {
        tick((asc_command){0});
    }
    ck_assert(played->night.is_torch_on && torch_charge(played) == 1 && played->night.sanity == 1);
    ck_assert_int_eq(played->night.presence.surges, 0);
    for (asc_id door = 0; door < asc_map_door_count(played->map); door++) {
        ck_assert_float_eq(asc_map_door(played->map, door)->openness, 1);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_unchecked_fixture(tests, load, unload);
    tcase_add_loop_test(tests, a_bot_that_hides_reaches_every_stage_in_order_and_gets_out, 0,
                        3 * DIFFICULTY_COUNT);
    tcase_add_loop_test(tests, a_bot_that_never_puts_the_torch_out_is_caught, 0, DIFFICULTY_COUNT);
    tcase_add_loop_test(tests, a_bot_that_never_puts_it_on_loses_its_mind, 0, DIFFICULTY_COUNT);
    tcase_add_loop_test(tests, walking_straight_at_a_figure_or_a_bowl_stops_at_arms_length, 0, 3);
    tcase_add_test(tests, camping_in_the_fountain_gets_nowhere);
    tcase_add_test(tests, the_story_catches_up_with_a_player_who_runs_ahead);
    tcase_add_test(tests, no_checkpoint_is_a_trap);
    tcase_add_test(tests, after_being_caught_the_night_can_be_finished_from_the_checkpoint);
    tcase_add_test(tests, the_same_commands_give_the_same_hash_and_another_seed_another);
    tcase_add_test(tests, in_peace_the_doors_are_open_and_the_torch_lasts);
    return "after-hours";
}
