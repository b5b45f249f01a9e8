// The mall as a level: what it holds, and that it can be finished, but only with its cards.
#include "plot.h"
#include "support/suite.h"
#include "survey.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define PICKUPS "medkit poppers cans cannon launcher keycard voucher"
#define ENTRANCE_X 7.8F
#define BRIDGE_X 57.5F
#define REACH_METRES 0.8F
#define ARRIVAL_METRES 5 // the least between a player and a machine that materialises

static float distance(asc_vec3 a, asc_vec3 b) {
    return hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z);
}

static int report(const char *fault, asc_id thing) {
    const asc_vec3 at = thing_place(thing);
    fprintf(stderr, "the %s at %g,%g,%g %s\n", asc_map_thing(mall, thing)->kind, at.x, at.y, at.z,
            fault);
    return 1;
}

static int count_of(const char *kinds) {
    int count = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        count += thing_is(id, kinds);
    }
    return count;
}

static asc_path way(asc_navigator *navigator, asc_vec3 from, asc_vec3 to) {
    asc_path path;
    ck_assert_int_eq(asc_navigator_find_path(navigator, from, to, &path, NULL), ASC_OK);
    return path;
}

START_TEST(each_difficulty_has_more_machines_than_the_last) {
    int easy = 0;
    int normal = 0;
    int hard = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (thing_is_machine(id)) {
            easy += *thing_says(id, "skill") == '\0';
            normal += !thing_has(id, "skill", "hard");
            hard++;
        }
    }
    ck_assert_msg(easy >= 60 && normal >= 90 && normal >= easy + 20 && hard >= normal + 20,
                  "%d, %d and %d machines", easy, normal, hard);
}
END_TEST

START_TEST(a_dozen_fights_mix_kinds_and_none_is_a_crowd_or_empty_on_easy) {
    int mixed = 0;
    for (asc_id first = 0; first < asc_map_thing_count(mall); first++) {
        int earlier = 0;
        int easy = 0;
        int members = 0;
        bool is_mixed = false;
        for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
            if (thing_has(id, "fight", thing_says(first, "fight"))) {
                earlier += id < first;
                easy += *thing_says(id, "skill") == '\0';
                members++;
                is_mixed |= !thing_is(id, asc_map_thing(mall, first)->kind) &&
                            !thing_has(id, "skill", "hard");
            }
        }
        ck_assert_msg(members == 0 || (easy > 0 && members <= 8), "%s", thing_says(first, "fight"));
        mixed += is_mixed && earlier == 0;
    }
    ck_assert_int_ge(mixed, 12);
}
END_TEST

START_TEST(the_mall_has_its_cards_weapons_nodes_secrets_and_people) {
    ck_assert(count_of("keycard") == 3 && count_of("cannon") == 1 && count_of("launcher") == 1);
    ck_assert(count_of("boss") == 1 && count_of("exit") == 1 && count_of("lift") == 1);
    ck_assert(count_of("secret") >= 4 && count_of("shopper") >= 20 && count_of("browse") >= 40);
    int upstairs = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        upstairs += thing_is(id, "node") && thing_place(id).z >= UPPER_FLOOR;
        ck_assert(!thing_is(id, "node") || *thing_says(id, "when") != '\0');
    }
    ck_assert(count_of("node") == 4 && upstairs == 2);
}
END_TEST

START_TEST(objectives_and_announcements_are_short) {
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        const char *text = thing_says(id, "text");
        ck_assert_msg(strlen(text) < (thing_is(id, "objective") ? 44 : 90), "too long: %s", text);
    }
}
END_TEST

// The stalls count as part of the food court.
START_TEST(every_store_holds_a_fight_a_key_a_weapon_or_a_secret) {
    int count = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        count += (thing_is_machine(id) || thing_is(id, "keycard cannon launcher secret")) &&
                 *thing_says(id, "skill") == '\0' &&
                 strcmp(site_zone_at(thing_place(id)), zone_names[_i]) == 0;
    }
    ck_assert_msg(count > 0, "%s is empty", zone_names[_i]);
}
END_TEST

START_TEST(every_thing_fits_where_it_stands) {
    int faults = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (!thing_is_machine(id) && !thing_is(id, PICKUPS " switch node shopper browse")) {
            continue;
        }
        asc_body body = asc_body_default();
        body.radius = thing_is(id, "boss") ? 1.6F : thing_is_machine(id) ? 0.55F : body.radius;
        body.height = thing_is(id, "boss") ? 3.2F : thing_is(id, "drone") ? 0.7F : body.height;
        body.step_height = fminf(body.step_height, body.height / 2);
        const asc_vec3 feet = thing_place(id);
        float floor = 0;
        if (!asc_body_fits(&body, mall, feet)) {
            faults += report("does not fit", id);
        } else if (!thing_is(id, "drone boss") &&
                   (!asc_map_floor_below(mall, (asc_vec3){feet.x, feet.y, feet.z + 0.5F}, &floor) ||
                    fabsf(floor - feet.z) > 0.02F)) {
            faults += report("is not on the floor", id);
        }
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

static bool is_in_a_secret(asc_vec3 feet) {
    bool is_in = false;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        is_in |= thing_is(id, "secret") && thing_holds(id, feet);
    }
    return is_in;
}

START_TEST(all_but_the_secrets_can_be_walked_to) {
    asc_navigator *navigator = asc_navigator_create(mall, NULL, NULL);
    int faults = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (thing_is(id, PICKUPS " drone cart guard boss switch node shopper browse") &&
            !is_in_a_secret(thing_place(id)) &&
            way(navigator, site_mark("spawn")->position, thing_place(id)).count == 0) {
            faults += report("is out of reach", id);
        }
    }
    asc_navigator_destroy(navigator);
    ck_assert_int_eq(faults, 0);
}
END_TEST

START_TEST(no_machine_is_there_at_the_start_or_materialises_by_what_calls_it) {
    int faults = 0;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (!thing_is_machine(id)) {
            continue;
        }
        faults += *thing_says(id, "when") == '\0' ? report("is there at the start", id) : 0;
        for (asc_id cause = 0; cause < asc_map_thing_count(mall); cause++) {
            if (thing_has(cause, "sets", thing_says(id, "when")) &&
                distance(thing_place(cause), thing_place(id)) < ARRIVAL_METRES + REACH_METRES) {
                faults += report("is too near", id);
            }
        }
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

static void enter_triggers(asc_vec3 feet) {
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (thing_is(id, "trigger exit") && thing_holds(id, feet) && plot_is_live(id)) {
            plot_deal_with(id);
        }
    }
}

// Goes to a place, through whatever triggers lie on the way.
static void walk(asc_navigator *navigator, asc_vec3 *feet, asc_id objective) {
    enter_triggers(*feet);
    const asc_path path = way(navigator, *feet, thing_place(objective));
    ck_assert_msg(path.count > 0, "no way to: %s", thing_says(objective, "text"));
    for (const asc_vec3 *next = path.waypoints; next < path.waypoints + path.count; next++) {
        for (int strides = 1 + (int)distance(*feet, *next); strides > 0; strides--) {
            feet->x += (next->x - feet->x) / (float)strides;
            feet->y += (next->y - feet->y) / (float)strides;
            feet->z += (next->z - feet->z) / (float)strides;
            enter_triggers(*feet);
        }
    }
}

// Takes or uses what the objective points at, or else destroys one machine. False if it cannot.
static bool act(asc_navigator *navigator, asc_vec3 feet, const char *goal) {
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (thing_has(id, "sets", goal) && distance(thing_place(id), feet) < REACH_METRES) {
            ck_assert_msg(plot_is_live(id), "%s is asked for too early", goal);
            ck_assert(!thing_is(id, "switch") || *thing_says(id, "card") == '\0' ||
                      plot_is_raised(thing_says(id, "card")));
            plot_deal_with(id);
            return true;
        }
    }
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (thing_is_machine(id) && plot_is_live(id) &&
            way(navigator, feet, thing_place(id)).count > 0) {
            plot_deal_with(id);
            return true;
        }
    }
    return false;
}

START_TEST(the_objectives_lead_in_order_to_the_exit) {
    plot_start();
    asc_navigator *navigator = asc_navigator_create(mall, NULL, NULL);
    asc_vec3 feet = site_mark("spawn")->position;
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        const char *goal = thing_says(id, "until");
        if (thing_is(id, "objective")) {
            ck_assert_msg(!plot_is_raised(goal), "%s comes before it is asked for", goal);
            walk(navigator, &feet, id);
            while (*goal != '\0' && !plot_is_raised(goal)) {
                ck_assert_msg(act(navigator, feet, goal), "stuck at: %s", thing_says(id, "text"));
            }
        }
    }
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        ck_assert(!thing_is(id, "exit") || thing_holds(id, feet));
        ck_assert(!thing_is(id, "node boss exit") || !plot_is_live(id));
    }
    asc_navigator_destroy(navigator);
}
END_TEST

START_TEST(no_walk_or_jump_gets_past_a_shutter_or_the_entrance) {
    static const char *const locked[] = {"TOYBOX", "PAGE TURNER", "MEGAMART", "PEAK GEAR",
                                         "VOLTZ",  "CINE NINE",   "LUXE"};
    plot_start();
    survey_explore();
    for (const foothold *at = footholds; at < footholds + foothold_count; at++) {
        const asc_vec3 feet = at->feet;
        bool is_in = is_in_a_secret(feet);
        for (size_t index = 0; index < sizeof locked / sizeof *locked; index++) {
            is_in |= strcmp(site_zone_at(feet), locked[index]) == 0;
        }
        if (is_in || feet.x < ENTRANCE_X) {
            ck_abort_msg("a way in to %g,%g,%g", feet.x, feet.y, feet.z);
        }
    }
    survey_forget();
}
END_TEST

START_TEST(only_its_card_opens_a_door_that_has_a_reader) {
    for (asc_id reader = 0; reader < asc_map_thing_count(mall); reader++) {
        if (thing_is(reader, "switch") && *thing_says(reader, "card") != '\0') {
            for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
                ck_assert(!thing_is(id, "switch open lift") ||
                          !thing_has(id, "door", thing_says(reader, "door")) ||
                          thing_has(id, "card", thing_says(reader, "card")));
            }
        }
    }
}
END_TEST

START_TEST(nothing_leads_out_of_the_court_once_the_boss_is_called) {
    plot_start();
    for (asc_id id = 0; id < asc_map_thing_count(mall); id++) {
        if (thing_has(id, "sets", "summoned")) {
            plot_deal_with(id);
        }
    }
    survey_explore();
    for (const foothold *at = footholds; at < footholds + foothold_count; at++) {
        if (strcmp(site_zone_at(at->feet), "ATRIUM") != 0 || at->feet.x > BRIDGE_X ||
            at->feet.z > UPPER_FLOOR / 2) {
            ck_abort_msg("a way out to %g,%g,%g", at->feet.x, at->feet.y, at->feet.z);
        }
    }
    survey_forget();
}
END_TEST

START_TEST(every_mark_has_room_with_the_shutters_down) {
    const asc_body body = asc_body_default();
    plot_start();
    for (asc_id index = 0; index < asc_map_mark_count(mall); index++) {
        const asc_mark *mark = asc_map_mark(mall, index);
        ck_assert_msg(asc_body_fits(&body, mall, mark->position), "%s", mark->name);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, site_load, site_free);
    tcase_add_test(tests, each_difficulty_has_more_machines_than_the_last);
    tcase_add_test(tests, a_dozen_fights_mix_kinds_and_none_is_a_crowd_or_empty_on_easy);
    tcase_add_test(tests, the_mall_has_its_cards_weapons_nodes_secrets_and_people);
    tcase_add_test(tests, objectives_and_announcements_are_short);
    tcase_add_loop_test(tests, every_store_holds_a_fight_a_key_a_weapon_or_a_secret, 0,
                        STORE_COUNT);
    tcase_add_test(tests, every_thing_fits_where_it_stands);
    tcase_add_test(tests, all_but_the_secrets_can_be_walked_to);
    tcase_add_test(tests, no_machine_is_there_at_the_start_or_materialises_by_what_calls_it);
    tcase_add_test(tests, the_objectives_lead_in_order_to_the_exit);
    tcase_add_test(tests, no_walk_or_jump_gets_past_a_shutter_or_the_entrance);
    tcase_add_test(tests, only_its_card_opens_a_door_that_has_a_reader);
    tcase_add_test(tests, nothing_leads_out_of_the_court_once_the_boss_is_called);
    tcase_add_test(tests, every_mark_has_room_with_the_shutters_down);
    return "mall story";
}
