// A face's coat: how its material and its light lie on it. That is the same in every strip, so it
// holds no vectors.
#ifndef ASC_RENDER_COAT_H
#define ASC_RENDER_COAT_H

#include "render/kernel/joints.h"
#include "render/kernel/patterns.h"
#include "world/light/light.h"

typedef enum source {
    SOURCE_WALL,
    SOURCE_FLATS, // of several sectors, so their light comes afterwards
    SOURCE_SKY,
    SOURCE_FIXTURE, // tested against depth
} source;

// How much the loop down a band has to do. The first two have no joints, strokes, screen or slope.
typedef enum finery {
    FINERY_PLAIN, // the view has no features
    FINERY_USUAL, // it has light and edges
    FINERY_ANY,
} finery;

// What a copy of that loop is compiled for.
typedef struct variant {
    source source;
    bool upright;
    finery finery;
    bool patterned;
} variant;

typedef struct coat {
    placing place;
    print print;
    mason laying;
    const material *surface;
    const lightmap *light;
    asc_vec2 eye_in_light; // in face coordinates, from the lightmap's first sample
    uint32_t own_light;    // the part of a sighting's that the lightmap does not decide
    uint32_t key, joint_colour;
    uint32_t gloss; // as in a key
    float height;   // of a floor that mirrors, or NOWHERE
    finery finery;
    bool patterned, stroked, blended, jointed, lit;
    uint8_t needs;
} coat;

// A flat band with no rows yet, whose coordinates are east and north of `origin`.
ALWAYS_INLINE band flat_band(const plane *flat, const material *surface, asc_vec2 origin) {
    static const lightmap no_light = {0};
    return (band){
        .flat = flat, .material = surface, .light = &no_light, .frame = {origin, {1, 0}, 0}};
}

ALWAYS_INLINE bool is_patterned(const material *surface) {
    return surface->pattern.frames > 0 || surface->screen != NULL;
}

ALWAYS_INLINE finery finery_of(const strip *at, const material *surface) {
    const uint32_t usual = ASC_DRAW_LIGHT | ASC_DRAW_EDGES;
    if (surface->screen != NULL || surface->pattern.has_strokes || has_joints(at, surface)) {
        return FINERY_ANY;
    }
    if (at->scene.features == 0) {
        return FINERY_PLAIN;
    }
    return (at->scene.features & usual) == usual ? FINERY_USUAL : FINERY_ANY;
}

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

ALWAYS_INLINE uint32_t flat_key(const strip *at, const plane *flat, bool faces_up) {
    const uint32_t key = faces_up ? KEY_FACES_UP : 0;
    if (at->scene.light_count == 0 || plane_is_level(flat)) {
        return key;
    }
    const float scale =
        (faces_up ? -1.0F : 1.0F) * KEY_NORMAL_ONE / sqrtf(1 + vec2_dot(flat->slope, flat->slope));
    return key | (uint32_t)(uint8_t)(int32_t)(flat->slope.x * scale) << 16 |
           (uint32_t)(uint8_t)(int32_t)(flat->slope.y * scale) << 24;
}

// A sighting's light when the view has none: each direction has its own shade, or faces would
// merge.
ALWAYS_INLINE uint32_t even_light(asc_vec3 normal, float glow) {
    const float shade = ambient_share(normal);
    return (uint32_t)(int32_t)((shade + (GLOW_LIGHT - shade) * glow) * (LIGHT_ONE * 256)) *
           0x10001U;
}

ALWAYS_INLINE void put_on_light(coat *worn, const strip *at, const band *part, variant kind) {
    const float glow =
        kind.source == SOURCE_SKY ? at->scene.map->atmosphere.sky_brightness : part->material->glow;
    const bool faces_up = worn->place.nearness_per_rise < 0;
    worn->lit = kind.finery == FINERY_USUAL || (at->scene.features & ASC_DRAW_LIGHT) != 0;
    worn->light = part->light;
    worn->eye_in_light = (asc_vec2){worn->place.u.at_eye - part->light_origin.x,
                                    worn->place.v.at_eye - part->light_origin.y};
    worn->own_light = worn->lit ? (uint32_t)(int32_t)(glow * UINT8_MAX)
                                : even_light(kind.upright ? vec2_raise(face_normal(&part->frame), 0)
                                                          : (asc_vec3){0, 0, faces_up ? 1 : -1},
                                             glow);
    worn->needs |= glow > 0 ? NEEDS_GLOW : 0;
}

// Fills in a coat whose `place` is set.
ALWAYS_INLINE void put_on(coat *worn, const strip *at, const band *part, variant kind) {
    const material *surface = part->material;
    const bool has_screen = kind.finery == FINERY_ANY && surface->screen != NULL;
    worn->surface = surface;
    worn->finery = kind.finery;
    worn->patterned = kind.patterned;
    worn->stroked = surface->pattern.has_strokes;
    worn->blended = (at->scene.features & ASC_DRAW_EDGES) != 0 && surface->pattern.rows > 1;
    worn->jointed = kind.finery == FINERY_ANY && has_joints(at, surface) && !has_screen;
    worn->needs = (surface->pattern.is_detailed || kind.source == SOURCE_SKY ? NEEDS_DETAILS : 0) |
                  (has_screen ? NEEDS_DETAILS | NEEDS_SCREENS : 0);
    worn->print = kind.patterned ? print_of(at, part, &worn->place, kind.upright)
                                 : (print){.first = surface->pattern.first * TEXEL_STEP};
    put_on_light(worn, at, part, kind);
    if (kind.finery == FINERY_PLAIN) {
        return;
    }
    const asc_colour own = surface->given.joint_colour;
    const bool faces_up = worn->place.nearness_per_rise < 0;
    worn->laying = worn->jointed ? mason_of(at, part) : (mason){0};
    worn->joint_colour = IS_JOINT | (own.a > 0 ? pack_colour(own) | 1 : 0);
    worn->key = kind.upright ? upright_key(at, part) : flat_key(at, part->flat, faces_up);
    if (kind.source == SOURCE_FLATS) {
        const bool mirrors = surface->given.gloss > 0 && faces_up && plane_is_level(part->flat);
        worn->gloss = (uint32_t)(surface->given.gloss * UINT8_MAX) << KEY_GLOSS_SHIFT;
        worn->height = mirrors ? part->flat->base : NOWHERE;
    }
}

#endif
