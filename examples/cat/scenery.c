// Parallax: each strip of scenery has a layer of its own, and the deeper it is the less it moves.
#include "scenery.h"

#include "effects.h"

#define HORIZON 10000.0F

static const struct strip {
    clip look;
    float depth;
    asc_vec2 corner;
    float repeat;
    float drift; // Columns a second.
    float rise;  // Rows, for each that the screen lacks, to keep the horizon behind the cat.
} strips[STRIP_COUNT] = {
    {SKY, HORIZON, {0, 0}, ASC_REPEAT_ENDLESS, 0, 0.5F},
    {STARS, 200, {0, 0}, ASC_REPEAT_ENDLESS, 0, 0.5F},
    {SUN, 150, {112, 15}, 0, 0, 0.4F},
    {CLOUDS, 16, {70, 8}, ASC_REPEAT_ENDLESS, -0.8F, 0.3F},
    {FAR_CITY, 8, {0, 21}, ASC_REPEAT_ENDLESS, 0, 0.5F},
    {NEAR_CITY, 4, {0, 24}, ASC_REPEAT_ENDLESS, 0, 0.4F},
    {TREES, 2, {0, 32}, ASC_REPEAT_ENDLESS, 0, 0.3F},
    {LEAVES, 0.7F, {90, 51}, ASC_REPEAT_ENDLESS, 0, -0.45F},
};

void add_scenery(world *town) {
    for (size_t index = 0; index < STRIP_COUNT; index++) {
        const struct strip *strip = &strips[index];
        asc_entity *added = add_clip(town, ASC_ENTITY_SCENERY, strip->look, strip->corner);
        town->strips[index] = added;
        if (added != NULL) {
            added->layer = asc_stage_add_layer(town->stage, strip->depth, &town->error);
            added->velocity.x = strip->drift;
            asc_stage_sprite(town->stage, added->sprite)->repeat.x = strip->repeat;
        }
    }
}

void fit_scenery(world *town, int32_t screen_rows) {
    const float lacking = screen_rows < SCREEN_ROWS ? (float)(SCREEN_ROWS - screen_rows) : 0;
    for (size_t index = 0; index < STRIP_COUNT; index++) {
        town->strips[index]->position.y = strips[index].corner.y - strips[index].rise * lacking;
    }
}
