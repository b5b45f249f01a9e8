// The whole mall, played through by the bot.
#include "base/mall.h"
#include "bot.h"
#include "support/suite.h"

enum { MINUTE = 60 * ASC_TICKS_PER_SECOND };

static asc_map *map;
static run *played;
static asc_error error;

static void load(void) {
    map = mall_load("mall.level", &error);
    played = map != NULL ? run_create(map, &error) : NULL;
    ck_assert_msg(played != NULL, "%s", error.message);
}

static void unload(void) {
    run_destroy(played);
    asc_map_destroy(map);
}

static void begin(const setup *chosen, const progress *saved) {
    ck_assert_msg(run_begin(played, chosen, saved, &error), "%s", error.message);
}

static void tick(const asc_command *command) {
    if (!run_tick(played, command, &error)) {
        ck_abort_msg("%s", error.message);
    }
}

static void finish(void) {
    ck_assert_msg(bot_play(played, 25 * MINUTE, NULL, &error), "%s", error.message);
    ck_assert_msg(played->state.outcome == OUTCOME_WON, "stopped at %g,%g,%g: %s",
                  played->now.position.x, played->now.position.y, played->now.position.z,
                  played->story.parts[played->state.objective].text);
}

START_TEST(the_bot_finishes_the_mall_on_normal) {
    begin(&(setup){.seed = _i, .difficulty = DIFFICULTY_NORMAL}, NULL);
    finish();
    ck_assert_int_eq(played->now.tally.nodes, played->totals.nodes);
    ck_assert_int_ge(played->now.tally.kills, 60);
}

START_TEST(the_bot_finishes_the_mall_on_easy_with_arrow_keys_and_aim_help) {
    begin(&(setup){.seed = 1, .difficulty = DIFFICULTY_EASY}, NULL);
    bot player = bot_start(played);
    bot_give_only_keys(&player);
    for (int count = 0; count < 25 * MINUTE && played->state.outcome != OUTCOME_WON; count++) {
        const asc_command command = bot_command(&player, played);
        tick(&command);
    }
    bot_end(&player);
    ck_assert_int_eq(played->state.outcome, OUTCOME_WON);
}
END_TEST

START_TEST(the_mall_can_be_finished_from_saved_progress) {
    const setup chosen = {.seed = 1, .difficulty = DIFFICULTY_EASY};
    begin(&chosen, NULL);
    for (int node = 1; node <= played->totals.nodes; node++) {
        bot player = bot_start(played);
        while (played->checkpoint.tally.nodes < node && played->state.tick < 10 * MINUTE) {
            const asc_command command = bot_command(&player, played);
            tick(&command);
        }
        bot_end(&player);
        const progress saved = played->checkpoint;
        ck_assert_int_eq(saved.tally.nodes, node);
        begin(&chosen, &saved);
    }
    finish();
}

START_TEST(the_spawn_is_safe_but_standing_still_beyond_it_is_fatal) {
    begin(&(setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL}, NULL);
    for (int count = 0; count < MINUTE; count++) {
        tick(&(asc_command){0});
    }
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
    for (int count = 0; count < 2 * MINUTE; count++) {
        tick(&(asc_command){.forward = count < 2 * ASC_TICKS_PER_SECOND + 30});
    }
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
}

START_TEST(shoppers_browse_and_ride_the_escalators_both_ways) {
    begin(&(setup){.seed = 1, .is_peaceful = true}, NULL);
    int browsing = 0;
    int rising = 0;
    int falling = 0;
    for (int count = 0; count < 3 * MINUTE; count++) {
        tick(&(asc_command){0});
        for (asc_id id = asc_simulation_next_actor(played->simulation, ASC_PLAYER); id != ASC_NONE;
             id = asc_simulation_next_actor(played->simulation, id)) {
            const asc_actor *shopper = asc_simulation_actor(played->simulation, id);
            const bool is_midway = (shopper->body.state & ASC_BODY_CARRIED) != 0 &&
                                   (shopper->body.position.z > 3) != (shopper->last_position.z > 3);
            rising += is_midway && shopper->body.position.z > 3;
            falling += is_midway && shopper->body.position.z <= 3;
            browsing += run_mind(played, id)->mood == MOOD_BROWSING &&
                        run_mind(played, id)->mood_ticks == 1;
        }
    }
    ck_assert_int_ge(rising, 2);
    ck_assert_int_ge(falling, 2);
    ck_assert_int_ge(browsing, 50);
}

const char *add_tests(TCase *tests) {
    tcase_add_unchecked_fixture(tests, load, unload);
    tcase_add_loop_test(tests, the_bot_finishes_the_mall_on_normal, 1, 11);
    tcase_add_test(tests, the_bot_finishes_the_mall_on_easy_with_arrow_keys_and_aim_help);
    tcase_add_test(tests, the_mall_can_be_finished_from_saved_progress);
    tcase_add_test(tests, the_spawn_is_safe_but_standing_still_beyond_it_is_fatal);
    tcase_add_test(tests, shoppers_browse_and_ride_the_escalators_both_ways);
    return "campaign";
}
