// The geometry half of shading: notes each cell's depth, its texel and its place in a lightmap.
// Nothing is looked up or coloured yet, so a cell that something nearer covers later has cost
// little.
#ifndef ASC_RENDER_NOTING_H
#define ASC_RENDER_NOTING_H

#include "render/kernel/coat.h"

// The sky is half lost in fog this far off.
#define SKY_FOG_METRES 150.0F

// One axis of a lightmap over a band, in 256ths of a sample: `origin` + `gain` * the row's own
// number.
typedef struct light_axis {
    floats origin, gain;
} light_axis;

// Where a band lies in its lightmap. Of two halves, v has the low one.
typedef struct lighter {
    light_axis u, v;
    halves last, steps;
    words first, own_light;
} lighter;

ALWAYS_INLINE light_axis light_axis_of(floats at_eye, floats along, float scale) {
    const floats fine_scale = splat(scale) * 256;
    return (light_axis){at_eye * fine_scale, along * fine_scale};
}

ALWAYS_INLINE lighter lighter_of(const lightmap *grid, asc_vec2 eye, floats along_u, floats along_v,
                                 uint32_t own_light) {
    const uint32_t size = (uint32_t)(grid->rows | grid->columns << 16);
    // A lightmap with no samples has no scale either, so any limit above 0 keeps to the first.
    const uint32_t last = ((size - 0x10001) * 256 - 0x10001) & 0x7FFF7FFF;
    return (lighter){light_axis_of(splat(eye.x), along_u, grid->scale.x),
                     light_axis_of(splat(eye.y), along_v, grid->scale.y),
                     (halves)splat_word(last),
                     (halves)splat_int(grid->columns | 1 << 16),
                     splat_word((uint32_t)grid->first),
                     splat_word(own_light)};
}

ALWAYS_INLINE void sight_light(const lighter *lamp, floats number_u, floats number_v,
                               sighting *seen) {
    const halves place = held_halves_of(lamp->v.origin + lamp->v.gain * number_v,
                                        lamp->u.origin + lamp->u.gain * number_u, lamp->last);
    seen->square = lamp->first + (words)weighed_halves(place >> 8, lamp->steps);
    seen->light = lamp->own_light | (words)(place << 8);
}

// All that stays the same down a band's rows.
typedef struct layout {
    mapping onto;
    brush brush;
    blender softening;
    lighter lamp;
    const coat *worn;
    bool lit;
} layout;

// A live buffer has no coarser levels.
ALWAYS_INLINE words screen_cell(const asc_cells *screen, halves fractions) {
    const int32_t columns = asc_cells_columns(screen);
    const int32_t rows = asc_cells_rows(screen);
    const ints place = (ints)high_product(fractions, (halves)splat_int(rows | columns << 16));
    return (words)((rows - 1 - (place & UINT16_MAX)) * columns + (place >> 16)) | SHOWS_SCREEN;
}

ALWAYS_INLINE void sight_pattern(const strip *at, const layout *how, ptrdiff_t row, floats depth,
                                 floats rise, variant kind, sighting *seen) {
    const coat *worn = how->worn;
    const bool any_finery = kind.finery == FINERY_ANY;
    const halves fractions = fractions_at(&how->brush, depth, kind.upright ? rise : depth);
    level chosen = how->brush.usual;
    if (!kind.upright && (kind.source != SOURCE_FLATS ||
                          (size_t)(row - how->brush.first_coarse) < how->brush.coarse_rows)) {
        chosen = flat_level(&how->brush, nearness_at(&how->onto, rise));
    }
    seen->texel = texel_at(&how->brush, &chosen, fractions);
    if (any_finery && worn->stroked) {
        seen->texel |= off_middle(&chosen, fractions);
    }
    if (kind.upright && (any_finery ? worn->blended : kind.finery == FINERY_USUAL)) {
        seen->extra = blend_of(&how->softening, &chosen, fractions);
    }
    if (any_finery && __builtin_expect((worn->needs & NEEDS_SCREENS) != 0, 0)) {
        seen->texel = screen_cell(worn->surface->screen, fractions);
        seen->extra = splat_word((uint32_t)(worn->surface - at->scene.map->materials.items));
    }
}

ALWAYS_INLINE sighting sight_row(const strip *at, const layout *how, ptrdiff_t row, floats depth,
                                 floats rise, variant kind) {
    const coat *worn = how->worn;
    sighting seen = {(words)how->brush.first, how->lamp.own_light, splat_word(0), splat_word(0)};
    if (kind.patterned) {
        sight_pattern(at, how, row, depth, rise, kind, &seen);
    }
    if ((kind.source == SOURCE_WALL || kind.source == SOURCE_FIXTURE) && how->lit) {
        sight_light(&how->lamp, depth, kind.upright ? rise : depth, &seen);
    }
    if (kind.finery == FINERY_ANY && worn->jointed) {
        const joint line = joint_at(&worn->laying, &how->onto, depth, rise, kind.upright);
        const ints strength = to_ints(line.strength * JOINT_STRENGTH_MAX);
        const words mark = worn->joint_colour | (words)(strength << JOINT_STRENGTH_SHIFT |
                                                        line.kind << PACKED_TOP_SHIFT);
        seen.extra = pick_words(strength > 0, mark, seen.extra);
    }
    return seen;
}

ALWAYS_INLINE bool is_lit(const coat *worn, variant kind) {
    return kind.finery == FINERY_ANY ? worn->lit : kind.finery == FINERY_USUAL;
}

ALWAYS_INLINE layout layout_of(const coat *worn, const mapping *onto, variant kind) {
    layout how = {.onto = *onto,
                  .brush = brush_of(&worn->print, onto, kind.upright),
                  .lamp = lighter_of(worn->light, worn->eye_in_light, onto->along_u,
                                     kind.upright ? onto->depth : onto->along_v, worn->own_light),
                  .worn = worn,
                  .lit = is_lit(worn, kind)};
    how.softening = blender_of(&how.brush.usual);
    return how;
}

ALWAYS_INLINE ints lanes_hidden(const row_walk *walk, floats depth, floats behind, floats far,
                                variant kind) {
    return kind.source == SOURCE_FIXTURE ? lanes_off_row(walk) | ~(depth < least(behind, far))
                                         : lanes_off_row(walk);
}

ALWAYS_INLINE void note_rows(strip *at, const coat *worn, const mapping *onto, row_walk walk,
                             words key, variant kind) {
    const layout how = layout_of(worn, onto, kind);
    const floats far = splat(at->scene.far);
    const floats sky_fog = splat(1 / (SKY_FOG_METRES * at->scene.fog_rate));
    floats *const depths = at->depths;
    sighting *const sightings = at->sightings;
    words *const keys = at->keys;
    const floats *const rises = at->rises;
    const bool is_level = kind.source == SOURCE_FLATS && kind.finery != FINERY_ANY;
    const floats height = splat(worn->place.distance);
    const float *const reaches = at->reaches;
    at->needs |= worn->needs;
    if (kind.upright && kind.finery != FINERY_PLAIN) {
        take_in(&at->upright_rows, walk.row, walk.end);
    }
    for (; walk.row < walk.end; step_down(&walk)) {
        const ptrdiff_t row = walk.row;
        const floats depth =
            is_level ? height * reaches[row] : depth_at(onto, rises[row], kind.upright);
        const ints hidden = lanes_hidden(&walk, depth, depths[row], far, kind);
        const sighting seen = sight_row(at, &how, row, depth, rises[row], kind);
        const floats kept =
            kind.source == SOURCE_SKY ? far * 1.001F + depth * sky_fog : least(depth, far);
        depths[row] = pick(hidden, depths[row], kept);
        write_unless(hidden, &sightings[row].texel, seen.texel);
        if (kind.source != SOURCE_FLATS || !how.lit) {
            write_unless(hidden, &sightings[row].light, seen.light);
        }
        if (kind.source != SOURCE_FLATS && how.lit) {
            write_unless(hidden, &sightings[row].square, seen.square);
        }
        if (kind.finery != FINERY_PLAIN) {
            write_unless(hidden, &sightings[row].extra, seen.extra);
            write_unless(hidden, &keys[row], key);
        }
    }
}

#endif
