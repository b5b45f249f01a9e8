// The weapon in hand: its place, frames, motion and light.
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/ascast.h>

#include <math.h>
#include <string.h>

#define TICK (1.0F / 60)

enum { COLUMNS = 40, ROWS = 20, HOME_COLUMN = COLUMNS / 2 + 3, HOME_ROW = ROWS - 8 };

// Where the one cell of a weapon was drawn; glyph 0 if nowhere.
typedef struct sighting {
    asc_cell cell;
    int32_t column, row;
    asc_vec2 muzzle;
} sighting;

static asc_art *letters(void) {
    asc_art_text text;
    asc_art_text_init(&text, sizeof text);
    text.frames = (const char *[]){"a", "b", "c", "d"};
    text.frame_count = 4;
    text.foreground = asc_rgb(0x808080);
    return asc_art_parse(&text, NULL);
}

static asc_id add(asc_hand *hand, const char *idle, const char *firing, asc_error *error) {
    asc_art *art = letters();
    asc_weapon weapon;
    asc_weapon_init(&weapon, sizeof weapon);
    weapon.muzzle = (asc_vec2){3, -8};
    weapon.kick = (asc_vec2){0, 4};
    weapon.flash = asc_rgb(0xFF0000);
    weapon.parts[0] = (asc_weapon_part){art, 3, -8, idle, firing, 0, false};
    const asc_id id = asc_hand_add_weapon(hand, &weapon, error);
    asc_art_destroy(art);
    return id;
}

// Holds weapon 0, which idles on a and b and fires with c. Weapon 1 is d.
static asc_hand *armed(void) {
    asc_hand *hand = asc_hand_create(NULL, NULL);
    ck_assert_int_eq(add(hand, "01", "2-", NULL), 0);
    ck_assert_int_eq(add(hand, "3", NULL, NULL), 1);
    asc_hand_reset(hand, 0);
    return hand;
}

static sighting see(const asc_hand *hand, const asc_hand_look *look) {
    asc_cells *cells = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
    sighting seen = {0};
    ck_assert_int_eq(asc_hand_draw(hand, look, cells, &seen.muzzle, NULL), ASC_OK);
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        if (asc_cells_read_data(cells)[i].glyph != 0) {
            seen = (sighting){asc_cells_read_data(cells)[i], i % COLUMNS, i / COLUMNS, seen.muzzle};
        }
    }
    asc_cells_destroy(cells);
    return seen;
}

START_TEST(a_weapon_rests_at_the_bottom_and_plays_its_sequences) {
    asc_hand *hand = armed();
    const sighting rest = see(hand, NULL);
    ck_assert(rest.cell.glyph == 'a' && rest.column == HOME_COLUMN && rest.row == HOME_ROW);
    ck_assert_float_eq_tol(rest.muzzle.x * COLUMNS, HOME_COLUMN, 0.01F);
    ck_assert_float_eq_tol(rest.muzzle.y * ROWS, HOME_ROW, 0.01F);
    asc_hand_step(hand, NULL, 0.3F);
    ck_assert_int_eq(see(hand, NULL).cell.glyph, 'b');
    asc_hand_fire(hand);
    ck_assert_int_eq(see(hand, NULL).cell.glyph, 'c');
    asc_hand_step(hand, NULL, 0.07F);
    ck_assert_int_eq(see(hand, NULL).cell.glyph, 0);
    asc_hand_step(hand, NULL, 0.2F);
    ck_assert_int_eq(see(hand, NULL).cell.glyph, 'a');
    asc_hand_destroy(hand);
}
END_TEST

START_TEST(a_shot_throws_it_by_its_kick_and_it_comes_back_at_any_step) {
    const int32_t rate = (int32_t[]){15, 60, 1000}[_i];
    asc_hand *hand = armed();
    asc_hand_reset(hand, 1);
    asc_hand_fire(hand);
    int32_t lowest = 0;
    for (int32_t i = 0; i < rate; i++) {
        asc_hand_step(hand, NULL, 1 / (float)rate);
        lowest = see(hand, NULL).row > lowest ? see(hand, NULL).row : lowest;
    }
    ck_assert_int_eq(lowest, HOME_ROW + 4);
    ck_assert_int_eq(see(hand, NULL).row, HOME_ROW);
    asc_hand_destroy(hand);
}
END_TEST

START_TEST(a_change_lowers_one_weapon_out_of_sight_and_raises_the_next) {
    asc_hand *hand = armed();
    char story[32] = "a";
    for (int32_t i = 0; i < 16; i++) {
        asc_hand_select(hand, 1);
        asc_hand_step(hand, NULL, TICK);
        const uint32_t glyph = see(hand, NULL).cell.glyph;
        const size_t length = strlen(story);
        const char shown = (char)(glyph != 0 ? glyph : '-');
        story[length] = (char)(shown != story[length - 1] ? shown : 0);
    }
    ck_assert_str_eq(story, "a-d");
    ck_assert_int_eq(see(hand, NULL).row, HOME_ROW);
    asc_hand_select(hand, 99);
    asc_hand_step(hand, NULL, 1);
    asc_hand_fire(hand);
    asc_hand_step(hand, NULL, 1);
    ck_assert_int_eq(see(hand, NULL).cell.glyph, 0);
    asc_hand_destroy(hand);
}
END_TEST

START_TEST(it_trails_a_turn_and_bobs_with_a_walk_unless_that_is_turned_off) {
    asc_hand *hand = armed();
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    player.body.state = ASC_BODY_GROUNDED;
    player.body.velocity.x = _i == 0 ? 0 : player.walk_speed;
    asc_hand_look still;
    asc_hand_look_init(&still, sizeof still);
    still.bob = 0;
    bool went_left = false, went_right = false;
    for (int32_t tick = 0; tick < 120; tick++) {
        player.yaw += _i == 0 ? 0.05F : 0;
        player.pitch -= _i == 0 ? 0.3F : 0;
        player.stride = _i == 0 ? 0 : (float)(tick % 30) / 30;
        asc_hand_step(hand, &player, TICK);
        went_left |= see(hand, NULL).column < HOME_COLUMN;
        went_right |= see(hand, NULL).column > HOME_COLUMN;
        ck_assert_int_ge(see(hand, NULL).row, HOME_ROW - ASC_HAND_MAX_LIFT);
        ck_assert(see(hand, &still).column == HOME_COLUMN && see(hand, &still).row == HOME_ROW);
    }
    ck_assert(went_right && went_left == (_i == 1));
    asc_hand_destroy(hand);
}
END_TEST

START_TEST(it_takes_the_scenes_light_and_its_own_flash) {
    asc_hand *hand = armed();
    asc_hand_look look;
    asc_hand_look_init(&look, sizeof look);
    look.light = (asc_vec3){1, 1, 0};
    const asc_colour ink = see(hand, &look).cell.foreground;
    ck_assert(ink.r == 128 && ink.b < 100 && ink.b > 0);
    asc_hand_fire(hand);
    ck_assert_int_gt(see(hand, &look).cell.foreground.r, 160);
    ck_assert_int_eq(see(hand, &look).cell.foreground.g, 128);
    look.flash = 0;
    ck_assert_int_eq(see(hand, &look).cell.foreground.r, 128);
    asc_hand_destroy(hand);
}
END_TEST

START_TEST(bad_sequences_and_numbers_are_refused_or_ignored) {
    asc_hand *hand = armed();
    asc_error error;
    ck_assert_int_eq(add(hand, "04", NULL, &error), ASC_NONE);
    ck_assert_ptr_nonnull(strstr(error.message, "step 2"));
    char endless[ASC_WEAPON_MAX_STEPS + 2] = {0};
    memset(endless, '0', sizeof endless - 1);
    ck_assert_int_eq(add(hand, NULL, endless, &error), ASC_NONE);
    ck_assert_int_eq(error.status, ASC_ERROR_LIMIT);
    ck_assert_int_eq(asc_hand_draw(hand, NULL, NULL, NULL, NULL), ASC_ERROR_ARGUMENT);
    asc_hand_step(hand, NULL, NAN);
    asc_hand_step(hand, &(asc_controller){.yaw = NAN}, TICK);
    asc_hand_step(hand, &(asc_controller){.yaw = 0}, TICK);
    ck_assert_int_eq(see(hand, NULL).column, HOME_COLUMN);
    asc_hand_destroy(hand);
}
END_TEST

static bool arm(const asc_allocator *allocator, asc_error *error) {
    asc_hand *hand = asc_hand_create(allocator, error);
    const bool added = hand != NULL && add(hand, NULL, NULL, error) != ASC_NONE;
    asc_hand_destroy(hand);
    return added;
}

START_TEST(running_out_of_memory_leaks_nothing) {
    refuse_each_request(arm);
}
END_TEST

// A block that is an eighth of its grid's rows high and twice as many columns wide, outlined at
// its sides, standing on the bottom edge a quarter of those rows right of the middle.
static void add_block(asc_hand *hand, int32_t rows, uint32_t glyph, bool is_first) {
    asc_art *art = asc_art_create(rows / 4, rows / 8, 1, NULL, NULL);
    const asc_colour grey = asc_rgb(0x808080);
    asc_cells_fill(asc_art_frame(art, 0), NULL, &(asc_cell){'|', grey, grey});
    asc_cells_fill(asc_art_frame(art, 0), &(asc_rect){1, 0, rows / 4 - 2, rows / 8},
                   &(asc_cell){glyph, grey, grey});
    const asc_weapon size = {sizeof size, .firing_rate = 1,
                             .muzzle = {(float)rows / 4, -(float)rows / 8},
                             .parts = {{art, .column = rows / 4, .row = -rows / 8}}, .rows = rows};
    ck_assert_int_eq(is_first ? asc_hand_add_weapon(hand, &size, NULL)
                              : (asc_id)asc_hand_add_size(hand, 0, &size, NULL),
                     0);
    asc_art_destroy(art);
}

static const struct {
    int32_t columns, rows;
    uint32_t glyph;
    int32_t left, width, height; // from the middle
} fittings[] = {
    {400, 200, 'L', 32, 32, 16}, {400, 103, 'L', 32, 32, 16}, {400, 102, 'M', 16, 16, 8},
    {100, 26, 'S', 8, 8, 4},     {100, 16, 'S', 4, 4, 2},     {24, 32, 'S', 4, 8, 4},
    {16, 32, 'S', 0, 8, 4},
};

START_TEST(the_size_that_suits_the_grid_is_drawn_and_reduced_or_moved_in_if_need_be) {
    asc_hand *hand = asc_hand_create(NULL, NULL);
    add_block(hand, 64, 'M', true);
    add_block(hand, 128, 'L', false);
    add_block(hand, 32, 'S', false);
    asc_hand_reset(hand, 0);
    const int32_t columns = fittings[_i].columns, rows = fittings[_i].rows;
    const int32_t left = columns / 2 + fittings[_i].left, right = left + fittings[_i].width - 1;
    asc_cells *cells = asc_cells_create(columns, rows, NULL, NULL);
    asc_vec2 muzzle;
    ck_assert_int_eq(asc_hand_draw(hand, NULL, cells, &muzzle, NULL), ASC_OK);
    for (int32_t i = 0; i < columns * rows; i++) {
        const int32_t column = i % columns;
        const bool is_in =
            column >= left && column <= right && i / columns >= rows - fittings[_i].height;
        const uint32_t glyph = column == left || column == right ? '|' : fittings[_i].glyph;
        if (asc_cells_read_data(cells)[i].glyph != (is_in ? glyph : 0)) {
            ck_abort_msg("wrong glyph at column %d, row %d", column, i / columns);
        }
    }
    ck_assert_float_eq_tol(muzzle.x * (float)columns, (float)left, 0.01F);
    asc_cells_destroy(cells);
    asc_hand_destroy(hand);
}
END_TEST

START_TEST(a_size_needs_a_known_weapon_its_rows_and_room) {
    asc_hand *hand = asc_hand_create(NULL, NULL);
    asc_art *art = letters();
    asc_weapon size = {sizeof size, .firing_rate = 1, .parts = {{.art = art}}};
    add_block(hand, 64, 'M', true);
    ck_assert_int_eq(asc_hand_add_size(hand, 0, &size, NULL), ASC_ERROR_ARGUMENT);
    size.rows = 8;
    ck_assert_int_eq(asc_hand_add_size(hand, 1, &size, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_hand_add_size(NULL, 0, &size, NULL), ASC_ERROR_ARGUMENT);
    for (int32_t count = 1; count < ASC_WEAPON_MAX_SIZES; count++) {
        ck_assert_int_eq(asc_hand_add_size(hand, 0, &size, NULL), ASC_OK);
    }
    ck_assert_int_eq(asc_hand_add_size(hand, 0, &size, NULL), ASC_ERROR_LIMIT);
    asc_art_destroy(art);
    asc_hand_destroy(hand);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests,
                        the_size_that_suits_the_grid_is_drawn_and_reduced_or_moved_in_if_need_be, 0,
                        sizeof fittings / sizeof *fittings);
    tcase_add_test(tests, a_size_needs_a_known_weapon_its_rows_and_room);
    tcase_add_test(tests, a_weapon_rests_at_the_bottom_and_plays_its_sequences);
    tcase_add_loop_test(tests, a_shot_throws_it_by_its_kick_and_it_comes_back_at_any_step, 0, 3);
    tcase_add_test(tests, a_change_lowers_one_weapon_out_of_sight_and_raises_the_next);
    tcase_add_loop_test(tests, it_trails_a_turn_and_bobs_with_a_walk_unless_that_is_turned_off, 0,
                        2);
    tcase_add_test(tests, it_takes_the_scenes_light_and_its_own_flash);
    tcase_add_test(tests, bad_sequences_and_numbers_are_refused_or_ignored);
    tcase_add_test(tests, running_out_of_memory_leaks_nothing);
    return "hand";
}
