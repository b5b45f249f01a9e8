// From a caller's view to the scene that a frame is drawn from.
#include "render/scene.h"

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "render/canvas.h"
#include "world/validate.h"

#include <cglm/util.h>
#include <float.h>

#define MAX_BRIGHTNESS 4.0F
#define MAX_SECONDS 1e12
// The eye is kept this far from its floor and ceiling, which it could not see from their planes.
#define EYE_CLEARANCE_METRES 0.002F

void asc_view_init(asc_view *view, size_t size) {
    const asc_view defaults = {.field_of_view = ASC_PI / 2,
                               .cell_aspect = 0.5F,
                               .background = 0.6F,
                               .brightness = 1,
                               .features = ASC_DRAW_ALL};
    asc_options_fill(view, size, &defaults, sizeof defaults);
}

bool asc_valid_view(const asc_view *view, asc_error *error) {
    if (!(fabs(view->time) <= MAX_SECONDS)) {
        asc_fail(error, INVALID, "the view's time must be within %s seconds of 0, not %s",
                 asc_number_text(MAX_SECONDS).text, asc_number_text(view->time).text);
        return false;
    }
    return asc_valid_vec3(view->eye, "the eye's position", error) &&
           asc_valid_range(view->yaw, -FLT_MAX, FLT_MAX, "the view's yaw", error) &&
           asc_valid_range(view->pitch, -FLT_MAX, FLT_MAX, "the view's pitch", error) &&
           asc_valid_range(view->field_of_view / ASC_RADIANS_PER_DEGREE, 0.999F, 170.001F,
                           "the field of view in degrees", error) &&
           asc_valid_range(view->cell_aspect, 0.01F, 100, "the cell aspect", error) &&
           asc_valid_range(view->background, 0, 1, "the background share", error) &&
           asc_valid_range(view->brightness, 0, MAX_BRIGHTNESS, "the brightness", error);
}

static float tangent(float angle) {
    const asc_vec2 direction = asc_direction(angle);
    return direction.y / direction.x;
}

void asc_camera_find_steps(camera *lens) {
    lens->row_step = -1 / lens->focal_rows;
    lens->column_step =
        (asc_vec2){lens->forward.y / lens->focal_columns, -lens->forward.x / lens->focal_columns};
}

static camera camera_of(const asc_view *view, int32_t columns, int32_t rows) {
    camera lens = {
        .eye = view->eye, .forward = asc_direction(view->yaw), .columns = columns, .rows = rows};
    lens.centre = (float)lens.columns / 2;
    lens.focal_columns = lens.centre / tangent(view->field_of_view / 2);
    lens.focal_rows = lens.focal_columns * view->cell_aspect;
    asc_camera_find_steps(&lens);
    lens.horizon = (float)lens.rows / 2 + lens.focal_rows * tangent(asc_limit_pitch(view->pitch));
    return lens;
}

static bool read_camera(camera *lens, const asc_view *view, int32_t columns, int32_t rows) {
    asc_view given;
    if (columns < 1 || rows < 1 || !ASC_READ_OPTIONS(asc_view, given, view, NULL) ||
        !asc_valid_view(&given, NULL)) {
        return false;
    }
    *lens = camera_of(&given, columns, rows);
    return true;
}

bool asc_view_project(const asc_view *view, int32_t columns, int32_t rows, asc_vec3 point,
                      asc_vec3 *place) {
    camera lens;
    if (place == NULL || !read_camera(&lens, view, columns, rows)) {
        return false;
    }
    const asc_vec3 found = camera_place(&lens, point);
    if (!vec3_is_finite(found) || found.z <= 0) {
        return false;
    }
    *place = found;
    return true;
}

bool asc_view_unproject(const asc_view *view, int32_t columns, int32_t rows, asc_vec3 place,
                        asc_vec3 *point) {
    camera lens;
    if (point == NULL || !vec3_is_finite(place) || !read_camera(&lens, view, columns, rows)) {
        return false;
    }
    *point = camera_point(&lens, place);
    return true;
}

static void place_eye(scene *world) {
    asc_vec3 *eye = &world->camera.eye;
    int32_t tile = 0;
    world->eye_in_tiles =
        (asc_vec2){eye->x / world->map->tile_size, eye->y / world->map->tile_size};
    world->eye_level = asc_map_span_at(world->map, *eye, &tile);
    world->eye_region = ASC_NONE;
    if (world->eye_level != ASC_NONE) {
        const span *air =
            &world->map->stacks.items[world->map->tile_stacks[tile]].spans[world->eye_level];
        world->eye_region = world->map->tile_regions[tile];
        eye->z = glm_clamp(eye->z, plane_height(&air->floor, eye->x, eye->y) + EYE_CLEARANCE_METRES,
                           plane_height(&air->ceiling, eye->x, eye->y) - EYE_CLEARANCE_METRES);
    }
}

scene asc_scene_of(const asc_map *map, const asc_view *view, const asc_cells *cells) {
    const asc_atmosphere *air = &map->atmosphere;
    const bool has_tapes = map->tape_count > 0 || tape_shows(&map->wall_tape);
    scene world = {.map = map,
                   .camera = camera_of(view, asc_cells_columns(cells), asc_cells_rows(cells)),
                   // Shifted, so that animation need not think about negative times.
                   .time = view->time >= 0 ? view->time : view->time + MAX_SECONDS,
                   .features = (view->features & ASC_DRAW_ALL) | (has_tapes ? DRAW_TAPES : 0),
                   .brightness = view->brightness,
                   .background = view->background,
                   .tint = view->tint,
                   .vignette = view->vignette,
                   .mute = view->mute,
                   .far = air->view_distance,
                   .fog_rate = 1 / air->fog_distance,
                   .fog = pack_scaled(colour_shares(air->fog, COLOUR_ONE), view->brightness)};
    place_eye(&world);
    return world;
}

scene asc_shadow_scene_of(const asc_map *map, const camera *lens, float far) {
    scene world = {.map = map, .camera = *lens, .features = DRAW_SHADOW_MAP, .far = far};
    place_eye(&world);
    return world;
}
