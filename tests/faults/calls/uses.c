// The work that shows an object to be sound after a call that was given something bad.
#include "faults/calls/samples.h"

#include <check.h>
#include <math.h>
#include <string.h>

#define TICK_SECONDS (1.0F / ASC_TICKS_PER_SECOND)

enum { MIXED_FRAMES = 64 };

static void expect_finite(float number, asc_error *error) {
    if (!isfinite(number)) {
        asc_error_set(error, ASC_ERROR_STATE, "it gives a number that is not finite");
    }
}

static asc_view view_of_map(void) {
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = asc_vec3_add(SAMPLE_PLACE, (asc_vec3){0, 0, 1});
    return view;
}

// Only a draw can tell that a sprite's sheet is not the map's, and the next one starts afresh.
static void use_renderer(void *it, asc_error *error) {
    const asc_view view = view_of_map();
    asc_renderer_draw(it, OBJECT(asc_map), &view, OBJECT(asc_cells), NULL);
    asc_renderer_draw(it, OBJECT(asc_map), &view, OBJECT(asc_cells), error);
}

static void use_map(void *it, asc_error *error) {
    const asc_view view = view_of_map();
    if (asc_map_build(it, error) == ASC_OK) {
        asc_renderer_draw(OBJECT(asc_renderer), it, &view, OBJECT(asc_cells), error);
        expect_finite(asc_map_light_at(it, view.eye).x, error);
    }
}

static void use_simulation(void *it, asc_error *error) {
    asc_controller *player = asc_simulation_player(it);
    asc_simulation_step(it, &(asc_command){.forward = 1}, error);
    asc_simulation_step(it, &(asc_command){.forward = 1}, error);
    expect_finite(asc_vec3_length(player->eye), error);
}

static void use_input(void *it, asc_error *error) {
    asc_steering steering;
    asc_steering_init(&steering, sizeof steering);
    asc_input_tick(it);
    const asc_command command = asc_steering_command(&steering, it);
    expect_finite(command.forward + command.right + command.yaw + command.pitch, error);
}

static void use_mixer(void *it, asc_error *error) {
    float samples[2 * MIXED_FRAMES];
    asc_mixer_mix(it, samples, MIXED_FRAMES);
    expect_finite(samples[2 * MIXED_FRAMES - 1], error);
}

static void use_stage(void *it, asc_error *error) {
    asc_stage_step(it, TICK_SECONDS, error);
    asc_stage_draw(it, OBJECT(asc_cells));
}

static void use_particles(void *it, asc_error *error) {
    asc_particles_emit(it, 1, OTHER_PLACE, (asc_vec3){0, 0, 1});
    asc_particles_step(it, TICK_SECONDS);
    if (asc_renderer_add_particles(OBJECT(asc_renderer), it, 0, 1, error) == ASC_OK) {
        use_renderer(OBJECT(asc_renderer), error);
    }
}

static void use_hand(void *it, asc_error *error) {
    asc_hand_step(it, NULL, TICK_SECONDS);
    asc_hand_draw(it, NULL, OBJECT(asc_cells), NULL, error);
}

static void use_menu(void *it, asc_error *error) {
    asc_menu_update(it);
    asc_menu_draw(it, OBJECT(asc_cells), NULL, NULL, error);
}

static void use_debug(void *it, asc_error *error) {
    const asc_view view = view_of_map();
    asc_debug_show(it, true);
    asc_debug_update(it, true);
    asc_debug_draw(it, &view, OBJECT(asc_cells), error);
}

static void use_plan(void *it, asc_error *error) {
    asc_plan_view view;
    asc_plan_view_init(&view, sizeof view);
    view.area = (asc_rect){0, 0, 8, 4};
    asc_plan_draw(it, &view, NULL, OBJECT(asc_cells), error);
}

static asc_layer layer_of_cells(void) {
    return (asc_layer){OBJECT(asc_cells), {0, 0, 48, 32}};
}

static void use_atlas(void *it, asc_error *error) {
    const asc_layer layer = layer_of_cells();
    asc_atlas_prepare(it, &layer, error);
}

static void use_raster(void *it, asc_error *error) {
    const asc_layer layer = layer_of_cells();
    asc_raster_draw(it, &layer, 1, layer.area.width, layer.area.height, error);
}

static void use_display(void *it, asc_error *error) {
    const asc_layer layer = layer_of_cells();
    asc_display_present(it, &layer, 1, error);
}

// Defines use_NAME() for an object that one call uses.
#define USE(name, ...)                                                                             \
    static void use_##name(void *it, asc_error *error) {                                           \
        __VA_ARGS__;                                                                               \
    }

USE(ansi, asc_ansi_encode(it, OBJECT(asc_cells), &(size_t){0}, error))
USE(app, asc_app_step(it, TICK_SECONDS, error))
USE(cells, asc_ansi_encode(OBJECT(asc_ansi), it, &(size_t){0}, error))
USE(navigator, asc_navigator_find_path(it, SAMPLE_PLACE, OTHER_PLACE, &(asc_path){0}, error))
USE(store, asc_store_encode(it, error))
USE(touch, asc_touch_draw(it, OBJECT(asc_cells), error))
USE(track, asc_mixer_play_track(OBJECT(asc_mixer), 0, it, error);
    use_mixer(OBJECT(asc_mixer), error))

#define USER(name)                                                                                 \
    { "asc_" #name, use_##name }

// For the other types, calling again and freeing are the proof.
static const struct {
    const char *type;
    void (*use)(void *it, asc_error *error);
} users[] = {
    USER(ansi),      USER(app),   USER(atlas),  USER(cells),    USER(debug),      USER(display),
    USER(hand),      USER(input), USER(map),    USER(menu),     USER(mixer),      USER(navigator),
    USER(particles), USER(plan),  USER(raster), USER(renderer), USER(simulation), USER(stage),
    USER(store),     USER(touch), USER(track),
};

void sample_use(const char *type, void *object) {
    asc_error error = {0};
    for (size_t row = 0; row < sizeof users / sizeof *users; row++) {
        if (strcmp(users[row].type, type) == 0) {
            users[row].use(object, &error);
        }
    }
    if (error.status != ASC_OK && error.status != ASC_ERROR_LIMIT) {
        complain("the %s is then unusable: %s", type, error.message);
    }
}
