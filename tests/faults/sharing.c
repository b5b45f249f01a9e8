// Threads that share what the library lets them. ThreadSanitizer finds any race among them.
#include "cave.h"
#include "support/studio.h"
#include "support/suite.h"

#include <poll.h>
#include <pthread.h>

enum { THREADS = 3, ERRANDS = 6 };

static const char level[] = "door gate travel=0,0,2\n"
                            "area size=12,8 height=4 floor=marble wall=brick\n"
                            "panel from=6,0 to=6,5 height=2 material=glass door=gate\n"
                            "box at=3,4 size=1,2,1.2 material=wood\n"
                            "art bush\n glyphs\n |\\|/|\nend\nsheet s art=bush size=1,1.5\n"
                            "sprite s at=8,6\nlight at=5,5@3 radius=9\n"
                            "sign EXIT at=11,4@2 yaw=west\n";

typedef struct reader {
    const asc_map *map;
    const asc_simulation *world;
    const asc_plan *plan;
    uint64_t hash; // of all that it has found
    int32_t failures;
    pthread_t thread;
} reader;

static void note(reader *self, const void *bytes, size_t size) {
    self->hash = asc_hash(self->hash, bytes, size);
}

static void note_cells(reader *self, const asc_cells *cells) {
    note(self, asc_cells_read_data(cells),
         sizeof(asc_cell) * (size_t)asc_cells_columns(cells) * (size_t)asc_cells_rows(cells));
}

static void search(reader *self, asc_navigator *navigator, asc_vec3 from) {
    asc_path path = {0};
    self->failures +=
        asc_navigator_find_path(navigator, from, (asc_vec3){10, 2, 0}, &path, NULL) != ASC_OK;
    note(self, &path.length, sizeof path.length);
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = from;
    line.direction = (asc_vec3){1, 0.2F, 0};
    asc_hit hit = {0};
    self->failures += asc_map_trace(self->map, &line, &hit, NULL) != ASC_OK;
    note(self, &hit, sizeof hit);
    self->failures += asc_simulation_trace(self->world, ASC_PLAYER, from, line.direction, 20, &hit,
                                           NULL) != ASC_OK;
    note(self, &hit, sizeof hit);
    asc_body body = asc_body_default();
    self->failures +=
        asc_body_place(&body, self->map, (asc_vec3){from.x, from.y, 0}, NULL) != ASC_OK;
    body.velocity.x = 9;
    self->failures += asc_body_move(&body, self->map, 1, NULL) != ASC_OK;
    note(self, &body, sizeof body);
    const asc_vec3 light = asc_map_light_at(self->map, from);
    note(self, &light, sizeof light);
}

static void look(reader *self, asc_renderer *renderer, asc_cells *cells, asc_vec3 from) {
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = from;
    self->failures += asc_renderer_draw(renderer, self->map, &view, cells, NULL) != ASC_OK;
    note_cells(self, cells);
    asc_plan_view above;
    asc_plan_view_init(&above, sizeof above);
    above.area = (asc_rect){0, 0, asc_cells_columns(cells), asc_cells_rows(cells)};
    self->failures += asc_plan_draw(self->plan, &above, NULL, cells, NULL) != ASC_OK;
    note_cells(self, cells);
}

static void *read_all(void *user) {
    reader *self = user;
    asc_navigator *navigator = asc_navigator_create(self->map, NULL, NULL);
    asc_renderer *renderer = asc_renderer_create(NULL, NULL);
    asc_cells *cells = asc_cells_create(40, 12, NULL, NULL);
    for (int32_t errand = 0; errand < ERRANDS; errand++) {
        const asc_vec3 from = {1, 1.5F + (float)errand, 1};
        search(self, navigator, from);
        look(self, renderer, cells, from);
    }
    asc_cells_destroy(cells);
    asc_renderer_destroy(renderer);
    asc_navigator_destroy(navigator);
    return NULL;
}

// The threads come first, so that nothing which is worked out on first use is ready for them.
START_TEST(threads_that_read_one_map_find_what_one_alone_does) {
    studio set = studio_of_level(level, (asc_vec3){1, 1, 1});
    asc_simulation *world = asc_simulation_create(set.map, NULL, NULL);
    asc_plan *plan = asc_plan_create(set.map, NULL, NULL);
    ck_assert(world != NULL && plan != NULL);
    reader alone = {.map = set.map, .world = world, .plan = plan};
    reader readers[THREADS];
    for (reader *each = readers; each < readers + THREADS; each++) {
        *each = alone;
        ck_assert_int_eq(pthread_create(&each->thread, NULL, read_all, each), 0);
    }
    for (reader *each = readers; each < readers + THREADS; each++) {
        pthread_join(each->thread, NULL);
    }
    read_all(&alone);
    ck_assert_int_eq(alone.failures, 0);
    for (reader *each = readers; each < readers + THREADS; each++) {
        ck_assert_uint_eq(each->hash, alone.hash);
    }
    asc_plan_destroy(plan);
    asc_simulation_destroy(world);
    studio_close(&set);
}

// It is read while the worker fills it, and left while the worker is busy.
START_TEST(the_dives_cave_is_the_same_while_a_worker_streams_it) {
    cave *helped = cave_create(1, true);
    cave *alone = cave_create(1, false);
    asc_vec3 point = {0, 0, -50};
    for (int32_t step = 0; cave_count(helped).streamed < 2 * ERRANDS; step++) {
        point.x = (float)(step % ERRANDS) * 8;
        poll(NULL, 0, 1); // the worker may need this core
        cave_stream(helped, point);
        ck_assert(cave_clearance(helped, point) == cave_clearance(alone, point));
    }
    cave_destroy(helped);
    cave_destroy(alone);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, threads_that_read_one_map_find_what_one_alone_does);
    tcase_add_test(tests, the_dives_cave_is_the_same_while_a_worker_streams_it);
    return "sharing";
}
