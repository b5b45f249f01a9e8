// A fresh stage for each test, and short ways to fill it and look at it.
#ifndef TESTS_STAGE_BOARDS_H
#define TESTS_STAGE_BOARDS_H

#include "support/picture.h"
#include "support/suite.h"

#define TICK (1.0F / 60)

extern asc_stage *stage;

void use_fresh_stage(TCase *tests);

// Art from frames of text. It is freed with the stage.
#define ART(...) art_of((const char *const[]){__VA_ARGS__, NULL})
asc_art *art_of(const char *const *frames);

// An entity with no sprite.
asc_id add_box(int32_t kind, float x, float y, float width, float height);

// Scenery.
asc_id show(const asc_art *art, float x, float y);

asc_entity *entity(asc_id id);

asc_entity_sprite *sprite_of(asc_id id);

void run_ticks(int32_t count);

// The sides on which one entity met another in the last step.
uint32_t sides_met(asc_id id, asc_id other);

// Draws into a buffer of the size of `expected`, whose every line ends with a line feed.
void expect_picture(const char *expected);

#endif
