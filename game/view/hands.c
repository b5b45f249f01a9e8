// Puts each weapon together from its pieces of art, and plays it as the run says.
#include "view/hands.h"

#include "base/mall.h"
#include "look/text_grid.h"

#include <math.h>

// The large art is drawn for one grid at every quality: 16 pixels a row on a screen of 720. The
// small is for a terminal.
enum { HAND_ROWS = 45, SMALL_HAND_ROWS = 24 };
enum { LARGE, SMALL, SIZE_COUNT };

// An upright screen takes more rows, so that the weapon is not the whole of its width.
static const grid_rule hand_grid = {
    .usual_rows = HAND_ROWS, .least_rows = HAND_ROWS, .least_columns = 72, .least_row_pixels = 1};

#define MUZZLE_DEPTH_METRES 0.6F
// The share of its light that a weapon loses under a full mute, lest it outshine the machines.
#define MUTED_DIMMING 0.5F
#define TRACER_TICKS 7.0F
#define TRACER_RADIUS_METRES 0.014F

typedef struct piece {
    const char *art;
    asc_weapon_part part;
} piece;

typedef struct drawing {
    piece pieces[ASC_WEAPON_MAX_PARTS];
    asc_vec2 muzzle;
} drawing;

typedef struct looks {
    drawing sizes[SIZE_COUNT];
    float idle_rate, firing_rate;
    asc_vec2 kick;
    uint32_t light;
    float light_intensity, light_radius;
    // The light holds for half of these, then fades. That bridges rapid shots, which would strobe.
    float light_ticks;
    asc_colour tracer; // or none
} looks;

// How the pieces that both sizes have are played.
#define FLASH(steps) .idle = "-", .firing = (steps), .glow = 1, .is_flash = true
#define DISPLAY .idle = "01", .firing = "22222222333333333333333333", .glow = 1
#define PUMP .firing = "000000001122211"
#define TANK .idle = "0123", .firing = "444444444455555512", .glow = 0.5F
#define GAUGE .idle = "000100101", .firing = "222222223333344444"

// clang-format off
static const looks arsenal[WEAPON_COUNT] = {
    [WEAPON_SCANNER] = {
        {{{{"hand-scanner-flash", {.column = 10, .row = -18, FLASH("001")}},
           {"hand-scanner", {.column = 18, .row = -15}},
           {"hand-scanner-display", {.column = 28, .row = -11, DISPLAY}}}, {20, -14}},
         {{{"small-scanner-flash", {.column = 2, .row = -9, FLASH("001")}},
           {"small-scanner", {.column = 7, .row = -7}},
           {"small-scanner-display", {.column = 12, .row = -4, DISPLAY}}}, {8, -6}}},
        .idle_rate = 2, .firing_rate = 30, .kick = {1.5F, 0.8F},
        .light = 0xFF3828, .light_intensity = 0.4F, .light_radius = 3.5F, .light_ticks = 30, .tracer = {255, 36, 48, 255}},
    [WEAPON_CANNON] = {
        {{{{"hand-cannon-flash", {.column = -8, .row = -20, FLASH("0012")}},
           {"hand-cannon-streamers", {.column = 10, .row = -11, .idle = "01", .firing = "0011001100110011"}},
           {"hand-cannon", {.column = 11, .row = -15}},
           {"hand-cannon-grip", {.column = 5, .row = -7, PUMP}}}, {15, -13}},
         {{{"small-cannon-flash", {.column = -3, .row = -11, FLASH("0012")}},
           {"small-cannon", {.column = 6, .row = -8}},
           {"small-cannon-grip", {.column = 3, .row = -3, PUMP}}}, {8, -7}}},
        .idle_rate = 2.5F, .firing_rate = 22, .kick = {4, 2.5F},
        .light = 0xFFE0B0, .light_intensity = 0.8F, .light_radius = 6, .light_ticks = 8},
    [WEAPON_LAUNCHER] = {
        {{{{"hand-launcher-flash", {.column = -3, .row = -20, FLASH("0112")}},
           {"hand-launcher", {.column = 5, .row = -14}},
           {"hand-launcher-tank", {.column = 38, .row = -12, TANK}},
           {"hand-launcher-gauge", {.column = 29, .row = -4, GAUGE}}}, {15, -13}},
         {{{"small-launcher-flash", {.column = -2, .row = -11, FLASH("0112")}},
           {"small-launcher", {.column = 3, .row = -8}},
           {"small-launcher-tank", {.column = 24, .row = -5, TANK}},
           {"small-launcher-gauge", {.column = 15, .row = -2, GAUGE}}}, {8, -7}}},
        .idle_rate = 6, .firing_rate = 20, .kick = {4.5F, 3},
        .light = 0xFFA040, .light_intensity = 0.8F, .light_radius = 5, .light_ticks = 8},
};
// clang-format on

static bool put_together(asc_weapon *whole, const asc_map *map, const looks *row, int32_t size,
                         asc_error *error) {
    const drawing *drawn = &row->sizes[size];
    asc_weapon_init(whole, sizeof *whole);
    whole->idle_rate = row->idle_rate;
    whole->firing_rate = row->firing_rate;
    whole->muzzle = drawn->muzzle;
    whole->kick = row->kick;
    whole->flash = asc_rgb(row->light);
    whole->rows = size == LARGE ? HAND_ROWS : SMALL_HAND_ROWS;
    for (int32_t i = 0; i < ASC_WEAPON_MAX_PARTS && drawn->pieces[i].art != NULL; i++) {
        whole->parts[i] = drawn->pieces[i].part;
        whole->parts[i].art = asc_map_art(map, drawn->pieces[i].art, error);
        if (whole->parts[i].art == NULL) {
            return false;
        }
    }
    return true;
}

static bool add_weapon(asc_hand *hand, const asc_map *map, weapon which, asc_error *error) {
    asc_weapon large, small;
    return put_together(&large, map, &arsenal[which], LARGE, error) &&
           put_together(&small, map, &arsenal[which], SMALL, error) &&
           asc_hand_add_weapon(hand, &large, error) != ASC_NONE &&
           asc_hand_add_size(hand, (asc_id)which, &small, error) == ASC_OK;
}

bool hands_start(hands *held, asc_app *app, asc_error *error) {
    *held = (hands){.layer = asc_app_add_layer(app, 0, HAND_ROWS, error), .fired = ASC_NONE};
    return held->layer != ASC_NONE;
}

bool hands_enter(hands *held, asc_map *map, asc_error *error) {
    held->hand = asc_hand_create(NULL, error);
    bool going = held->hand != NULL && mall_add_art(map, "hands/hands.level", error);
    for (weapon which = 0; going && which < WEAPON_COUNT; which++) {
        going = add_weapon(held->hand, map, which, error);
    }
    return going;
}

void hands_end(hands *held) {
    asc_hand_destroy(held->hand);
    held->hand = NULL;
}

// A visitor to the peaceful mall comes empty-handed, and draws only to shoot.
static asc_id weapon_shown(const hands *held, const run *played) {
    const bool is_put_away = (played->setup.is_peaceful || !modes[played->setup.mode].is_armed) &&
                             held->fired == ASC_NONE;
    return played->state.outcome != OUTCOME_PLAYING || is_put_away ? ASC_NONE : played->now.weapon;
}

void hands_reset(hands *held, const run *played) {
    held->fired = ASC_NONE;
    asc_hand_reset(held->hand, weapon_shown(held, played));
}

void hands_tick(hands *held, const run *played) {
    asc_hand_step(held->hand, asc_simulation_read_player(played->simulation), ASC_TICK_SECONDS);
    const asc_event *event = NULL;
    for (int32_t i = 0; (event = asc_simulation_event(played->simulation, i)) != NULL; i++) {
        if (event->kind == EVENT_FIRED && event->actor == ASC_PLAYER) {
            held->fired = event->subject;
            held->fired_tick = played->state.tick;
            asc_hand_select(held->hand, event->subject);
            asc_hand_fire(held->hand);
        } else if (event->kind == ASC_EVENT_IMPACT && event->other == ASC_PLAYER &&
                   event->actor == ASC_NONE) {
            held->target = event->position;
        }
    }
    asc_hand_select(held->hand, weapon_shown(held, played));
}

// `muzzle` is in shares of the screen, and `age` in ticks.
static bool submit_shot(const hands *held, asc_app *app, const asc_view *camera, asc_vec2 muzzle,
                        float age, float flash, asc_error *error) {
    const looks *row = &arsenal[held->fired];
    const asc_cells *grid = asc_app_cells(app, ASC_VIEW_LAYER);
    const int32_t columns = asc_cells_columns(grid), rows = asc_cells_rows(grid);
    asc_beam tracer;
    asc_beam_init(&tracer, sizeof tracer);
    const asc_vec3 place = {muzzle.x * (float)columns, muzzle.y * (float)rows, MUZZLE_DEPTH_METRES};
    asc_view_unproject(camera, columns, rows, place, &tracer.from);
    tracer.to = held->target;
    tracer.radius = TRACER_RADIUS_METRES * fmaxf(1 - age / TRACER_TICKS, 0);
    tracer.colour = row->tracer;

    asc_light light;
    asc_light_init(&light, sizeof light);
    light.position = tracer.from;
    light.colour = asc_rgb(row->light);
    light.intensity = row->light_intensity * flash * fminf(2 - 2 * age / row->light_ticks, 1);
    light.radius = row->light_radius;

    asc_renderer *renderer = asc_app_renderer(app);
    return (row->tracer.a == 0 || age >= TRACER_TICKS ||
            asc_renderer_add_beam(renderer, &tracer, error) == ASC_OK) &&
           (light.intensity <= 0 || asc_renderer_add_light(renderer, &light, error) == ASC_OK);
}

bool hands_draw(const hands *held, asc_app *app, const run *played, const settings *chosen,
                const asc_view *camera, asc_error *error) {
    asc_hand_look look;
    asc_hand_look_init(&look, sizeof look);
    look.blend = asc_app_blend(app);
    const float dimming = MUTED_DIMMING * (float)camera->mute.a / UINT8_MAX;
    look.light = asc_vec3_scale(asc_map_light_at(played->map, camera->eye),
                                camera->brightness * (1 - dimming));
    look.bob = setting_share(chosen, SETTING_HEAD_BOB);
    look.flash = setting_share(chosen, SETTING_FLASH);
    asc_vec2 muzzle;
    const text_grid grid = text_grid_for(app, &hand_grid);
    if (asc_app_set_grid(app, held->layer, (int32_t)fmax(round(grid.columns), 1),
                         (int32_t)grid.rows, error) != ASC_OK ||
        asc_hand_draw(held->hand, &look, asc_app_cells(app, held->layer), &muzzle, error) !=
            ASC_OK) {
        return false;
    }
    const float age = (float)(played->state.tick - held->fired_tick) + look.blend;
    return held->fired == ASC_NONE ||
           submit_shot(held, app, camera, muzzle, age, look.flash, error);
}
