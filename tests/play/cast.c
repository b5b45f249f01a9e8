// How the game's actors look: each shows in every mood, fits what shots hit, and says what it is.
#include "view/cast.h"
#include "rules/actors/agent.h"
#include "support/studio.h"
#include "support/suite.h"
#include "view/poses.h"
#include "world/map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// HIGH's grid. At a depth of d, a metre is 100 / d columns and 50 / d rows.
enum { COLUMNS = 200, ROWS = 56, TICK = 1000, MOOD_TICKS = 60 };

#define HALL "area size=60,40 height=12\nmark spawn at=1,20\n"

typedef struct stage {
    studio set;
    run *played;
    cast *players;
    agent star;
    float distance;
} stage;

// What the cells at the star's depth show.
typedef struct sighting {
    int32_t cells, columns, rows, hot_cells, light;
    uint64_t glyph_hash, hash;
} sighting;

static stage stage_in(const char *level, actor_kind kind, float distance) {
    stage made = {.set = studio_of_level(level, (asc_vec3){1, 20, 1.6F}), .distance = distance};
    asc_error error = {0};
    ck_assert_msg(cast_load(made.set.map, &error), "%s", error.message);
    made.players = cast_create(made.set.map, &error);
    made.played = run_create(made.set.map, &error);
    ck_assert_msg(made.players != NULL && made.played != NULL &&
                      run_begin(made.played, &(setup){.seed = 1}, NULL, &error),
                  "%s", error.message);
    made.star =
        agent_add(made.played, kind, (asc_vec3){1 + distance, 20, 0.5F}, 180 * DEGREE, &error);
    ck_assert_msg(made.star.actor != NULL, "%s", error.message);
    made.star.actor->body.velocity = (asc_vec3){-1, 0, 0};
    made.played->state.tick = TICK;
    return made;
}

static stage stage_of(actor_kind kind, float distance) {
    return stage_in(HALL, kind, distance);
}

static void strike(stage *made) {
    cast_destroy(made->players);
    run_destroy(made->played);
    studio_close(&made->set);
}

static bool is_hot_red(asc_colour colour) {
    return colour.r > 150 && colour.r > 4 * colour.g && colour.r > 4 * colour.b;
}

static sighting look(stage *made, float flash) {
    ck_assert(cast_submit(made->players, made->played, made->set.renderer, &made->set.view, 0,
                          flash, NULL));
    studio_draw(&made->set);
    sighting seen = {0};
    bool has_column[COLUMNS] = {0};
    for (int32_t row = 0; row < ROWS; row++) {
        const int32_t before = seen.cells;
        for (int32_t column = 0; column < COLUMNS; column++) {
            if (asc_renderer_depth(made->set.renderer, column, row) != made->distance) {
                continue;
            }
            const asc_cell cell = studio_cell(&made->set, column, row);
            seen.cells++;
            seen.columns += !has_column[column];
            has_column[column] = true;
            seen.hot_cells += is_hot_red(cell.background);
            seen.light += cell.background.r + cell.background.g + cell.background.b;
            seen.glyph_hash = asc_hash(seen.glyph_hash, &cell.glyph, sizeof cell.glyph);
            seen.hash = asc_hash(seen.hash, &cell, sizeof cell);
        }
        seen.rows += seen.cells > before;
    }
    return seen;
}

static sighting look_in_mood(stage *made, mood shown, int32_t ticks) {
    made->star.mind->mood = (int32_t)shown;
    made->star.mind->mood_length = MOOD_TICKS;
    made->star.mind->mood_ticks = ticks;
    return look(made, 1);
}

START_TEST(every_kind_shows_in_every_mood) {
    stage made = stage_of((actor_kind)_i, 8);
    for (mood shown = MOOD_IDLE; shown <= MOOD_SPENT; shown++) {
        ck_assert_msg(look_in_mood(&made, shown, MOOD_TICKS / 2).cells > 0, "no %s in mood %d",
                      kinds[_i].name, shown);
    }
    asc_simulation_remove_actor(made.played->simulation, made.star.id);
    ck_assert_int_eq(look(&made, 1).cells, 0);
    strike(&made);
}

START_TEST(every_pose_keeps_within_its_sheets_frames) {
    stage made = stage_of(KIND_DRONE, 8);
    for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
        for (int32_t i = 0; i < MAX_POSES && poses[kind][i].moods != 0; i++) {
            const pose *row = &poses[kind][i];
            const asc_id sheet = asc_map_find_sheet(made.set.map, row->sheet);
            ck_assert_msg(row->first + row->count <= made.set.map->sheets.items[sheet].frames, "%s",
                          row->sheet);
        }
    }
    strike(&made);
}

// Crisp art may stray by a quarter, and rounding by a cell.
START_TEST(a_machine_looks_as_large_as_it_is_to_shots) {
    const float distances[] = {4, 8};
    for (int32_t i = 0; i < 2; i++) {
        stage made = stage_of((actor_kind)_i, distances[i]);
        const sighting seen = look_in_mood(&made, MOOD_HUNTING, 0);
        const float rows = kinds[_i].height * 50 / distances[i];
        const float columns = 2 * kinds[_i].girth * 100 / distances[i];
        ck_assert_float_le(fabsf((float)seen.rows - rows), rows / 4 + 1);
        ck_assert_float_le(fabsf((float)seen.columns - columns), columns / 4 + 1);
        strike(&made);
    }
}

START_TEST(a_machine_at_25_metres_is_three_rows_tall_and_hot_red_from_any_side) {
    stage made = stage_of((actor_kind)_i, 25);
    for (int32_t yaw = 0; yaw < 360; yaw += 90) {
        made.star.actor->yaw = (float)yaw * DEGREE;
        const sighting seen = look_in_mood(&made, MOOD_IDLE, 0);
        ck_assert_msg(seen.rows >= 3 && seen.hot_cells >= 4, "%s at %d: %d rows, %d red cells",
                      kinds[_i].name, yaw, seen.rows, seen.hot_cells);
    }
    strike(&made);
}

START_TEST(a_wind_up_at_25_metres_changes_shape_and_brightens) {
    stage made = stage_of((actor_kind)_i, 25);
    const sighting hunting = look_in_mood(&made, MOOD_HUNTING, 0);
    const sighting early = look_in_mood(&made, MOOD_WINDING_UP, 0);
    const sighting late = look_in_mood(&made, MOOD_WINDING_UP, MOOD_TICKS - 1);
    ck_assert(hunting.glyph_hash != early.glyph_hash);
    ck_assert(hunting.light < early.light && early.light < late.light);
    strike(&made);
}

START_TEST(a_hit_flashes_as_much_as_is_asked_and_still_shows_with_no_flash) {
    stage made = stage_of((actor_kind)_i, 8);
    const sighting whole = look(&made, 1);
    made.star.mind->hurt_tick = TICK;
    const sighting calm = look(&made, 0);
    const sighting half = look(&made, 0.5F);
    ck_assert(calm.hash != whole.hash);
    ck_assert(calm.light < half.light && half.light < look(&made, 1).light);
    made.star.mind->hurt_tick = TICK - ASC_TICKS_PER_SECOND;
    ck_assert(look(&made, 1).hash == whole.hash);
    strike(&made);
}

START_TEST(no_two_shoppers_look_alike_and_none_is_hot_red) {
    enum { CROWD = 4 * SHOPPER_VARIANTS };
    stage made = stage_of(KIND_SHOPPER, 8);
    sighting seen[CROWD];
    for (int32_t i = 0; i < CROWD; i++) {
        made.star.mind->variant = i;
        seen[i] = look_in_mood(&made, MOOD_STROLLING, 0);
        ck_assert_int_eq(seen[i].hot_cells + look_in_mood(&made, MOOD_FLEEING, 0).hot_cells, 0);
        for (int32_t j = 0; j < i; j++) {
            ck_assert(seen[i].hash != seen[j].hash);
        }
    }
    strike(&made);
}

START_TEST(a_card_and_its_reader_show_their_colour_at_10_metres) {
    stage made = stage_of(_i == 0 ? KIND_KEYCARD : KIND_SWITCH, 10);
    for (mood shown = MOOD_GUARDED - 1; shown <= MOOD_SPENT; shown++) {
        uint64_t hashes[CARD_COUNT];
        for (int32_t i = CARD_BLUE; i < CARD_COUNT; i++) {
            made.star.mind->variant = i;
            hashes[i] = look_in_mood(&made, shown < MOOD_GUARDED ? MOOD_IDLE : shown, 0).hash;
        }
        ck_assert(hashes[CARD_BLUE] != hashes[CARD_YELLOW] &&
                  hashes[CARD_YELLOW] != hashes[CARD_RED] && hashes[CARD_RED] != hashes[CARD_BLUE]);
    }
    strike(&made);
}

// The wall's edge hides all of the guard, by less than its halo's reach.
START_TEST(a_halo_does_not_show_round_a_corner) {
    stage made = stage_in(HALL "box at=11,15.32 size=0.1,10,12\n", KIND_GUARD, 20);
    const size_t bytes = sizeof(asc_cell) * COLUMNS * ROWS;
    ck_assert_int_eq(look(&made, 1).cells, 0);
    asc_cell *with = malloc(bytes);
    ck_assert_ptr_nonnull(with);
    memcpy(with, asc_cells_read_data(made.set.cells), bytes);
    studio_draw(&made.set);
    for (int32_t i = 0; i < COLUMNS * ROWS / 2; i++) {
        ck_assert_int_le(
            abs(with[i].background.g - asc_cells_read_data(made.set.cells)[i].background.g), 3);
    }
    free(with);
    strike(&made);
}

START_TEST(a_map_without_the_cast_is_refused) {
    studio set = studio_of_level("area size=4,4\n", (asc_vec3){1, 1, 1});
    asc_error error = {0};
    ck_assert_ptr_null(cast_create(set.map, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "no sheet"));
    studio_close(&set);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_kind_shows_in_every_mood, KIND_DRONE, KIND_COUNT);
    tcase_add_test(tests, every_pose_keeps_within_its_sheets_frames);
    tcase_add_loop_test(tests, a_machine_looks_as_large_as_it_is_to_shots, KIND_DRONE,
                        KIND_BOSS + 1);
    tcase_add_loop_test(tests, a_machine_at_25_metres_is_three_rows_tall_and_hot_red_from_any_side,
                        KIND_DRONE, KIND_BOSS + 1);
    tcase_add_loop_test(tests, a_wind_up_at_25_metres_changes_shape_and_brightens, KIND_DRONE,
                        KIND_BOSS + 1);
    tcase_add_loop_test(tests, a_hit_flashes_as_much_as_is_asked_and_still_shows_with_no_flash,
                        KIND_DRONE, KIND_SHOPPER + 1);
    tcase_add_test(tests, no_two_shoppers_look_alike_and_none_is_hot_red);
    tcase_add_loop_test(tests, a_card_and_its_reader_show_their_colour_at_10_metres, 0, 2);
    tcase_add_test(tests, a_halo_does_not_show_round_a_corner);
    tcase_add_test(tests, a_map_without_the_cast_is_refused);
    return "cast";
}
