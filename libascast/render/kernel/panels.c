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

static void draw_panel(strip *at, const panel *upright, const facing_panel *side, meeting *met,
                       const piece *seen) {
    const asc_map *map = at->scene.map;
    const asc_vec3 eye = at->scene.camera.eye;
    const floats nearness = ray_along(at, face_normal(&side->frame)) / -side->distance;
    const floats depth = 1 / nearness;
    const floats u = side->eye_u + depth * ray_along(at, side->frame.axis);
    const floats top = row_of(at, side->top - eye.z + u * side->top_rise, nearness);
    const floats bottom = row_of(at, side->bottom - eye.z + u * side->bottom_rise, nearness);
    // One that is met beyond this sector will be met again in its own, if that is seen.
    const ints lanes = first_meeting(
        at, met, (depth > NEAREST_METRES) & (u >= 0) & (u < side->frame.width),
        (depth < seen->depth * 1.001F + 0.001F) & shows_any(&seen->rows, top, bottom));
    if (!any(lanes)) {
        return;
    }
    const band part = {
        .rows = only_lanes(lanes, rows_between(&at->screen, top, bottom)),
        .depth = pick(lanes, depth * PANEL_NEARER, splat(1)),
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
        const floats row = pick(lanes, top, splat(NOWHERE));
        add_panel_edge(at, side, &part.depth, &row, true, upright->cap);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0 && opaque) {
        const floats row = pick(lanes, bottom, splat(NOWHERE));
        add_panel_edge(at, side, &part.depth, &row, false, (asc_colour){0});
    }
}

void asc_note_panels(strip *at) {
    const asc_map *map = at->scene.map;
    for (const piece *seen = at->furnished.first; seen < at->furnished.end; seen++) {
        const int32_t *listed = &map->listed.items[seen->room->panels.first];
        for (int32_t i = 0; i < seen->room->panels.count; i++) {
            const panel *upright = &map->panels.items[listed[i]];
            meeting *met = &at->meetings[map->placements.count + listed[i]];
            if (!may_meet(at, met, &upright->bounds)) {
                continue;
            }
            if (met->strip == 0) {
                at->facing_panels[listed[i]] = face_panel(upright, at->scene.camera.eye);
            }
            draw_panel(at, upright, &at->facing_panels[listed[i]], met, seen);
        }
    }
}
