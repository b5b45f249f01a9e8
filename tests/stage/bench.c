// Times a stage of ENTITIES at a fixed density: a third each are ledges, animated movers that
// bounce on them, and sensors.
//
//     stage-bench ENTITIES STEPS
#include <ascast/ascast.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PITCH = 12, COLUMNS = 160, ROWS = 45 };

static void fill(asc_stage *stage, const asc_art *art, int32_t count) {
    static const int32_t kinds[] = {ASC_ENTITY_LEDGE, ASC_ENTITY_MOVER, ASC_ENTITY_SENSOR};
    const asc_id spin = asc_stage_add_animation(stage, art, &(float){0.1F}, 1, NULL);
    const int32_t across = (int32_t)sqrtf((float)count / 3) + 1;
    for (int32_t index = 0; index < count; index++) {
        const int32_t part = index % 3, column = index / 3 % across, row = index / 3 / across;
        const asc_vec2 place = {(float)(column * PITCH), (float)(row * PITCH - 4 * part)};
        asc_entity *entity =
            asc_stage_entity(stage, asc_stage_add_entity(stage, kinds[part], art, place, NULL));
        if (entity->kind == ASC_ENTITY_MOVER) {
            entity->velocity.y = (float)(index % 40);
            entity->acceleration.y = 100;
            entity->bounce = 1;
            asc_stage_play(stage, entity->sprite, spin, ASC_PLAY_LOOP);
        }
    }
}

int main(int count, char **arguments) {
    const int32_t entities = count == 3 ? (int32_t)strtol(arguments[1], NULL, 10) : 0;
    const int32_t steps = count == 3 ? (int32_t)strtol(arguments[2], NULL, 10) : 0;
    if (entities < 1 || entities > ASC_STAGE_MAX_PARTS || steps < 1) {
        fputs("usage: stage-bench ENTITIES STEPS\n", stderr);
        return 2;
    }
    asc_stage *stage = asc_stage_create(NULL, NULL);
    asc_cells *cells = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
    asc_art *art = asc_art_create(3, 2, 2, NULL, NULL);
    for (int32_t frame = 0; frame < 2; frame++) {
        asc_cells_print(asc_art_frame(art, frame), 0, 0, "/o\\\n\\_/", asc_rgb(0xFFFFFF),
                        (asc_colour){0});
    }
    fill(stage, art, entities);
    const clock_t start = clock();
    for (int32_t step = 0; step < steps; step++) {
        asc_stage_step(stage, 1.0F / ASC_TICKS_PER_SECOND, NULL);
    }
    const clock_t stepped = clock();
    for (int32_t step = 0; step < steps; step++) {
        asc_stage_draw(stage, cells);
    }
    const double to_microseconds = 1e6 / CLOCKS_PER_SEC / steps;
    printf("step %.1f us, draw %.1f us\n", (double)(stepped - start) * to_microseconds,
           (double)(clock() - stepped) * to_microseconds);
    asc_stage_destroy(stage);
    asc_art_destroy(art);
    asc_cells_destroy(cells);
    return 0;
}
