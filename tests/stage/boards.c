#include "boards.h"

enum { MAX_ARTS = 8 };

asc_stage *stage;
static asc_art *arts[MAX_ARTS];
static int32_t art_count;

static void set_up(void) {
    stage = asc_stage_create(NULL, NULL);
}

static void tear_down(void) {
    asc_stage_destroy(stage);
    while (art_count > 0) {
        asc_art_destroy(arts[--art_count]);
    }
}

void use_fresh_stage(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
}

asc_art *art_of(const char *const *frames) {
    asc_art_text text;
    asc_art_text_init(&text, sizeof text);
    text.frames = frames;
    while (frames[text.frame_count] != NULL) {
        text.frame_count++;
    }
    ck_assert_int_lt(art_count, MAX_ARTS);
    arts[art_count] = asc_art_parse(&text, NULL);
    ck_assert_ptr_nonnull(arts[art_count]);
    return arts[art_count++];
}

asc_id add_box(int32_t kind, float x, float y, float width, float height) {
    const asc_id id = asc_stage_add_entity(stage, kind, NULL, (asc_vec2){x, y}, NULL);
    entity(id)->extent = (asc_vec2){width, height};
    return id;
}

asc_id show(const asc_art *art, float x, float y) {
    return asc_stage_add_entity(stage, ASC_ENTITY_SCENERY, art, (asc_vec2){x, y}, NULL);
}

asc_entity *entity(asc_id id) {
    return asc_stage_entity(stage, id);
}

asc_entity_sprite *sprite_of(asc_id id) {
    return asc_stage_sprite(stage, entity(id)->sprite);
}

void run_ticks(int32_t count) {
    asc_error error = {0};
    while (count-- > 0 && asc_stage_step(stage, TICK, &error) == ASC_OK) {
    }
    ck_assert_str_eq(error.message, "");
}

uint32_t sides_met(asc_id id, asc_id other) {
    uint32_t sides = 0;
    const asc_contact *contact;
    for (int32_t index = 0; (contact = asc_stage_contact(stage, index)) != NULL; index++) {
        sides |= contact->entity == id && contact->other == other ? contact->side : 0;
    }
    return sides;
}

void expect_picture(const char *expected) {
    const asc_rect size = asc_text_measure(expected, 0);
    asc_cells *cells = asc_cells_create(size.width, size.height, NULL, NULL);
    asc_stage_draw(stage, cells);
    expect_glyphs(cells, expected);
    asc_cells_destroy(cells);
}
