// A prop's own boxes become one prop of the map, under the same name. The props within it are
// placed apart, which keeps each one's bounds tight. A prop can only place those above it, so none
// recurs.
#include "formats/level/props.h"

#include "formats/level/scope.h"

#include <ascast/material.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const option box_options[] = {
    AT_OPTION,
    OPTION("size", TRIPLE, piece, box.extent),
    YAW_OPTION,
    OPTION("material", MATERIAL, piece, box.material),
    OPTION("top", MATERIAL_OR_NONE, piece, box.top_material),
    OPTION("front", MATERIAL_OR_NONE, piece, box.front_material),
    OPTION("back", MATERIAL_OR_NONE, piece, box.back_material),
    OPTION("cap", COLOUR, piece, box.cap),
    OPTION("blocks", BLOCKS, piece, box.blocks),
    {0},
};

static const option place_options[] = {AT_OPTION, YAW_OPTION, UNREAD("swap", MANY), {0}};

asc_id asc_level_swap(loader *load, const swap_chain *swaps, asc_id material) {
    for (; swaps != NULL; swaps = swaps->outer) {
        for (int32_t i = 0; i < swaps->swaps.count; i++) {
            swap *each = &load->swaps.items[swaps->swaps.first + i];
            if (each->from == material) {
                each->used = true;
                material = each->to;
                break;
            }
        }
    }
    return material;
}

static bool add_box_copies(loader *load, asc_id prop, const piece *source,
                           const swap_chain *swaps) {
    asc_box box = source->box;
    box.material = asc_level_swap(load, swaps, box.material);
    box.top_material = asc_level_swap(load, swaps, box.top_material);
    box.front_material = asc_level_swap(load, swaps, box.front_material);
    box.back_material = asc_level_swap(load, swaps, box.back_material);
    for (int32_t copy = 0; copy < source->columns * source->rows; copy++) {
        const frame where = asc_level_copy_frame(source, copy, (frame){0});
        box.base = where.origin;
        box.yaw = where.yaw;
        if (asc_map_add_box(load->map, prop, &box, load->error) != ASC_OK) {
            return asc_locate_error(load->error, source->source.start);
        }
    }
    return true;
}

// Makes a prop of the map from the boxes among some pieces. `name` may be NULL.
static bool gather_boxes(loader *load, const char *name, item_run pieces, const swap_chain *swaps,
                         asc_position position, asc_id *made) {
    *made = asc_map_add_prop(load->map, name, load->error);
    bool going = asc_level_check(load, *made != ASC_NONE, position);
    for (int32_t i = 0; going && i < pieces.count; i++) {
        const piece *each = &load->prop_pieces.items[pieces.first + i];
        going = each->type != &asc_level_box_type || add_box_copies(load, *made, each, swaps);
    }
    return going;
}

static bool place_boxes(const loader *load, asc_id boxes, frame where, asc_position position) {
    return asc_level_check(
        load, asc_map_place_prop(load->map, boxes, where.origin, where.yaw, load->error) == ASC_OK,
        position);
}

bool asc_level_prop(loader *load, const statement *given, scope *within) {
    (void)within;
    level_prop made = {.pieces.first = load->prop_pieces.count};
    scope inside = {.in_prop = true};
    if (!asc_level_spend(load, BUDGET_DEFINITIONS, 1, given->start) ||
        !asc_level_read_table(load, given, NULL, NULL) ||
        !asc_level_run(load, given + 1, given->body_count, &inside)) {
        return false;
    }
    made.pieces.count = load->prop_pieces.count - made.pieces.first;
    for (int32_t i = 0; i < made.pieces.count; i++) {
        const piece *each = &load->prop_pieces.items[made.pieces.first + i];
        made.cost += each->cost;
        made.box_count += each->type == &asc_level_box_type ? each->cost : 0;
        made.depth = each->depth > made.depth ? each->depth : made.depth;
    }
    return asc_level_afford(load, BUDGET_PIECES, made.cost, given->start) &&
           asc_level_spend(load, BUDGET_PIECES, made.box_count, given->start) &&
           gather_boxes(load, given->argument->text, made.pieces, NULL, given->start,
                        &made.boxes) &&
           LOADER_APPEND(load, props, made);
}

static void start_box(piece *made) {
    asc_box_init(&made->box, sizeof made->box);
}

// Makes the one-box prop by which a box that is in no prop is placed.
static bool wrap_box(loader *load, piece *box) {
    box->wrapper = asc_map_add_prop(load->map, NULL, load->error);
    return asc_level_check(load,
                           box->wrapper != ASC_NONE &&
                               asc_map_add_box(load->map, box->wrapper, &box->box, load->error) ==
                                   ASC_OK,
                           box->source.start);
}

static bool add_box(loader *load, const piece *placed, frame where, const swap_chain *swaps) {
    (void)swaps;
    return place_boxes(load, placed->wrapper, where, placed->source.start);
}

const piece_type asc_level_box_type = {box_options, true, start_box, NULL, add_box, wrap_box};

static bool read_swap(loader *load, const asc_word *word) {
    const char *colon = strchr(word->text, ':');
    if (colon == NULL) {
        return asc_fail_at(load->error, asc_text_position(word),
                           "expected two materials as old:new, not '%.40s'", word->text);
    }
    char old_name[MAX_WORD_BYTES + 1];
    (void)snprintf(old_name, sizeof old_name, "%.*s", (int)(colon - word->text), word->text);
    const swap made = {asc_map_find_material(load->map, old_name),
                       asc_map_find_material(load->map, colon + 1), word, false};
    if (made.from == ASC_NONE || made.to == ASC_NONE) {
        asc_word unknown = *word;
        unknown.text = made.from == ASC_NONE ? old_name : colon + 1;
        return asc_level_fail_unknown(load, &unknown, "material");
    }
    return LOADER_APPEND(load, swaps, made);
}

static int compare_ids(const void *id, const void *prop) {
    return *(const asc_id *)id - ((const level_prop *)prop)->boxes;
}

static bool finish_place(loader *load, piece *made) {
    const statement *given = &made->source;
    const asc_id boxes = asc_map_find_prop(load->map, given->argument->text);
    if (boxes == ASC_NONE) {
        return asc_level_fail_unknown(load, given->argument, "prop");
    }
    // Every prop with a name came from this level, and ids count up.
    const level_prop *prop =
        bsearch(&boxes, load->props.items, (size_t)load->props.count, sizeof *prop, compare_ids);
    made->prop = (int32_t)(prop - load->props.items);
    made->cost += prop->cost;
    made->depth = prop->depth + 1;
    made->swaps.first = load->swaps.count;
    for (int32_t i = 0; i < given->option_count; i++) {
        if (asc_level_has_key(&given->options[i], "swap") && !read_swap(load, &given->options[i])) {
            return false;
        }
    }
    made->swaps.count = load->swaps.count - made->swaps.first;
    return asc_level_check_depth(load, made->depth, "props", given->start);
}

// A swap that changes nothing is a slip: the wrong name, or a material that was defined again.
static bool check_swaps_used(const loader *load, item_run swaps) {
    for (int32_t i = 0; i < swaps.count; i++) {
        const swap *each = &load->swaps.items[swaps.first + i];
        if (!each->used) {
            return asc_fail_at(load->error, asc_text_position(each->source),
                               "this swap changes nothing: the prop does not use '%.*s'",
                               (int)strcspn(each->source->text, ":"), each->source->text);
        }
    }
    return true;
}

static bool add_place(loader *load, const piece *placed, frame where, const swap_chain *outer) {
    const level_prop *prop = &load->props.items[placed->prop];
    const swap_chain own = {placed->swaps, outer};
    const swap_chain *swaps = placed->swaps.count > 0 ? &own : outer;
    const asc_position position = placed->source.start;
    asc_id boxes = prop->boxes;
    bool going =
        prop->box_count == 0 ||
        ((swaps == NULL || gather_boxes(load, NULL, prop->pieces, swaps, position, &boxes)) &&
         place_boxes(load, boxes, where, position));
    for (int32_t i = 0; going && i < prop->pieces.count; i++) {
        const piece *each = &load->prop_pieces.items[prop->pieces.first + i];
        going = each->type == &asc_level_box_type || asc_level_add_copies(load, each, where, swaps);
    }
    return going && check_swaps_used(load, placed->swaps);
}

const piece_type asc_level_place_type = {place_options, true, NULL, finish_place, add_place, NULL};
