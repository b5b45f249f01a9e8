// Puts each weapon together from its pieces of art, and plays it as the run says.
#include "view/hands.h"

#include "mall.h"

#include <math.h>

// The art is drawn for this grid at every quality: 16 pixels a row on a screen of 720.
enum { HAND_ROWS = 45 };

#define MUZZLE_DEPTH_METRES 0.6F
// The share of its light that a weapon loses under a full mute, lest it outshine the machines.
#define MUTED_DIMMING 0.5F
#define TRACER_TICKS 7.0F
#define TRACER_RADIUS_METRES 0.014F

typedef struct piece {
    const char *art;
    asc_weapon_part part;
} piece;

typedef struct looks {
    piece pieces[ASC_WEAPON_MAX_PARTS];
    float idle_rate, firing_rate;
    asc_vec2 muzzle, kick;
    // These move it all, in cells, clear of what comes at the player along the floor.
    int32_t right, down;
    uint32_t light;
    float light_intensity, light_radius;
    // The light holds for half of these, then fades. That bridges rapid shots, which would strobe.
    float light_ticks;
    asc_colour tracer; // or none
} looks;

// clang-format off
static const looks arsenal[WEAPON_COUNT] = {
    [WEAPON_SCANNER] = {
        {{"hand-scanner-flash", {.column = -5, .row = -19, .idle = "-", .firing = "001", .glow = 1, .is_flash = true}},
         {"hand-scanner", {.column = 3, .row = -16}},
         {"hand-scanner-display", {.column = 13, .row = -12, .idle = "01", .firing = "22222222333333333333333333", .glow = 1}}},
        .idle_rate = 2, .firing_rate = 30, .muzzle = {5, -15}, .kick = {1.5F, 0.8F}, .right = 15, .down = 1,
        .light = 0xFF3828, .light_intensity = 0.4F, .light_radius = 3.5F, .light_ticks = 30, .tracer = {255, 36, 48, 255}},
    [WEAPON_CANNON] = {
        {{"hand-cannon-flash", {.column = -23, .row = -20, .idle = "-", .firing = "0012", .glow = 1, .is_flash = true}},
         {"hand-cannon-streamers", {.column = -15, .row = -13, .idle = "01", .firing = "0011001100110011"}},
         {"hand-cannon", {.column = -17, .row = -15}},
         {"hand-cannon-grip", {.column = -32, .row = -7, .firing = "000000001122211"}}},
        .idle_rate = 2.5F, .firing_rate = 22, .muzzle = {0, -15}, .kick = {0, 3}, .right = 24, .down = 2,
        .light = 0xFFE0B0, .light_intensity = 0.8F, .light_radius = 6, .light_ticks = 8},
    [WEAPON_LAUNCHER] = {
        {{"hand-launcher-flash", {.column = -18, .row = -20, .idle = "-", .firing = "0112", .glow = 1, .is_flash = true}},
         {"hand-launcher", {.column = -32, .row = -16}},
         {"hand-launcher-tank", {.column = 18, .row = -14, .idle = "0123", .firing = "444444444455555512", .glow = 0.5F}},
         {"hand-launcher-gauge", {.column = -6, .row = -5, .idle = "000100101", .firing = "222222223333344444"}}},
        .idle_rate = 6, .firing_rate = 20, .muzzle = {0, -15}, .kick = {0, 3.5F}, .right = 24, .down = 2,
        .light = 0xFFA040, .light_intensity = 0.8F, .light_radius = 5, .light_ticks = 8},
};
// clang-format on

static bool add_weapon(asc_hand *hand, const asc_map *map, const looks *row, asc_error *error) {
    asc_weapon whole;
    asc_weapon_init(&whole, sizeof whole);
    whole.idle_rate = row->idle_rate;
    whole.firing_rate = row->firing_rate;
    whole.muzzle = (asc_vec2){row->muzzle.x + (float)row->right, row->muzzle.y + (float)row->down};
    whole.kick = row->kick;
    whole.flash = asc_rgb(row->light);
    for (int32_t i = 0; i < ASC_WEAPON_MAX_PARTS && row->pieces[i].art != NULL; i++) {
        whole.parts[i] = row->pieces[i].part;
        whole.parts[i].column += row->right;
        whole.parts[i].row += row->down;
        whole.parts[i].art = asc_map_require_art(map, row->pieces[i].art, error);
        if (whole.parts[i].art == NULL) {
            return false;
        }
    }
    return asc_hand_add_weapon(hand, &whole, error) != ASC_NONE;
}

bool hands_start(hands *held, asc_app *app, asc_error *error) {
    *held = (hands){.layer = asc_app_add_layer(app, 0, HAND_ROWS, error), .fired = ASC_NONE};
    return held->layer != ASC_NONE;
}

bool hands_enter(hands *held, asc_map *map, asc_error *error) {
    held->hand = asc_hand_create(NULL, error);
    bool going = held->hand != NULL && mall_add_art(map, "hands/hands.level", error);
    for (int32_t which = 0; going && which < WEAPON_COUNT; which++) {
        going = add_weapon(held->hand, map, &arsenal[which], error);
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
    asc_hand_step(held->hand, asc_simulation_read_player(played->simulation),
                  1.0F / ASC_TICKS_PER_SECOND);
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
    if (asc_hand_draw(held->hand, &look, asc_app_cells(app, held->layer), &muzzle, error) !=
        ASC_OK) {
        return false;
    }
    const float age = (float)(played->state.tick - held->fired_tick) + look.blend;
    return held->fired == ASC_NONE ||
           submit_shot(held, app, camera, muzzle, age, look.flash, error);
}
