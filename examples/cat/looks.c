// Offsets are for a cat that faces right. The stage mirrors them when the entity is flipped.
#include "looks.h"

#include <math.h>

// Slower than this, in columns a second, the cat is standing.
#define STANDING_SPEED 4
// The eyes move for a point more than this many columns away, and this share as far as the other
// way.
#define GAZE_COLUMNS 4
#define GAZE_SHARE 0.4F

static const struct {
    clip look;
    asc_vec2 offset;
} layout[PART_COUNT] = {
    [TAIL_PART] = {TAIL, {-6, 1}}, [BODY_PART] = {IDLE, {-2, 3}}, [HEAD_PART] = {HEAD, {2, 0}},
    [EYES_PART] = {EYES, {5, 2}},  [LIDS_PART] = {BLINK, {5, 2}}, [SHADES_PART] = {SHADES, {4, 2}},
    [FORK_PART] = {FORK, {8, 0}},  [MEAL_PART] = {FISH, {0, 0}},
};

// The tips of the tines: held upright, and in each frame of a stab.
static const asc_vec2 raised_tines = {16.5F, 1};
static const asc_vec2 level_tines[] = {{22, 4.5F}, {28, 4.5F}, {27, 4.5F}, {22, 4.5F}};

static asc_entity_sprite *part(const looks *look, const world *town, int32_t which) {
    return asc_stage_sprite(town->stage, look->parts[which]);
}

static void loop(const looks *look, const world *town, int32_t which, clip shown, uint32_t how) {
    asc_stage_play(town->stage, look->parts[which], town->clips.animation[shown],
                   ASC_PLAY_LOOP | how);
}

void dress(looks *look, world *town, asc_id cat) {
    for (int32_t index = 0; index < PART_COUNT; index++) {
        const asc_art *art = index != MEAL_PART ? town->clips.art[layout[index].look] : NULL;
        look->parts[index] =
            asc_stage_add_sprite(town->stage, cat, art, layout[index].offset, &town->error);
    }
}

static void pose_fork(const looks *look, const world *town) {
    asc_entity_sprite *fork = part(look, town, FORK_PART), *meal = part(look, town, MEAL_PART);
    const asc_cells *food = asc_art_read_frame(meal->art, 0);
    const float width = (float)asc_cells_columns(food), height = (float)asc_cells_rows(food);
    if (asc_stage_current_animation(town->stage, look->parts[FORK_PART]) ==
        town->clips.animation[STAB]) {
        const asc_vec2 tips = level_tines[fork->frame % (sizeof level_tines / sizeof *level_tines)];
        meal->offset = (asc_vec2){tips.x, tips.y - height / 2};
    } else {
        loop(look, town, FORK_PART, FORK, 0);
        meal->offset = (asc_vec2){raised_tines.x - width / 2, raised_tines.y - height};
    }
}

void pose(looks *look, world *town, const asc_entity *cat, clip face) {
    if (cat->ground == ASC_NONE) {
        look->pose = cat->velocity.y < 0 ? RISE : FALL;
    } else {
        look->pose = fabsf(cat->velocity.x) < STANDING_SPEED ? IDLE : RUN;
    }
    loop(look, town, BODY_PART, look->pose, 0);
    const bool is_streaming = look->pose == RUN || look->pose == RISE;
    loop(look, town, TAIL_PART, is_streaming ? STREAMING_TAIL : TAIL, ASC_PLAY_CARRY_ON);
    loop(look, town, LIDS_PART, face, 0);
    loop(look, town, SHADES_PART, SHADES, 0);
    pose_fork(look, town);

    // The sunglasses drop on to the nose from above.
    asc_entity_sprite *shades = part(look, town, SHADES_PART);
    const float nose = layout[SHADES_PART].offset.y;
    shades->is_hidden = !look->wears_shades;
    shades->offset.y = look->wears_shades ? fminf(shades->offset.y + 0.5F, nose) : nose - 5;
}

static float sign_beyond(float distance, float across) {
    const float least = fmaxf(GAZE_COLUMNS, fabsf(across) * GAZE_SHARE);
    return (float)((distance > least) - (distance < -least));
}

void watch(looks *look, world *town, const asc_entity *cat, const asc_vec2 *point) {
    const float way = cat->is_flipped ? -1 : 1;
    look->gaze = (asc_vec2){way, 0};
    if (point != NULL) {
        const float right = point->x - (cat->position.x + cat->extent.x / 2 + way * 2.5F);
        const float down = 2 * (point->y - (cat->position.y + layout[EYES_PART].offset.y + 0.5F));
        look->gaze = (asc_vec2){sign_beyond(right, down), sign_beyond(down, right)};
    }
    const float ahead = look->gaze.x * way;
    part(look, town, EYES_PART)->frame = (int32_t)(3 * (look->gaze.y + 1) + ahead + 1);
    // Looking back, the whole head leans that way.
    for (int32_t index = HEAD_PART; index <= SHADES_PART; index++) {
        part(look, town, index)->offset.x = layout[index].offset.x + (ahead < 0 ? -2.0F : 0);
    }
}
