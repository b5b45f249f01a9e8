// How a material and a lightmap lie on a face: worked out once for a band, then read for each row.
#ifndef ASC_RENDER_LAYOUT_H
#define ASC_RENDER_LAYOUT_H

#include "render/kernel/joints.h"
#include "render/kernel/patterns.h"
#include "world/light/light.h"

typedef enum source {
    SOURCE_WALL,
    SOURCE_FLATS, // of several sectors, so their light comes afterwards
    SOURCE_SKY,
    SOURCE_FIXTURE, // tested against depth
} source;

// What a copy of the loop is compiled for.
typedef struct variant {
    bool upright;
    bool plain; // the view has no features, and the material no screen or strokes
    bool patterned;
    source source;
} variant;

// A sighting's light when the view has none: each direction has its own shade, or faces would
// merge.
ALWAYS_INLINE words even_light(const band *part, const mapping *onto, float glow, bool upright) {
    const asc_vec2 normal = face_normal(&part->frame);
    const float shade =
        ambient_share(upright ? (asc_vec3){normal.x, normal.y, 0}
                              : (asc_vec3){0, 0, onto->nearness_per_rise < 0 ? 1 : -1});
    return (words)splat_half((int32_t)((shade + (GLOW_LIGHT - shade) * glow) * (LIGHT_ONE * 256)));
}

// One axis of a lightmap over a band, in 256ths of a sample: `origin` + `gain` * the row's own
// number.
typedef struct light_axis {
    floats origin, gain, last;
} light_axis;

ALWAYS_INLINE light_axis light_axis_of(float at_eye, floats gain, float scale, int32_t count) {
    return (light_axis){splat(at_eye * scale * 256), gain * (scale * 256),
                        splat((float)((count - 1) * 256 - 1))};
}

ALWAYS_INLINE ints light_along(const light_axis *axis, floats number) {
    return to_ints(most(least(axis->origin + axis->gain * number, axis->last), splat(0)));
}

// All that stays the same down a band's rows.
typedef struct layout {
    const material *surface;
    bool stroked, blended, jointed, lit, is_screen;
    mason laying;
    mapping onto;
    painter brush;
    blender softening;
    words light; // the part of a sighting's that the lightmap does not decide
    words joint_colour;
} layout;

ALWAYS_INLINE void lay_out(layout *laid, strip *at, const band *part, variant kind) {
    const material *surface = part->material;
    laid->surface = surface;

    laid->stroked = surface->pattern.has_strokes;
    laid->blended = kind.upright && !kind.plain && (at->scene.features & ASC_DRAW_EDGES) != 0 &&
                    surface->pattern.rows > 1;
    laid->jointed = !kind.plain && has_joints(at, surface) && surface->screen == NULL;
    laid->is_screen = surface->screen != NULL;
    laid->lit = !kind.plain && (at->scene.features & ASC_DRAW_LIGHT) != 0;

    if (kind.patterned) {
        laid->brush = painter_of(at, part, &laid->onto, kind.upright);
    }
    if (kind.patterned && kind.upright && !kind.plain) {
        laid->softening = blender_of(&laid->brush.v.level);
    }
    if (!kind.plain) {
        const asc_colour own = surface->given.joint_colour;
        laid->laying = laid->jointed ? mason_of(at, part) : (mason){0};
        laid->joint_colour = splat_word(IS_JOINT | (own.a > 0 ? pack_colour(own) | 1 : 0));
    }
    const float glow =
        kind.source == SOURCE_SKY ? at->scene.map->atmosphere.sky_brightness : surface->glow;
    laid->light = laid->lit ? splat_word((uint32_t)(glow * UINT8_MAX) * 257 << 16)
                            : even_light(part, &laid->onto, glow, kind.upright);
    if (surface->pattern.is_detailed || surface->screen != NULL || kind.source == SOURCE_SKY) {
        at->has_details = true;
        at->has_screens = at->has_screens || surface->screen != NULL;
    }
}

// A sighting's light and square, for a place along a lightmap's first row.
typedef struct light_column {
    words light, square;
} light_column;

// Where a band lies in its lightmap.
typedef struct lighter {
    light_axis u, v;
    ints columns;
    light_column start; // at the first sample or, on an upright face, below each lane
} lighter;

ALWAYS_INLINE light_column light_across(const lighter *lamp, floats depth) {
    const words u = (words)light_along(&lamp->u, depth);
    return (light_column){lamp->start.light | u << 24 >> 16, lamp->start.square + (u >> 8)};
}

ALWAYS_INLINE lighter lighter_of(const mapping *onto, const lightmap *grid, asc_vec2 origin,
                                 words glow, bool upright) {
    lighter lamp = {
        light_axis_of(onto->u.at_eye - origin.x, onto->u.along, grid->scale.x, grid->columns),
        light_axis_of(onto->v.at_eye - origin.y, upright ? onto->depth : onto->v.along,
                      grid->scale.y, grid->rows),
        splat_int(grid->columns),
        {glow, splat_word((uint32_t)grid->first)}};
    if (upright) {
        lamp.start = light_across(&lamp, onto->depth);
    }
    return lamp;
}

// `number` is what the row's v goes by: the depth on a flat face, the rise on an upright one.
ALWAYS_INLINE void sight_light(const lighter *lamp, floats number, bool upright, sighting *seen) {
    const light_column below = upright ? lamp->start : light_across(lamp, number);
    const words v = (words)light_along(&lamp->v, number);
    seen->square = below.square + (words)small_product((ints)(v >> 8), lamp->columns);
    seen->light = below.light | v << 24 >> 24;
}

// A live buffer has no coarser levels.
static words screen_cell(const asc_cells *screen, const halves *across, const halves *up) {
    const int32_t columns = asc_cells_columns(screen);
    const int32_t rows = asc_cells_rows(screen);
    const ints column = (ints)high_product(*across, (halves)splat_int(columns));
    const ints row = rows - 1 - (ints)high_product(*up, (halves)splat_int(rows));
    return (words)(row * columns + column) | SHOWS_SCREEN;
}

ALWAYS_INLINE void sight_pattern(const strip *at, const layout *how, floats depth, floats rise,
                                 variant kind, sighting *seen) {
    const floats nearness = kind.upright ? splat(0) : nearness_at(&how->onto, rise);
    const texel_axis u = texel_along(&how->brush.u, depth, nearness, kind.upright);
    const texel_axis v =
        texel_along(&how->brush.v, kind.upright ? rise : depth, nearness, kind.upright);
    seen->texel = (words)(small_product(v.index, how->brush.row_length) + u.index);
    if (!kind.plain && how->stroked) {
        seen->texel |= off_middle(&u, OFF_MIDDLE_COLUMN) | off_middle(&v, OFF_MIDDLE_ROW);
    }
    if (kind.upright && !kind.plain && how->blended) {
        seen->extra = blend_of(&how->brush, &how->softening, &v);
    }
    if (!kind.plain && __builtin_expect(how->is_screen, 0)) {
        const halves across = u.fraction;
        const halves up = v.fraction;
        seen->texel = screen_cell(how->surface->screen, &across, &up);
        seen->extra = splat_word((uint32_t)(how->surface - at->scene.map->materials.items));
    }
}

ALWAYS_INLINE sighting sight_row(const strip *at, const layout *how, const lighter *lamp,
                                 floats depth, floats rise, variant kind) {
    sighting seen = {splat_word((uint32_t)how->surface->pattern.first), how->light, splat_word(0),
                     splat_word(0)};
    if (kind.patterned) {
        sight_pattern(at, how, depth, rise, kind, &seen);
    }
    if (!kind.plain && (kind.source == SOURCE_WALL || kind.source == SOURCE_FIXTURE) && how->lit) {
        sight_light(lamp, kind.upright ? rise : depth, kind.upright, &seen);
    }
    if (!kind.plain && how->jointed) {
        const joint line = joint_at(&how->laying, &how->onto, depth, rise, kind.upright);
        const ints strength = to_ints(line.strength * JOINT_STRENGTH_MAX);
        const words mark = how->joint_colour | (words)(strength << JOINT_STRENGTH_SHIFT |
                                                       line.kind << PACKED_TOP_SHIFT);
        seen.extra = pick_words(strength > 0, mark, seen.extra);
    }
    return seen;
}

#endif
