// Walks the sprites that each camera sees, from back to front, to paint them or to hash them.
// Whatever decides the picture is in a stamp, so equal stamps are an unchanged picture.
#include "base/hash.h"
#include "cells/cells.h"
#include "cells/mirror.h"
#include "stage/state.h"

// A frame of art, tiled over an area of the buffer. It has no padding.
typedef struct stamp {
    const asc_cells *frame;
    asc_rect area;
    int32_t first_column, first_row; // Of the frame, at the area's top left corner.
    int32_t column_step;             // -1 if it is mirrored.
    asc_colour tint;
    int32_t opacity; // To 255.
    int32_t unused;
} stamp;

typedef void (*stamp_visitor)(const stamp *mark, void *onto);

// The part of a block that shows along one axis.
typedef struct stretch {
    int32_t start, length;
    int32_t skipped; // Cells of the block before `start`; negative before an endless one's corner.
} stretch;

static int32_t wrapped(int32_t index, int32_t count) {
    const int32_t rest = index % count;
    return rest < 0 ? rest + count : rest;
}

static int32_t block_length(float repeat, int32_t own) {
    return repeat > 0 ? nearest_cell(repeat) : own;
}

static stretch visible(int64_t corner, int32_t length, bool is_endless, int32_t start,
                       int32_t room) {
    const int64_t first = is_endless || corner < start ? start : corner;
    const int64_t end =
        is_endless || corner + length > start + room ? start + room : corner + length;
    return first < end
               ? (stretch){(int32_t)first, (int32_t)(end - first), (int32_t)(first - corner)}
               : (stretch){0};
}

// `clip` is the part of the view that lies in the buffer.
static bool make_stamp(const asc_entity *entity, const asc_entity_sprite *sprite,
                       const stage_view *view, asc_rect clip, stamp *mark) {
    const asc_cells *frame = asc_art_read_frame(sprite->art, sprite->frame);
    if (frame == NULL || sprite->is_hidden || !(sprite->opacity > 0)) {
        return false;
    }
    const int32_t width = block_length(sprite->repeat.x, frame->columns);
    const int32_t indent = nearest_cell(sprite->offset.x);
    const int64_t left =
        (int64_t)view->area.x - view->left + nearest_cell(entity->position.x) +
        (entity->is_flipped ? nearest_cell(entity->extent.x) - indent - width : indent);
    const stretch across = visible(left, width, sprite->repeat.x < 0, clip.x, clip.width);
    if (across.length == 0) {
        return false;
    }
    const int64_t top = (int64_t)view->area.y - view->top + nearest_cell(entity->position.y) +
                        nearest_cell(sprite->offset.y);
    const stretch down = visible(top, block_length(sprite->repeat.y, frame->rows),
                                 sprite->repeat.y < 0, clip.y, clip.height);
    const bool is_mirrored = entity->is_flipped != sprite->is_flipped;
    *mark = (stamp){
        .frame = frame,
        .area = {across.start, down.start, across.length, down.length},
        .first_column =
            wrapped(is_mirrored ? width - 1 - across.skipped : across.skipped, frame->columns),
        .first_row = wrapped(down.skipped, frame->rows),
        .column_step = is_mirrored ? -1 : 1,
        .tint = sprite->tint,
        .opacity = sprite->opacity < 1 ? nearest_cell(sprite->opacity * UINT8_MAX) : UINT8_MAX};
    return down.length > 0;
}

static void visit_layer(const asc_stage *stage, const asc_camera *camera, asc_id layer,
                        const asc_cells *cells, stamp_visitor visit, void *onto) {
    const stage_view view = asc_stage_view(camera, stage->depths[layer], cells);
    const asc_rect clip = asc_cells_clip(cells, &view.area);
    for (const stage_entity *entity = stage->oldest; entity != NULL; entity = entity->newer) {
        if (entity->shown.layer != layer || entity->shown.is_hidden) {
            continue;
        }
        for (const stage_sprite *sprite = entity->sprites; sprite != NULL; sprite = sprite->next) {
            stamp mark;
            if (make_stamp(&entity->shown, &sprite->shown, &view, clip, &mark)) {
                visit(&mark, onto);
            }
        }
    }
}

static void visit_stamps(const asc_stage *stage, const asc_cells *cells, stamp_visitor visit,
                         void *onto) {
    for (asc_id id = 0; id < stage->camera_count; id++) {
        const asc_camera *camera = &stage->cameras[id];
        for (int32_t place = 0; place < stage->layer_count && !camera->is_hidden; place++) {
            const asc_id layer = stage->far_to_near[place];
            if ((camera->layers >> layer & 1) != 0) {
                visit_layer(stage, camera, layer, cells, visit, onto);
            }
        }
    }
}

static asc_colour shaded(asc_colour colour, const stamp *mark) {
    const uint8_t alpha = (uint8_t)((colour.a * mark->opacity + UINT8_MAX / 2) / UINT8_MAX);
    colour.a = UINT8_MAX;
    colour = asc_colour_over(mark->tint, colour);
    colour.a = alpha;
    return colour;
}

static void paint_cell(const stamp *mark, asc_cell cell, asc_cells *cells, int32_t column,
                       int32_t row) {
    if (mark->column_step < 0) {
        cell.glyph = mirror_image(cell.glyph);
    }
    if (mark->tint.a > 0 || mark->opacity < UINT8_MAX) {
        cell.foreground = shaded(cell.foreground, mark);
        cell.background = shaded(cell.background, mark);
    }
    if (cell.background.a < UINT8_MAX) {
        asc_cells_lay(cells, column, row, cell);
        return;
    }
    // Plain colour has no ink, but must still replace the glyph behind it.
    cell.foreground = cell.foreground.a > 0 ? cell.foreground : cell.background;
    *asc_cell_at(cells, column, row) = cell;
}

static void paint(const stamp *mark, void *cells) {
    const asc_cells *frame = mark->frame;
    const int32_t first = mark->column_step > 0 ? 0 : frame->columns - 1;
    const int32_t last = frame->columns - 1 - first;
    for (int32_t down = 0; down < mark->area.height; down++) {
        const asc_cell *source = asc_cell_at(frame, 0, (mark->first_row + down) % frame->rows);
        int32_t column = mark->first_column;
        for (int32_t across = 0; across < mark->area.width; across++) {
            if (source[column].glyph != 0) {
                paint_cell(mark, source[column], cells, mark->area.x + across, mark->area.y + down);
            }
            column = column == last ? first : column + mark->column_step;
        }
    }
}

void asc_stage_draw(const asc_stage *stage, asc_cells *cells) {
    if (stage != NULL && cells != NULL) {
        visit_stamps(stage, cells, paint, cells);
    }
}

static void add_to_hash(const stamp *mark, void *hash) {
    *(uint64_t *)hash = asc_hash_bytes(*(uint64_t *)hash, mark, sizeof *mark);
}

bool asc_stage_has_changed(asc_stage *stage, const asc_cells *cells) {
    if (stage == NULL || cells == NULL) {
        return false;
    }
    uint64_t hash = asc_hash_bytes(ASC_HASH_START, &cells->columns, sizeof cells->columns);
    hash = asc_hash_bytes(hash, &cells->rows, sizeof cells->rows);
    visit_stamps(stage, cells, add_to_hash, &hash);
    const bool has_changed = hash != stage->picture_hash;
    stage->picture_hash = hash;
    return has_changed;
}
