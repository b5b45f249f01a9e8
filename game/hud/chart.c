// Colours the plan from the level: stores in turn from a palette, and shutters by their cards.
#include "hud/chart.h"

#include "base/failure.h"

#include <ascast/hash.h>

#include <stdlib.h>

#define CONCOURSE_SHARE 0.3F
#define SECRET_SWITCH_METRES 12.0F
// A secret room's walls and door lie within these of its box.
#define WALL_REACH_METRES 1.0F
#define DOOR_REACH_METRES 0.45F

#define NIGHT_DULLING 0.72F
static const asc_colour night_floor = {30, 34, 48, 255};

#define SIGHT_METRES 32.0F
#define SIGHT_DEGREES 110.0F
// What is this near is noticed on every side.
#define NOTICE_METRES 5.0F

enum { FURNITURE_ALPHA = 24, LOOK_TICKS = 6 };

// Deep enough for white lettering, and duller than the cards and the markers.
static const uint32_t store_colours[] = {0x9C4A62, 0x2F7F78, 0x96702C, 0x4C5CA8,
                                         0x4A8040, 0x7C4C9C, 0xA05A38};

bool chart_is_store(const chart *maps, int32_t storey, asc_id zone) {
    return maps->flags == 0 && zone != maps->concourses[storey] &&
           asc_plan_zone_extent(maps->plan, storey, zone) != NULL;
}

static void colour_storey(chart *maps, int32_t storey) {
    float largest = CONCOURSE_SHARE * asc_plan_storey_extent(maps->plan, storey)->area;
    maps->concourses[storey] = ASC_NONE;
    for (asc_id zone = 0; zone < maps->style.zone_count; zone++) {
        const asc_plan_extent *extent = asc_plan_zone_extent(maps->plan, storey, zone);
        if (extent != NULL && extent->area > largest) {
            largest = extent->area;
            maps->concourses[storey] = zone;
        }
    }
    for (asc_id zone = 0; zone < maps->style.zone_count; zone++) {
        if (chart_is_store(maps, storey, zone) && maps->zone_colours[zone].a == 0) {
            const size_t turn = (size_t)maps->store_count++;
            maps->zone_colours[zone] =
                asc_rgb(store_colours[turn % (sizeof store_colours / sizeof *store_colours)]);
        }
    }
}

// A plain switch near a secret, with no part in the story, is taken to open the way to it.
static bool opens_secret(const story *told, const part *device) {
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        if (each->role == ROLE_SECRET &&
            asc_vec3_distance(each->position, device->position) < SECRET_SWITCH_METRES) {
            return device->sets == ASC_NONE;
        }
    }
    return false;
}

static void colour_doors(chart *maps, const story *told) {
    for (const part *each = told->parts; each < told->parts + told->part_count; each++) {
        if (each->role != ROLE_ACTOR || each->door == ASC_NONE) {
            continue;
        }
        if (each->card != CARD_NONE) {
            maps->door_colours[each->door] = cards[each->card].colour;
        } else if (opens_secret(told, each)) {
            maps->door_colours[each->door] = maps->style.wall;
        }
    }
}

static bool is_walled_in(const asc_map *map, const part *secret) {
    const asc_vec3 middle = asc_vec3_add(secret->position, (asc_vec3){0, 0, secret->size.z / 2});
    const float east = secret->size.x / 2 + WALL_REACH_METRES;
    const float north = secret->size.y / 2 + WALL_REACH_METRES;
    const asc_vec3 ways[] = {{east, 0, 0}, {-east, 0, 0}, {0, north, 0}, {0, -north, 0}};
    for (size_t way = 0; way < sizeof ways / sizeof *ways; way++) {
        if (asc_map_line_is_clear(map, middle, asc_vec3_add(middle, ways[way]), ASC_BLOCKS_SIGHT)) {
            return false;
        }
    }
    return true;
}

bool chart_start(chart *maps, const run *played, asc_error *error) {
    asc_plan_style *style = &maps->style;
    asc_plan_style_init(style, sizeof *style);
    style->zone_count = asc_map_zone_count(played->map);
    style->door_count = asc_map_door_count(played->map);
    const size_t count = (size_t)style->zone_count + (size_t)style->door_count + 1;
    maps->zone_colours = allocate(count * sizeof(asc_colour), error);
    if (maps->zone_colours == NULL) {
        return false;
    }
    maps->door_colours = maps->zone_colours + style->zone_count;
    style->zone_colours = maps->zone_colours;
    style->door_colours = maps->door_colours;
    style->paper = (asc_colour){smoke.r, smoke.g, smoke.b, UINT8_MAX};
    style->wall = asc_rgb(0xC4C8D6);
    style->glass = asc_rgb(0x8CA4B4);
    style->furniture.a = FURNITURE_ALPHA;
    style->door = shutter_colour;
    style->stairs = stairs_colour;
    colour_doors(maps, &played->story);
    if (modes[played->setup.mode].is_endless && played->level == NULL) {
        maps->flags = ASC_PLAN_SEEN_ONLY;
        return chart_follow(maps, played, error);
    }
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        maps->is_walled_in[index] = each->role == ROLE_SECRET && is_walled_in(played->map, each);
    }
    return true;
}

static asc_plan_box box_around(const part *secret) {
    const float east = secret->size.x / 2 + DOOR_REACH_METRES;
    const float north = secret->size.y / 2 + DOOR_REACH_METRES;
    return (asc_plan_box){asc_vec3_add(secret->position, (asc_vec3){-east, -north, 0}),
                          asc_vec3_add(secret->position, (asc_vec3){east, north, secret->size.z})};
}

// Dimmer, lest it outshine the night.
static void darken(chart *maps) {
    asc_plan_style *style = &maps->style;
    for (asc_id zone = 0; zone < style->zone_count; zone++) {
        if (maps->zone_colours[zone].a != 0) {
            maps->zone_colours[zone] =
                asc_colour_mix(maps->zone_colours[zone], night_floor, NIGHT_DULLING);
        }
    }
    style->floor = night_floor;
    style->water = asc_rgb(0x1C3C60);
    style->wall = style->glass = style->stairs = asc_rgb(0x747C94);
    maps->is_dark = true;
}

bool chart_follow(chart *maps, const run *played, asc_error *error) {
    asc_plan_box hidden[STORY_MAX_PARTS];
    asc_plan_options options;
    asc_plan_options_init(&options, sizeof options);
    options.hidden = hidden;
    // A maze's catwalks and pits are no storeys of their own.
    options.heights = (const float[]){0};
    options.storey_count = maps->flags != 0;
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        if (maps->is_walled_in[index] && takes_part(played, each) && !played->now.is_done[index]) {
            hidden[options.hidden_count++] = box_around(each);
        }
    }
    const uint64_t key = asc_hash(0, hidden, options.hidden_count * sizeof *hidden);
    if (maps->plan != NULL && key == maps->plan_key) {
        return true;
    }
    asc_plan_destroy(maps->plan);
    maps->plan = asc_plan_create(played->map, &options, error);
    maps->plan_key = key;
    for (int32_t storey = 0; storey < asc_plan_storey_count(maps->plan); storey++) {
        colour_storey(maps, storey);
    }
    if (played->setup.mode == MODE_AFTER_HOURS && !maps->is_dark) {
        darken(maps);
    }
    return maps->plan != NULL;
}

// It goes by the run's ticks and the body's yaw, so the frame rate makes no difference.
void chart_look(chart *maps, const run *played) {
    if (maps->flags == 0 || (!is_beginning(played) && played->state.tick % LOOK_TICKS != 0)) {
        return;
    }
    if (is_beginning(played)) {
        asc_plan_forget(maps->plan);
    }
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    // They fail only for a player who is nowhere, and sees nothing.
    (void)asc_plan_see(maps->plan, player->eye, player->yaw, asc_radians(SIGHT_DEGREES),
                       SIGHT_METRES, NULL);
    (void)asc_plan_see(maps->plan, player->eye, 0, asc_radians(360), NOTICE_METRES, NULL);
}

bool chart_knows(const chart *maps, asc_vec3 place) {
    return maps->flags == 0 || asc_plan_has_seen(maps->plan, place);
}

void chart_end(chart *maps) {
    asc_plan_destroy(maps->plan);
    free(maps->zone_colours);
}

asc_plan_view chart_fine_view(const canvas *sheet, const asc_plan_view *view) {
    asc_plan_view fine = *view;
    fine.area = canvas_fine_area(sheet, view->area);
    fine.scale /= (float)sheet->detail;
    return fine;
}

static asc_rect mark(asc_cells *cells, const asc_plan_view *view, asc_vec3 position, float yaw,
                     asc_cell cell, bool is_held) {
    asc_plan_marker marker;
    asc_plan_marker_init(&marker, sizeof marker);
    marker.position = (asc_vec2){position.x, position.y};
    marker.yaw = yaw;
    marker.cell = cell;
    marker.is_held = is_held;
    return asc_plan_draw_marker(view, &marker, cells);
}

asc_rect chart_place(const asc_plan_view *view, asc_vec3 point) {
    return mark(NULL, view, point, 0, (asc_cell){0}, true);
}

// Its glyph is 0 for a part that has no mark.
static asc_cell sign_of(const chart *maps, const run *played, int32_t index) {
    const part *each = &played->story.parts[index];
    const bool is_done = played->now.is_done[index];
    if (each->kind == KIND_NODE) {
        return (asc_cell){*NODE_SIGN, is_done ? mint : alarm, soot};
    }
    if (each->role == ROLE_SANCTUARY) {
        return (asc_cell){*SAFE_SIGN, soot, pale_mint};
    }
    if (maps->flags != 0 && each->role == ROLE_EXIT) {
        return (asc_cell){*PORTAL_SIGN, white, portal_colour};
    }
    if (maps->flags != 0 && each->kind == KIND_KEYCARD && !is_done && is_due(played, each)) {
        return (asc_cell){*KEYCARD_SIGN, soot, cards[each->card].colour};
    }
    return (asc_cell){0};
}

void chart_mark(const chart *maps, const run *played, const canvas *sheet,
                const asc_plan_view *view, float yaw, bool holds_objective) {
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        const asc_cell cell = sign_of(maps, played, index);
        if (cell.glyph != 0 && takes_part(played, each) && chart_knows(maps, each->position) &&
            asc_plan_storey_at(maps->plan, each->position.z) == view->storey) {
            mark(sheet->text, view, each->position, 0, cell, false);
        }
    }
    if (run_objective(played) != NULL && maps->flags == 0) {
        const asc_vec3 target = played->state.target;
        const int32_t climb = asc_plan_storey_at(maps->plan, target.z) - view->storey;
        const uint32_t elsewhere = climb > 0 ? U'▲' : U'▼';
        if (climb == 0 || holds_objective) {
            const asc_cell cell = {climb == 0 ? U'◆' : elsewhere, soot, brass};
            mark(sheet->text, view, target, 0, cell, true);
        }
    }
    if (asc_plan_storey_at(maps->plan, player_feet(played).z) == view->storey) {
        mark(sheet->text, view, player_feet(played), yaw, (asc_cell){0, soot, chalk}, true);
    }
}
