// Cameras: how they follow, and what they see. A step knows nothing of the screen, so the bounds,
// which depend on its size, apply only to the view.
#include "base/error.h"
#include "stage/state.h"

#include <float.h>

asc_id asc_stage_add_camera(asc_stage *stage, asc_error *error) {
    if (!asc_stage_is_given(stage, error)) {
        return ASC_NONE;
    }
    if (stage->camera_count == ASC_STAGE_MAX_CAMERAS) {
        asc_fail(error, ASC_ERROR_LIMIT, "a stage may have at most %d cameras",
                 stage->camera_count);
        return ASC_NONE;
    }
    stage->cameras[stage->camera_count] =
        (asc_camera){.bounds = {0, 0, ASC_STAGE_MAX_REACH, ASC_STAGE_MAX_REACH},
                     .follows = ASC_NONE,
                     .layers = UINT32_MAX};
    return stage->camera_count++;
}

static bool has_camera(const asc_stage *stage, asc_id camera) {
    return stage != NULL && camera >= 0 && camera < stage->camera_count;
}

asc_camera *asc_stage_camera(asc_stage *stage, asc_id camera) {
    return has_camera(stage, camera) ? &stage->cameras[camera] : NULL;
}

bool asc_stage_check_cameras(const asc_stage *stage, asc_error *error) {
    for (asc_id id = 0; id < stage->camera_count; id++) {
        const asc_camera *camera = &stage->cameras[id];
        if (!is_within(camera->position, -FLT_MAX, FLT_MAX) ||
            !is_within(camera->lead, -FLT_MAX, FLT_MAX) || !is_within(camera->slack, 0, FLT_MAX) ||
            !isfinite(camera->speed) || camera->speed < 0) {
            asc_fail(error, ASC_ERROR_ARGUMENT,
                     "camera %d: its numbers must be finite, and its slack and speed not negative",
                     id);
            return false;
        }
    }
    return true;
}

// The goal is in whole cells, as the entity is drawn, so that it holds still in the picture.
static float follow(float position, float corner, float to_goal, float slack, double stride) {
    const double goal = nearest_cell(corner) + nearest_cell(floorf(to_goal));
    const double leeway = nearest_cell(slack);
    const double from = (double)position;
    const double to = held_between(from, goal - leeway, goal + leeway);
    return (float)held_between(to, from - stride, from + stride);
}

void asc_stage_move_cameras(asc_stage *stage, float seconds) {
    for (asc_id id = 0; id < stage->camera_count; id++) {
        asc_camera *camera = &stage->cameras[id];
        const asc_entity *entity = asc_stage_entity(stage, camera->follows);
        if (entity == NULL) {
            continue;
        }
        const double stride = camera->speed > 0 ? (double)(camera->speed * seconds) : HUGE_VAL;
        camera->position.x = follow(camera->position.x, entity->position.x,
                                    entity->extent.x / 2 + camera->lead.x, camera->slack.x, stride);
        camera->position.y = follow(camera->position.y, entity->position.y,
                                    entity->extent.y / 2 + camera->lead.y, camera->slack.y, stride);
    }
}

// Where a view of `size` cells starts along one axis.
static int32_t start_of(float middle, int32_t size, int32_t least, int32_t room, float depth) {
    const int32_t half = size / 2;
    const double spare = (double)room - size;
    double start = (double)nearest_cell(middle) - half;
    if (room > 0) {
        start = spare >= 0 ? held_between(start, least, least + spare) : least + spare / 2;
    }
    return depth > 0 ? nearest_cell((float)start / depth) : 0;
}

stage_view asc_stage_view(const asc_camera *camera, float depth, const asc_cells *cells) {
    const asc_rect whole = {0, 0, asc_cells_columns(cells), asc_cells_rows(cells)};
    const asc_rect area =
        camera->viewport.width > 0 && camera->viewport.height > 0 ? camera->viewport : whole;
    const asc_rect bounds = camera->bounds;
    return (stage_view){area,
                        start_of(camera->position.x, area.width, bounds.x, bounds.width, depth),
                        start_of(camera->position.y, area.height, bounds.y, bounds.height, depth)};
}

bool asc_stage_locate(const asc_stage *stage, asc_id camera, asc_id layer, const asc_cells *cells,
                      asc_vec2 pointer, asc_vec2 *point) {
    if (!has_camera(stage, camera) || layer < 0 || layer >= stage->layer_count || point == NULL ||
        !is_within(pointer, -MAX_RATE, MAX_RATE)) {
        return false;
    }
    const stage_view view = asc_stage_view(&stage->cameras[camera], stage->depths[layer], cells);
    const float across = pointer.x * (float)asc_cells_columns(cells) - (float)view.area.x;
    const float down = pointer.y * (float)asc_cells_rows(cells) - (float)view.area.y;
    *point = (asc_vec2){across + (float)view.left, down + (float)view.top};
    return across >= 0 && down >= 0 && across < (float)view.area.width &&
           down < (float)view.area.height;
}
