// The geometry half of shading: notes each cell's depth, its texel and its place in a lightmap.
// Nothing is looked up or coloured yet, so a cell that something nearer covers later has cost
// little.
#include "render/kernel/layout.h"

// The sky is drawn on a plane this far above the eye, and half lost in fog this far off.
#define SKY_HEIGHT_METRES 30.0F
#define SKY_FOG_METRES 150.0F

// Tells apart faces that differ in plane or material, and not the pieces of one long wall.
ALWAYS_INLINE uint32_t upright_key(const strip *at, const band *part) {
    const float steps_per_metre = 64;
    const uint32_t scramble = 0x9E3779B1U;
    const asc_vec2 normal = face_normal(&part->frame);
    const uint32_t place =
        (uint32_t)(int32_t)(vec2_dot(part->frame.origin, normal) * steps_per_metre);
    const uint32_t look = (uint32_t)(part->material - at->scene.map->materials.items);
    const uint32_t hash = (place + (look << 20)) * scramble;
    return (hash & 0xFF000000U) | (hash >> 16 & 0xFF) | KEY_UPRIGHT |
           (uint32_t)(uint8_t)(int32_t)(normal.x * KEY_NORMAL_ONE) << 8 |
           (uint32_t)(uint8_t)(int32_t)(normal.y * KEY_NORMAL_ONE) << 16;
}

static uint32_t slope_key(const plane *flat, bool faces_up) {
    const float scale =
        (faces_up ? -1.0F : 1.0F) * KEY_NORMAL_ONE / sqrtf(1 + vec2_dot(flat->slope, flat->slope));
    return (uint32_t)(uint8_t)(int32_t)(flat->slope.x * scale) << 16 |
           (uint32_t)(uint8_t)(int32_t)(flat->slope.y * scale) << 24;
}

// A lane mirrors in one plane only: that of its nearest glossy floor.
ALWAYS_INLINE words flat_key(strip *at, const band *part, bool faces_up, bool mirrors) {
    const words key = splat_word(faces_up ? KEY_FACES_UP : 0);
    if (at->scene.light_count > 0 && !plane_is_level(part->flat)) {
        return key | slope_key(part->flat, faces_up);
    }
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

ALWAYS_INLINE ints lanes_hidden(const row_walk *walk, floats depth, floats behind, floats far,
                                variant kind) {
    return kind.source == SOURCE_FIXTURE ? lanes_off_row(walk) | ~(depth < least(behind, far))
                                         : lanes_off_row(walk);
}

ALWAYS_INLINE void note_rows(strip *at, const band *part, const layout *how, row_walk walk,
                             variant kind) {
    const floats far = splat(at->scene.far);
    const floats sky_fog = splat(1 / (SKY_FOG_METRES * at->scene.fog_rate));
    floats *const depths = at->depths;
    sighting *const sightings = at->sightings;
    words *const keys = at->keys;
    const floats *const rises = at->rises;
    const lighter lamp =
        lighter_of(&how->onto, part->light, part->light_origin, how->light, kind.upright);
    words key = splat_word(0);
    if (!kind.plain) {
        key = kind.upright ? splat_word(upright_key(at, part))
                           : flat_key(at, part, how->onto.nearness_per_rise < 0,
                                      kind.source == SOURCE_FLATS);
    }
    for (; walk.row < walk.end; step_down(&walk)) {
        const ptrdiff_t row = walk.row;
        const floats depth = depth_at(&how->onto, rises[row], kind.upright);
        const ints hidden = lanes_hidden(&walk, depth, depths[row], far, kind);
        const sighting seen = sight_row(at, how, &lamp, depth, rises[row], kind);
        const floats kept =
            kind.source == SOURCE_SKY ? far * 1.001F + depth * sky_fog : least(depth, far);
        depths[row] = pick(hidden, depths[row], kept);
        write_unless(hidden, &sightings[row].texel, seen.texel);
        if (kind.plain || kind.source != SOURCE_FLATS || !how->lit) {
            write_unless(hidden, &sightings[row].light, seen.light);
        }
        if (!kind.plain && kind.source != SOURCE_FLATS) {
            write_unless(hidden, &sightings[row].square, seen.square);
        }
        if (!kind.plain) {
            write_unless(hidden, &sightings[row].extra, seen.extra);
            write_unless(hidden, &keys[row], key);
        }
    }
}

// Much of a fixture is often hidden. This skips the rows that are, and says whether any are left.
ALWAYS_INLINE bool skip_hidden_rows(const strip *at, const mapping *onto, row_walk *walk,
                                    variant kind) {
    for (; walk->row < walk->end; step_down(walk)) {
        const floats depth = depth_at(onto, at->rises[walk->row], kind.upright);
        if (lane_bits(lanes_hidden(walk, depth, at->depths[walk->row], splat(at->scene.far),
                                   kind)) != ALL_LANE_BITS) {
            return true;
        }
    }
    return false;
}

// Each sector's floor and ceiling has a lightmap of its own.
ALWAYS_INLINE void light_flat(const strip *at, const layout *how, const piece *flat) {
    const asc_vec2 corner = {flat->room->bounds.low.x, flat->room->bounds.low.y};
    const lighter lamp =
        lighter_of(&how->onto, &flat->room->light[flat->side], corner, how->light, false);
    const floats *const depths = at->depths;
    sighting *const sightings = at->sightings;
    for (row_walk walk = walk_of(&at->screen, flat->rows); walk.row < walk.end; step_down(&walk)) {
        sighting *kept = &sightings[walk.row];
        sighting seen;
        sight_light(&lamp, depths[walk.row], false, &seen);
        write_unless(lanes_off_row(&walk), &kept->light, seen.light);
        write_unless(lanes_off_row(&walk), &kept->square, seen.square);
    }
}

ALWAYS_INLINE void note_as(strip *at, const band *part, piece_list flats, variant kind) {
    row_walk walk = walk_of(&at->screen, part->rows);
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
                       surface->screen == NULL && !surface->pattern.has_strokes;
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
