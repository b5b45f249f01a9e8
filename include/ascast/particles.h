/** @file
 * Particles and beams: sparks, smoke, fireballs and tracers.
 *
 * A pool of particles is for show. It has a random stream of its own and changes nothing else, so
 * a game's state is the same with or without it. Only making a pool and adding bursts allocate.
 */
#ifndef ASCAST_PARTICLES_H
#define ASCAST_PARTICLES_H

#include <ascast/render.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. */
enum {
    ASC_PARTICLES_MAX_CAPACITY = 65536, /**< In one pool. */
    ASC_PARTICLES_MAX_LIGHTS = 6, /**< Lights of bursts at one time; a new one ends the oldest. */
    ASC_BURST_MAX_COLOURS = 6,    /**< Colours of a burst. */
    ASC_BURST_MAX_GLYPHS = 32,    /**< Glyphs of a burst. */
    ASC_FRAME_MAX_POOLS = 8,      /**< Pools submitted to one frame. */
    ASC_FRAME_MAX_BEAMS = 64,     /**< Beams submitted to one frame. */
};

/** How a particle looks when it is near. Far off, each is one cell. */
enum {
    ASC_SHAPE_PUFF = 0,  /**< A ragged disc, whose rim is further through its life than its core. */
    ASC_SHAPE_FLAKE = 1, /**< A chip that tumbles through its glyphs until it comes to rest. */
    ASC_SHAPE_SPARK = 2, /**< A streak along its motion, of glyphs that follow its slope. */
    ASC_SHAPE_STAR = 3,  /**< Its glyph, with four rays. */
};

/** Bits for asc_burst::flags. With neither of the first two, particles pass through the map. */
enum {
    /** They bounce off what stops shots, rest on floors and sink in water. */
    ASC_BURST_BOUNCES = 1,
    ASC_BURST_DIES = 2,   /**< They end on what stops shots. */
    ASC_BURST_MOTLEY = 4, /**< Each takes one of the colours for life. */
};

/** A pool of particles. */
typedef struct asc_particles asc_particles;

/** How to make a pool. */
typedef struct asc_particles_options {
    uint32_t size;                  /**< sizeof this struct. */
    int32_t capacity;               /**< Default 1,024. When full, new particles replace others. */
    uint64_t seed;                  /**< Of its random stream; default 0. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_particles_options;

/** A kind of burst. Each particle draws from the pairs that give a least and a most.
 *
 * Fields default to 0 unless they say otherwise, and `glyphs`, `life` and `colours` take their
 * defaults when left as zeroes. So a table needs only set `size`, `count` and those it uses.
 */
typedef struct asc_burst {
    uint32_t size;      /**< sizeof this struct. */
    int32_t shape;      /**< An ASC_SHAPE value. */
    uint32_t flags;     /**< ASC_BURST bits. */
    int32_t count;      /**< Particles in one burst; default 1. With 0, it is only a light. */
    const char *glyphs; /**< ASCII, from birth to death; default "*". A space only tints. */
    float cone;         /**< The most that they stray from its direction, to pi: every way. */
    float scatter;      /**< How far from its position they may start. */
    float speed[2];     /**< Least and most, in m/s. */
    float life[2];      /**< Least and most, in seconds, from 0.001; default 1. */
    float delay[2];     /**< Least and most seconds before they appear. */
    float radius[2];    /**< At birth and at death. Each has from 70% to all of it. */
    float gravity;      /**< In m/s²; below 0, they rise. */
    float drag;         /**< Share of their speed lost per second. */
    float wander;       /**< The speed, in m/s, that random gusts add over about a second. */
    float bounce;       /**< Share of their speed that a bounce keeps, to 1. */
    float glow;         /**< From 0, lit by the map where they start, to 1, bright in any light. */
    /** From birth to death, up to the first that is all zeroes; default white. Alpha is how much
     * they cover, and below 64 they leave the glyphs behind them. */
    asc_colour colours[ASC_BURST_MAX_COLOURS];
    asc_colour light;    /**< The colour of a light that fades where it bursts, or none. */
    float light_radius;  /**< As for asc_light. */
    float light_seconds; /**< How long the light lasts. */
} asc_burst;

/** A glowing line, never thinner than one cell. */
typedef struct asc_beam {
    uint32_t size;     /**< sizeof this struct. */
    asc_vec3 from, to; /**< Its ends. Either may be behind the eye. */
    float radius;      /**< Of the glow around its line of glyphs; default 0. */
    asc_colour colour; /**< Default white. Alpha is as for a burst. */
} asc_beam;

/** Fills in the defaults. */
ASC_API void asc_particles_options_init(asc_particles_options *options, size_t size);

/** Makes a pool in a map, which must outlive it; `options` may be NULL.
 *
 * Free it with asc_particles_destroy().
 */
ASC_API asc_particles *asc_particles_create(const asc_map *map,
                                            const asc_particles_options *options, asc_error *error);

/** Frees a pool. NULL is allowed. */
ASC_API void asc_particles_destroy(asc_particles *pool);

/** Fills in the defaults. */
ASC_API void asc_burst_init(asc_burst *burst, size_t size);

/** Adds a kind of burst and returns its id. */
ASC_API asc_id asc_particles_add_burst(asc_particles *pool, const asc_burst *burst,
                                       asc_error *error);

/** Sets off a burst. `direction` has any length; zero is up.
 *
 * A NULL pool, an unknown burst, or a vector that is not finite or is off any map does nothing.
 */
ASC_API void asc_particles_emit(asc_particles *pool, asc_id burst, asc_vec3 position,
                                asc_vec3 direction);

/** As asc_particles_emit(), with the particles spread along a line: a trail or a column. */
ASC_API void asc_particles_emit_along(asc_particles *pool, asc_id burst, asc_vec3 from, asc_vec3 to,
                                      asc_vec3 direction);

/** Advances by `seconds`, held to 1. NULL, NaN and times not above 0 do nothing. */
ASC_API void asc_particles_step(asc_particles *pool, float seconds);

/** Removes every particle and light, and starts the random stream again. NULL is allowed. */
ASC_API void asc_particles_clear(asc_particles *pool);

/** How many particles there are, with those yet to appear; 0 for NULL. */
ASC_API int32_t asc_particles_count(const asc_particles *pool);

/** Adds a pool to the next frame, `blend` of the way through its last step.
 *
 * `light` scales the lights of its bursts, which are added while the frame has room. Both numbers
 * are from 0 to 1. The pool must last until the frame is drawn.
 */
ASC_API asc_status asc_renderer_add_particles(asc_renderer *renderer, const asc_particles *pool,
                                              float blend, float light, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_beam_init(asc_beam *beam, size_t size);

/** Adds a beam to the next frame. */
ASC_API asc_status asc_renderer_add_beam(asc_renderer *renderer, const asc_beam *beam,
                                         asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
