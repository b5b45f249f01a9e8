// A room gathers its legend line by line, and lays its grid where the rows stand, so that the areas
// and rooms after them can cut into it.
#include "formats/level/rooms.h"

#include "formats/level/rows.h"
#include "formats/level/storeys.h"

bool asc_level_room(loader *load, const statement *given, scope *within) {
    scope room = {.style = within->style, .in_room = true, .first_entry = load->legend.count};
    const int32_t outer_puts = load->puts.count;
    const option_set sets[MAX_OPTION_SETS] = {{asc_level_frame_options, &room.frame},
                                              {asc_level_style_options, &room.style}};
    if (!asc_level_read_options(load, given, sets)) {
        return false;
    }
    room.frame = frame_within(within->frame, room.frame);
    room.style.room_z = room.frame.origin.z;
    const bool ran = asc_level_run(load, given + 1, given->body_count, &room);
    load->legend.count = room.first_entry;
    load->puts.count = outer_puts;
    return ran;
}

bool asc_level_group(loader *load, const statement *given, scope *within) {
    frame own = {0};
    if (!asc_level_read_table(load, given, asc_level_frame_options, &own)) {
        return false;
    }
    scope group = *within;
    group.frame = frame_within(within->frame, own);
    return asc_level_run(load, given + 1, given->body_count, &group);
}

static legend_entry *find_entry(const loader *load, const scope *room, uint32_t glyph) {
    for (int32_t i = room->first_entry; i < load->legend.count; i++) {
        if (load->legend.items[i].glyph == glyph) {
            return &load->legend.items[i];
        }
    }
    return NULL;
}

static legend_entry plain_entry(const scope *room, uint32_t glyph) {
    legend_entry entry = {glyph, false, room->style, ASC_NONE, ASC_NONE};
    entry.style.solid = glyph == '#';
    return entry;
}

// The entry for the key of a `tile` or `put`, made if need be, or NULL.
static legend_entry *enter_key(loader *load, const statement *given, const scope *room) {
    uint32_t glyph = 0;
    if (room->has_grid) {
        asc_fail_at(load->error, given->start, "'%s' must come before the room's rows",
                    given->type->keyword);
        return NULL;
    }
    if (!asc_level_read_glyph(load, given->argument, &glyph)) {
        return NULL;
    }
    if (find_entry(load, room, glyph) == NULL &&
        !(asc_level_check_key_count(load, load->legend.count - room->first_entry, given->start) &&
          LOADER_APPEND(load, legend, plain_entry(room, glyph)))) {
        return NULL;
    }
    return find_entry(load, room, glyph);
}

bool asc_level_tile(loader *load, const statement *given, scope *within) {
    legend_entry *entry = enter_key(load, given, within);
    if (entry == NULL) {
        return false;
    }
    if (entry->has_tile) {
        return asc_fail_at(load->error, given->argument->start, "this room already has a tile '%s'",
                           given->argument->text);
    }
    entry->has_tile = true;
    const option_set sets[MAX_OPTION_SETS] = {{asc_level_style_options, &entry->style},
                                              {asc_level_solid_option, &entry->style}};
    return asc_level_read_options(load, given, sets);
}

bool asc_level_put(loader *load, const statement *given, scope *within) {
    legend_entry *entry = enter_key(load, given, within);
    if (entry == NULL) {
        return false;
    }
    put added = {.next = ASC_NONE};
    if (!asc_level_spend(load, BUDGET_PIECES, 1, given->start) ||
        !asc_level_read_piece(load, given + 1, false, &added.piece) ||
        !LOADER_APPEND(load, puts, added)) {
        return false;
    }
    int32_t *link =
        entry->last_put == ASC_NONE ? &entry->first_put : &load->puts.items[entry->last_put].next;
    *link = entry->last_put = load->puts.count - 1;
    return true;
}

static bool run_puts(loader *load, const legend_entry *entry, asc_rect run, float z) {
    const float floor = z + (entry->style.solid ? 0 : entry->style.raise);
    for (int32_t x = run.x; x < run.x + run.width; x++) {
        const frame middle = {
            {((float)x + 0.5F) * load->tile_size, ((float)run.y + 0.5F) * load->tile_size, floor},
            0};
        for (int32_t i = entry->first_put; i != ASC_NONE; i = load->puts.items[i].next) {
            if (!asc_level_place_piece(load, &load->puts.items[i].piece, middle)) {
                return false;
            }
        }
    }
    return true;
}

// Lays a run of tiles that all have the key under `first`.
static bool lay_run(loader *load, const scope *room, const row_cursor *first, asc_rect run) {
    const legend_entry plain = plain_entry(room, first->glyph);
    const legend_entry *entry = find_entry(load, room, first->glyph);
    if (entry == NULL && first->glyph != '.' && first->glyph != '#' && first->glyph != ' ') {
        return asc_fail_at(load->error, first->position,
                           "unknown key '%.*s': this room has no 'tile' or 'put' for it above",
                           (int)(first->next - first->start), first->start);
    }
    entry = entry != NULL ? entry : &plain;
    const float z = room->frame.origin.z;
    return ((first->glyph == ' ' && !entry->has_tile) ||
            asc_level_lay(load, run, &entry->style, z, first->position)) &&
           run_puts(load, entry, run, z);
}

static bool lay_row(loader *load, const scope *room, const asc_line *row, int32_t x, int32_t y) {
    for (row_cursor cursor = asc_level_row_start(row); cursor.glyph != 0;) {
        const row_cursor first = cursor;
        asc_rect run = {x, y, 0, 1};
        for (; cursor.glyph == first.glyph; asc_level_row_advance(&cursor)) {
            run.width++;
        }
        if (!lay_run(load, room, &first, run)) {
            return false;
        }
        x += run.width;
    }
    return true;
}

asc_vec2 asc_level_grid_size(const loader *load, const statement *rows) {
    return (asc_vec2){(float)asc_level_row_width(rows->line) * load->tile_size,
                      (float)rows->row_count * load->tile_size};
}

bool asc_level_grid(loader *load, const statement *given, scope *within) {
    if (within->has_grid) {
        return asc_fail_at(load->error, given->start,
                           "a room has one grid, and no statement may come between its rows");
    }
    within->has_grid = true;
    const asc_vec2 size = asc_level_grid_size(load, given);
    asc_rect tiles = {0};
    bool going = asc_level_check_rows(load, given, asc_level_row_width(given->line)) &&
                 asc_level_find_tiles(load, within->frame, size, given->start, &tiles);
    for (int32_t i = 0; going && i < given->row_count; i++) {
        going = lay_row(load, within, &given->line[i], tiles.x, tiles.y + tiles.height - 1 - i);
    }
    return going;
}
