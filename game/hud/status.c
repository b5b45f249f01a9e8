// The two panels along the bottom: a big number, three lines beside it, and a bar. Where rows are
// few, each is one line.
#include "hud/parts.h"

#include <ascast/hash.h>

#include <stdio.h>
#include <string.h>

enum { LOW_HEALTH = 25, FAIR_HEALTH = 50, DIGIT_ROWS = 3, DIGIT_COLUMNS = 4 };
enum { HEALTH_LINE_COLUMNS = 44, WEAPON_LINE_COLUMNS = 32, SHORT_BAR_COLUMNS = 10 };

static const asc_colour blood = {132, 12, 16, 240};

static const char *const digits[] = {
    "▄▄▄\n█ █\n█▄█", "▄▄\n █\n▄█▄",   "▄▄▄\n▄▄█\n█▄▄", "▄▄▄\n ▄█\n▄▄█", "▄ ▄\n█▄█\n  █",
    "▄▄▄\n█▄▄\n▄▄█", "▄▄▄\n█▄▄\n█▄█", "▄▄▄\n  █\n  █", "▄▄▄\n█▄█\n█▄█", "▄▄▄\n█▄█\n▄▄█",
};
static const char endless[] = " ▄▄ ▄▄\n█  █  █\n ▀▀ ▀▀";

// Right-aligned in `places` digits, and held to the most that they can show.
static void draw_number(asc_cells *cells, asc_rect panel, int32_t places, int32_t number,
                        asc_colour ink) {
    int32_t limit = 1;
    for (int32_t place = 0; place < places; place++) {
        limit *= 10;
    }
    int32_t rest = least(most(number, 0), limit - 1);
    do {
        places--;
        asc_cells_print(cells, panel.x + 1 + places * DIGIT_COLUMNS, panel.y, digits[rest % 10],
                        ink, clear);
        rest /= 10;
    } while (rest > 0);
}

// The column of the lines beside a number. A wide panel keeps them further from it.
static int32_t beside_number(asc_rect panel, int32_t places) {
    return panel.x + 1 + places * DIGIT_COLUMNS + panel.width - PANEL_COLUMNS;
}

static asc_rect bar_area(asc_rect panel) {
    return (asc_rect){panel.x + 1, panel.y + DIGIT_ROWS, panel.width - 2, 1};
}

static bool needs_card(const run *played, card which) {
    for (int32_t index = 0; index < played->story.part_count; index++) {
        if (played->story.parts[index].card == which) {
            return true;
        }
    }
    return played->now.has_card[which];
}

// Each has its initial as well as its colour.
static void draw_cards(const frame *now, pen at) {
    for (card which = CARD_NONE + 1; which < CARD_COUNT; which++) {
        const char initial[] = {cards[which].title[0], '\0'};
        if (now->played->now.has_card[which]) {
            write_plate(&at, initial, soot, cards[which].colour);
        } else if (needs_card(now->played, which)) {
            write_text(&at, "[ ]", asc_colour_fade(cards[which].colour, 0.6F), clear);
        }
    }
}

// How far the run has come.
static void draw_headway(const frame *now, asc_rect line, asc_colour ink) {
    const run *played = now->played;
    char text[LINE_BYTES] = "";
    if (modes[played->setup.mode].is_endless) {
        (void)snprintf(text, sizeof text, "LEVEL %d", played->now.depth + 1);
    } else if (played->totals.nodes > 0) {
        (void)snprintf(text, sizeof text, "NODES %d/%d", played->now.tally.nodes,
                       played->totals.nodes);
    }
    write_within(now->sheet.text, line, text, ink);
}

static void draw_health(const frame *now, asc_rect panel) {
    asc_cells *cells = now->sheet.text;
    const int32_t health = asc_simulation_read_actor(now->played->simulation, ASC_PLAYER)->health;
    const bool is_low = health <= LOW_HEALTH;
    const asc_colour tone = health <= FAIR_HEALTH ? brass : mint;
    const asc_colour ink = is_low ? chalk : tone;
    const char *caption = is_low ? "♥ LOW!" : "♥ HEALTH";
    const float share = (float)health / FULL_HEALTH;
    lay_glass(cells, panel, is_low ? blood : smoke);
    asc_rect nodes = {beside_number(panel, 3), panel.y + 1, PANEL_COLUMNS - 1 - 3 * DIGIT_COLUMNS,
                      1};
    pen cards_at = {cells, nodes.x, panel.y + 2, 1};
    if (panel.height > 1) {
        draw_number(cells, panel, 3, health, ink);
        draw_bar(cells, bar_area(panel), U'━', share, ink);
        asc_cells_print(cells, nodes.x, panel.y, caption, ink, clear);
    } else {
        char text[LINE_BYTES];
        (void)snprintf(text, sizeof text, "%s %3d", caption, most(health, 0));
        const asc_rect bar = {panel.x + 1 + width_of("♥ HEALTH 100 "), panel.y, SHORT_BAR_COLUMNS,
                              1};
        asc_cells_print(cells, panel.x + 1, panel.y, text, ink, clear);
        draw_bar(cells, bar, U'■', share, ink);
        nodes = (asc_rect){bar.x + bar.width + 1, panel.y, nodes.width, 1};
        cards_at = (pen){cells, nodes.x + nodes.width, panel.y, 1};
    }
    draw_headway(now, nodes, is_low ? chalk : pewter);
    draw_cards(now, cards_at);
}

static const char *short_name(weapon which) {
    const char *last_word = strrchr(weapons[which].title, ' ');
    return last_word != NULL ? last_word + 1 : weapons[which].title;
}

// Only the weapon in hand is named: "1  2 CANNON 12 ◀  3:5".
static void draw_weapons_in_line(const frame *now, asc_rect line) {
    const progress *held = &now->played->now;
    lay_glass(now->sheet.text, line, smoke);
    char texts[WEAPON_COUNT][LINE_BYTES] = {""};
    pen at = {now->sheet.text, line.x + line.width, line.y, 1};
    for (weapon which = 0; which < WEAPON_COUNT; which++) {
        const bool is_held = (int32_t)which == held->weapon;
        char rounds[sizeof " -2147483648"] = "";
        if (weapons[which].capacity > 0) {
            (void)snprintf(rounds, sizeof rounds, "%c%d", is_held ? ' ' : ':',
                           held->ammunition[which]);
        }
        if (held->has_weapon[which]) {
            (void)snprintf(texts[which], LINE_BYTES, " %d%s%s%s%s ", which + 1, is_held ? " " : "",
                           is_held ? short_name(which) : "", rounds, is_held ? " ◀" : "");
        }
        at.column -= width_of(texts[which]);
    }
    for (weapon which = 0; which < WEAPON_COUNT; which++) {
        const bool is_empty = weapons[which].capacity > 0 && held->ammunition[which] == 0;
        const asc_colour ink = (int32_t)which == held->weapon ? brass : pewter;
        write_text(&at, texts[which], is_empty ? alarm : ink, clear);
    }
}

static void draw_weapon_line(const frame *now, weapon which, pen at) {
    const progress *held = &now->played->now;
    const char *name = short_name(which);
    char line[LINE_BYTES];
    const int length =
        snprintf(line, sizeof line, "%d %-9.8s", which + 1, held->has_weapon[which] ? name : "-");
    const bool has_count = held->has_weapon[which] && weapons[which].capacity > 0;
    if (has_count && (int32_t)which != held->weapon) {
        (void)snprintf(line + length, sizeof line - (size_t)length, "%2d", held->ammunition[which]);
    }
    if ((int32_t)which == held->weapon) {
        write_text(&at, line, brass, clear);
        write_text(&at, " ◀", brass, clear);
    } else {
        write_text(&at, line, held->has_weapon[which] ? pewter : slate, clear);
    }
}

static void draw_weapons(const frame *now, asc_rect panel) {
    const progress *held = &now->played->now;
    asc_cells *cells = now->sheet.text;
    const int32_t capacity = weapons[held->weapon].capacity;
    const int32_t rounds = held->ammunition[held->weapon];
    lay_glass(cells, panel, smoke);
    if (capacity == 0) {
        asc_cells_print(cells, panel.x + 1, panel.y, endless, brass, clear);
    } else {
        draw_number(cells, panel, 2, rounds, rounds > 0 ? brass : alarm);
    }
    draw_bar(cells, bar_area(panel), U'━', capacity > 0 ? (float)rounds / (float)capacity : 1,
             brass);
    for (weapon which = 0; which < WEAPON_COUNT; which++) {
        draw_weapon_line(now, which,
                         (pen){cells, beside_number(panel, 2), panel.y + (int32_t)which, 1});
    }
}

static uint64_t status_key(const run *played) {
    const progress *held = &played->now;
    const int32_t figures[] = {asc_simulation_read_actor(played->simulation, ASC_PLAYER)->health,
                               held->weapon, held->tally.nodes, played->totals.nodes};
    uint64_t key = asc_hash(0, figures, sizeof figures);
    key = asc_hash(key, held->ammunition, sizeof held->ammunition);
    key = asc_hash(key, held->has_weapon, sizeof held->has_weapon);
    return asc_hash(key, held->has_card, sizeof held->has_card);
}

static void draw_panel(const frame *now, void (*draw)(const frame *, asc_rect), keepsake *kept,
                       asc_rect panel) {
    const uint64_t key = status_key(now->played);
    if (!keepsake_recall(kept, key, now->sheet.text, panel)) {
        draw(now, panel);
        keepsake_keep(kept, key, now->sheet.text, panel);
    }
}

int32_t draw_status(const frame *now) {
    const asc_rect inside = now->sheet.inside;
    if (now->played->setup.is_peaceful) {
        return inside.y + inside.height - 1;
    }
    const bool is_line =
        now->sheet.is_compact && inside.width >= HEALTH_LINE_COLUMNS + WEAPON_LINE_COLUMNS;
    const int32_t rows = is_line ? 1 : PANEL_ROWS;
    const int32_t columns = PANEL_COLUMNS + (inside.x > 1);
    asc_rect left = {inside.x, inside.y + inside.height - rows, columns, rows};
    asc_rect right = {inside.x + inside.width - columns, left.y, columns, rows};
    if (is_line) {
        left = (asc_rect){0, left.y, inside.x + HEALTH_LINE_COLUMNS, 1};
        right = (asc_rect){left.width, left.y, now->sheet.columns - left.width, 1};
    }
    draw_panel(now, draw_health, &now->kept[KEPT_HEALTH], left);
    draw_panel(now, is_line ? draw_weapons_in_line : draw_weapons, &now->kept[KEPT_WEAPONS], right);
    // With the line of hints and notices above them.
    const int32_t above = left.y - spaced(now, 1);
    canvas_keep_clear(&now->sheet, CLEAR_HEALTH,
                      (asc_rect){left.x, above, left.width, left.y + rows - above});
    canvas_keep_clear(&now->sheet, CLEAR_WEAPONS,
                      (asc_rect){right.x, right.y - !is_line, right.width, rows + 1});
    return above;
}
