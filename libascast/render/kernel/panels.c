// The bands and edges of panels. Glass is kept until all that lies behind it is drawn.
#include "render/kernel/joints.h"
#include "render/kernel/meetings.h"

// A panel is drawn at this share of its depth, so that one on a wall is in front of it.
#define PANEL_NEARER 0.9999F

// Keeps glass for later, nearest first. `distance` is to the panel as a whole.
static void add_pane(strip *at, const band *part, float distance) {
    if (at->pane_count < MAX_PANES) {
        int32_t place = at->pane_count++;
        for (; place > 0 && at->panes[place - 1].distance > distance; place--) {
            at->panes[place] = at->panes[place - 1];
        }
        at->panes[place] = (pane){*part, distance};
    }
}

static facing_panel face_panel(const panel *upright, asc_vec3 eye) {
    const asc_vec3 from = upright->from;
    const asc_vec3 to = upright->to;
    const bool back = (to.x - from.x) * (eye.y - from.y) > (to.y - from.y) * (eye.x - from.x);
    const asc_vec3 left = back ? to : from;
    const asc_vec3 right = back ? from : to;
    const face_frame frame = panel_face(left, right);
    const asc_vec2 offset = {eye.x - left.x, eye.y - left.y};
    const float top = left.z + (back ? upright->to_height : upright->from_height);
    const float right_top = right.z + (back ? upright->from_height : upright->to_height);
    return (facing_panel){frame,
                          &upright->light[back],
                          vec2_dot(offset, face_normal(&frame)),
                          vec2_dot(offset, frame.axis),
                          left.z,
                          top,
                          (right.z - left.z) / frame.width,
                          (right_top - top) / frame.width};
}

static void add_panel_edge(strip *at, const facing_panel *side, const floats *depth,
                           const floats *row, bool top, asc_colour cap) {
    const camera *lens = &at->scene.camera;
    const float rise = top ? side->top_rise : side->bottom_rise;
    const float height = (top ? side->top : side->bottom) + rise * side->eye_u - lens->eye.z;
    const float nearing = -vec2_dot(lens->column_step, face_normal(&side->frame)) / side->distance;
    const float slope = -lens->focal_rows *
                        (height * nearing + rise * vec2_dot(lens->column_step, side->frame.axis));
    add_edge(at, *row, splat(slope), *depth, cap, side->light);
}

// Where a strip's rays meet a panel's plane.
typedef struct panel_cut {
    floats depth;
    floats top, bottom; // screen positions
    ints aimed;         // at the panel itself
} panel_cut;

ALWAYS_INLINE panel_cut cut_of(const strip *at, const facing_panel *side) {
    const float eye_height = at->scene.camera.eye.z;
    const floats nearness = ray_along(at, face_normal(&side->frame)) / -side->distance;
    const floats depth = 1 / nearness;
    const floats u = side->eye_u + depth * ray_along(at, side->frame.axis);
    return (panel_cut){depth, row_of(at, side->top - eye_height + u * side->top_rise, nearness),
                       row_of(at, side->bottom - eye_height + u * side->bottom_rise, nearness),
                       (depth > NEAREST_METRES) & (u >= 0) & (u < side->frame.width)};
}

// The lanes of an encounter that see the panel in their window, or within a row of it. One that is
// met beyond this sector will be met again in its own, if that is seen.
ALWAYS_INLINE uint32_t lanes_seeing(strip *at, encounter near) {
    const asc_map *map = at->scene.map;
    const piece *seen = &at->furnished.first[near.visit];
    const int32_t index = near.fixture - map->placements.count;
    if (at->meetings[near.fixture].strip == NO_STRIP) {
        at->facing_panels[index] = face_panel(&map->panels.items[index], at->scene.camera.eye);
    }
    const panel_cut cut = cut_of(at, &at->facing_panels[index]);
    return near.lanes & lane_bits(cut.aimed & (cut.depth < seen->depth * 1.001F + 0.001F) &
                                  (cut.top < to_floats(seen->rows.end + 1)) &
                                  (cut.bottom > to_floats(seen->rows.first - 1)));
}

ALWAYS_INLINE void note_panel(strip *at, int32_t index, ints lanes) {
    const asc_map *map = at->scene.map;
    const panel *upright = &map->panels.items[index];
    const facing_panel *side = &at->facing_panels[index];
    const panel_cut cut = cut_of(at, side);
    const band part = {
        .rows = only_lanes(lanes, rows_between(&at->screen, cut.top, cut.bottom)),
        .depth = pick(lanes, cut.depth * PANEL_NEARER, splat(1)),
        .material = &map->materials.items[upright->material],
        .light = side->light,
        .frame = side->frame,
        .pattern_origin = {0, side->bottom},
        .light_origin = {0, side->light->low + upright->from.z - upright->shut_from.z},
        .fit = {side->frame.width, side->top - side->bottom}};
    const bool opaque = part.material->given.opacity >= 1;
    const bool has_cells = any(has_rows(part.rows));
    if (is_shadow_map(at)) {
        if (opaque && (upright->blocks & ASC_BLOCKS_SIGHT) != 0) {
            asc_note_depths(at, &part);
        }
    } else if (has_cells && opaque) {
        asc_note_fixture(at, &part);
    } else if (has_cells && (part.material->given.opacity > 0 || has_joints(at, part.material))) {
        const float beside = side->eye_u - glm_clamp(side->eye_u, 0, side->frame.width);
        add_pane(at, &part, side->distance * side->distance + beside * beside);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0 && (opaque || upright->cap.a > 0)) {
        const floats row = pick(lanes, cut.top, splat(NOWHERE));
        add_panel_edge(at, side, &part.depth, &row, true, upright->cap);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0 && opaque) {
        const floats row = pick(lanes, cut.bottom, splat(NOWHERE));
        add_panel_edge(at, side, &part.depth, &row, false, (asc_colour){0});
    }
}

void asc_note_panels(strip *at) {
    const ptrdiff_t count = meet_fixtures(at, true, lanes_seeing);
    for (ptrdiff_t i = 0; i < count; i++) {
        const int32_t fixture = fixture_in(at->queue[i]);
        note_panel(at, fixture - at->scene.map->placements.count,
                   lane_mask(at->meetings[fixture].lanes));
    }
}
