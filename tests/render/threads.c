// Frames that are cut into tasks, and drawn by the caller's threads.
#include "support/budget.h"
#include "support/crew.h"
#include "support/studio.h"
#include "support/suite.h"

#include <pthread.h>
#include <string.h>

enum { FRAMES = 24, THREADS = 3 };

// Something of every kind that is drawn, much of it wide enough to fall in several tasks.
#define HALL                                                                                       \
    "area size=30,20 height=5 floor=marble wall=brick ceiling=sky\n"                               \
    "art bush\n key \"#\" colour=#853 ink=#fff\n key o colour=#853 ink=#000\n glyphs\n"            \
    " |_\\|/^|\n |(#o#)|\n |/###\\|\nend\nsheet s art=bush size=1,1.5\n"                           \
    "sprite s at=2,2 repeat=7,5 step=4.1,3.9\n"                                                    \
    "box at=4,4 size=1,2,1.2 material=wood cap=#fc0 repeat=5,3 step=5,6\n"                         \
    "panel from=15,1 to=15,19 height=1 material=glass cap=#fc0\n"                                  \
    "light at=5,5@3 radius=9 repeat=3,2 step=10,10\n"                                              \
    "sign \"Wax & Mix\" at=3,3@2 yaw=30 height=0.7 repeat=4,4 step=7,4.5\n"                        \
    "sign \"tiny label\" at=4,2@1 height=0.15 repeat=4,4 step=7,4.5\n"
#define EYE ((asc_vec3){1, 10, 1.6F})

static void run_backwards(void *user, asc_task_callback task, void *work, int32_t count) {
    *(int32_t *)user = count;
    for (int32_t index = count - 1; index >= 0; index--) {
        task(work, index);
    }
}

typedef struct errand {
    asc_task_callback task;
    void *work;
    int32_t index;
    pthread_t thread;
} errand;

static void *run_errand(void *user) {
    const errand *own = user;
    own->task(own->work, own->index);
    return NULL;
}

// No lock orders these tasks, so ThreadSanitizer finds any race among them however they are timed.
static void run_on_a_thread_each(void *user, asc_task_callback task, void *work, int32_t count) {
    (void)user;
    errand errands[ASC_FRAME_MAX_TASKS];
    for (int32_t index = 0; index < count; index++) {
        errands[index] = (errand){.task = task, .work = work, .index = index};
        ck_assert_int_eq(pthread_create(&errands[index].thread, NULL, run_errand, &errands[index]),
                         0);
    }
    for (int32_t index = 0; index < count; index++) {
        pthread_join(errands[index].thread, NULL);
    }
}

static asc_renderer_options options_for(asc_run_tasks_callback runner, void *user,
                                        int32_t task_count) {
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.run_tasks = runner;
    options.user = user;
    options.task_count = task_count;
    return options;
}

static void draw_with_a_torch(asc_renderer *renderer, const studio *set, asc_cells *cells) {
    asc_light torch;
    asc_light_init_torch(&torch, sizeof torch);
    const asc_view *view = &set->view;
    ck_assert_int_eq(asc_light_hold(&torch, set->map, view->eye, view->yaw, view->pitch, NULL),
                     ASC_OK);
    ck_assert_int_eq(asc_renderer_add_light(renderer, &torch, NULL), ASC_OK);
    asc_sprite haloed;
    asc_sprite_init(&haloed, sizeof haloed);
    haloed.sheet = asc_map_find_sheet(set->map, "s");
    haloed.position = (asc_vec3){14, 10, 0};
    haloed.halo = asc_rgb(0xFFFFFF);
    ck_assert_int_eq(asc_renderer_add_sprite(renderer, &haloed, NULL), ASC_OK);
    ck_assert_int_eq(asc_renderer_draw(renderer, set->map, view, cells, NULL), ASC_OK);
}

// It has a burst of each shape, whose id is that shape.
static asc_particles *pool_of_shapes(const asc_map *map) {
    asc_particles *pool = asc_particles_create(map, NULL, NULL);
    for (int32_t shape = ASC_SHAPE_PUFF; shape <= ASC_SHAPE_STAR; shape++) {
        const asc_burst burst = {.size = sizeof burst,
                                 .shape = shape,
                                 .count = 40,
                                 .cone = 3,
                                 .scatter = 4,
                                 .speed = {1, 9},
                                 .radius = {0.4F, 0.4F}};
        ck_assert_int_eq(asc_particles_add_burst(pool, &burst, NULL), shape);
    }
    return pool;
}

static void check_same_frame(const studio *set, const asc_renderer *other, const asc_cells *cells) {
    const int32_t columns = asc_cells_columns(cells);
    for (int32_t i = 0; i < columns * asc_cells_rows(cells); i++) {
        if (memcmp(&asc_cells_read_data(cells)[i], &asc_cells_read_data(set->cells)[i],
                   sizeof(asc_cell)) != 0 ||
            asc_renderer_depth(other, i % columns, i / columns) !=
                asc_renderer_depth(set->renderer, i % columns, i / columns)) {
            ck_abort_msg("cell %d,%d differs", i % columns, i / columns);
        }
    }
}

static void check_same_as_one_thread(asc_renderer_options options) {
    studio set = studio_of_level(HALL, EYE);
    ck_assert_int_eq(asc_cells_resize(set.cells, 203, 40, NULL), ASC_OK);
    asc_cells *cells = asc_cells_create(203, 40, NULL, NULL);
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    options.allocator = &allocator;
    asc_renderer *shared = asc_renderer_create(&options, NULL);
    draw_with_a_torch(shared, &set, cells);
    const int32_t requests = counts.requests;
    uint64_t random = (uint64_t)options.task_count;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        set.view.eye.x = asc_random_between(&random, 1, 29);
        set.view.eye.y = asc_random_between(&random, 1, 19);
        set.view.yaw = asc_random_between(&random, 0, 7);
        set.view.pitch = asc_random_between(&random, -0.4F, 0.4F);
        set.view.features = frame < ASC_DRAW_ALL ? (uint32_t)frame : ASC_DRAW_ALL;
        set.view.mute = (asc_colour){90, 90, 140, frame % 2 * 200};
        draw_with_a_torch(set.renderer, &set, set.cells);
        draw_with_a_torch(shared, &set, cells);
        check_same_frame(&set, shared, cells);
    }
    ck_assert_int_eq(counts.requests, requests);
    asc_renderer_destroy(shared);
    ck_assert_int_eq(counts.live, 0);
    asc_cells_destroy(cells);
    studio_close(&set);
}

START_TEST(several_threads_draw_the_same_cells_as_one_and_allocate_nothing) {
    const int32_t task_counts[] = {2, 5, ASC_FRAME_MAX_TASKS};
    crew *threads = crew_create(THREADS);
    ck_assert_ptr_nonnull(threads);
    asc_renderer_options options = options_for(crew_run, threads, task_counts[_i]);
    options.max_lanes = 16 >> _i;
    check_same_as_one_thread(options);
    crew_destroy(threads);
}
END_TEST

static void draw_busily(asc_renderer *renderer, const studio *set, const asc_particles *pool,
                        asc_cells *cells) {
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.position = asc_vec3_add(set->view.eye, (asc_vec3){0.7F, 0.4F, 0.3F});
    lamp.flags = ASC_LIGHT_SHADOWS;
    ck_assert_int_eq(asc_renderer_add_light(renderer, &lamp, NULL), ASC_OK);
    ck_assert_int_eq(asc_renderer_add_particles(renderer, pool, 1, 1, NULL), ASC_OK);
    ck_assert_int_eq(asc_renderer_draw(renderer, set->map, &set->view, cells, NULL), ASC_OK);
}

// Its storeys, glossy floors and props that touch give many ties, which the order of drawing
// settles.
START_TEST(the_mall_is_the_same_from_every_mark_in_any_number_of_threads_and_lanes) {
    studio set =
        studio_of(asc_level_load(SOURCE_ROOT "/game/data/mall.level", NULL, NULL), 150, 42);
    asc_cells *cells = asc_cells_create(150, 42, NULL, NULL);
    asc_particles *pool = pool_of_shapes(set.map);
    asc_renderer_options options = options_for(run_on_a_thread_each, NULL, THREADS);
    options.max_lanes = 4 << _i;
    asc_renderer *shared = asc_renderer_create(&options, NULL);
    for (int32_t index = 0; index < asc_map_mark_count(set.map); index++) {
        const asc_mark *mark = asc_map_mark(set.map, index);
        set.view.eye = asc_vec3_add(mark->position, (asc_vec3){0, 0, EYE.z});
        set.view.yaw = mark->yaw + (float)_i;
        asc_particles_emit(pool, index % (ASC_SHAPE_STAR + 1), set.view.eye, set.view.eye);
        draw_busily(set.renderer, &set, pool, set.cells);
        draw_busily(shared, &set, pool, cells);
        check_same_frame(&set, shared, cells);
    }
    asc_renderer_destroy(shared);
    asc_particles_destroy(pool);
    asc_cells_destroy(cells);
    studio_close(&set);
}
END_TEST

START_TEST(all_tasks_may_run_at_once) {
    check_same_as_one_thread(options_for(run_on_a_thread_each, NULL, 6));
}
END_TEST

START_TEST(tasks_may_run_in_any_order) {
    int32_t count = 0;
    check_same_as_one_thread(options_for(run_backwards, &count, 7));
    ck_assert_int_eq(count, 7);
}
END_TEST

START_TEST(a_grid_of_one_strip_is_drawn_without_the_runner) {
    studio set = studio_of_level(HALL, EYE);
    ck_assert_int_eq(asc_cells_resize(set.cells, 3, 9, NULL), ASC_OK);
    int32_t count = 0;
    const asc_renderer_options options = options_for(run_backwards, &count, 8);
    asc_renderer_destroy(set.renderer);
    set.renderer = asc_renderer_create(&options, NULL);
    studio_draw(&set);
    ck_assert_int_eq(count, 0);
    ck_assert_int_eq(studio_cell(&set, 2, 8).background.a, UINT8_MAX);
    studio_close(&set);
}
END_TEST

START_TEST(options_out_of_range_are_refused_by_name) {
    const struct {
        int32_t task_count, max_lanes;
        const char *cause;
    } cases[] = {
        {0, 0, "task count"}, {ASC_FRAME_MAX_TASKS + 1, 0, "task count"}, {1, -1, "lanes"}};
    asc_renderer_options options = options_for(run_backwards, NULL, cases[_i].task_count);
    options.max_lanes = cases[_i].max_lanes;
    asc_error error;
    ck_assert_ptr_null(asc_renderer_create(&options, &error));
    ck_assert_msg(strstr(error.message, cases[_i].cause) != NULL, "%s", error.message);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, several_threads_draw_the_same_cells_as_one_and_allocate_nothing, 0,
                        3);
    tcase_add_loop_test(
        tests, the_mall_is_the_same_from_every_mark_in_any_number_of_threads_and_lanes, 0, 2);
    tcase_add_test(tests, all_tasks_may_run_at_once);
    tcase_add_test(tests, tasks_may_run_in_any_order);
    tcase_add_test(tests, a_grid_of_one_strip_is_drawn_without_the_runner);
    tcase_add_loop_test(tests, options_out_of_range_are_refused_by_name, 0, 3);
    return "threads";
}
