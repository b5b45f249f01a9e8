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
} strips[] = {
    {SKY, HORIZON, {0, 0}, ASC_ENDLESS, 0},
    {STARS, 200, {0, 0}, ASC_ENDLESS, 0},
    {SUN, 150, {112, 15}, 0, 0},
    {CLOUDS, 16, {70, 8}, ASC_ENDLESS, -0.8F},
    {FAR_CITY, 8, {0, 21}, ASC_ENDLESS, 0},
    {NEAR_CITY, 4, {0, 24}, ASC_ENDLESS, 0},
    {TREES, 2, {0, 32}, ASC_ENDLESS, 0},
    {LEAVES, 0.7F, {90, 51}, ASC_ENDLESS, 0},
};

void add_scenery(world *town) {
    for (size_t index = 0; index < sizeof strips / sizeof *strips; index++) {
        const struct strip *strip = &strips[index];
        asc_entity *added = add_clip(town, ASC_ENTITY_SCENERY, strip->look, strip->corner);
        if (added != NULL) {
            added->layer = asc_stage_add_layer(town->stage, strip->depth, &town->error);
            added->velocity.x = strip->drift;
            asc_stage_sprite(town->stage, added->sprite)->repeat.x = strip->repeat;
        }
    }
}
