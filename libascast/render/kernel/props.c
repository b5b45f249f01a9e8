// The bands and edges of the boxes that props are made of.
#include "render/kernel/meetings.h"

// A box shorter or thinner on screen than these would be all outline, so it loses those edges.
#define ROWS_FOR_BOTTOM_EDGE 2.5F
#define ROWS_FOR_FAR_EDGE 1.5F
#define COLUMNS_FOR_EDGES 6.0F

// Where rays enter or leave a box, on the floor plan.
typedef struct box_side {
    floats depth, nearness;
    floats nearing;     // the change in nearness for each column
    ints by_x;          // through one of its own x faces
    floats top, bottom; // the rows of its corners there
} box_side;

ALWAYS_INLINE void add_box_edge(strip *at, const placed_box *box, const box_side *side, bool top,
                                ints lanes) {
    if (any(lanes)) {
        const float height = (top ? box->top : box->bottom) - at->scene.camera.eye.z;
        add_edge(at, pick(lanes, top ? side->top : side->bottom, splat(NOWHERE)),
                 side->nearing * (-height * at->scene.camera.focal_rows), side->depth,
                 top ? box->cap : (asc_colour){0}, &box->light[FACE_TOP]);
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
    if (is_shadow_map(at)) {
        if ((box->blocks & ASC_BLOCKS_SIGHT) != 0) {
            asc_note_depths(at, part);
        }
        part->flat = NULL;
        return;
    }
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

ALWAYS_INLINE void draw_box(strip *at, const placed_box *box, ints lanes) {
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
    const ints hit = lanes & (in < out) & (out > NEAREST_METRES);
    if (!any(hit)) {
        return;
    }
    const box_side near = side_of(at, box, in, in_x > in_y, middle.x - half_x, middle.y - half_y);
    const box_side far = side_of(at, box, out, out_x < out_y, middle.x + half_x, middle.y + half_y);
    const ints outside = hit & (in > NEAREST_METRES);
    const row_range upright = rows_between(&at->screen, near.top, near.bottom);
    draw_box_face(at, box, middle.x < 0 ? FACE_EAST : FACE_WEST, outside & near.by_x, upright, in);
    draw_box_face(at, box, middle.y < 0 ? FACE_NORTH : FACE_SOUTH, outside & ~near.by_x, upright,
                  in);
    if (eye.z > box->top) {
        draw_box_face(at, box, FACE_TOP, hit,
                      (row_range){row_from(&at->screen, far.top), upright.first}, in);
    } else if (eye.z < box->bottom) {
        draw_box_face(at, box, FACE_BOTTOM, hit,
                      (row_range){upright.end, row_from(&at->screen, far.bottom)}, in);
    }
    if ((at->scene.features & ASC_DRAW_EDGES) != 0) {
        add_box_edges(at, box, &near, &far, hit);
    }
}

// Those of `lanes` in which some cell of an extent lies behind it.
ALWAYS_INLINE ints lanes_unhidden(const strip *at, const extent *seen, ints lanes) {
    const float rows = (float)at->scene.camera.rows;
    const int32_t top = (int32_t)(glm_clamp(seen->top, 0, rows) + 0.5F);
    const int32_t bottom = (int32_t)(glm_clamp(seen->bottom, 0, rows) + 0.5F);
    floats farthest = splat(0);
    for (int32_t row = top; row < bottom; row++) {
        farthest = most(farthest, at->depths[row]);
    }
    return lanes & (farthest > seen->depth);
}

ALWAYS_INLINE void draw_placement(strip *at, int32_t index) {
    const placement *placed = &at->scene.map->placements.items[index];
    const placed_box *boxes = &at->scene.map->boxes.items[placed->first_box];
    const asc_vec2 eye = vec3_plan(at->scene.camera.eye);
    const ints lanes =
        lanes_unhidden(at, &at->extents[index], lane_mask(at->meetings[index].lanes));
    for (int32_t i = 0; any(lanes) && i < placed->box_count; i++) {
        if (near_strip(at, vec2_subtract(boxes[i].centre, eye),
                       boxes[i].half.x + boxes[i].half.y)) {
            draw_box(at, &boxes[i], lanes);
        }
    }
}

ALWAYS_INLINE uint32_t all_its_lanes(strip *at, encounter near) {
    (void)at;
    return near.lanes;
}

void asc_note_props(strip *at) {
    const ptrdiff_t count = meet_fixtures(at, false, all_its_lanes);
    for (ptrdiff_t i = 0; i < count; i++) {
        draw_placement(at, fixture_in(at->queue[i]));
    }
}
