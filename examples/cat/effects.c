// Words, dust and sparks are entities with a lifetime, so the stage clears them away.
#include "effects.h"

#define WORD_SECONDS 0.9F
#define WHOLE_TURN asc_radians(360)

asc_entity *add_clip(world *town, int32_t kind, clip look, asc_vec2 corner) {
    asc_stage *stage = town->stage;
    asc_entity *added = asc_stage_entity(
        stage, asc_stage_add_entity(stage, kind, town->clips.art[look], corner, &town->error));
    if (added != NULL) {
        added->meets = 0;
        asc_stage_play(stage, added->sprite, town->clips.animation[look], ASC_PLAY_LOOP);
    }
    return added;
}

asc_entity *add_passing(world *town, clip look, asc_vec2 middle, asc_vec2 velocity, float seconds) {
    asc_entity *added = add_clip(town, ASC_ENTITY_SCENERY, look, middle);
    if (added != NULL) {
        added->position.x -= added->extent.x / 2;
        added->position.y -= added->extent.y / 2;
        added->layer = town->front_layer;
        added->velocity = velocity;
        added->lifetime = seconds;
    }
    return added;
}

void exclaim(world *town, clip word, asc_vec2 middle) {
    add_passing(town, word, (asc_vec2){middle.x, middle.y - 5}, (asc_vec2){0, -4}, WORD_SECONDS);
}

void burst(world *town, asc_vec2 middle, int32_t count, float speed, uint32_t colour) {
    static const uint32_t confetti[] = {0xFF5A7A, 0xFFE060, 0x5AF0B0, 0x70C8FF, 0xFFFFFF};
    for (int32_t index = 0; index < count; index++) {
        const asc_vec3 way = asc_aim(WHOLE_TURN * (float)index / (float)count, 0);
        const float pace = speed * asc_random_between(&town->random, 0.55F, 1);
        // A row is as tall as two columns are wide.
        asc_entity *spark =
            add_passing(town, SPARK, middle, (asc_vec2){way.x * pace, way.y * pace / 2},
                        asc_random_between(&town->random, 0.6F, 0.95F));
        if (spark != NULL) {
            spark->acceleration.y = 14;
            spark->drag = (asc_vec2){3, 3};
            asc_stage_sprite(town->stage, spark->sprite)->tint =
                asc_rgb(colour != 0 ? colour : confetti[index % 5]);
        }
    }
}

asc_vec2 middle_of(const asc_entity *entity) {
    return (asc_vec2){entity->position.x + entity->extent.x / 2,
                      entity->position.y + entity->extent.y / 2};
}
