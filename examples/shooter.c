// A whole small shooter: clear the crypt of its monsters. The map and the art are in shooter.level.
#include <ascast/platform.h>

#include <stdio.h>

enum { PLAYER, CRAWLER, GAZER, BRUTE, HEART, FIREBALL, KINDS };   // Of actor.
enum { FIRE = ASC_BUTTON_GAME, RESTART = FIRE * 2, ACTIONS = 2 }; // Bits of a command.
enum { SPARKS, GORE, BLAST, CHIME, EFFECTS };                     // Each is a burst and a sound.
enum { MONSTERS = 1, OVERLAY = 1, OVERLAY_ROWS = 35, TERMINAL_ROWS = 24 }; // A team; the HUD.
enum { FULL_HEALTH = 100, HEALING = 25, GUN_DAMAGE = 10, GUN_TICKS = 8, WOUND_TICKS = 40 };
static const float sight_metres = 18, bite_metres = 1.8F, gun_metres = 60, fireball_speed = 9;

// What the level calls each kind, both as a thing and as a sheet of sprites.
static const char *const names[KINDS] = {NULL, "crawler", "gazer", "brute", "heart", "fireball"};

static const struct breed {
    int32_t health, damage, rest_ticks; // It rests between attacks.
    float speed, range, girth, height;  // It attacks within its range: by fireball, if that is far.
} breeds[KINDS] = {[CRAWLER] = {30, 6, 35, 4.2F, 1.8F, 0.65F, 1.75F},
                   [GAZER] = {40, 10, 80, 1.5F, 14, 0.55F, 1.75F},
                   [BRUTE] = {600, 12, 32, 2.4F, 12, 1, 2.8F},
                   [HEART] = {1, .girth = 0.6F, .height = 1}};

static const asc_action actions[ACTIONS] = {
    {"fire", FIRE, {ASC_MOUSE_LEFT, ASC_KEY_LEFT_CONTROL, 'X', ASC_GAMEPAD_RIGHT_TRIGGER}},
    {"restart", RESTART, {'R', ASC_GAMEPAD_START}}};

static const asc_burst bursts[EFFECTS] = {
    [SPARKS] = {sizeof(asc_burst), ASC_SHAPE_SPARK, .count = 8, .glyphs = "*+.", .cone = 1.3F,
                .speed = {2, 6}, .life = {0.1F, 0.4F}, .gravity = 10, .glow = 1,
                .colours = {{255, 220, 90, 255}}},
    [GORE] = {sizeof(asc_burst), ASC_SHAPE_FLAKE, ASC_BURST_BOUNCES, .count = 12, .glyphs = "%&*,",
              .cone = 3, .speed = {1, 5}, .life = {0.5F, 2}, .gravity = 12,
              .colours = {{150, 255, 60, 255}}},
    [BLAST] = {sizeof(asc_burst), .count = 14, .glyphs = "@#%*:.", .cone = 3, .speed = {1, 4},
               .life = {0.2F, 0.5F}, .radius = {0.4F, 0.2F}, .glow = 1,
               .colours = {{255, 250, 180, 255}, {255, 140, 20, 255}, {150, 20, 20, 140}}},
    [CHIME] = {sizeof(asc_burst), ASC_SHAPE_STAR, .count = 12, .glyphs = "*+", .cone = 1,
               .speed = {2, 4}, .life = {0.4F, 0.8F}, .glow = 1,
               .colours = {{255, 150, 190, 255}}}};

static const asc_sound sounds[EFFECTS] = {
    [SPARKS] = {.layers = {{ASC_WAVE_SAW, 0.3F, 900, 90, .sweep = 0.12F, .decay = 0.3F}},
                .variety = 0.1F},
    [GORE] = {.layers = {{ASC_WAVE_SQUARE, 0.3F, 160, 60, .sweep = 0.1F, .decay = 0.3F}},
              .radius = 8},
    [BLAST] = {.layers = {{ASC_WAVE_NOISE, 2, .filter = ASC_FILTER_LOW_PASS, .cutoff = 700,
                           .decay = 1}},
               .radius = 5},
    [CHIME] = {.layers = {{ASC_WAVE_TRIANGLE, 0.5F, 520, 1040, .sweep = 0.1F, .decay = 0.8F}}}};

// What the simulation keeps with each actor. It starts as zeroes.
typedef struct mind {
    asc_chase chase;
    int32_t is_awake, rest_ticks;
} mind;

static asc_map *map;
static asc_simulation *world;
static asc_navigator *navigator;
static asc_particles *particles;
static asc_hand *hand;
static asc_actor *player;
static int32_t gun_ticks, wound_ticks; // Until the gun can fire, and until the red has faded.

static asc_status begin(asc_app *app, asc_error *error) {
    asc_simulation_reset(world);
    asc_particles_clear(particles);
    wound_ticks = 0;
    player = asc_simulation_actor(world, ASC_PLAYER);
    asc_status status = asc_app_set_simulation(app, world, "spawn", error);
    for (int32_t kind = CRAWLER; kind <= HEART && status == ASC_OK; kind++) {
        asc_actor actor;
        asc_actor_init(&actor, sizeof actor);
        actor.kind = kind;
        actor.team = MONSTERS;
        actor.health = breeds[kind].health;
        actor.girth = breeds[kind].girth;
        actor.body.height = breeds[kind].height;
        actor.flags = kind == HEART ? ASC_ACTOR_FIXED | ASC_ACTOR_FEELING : actor.flags;
        status = asc_simulation_add_things(world, names[kind], &actor, error);
    }
    return status;
}

static asc_status start(asc_app *app, asc_error *error) {
    asc_simulation_options options;
    asc_simulation_options_init(&options, sizeof options);
    options.data_size = sizeof(mind);
    map = asc_app_load_level(app, "shooter.level", error);
    world = map ? asc_simulation_create(map, &options, error) : NULL;
    navigator = world ? asc_navigator_create(map, NULL, error) : NULL;
    particles = navigator ? asc_particles_create(map, NULL, error) : NULL;
    const asc_art *flash = particles ? asc_map_art(map, "flash", error) : NULL;
    const asc_art *barrel = flash ? asc_map_art(map, "gun", error) : NULL;
    const asc_art *spark = barrel ? asc_map_art(map, "small-flash", error) : NULL;
    const asc_art *stub = spark ? asc_map_art(map, "small-gun", error) : NULL;
    hand = stub ? asc_hand_create(NULL, error) : NULL;
    asc_weapon gun = {
        sizeof gun, .firing_rate = 24, .kick = {0, 0.7F}, .flash = {255, 220, 150, 255},
        .parts = {{flash, .column = 4, .row = -15, .idle = "-", .firing = "01", .glow = 1},
                  {barrel, .column = 8, .row = -12, .glow = 0.5F}}};
    gun.rows = OVERLAY_ROWS;
    const asc_weapon small_gun = {
        sizeof small_gun, .firing_rate = 24, .rows = TERMINAL_ROWS,
        .parts = {{spark, .column = 2, .row = -8, .idle = "-", .firing = "01", .glow = 1},
                  {stub, .column = 6, .row = -6, .glow = 0.5F}}};
    bool is_ready =
        hand && asc_hand_add_weapon(hand, &gun, error) != ASC_NONE &&
        asc_hand_add_size(hand, 0, &small_gun, error) == ASC_OK &&
        asc_input_add_actions(asc_app_input(app), actions, ACTIONS, error) != ASC_NONE &&
        asc_app_add_layer(app, 0, OVERLAY_ROWS, error) != ASC_NONE;
    for (int32_t effect = 0; effect < EFFECTS && is_ready; effect++) {
        is_ready = asc_particles_add_burst(particles, &bursts[effect], error) != ASC_NONE;
    }
    asc_hand_select(hand, 0);
    return is_ready ? begin(app, error) : error->status;
}

static void stop(asc_app *app) {
    (void)app;
    asc_hand_destroy(hand);
    asc_particles_destroy(particles);
    asc_navigator_destroy(navigator);
    asc_simulation_destroy(world);
}

// A monster sleeps until it sees the player or is hurt. Then it closes in, and attacks.
static asc_status think(asc_id id, asc_error *error) {
    asc_actor *self = asc_simulation_actor(world, id);
    mind *brain = asc_simulation_data(world, id);
    const struct breed *breed = &breeds[self->kind];
    const asc_vec3 from = asc_actor_centre(self);
    const asc_vec3 way = asc_vec3_towards(from, asc_actor_centre(player));
    const float metres = asc_vec3_distance(from, asc_actor_centre(player));
    const bool sees = metres < sight_metres && asc_simulation_sees(world, id, ASC_PLAYER);
    brain->is_awake |= sees || self->health < breed->health;
    if (!brain->is_awake || breed->speed == 0 || self->health == 0) {
        return ASC_OK;
    }
    if (sees && metres < breed->range && ++brain->rest_ticks >= breed->rest_ticks) {
        asc_projectile ball = {sizeof ball, FIREBALL, from, .radius = 0.2F, .lifetime = 5};
        ball.velocity = asc_vec3_scale(way, fireball_speed);
        ball.hit = (asc_attack){id, breed->damage, .push = 3};
        brain->rest_ticks = 0;
        if (metres < bite_metres) {
            asc_simulation_hurt(world, ASC_PLAYER, &ball.hit, way, NULL);
        } else {
            asc_simulation_launch(world, &ball, NULL);
        }
    }
    const float speed = sees && metres < bite_metres ? 0 : breed->speed;
    return asc_simulation_chase(world, id, ASC_PLAYER, speed, &brain->chase, navigator, error);
}

static void show(asc_app *app, int32_t effect, const asc_event *event) {
    if (effect == SPARKS) { // Their sound is the gun's own, which is in the player's hand.
        asc_mixer_play(asc_app_mixer(app), &sounds[effect], NULL, NULL);
    } else {
        asc_mixer_play_at(asc_app_mixer(app), &sounds[effect], event->position);
    }
    asc_particles_emit(particles, effect, event->position, event->direction);
}

static void react(asc_app *app, const asc_event *event) {
    if (event->kind == ASC_EVENT_IMPACT) {
        show(app, event->other == ASC_PLAYER ? SPARKS : BLAST, event);
    } else if (event->kind == ASC_EVENT_HURT && event->actor == ASC_PLAYER) {
        wound_ticks = WOUND_TICKS;
        asc_mixer_play(asc_app_mixer(app), &sounds[GORE], NULL, NULL);
    } else if (event->kind == ASC_EVENT_HURT) {
        show(app, GORE, event);
    } else if (event->kind == ASC_EVENT_KILLED) {
        show(app, BLAST, event);
        asc_simulation_remove_actor(world, event->actor);
    } else if (event->kind == ASC_EVENT_TOUCH && event->other == ASC_PLAYER &&
               player->health <= FULL_HEALTH - HEALING) {
        player->health += HEALING;
        show(app, CHIME, event);
        asc_simulation_remove_actor(world, event->actor);
    }
}

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    const bool is_alive = player->health > 0;
    const bool is_over = !is_alive || asc_simulation_foe_count(world, ASC_PLAYER) == 0;
    if (is_over && (command->buttons & RESTART)) {
        return begin(app, error);
    }
    asc_status status = asc_simulation_step(world, is_alive ? command : &(asc_command){0}, error);
    const asc_controller *body = asc_simulation_player(world);
    gun_ticks -= gun_ticks > 0;
    wound_ticks -= wound_ticks > 0 && is_alive;
    if (is_alive && (command->buttons & FIRE) && gun_ticks == 0) {
        gun_ticks = GUN_TICKS;
        asc_hand_fire(hand);
        asc_simulation_shoot(world, &(asc_attack){ASC_PLAYER, GUN_DAMAGE, .push = 3}, body->eye,
                             asc_aim(body->yaw, body->pitch), gun_metres, NULL, NULL);
    }
    for (asc_id id = asc_simulation_next_actor(world, ASC_PLAYER); id != ASC_NONE && !status;
         id = asc_simulation_next_actor(world, id)) {
        status = think(id, error);
    }
    for (int32_t index = 0; asc_simulation_event(world, index); index++) {
        react(app, asc_simulation_event(world, index));
    }
    asc_particles_step(particles, ASC_TICK_SECONDS);
    asc_mixer_set_listener(asc_app_mixer(app), body->eye, body->yaw);
    asc_hand_step(hand, body, ASC_TICK_SECONDS);
    return status;
}

static asc_status draw_overlay(asc_cells *cells, bool uses_touch, asc_error *error) {
    const int foes = asc_simulation_foe_count(world, ASC_PLAYER);
    char status[64];
    snprintf(status, sizeof status, " HEALTH [%-20.*s] %3d   MONSTERS %d ",
             (player->health + 4) / 5, "####################", player->health, foes);
    char middle[64] = "+";
    if (player->health == 0 || foes == 0) {
        snprintf(middle, sizeof middle, "  %s  -  %s to %s again  ",
                 player->health == 0 ? "YOU DIED" : "THE CRYPT IS CLEAR",
                 uses_touch ? "RESTART" : "R", player->health == 0 ? "try" : "play");
    }
    const asc_text_style centred = {sizeof centred, asc_rgb(0xFFFFFF), (asc_colour){0, 0, 0, 160},
                                    .align = ASC_ALIGN_CENTRE, .vertical_align = ASC_ALIGN_CENTRE};
    asc_cells_clear(cells);
    asc_cells_print(cells, 0, asc_cells_rows(cells) - 1, status, asc_rgb(0xFFD060), asc_rgb(0));
    asc_hand_draw(player->health > 0 ? hand : NULL, NULL, cells, NULL, NULL);
    return asc_cells_print_in(cells, NULL, middle, &centred, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    asc_renderer *renderer = asc_app_renderer(app);
    const float blend = asc_app_blend(app);
    view->eye = asc_controller_eye(asc_simulation_player(world), blend, 1);
    view->vignette = (asc_colour){255, 0, 0, (uint8_t)(200 * wound_ticks / WOUND_TICKS)};
    if (asc_renderer_add_actors(renderer, world, names, KINDS, blend, error) ||
        asc_renderer_add_particles(renderer, particles, blend, 1, error) ||
        asc_renderer_draw(renderer, map, view, asc_app_cells(app, ASC_VIEW_LAYER), error)) {
        return error->status;
    }
    return draw_overlay(asc_app_cells(app, OVERLAY), asc_input_uses_touch(asc_app_input(app)),
                        error);
}

int main(int count, char **arguments) {
    static const char help[] = "WASD walks, Shift runs, the mouse looks, and a click or X fires.";
    const asc_program game = {sizeof game, "Crypt", help, start, tick, draw, .stop = stop};
    return asc_main(&game, count, arguments);
}
