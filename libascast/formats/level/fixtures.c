// Panels, signs, lights, sprites, things and marks: the options of each, and adding one copy.
#include "formats/level/fixtures.h"

#include "base/values.h"
#include "formats/level/props.h"

#include <ascast/place.h>

#include <math.h>
#include <stdio.h>

static const option panel_options[] = {
    REQUIRED("from", POINT, piece, panel.from),
    {.name = "to", .type = OPTION_MANY, .required = true},
    OPTION("height", NUMBER, piece, panel.height),
    OPTION("end-height", NUMBER, piece, panel.end_height),
    OPTION("material", MATERIAL, piece, panel.material),
    OPTION("cap", COLOUR, piece, panel.cap),
    OPTION("blocks", BLOCKS, piece, panel.blocks),
    OPTION("door", DOOR, piece, panel.door),
    {0},
};

static const option sign_options[] = {
    AT_OPTION,
    YAW_OPTION,
    OPTION("height", NUMBER, piece, sign.height),
    OPTION("max-width", NUMBER, piece, sign.max_width),
    OPTION("colour", COLOUR, piece, sign.colour),
    OPTION("glow", NUMBER, piece, sign.glow),
    FLAG("battery", piece, sign.flags, ASC_SIGN_BATTERY),
    {0},
};

static const option light_options[] = {
    AT_OPTION,
    OPTION("colour", COLOUR, piece, light.colour),
    OPTION("intensity", NUMBER, piece, light.intensity),
    OPTION("radius", NUMBER, piece, light.radius),
    OPTION("group", INTEGER, piece, light.group),
    OPTION("direction", TRIPLE, piece, light.direction),
    OPTION("inner-angle", ANGLE, piece, light.inner_angle),
    OPTION("outer-angle", ANGLE, piece, light.outer_angle),
    {0},
};

static const option sprite_options[] = {
    AT_OPTION,
    YAW_OPTION,
    OPTION("scale", NUMBER, piece, sprite.scale),
    OPTION("frame", INTEGER, piece, sprite.frame),
    OPTION("tint", COLOUR, piece, sprite.tint),
    OPTION("dye", COLOUR, piece, sprite.dye),
    OPTION("halo", COLOUR, piece, sprite.halo),
    OPTION("halo-reach", NUMBER, piece, sprite.halo_reach),
    {0},
};

static const option thing_options[] = {AT_OPTION, YAW_OPTION, UNREAD("", ANY), {0}};
static const option mark_options[] = {AT_OPTION, YAW_OPTION, {0}};

static bool check_added(const loader *load, const piece *placed, asc_id added) {
    return asc_level_check(load, added != ASC_NONE, placed->source.start);
}

static void start_panel(piece *made) {
    asc_panel_init(&made->panel, sizeof made->panel);
}

static bool finish_panel(loader *load, piece *made) {
    made->points.first = load->panel_points.count;
    bool going = LOADER_APPEND(load, panel_points, made->panel.from);
    for (int32_t i = 0; going && i < made->source.option_count; i++) {
        const asc_word *word = &made->source.options[i];
        asc_vec3 point;
        going = !asc_level_has_key(word, "to") || (asc_word_position(word, &point, load->error) &&
                                                   LOADER_APPEND(load, panel_points, point));
    }
    made->points.count = load->panel_points.count - made->points.first;
    made->cost = made->points.count - 1;
    return going;
}

static float plan_distance(asc_vec3 from, asc_vec3 to) {
    return sqrtf((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

// The height changes evenly along the whole run.
static bool add_panel(loader *load, const piece *placed, frame where, const swap_chain *swaps) {
    const asc_vec3 *points = &load->panel_points.items[placed->points.first];
    float length = 0;
    for (int32_t i = 1; i < placed->points.count; i++) {
        length += plan_distance(points[i - 1], points[i]);
    }
    asc_panel panel = placed->panel;
    panel.material = asc_level_swap(load, swaps, panel.material);
    const float growth = panel.end_height != 0 && length > 0 ? panel.end_height - panel.height : 0;
    for (int32_t i = 1; i < placed->points.count; i++) {
        panel.from = frame_point(where, points[i - 1]);
        panel.to = frame_point(where, points[i]);
        const float share = growth != 0 ? plan_distance(points[i - 1], points[i]) / length : 0;
        panel.end_height = panel.height + growth * share;
        if (!check_added(load, placed, asc_map_add_panel(load->map, &panel, load->error))) {
            return false;
        }
        panel.height = panel.end_height;
    }
    return true;
}

static void start_sign(piece *made) {
    asc_sign_init(&made->sign, sizeof made->sign);
    made->sign.text = made->source.argument->text;
}

static bool add_sign(loader *load, const piece *placed, frame where, const swap_chain *swaps) {
    (void)swaps;
    asc_sign sign = placed->sign;
    sign.centre = where.origin;
    sign.yaw = where.yaw;
    return check_added(load, placed, asc_map_add_sign(load->map, &sign, load->error));
}

static void start_light(piece *made) {
    asc_light_init(&made->light, sizeof made->light);
}

static bool add_light(loader *load, const piece *placed, frame where, const swap_chain *swaps) {
    (void)swaps;
    asc_light light = placed->light;
    light.position = where.origin;
    light.direction = frame_point((frame){.yaw = where.yaw}, light.direction);
    return check_added(load, placed, asc_map_add_light(load->map, &light, load->error));
}

static void start_sprite(piece *made) {
    asc_sprite_init(&made->sprite, sizeof made->sprite);
}

static bool finish_sprite(loader *load, piece *made) {
    const asc_word *name = made->source.argument;
    made->sprite.sheet = asc_map_find_sheet(load->map, name->text);
    return made->sprite.sheet != ASC_NONE || asc_level_fail_unknown(load, name, "sheet");
}

static bool add_sprite(loader *load, const piece *placed, frame where, const swap_chain *swaps) {
    (void)swaps;
    asc_sprite sprite = placed->sprite;
    sprite.position = where.origin;
    sprite.yaw = where.yaw;
    return check_added(load, placed, asc_map_add_sprite(load->map, &sprite, load->error));
}

static bool is_property(const asc_word *word) {
    return asc_level_find_option(thing_options, word)->type == OPTION_ANY &&
           !asc_level_is_repeat_option(word);
}

static bool finish_thing(loader *load, piece *made) {
    for (int32_t i = 0; i < made->source.option_count; i++) {
        const asc_word *word = &made->source.options[i];
        if (word->key == NULL) {
            return asc_fail_at(load->error, word->start,
                               "expected a property as key=value, not '%.40s'", word->text);
        }
        made->cost += is_property(word);
    }
    return true;
}

static bool add_thing(loader *load, const piece *placed, frame where, const swap_chain *swaps) {
    (void)swaps;
    asc_thing thing;
    asc_thing_init(&thing, sizeof thing);
    const asc_position start = placed->source.argument->start;
    char origin[sizeof load->error->message];
    (void)snprintf(origin, sizeof origin, "%s:%d:%d", start.file, (int)start.line,
                   (int)start.column);
    thing.origin = origin;
    thing.kind = placed->source.argument->text;
    thing.position = where.origin;
    thing.yaw = where.yaw;
    const asc_id added = asc_map_add_thing(load->map, &thing, load->error);
    bool going = check_added(load, placed, added);
    for (int32_t i = 0; going && i < placed->source.option_count; i++) {
        const asc_word *word = &placed->source.options[i];
        going =
            !is_property(word) ||
            asc_map_set_property(load->map, added, word->key, word->text, load->error) == ASC_OK ||
            asc_locate_error(load->error, word->start);
    }
    return going;
}

static bool add_mark(loader *load, const piece *placed, frame where, const swap_chain *swaps) {
    (void)swaps;
    asc_mark mark;
    asc_mark_init(&mark, sizeof mark);
    mark.name = placed->source.argument->text;
    mark.position = where.origin;
    mark.yaw = where.yaw;
    return asc_level_spend(load, BUDGET_DEFINITIONS, 1, placed->source.start) &&
           check_added(load, placed, asc_map_add_mark(load->map, &mark, load->error)) &&
           LOADER_APPEND(load, mark_sources, placed->source.start);
}

const piece_type asc_level_panel_type = {panel_options, true,      start_panel,
                                         finish_panel,  add_panel, NULL};
const piece_type asc_level_sign_type = {sign_options, true, start_sign, NULL, add_sign, NULL};
const piece_type asc_level_light_type = {light_options, true, start_light, NULL, add_light, NULL};
const piece_type asc_level_sprite_type = {sprite_options, true,       start_sprite,
                                          finish_sprite,  add_sprite, NULL};
const piece_type asc_level_thing_type = {thing_options, true, NULL, finish_thing, add_thing, NULL};
const piece_type asc_level_mark_type = {mark_options, false, NULL, NULL, add_mark, NULL};
