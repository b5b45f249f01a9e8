// All that is fixed for one frame: the map, the camera, the look and the moving lights.
#ifndef ASC_RENDER_SCENE_H
#define ASC_RENDER_SCENE_H

#include "base/vector.h"
#include "world/map.h"

#include <ascast/render.h>

// Screen positions are in cells from the top left corner, so cell centres lie on the halves. Depth
// is measured along `forward`. The point seen at column x, row y and depth d is
//
//     eye + d * (forward + (x - centre) * column_step),   at height eye.z + d * (horizon - y) /
//     focal_rows
typedef struct camera {
    asc_vec3 eye;
    asc_vec2 forward;     // a unit vector
    asc_vec2 column_step; // to the right; its length is 1 / focal_columns
    float centre, horizon;
    float focal_columns, focal_rows; // the cells that a metre covers at a depth of one metre
    float row_step;                  // -1 / focal_rows
    int32_t columns, rows;
} camera;

// A point's column, row and depth. Only the depth means anything unless it is above 0.
static inline asc_vec3 camera_place(const camera *lens, asc_vec3 point) {
    const asc_vec3 offset = vec3_subtract(point, lens->eye);
    const float depth = vec2_dot(vec3_plan(offset), lens->forward);
    const float nearness = 1 / depth;
    return (asc_vec3){lens->centre + vec2_cross(vec3_plan(offset), lens->forward) *
                                         lens->focal_columns * nearness,
                      lens->horizon - offset.z * lens->focal_rows * nearness, depth};
}

// Bits of a scene's features, above the view's.
enum {
    DRAW_TAPES = 8,       // the map has writing
    DRAW_SHADOW_MAP = 16, // only the depths of what blocks light are wanted
};

typedef struct scene {
    const asc_map *map;
    camera camera;
    double time;
    uint32_t features;
    float brightness, background;
    asc_colour tint, vignette, mute;
    asc_vec2 eye_in_tiles;
    float far;      // the view distance
    float fog_rate; // 1 / the fog distance
    uint32_t fog;   // a canvas colour
    const struct moving_light *lights;
    int32_t light_count;
    bool has_shaped_light;         // one has a cone or shadows, and the view draws light
    int32_t eye_region, eye_level; // the sector that holds the eye; no region inside a solid
} scene;

// The point at a column, row and depth.
static inline asc_vec3 camera_point(const camera *lens, asc_vec3 place) {
    const asc_vec2 ray =
        vec2_add(lens->forward, vec2_scale(lens->column_step, place.x - lens->centre));
    return add_scaled(lens->eye, vec2_raise(ray, (place.y - lens->horizon) * lens->row_step),
                      place.z);
}

// Works out a camera's steps from its heading and its focal lengths.
void asc_camera_find_steps(camera *lens);

bool asc_valid_view(const asc_view *view, asc_error *error);

// The scene for a valid view of a built map. It has no moving lights yet.
scene asc_scene_of(const asc_map *map, const asc_view *view, const asc_cells *cells);

// The scene for a shadow map that reaches `far` from the camera's eye.
scene asc_shadow_scene_of(const asc_map *map, const camera *lens, float far);

#endif
