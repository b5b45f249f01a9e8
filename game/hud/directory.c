// The floor plan: a board for each storey with its numbered stores, and a key under them all.
#include "hud/night/vigil.h"
#include "hud/parts.h"
#include "rules/tunnels/themes.h"

#include <math.h>
#include <stdio.h>

enum { ENTRY_COLUMNS = 18, BOARD_GAP_COLUMNS = 2, NUMBER_ASIDE_COLUMNS = 4, MOST_KEY_ENTRIES = 12 };

// A little level is not blown up beyond this.
#define LEAST_METRES_A_COLUMN 0.4F

// How the boards lie. All share one scale and centre, so that what is above is drawn above.
typedef struct layout {
    int32_t across, down;
    asc_rect first; // the first board
    int32_t list_rows;
    asc_plan_view view; // on that board
} layout;

static int32_t store_count(const chart *maps, int32_t storey) {
    int32_t count = 0;
    for (asc_id zone = 0; zone < maps->style.zone_count; zone++) {
        count += chart_is_store(maps, storey, zone);
    }
    return count;
}

// The storeys that have boards.
typedef struct span {
    int32_t first, count;
} span;

// The night has too many storeys to fit, and what lies below is not to be given away.
static span shown_storeys(const frame *now) {
    const asc_plan *plan = now->maps->plan;
    return now->maps->is_dark && asc_plan_storey_count(plan) > 0
               ? (span){asc_plan_storey_at(plan, player_feet(now->played).z), 1}
               : (span){0, asc_plan_storey_count(plan)};
}

// In a maze, the bounds of the whole would tell where in it the player is.
static const asc_plan_extent *extent_of(const chart *maps, int32_t storey) {
    const asc_plan_extent *seen = asc_plan_seen_extent(maps->plan, storey);
    return seen != NULL ? seen : asc_plan_storey_extent(maps->plan, storey);
}

static bool try_layout(layout *tried, const chart *maps, span shown, asc_rect room,
                       int32_t across) {
    *tried = (layout){across, (shown.count + across - 1) / across, .first = room};
    tried->first.width = (room.width + BOARD_GAP_COLUMNS) / across - BOARD_GAP_COLUMNS;
    tried->first.height = room.height / tried->down;
    const int32_t list_columns = most(tried->first.width / ENTRY_COLUMNS, 1);
    asc_vec2 low = extent_of(maps, shown.first)->low;
    asc_vec2 high = extent_of(maps, shown.first)->high;
    for (int32_t storey = shown.first; storey < shown.first + shown.count; storey++) {
        const asc_plan_extent *extent = extent_of(maps, storey);
        low = (asc_vec2){fminf(low.x, extent->low.x), fminf(low.y, extent->low.y)};
        high = (asc_vec2){fmaxf(high.x, extent->high.x), fmaxf(high.y, extent->high.y)};
        const int32_t rows = (store_count(maps, storey) + list_columns - 1) / list_columns;
        tried->list_rows = most(tried->list_rows, least(rows, tried->first.height / 4));
    }
    asc_plan_view *view = &tried->view;
    asc_plan_view_init(view, sizeof *view);
    view->flags = maps->flags;
    view->area = (asc_rect){room.x, room.y + 1, tried->first.width,
                            tried->first.height - 1 - tried->list_rows};
    if (view->area.height < 2 || asc_plan_view_fit(view, low, high, NULL) != ASC_OK) {
        return false;
    }
    view->scale = fmaxf(view->scale, LEAST_METRES_A_COLUMN);
    return true;
}

// The one that shows the plans largest. False if there is no room for any.
static bool choose_layout(layout *best, const chart *maps, span shown, asc_rect room) {
    bool has_one = false;
    for (int32_t across = shown.count; across > 0; across--) {
        layout tried;
        if (try_layout(&tried, maps, shown, room, across) &&
            (!has_one || tried.view.scale < best->view.scale)) {
            *best = tried;
            has_one = true;
        }
    }
    return has_one;
}

static void draw_heading(const frame *now, int32_t storey, asc_rect board) {
    asc_cells *cells = now->sheet.text;
    const asc_zone *concourse = asc_map_zone(now->played->map, now->maps->concourses[storey]);
    const bool is_here = asc_plan_storey_at(now->maps->plan, player_feet(now->played).z) == storey;
    char line[LINE_BYTES];
    const int32_t rise = storey - asc_plan_storey_at(now->maps->plan, 0);
    (void)snprintf(line, sizeof line, "%s %d", rise < 0 ? "BASEMENT" : "LEVEL",
                   rise < 0 ? -rise : now->played->now.depth + rise + 1);
    pen at = {cells, board.x, board.y, 1};
    write_plate(&at, line, is_here ? soot : chalk, is_here ? chalk : slate);
    const asc_rect rest = {at.column + 1, board.y, board.x + board.width - at.column - 1, 1};
    const char *name = concourse != NULL ? concourse->name : "";
    write_within(cells, rest, now->maps->flags != 0 ? theme_at(now->played->now.depth)->name : name,
                 pewter);
}

// Where a marker has taken the store's middle, spaces push the number to the left of it.
static void draw_number(const frame *now, const asc_plan_view *view, asc_id zone, int32_t number) {
    asc_cells *cells = now->sheet.text;
    const asc_vec3 middle = asc_plan_zone_extent(now->maps->plan, view->storey, zone)->middle;
    const asc_rect place = chart_place(view, middle);
    bool is_taken = false;
    for (int32_t column = most(place.x - 1, 0);
         column <= least(place.x + 1, now->sheet.columns - 1); column++) {
        is_taken = is_taken ||
                   asc_cells_read_data(cells)[place.y * now->sheet.columns + column].glyph != 0;
    }
    char label[LINE_BYTES];
    for (int32_t spaces = is_taken ? NUMBER_ASIDE_COLUMNS : 0; spaces >= 0; spaces--) {
        (void)snprintf(label, sizeof label, "%d%*s", number, spaces, "");
        if (asc_plan_draw_label(now->maps->plan, view, zone, label, chalk, cells)) {
            return;
        }
    }
}

// In small letters under the player's arrow, where there is a fine layer for them.
static void draw_here(const frame *now, const asc_plan_view *view) {
    static const char here[] = "YOU ARE HERE";
    const asc_vec3 feet = player_feet(now->played);
    if (now->sheet.detail > 1 && asc_plan_storey_at(now->maps->plan, feet.z) == view->storey) {
        const asc_rect place = canvas_fine_area(&now->sheet, chart_place(view, feet));
        pen at = {now->sheet.fine, place.x - width_of(here) / 2, place.y + place.height, 1};
        write_plate(&at, here, chalk, now->maps->style.paper);
    }
}

// Numbers each store on the plan and in the list, going on from `*number`.
static void draw_stores(const frame *now, const asc_plan_view *view, asc_rect list,
                        int32_t *number) {
    const canvas *sheet = &now->sheet;
    const int32_t columns = most(list.width / ENTRY_COLUMNS, 1);
    int32_t entry = 0;
    for (asc_id zone = 0; zone < now->maps->style.zone_count; zone++) {
        if (!chart_is_store(now->maps, view->storey, zone)) {
            continue;
        }
        char label[LINE_BYTES];
        draw_number(now, view, zone, ++*number);
        if (entry < columns * list.height) {
            const int32_t width = list.width / columns;
            pen at = {sheet->text, list.x + entry / list.height * width,
                      list.y + entry % list.height, 1};
            const int32_t end = at.column + width - 1;
            (void)snprintf(label, sizeof label, " %2d ", *number);
            write_text(&at, label, chalk, now->maps->zone_colours[zone]);
            write_within(sheet->text, (asc_rect){at.column + 1, at.row, end - at.column - 1, 1},
                         asc_map_zone(now->played->map, zone)->name, chalk);
        }
        entry++;
    }
}

static bool draw_boards(const frame *now, asc_rect room, asc_error *error) {
    layout chosen = {0};
    const span shown = shown_storeys(now);
    if (!choose_layout(&chosen, now->maps, shown, room)) {
        return true;
    }
    int32_t number = 0;
    for (int32_t index = 0; index < shown.count; index++) {
        const int32_t storey = shown.first + index;
        asc_rect board = chosen.first;
        board.x += index % chosen.across * (board.width + BOARD_GAP_COLUMNS);
        board.y += (chosen.down - 1 - index / chosen.across) * board.height;
        asc_plan_view view = chosen.view;
        view.storey = storey;
        view.area.x = board.x;
        view.area.y = board.y + 1;
        const asc_plan_view fine = chart_fine_view(&now->sheet, &view);
        if (asc_plan_draw(now->maps->plan, &fine, &now->maps->style, now->sheet.fine, error) !=
            ASC_OK) {
            return false;
        }
        draw_heading(now, storey, board);
        draw_here(now, &view);
        // The numbers make way for the markers, which are then put back on top.
        chart_mark(now->maps, now->played, &now->sheet, &view, now->camera->yaw,
                   now->maps->is_dark);
        draw_stores(
            now, &view,
            (asc_rect){board.x, view.area.y + view.area.height, board.width, chosen.list_rows},
            &number);
        chart_mark(now->maps, now->played, &now->sheet, &view, now->camera->yaw,
                   now->maps->is_dark);
    }
    return true;
}

typedef struct key_entry {
    const char *sign, *meaning;
    asc_colour ink, paper;
} key_entry;

static int32_t list_key(const run *played, key_entry entries[MOST_KEY_ENTRIES]) {
    int32_t count = 0;
    entries[count++] = (key_entry){"↑", "you are here", soot, chalk};
    if (played->totals.nodes > 0 && !played->setup.is_peaceful) {
        entries[count++] = (key_entry){NODE_SIGN, "node", alarm, soot};
        entries[count++] = (key_entry){NODE_SIGN, "shut down", mint, soot};
    }
    const bool is_maze = modes[played->setup.mode].is_endless;
    if (is_maze) {
        entries[count++] = (key_entry){PORTAL_SIGN, "portal", white, portal_colour};
        entries[count++] = (key_entry){KEYCARD_SIGN, "keycard", soot, cards[CARD_BLUE].colour};
    }
    if (played->setup.mode == MODE_AFTER_HOURS) {
        entries[count++] = (key_entry){SAFE_SIGN, "safe", soot, pale_mint};
        entries[count++] = (key_entry){"──", "shut", soot, shutter_colour};
    } else if (asc_map_door_count(played->map) > 0 && !played->setup.is_peaceful) {
        for (card which = CARD_NONE + 1; which < CARD_COUNT; which++) {
            const char *meaning = which == CARD_COUNT - 1 ? "locked" : "";
            entries[count++] = (key_entry){"─", meaning, soot, cards[which].colour};
        }
        entries[count++] = (key_entry){"──", "shut", soot, shutter_colour};
    }
    entries[count++] = (key_entry){"║║", "stairs", stairs_colour, clear};
    if (!is_maze) {
        entries[count++] = (key_entry){"»»", "escalator", stairs_colour, clear};
    }
    return count;
}

// Returns how many rows it takes. With NULL cells, it only counts them.
static int32_t draw_key(const frame *now, asc_cells *cells, int32_t row) {
    const asc_rect inside = now->sheet.inside;
    key_entry entries[MOST_KEY_ENTRIES];
    const int32_t count = list_key(now->played, entries);
    pen at = {cells, inside.x, row, 1};
    for (const key_entry *each = entries; each < entries + count; each++) {
        // Signs with no meaning of their own stay with the next that has one.
        int32_t width = width_of(each->sign) + width_of(each->meaning);
        for (const key_entry *next = each; next->meaning[0] == '\0'; next++) {
            width += width_of(next[1].sign) + width_of(next[1].meaning);
        }
        if (at.column + width >= inside.x + inside.width) {
            at = (pen){cells, inside.x, at.row + 1, 1};
        }
        write_text(&at, each->sign, each->ink, each->paper);
        if (each->meaning[0] != '\0') {
            write_plate(&at, each->meaning, pewter, clear);
            at.column++;
        }
    }
    return at.row - row + 1;
}

// Play goes on under the plan, so it shows health or danger too. Returns the row below.
static int32_t draw_title(const frame *now) {
    const asc_rect inside = now->sheet.inside;
    const run *played = now->played;
    pen at = {now->sheet.text, inside.x, inside.y, 1};
    write_plate(&at, now->maps->flags != 0 ? "WHAT YOU HAVE SEEN" : "DIRECTORY", soot, brass);
    if (played->setup.mode == MODE_AFTER_HOURS) {
        const omen sign = omen_of(played);
        at.column = inside.x + inside.width - width_of(sign.text);
        write_text(&at, sign.text, sign.ink, clear);
    } else if (!played->setup.is_peaceful) {
        char line[LINE_BYTES];
        const int32_t health = asc_simulation_read_actor(played->simulation, ASC_PLAYER)->health;
        (void)snprintf(line, sizeof line, "%s♥ %d", played->state.hunters > 0 ? "HUNTED  " : "",
                       most(health, 0));
        at.column = inside.x + inside.width - width_of(line);
        write_text(&at, line, played->state.hunters > 0 ? alarm : mint, clear);
    }
    return inside.y + 1;
}

bool draw_directory(const frame *now, asc_error *error) {
    const canvas *sheet = &now->sheet;
    const asc_rect inside = sheet->inside;
    lay_glass(sheet->fine, canvas_fine_area(sheet, (asc_rect){0, 0, sheet->columns, sheet->rows}),
              now->maps->style.paper);
    const int32_t gap = inside.y;
    const int32_t top = draw_title(now) + gap;
    int32_t bottom = inside.y + inside.height - draw_key(now, NULL, 0);
    draw_key(now, sheet->text, bottom);
    const part *objective = run_objective(now->played);
    if (objective != NULL) {
        const int32_t rows = least(asc_text_measure(objective->text, inside.width - 2).height, 2);
        bottom -= rows;
        asc_cells_print(sheet->text, inside.x, bottom, OBJECTIVE_SIGN, soot, brass);
        write_within(sheet->text, (asc_rect){inside.x + 2, bottom, inside.width - 2, rows},
                     objective->text, brass);
    }
    return draw_boards(now, (asc_rect){inside.x, top, inside.width, bottom - gap - top}, error);
}
