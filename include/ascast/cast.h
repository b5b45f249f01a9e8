/** @file
 * The cast: a simulation's actors, drawn as sprites.
 */
#ifndef ASCAST_CAST_H
#define ASCAST_CAST_H

#include <ascast/actor.h>
#include <ascast/render.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Adds a sprite to the next frame for each actor but the player, `blend` of the way through the
 * last tick.
 *
 * `sheets` names a sheet of the simulation's map for each kind of actor from 0 to `count` - 1.
 * Other kinds, and those whose name is NULL, are not drawn. A name that the map lacks is an error.
 * The sprites play their frames in a loop: for poses or tints, add your own at
 * asc_actor_position().
 */
ASC_API asc_status asc_renderer_add_actors(asc_renderer *renderer, const asc_simulation *simulation,
                                           const char *const *sheets, int32_t count, float blend,
                                           asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
