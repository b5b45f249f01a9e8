// Shading: colours a band a row of cells at a time.
//
// A band has one material and one lightmap, so nothing about them is looked up for each cell, and a
// feature that the material lacks costs one well-predicted branch.
#include "render/lighting.h"
#include "render/patterns.h"

// The sky is drawn on a plane this far above the eye, and half lost in fog this far off.
#define SKY_HEIGHT_METRES 30.0F
#define SKY_FOG_METRES 150.0F

// The canvas brightness that a ramp's last glyph stands for.
#define RAMP_TOP 216.0F

// How far a joint pulls its cell's colour towards its own.
#define JOINT_STAIN 0.12F

// What a call draws. Each is a constant in its own copy of the loop.
typedef enum layer { LAYER_SOLID, LAYER_SKY, LAYER_GLASS } layer;

// Fog, and the step from lit colour to canvas colour.
typedef struct air {
    halves clear;
    tones fog;
} air;

ALWAYS_INLINE air air_at(const scene *world, floats depth, float fog_rate) {
    const float to_canvas = 65536.0F * COLOUR_ONE / (UINT8_MAX * LIGHT_ONE);
    const floats clearness = clearness_at(depth, fog_rate);
    return (air){both_halves(to_ints(clearness * (to_canvas * world->brightness))),
                 tones_scaled(fine_tones_of(splat_word(world->fog)),
                              both_halves(to_ints(256 - 256 * clearness)))};
}

ALWAYS_INLINE tones lit(words colour, tones light, const air *through) {
    return tones_sum(tones_scaled(tones_product(fine_tones_of(colour), light), through->clear),
                     through->fog);
}

ALWAYS_INLINE words ramp_code(const material *surface, tones colour) {
    const halves per_level = splat_half((int32_t)(65536 * ASC_MATERIAL_MAX_RAMP / RAMP_TOP));
    const halves level = high_product((halves)brightness_of(colour), per_level);
    return look_up_byte(surface->ramp,
                        (words)least_halves(level, splat_half(ASC_MATERIAL_MAX_RAMP - 1)));
}

// Tells apart faces that differ in plane or material, and not the pieces of one long wall.
ALWAYS_INLINE uint32_t face_key(const band *part, bool upright) {
    const float steps_per_metre = 64;
    if (!upright) {
        return 0;
    }
    const asc_vec2 normal = face_normal(&part->frame);
    const float place = dot2(part->frame.origin, normal) + normal.x * 17.3F + normal.y * 29.7F;
    const uint32_t look = (uint32_t)((uintptr_t)part->material / sizeof(material));
    return ((uint32_t)(int32_t)(place * steps_per_metre) + look * 40503U) << KEY_FACE_SHIFT |
           KEY_UPRIGHT;
}

// A lane mirrors in one plane only: that of its nearest glossy floor.
ALWAYS_INLINE words gloss_key(strip *at, const band *part, const row_walk *walk) {
    const float gloss = part->material->given.gloss;
    if (!part->mirrors || gloss == 0 || part->flat->slope.x != 0 || part->flat->slope.y != 0) {
        return splat_word(0);
    }
    const floats height = splat(part->flat->base);
    const ints first = (at->mirror_height == NOWHERE) & (walk->firsts < walk->ends);
    at->mirror_height = pick(first, height, at->mirror_height);
    return (words)(at->mirror_height == height) & (uint32_t)(gloss * KEY_GLOSS_MAX)
                                                      << KEY_GLOSS_SHIFT;
}

ALWAYS_INLINE asc_vec3 normal_of(const strip *at, const band *part, bool upright) {
    if (upright) {
        return (asc_vec3){part->frame.axis.y, -part->frame.axis.x, 0};
    }
    const asc_vec3 eye = at->scene.camera.eye;
    return (asc_vec3){0, 0, plane_height(part->flat, eye.x, eye.y) < eye.z ? 1.0F : -1.0F};
}

// A row of shaded cells.
typedef struct shaded {
    words colour, ink, glyph;
    ints marked; // the glyph is the pattern's or a joint's, and not the ramp's
} shaded;

ALWAYS_INLINE void add_joint(const strip *at, shaded *cells, const joint *line, asc_colour own,
                             tones light, const air *through) {
    const ints on_line = line->strength > 0;
    const words colour = own.a > 0 ? packed_of(lit(splat_word(pack_colour(own)), light, through))
                                   : line_ink(cells->colour);
    // A fading line's ink tends to its background, which takes less of a colour than ink does.
    const words paper =
        brightened(cells->colour, splat_half((int32_t)(at->scene.background * (256 / INK_SHARE))),
                   splat_half(0));
    const words ink = mixed(paper, colour, both_halves(to_ints(line->strength * 256)));
    const words stained =
        mixed(cells->colour, colour, both_halves(to_ints(line->strength * (256 * JOINT_STAIN))));
    cells->colour = pick_words(on_line, stained | HAS_INK, cells->colour);
    cells->ink = pick_words(on_line, ink, cells->ink);
    cells->glyph = pick_words(on_line, line->glyph, cells->glyph);
    cells->marked |= on_line;
}

// What stays the same down a band.
typedef struct shader {
    const material *surface;
    painter brush;
    mason laying;
    lightmap grid;
    const uint32_t *samples; // NULL where the light is `even`
    tones even;
    asc_vec3 normal;
    float fog_rate;
    bool jointed, smooth;
} shader;

ALWAYS_INLINE shader shader_of(const strip *at, const band *part, bool upright, layer kind,
                               bool plain) {
    const material *surface = part->material;
    const asc_material *given = &surface->given;
    const bool glows = kind == LAYER_SKY || given->glow >= 1;
    shader how;
    how.surface = surface;
    how.brush = painter_of(at, part);
    how.fog_rate = kind == LAYER_SKY ? 1 / SKY_FOG_METRES : at->scene.fog_rate;
    how.jointed = !plain && (at->scene.features & ASC_DRAW_EDGES) != 0 &&
                  given->joints.x + given->joints.y > 0;
    how.smooth = upright && !plain && (at->scene.features & ASC_DRAW_EDGES) != 0;
    how.laying = how.jointed ? mason_of(at, part) : (mason){{0, 0}, {0, 0}};
    how.samples = NULL;
    how.grid = (lightmap){0};
    how.normal = normal_of(at, part, upright);
    how.even = even_light(glows ? GLOW_LIGHT : ambient_share(how.normal));
    if (!plain && !glows && (at->scene.features & ASC_DRAW_LIGHT) != 0 &&
        part->light->columns > 0) {
        how.grid = *part->light;
        how.samples = &at->scene.map->light_samples.items[how.grid.first];
    } else if (!glows && given->glow > 0) {
        how.even = with_glow(how.even, given->glow);
    }
    return how;
}

ALWAYS_INLINE tones light_on(const strip *at, const shader *how, const spot *here, float rise) {
    if (how->samples == NULL) {
        return how->even;
    }
    tones light = baked_light(how->samples, &how->grid, here);
    if (at->scene.light_count > 0) {
        light = with_moving_lights(at, light, how->normal, here->depth, rise);
    }
    const float glow = how->surface->given.glow;
    return glow > 0 ? with_glow(light, glow) : light;
}

ALWAYS_INLINE shaded shade_row(const strip *at, const shader *how, const spot *here, float rise,
                               const air *through) {
    const material *surface = how->surface;
    paint coat = {.colour = splat_word(pack_colour(surface->given.colour))};
    if (__builtin_expect(surface->screen != NULL, 0)) {
        coat = paint_screen(&how->brush, surface->screen, here);
    } else if (how->brush.texels != NULL) {
        coat = paint_pattern(&how->brush, &surface->pattern, here, how->smooth);
    }
    const tones light = light_on(at, how, here, rise);
    const tones colour = lit(coat.colour, light, through);
    shaded cells = {
        .colour = packed_of(colour), .glyph = ramp_code(surface, colour), .marked = coat.marked};
    if (how->brush.details != NULL || surface->screen != NULL) {
        cells.glyph = pick_words(coat.marked, coat.glyph, cells.glyph);
        cells.ink = packed_of(lit(coat.ink, light, through));
        cells.colour |= (words)coat.inked & HAS_INK;
    }
    if (__builtin_expect(surface->code_points != NULL && surface->screen == NULL, 0)) {
        cells.glyph = look_up(surface->code_points, (ints)cells.glyph);
    }
    if (how->jointed) {
        const joint line = joint_at(&how->laying, surface->given.stagger, here);
        add_joint(at, &cells, &line, surface->given.joint_colour, light, through);
    }
    return cells;
}

// Glass keeps the glyph behind it, except where it has a mark of its own, such as a post.
ALWAYS_INLINE shaded seen_through(const strip *at, int32_t row, shaded glass, float opacity) {
    const halves share = splat_half((int32_t)(opacity * 256));
    const words behind = at->colours[row];
    const words flags = behind & ~(uint32_t)PACKED_RGB;
    const ints marked = glass.marked & (glass.glyph != ' ');
    const words mark = pick_words((ints)glass.colour < 0, glass.ink, glass.colour);
    return (shaded){.colour =
                        mixed(behind, glass.colour, share) | flags | ((words)marked & HAS_INK),
                    .ink = pick_words(marked, mark, mixed(at->inks[row], glass.colour, share)),
                    .glyph = pick_words(marked, glass.glyph, at->glyphs[row])};
}

// With `plain`, the view asks for no light, edges or reflections.
ALWAYS_INLINE void shade(strip *restrict at, const band *part, bool upright, layer kind,
                         bool plain) {
    const row_walk walk = walk_of(at, part->rows);
    const mapping onto = map_band(at, part, upright);
    const shader how = shader_of(at, part, upright, kind, plain);
    words key = splat_word(face_key(part, upright));
    if (!plain && !upright && kind == LAYER_SOLID) {
        key = gloss_key(at, part, &walk);
    }
    const float row_step = -1 / at->scene.camera.focal_rows;
    const float middle = 0.5F - at->scene.camera.horizon;
    const bool has_ink = kind == LAYER_GLASS || how.jointed || how.brush.details != NULL ||
                         how.surface->screen != NULL;
    air through = air_at(&at->scene, upright ? onto.depth : splat(0), how.fog_rate);
    for (int32_t row = walk.first; row < walk.end; row++) {
        const float rise = ((float)row + middle) * row_step;
        const spot here = spot_at(&onto, rise, row_step, upright);
        const floats behind = at->depths[row];
        const ints shown = lanes_in_row(&walk, row) &
                           (kind == LAYER_SKY ? behind >= at->scene.far : here.depth < behind);
        if (!any(shown)) {
            continue;
        }
        if (!upright) {
            through = air_at(&at->scene, here.depth, how.fog_rate);
        }
        shaded cells = shade_row(at, &how, &here, rise, &through);
        if (kind == LAYER_GLASS) {
            cells = seen_through(at, row, cells, how.surface->given.opacity);
        }
        at->colours[row] = pick_words(shown, cells.colour, at->colours[row]);
        at->glyphs[row] = pick_words(shown, cells.glyph, at->glyphs[row]);
        if (has_ink) {
            at->inks[row] = pick_words(shown, cells.ink, at->inks[row]);
        }
        if (kind == LAYER_SOLID) {
            at->depths[row] = pick(shown, here.depth, behind);
        }
        if (kind == LAYER_SOLID && !plain) {
            at->keys[row] = pick_words(shown, key, at->keys[row]);
        }
    }
}

void asc_shade_band(strip *at, const band *part) {
    const bool plain = at->scene.features == 0;
    if (part->flat == NULL && plain) {
        shade(at, part, true, LAYER_SOLID, true);
    } else if (part->flat == NULL) {
        shade(at, part, true, LAYER_SOLID, false);
    } else if (plain) {
        shade(at, part, false, LAYER_SOLID, true);
    } else {
        shade(at, part, false, LAYER_SOLID, false);
    }
}

void asc_shade_sky(strip *at, const row_range *rows, const material *sky) {
    const asc_vec3 eye = at->scene.camera.eye;
    const plane overhead = {.base = eye.z + SKY_HEIGHT_METRES};
    const band part = {
        .rows = *rows, .flat = &overhead, .material = sky, .frame = {{eye.x, eye.y}, {1, 0}, 0}};
    shade(at, &part, false, LAYER_SKY, false);
}

void asc_shade_glass(strip *at, const band *part) {
    shade(at, part, true, LAYER_GLASS, false);
}
