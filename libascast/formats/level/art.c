// Reads an art block into a plan of keys and frames, then paints the frames from their rows.
#include "formats/level/art.h"

#include "base/error.h"
#include "cells/art_text.h"
#include "formats/level/options.h"
#include "formats/level/rows.h"
#include "world/looks/art.h"

#include <string.h>

// The rows of one frame. Either may be NULL.
typedef struct frame_rows {
    const statement *glyphs, *colours;
} frame_rows;

typedef struct art_plan {
    asc_art_key keys[MAX_KEYS];
    asc_art_text rules; // for its keys, its transparent glyph and its plain colours
    frame_rows frames[ASC_ART_MAX_FRAMES];
    int32_t frame_count;
    int32_t columns, rows;
    bool takes_colours; // whether a `colours` now belongs to the last frame
} art_plan;

static const option key_options[] = {OPTION("colour", COLOUR, asc_art_key, background),
                                     OPTION("ink", COLOUR, asc_art_key, foreground),
                                     {0}};

static bool read_key(loader *load, const statement *given, art_plan *plan) {
    asc_art_key key = {0};
    if (!asc_level_check_key_count(load, plan->rules.key_count, given->start) ||
        !asc_level_read_glyph(load, given->argument, &key.character) ||
        !asc_level_read_table(load, given, key_options, &key)) {
        return false;
    }
    if (asc_art_find_key(&plan->rules, key.character) != NULL) {
        return asc_fail_at(load->error, given->argument->start, "this art already has a key '%s'",
                           given->argument->text);
    }
    if (key.background.a == 0 && key.foreground.a == 0) {
        return asc_fail_at(load->error, given->start, "'key' needs colour= or ink=");
    }
    plan->keys[plan->rules.key_count++] = key;
    return true;
}

static bool check_size(const loader *load, const statement *rows, art_plan *plan) {
    if (plan->frame_count == 0) {
        plan->columns = asc_level_row_width(rows->line);
        plan->rows = rows->row_count;
    }
    if (plan->columns > ASC_ART_MAX_SIDE || plan->rows > ASC_ART_MAX_SIDE) {
        asc_fail(load->error, ASC_ERROR_LIMIT, "art may have at most %d columns and rows",
                 ASC_ART_MAX_SIDE);
        return asc_locate_error(load->error, rows->start);
    }
    if (rows->row_count != plan->rows) {
        return asc_fail_at(load->error, rows->start,
                           "there are %d rows here, and %d in the first frame",
                           (int)rows->row_count, (int)plan->rows);
    }
    return asc_level_check_rows(load, rows, plan->columns);
}

// `heading` is `glyphs` or `colours`, and its rows are the next statement.
static bool read_layer(loader *load, const statement *heading, art_plan *plan) {
    const statement *rows = heading + 1;
    if (!asc_level_read_table(load, heading, NULL, NULL) || !check_size(load, rows, plan)) {
        return false;
    }
    const bool is_glyphs = heading->type->role == ROLE_GLYPHS;
    if (is_glyphs || !plan->takes_colours) {
        if (plan->frame_count == ASC_ART_MAX_FRAMES) {
            asc_fail(load->error, ASC_ERROR_LIMIT, "art may have at most %d frames",
                     ASC_ART_MAX_FRAMES);
            return asc_locate_error(load->error, heading->start);
        }
        const statement *colours =
            plan->frame_count > 0 ? plan->frames[plan->frame_count - 1].colours : NULL;
        plan->frames[plan->frame_count++] = (frame_rows){is_glyphs ? rows : NULL, colours};
    }
    if (!is_glyphs) {
        plan->frames[plan->frame_count - 1].colours = rows;
    }
    plan->takes_colours = is_glyphs;
    return true;
}

static bool read_plan(loader *load, const statement *block, art_plan *plan) {
    bool going = true;
    for (int32_t i = 1; going && i <= block->body_count; i++) {
        const statement *given = &block[i];
        if (given->type->role == ROLE_KEY) {
            going = read_key(load, given, plan);
        } else if (given->type->role == ROLE_TRANSPARENT) {
            going = asc_level_read_glyph(load, given->argument, &plan->rules.transparent) &&
                    asc_level_read_table(load, given, NULL, NULL);
        } else if (given->type->role == ROLE_ROWS) {
            going =
                asc_fail_at(load->error, given->start, "rows must follow 'glyphs' or 'colours'");
        } else if (i == block->body_count || given[1].type->role != ROLE_ROWS) {
            going = asc_fail_at(load->error, given->start, "'%s' must be followed by rows",
                                given->type->keyword);
        } else {
            going = read_layer(load, given, plan);
            i++;
        }
    }
    return going && (plan->frame_count > 0 || asc_fail_at(load->error, block->start,
                                                          "this art has no 'glyphs' or 'colours'"));
}

static asc_text_line line_of(const art_plan *plan, const statement *rows, int32_t row) {
    const char *text = rows != NULL ? rows->line[row].words->text : "";
    return (asc_text_line){text, text + strlen(text), rows != NULL ? plan->columns : 0};
}

static bool paint_row(const loader *load, const art_plan *plan, frame_rows layers, int32_t row,
                      asc_cell *cells) {
    const asc_text_line colours = line_of(plan, layers.colours, row);
    const int32_t unknown = asc_art_paint_row(&plan->rules, line_of(plan, layers.glyphs, row),
                                              layers.colours != NULL ? &colours : NULL, cells);
    if (layers.colours == NULL || unknown == ASC_NONE) {
        return true;
    }
    row_cursor key = asc_level_row_start(&layers.colours->line[row]);
    for (int32_t column = 0; column < unknown; column++) {
        asc_level_row_advance(&key);
    }
    return asc_fail_at(load->error, key.position, "unknown key '%.*s': this art has no such 'key'",
                       (int)(key.next - key.start), key.start);
}

static bool paint_frames(const loader *load, const art_plan *plan, asc_art *art) {
    for (int32_t i = 0; i < plan->frame_count; i++) {
        asc_cell *cells = asc_cells_data(asc_art_frame(art, i));
        for (int32_t row = 0; row < plan->rows; row++, cells += plan->columns) {
            if (!paint_row(load, plan, plan->frames[i], row, cells)) {
                return false;
            }
        }
    }
    return true;
}

bool asc_level_art(loader *load, const statement *given, scope *within) {
    (void)within;
    art_plan plan = {0};
    asc_art_text_init(&plan.rules, sizeof plan.rules);
    plan.rules.keys = plan.keys;
    if (!asc_level_spend(load, BUDGET_DEFINITIONS, 1, given->start) ||
        !asc_level_read_table(load, given, NULL, NULL) || !read_plan(load, given, &plan) ||
        !asc_level_spend(load, BUDGET_CELLS, (int64_t)plan.columns * plan.rows * plan.frame_count,
                         given->start)) {
        return false;
    }
    asc_art *art =
        asc_art_create(plan.columns, plan.rows, plan.frame_count, &load->allocator, load->error);
    if (art == NULL) {
        return asc_locate_error(load->error, given->start);
    }
    if (!paint_frames(load, &plan, art)) {
        asc_art_destroy(art);
        return false;
    }
    return asc_level_check(
        load, asc_map_adopt_art(load->map, given->argument->text, art, load->error), given->start);
}

bool asc_level_spend_art(loader *load, const asc_art *art, asc_position position) {
    if (art == NULL) {
        return true;
    }
    const asc_cells *first = asc_art_read_frame(art, 0);
    const int64_t cells = (int64_t)asc_cells_columns(first) * asc_cells_rows(first);
    return asc_level_spend(load, BUDGET_CELLS, cells * asc_art_frame_count(art), position);
}
