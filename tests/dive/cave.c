// The cave: its route, its chunks and their streaming.
#define _POSIX_C_SOURCE 200809L

#include "cave.h"
#include "numbers.h"
#include "support/suite.h"

#include <sys/resource.h>
#include <time.h>

static void await_chunks(cave *world, asc_vec3 centre) {
    while (!cave_stream(world, centre)) {
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
}

static node node_on_face(const chunk *piece, int axis, int layer, int u, int v) {
    int at[3];
    at[axis] = layer;
    at[(axis + 1) % 3] = u;
    at[(axis + 2) % 3] = v;
    return piece->nodes[at[2]][at[1]][at[0]];
}

START_TEST(neighbouring_chunks_agree_on_the_face_between_them) {
    const geology ground = {_i, route_plan(_i)};
    uint64_t stream = _i;
    static chunk low;
    static chunk high;
    // Near the route, where chunks differ in the stretches that they take into account.
    for (int count = 0; count < 90; count++) {
        const asc_vec3 at = ground.way.points[count % ROUTE_POINTS];
        const int axis = count % 3;
        low.place.x = round_down(at.x / CHUNK_SIDE) + asc_random_below(&stream, 5) - 2;
        low.place.y = round_down(at.y / CHUNK_SIDE) + asc_random_below(&stream, 5) - 2;
        low.place.z = round_down(at.z / CHUNK_SIDE) + asc_random_below(&stream, 5) - 2;
        high.place = (chunk_place){low.place.x + (axis == 0), low.place.y + (axis == 1),
                                   low.place.z + (axis == 2)};
        geology_fill(&ground, &low);
        geology_fill(&ground, &high);
        int differences = 0;
        for (int index = 0; index < CHUNK_NODES * CHUNK_NODES; index++) {
            const int u = index % CHUNK_NODES, v = index / CHUNK_NODES;
            const node a = node_on_face(&low, axis, CHUNK_SIDE, u, v);
            const node b = node_on_face(&high, axis, 0, u, v);
            differences += a.clearance != b.clearance || a.material != b.material;
        }
        ck_assert_int_eq(differences, 0);
    }
}
END_TEST

START_TEST(the_clearance_has_no_step_where_chunks_meet) {
    cave *world = cave_create(3, false);
    uint64_t stream = 1;
    const asc_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int count = 0; count < 3000; count++) {
        const asc_vec3 axis = axes[count % 3];
        asc_vec3 at = {asc_random_between(&stream, -30, 30), asc_random_between(&stream, -30, 30),
                       asc_random_between(&stream, -60, -10)};
        at = asc_vec3_along(at, axis, -fmodf(asc_vec3_dot(at, axis), CHUNK_SIDE));
        ck_assert_float_eq_tol(cave_clearance(world, asc_vec3_along(at, axis, -0.001F)),
                               cave_clearance(world, asc_vec3_along(at, axis, 0.001F)), 0.03F);
    }
    cave_destroy(world);
}
END_TEST

START_TEST(the_route_is_open_from_end_to_end) {
    cave *world = cave_create(1000003U * (uint64_t)_i, false);
    const route *way = &cave_geology(world)->way;
    float tightest = INFINITY;
    for (int step = 0; step < (ROUTE_POINTS - 1) * 40; step++) {
        const asc_vec3 *from = &way->points[step / 40];
        const asc_vec3 at = asc_vec3_mix(from[0], from[1], (float)(step % 40) / 40);
        tightest = least(tightest, cave_clearance(world, at));
    }
    // A point is never more than half a cube's diagonal from the nodes that it is made of.
    ck_assert_float_gt(tightest, ROUTE_CLEARANCE - sqrtf(3) / 2);
    cave_destroy(world);
}
END_TEST

START_TEST(for_every_seed_the_sample_is_deep_far_from_the_first_slice_and_within_the_air) {
    for (uint64_t seed = 0; seed < 5000; seed++) {
        const route way = route_plan(seed);
        float length = 0;
        for (int point = 1; point < ROUTE_POINTS; point++) {
            length += asc_vec3_distance(way.points[point - 1], way.points[point]);
        }
        const asc_vec3 sample = route_station(&way, ROUTE_LEGS);
        ck_assert(fabsf(sample.y) > 50 && sample.z < -100 && length < 400);
    }
}
END_TEST

// How many of some points, deep and far from the route, are water in one place and rock in another.
static int count_differences(uint64_t seed, uint64_t other_seed, float shift) {
    cave *one = cave_create(seed, false);
    cave *other = cave_create(other_seed, false);
    int differences = 0;
    for (int step = 0; step < 400; step++) {
        const asc_vec3 at = {(float)step, 7, -1000};
        differences += (cave_clearance(one, at) > 0) !=
                       (cave_clearance(other, (asc_vec3){at.x + shift, at.y, at.z}) > 0);
    }
    cave_destroy(one);
    cave_destroy(other);
    return differences;
}

START_TEST(the_cave_differs_by_seed_and_does_not_repeat) {
    ck_assert_int_eq(count_differences(1, 1, 0), 0);
    ck_assert_int_gt(count_differences(1, 257, 0), 20);
    ck_assert_int_gt(count_differences(1, 1, 256 * 30), 20);
}
END_TEST

START_TEST(what_has_streamed_in_is_not_waited_for) {
    cave *world = cave_create(2, _i);
    for (int step = 0; step < 3; step++) {
        const asc_vec3 centre = {13.0F * (float)step, -9.0F * (float)step, -40};
        await_chunks(world, centre);
        for (int spoke = 0; spoke < 200; spoke++) {
            cave_clearance(world, asc_vec3_along(centre, asc_aim(spoke, spoke * 0.37F), 47));
        }
    }
    ck_assert_int_eq(cave_count(world).awaited, 0);
    cave_destroy(world);
}
END_TEST

static long peak_kilobytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

START_TEST(a_long_trip_takes_no_more_memory_and_the_start_is_as_it_was_left) {
    cave *world = cave_create(4, true);
    const asc_vec3 home = {1.5F, 2.5F, -30};
    const float at_home = cave_clearance(world, home);
    long settled = 0;
    int32_t filled_by_then = 0;
    for (int step = 0; step <= 36; step++) {
        await_chunks(world, asc_vec3_along(home, (asc_vec3){16, 8, -8}, (float)step));
        if (step == 12) {
            settled = peak_kilobytes();
            filled_by_then = cave_count(world).streamed;
        }
    }
    const long passed = (cave_count(world).streamed - filled_by_then) * (long)sizeof(chunk) / 1024;
    ck_assert_int_gt(passed, 15000);
    ck_assert_int_lt(peak_kilobytes() - settled, passed / 10);
    ck_assert_float_eq(cave_clearance(world, home), at_home);
    cave_destroy(world);
}
END_TEST

START_TEST(a_cave_can_be_left_while_its_worker_is_busy) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        cave *world = cave_create(seed, true);
        ck_assert(!cave_stream(world, (asc_vec3){0, 0, -50}));
        cave_destroy(world);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, neighbouring_chunks_agree_on_the_face_between_them, 0, 2);
    tcase_add_test(tests, the_clearance_has_no_step_where_chunks_meet);
    tcase_add_loop_test(tests, the_route_is_open_from_end_to_end, 0, 12);
    tcase_add_test(tests,
                   for_every_seed_the_sample_is_deep_far_from_the_first_slice_and_within_the_air);
    tcase_add_test(tests, the_cave_differs_by_seed_and_does_not_repeat);
    tcase_add_loop_test(tests, what_has_streamed_in_is_not_waited_for, 0, 2);
    tcase_add_test(tests, a_long_trip_takes_no_more_memory_and_the_start_is_as_it_was_left);
    tcase_add_test(tests, a_cave_can_be_left_while_its_worker_is_busy);
    return "dive cave";
}
