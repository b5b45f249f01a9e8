// Corruption of a grid: what each effect spares, and how fast a picture may change.
#include "support/budget.h"
#include "support/picture.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

enum { STRIPES, SWAPS, DECAY, INTRUSION, EFFECTS, ALL = EFFECTS };
enum { COLUMNS = 80, ROWS = 24, FRAMES_PER_SECOND = 60 };

static asc_corrupter *corrupter;
static asc_cells *clean, *cells;

static int32_t count(void) {
    return asc_cells_columns(cells) * asc_cells_rows(cells);
}

static size_t bytes(void) {
    return (size_t)count() * sizeof(asc_cell);
}

// Letters on bright and dark bars: the worst case for a stripe that slips.
static void paint(int32_t columns, int32_t rows) {
    asc_cells_resize(clean, columns, rows, NULL);
    asc_cells_resize(cells, columns, rows, NULL);
    for (int32_t index = 0; index < count(); index++) {
        const bool is_bright = index % columns * 12 / columns % 2 == 0;
        asc_cells_data(clean)[index] = (asc_cell){(uint32_t)('A' + index % 23), asc_rgb(0x80F0A0),
                                                  asc_rgb(is_bright ? 0xF0F0C0 : 0x000010)};
    }
}

static void set_up(void) {
    corrupter = asc_corrupter_create(NULL, NULL);
    clean = asc_cells_create(1, 1, NULL, NULL);
    cells = asc_cells_create(1, 1, NULL, NULL);
    paint(COLUMNS, ROWS);
}

static void tear_down(void) {
    asc_corrupter_destroy(corrupter);
    asc_cells_destroy(clean);
    asc_cells_destroy(cells);
}

static asc_corruption wish_for(int effect, float strength) {
    asc_corruption wish;
    asc_corruption_init(&wish, sizeof wish);
    float *const strengths[EFFECTS] = {&wish.stripes, &wish.swaps, &wish.decay, &wish.intrusion};
    for (int each = 0; each < EFFECTS; each++) {
        *strengths[each] = effect == each || effect == ALL ? strength : 0;
    }
    wish.words = "STAY\nd\xC3\xA9j\xC3\xA0 \x1B[vu\n\nGO BACK\n";
    return wish;
}

static const asc_cell *draw(asc_corruption wish, double time) {
    wish.time = time;
    memcpy(asc_cells_data(cells), asc_cells_read_data(clean), bytes());
    ck_assert_int_eq(asc_cells_corrupt(cells, &wish, corrupter, NULL), ASC_OK);
    return asc_cells_read_data(cells);
}

static bool is_touched(int32_t index) {
    return memcmp(asc_cells_read_data(cells) + index, asc_cells_read_data(clean) + index,
                  sizeof(asc_cell)) != 0;
}

static double touched_share(asc_corruption wish) {
    enum { SAMPLES = 12 };
    int32_t touched = 0;
    for (int32_t sample = 0; sample < SAMPLES; sample++) {
        draw(wish, 7.0 * sample);
        for (int32_t index = 0; index < count(); index++) {
            touched += is_touched(index);
        }
    }
    return (double)touched / SAMPLES / count();
}

START_TEST(an_effect_grows_with_its_strength_and_alike_on_every_grid) {
    ck_assert(touched_share(wish_for(_i, 0)) == 0);
    const double slight = touched_share(wish_for(_i, 0.3F));
    const double full = touched_share(wish_for(_i, 1));
    ck_assert(slight > 0 && full > 1.5 * slight);
    ck_assert(touched_share(wish_for(_i, 50)) == full);
    paint(280, 84);
    ck_assert_double_eq_tol(touched_share(wish_for(_i, 1)), full, 0.2 * full);
}
END_TEST

START_TEST(a_still_picture_depends_on_the_seed_and_time_and_not_on_the_frames_before) {
    static asc_cell first[COLUMNS * ROWS];
    asc_corruption wish = wish_for(_i, 0.8F);
    memcpy(first, draw(wish, 5), sizeof first);
    for (int32_t frame = 0; frame < 100; frame++) {
        draw(wish, frame / 20.0);
    }
    ck_assert(memcmp(first, draw(wish, 5), sizeof first) == 0);
    ck_assert(memcmp(first, draw(wish, 9), sizeof first) != 0);
    wish.seed++;
    ck_assert(memcmp(first, draw(wish, 5), sizeof first) != 0);
}
END_TEST

static double brightness(asc_colour colour) {
    const double grey = (0.2126 * colour.r + 0.7152 * colour.g + 0.0722 * colour.b) / UINT8_MAX;
    return grey * grey;
}

// A change is large if it is a tenth of white, in a fiftieth of the cells. Guidelines on flashing
// allow three pairs of changes a second over a greater area.
START_TEST(there_are_at_most_three_large_changes_a_second) {
    enum { FRAMES = 12 * FRAMES_PER_SECOND };
    static double before[COLUMNS * ROWS];
    int32_t changes[FRAMES];
    int32_t change_count = 0;
    asc_corruption wish = wish_for(ALL, 1);
    wish.flash = (float)(_i + 1) / 2;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        const asc_cell *shown = draw(wish, (double)frame / FRAMES_PER_SECOND);
        int32_t changed = 0;
        for (int32_t index = 0; index < count(); index++) {
            const double now = 0.3 * brightness(shown[index].foreground) +
                               0.7 * brightness(shown[index].background);
            changed += fabs(now - before[index]) > 0.1;
            before[index] = now;
        }
        if (frame > 0 && changed > count() / 50) {
            ck_assert(change_count < 3 || frame - changes[change_count - 3] >= FRAMES_PER_SECOND);
            changes[change_count++] = frame;
        }
    }
    ck_assert_int_gt(change_count, 3);
}
END_TEST

START_TEST(without_flashes_the_damage_shows_and_stands_still) {
    static asc_cell first[COLUMNS * ROWS];
    asc_corruption wish = wish_for(_i, 0.6F);
    wish.flash = 0;
    for (wish.seed = 0; wish.seed < 8; wish.seed++) {
        ck_assert_double_gt(touched_share(wish), 0.02);
        memcpy(first, draw(wish, 0), sizeof first);
        for (int32_t frame = 1; frame < 20; frame++) {
            ck_assert(memcmp(first, draw(wish, frame * 0.37), sizeof first) == 0);
        }
    }
}
END_TEST

// Each frame is all one glyph, which tells its age. Returns the greatest age seen, in tenths.
static int32_t oldest_row(float flash) {
    asc_corruption wish = wish_for(STRIPES, 1);
    wish.flash = flash;
    int32_t oldest = 0;
    for (int32_t frame = 0; frame < 90; frame++) {
        asc_cells_fill(clean, NULL, &(asc_cell){.glyph = (uint32_t)('!' + frame)});
        const asc_cell *shown = draw(wish, frame / 10.0);
        int32_t stale = 0;
        for (int32_t index = 0; index < count(); index++) {
            const int32_t age = '!' + frame - (int32_t)shown[index].glyph;
            ck_assert_int_ge(age, 0);
            oldest = age > oldest ? age : oldest;
            stale += age > 0;
        }
        ck_assert_int_lt(stale, count() * 2 / 3);
    }
    return oldest;
}

START_TEST(stripes_keep_an_older_frame_unless_flashes_are_off) {
    paint(4, ROWS);
    ck_assert_int_ge(oldest_row(1), 8);
    ck_assert_int_eq(oldest_row(0), 0);
}
END_TEST

START_TEST(stripes_forget_a_frame_from_before_they_were_turned_off) {
    draw(wish_for(STRIPES, 1), 0);
    draw(wish_for(STRIPES, 0), 0);
    asc_cells_clear(clean);
    draw(wish_for(STRIPES, 1), 0);
    ck_assert(memcmp(asc_cells_read_data(cells), asc_cells_read_data(clean), bytes()) == 0);
}
END_TEST

START_TEST(decay_takes_letters_and_spares_figures_bars_and_empty_cells) {
    asc_cells_clear(clean);
    for (int32_t row = 0; row < ROWS; row++) {
        asc_cells_print(clean, 3, row, "Battery 0123456789% [==█ ] ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                        asc_rgb(0xFFFFFF), (asc_colour){0});
    }
    const asc_cell *before = asc_cells_read_data(clean);
    for (int32_t second = 0; second < 10; second++) {
        const asc_cell *shown = draw(wish_for(DECAY, 0.7F), second);
        for (int32_t index = 0; index < count(); index++) {
            const uint32_t small = before[index].glyph | ' ';
            const bool was_letter = small >= 'a' && small <= 'z';
            const bool is_figure = shown[index].glyph >= '0' && shown[index].glyph <= '9';
            ck_assert(was_letter ? !is_figure && shown[index].glyph > ' ' : !is_touched(index));
        }
    }
}
END_TEST

static bool shows(const char *phrase) {
    static char text[2 * COLUMNS * ROWS];
    asc_cells_encode_text(cells, text, sizeof text);
    return strstr(text, phrase) != NULL;
}

START_TEST(intrusions_are_red_have_words_and_leave_the_middle_clear) {
    asc_cells_clear(clean);
    asc_corruption wish = wish_for(INTRUSION, 1);
    int32_t phrases = 0;
    for (wish.seed = 0; wish.seed < 40; wish.seed++) {
        const asc_cell *shown = draw(wish, (double)wish.seed);
        int32_t red = 0;
        for (int32_t column = 0; column < COLUMNS; column++) {
            red += shown[column].background.r > 2 * shown[column].background.g;
        }
        ck_assert_int_gt(red, COLUMNS * 3 / 4);
        for (int32_t index = 0; index < 4 * 12; index++) {
            ck_assert(
                !is_touched((ROWS / 2 - 2 + index / 12) * COLUMNS + COLUMNS / 2 - 6 + index % 12));
        }
        phrases += shows(" GO BACK ");
    }
    ck_assert_int_gt(phrases, 10);
}
END_TEST

START_TEST(any_grid_time_and_shape_gives_printable_ascii) {
    static const int32_t sides[] = {1, 2, 7, 33, 300};
    static const double times[] = {-1e300, -0.1, -1e-30, 0, 16383.9999, 1e18};
    static const float aspects[] = {0.01F, 0.5F, 100};
    uint64_t seed = 1;
    for (int32_t round = 0; round < 120; round++) {
        paint(sides[asc_random_below(&seed, 5)], sides[asc_random_below(&seed, 5)]);
        asc_corruption wish = wish_for(ALL, asc_random_between(&seed, 0.5F, 1.2F));
        wish.seed = seed;
        wish.cell_aspect = aspects[asc_random_below(&seed, 3)];
        const asc_cell *shown = draw(wish, times[asc_random_below(&seed, 6)]);
        int32_t strays = 0;
        for (int32_t index = 0; index < count(); index++) {
            strays += shown[index].glyph < ' ' || shown[index].glyph > '~';
        }
        ck_assert_int_eq(strays, 0);
    }
}
END_TEST

START_TEST(a_bad_call_is_refused_and_changes_nothing) {
    draw(wish_for(ALL, 0), 0);
    asc_corruption bad[] = {wish_for(SWAPS, NAN), wish_for(ALL, 1), wish_for(ALL, 1)};
    bad[1].time = INFINITY;
    bad[2].cell_aspect = 0;
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        ck_assert_int_eq(asc_cells_corrupt(cells, &bad[index], corrupter, NULL),
                         ASC_ERROR_ARGUMENT);
    }
    const asc_corruption good = wish_for(ALL, 1);
    ck_assert_int_eq(asc_cells_corrupt(cells, &good, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_cells_corrupt(NULL, &good, corrupter, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_cells_corrupt(cells, NULL, corrupter, NULL), ASC_ERROR_ARGUMENT);
    ck_assert(memcmp(asc_cells_read_data(cells), asc_cells_read_data(clean), bytes()) == 0);
}
END_TEST

static bool corrupt_once(const asc_allocator *allocator, asc_error *error) {
    const asc_corruption wish = wish_for(ALL, 1);
    asc_corrupter *own = asc_corrupter_create(allocator, error);
    const bool is_done = own != NULL && asc_cells_corrupt(cells, &wish, own, error) == ASC_OK;
    asc_corrupter_destroy(own);
    return is_done;
}

START_TEST(only_the_first_frame_allocates_and_it_may_be_refused) {
    refuse_each_request(corrupt_once);
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_corrupter *own = asc_corrupter_create(&allocator, NULL);
    int32_t requests = 0;
    for (int32_t frame = 0; frame < 20; frame++) {
        const asc_corruption wish = wish_for(ALL, (float)((frame + 1) % 3) / 2);
        asc_cells_corrupt(cells, &wish, own, NULL);
        requests = frame == 0 ? counts.requests : requests;
    }
    ck_assert_int_eq(counts.requests, requests);
    asc_corrupter_destroy(own);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, an_effect_grows_with_its_strength_and_alike_on_every_grid, 0,
                        EFFECTS);
    tcase_add_loop_test(tests,
                        a_still_picture_depends_on_the_seed_and_time_and_not_on_the_frames_before,
                        0, EFFECTS);
    tcase_add_loop_test(tests, there_are_at_most_three_large_changes_a_second, 0, 2);
    tcase_add_loop_test(tests, without_flashes_the_damage_shows_and_stands_still, 0, EFFECTS);
    tcase_add_test(tests, stripes_keep_an_older_frame_unless_flashes_are_off);
    tcase_add_test(tests, stripes_forget_a_frame_from_before_they_were_turned_off);
    tcase_add_test(tests, decay_takes_letters_and_spares_figures_bars_and_empty_cells);
    tcase_add_test(tests, intrusions_are_red_have_words_and_leave_the_middle_clear);
    tcase_add_test(tests, any_grid_time_and_shape_gives_printable_ascii);
    tcase_add_test(tests, a_bad_call_is_refused_and_changes_nothing);
    tcase_add_test(tests, only_the_first_frame_allocates_and_it_may_be_refused);
    return "corruption";
}
