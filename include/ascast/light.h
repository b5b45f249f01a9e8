/** @file
 * Light and air: lamps, the sun, ambient light and fog.
 *
 * asc_map_build() bakes the map's lamps and sun, with shadows and darkened corners. Lights that
 * move are handed to the renderer each frame instead.
 */
#ifndef ASCAST_LIGHT_H
#define ASCAST_LIGHT_H

#include <ascast/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Lamps are switched in groups numbered from 0 to one less than this. */
enum { ASC_LIGHT_MAX_GROUPS = 32 };

/** Bits for asc_light::flags. */
enum {
    ASC_LIGHT_SHADOWS = 1, /**< A moving light casts shadows, as every baked one does. */
};

/** A point of light, which shines all round or in a cone. */
typedef struct asc_light {
    uint32_t size;      /**< sizeof this struct. */
    asc_vec3 position;  /**< Where it is. */
    asc_colour colour;  /**< Default white. */
    float intensity;    /**< Default 1, which shows a near surface in its full colour. */
    float radius;       /**< Where it has faded to nothing; default 8. */
    int32_t group;      /**< Its switch, if baked; default 0. */
    asc_vec3 direction; /**< The axis of its cone, of any length; default zero, for no cone. */
    float inner_angle;  /**< It is at full strength within this of the axis; default 0. */
    float outer_angle;  /**< And has faded to nothing here, up to pi; default 30 degrees. */
    uint32_t flags;     /**< ASC_LIGHT bits; default none. */
} asc_light;

/** What lights and dims the whole map. */
typedef struct asc_atmosphere {
    uint32_t size;         /**< sizeof this struct. */
    asc_colour ambient;    /**< The light that is everywhere; default white. */
    asc_colour fog;        /**< What distance fades to; default black. */
    float fog_distance;    /**< Where half of a surface's colour is lost; default 40. */
    float view_distance;   /**< Beyond this there is only fog; default 200. */
    asc_colour sun;        /**< Comes through sky and daylight ceilings; default none. */
    float sun_intensity;   /**< Default 1. */
    float sun_yaw;         /**< The bearing of the sun; default 1. */
    float sun_elevation;   /**< Its angle above the horizon; default 1. */
    float corner_darkness; /**< From 0 to 1; default 0.5. */
    float power; /**< From 0, a power cut, to 1, the default. It dims lamps of group 0, zones' own
                      ambient light, and the glow of materials, signs and the map's sprites. */
    float sky_brightness; /**< Of sky ceilings, from 0 to 1; default 1. */
    float grain; /**< From 0, the default, to 1: how thickly specks lie where it is too dark for a
                    ramp to give a glyph. */
} asc_atmosphere;

/** Fills in the defaults. */
ASC_API void asc_light_init(asc_light *light, size_t size);

/** Fills in a hand torch: a warm cone that reaches 34 m and casts shadows. */
ASC_API void asc_light_init_torch(asc_light *light, size_t size);

/** Sets a light's position and direction as if someone who looks from `eye` held it.
 *
 * It goes below the eye and to its right, so that its shadows show, but never into a wall of the
 * built map, and it points at what lies 6 m ahead. It is the same on every platform.
 */
ASC_API asc_status asc_light_hold(asc_light *light, const asc_map *map, asc_vec3 eye, float yaw,
                                  float pitch, asc_error *error);

/** How strongly a light falls on a point of a built map: its intensity, less what distance and its
 * cone take.
 *
 * It is 0 in the light's shadows, if it has ASC_LIGHT_SHADOWS, and for an invalid argument. Sprites
 * shade nothing here. It is the same on every platform, so a game's rules may depend on it.
 */
ASC_API float asc_light_strength_at(const asc_light *light, const asc_map *map, asc_vec3 point);

/** Adds a lamp to be baked and returns its id. */
ASC_API asc_id asc_map_add_light(asc_map *map, const asc_light *light, asc_error *error);

/** Turns a group of lamps on or off, and bakes what they reach again. All start on. */
ASC_API asc_status asc_map_switch_lights(asc_map *map, int32_t group, bool on, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_atmosphere_init(asc_atmosphere *atmosphere, size_t size);

/** The atmosphere as it was set, or NULL for a NULL map. It lasts as long as the map. */
ASC_API const asc_atmosphere *asc_map_atmosphere(const asc_map *map);

/** Replaces the atmosphere. The map must then be built again. */
ASC_API asc_status asc_map_set_atmosphere(asc_map *map, const asc_atmosphere *atmosphere,
                                          asc_error *error);

/** The light on the floor below a point of a built map, as red, green and blue in x, y and z.
 *
 * 1 shows a surface in its full colour. Inside a solid it is the ambient light.
 */
ASC_API asc_vec3 asc_map_light_at(const asc_map *map, asc_vec3 position);

#ifdef __cplusplus
}
#endif

#endif
