// Times stages of a fixed density: a third each are ledges, animated movers that bounce on them,
// and sensors.
#include "row.h"

#include <ascast/ascast.h>

#include <math.h>
#include <stdio.h>

enum { PITCH = 12, COLUMNS = 160, ROWS = 45, NAME_BYTES = 32 };

typedef struct show {
    asc_stage *stage;
    asc_cells *cells;
} show;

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

static void step(void *state) {
    const show *on = state;
    asc_stage_step(on->stage, ASC_TICK_SECONDS, NULL);
}

static void draw(void *state) {
    const show *on = state;
    asc_stage_draw(on->stage, on->cells);
}

static bool time_stage(const char *verb, void (*work)(void *state), int32_t entities,
                       asc_error *error) {
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "stage %s %d entities", verb, (int)entities);
    if (!row_is_wanted(name)) {
        return true;
    }
    show on = {asc_stage_create(NULL, error), asc_cells_create(COLUMNS, ROWS, NULL, error)};
    asc_art *art = asc_art_create(3, 2, 2, NULL, error);
    const bool is_made = on.stage != NULL && on.cells != NULL && art != NULL;
    if (is_made) {
        for (int32_t frame = 0; frame < 2; frame++) {
            asc_cells_print(asc_art_frame(art, frame), 0, 0, "/o\\\n\\_/", asc_rgb(0xFFFFFF),
                            (asc_colour){0});
        }
        fill(on.stage, art, entities);
        row_repeat(name, work, &on);
    }
    asc_stage_destroy(on.stage);
    asc_art_destroy(art);
    asc_cells_destroy(on.cells);
    return is_made;
}

bool stage_rows(asc_error *error) {
    return time_stage("step", step, 100, error) && time_stage("step", step, 10000, error) &&
           time_stage("draw", draw, 100, error) && time_stage("draw", draw, 10000, error);
}
