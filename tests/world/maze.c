// Mazes of many shapes: what can be reached with which locks open, and what is refused.
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/ascast.h>

#include <string.h>

enum { SEEDS = 1500, MOST_SIDE = 20, MOST_CELLS = MOST_SIDE * MOST_SIDE };

static asc_maze_options options;
static asc_maze *maze;
static const asc_maze_layout *layout;
static asc_error error;

// Check's own assertions write to a pipe even when they pass, which is too slow for each cell.
#define DEMAND(truth)                                                                              \
    do {                                                                                           \
        if (!(truth)) {                                                                            \
            ck_abort_msg("seed %u: %s", options.seed, #truth);                                     \
        }                                                                                          \
    } while (0)

static void start(void) {
    asc_maze_options_init(&options, sizeof options);
}

static void end(void) {
    asc_maze_destroy(maze);
    maze = NULL;
}

static int32_t make(void) {
    end();
    maze = asc_maze_create(&options, &error);
    DEMAND(maze != NULL);
    layout = asc_maze_read_layout(maze);
    return layout->width * layout->depth;
}

static int32_t make_any(uint32_t seed) {
    uint64_t random = seed;
    options.seed = seed;
    options.width = 3 + asc_random_below(&random, MOST_SIDE - 2);
    options.depth = 3 + asc_random_below(&random, MOST_SIDE - 2);
    options.room_count = asc_random_below(&random, 3) * 4;
    options.max_room_side = 2 + asc_random_below(&random, 15);
    options.loop_count = asc_random_below(&random, 4) * 40;
    options.lock_count = asc_random_below(&random, 6) + (seed % 9 == 0 ? 27 : 0);
    options.branch_percent = asc_random_below(&random, 5) * 25;
    return make();
}

static bool is_locked(asc_id cell, int32_t side, int32_t first_shut) {
    for (int32_t lock = first_shut; lock < layout->lock_count; lock++) {
        if (layout->locks[lock].cell == cell && layout->locks[lock].side == side) {
            return true;
        }
    }
    return false;
}

// The steps to each cell with so many locks open, or ASC_NONE.
static const int32_t *flood(int32_t open_locks) {
    static int32_t steps[MOST_CELLS];
    asc_id queue[MOST_CELLS] = {layout->start};
    memset(steps, 0xFF, sizeof steps);
    steps[layout->start] = 0;
    for (int32_t done = 0, found = 1; done < found; done++) {
        for (int32_t side = 0; side < ASC_MAZE_SIDES; side++) {
            const asc_id next = asc_maze_neighbour(maze, queue[done], side);
            if (next != ASC_NONE && steps[next] == ASC_NONE &&
                !is_locked(queue[done], side, open_locks)) {
                steps[next] = steps[queue[done]] + 1;
                queue[found++] = next;
            }
        }
    }
    return steps;
}

static int32_t count_passages(int32_t count) {
    int32_t ways = 0;
    for (asc_id cell = 0; cell < count; cell++) {
        ways += layout->cells[cell].ways;
    }
    return ways / 2;
}

START_TEST(every_cell_is_reached_by_passages_that_lead_both_ways) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const int32_t count = make_any(seed);
        const int32_t *steps = flood(layout->lock_count);
        for (asc_id cell = 0; cell < count; cell++) {
            const asc_maze_cell *here = &layout->cells[cell];
            DEMAND(steps[cell] != ASC_NONE && steps[cell] == here->distance);
            DEMAND(here->y * layout->width + here->x == cell);
            int32_t ways = 0;
            for (int32_t side = 0; side < ASC_MAZE_SIDES; side++) {
                const asc_id next = asc_maze_neighbour(maze, cell, side);
                DEMAND(next == ASC_NONE || asc_maze_neighbour(maze, next, (side + 2) % 4) == cell);
                ways += next != ASC_NONE;
            }
            DEMAND(ways == here->ways && ways == __builtin_popcount(here->open));
        }
        DEMAND(layout->cells[layout->start].ways == 1 && layout->cells[layout->exit].ways == 1);
    }
}

START_TEST(each_key_lies_before_its_lock_and_no_loop_bypasses_one) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const int32_t count = make_any(seed);
        DEMAND(layout->lock_count <= options.lock_count);
        DEMAND(layout->lock_count > 0 || options.lock_count == 0);
        for (int32_t lock = 0; lock < layout->lock_count; lock++) {
            const asc_maze_lock *shut = &layout->locks[lock];
            const int32_t *steps = flood(lock);
            DEMAND(steps[shut->key] > 0 && layout->cells[shut->key].region == lock);
            DEMAND(steps[shut->cell] > 0 && steps[layout->exit] == ASC_NONE);
            for (asc_id cell = 0; cell < count; cell++) {
                DEMAND((steps[cell] != ASC_NONE) == (layout->cells[cell].region <= lock));
            }
        }
    }
}

START_TEST(rooms_are_open_inside_and_do_not_overlap) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        make_any(seed);
        DEMAND(layout->room_count <= options.room_count);
        for (asc_id room = 0; room < layout->room_count; room++) {
            const asc_rect area = layout->rooms[room];
            DEMAND(area.width >= 2 && area.width <= options.max_room_side);
            DEMAND(area.height >= 2 && area.height <= options.max_room_side);
            for (int32_t index = 0; index < area.width * area.height; index++) {
                const int32_t x = index % area.width;
                const asc_id cell = (area.y + index / area.width) * layout->width + area.x + x;
                DEMAND(layout->cells[cell].room == room);
                DEMAND(x == 0 || asc_maze_neighbour(maze, cell, ASC_MAZE_WEST) == cell - 1);
                DEMAND(index < area.width ||
                       asc_maze_neighbour(maze, cell, ASC_MAZE_SOUTH) == cell - layout->width);
            }
        }
    }
}

START_TEST(a_plain_maze_is_a_tree_with_its_exit_farthest_and_each_loop_adds_a_passage) {
    for (options.seed = 0; options.seed < 200; options.seed++) {
        options.loop_count = 0;
        const int32_t count = make();
        DEMAND(count_passages(count) == count - 1);
        for (asc_id cell = 0; cell < count; cell++) {
            DEMAND(layout->cells[cell].distance <= layout->cells[layout->exit].distance);
        }
        options.loop_count = 5;
        DEMAND(count_passages(make()) == count - 1 + 5);
    }
}

static uint64_t hash_of(uint32_t seed) {
    options = (asc_maze_options){sizeof options, seed, 12, 9, 4, 3, 5, 3, 10, NULL};
    const size_t count = make();
    return asc_hash(asc_hash(0, layout->cells, count * sizeof *layout->cells), layout->locks,
                    layout->lock_count * sizeof *layout->locks);
}

// The figure is pinned so that every platform is held to it.
START_TEST(a_seed_always_gives_the_same_maze) {
    ck_assert_uint_eq(hash_of(1), 4472447114809543557U);
    ck_assert_uint_ne(hash_of(2), hash_of(1));
}

START_TEST(the_largest_maze_takes_any_counts) {
    options.width = options.depth = ASC_MAZE_MAX_SIDE;
    options.room_count = options.loop_count = INT32_MAX;
    options.lock_count = ASC_MAZE_MAX_LOCKS;
    make();
    ck_assert_int_eq(layout->cells[layout->exit].region, ASC_MAZE_MAX_LOCKS);
}

START_TEST(a_bad_option_is_refused_by_name) {
    const struct {
        int32_t *field, value;
        const char *name;
    } faults[] = {{&options.width, 2, "width"},
                  {&options.depth, 1025, "depth"},
                  {&options.room_count, -1, "room_count"},
                  {&options.max_room_side, 1, "max_room_side"},
                  {&options.loop_count, -1, "loop_count"},
                  {&options.lock_count, 33, "lock_count"},
                  {&options.branch_percent, 101, "branch_percent"}};
    *faults[_i].field = faults[_i].value;
    ck_assert_ptr_null(asc_maze_create(&options, &error));
    ck_assert(error.status == ASC_ERROR_ARGUMENT && strstr(error.message, faults[_i].name) != NULL);
}

START_TEST(bad_arguments_lead_nowhere) {
    maze = asc_maze_create(NULL, NULL);
    ck_assert(asc_maze_read_layout(maze)->width == 8 && asc_maze_read_layout(NULL) == NULL);
    ck_assert(asc_maze_neighbour(NULL, 0, 0) == ASC_NONE &&
              asc_maze_neighbour(maze, -1, 0) == ASC_NONE);
    ck_assert(asc_maze_neighbour(maze, 64, 0) == ASC_NONE &&
              asc_maze_neighbour(maze, 9, 4) == ASC_NONE &&
              asc_maze_neighbour(maze, 9, -1) == ASC_NONE);
}

static bool make_with(const asc_allocator *allocator, asc_error *failure) {
    options.allocator = allocator;
    asc_maze *made = asc_maze_create(&options, failure);
    const bool is_made = made != NULL;
    asc_maze_destroy(made);
    return is_made;
}

START_TEST(running_out_of_memory_leaks_nothing) {
    refuse_each_request(make_with);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start, end);
    tcase_add_test(tests, every_cell_is_reached_by_passages_that_lead_both_ways);
    tcase_add_test(tests, each_key_lies_before_its_lock_and_no_loop_bypasses_one);
    tcase_add_test(tests, rooms_are_open_inside_and_do_not_overlap);
    tcase_add_test(tests,
                   a_plain_maze_is_a_tree_with_its_exit_farthest_and_each_loop_adds_a_passage);
    tcase_add_test(tests, a_seed_always_gives_the_same_maze);
    tcase_add_test(tests, the_largest_maze_takes_any_counts);
    tcase_add_loop_test(tests, a_bad_option_is_refused_by_name, 0, 7);
    tcase_add_test(tests, bad_arguments_lead_nowhere);
    tcase_add_test(tests, running_out_of_memory_leaks_nothing);
    return "maze";
}
