// One small object of each opaque type.
#include "faults/calls/samples.h"

#include <check.h>
#include <string.h>

enum { MOST_OBJECTS = 32, COLUMNS = 24, ROWS = 8 };

budget sample_budget;
const asc_allocator sample_allocator = {budget_reallocate, &sample_budget};

static asc_error failure;

#define OPTIONS(type)                                                                              \
    type options;                                                                                  \
    type##_init(&options, sizeof options);                                                         \
    options.allocator = &sample_allocator

static void *make_map(void) {
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.text = sample_level;
    level.allocator = &sample_allocator;
    return asc_level_parse(&level, &failure);
}

static void *make_input(void) {
    asc_input *input = asc_input_create(&sample_allocator, &failure);
    asc_input_add_steering_actions(input, &failure);
    asc_input_add_menu_actions(input, &failure);
    return input;
}

static void *make_simulation(void) {
    OPTIONS(asc_simulation_options);
    options.max_actors = options.max_triggers = 8;
    asc_simulation *world = asc_simulation_create(OBJECT(asc_map), &options, &failure);
    asc_controller_teleport(asc_simulation_player(world), OBJECT(asc_map), SAMPLE_PLACE, 0,
                            &failure);
    asc_actor actor;
    asc_actor_init(&actor, sizeof actor);
    actor.team = 1;
    actor.body.position = OTHER_PLACE;
    asc_simulation_add_actor(world, &actor, &failure);
    return world;
}

static void *make_stage(void) {
    asc_stage *stage = asc_stage_create(&sample_allocator, &failure);
    asc_stage_add_entity(stage, 0, OBJECT(asc_art), (asc_vec2){1, 1}, &failure);
    asc_stage_add_animation(stage, OBJECT(asc_art), (const float[]){1}, 1, &failure);
    return stage;
}

static void *make_hand(void) {
    asc_hand *hand = asc_hand_create(&sample_allocator, &failure);
    asc_weapon weapon;
    asc_weapon_init(&weapon, sizeof weapon);
    weapon.parts[0].art = OBJECT(asc_art);
    weapon.rows = ROWS;
    asc_hand_reset(hand, asc_hand_add_weapon(hand, &weapon, &failure));
    return hand;
}

static void *make_menu(void) {
    asc_menu *menu = asc_menu_create(OBJECT(asc_input), &sample_allocator, &failure);
    asc_menu_add_button(menu, "old", &failure);
    return menu;
}

static void *make_particles(void) {
    OPTIONS(asc_particles_options);
    options.capacity = 32;
    asc_particles *pool = asc_particles_create(OBJECT(asc_map), &options, &failure);
    asc_burst burst;
    asc_burst_init(&burst, sizeof burst);
    asc_particles_emit(pool, asc_particles_add_burst(pool, &burst, &failure), OTHER_PLACE,
                       (asc_vec3){0, 0, 1});
    return pool;
}

static void *make_mixer(void) {
    OPTIONS(asc_mixer_options);
    asc_mixer *mixer = asc_mixer_create(&options, &failure);
    asc_mixer_play_at(mixer, &sample_instrument.sound, OTHER_PLACE);
    return mixer;
}

static void *make_track(void) {
    OPTIONS(asc_track_options);
    options.instruments = &sample_instrument;
    options.instrument_count = 1;
    return asc_track_parse(sample_track, &options, &failure);
}

static void *make_raster(void) {
    asc_raster *raster = asc_raster_create(OBJECT(asc_font), &sample_allocator, &failure);
    asc_raster_resize(raster, COLUMNS, ROWS, &failure);
    return raster;
}

static asc_display_options no_display(void) {
    OPTIONS(asc_display_options);
    options.kind = ASC_DISPLAY_NONE;
    options.width = options.height = 64;
    return options;
}

static void *make_display(void) {
    const asc_display_options options = no_display();
    return asc_display_create(&options, &failure);
}

static void *make_app(void) {
    const asc_display_options options = no_display();
    return asc_app_create(sample_tick, sample_draw, NULL, &options, &failure);
}

// Defines make_NAME() for an object that one call makes.
#define MAKE(name, ...)                                                                            \
    static void *make_##name(void) {                                                               \
        return __VA_ARGS__;                                                                        \
    }
#define MAKE_WITH(name, type, ...)                                                                 \
    static void *make_##name(void) {                                                               \
        OPTIONS(type);                                                                             \
        return __VA_ARGS__;                                                                        \
    }

MAKE(cells, asc_cells_create(COLUMNS, ROWS, &sample_allocator, &failure))
MAKE(art, asc_art_create(2, 2, 1, &sample_allocator, &failure))
MAKE(debug, asc_debug_create(OBJECT(asc_input), &sample_allocator, &failure))
MAKE(touch, asc_touch_create(OBJECT(asc_input), &sample_allocator, &failure))
MAKE(font, asc_font_create(NULL, 0, &sample_allocator, &failure))
MAKE(atlas, asc_atlas_create(OBJECT(asc_font), &sample_allocator, &failure))
MAKE(corrupter, asc_corrupter_create(&sample_allocator, &failure))
MAKE(script, asc_script_load("old.script", &sample_allocator, &failure))
MAKE(recorder,
     asc_recorder_create(sample_write, NULL, OBJECT(asc_input), &sample_allocator, &failure))
MAKE(store, asc_store_create("old", 1, &sample_allocator, &failure))
MAKE(speaker, asc_speaker_create(&sample_allocator, NULL))
MAKE_WITH(renderer, asc_renderer_options, asc_renderer_create(&options, &failure))
MAKE_WITH(ansi, asc_ansi_options, asc_ansi_create(&options, &failure))
MAKE_WITH(maze, asc_maze_options, asc_maze_create(&options, &failure))
MAKE_WITH(navigator, asc_navigator_options,
          asc_navigator_create(OBJECT(asc_map), &options, &failure))
MAKE_WITH(plan, asc_plan_options, asc_plan_create(OBJECT(asc_map), &options, &failure))

#define MAKER(name)                                                                                \
    { "asc_" #name, make_##name }

static const struct {
    const char *type;
    void *(*make)(void);
} makers[] = {
    MAKER(ansi),      MAKER(app),       MAKER(art),        MAKER(atlas),   MAKER(cells),
    MAKER(corrupter), MAKER(debug),     MAKER(display),    MAKER(font),    MAKER(hand),
    MAKER(input),     MAKER(map),       MAKER(maze),       MAKER(menu),    MAKER(mixer),
    MAKER(navigator), MAKER(particles), MAKER(plan),       MAKER(raster),  MAKER(recorder),
    MAKER(renderer),  MAKER(script),    MAKER(simulation), MAKER(speaker), MAKER(stage),
    MAKER(store),     MAKER(touch),     MAKER(track),
};

// In the order of their making, so that each comes after those that it needs.
static struct {
    const api_type *type;
    void *object; // NULL once it is forgotten
} live[MOST_OBJECTS];
static int live_count;

void samples_adopt(const char *type, void *object) {
    const api_type *const *found = api_types;
    while (strcmp((*found)->name, type) != 0) {
        found++;
    }
    live[live_count].type = *found;
    live[live_count++].object = object;
}

void samples_forget(const void *object) {
    for (int index = 0; index < live_count; index++) {
        live[index].object = live[index].object != object ? live[index].object : NULL;
    }
}

void *sample_object(const char *type) {
    for (int index = 0; index < live_count; index++) {
        if (live[index].object != NULL && strcmp(live[index].type->name, type) == 0) {
            return live[index].object;
        }
    }
    for (size_t row = 0; row < sizeof makers / sizeof *makers; row++) {
        if (strcmp(makers[row].type, type) == 0) {
            void *object = makers[row].make();
            if (failure.status != ASC_OK) {
                ck_abort_msg("the sample %s: %s", type, failure.message);
            }
            samples_adopt(type, object);
            return object;
        }
    }
    ck_abort_msg("objects.c has no sample %s", type);
    return NULL;
}

void samples_use(void) {
    for (int index = 0, count = live_count; index < count; index++) {
        if (live[index].object != NULL) {
            sample_use(live[index].type->name, live[index].object);
        }
    }
}

void samples_free(void) {
    for (; live_count > 0; live_count--) {
        live[live_count - 1].type->destroy(live[live_count - 1].object);
    }
}
