// The geometry half of shading: notes, for each cell of a band that is nearer than what it has so
// far, its depth, its texel and its place in a lightmap. Nothing is looked up or coloured yet, so a
// cell that something nearer covers later has cost little.
//
// A band has one plane and one material, so all that they decide is worked out once, before its
// rows.
#include "render/joints.h"
#include "render/patterns.h"
#include "world/light.h"

// The sky is drawn on a plane this far above the eye, and half lost in fog this far off.
#define SKY_HEIGHT_METRES 30.0F
#define SKY_FOG_METRES 150.0F

typedef enum source {
    SOURCE_WALL,
    SOURCE_FLATS, // of several sectors, so their light comes afterwards
    SOURCE_SKY,
    SOURCE_FIXTURE, // tested against depth
} source;

// What a copy of the loop is compiled for.
typedef struct variant {
    bool upright;
    bool plain; // the view asks for no light, edges or reflections
    bool patterned;
    source source;
} variant;

// Tells apart faces that differ in plane or material, and not the pieces of one long wall.
ALWAYS_INLINE uint32_t upright_key(const strip *at, const band *part) {
    const float steps_per_metre = 64;
    const uint32_t scramble = 0x9E3779B1U;
    const asc_vec2 normal = face_normal(&part->frame);
    const uint32_t place = (uint32_t)(int32_t)(dot2(part->frame.origin, normal) * steps_per_metre);
    const uint32_t look = (uint32_t)(part->material - at->scene.map->materials.items);
    const uint32_t hash = (place + (look << 20)) * scramble;
    return (hash & 0xFF000000U) | (hash >> 16 & 0xFF) | KEY_UPRIGHT |
           (uint32_t)(uint8_t)(int32_t)(normal.x * KEY_NORMAL_ONE) << 8 |
           (uint32_t)(uint8_t)(int32_t)(normal.y * KEY_NORMAL_ONE) << 16;
}

// A lane mirrors in one plane only: that of its nearest glossy floor.
ALWAYS_INLINE words flat_key(strip *at, const band *part, bool faces_up, bool mirrors) {
    const words key = splat_word(faces_up ? KEY_FACES_UP : 0);
    const float gloss = part->material->given.gloss;
    if (gloss == 0 || !mirrors || !faces_up || !plane_is_level(part->flat)) {
        return key;
    }
    const floats height = splat(part->flat->base);
    const ints first = (at->mirror_height == NOWHERE) & has_rows(part->rows);
    at->mirror_height = pick(first, height, at->mirror_height);
    return key | ((words)(at->mirror_height == height) & (uint32_t)(gloss * UINT8_MAX)
                                                             << KEY_GLOSS_SHIFT);
}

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

// How a material lies on a face: all that stays the same down a band's rows.
typedef struct layout {
    const material *surface;
    bool stroked, blended, jointed, lit;
    mason laying;
    mapping onto;
    painter brush;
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
    laid->lit = !kind.plain && (at->scene.features & ASC_DRAW_LIGHT) != 0;
    laid->brush.first = splat_int(surface->pattern.first);
    if (kind.patterned) {
        laid->brush = painter_of(at, part, &laid->onto, kind.upright);
    }
    if (!kind.plain) {
        const asc_colour own = surface->given.joint_colour;
        laid->laying = laid->jointed ? mason_of(at, part) : (mason){0};
        laid->joint_colour = splat_word(IS_JOINT | (own.a > 0 ? pack_colour(own) | 1 : 0));
    }
    const float glow = kind.source == SOURCE_SKY ? 1 : surface->given.glow;
    laid->light = laid->lit ? splat_word((uint32_t)(glow * UINT8_MAX) << 16)
                            : even_light(part, &laid->onto, glow, kind.upright);
    if (!kind.plain || surface->pattern.is_detailed) {
        at->has_details = true;
        at->has_screens = at->has_screens || surface->screen != NULL;
    }
}

// Where a band lies in its lightmap.
typedef struct lighter {
    light_axis u, v;
    ints first, columns;
} lighter;

ALWAYS_INLINE lighter lighter_of(const mapping *onto, const lightmap *grid, asc_vec2 origin,
                                 bool upright) {
    return (lighter){
        light_axis_of(onto->u.at_eye - origin.x, onto->u.along, grid->scale.x, grid->columns),
        light_axis_of(onto->v.at_eye - origin.y, upright ? onto->depth : onto->v.along,
                      grid->scale.y, grid->rows),
        splat_int(grid->first), splat_int(grid->columns)};
}

// `number` is what the row's v goes by: the depth on a flat face, the rise on an upright one.
ALWAYS_INLINE void sight_light(const lighter *lamp, floats depth, floats number, sighting *seen) {
    const ints u = light_along(&lamp->u, depth);
    const ints v = light_along(&lamp->v, number);
    seen->square = (words)(small_product(v >> 8, lamp->columns) + (u >> 8) + lamp->first);
    seen->light |= (words)u << 24 >> 24 | (words)v << 24 >> 16;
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
    seen->texel =
        (words)(small_product(v.index, how->brush.row_length) + u.index + how->brush.first);
    if (how->stroked) {
        seen->texel |= off_middle(&u, OFF_MIDDLE_COLUMN) | off_middle(&v, OFF_MIDDLE_ROW);
    }
    if (kind.upright && !kind.plain && how->blended) {
        seen->extra = blend_of(&how->brush, &v);
    }
    if (!kind.plain && __builtin_expect(how->surface->screen != NULL, 0)) {
        const halves across = u.fraction;
        const halves up = v.fraction;
        seen->texel = screen_cell(how->surface->screen, &across, &up);
        seen->extra = splat_word((uint32_t)(how->surface - at->scene.map->materials.items));
    }
}

ALWAYS_INLINE sighting sight_row(const strip *at, const layout *how, const lighter *lamp,
                                 floats depth, floats rise, variant kind) {

    sighting seen = {(words)how->brush.first, how->light, splat_word(0), splat_word(0)};
    if (kind.patterned) {
        sight_pattern(at, how, depth, rise, kind, &seen);
    }
    if (!kind.plain && (kind.source == SOURCE_WALL || kind.source == SOURCE_FIXTURE) && how->lit) {
        sight_light(lamp, depth, kind.upright ? rise : depth, &seen);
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

ALWAYS_INLINE ints lanes_shown(const row_walk *walk, floats depth, floats behind, floats far,
                               variant kind) {
    return kind.source == SOURCE_FIXTURE ? lanes_in_row(walk) & (depth < least(behind, far))
                                         : lanes_in_row(walk);
}

ALWAYS_INLINE void note_rows(strip *at, const band *part, const layout *how, row_walk walk,
                             variant kind) {
    const floats far = splat(at->scene.far);
    const floats sky_fog = splat(1 / (SKY_FOG_METRES * at->scene.fog_rate));
    floats *const depths = at->depths;
    sighting *const sightings = at->sightings;
    words *const keys = at->keys;
    const floats *const rises = at->rises;
    const lighter lamp = lighter_of(&how->onto, part->light, part->light_origin, kind.upright);
    words key = splat_word(0);
    if (!kind.plain) {
        key = kind.upright ? splat_word(upright_key(at, part))
                           : flat_key(at, part, how->onto.nearness_per_rise < 0,
                                      kind.source == SOURCE_FLATS);
    }
    for (; walk.row < walk.end; step_down(&walk)) {
        const ptrdiff_t row = walk.row;
        const floats depth = depth_at(&how->onto, rises[row], kind.upright);
        const ints shown = lanes_shown(&walk, depth, depths[row], far, kind);
        const sighting seen = sight_row(at, how, &lamp, depth, rises[row], kind);
        const floats kept =
            kind.source == SOURCE_SKY ? far * 1.001F + depth * sky_fog : least(depth, far);
        depths[row] = pick(shown, kept, depths[row]);
        sightings[row].texel = pick_words(shown, seen.texel, sightings[row].texel);
        sightings[row].light = pick_words(shown, seen.light, sightings[row].light);
        if (!kind.plain) {
            sightings[row].square = pick_words(shown, seen.square, sightings[row].square);
            sightings[row].extra = pick_words(shown, seen.extra, sightings[row].extra);
            keys[row] = pick_words(shown, key, keys[row]);
        }
    }
}

// Much of a fixture is often hidden. This skips the rows that are, and says whether any are left.
ALWAYS_INLINE bool skip_hidden_rows(const strip *at, const mapping *onto, row_walk *walk,
                                    variant kind) {
    for (; walk->row < walk->end; step_down(walk)) {
        const floats depth = depth_at(onto, at->rises[walk->row], kind.upright);
        if (any(lanes_shown(walk, depth, at->depths[walk->row], splat(at->scene.far), kind))) {
            return true;
        }
    }
    return false;
}

// Each sector's floor and ceiling has a lightmap of its own.
ALWAYS_INLINE void light_flat(const strip *at, const layout *how, const piece *flat) {
    const asc_vec2 corner = {flat->room->bounds.low.x, flat->room->bounds.low.y};
    const lighter lamp = lighter_of(&how->onto, &flat->room->light[flat->side], corner, false);
    const floats *const depths = at->depths;
    sighting *const sightings = at->sightings;
    for (row_walk walk = walk_of(at, flat->rows); walk.row < walk.end; step_down(&walk)) {
        sighting *kept = &sightings[walk.row];
        sighting seen = {.light = how->light};
        sight_light(&lamp, depths[walk.row], depths[walk.row], &seen);
        kept->light = pick_words(lanes_in_row(&walk), seen.light, kept->light);
        kept->square = pick_words(lanes_in_row(&walk), seen.square, kept->square);
    }
}

ALWAYS_INLINE void note_as(strip *at, const band *part, piece_list flats, variant kind) {
    row_walk walk = walk_of(at, part->rows);
    layout how;
    map_band(at, part, kind.upright, &how.onto);
    if (kind.source == SOURCE_FIXTURE && !skip_hidden_rows(at, &how.onto, &walk, kind)) {
        return;
    }
    lay_out(&how, at, part, kind);
    note_rows(at, part, &how, walk, kind);
    for (const piece *flat = flats.first; !kind.plain && how.lit && flat != flats.end; flat++) {
        light_flat(at, &how, flat);
    }
}

// Chooses among the copies of the loop. Fixtures and the sky have no plain one.
ALWAYS_INLINE void note(strip *at, const band *part, piece_list flats, bool upright, source from) {
    const material *surface = part->material;
    const bool patterned = surface->pattern.frames > 0 || surface->screen != NULL;
    const bool plain = (from == SOURCE_WALL || from == SOURCE_FLATS) && at->scene.features == 0 &&
                       surface->screen == NULL;
    if (plain && patterned) {
        note_as(at, part, flats, (variant){upright, true, true, from});
    } else if (plain) {
        note_as(at, part, flats, (variant){upright, true, false, from});
    } else if (patterned) {
        note_as(at, part, flats, (variant){upright, false, true, from});
    } else {
        note_as(at, part, flats, (variant){upright, false, false, from});
    }
}

void asc_note_wall(strip *at, const band *part) {
    note(at, part, (piece_list){0}, true, SOURCE_WALL);
}

void asc_note_fixture(strip *at, const band *part) {
    if (part->flat == NULL) {
        note(at, part, (piece_list){0}, true, SOURCE_FIXTURE);
    } else {
        note(at, part, (piece_list){0}, false, SOURCE_FIXTURE);
    }
}

// A flat band whose coordinates are east and north of `origin`.
ALWAYS_INLINE band flat_band(const row_range *rows, const plane *flat, const material *surface,
                             asc_vec2 origin) {
    static const lightmap no_light = {0};
    return (band){.rows = *rows,
                  .flat = flat,
                  .material = surface,
                  .light = &no_light,
                  .frame = {origin, {1, 0}, 0}};
}

void asc_note_flats(strip *at, const row_range *rows, piece_list flats) {
    const material *surface = &at->scene.map->materials.items[material_of(flats.first)];
    const band part = flat_band(rows, plane_of(flats.first), surface, (asc_vec2){0, 0});
    note(at, &part, flats, false, SOURCE_FLATS);
}

void asc_note_sky(strip *at, const row_range *rows, const material *sky) {
    const asc_vec3 eye = at->scene.camera.eye;
    const plane overhead = {.base = eye.z + SKY_HEIGHT_METRES};
    const band part = flat_band(rows, &overhead, sky, (asc_vec2){eye.x, eye.y});
    at->has_far_cells = true;
    note(at, &part, (piece_list){0}, false, SOURCE_SKY);
}
