// What a struct needs, beyond its defaults or zeroes, for a call to accept it.
#include "faults/calls/samples.h"

#include <string.h>

const asc_instrument sample_instrument = {
    .name = "bass", .sound = {.layers = {{.gain = 1, .pitch = 440, .decay = 1}}}};

#define WHEN(kind, ...)                                                                            \
    if (strcmp(type, #kind) == 0) {                                                                \
        kind *it = any; /* NOLINT(bugprone-macro-parentheses): it is a type */                     \
        __VA_ARGS__;                                                                               \
    }

static void fill_world(const char *type, void *any) {
    WHEN(asc_vec3, *it = SAMPLE_PLACE)
    WHEN(asc_vec2, *it = (asc_vec2){1, 1})
    WHEN(asc_rect, *it = (asc_rect){0, 0, 1, 1})
    WHEN(asc_map_options, it->width = it->depth = 4)
    WHEN(asc_level_text, it->text = "ascast 1\nart new\n glyphs\n |x|\nend\n")
    WHEN(asc_door, it->name = "new")
    WHEN(asc_zone, it->name = "new")
    WHEN(asc_mark, it->name = "new")
    WHEN(asc_material, it->name = "new")
    WHEN(asc_thing, it->kind = "new")
    WHEN(asc_sheet, it->name = "new", it->art = OBJECT(asc_art))
    WHEN(asc_sprite, it->sheet = 0, it->position = OTHER_PLACE)
    WHEN(asc_light, it->position = (asc_vec3){3, 3, 1})
    WHEN(asc_tape, it->text = "new")
    WHEN(asc_sign, it->text = "new", it->centre = (asc_vec3){5, 3, 1})
    WHEN(asc_panel, it->from = (asc_vec3){5, 1, 0}, it->to = OTHER_PLACE)
    WHEN(asc_beam, it->from = (asc_vec3){5, 1, 1}, it->to = OTHER_PLACE)
    WHEN(asc_ray, it->from = SAMPLE_PLACE, it->direction = (asc_vec3){1, 0, 0})
    WHEN(asc_view, it->eye = (asc_vec3){2, 2, 1})
}

static void fill_play(const char *type, void *any) {
    WHEN(asc_body, *it = asc_body_default(), it->position = SAMPLE_PLACE)
    WHEN(asc_controller, it->body.position = it->eye = it->last_eye = SAMPLE_PLACE)
    WHEN(asc_actor, it->body.position = (asc_vec3){1.5F, 4.5F, 0})
    WHEN(asc_projectile, it->centre = (asc_vec3){2, 2, 1})
    WHEN(asc_burst, it->light.a = 255, it->light_radius = it->light_seconds = 1)
    WHEN(asc_attack, it->damage = 1)
    WHEN(asc_action, it->name = "new")
    WHEN(asc_touch_button, it->action = "jump")
    WHEN(asc_sound, *it = sample_instrument.sound)
    WHEN(asc_track_options, it->instruments = &sample_instrument, it->instrument_count = 1)
    WHEN(asc_script_host, it->input = OBJECT(asc_input))
}

static void fill_screen(const char *type, void *any) {
    static const char *const frames[] = {"ab"};
    WHEN(asc_cell, *it = (asc_cell){'#', {9, 9, 9, 255}, {0, 0, 0, 255}})
    WHEN(asc_colour, *it = (asc_colour){9, 9, 9, 255})
    WHEN(asc_art_text, it->frames = frames, it->frame_count = 1)
    WHEN(asc_layer, *it = (asc_layer){OBJECT(asc_cells), {0, 0, 48, 32}})
    WHEN(asc_weapon, it->parts[0].art = OBJECT(asc_art), it->rows = 9)
    WHEN(asc_plan_view, it->area = (asc_rect){0, 0, 8, 4})
    WHEN(asc_corruption, it->stripes = it->swaps = it->decay = it->intrusion = 1)
    WHEN(asc_flash, it->seconds = 1, it->colour = (asc_colour){9, 9, 9, 255})
    WHEN(asc_display_options, it->kind = ASC_DISPLAY_NONE, it->width = it->height = 64)
    WHEN(asc_program, it->draw = sample_draw)
}

void sample_struct(const api_type *type, void *it) {
    memset(it, 0, type->size);
    if (type->init != NULL) {
        type->init(it);
    }
    for (const api_leaf *leaf = type->leaves; leaf < type->leaves + type->leaf_count; leaf++) {
        if (leaf->sort == SORT_ALLOCATOR) {
            *(const asc_allocator **)((char *)it + leaf->offset) = &sample_allocator;
        }
    }
    fill_world(type->name, it);
    fill_play(type->name, it);
    fill_screen(type->name, it);
}
