// The most sprites, pools and beams that one frame takes.
#include "support/studio.h"
#include "support/suite.h"

static studio set;
static asc_particles *pool;

static asc_status add_sprite(asc_error *error) {
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    sprite.sheet = asc_map_find_sheet(set.map, "dot");
    return asc_renderer_add_sprite(set.renderer, &sprite, error);
}

static asc_status add_pool(asc_error *error) {
    return asc_renderer_add_particles(set.renderer, pool, 0, 1, error);
}

static asc_status add_beam(asc_error *error) {
    asc_beam beam;
    asc_beam_init(&beam, sizeof beam);
    return asc_renderer_add_beam(set.renderer, &beam, error);
}

static const struct {
    asc_status (*add)(asc_error *error);
    int32_t most;
} limits[] = {{add_sprite, ASC_FRAME_MAX_SPRITES},
              {add_pool, ASC_FRAME_MAX_POOLS},
              {add_beam, ASC_FRAME_MAX_BEAMS}};

START_TEST(one_past_the_limit_is_refused_and_the_next_frame_has_room_again) {
    set = studio_of_level("area size=6,6\nart dot\n glyphs\n |x|\nend\nsheet dot art=dot\n",
                          (asc_vec3){3, 3, 1});
    pool = asc_particles_create(set.map, NULL, NULL);
    int32_t count = 0;
    asc_error error = {0};
    while (count <= limits[_i].most && limits[_i].add(&error) == ASC_OK) {
        count++;
    }
    ck_assert_int_eq(count, limits[_i].most);
    ck_assert_int_eq(error.status, ASC_ERROR_LIMIT);
    studio_draw(&set);
    ck_assert_int_eq(limits[_i].add(NULL), ASC_OK);
    studio_draw(&set);
    asc_particles_destroy(pool);
    studio_close(&set);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_past_the_limit_is_refused_and_the_next_frame_has_room_again, 0,
                        sizeof limits / sizeof *limits);
    return "frame limits";
}
