// The bands and edges of props and panels. They are not clipped to a sector's window, which only
// says whether they are worth drawing: depth decides what shows.
#include "render/strip.h"

#include <cglm/util.h>

// A box shorter or thinner on screen than these would be all outline, so it loses those edges.
#define ROWS_FOR_BOTTOM_EDGE 2.5F
#define ROWS_FOR_FAR_EDGE 1.5F
#define COLUMNS_FOR_EDGES 6.0F

// A panel is drawn at this share of its depth, so that one on a wall is in front of it.
#define PANEL_NEARER 0.9999F

// Where rays enter or leave a box, on the floor plan.
typedef struct box_side {
    floats depth, nearness;
    floats nearing;     // the change in nearness for each column
    ints by_x;          // through one of its own x faces
    floats top, bottom; // the rows of its corners there
} box_side;

// The lanes that have not met a fixture in this strip, of those given. They have from now on.
ALWAYS_INLINE ints first_meeting(strip *at, int32_t fixture, ints lanes) {
    meeting *met = &at->meetings[fixture];
    const uint32_t before = met->strip == at->number ? met->lanes : 0;
    *met = (meeting){at->number, (uint16_t)(before | lane_bits(lanes))};
    return lanes & ~lane_mask(before);
}

// Whether something within `radius` of a point may be in the strip: a quick test, on the safe side.
ALWAYS_INLINE bool near_strip(const strip *at, asc_vec2 from_eye, float radius) {
    const float reach = radius * 1.01F + 0.001F;
    const float left_of = at->left_ray.x * from_eye.y - at->left_ray.y * from_eye.x;
    const float right_of = at->right_ray.y * from_eye.x - at->right_ray.x * from_eye.y;
    return glm_max(left_of, right_of) < reach;
}

ALWAYS_INLINE void add_box_edge(strip *at, const placed_box *box, const box_side *side, bool top,
                                ints lanes) {
    if (any(lanes)) {
        const float height = (top ? box->top : box->bottom) - at->scene.camera.eye.z;
        const edge line = {.row = pick(lanes, top ? side->top : side->bottom, splat(NOWHERE)),
                           .slope = side->nearing * (-height * at->scene.camera.focal_rows),
                           .depth = side->depth};
        asc_add_edge(at, &line, top ? box->cap : (asc_colour){0}, &box->light[FACE_TOP]);
    }
}

ALWAYS_INLINE void add_box_edges(strip *at, const placed_box *box, const box_side *near,
                                 const box_side *far, ints hit) {
    const float width = 2 * glm_max(box->half.x, box->half.y) * at->scene.camera.focal_columns;
    hit &= near->nearness * width > COLUMNS_FOR_EDGES;
    const ints outside = hit & (near->depth > NEAREST_METRES);
    add_box_edge(at, box, near, true, outside);
    add_box_edge(at, box, near, false, outside & (near->bottom - near->top > ROWS_FOR_BOTTOM_EDGE));
    add_box_edge(at, box, far, true, hit & (near->top - far->top > ROWS_FOR_FAR_EDGE));
    add_box_edge(at, box, far, false, hit & (far->bottom - near->bottom > ROWS_FOR_FAR_EDGE));
}

static void shade_box_face(strip *at, const placed_box *box, face which, band *part) {
    const plane level = {.base = which == FACE_TOP ? box->top : box->bottom};
    const bool upright = which < FACE_TOP;
    part->flat = upright ? NULL : &level;
    part->material = &at->scene.map->materials.items[box->materials[which]];
    part->light = &box->light[which];
    part->frame = box_face(box, which);
    part->pattern_origin = (asc_vec2){0, upright ? box->bottom : 0};
    part->fit = (asc_vec2){part->frame.width, upright ? box->top - box->bottom : 2 * box->half.x};
    part->light_origin = (asc_vec2){0, part->light->low};

    asc_note_fixture(at, part);
    part->flat = NULL;
}

ALWAYS_INLINE void draw_box_face(strip *at, const placed_box *box, face which, ints lanes,
                                 row_range rows, floats depth) {
    if (any(lanes & has_rows(rows))) {
        band part;
        part.rows = only_lanes(lanes, rows);
        part.depth = depth;
        shade_box_face(at, box, which, &part);
    }
}

// `planes` holds the distances from the eye to the two faces that the rays may cross.
ALWAYS_INLINE box_side side_of(const strip *at, const placed_box *box, floats depth, ints by_x,
                               floats plane_x, floats plane_y) {
    const camera *lens = &at->scene.camera;
    const asc_vec2 step = asc_turn_back(lens->column_step, box->axis);
    box_side side = {.depth = most(depth, splat(NEAREST_METRES)), .by_x = by_x};
    side.nearness = 1 / side.depth;
    side.nearing = pick(by_x, splat(step.x), splat(step.y)) / pick(by_x, plane_x, plane_y);
    side.top = row_of(at, splat(box->top - lens->eye.z), side.nearness);
    side.bottom = row_of(at, splat(box->bottom - lens->eye.z), side.nearness);
    return side;
}

static void draw_box(strip *at, const placed_box *box, const ints *lanes) {
    const asc_vec3 eye = at->scene.camera.eye;
    const asc_vec2 middle =
        asc_turn_back((asc_vec2){box->centre.x - eye.x, box->centre.y - eye.y}, box->axis);
    const floats inverse_x = 1 / ray_along(at, box->axis);
    const floats inverse_y = 1 / ray_along(at, (asc_vec2){-box->axis.y, box->axis.x});
    const floats half_x = pick(inverse_x > 0, splat(box->half.x), splat(-box->half.x));
    const floats half_y = pick(inverse_y > 0, splat(box->half.y), splat(-box->half.y));
    const floats in_x = (middle.x - half_x) * inverse_x;
    const floats in_y = (middle.y - half_y) * inverse_y;
    const floats out_x = (middle.x + half_x) * inverse_x;
    const floats out_y = (middle.y + half_y) * inverse_y;
    const floats in = most(in_x, in_y);
    const floats out = least(out_x, out_y);
    const ints hit = *lanes & (in < out) & (out > NEAREST_METRES);
    if (!any(hit)) {
        return;
    }
    const box_side near = side_of(at, box, in, in_x > in_y, middle.x - half_x, middle.y - half_y);
    const box_side far = side_of(at, box, out, out_x < out_y, middle.x + half_x, middle.y + half_y);
    const ints outside = hit & (in > NEAREST_METRES);
    const row_range upright = rows_between(at, near.top, near.bottom);
    draw_box_face(at, box, middle.x < 0 ? FACE_EAST : FACE_WEST, outside & near.by_x, upright, in);
    draw_box_face(at, box, middle.y < 0 ? FACE_NORTH : FACE_SOUTH, outside & ~near.by_x, upright,
                  in);
    if (eye.z > box->top) {
        draw_box_face(at, box, FACE_TOP, hit, (row_range){row_from(at, far.top), upright.first},
                      in);
    } else if (eye.z < box->bottom) {
        draw_box_face(at, box, FACE_BOTTOM, hit, (row_range){upright.end, row_from(at, far.bottom)},
                      in);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0) {
        add_box_edges(at, box, &near, &far, hit);
    }
}

// The lanes in which a window holds any of the rows between two screen positions, or is a row
// short.
ALWAYS_INLINE ints shows_any(const row_range *window, floats top, floats bottom) {
    return (top < to_floats(window->end + 1)) & (bottom > to_floats(window->first - 1)) &
           has_rows(*window);
}

// The lanes whose rays pass through some bounds within a window.
ALWAYS_INLINE ints lanes_through(const strip *at, const bounds *box, const row_range *window) {
    const asc_vec3 eye = at->scene.camera.eye;
    const floats west = (box->low.x - eye.x) * at->inverse_x;
    const floats east = (box->high.x - eye.x) * at->inverse_x;
    const floats south = (box->low.y - eye.y) * at->inverse_y;
    const floats north = (box->high.y - eye.y) * at->inverse_y;
    const floats in = most(most(least(west, east), least(south, north)), splat(NEAREST_METRES));
    const floats out = least(most(west, east), most(south, north));
    const float high = box->high.z - eye.z;
    const float low = box->low.z - eye.z;
    const floats top = row_of(at, splat(high), 1 / (high > 0 ? in : out));
    const floats bottom = row_of(at, splat(low), 1 / (low < 0 ? in : out));
    return (in <= out) & shows_any(window, top, bottom);
}

static void draw_placements(strip *at, const sector *room, const row_range *window) {
    const asc_map *map = at->scene.map;
    const asc_vec3 eye = at->scene.camera.eye;
    for (int32_t i = 0; i < room->placements.count; i++) {
        const int32_t index = map->listed.items[room->placements.first + i];
        const placement *placed = &map->placements.items[index];
        const bounds *box = &placed->bounds;
        const asc_vec2 half = {(box->high.x - box->low.x) / 2, (box->high.y - box->low.y) / 2};
        const asc_vec2 middle = {box->low.x + half.x - eye.x, box->low.y + half.y - eye.y};
        if (!near_strip(at, middle, half.x + half.y)) {
            continue;
        }
        const ints lanes = first_meeting(at, index, lanes_through(at, box, window));
        for (int32_t part = 0; part < placed->box_count && any(lanes); part++) {
            const placed_box *one = &map->boxes.items[placed->first_box + part];
            if (near_strip(at, (asc_vec2){one->centre.x - eye.x, one->centre.y - eye.y},
                           one->half.x + one->half.y)) {
                draw_box(at, one, &lanes);
            }
        }
    }
}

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

// One side of a panel, as the eye faces it.
typedef struct facing_panel {
    face_frame frame;
    const lightmap *light;
    float distance, eye_u;       // from the eye to its plane, and the eye's place along it
    float bottom, top;           // heights at the left end
    float bottom_rise, top_rise; // for each metre to the right
} facing_panel;

static facing_panel face_panel(const panel *sheet_of, asc_vec3 eye) {
    const asc_vec3 from = sheet_of->from;
    const asc_vec3 to = sheet_of->to;
    const bool back = (to.x - from.x) * (eye.y - from.y) > (to.y - from.y) * (eye.x - from.x);
    const asc_vec3 left = back ? to : from;
    const asc_vec3 right = back ? from : to;
    const face_frame frame = panel_face(left, right);
    const asc_vec2 offset = {eye.x - left.x, eye.y - left.y};
    const float top = left.z + (back ? sheet_of->to_height : sheet_of->from_height);
    const float right_top = right.z + (back ? sheet_of->from_height : sheet_of->to_height);
    return (facing_panel){frame,
                          &sheet_of->light[back],
                          dot2(offset, face_normal(&frame)),
                          dot2(offset, frame.axis),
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
    const float nearing = -dot2(lens->column_step, face_normal(&side->frame)) / side->distance;
    const edge line = {
        .row = *row,
        .slope = splat(-lens->focal_rows *
                       (height * nearing + rise * dot2(lens->column_step, side->frame.axis))),
        .depth = *depth};
    asc_add_edge(at, &line, cap, side->light);
}

static void draw_panel(strip *at, int32_t index, const row_range *window, const floats *leaving) {
    const asc_map *map = at->scene.map;
    const panel *upright = &map->panels.items[index];
    const asc_vec3 eye = at->scene.camera.eye;
    const facing_panel side = face_panel(upright, eye);
    const floats nearness = ray_along(at, face_normal(&side.frame)) / -side.distance;
    const floats depth = 1 / nearness;
    const floats u = side.eye_u + depth * ray_along(at, side.frame.axis);
    const floats top = row_of(at, side.top - eye.z + u * side.top_rise, nearness);
    const floats bottom = row_of(at, side.bottom - eye.z + u * side.bottom_rise, nearness);
    // One that is met beyond this sector will be met again in its own, if that is seen.
    ints lanes = (depth > NEAREST_METRES) & (depth < *leaving * 1.001F + 0.001F) & (u >= 0) &
                 (u < side.frame.width) & shows_any(window, top, bottom);
    lanes = first_meeting(at, map->placements.count + index, lanes);
    if (!any(lanes)) {
        return;
    }
    const band part = {
        .rows = only_lanes(lanes, rows_between(at, top, bottom)),
        .depth = pick(lanes, depth * PANEL_NEARER, splat(1)),
        .material = &map->materials.items[upright->material],
        .light = side.light,
        .frame = side.frame,
        .pattern_origin = {0, side.bottom},
        .light_origin = {0, side.light->low + upright->from.z - upright->shut_from.z},
        .fit = {side.frame.width, side.top - side.bottom}};
    const bool opaque = part.material->given.opacity >= 1;
    const bool has_cells = any(has_rows(part.rows));
    if (has_cells && opaque) {
        asc_note_fixture(at, &part);
    } else if (has_cells) {
        const float beside = side.eye_u - glm_clamp(side.eye_u, 0, side.frame.width);
        add_pane(at, &part, side.distance * side.distance + beside * beside);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0 && (opaque || upright->cap.a > 0)) {
        const floats row = pick(lanes, top, splat(NOWHERE));
        add_panel_edge(at, &side, &part.depth, &row, true, upright->cap);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0 && opaque) {
        const floats row = pick(lanes, bottom, splat(NOWHERE));
        add_panel_edge(at, &side, &part.depth, &row, false, (asc_colour){0});
    }
}

static void draw_panels(strip *at, const sector *room, const row_range *window,
                        const floats *leaving) {
    const asc_map *map = at->scene.map;
    const asc_vec3 eye = at->scene.camera.eye;
    for (int32_t i = 0; i < room->panels.count; i++) {
        const int32_t index = map->listed.items[room->panels.first + i];
        const asc_vec3 from = map->panels.items[index].from;
        const asc_vec3 to = map->panels.items[index].to;
        if (near_strip(at, (asc_vec2){(from.x + to.x) / 2 - eye.x, (from.y + to.y) / 2 - eye.y},
                       (fabsf(to.x - from.x) + fabsf(to.y - from.y)) / 2)) {
            draw_panel(at, index, window, leaving);
        }
    }
}

void asc_note_fixtures(strip *at) {
    for (const piece *seen = at->furnished.first; seen < at->furnished.end; seen++) {
        draw_placements(at, seen->room, &seen->rows);
        draw_panels(at, seen->room, &seen->rows, &seen->depth);
    }
}
