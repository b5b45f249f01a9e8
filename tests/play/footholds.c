// What must hold of every place that a player can get to, on the floor or up on the furniture.
// Each test prints all the places that fail it.
#include "support/suite.h"
#include "survey.h"

#include "world/map.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// Something smaller than this is brushed aside, and something lower is stepped over.
#define BULKY_METRES 0.3F
#define KNEE_METRES 0.45F
#define WAIST_METRES 0.9F
#define EYE_METRES 1.6F

static int report(const char *fault, asc_vec3 at) {
    fprintf(stderr, "%s at %.2f,%.2f,%.2f in %s\n", fault, at.x, at.y, at.z, site_zone_at(at));
    return 1;
}

START_TEST(no_place_is_a_trap) {
    int faults = 0;
    for (const foothold *at = footholds; at < footholds + foothold_count; at++) {
        faults += at->leads_back ? 0 : report("a trap", at->feet);
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

START_TEST(every_mark_can_be_reached) {
    for (asc_id index = 0; index < asc_map_mark_count(mall); index++) {
        const asc_mark *mark = asc_map_mark(mall, index);
        float nearest = INFINITY;
        for (const foothold *at = footholds; at < footholds + foothold_count; at++) {
            const float across =
                hypotf(at->feet.x - mark->position.x, at->feet.y - mark->position.y);
            nearest = fminf(nearest, hypotf(across, at->feet.z - mark->position.z));
        }
        ck_assert_msg(nearest < 0.5F, "%s is out of reach", mark->name);
    }
}
END_TEST

START_TEST(no_furniture_is_a_way_over_the_balustrade) {
    int faults = 0;
    int perches = 0;
    for (const foothold *at = footholds; at < footholds + foothold_count; at++) {
        const bool is_by_the_well = fabsf(at->feet.x - 52) < 38 && fabsf(at->feet.y - 31) < 17;
        if (!is_by_the_well || at->feet.z < UPPER_FLOOR + 0.05F) {
            continue;
        }
        perches++;
        for (int degrees = 0; degrees < 360; degrees += 10) {
            const asc_vec3 end = survey_leap(at->feet, (float)degrees * ASC_RADIANS_PER_DEGREE);
            faults += end.z < 1 ? report("a way over", at->feet) : 0;
        }
    }
    ck_assert(perches > 0 && faults == 0);
}
END_TEST

// Whether a player can stand with their middle well inside this box.
static bool can_be_entered(const placed_box *box) {
    for (const foothold *at = footholds; at < footholds + foothold_count; at++) {
        if (box->top > at->feet.z + KNEE_METRES && box->bottom < at->feet.z + EYE_METRES) {
            const asc_vec2 off = {at->feet.x - box->centre.x, at->feet.y - box->centre.y};
            if (fabsf(off.x * box->axis.x + off.y * box->axis.y) < box->half.x &&
                fabsf(off.y * box->axis.x - off.x * box->axis.y) < box->half.y) {
                return true;
            }
        }
    }
    return false;
}

START_TEST(no_bulky_box_can_be_walked_through) {
    int faults = 0;
    for (const placed_box *box = mall->boxes.items; box < mall->boxes.items + mall->boxes.count;
         box++) {
        if ((box->blocks & ASC_BLOCKS_BODIES) == 0 && 2 * box->half.x >= BULKY_METRES &&
            2 * box->half.y >= BULKY_METRES && can_be_entered(box)) {
            faults += report("a box", (asc_vec3){box->centre.x, box->centre.y, box->bottom});
        }
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

START_TEST(no_broad_panel_can_be_walked_through) {
    int faults = 0;
    for (int32_t index = 0; index < mall->panels.count; index++) {
        const panel *sheet = &mall->panels.items[index];
        const asc_vec2 run = {sheet->to.x - sheet->from.x, sheet->to.y - sheet->from.y};
        const float length = hypotf(run.x, run.y);
        const float bottom = (sheet->from.z + sheet->to.z) / 2;
        const placed_box slab = {.centre = {sheet->from.x + run.x / 2, sheet->from.y + run.y / 2},
                                 .axis = {run.x / length, run.y / length},
                                 .half = {length / 2, 0.1F},
                                 .bottom = bottom,
                                 .top = bottom + (sheet->from_height + sheet->to_height) / 2};
        const bool is_water = sheet->material == asc_map_find_material(mall, "fountain-fall");
        if ((sheet->blocks & ASC_BLOCKS_BODIES) == 0 && length >= BULKY_METRES && !is_water &&
            can_be_entered(&slab)) {
            faults += report("a panel", sheet->from);
        }
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

static bool is_yielding(const char *sheet_name) {
    return strcmp(sheet_name, "fountain-jet") == 0 || strcmp(sheet_name, "fern") == 0 ||
           strcmp(sheet_name, "toy-balloons") == 0;
}

START_TEST(no_sprite_of_something_solid_can_be_walked_through) {
    int faults = 0;
    for (int32_t index = 0; index < mall->sprites.count; index++) {
        const asc_sprite *sprite = &mall->sprites.items[index];
        const asc_sheet *drawn = &mall->sheets.items[sprite->sheet].given;
        const asc_vec3 base = sprite->position;
        const placed_box core = {.centre = {base.x, base.y},
                                 .axis = {1, 0},
                                 .half = {0.2F, 0.2F},
                                 .bottom = base.z,
                                 .top = base.z + drawn->extent.y * sprite->scale};
        if (core.top - core.bottom >= WAIST_METRES && !is_yielding(drawn->name) &&
            can_be_entered(&core)) {
            faults += report(drawn->name, base);
        }
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_unchecked_fixture(tests, survey_make, survey_free);
    tcase_add_test(tests, no_place_is_a_trap);
    tcase_add_test(tests, every_mark_can_be_reached);
    tcase_add_test(tests, no_furniture_is_a_way_over_the_balustrade);
    tcase_add_test(tests, no_bulky_box_can_be_walked_through);
    tcase_add_test(tests, no_broad_panel_can_be_walked_through);
    tcase_add_test(tests, no_sprite_of_something_solid_can_be_walked_through);
    return "mall footholds";
}
