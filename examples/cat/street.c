// Reads the plan a character at a time. A run of ground becomes one entity, tiled with its art.
#include "street.h"

#include "effects.h"
#include "things.h"

// The cells that a character of the plan stands for, and the row at which the plan starts.
enum { PLOT_COLUMNS = 4, PLOT_ROWS = 2, PLAN_TOP = 16 };

// Moving girders turn round this often.
#define SHUTTLE_SECONDS 2.5F

static const struct plot {
    uint32_t character;
    int32_t kind, tag;
    clip look;
    int32_t looks; // With more than one, the clips from `look` on take turns.
    asc_vec2 velocity;
} legend[] = {
    {'#', ASC_ENTITY_SOLID, BUILDING, RED_WALL, 3, {0, 0}},
    {'H', ASC_ENTITY_SOLID, NOTHING, BRICKS, 1, {0, 0}},
    {'=', ASC_ENTITY_LEDGE, NOTHING, PLANK, 1, {0, 0}},
    {'~', ASC_ENTITY_LEDGE, SHUTTLE, GIRDER, 1, {17, 0}},
    {'^', ASC_ENTITY_LEDGE, SHUTTLE, GIRDER, 1, {0, -5}},
    {'f', ASC_ENTITY_SENSOR, FOOD, FISH, 1, {0, 0}},
    {'s', ASC_ENTITY_SENSOR, FOOD, SAUSAGE, 1, {0, 0}},
    {'d', ASC_ENTITY_SENSOR, FOOD, DOUGHNUT, 1, {0, 0}},
    {'c', ASC_ENTITY_SENSOR, FOOD, CHEESE, 1, {0, 0}},
    {'p', ASC_ENTITY_SENSOR, FOOD, PIZZA, 1, {0, 0}},
    {'o', ASC_ENTITY_SENSOR, BALLOON, GOLD_BALLOON, 3, {0, 0}},
    {'b', ASC_ENTITY_SENSOR, BIRD, PIGEON, 1, {-14, 0}},
    {'m', ASC_ENTITY_MOVER, CLOCKWORK, MOUSE, 1, {-13, 0}},
    {'F', ASC_ENTITY_SENSOR, SUPPER, DINNER, 1, {0, 0}},
    {'A', ASC_ENTITY_SCENERY, NOTHING, AERIAL, 1, {0, 0}},
    {'T', ASC_ENTITY_SCENERY, NOTHING, TANK, 1, {0, 0}},
    {'W', ASC_ENTITY_SCENERY, NOTHING, WASHING, 1, {0, 0}},
    {'P', ASC_ENTITY_SCENERY, NOTHING, POT, 1, {0, 0}},
    {'1', ASC_ENTITY_SCENERY, NOTHING, JUMP_SIGN, 1, {0, 0}},
    {'2', ASC_ENTITY_SCENERY, NOTHING, BALLOON_SIGN, 1, {0, 0}},
    {'3', ASC_ENTITY_SCENERY, NOTHING, DINNER_SIGN, 1, {0, 0}},
};

enum { LEGEND_SIZE = sizeof legend / sizeof *legend };

// The plan's frames lie end to end. Past the last there is nothing.
static uint32_t plan_at(const asc_art *plan, int32_t column, int32_t row) {
    const int32_t width = asc_cells_columns(asc_art_read_frame(plan, 0));
    const asc_cell *cells = asc_cells_read_data(asc_art_read_frame(plan, column / width));
    return cells != NULL ? cells[row * width + column % width].glyph : 0;
}

static bool is_ground(int32_t kind) {
    return kind == ASC_ENTITY_SOLID || kind == ASC_ENTITY_LEDGE;
}

static void stretch_ground(world *town, asc_entity *ground, int32_t plots) {
    ground->extent.x = (float)(plots * PLOT_COLUMNS);
    if (ground->tag == BUILDING) {
        ground->extent.y = 2 * WORLD_ROWS - ground->position.y;
        asc_entity_sprite *roof = asc_stage_sprite(
            town->stage, asc_stage_add_sprite(town->stage, ground->id, town->clips.art[ROOF],
                                              (asc_vec2){0, 0}, &town->error));
        if (roof != NULL) {
            roof->repeat.x = ground->extent.x;
        }
    }
    asc_stage_sprite(town->stage, ground->sprite)->repeat = ground->extent;
}

static void add_plot(world *town, const struct plot *plot, int32_t turn, asc_vec2 corner,
                     int32_t length) {
    asc_entity *added = add_clip(town, plot->kind, plot->look + turn % plot->looks, corner);
    if (added == NULL) {
        return;
    }
    added->tag = plot->tag;
    added->velocity = plot->velocity;
    if (is_ground(plot->kind)) {
        stretch_ground(town, added, length);
        return;
    }
    added->position.y += PLOT_ROWS - added->extent.y;
    if (plot->kind != ASC_ENTITY_SCENERY) {
        set_up_thing(town, added);
    }
}

static void turn_round(void *user, asc_id timer) {
    (void)timer;
    asc_stage *stage = user;
    for (asc_id id = ASC_NONE; (id = asc_stage_next_entity(stage, id)) != ASC_NONE;) {
        asc_entity *entity = asc_stage_entity(stage, id);
        if (entity->tag == SHUTTLE || entity->tag == BIRD) {
            entity->velocity = (asc_vec2){-entity->velocity.x, -entity->velocity.y};
        }
    }
}

void add_street(world *town) {
    const asc_art *plan = town->clips.art[STREET];
    const asc_cells *first = asc_art_read_frame(plan, 0);
    const int32_t columns = asc_cells_columns(first) * asc_art_frame_count(plan);
    int32_t turns[LEGEND_SIZE] = {0};
    for (int32_t row = 0; row < asc_cells_rows(first); row++) {
        for (int32_t column = 0, length; column < columns; column += length) {
            const uint32_t character = plan_at(plan, column, row);
            const asc_vec2 corner = {(float)(column * PLOT_COLUMNS),
                                     (float)(PLAN_TOP + row * PLOT_ROWS)};
            length = 1;
            town->start =
                character == '@' ? (asc_vec2){corner.x, corner.y + PLOT_ROWS} : town->start;
            for (int32_t index = 0; index < LEGEND_SIZE; index++) {
                if (legend[index].character != character) {
                    continue;
                }
                while (is_ground(legend[index].kind) &&
                       plan_at(plan, column + length, row) == character) {
                    length++;
                }
                add_plot(town, &legend[index], turns[index]++, corner, length);
            }
        }
    }
    town->street_columns = columns * PLOT_COLUMNS;
    asc_stage_add_timer(town->stage, SHUTTLE_SECONDS, SHUTTLE_SECONDS, turn_round, town->stage,
                        &town->error);
}
