// The rules of the Service Tunnels: the descent, what is carried down, and how a run ends.
#include "descent.h"
#include "rules/actors/agent.h"
#include "support/suite.h"

enum { DROPS = 2000, FALL_TICKS = 70, TICKS_PER_TURN = 30, MOST_HOPPING_TICKS = 12000 };

// No nook between props is as long as this. The pits are, and tests/game/mazes.c walks out of them.
#define ESCAPE_METRES 2.5F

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

static void stand_at(asc_vec3 feet, float yaw) {
    asc_controller_teleport(asc_simulation_player(played->simulation), played->map, feet, yaw,
                            NULL);
}

// Returns the way that it faces.
static float go_to(const char *name) {
    const asc_mark *mark = asc_map_mark(played->map, asc_map_find_mark(played->map, name));
    ck_assert_ptr_nonnull(mark);
    stand_at(mark->position, mark->yaw);
    return mark->yaw;
}

static void walk(float yaw, int seconds, uint32_t buttons) {
    for (int count = 0; count < seconds * ASC_TICKS_PER_SECOND; count++) {
        tick((asc_command){.forward = 1, .yaw = yaw, .buttons = count % 2 == 0 ? buttons : 0});
    }
}

static void remove_machines(void) {
    for (agent each; (each = agent_after(played, FAMILY_MACHINE, ASC_NONE)).actor != NULL;) {
        asc_simulation_remove_actor(played->simulation, each.id);
    }
}

static void walk_into_the_portal(void) {
    const int32_t depth = played->now.depth;
    const float yaw = go_to("portal");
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

START_TEST(a_false_wall_hides_a_secret_until_it_is_used_and_secrets_add_up) {
    begin(_i, DIFFICULTY_NORMAL, false);
    for (int32_t depth = 0; depth < 3; depth++) {
        remove_machines();
        const float yaw = go_to("hideout-1");
        walk(yaw, 3, ASC_BUTTON_JUMP);
        ck_assert_int_eq(played->now.tally.secrets, depth);
        walk(yaw, 4, BUTTON_USE);
        ck_assert_int_eq(played->now.tally.secrets, depth + 1);
        ck_assert_int_eq(played->totals.secrets, depth + 1);
        ck_assert_str_eq(run_zone(played), "HIDEOUT");
        descend(depth + 1);
    }
}

// Each trigger is a shutter's, and is longest along the way through it.
START_TEST(a_shutter_rises_from_either_side_before_a_walker_is_stopped_by_it) {
    begin(1, DIFFICULTY_NORMAL, false);
    descend(4);
    remove_machines();
    const asc_body body = asc_body_default();
    const float sign = _i == 0 ? 1 : -1;
    int count = 0;
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *trigger = &played->story.parts[index];
        if (trigger->role == ROLE_TRIGGER && !played->now.is_done[index]) {
            const asc_vec3 way =
                trigger->size.x > trigger->size.y ? (asc_vec3){sign, 0, 0} : (asc_vec3){0, sign, 0};
            const float yaw = asc_yaw_of(way);
            ck_assert(!asc_body_fits(&body, played->map, trigger->position));
            stand_at(asc_vec3_along(trigger->position, way, -5), yaw);
            walk(yaw, 2, 0);
            // Two seconds at 4 m/s, less the start from rest.
            ck_assert_float_gt(
                asc_vec3_dot(asc_vec3_subtract(played->now.position, trigger->position), way),
                2.3F);
            count++;
        }
    }
    ck_assert_int_gt(count, 1);
}

static bool can_hop_away(asc_controller *hopper, uint64_t *random) {
    asc_command command = {0};
    for (int count = 0; count < FALL_TICKS; count++) {
        asc_controller_step(hopper, played->map, &command, NULL);
    }
    const asc_vec3 landing = hopper->body.position;
    for (int count = 0; count < MOST_HOPPING_TICKS; count++) {
        if (count % TICKS_PER_TURN == 0) {
            command = (asc_command){
                .forward = 1, .buttons = asc_random_below(random, 2) == 0 ? ASC_BUTTON_JUMP : 0};
            command.yaw = asc_random_between(random, -3.14F, 3.14F);
        }
        asc_controller_step(hopper, played->map, &command, NULL);
        if (asc_vec3_length(level_offset(landing, hopper->body.position)) > ESCAPE_METRES) {
            return true;
        }
    }
    return false;
}

// A body is dropped from any height near a wall or a prop, which covers all that a jump can reach.
START_TEST(no_place_that_can_be_jumped_or_fallen_into_is_a_trap) {
    begin(_i, DIFFICULTY_NORMAL, true);
    descend(9 + _i);
    const asc_vec2 extent = asc_map_extent(played->map);
    uint64_t random = _i;
    asc_controller hopper;
    asc_controller_init(&hopper, sizeof hopper);
    asc_body broad = hopper.body;
    broad.radius = 2 * hopper.body.radius;
    for (int drops = 0; drops < DROPS;) {
        asc_vec3 from = {.x = asc_random_between(&random, 0, extent.x)};
        from.y = asc_random_between(&random, 0, extent.y);
        from.z = asc_random_between(&random, -2.6F, 4);
        if (asc_body_fits(&hopper.body, played->map, from) &&
            !asc_body_fits(&broad, played->map, from)) {
            drops++;
            asc_controller_teleport(&hopper, played->map, from, 0, NULL);
            if (!can_hop_away(&hopper, &random)) {
                ck_abort_msg("level %d has a trap under %g,%g,%g", 10 + _i, from.x, from.y, from.z);
            }
        }
    }
}

// On normal, a drone's bolt does 8 at full strength.
START_TEST(machines_do_less_damage_on_the_first_two_levels) {
    static const int expected[] = {5, 6, 8, 8};
    begin(1, DIFFICULTY_NORMAL, false);
    descend(_i);
    const float yaw = asc_simulation_read_player(played->simulation)->yaw;
    ck_assert_msg(run_spawn(played, KIND_DRONE, (asc_vec2){yaw, 0}, 4, &error), "%s",
                  error.message);
    for (int ticks = 0; ticks < 10 * ASC_TICKS_PER_SECOND && played->now.tally.damage_taken == 0;
         ticks++) {
        tick((asc_command){.yaw = yaw});
    }
    ck_assert_int_eq(played->now.tally.damage_taken, expected[_i]);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start, end);
    tcase_add_loop_test(tests, the_bot_clears_five_levels_on_normal, 1, 3);
    tcase_add_test(tests, health_weapons_and_score_pass_the_portal_and_keycards_do_not);
    tcase_add_test(tests, a_restart_after_death_begins_again_from_the_first_level);
    tcase_add_test(tests, a_peaceful_run_has_no_machines_or_locks_and_still_leads_down);
    tcase_add_loop_test(tests, the_start_is_safe_to_stand_in, 0, 3);
    tcase_add_test(tests, levels_grow_to_a_cap_and_bring_more_kinds_of_machine);
    tcase_add_loop_test(tests, a_false_wall_hides_a_secret_until_it_is_used_and_secrets_add_up, 1,
                        3);
    tcase_add_loop_test(tests, a_shutter_rises_from_either_side_before_a_walker_is_stopped_by_it, 0,
                        2);
    tcase_add_loop_test(tests, no_place_that_can_be_jumped_or_fallen_into_is_a_trap, 0, 3);
    tcase_add_loop_test(tests, machines_do_less_damage_on_the_first_two_levels, 0, 4);
    return "tunnels";
}
