// Covers the directions in which a light shines with the facets of a shadow map.
#include "render/shadow_map.h"

#include "base/trig.h"

#include <float.h>

// The texels that a metre covers at a depth of a metre, where they fit: about a cell of 300 by 84.
#define FOCAL_COLUMNS 150.0F
#define FOCAL_ROWS 100.0F
// Texels around a facet's own directions, for the neighbours that soften a shadow's edge.
enum { BORDER = 3 };
// Slopes are in metres up for each metre of depth. Past this one, within 2 degrees of straight up
// or down, the last row stands for all.
#define STEEPEST_SLOPE 30.0F
#define WIDEST_FACET (ASC_PI / 2 + 0.001F)

static const float tiers[TIERS + 1] = {-STEEPEST_SLOPE, -5, -1.5F, 1.5F, 5, STEEPEST_SLOPE};

// The directions within `reach` of a yaw and between two elevations.
typedef struct spread {
    float yaw, reach, low, high;
} spread;

static spread spread_of(const asc_light *light) {
    if (vec3_is_zero(light->direction)) {
        return (spread){0, ASC_PI, -ASC_PI / 2, ASC_PI / 2};
    }
    const asc_vec3 axis = vec3_unit_or_zero(light->direction);
    const float level = vec2_length(vec3_plan(axis));
    const float pitch = asc_angle((asc_vec2){level, axis.z});
    const float outer = glm_max(light->outer_angle, ASC_RADIANS_PER_DEGREE);
    const float sine = asc_direction(outer).y;
    const bool holds_pole = fabsf(pitch) + outer >= ASC_PI / 2 || sine >= level;
    const float reach =
        holds_pole ? ASC_PI : asc_angle((asc_vec2){sqrtf(level * level - sine * sine), sine});
    return (spread){asc_angle(vec3_plan(axis)), reach, pitch - outer, pitch + outer};
}

static float slope_of(float elevation) {
    const asc_vec2 way = asc_direction(glm_clamp(elevation, -ASC_PI / 2, ASC_PI / 2));
    return way.y / glm_max(way.x, 1 / STEEPEST_SLOPE);
}

static int32_t texels_for(float extent, float focal, int32_t limit) {
    return (int32_t)glm_min(ceilf(extent * focal), (float)(limit - 2 * BORDER));
}

// A camera for the directions up to `across` to either side, and between two slopes.
static camera lens_for(asc_vec3 eye, float yaw, float across, float low, float high) {
    // The steeper a texel's ray, the smaller the angle that it covers, so fewer are needed.
    const float least_slope = glm_max(glm_max(low, -high), 0);
    const float stretch = 1 + least_slope * least_slope;
    const float focal_rows = FOCAL_ROWS / stretch;
    const int32_t columns = texels_for(2 * across, FOCAL_COLUMNS / sqrtf(stretch), FACET_COLUMNS);
    const int32_t rows = texels_for(high - low, focal_rows, FACET_ROWS);
    camera lens = {.eye = eye,
                   .forward = asc_direction(yaw),
                   .centre = (float)columns / 2 + BORDER,
                   .focal_columns = (float)columns / (2 * across),
                   .focal_rows = glm_min((float)rows / (high - low), focal_rows),
                   .columns = columns + 2 * BORDER,
                   .rows = rows + 2 * BORDER};
    lens.horizon = BORDER + high * lens.focal_rows;
    asc_camera_find_steps(&lens);
    return lens;
}

// On the floor plan, a facet lights a triangle. This is false if that lies wholly beside the view.
static bool may_be_seen(const camera *lens, float radius, const camera *viewer) {
    const asc_vec2 apex = vec3_plan(vec3_subtract(lens->eye, viewer->eye));
    const asc_vec2 ahead = vec2_scale(lens->forward, radius);
    const asc_vec2 aside = vec2_scale(lens->column_step, lens->centre * radius);
    bool is_seen = true;
    for (int32_t hand = -1; hand <= 1; hand += 2) {
        // Points into the view, from its left or right side.
        const asc_vec2 inwards =
            vec2_add(vec2_scale(viewer->forward, viewer->centre / viewer->focal_columns),
                     vec2_scale(viewer->column_step, (float)hand * viewer->focal_columns));
        const float farthest = vec2_dot(ahead, inwards) + fabsf(vec2_dot(aside, inwards));
        is_seen = is_seen && vec2_dot(apex, inwards) + glm_max(farthest, 0) >= 0;
    }
    return is_seen;
}

void asc_shadow_map_lay_out(shadow_map *shadows, const asc_light *light, const camera *viewer,
                            float *depths) {
    const spread lit = spread_of(light);
    const int32_t sides = (int32_t)ceilf(2 * lit.reach / WIDEST_FACET);
    const float half = lit.reach / (float)sides;
    const asc_vec2 corner = asc_direction(half);
    // Off a facet's middle, one elevation is a steeper slope. A lone facet's cone is lower there.
    const float steepening = sides == 1 ? 1 : 1 / corner.x;
    const float low = slope_of(lit.low) * (lit.low < 0 ? steepening : 1);
    const float high = slope_of(lit.high) * (lit.high > 0 ? steepening : 1);
    shadows->count = 0;
    for (int32_t tier = 0; tier < TIERS; tier++) {
        const float from = glm_max(low, tiers[tier]);
        const float to = glm_min(high, tiers[tier + 1]);
        for (int32_t side = 0; side < sides && from < to; side++) {
            const float yaw = lit.yaw - lit.reach + (float)(2 * side + 1) * half;
            const camera lens = lens_for(light->position, yaw, corner.y / corner.x, from, to);
            if (!may_be_seen(&lens, light->radius, viewer)) {
                continue;
            }
            facet *next = &shadows->facets[shadows->count];
            next->lens = lens;
            next->top = tier == TIERS - 1 || to == high ? -FLT_MAX : BORDER - 0.5F;
            next->bottom = tier == 0 || from == low ? FLT_MAX : (float)(lens.rows - BORDER) + 0.5F;
            next->depths = depths + (ptrdiff_t)shadows->count++ * FACET_DEPTHS;
        }
    }
}
