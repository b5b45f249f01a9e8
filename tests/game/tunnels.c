// The rules of the Service Tunnels: the descent, what is carried down, and how a run ends.
#include "descent.h"
#include "rules/agent.h"
#include "support/suite.h"

static run *played;
static asc_error error;

static void start(void) {
    played = run_create(NULL, &error);
}

static void end(void) {
    run_destroy(played);
}

static void begin(uint32_t seed, difficulty skill, bool is_peaceful) {
    const setup chosen = {seed, skill, is_peaceful, MODE_TUNNELS};
    ck_assert_msg(run_begin(played, &chosen, NULL, &error), "%s", error.message);
}

static void tick(asc_command command) {
    if (!run_tick(played, &command, &error)) {
        ck_abort_msg("%s", error.message);
    }
}

static void descend(int32_t depth) {
    ck_assert_msg(run_descend(played, depth, &error), "%s", error.message);
}

static void clear_levels(int32_t count) {
    ck_assert_msg(bot_descend(played, count, NULL, &error), "%s", error.message);
    ck_assert_msg(played->now.depth == count, "stopped on level %d at %g,%g,%g with %d health",
                  played->now.depth + 1, played->now.position.x, played->now.position.y,
                  played->now.position.z, played->now.health);
}

static void walk_into_the_portal(void) {
    const int32_t depth = played->now.depth;
    const asc_mark *mark = asc_map_mark(played->map, asc_map_find_mark(played->map, "portal"));
    const float yaw = mark->yaw;
    asc_controller_teleport(asc_simulation_player(played->simulation), played->map, mark->position,
                            yaw, NULL);
    for (int count = 0; count < 3 * ASC_TICKS_PER_SECOND && played->now.depth == depth; count++) {
        tick((asc_command){.forward = 1, .yaw = yaw});
    }
    ck_assert_int_eq(played->now.depth, depth + 1);
}

static int count_parts(actor_kind kind) {
    int count = 0;
    for (int32_t index = 0; index < played->story.part_count; index++) {
        count += played->story.parts[index].kind == kind;
    }
    return count;
}

static agent find_boss(void) {
    agent each = agent_after(played, FAMILY_MACHINE, ASC_NONE);
    while (each.actor != NULL && each.actor->kind != KIND_BOSS) {
        each = agent_after(played, FAMILY_MACHINE, each.id);
    }
    ck_assert_ptr_nonnull(each.actor);
    return each;
}

START_TEST(the_bot_clears_five_levels_on_normal) {
    begin(_i, DIFFICULTY_NORMAL, false);
    clear_levels(5);
    ck_assert_int_ge(played->now.tally.kills, 25);
    ck_assert_int_le(played->now.tally.kills, played->totals.kills);
}

START_TEST(health_weapons_and_score_pass_the_portal_and_keycards_do_not) {
    begin(1, DIFFICULTY_NORMAL, false);
    asc_simulation_actor(played->simulation, ASC_PLAYER)->health = 40;
    played->now.weapon = WEAPON_CANNON;
    played->now.has_weapon[WEAPON_CANNON] = played->now.has_card[CARD_BLUE] = true;
    played->now.ammunition[WEAPON_CANNON] = 7;
    played->now.tally.score = 123;
    walk_into_the_portal();
    ck_assert_int_eq(played->now.health, 40);
    ck_assert(played->now.weapon == WEAPON_CANNON && played->now.ammunition[WEAPON_CANNON] == 7);
    ck_assert(!played->now.has_card[CARD_BLUE] && played->state.outcome == OUTCOME_PLAYING);
    ck_assert_int_eq(played->now.tally.score, 123 + 1000 + 40 * 10);
    ck_assert_str_eq(run_zone(played), "BOILER ROOMS");
    ck_assert_str_eq(run_objective(played)->text, "Find the blue keycard");
}

START_TEST(a_restart_after_death_begins_again_from_the_first_level) {
    begin(7, DIFFICULTY_NORMAL, false);
    const progress first = played->now;
    const uint64_t first_map = played->map_key;
    walk_into_the_portal();
    played->now.has_weapon[WEAPON_LAUNCHER] = true;
    asc_simulation_actor(played->simulation, ASC_PLAYER)->health = 1;
    const float yaw = played->now.yaw;
    ck_assert(run_spawn(played, KIND_GUARD, (asc_vec2){yaw, 0}, 4, &error));
    for (int count = 0; count < 10 * ASC_TICKS_PER_SECOND; count++) {
        tick((asc_command){.yaw = yaw});
    }
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
    ck_assert(!run_descend(played, 5, &error));
    tick((asc_command){.buttons = BUTTON_RESTART});
    ck_assert(played->state.outcome == OUTCOME_PLAYING && played->map_key == first_map);
    ck_assert_mem_eq(&played->now, &first, sizeof first);
}

START_TEST(a_peaceful_run_has_no_machines_or_locks_and_still_leads_down) {
    begin(3, DIFFICULTY_HARD, true);
    clear_levels(2);
    ck_assert(played->totals.kills == 0 && played->now.tally.damage_taken == 0);
}

START_TEST(the_start_is_safe_to_stand_in) {
    begin(2, DIFFICULTY_HARD, false);
    descend(_i * 4);
    for (int count = 0; count < 20 * ASC_TICKS_PER_SECOND; count++) {
        tick((asc_command){0});
        ck_assert_int_eq(played->state.hunters, 0);
    }
}

START_TEST(levels_grow_to_a_cap_and_bring_more_kinds_of_machine) {
    begin(1, DIFFICULTY_NORMAL, false);
    const float first_width = asc_map_extent(played->map).x;
    const int first_guards = count_parts(KIND_GUARD);
    ck_assert(first_guards >= 5 && count_parts(KIND_DRONE) + count_parts(KIND_CART) == 0);
    ck_assert(count_parts(KIND_MEDKIT) > 0 && count_parts(KIND_CANNON) == 1);
    descend(5);
    ck_assert(count_parts(KIND_BOSS) == 1 && count_parts(KIND_LAUNCHER) == 1);
    ck_assert(count_parts(KIND_DRONE) > 0 && count_parts(KIND_CART) > 0);
    const agent boss = find_boss();
    ck_assert(boss.actor->health == boss.mind->full_health &&
              boss.actor->health < kinds[KIND_BOSS].health / 2);
    descend(13);
    ck_assert_int_eq(find_boss().actor->health, kinds[KIND_BOSS].health);
    const float widest = asc_map_extent(played->map).x;
    ck_assert(widest > first_width && count_parts(KIND_GUARD) > first_guards);
    descend(998);
    ck_assert(asc_map_extent(played->map).x == widest);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start, end);
    tcase_add_loop_test(tests, the_bot_clears_five_levels_on_normal, 1, 3);
    tcase_add_test(tests, health_weapons_and_score_pass_the_portal_and_keycards_do_not);
    tcase_add_test(tests, a_restart_after_death_begins_again_from_the_first_level);
    tcase_add_test(tests, a_peaceful_run_has_no_machines_or_locks_and_still_leads_down);
    tcase_add_loop_test(tests, the_start_is_safe_to_stand_in, 0, 3);
    tcase_add_test(tests, levels_grow_to_a_cap_and_bring_more_kinds_of_machine);
    return "tunnels";
}
