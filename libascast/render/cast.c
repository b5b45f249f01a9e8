// Submits a simulation's actors to the renderer as sprites.
#include <ascast/cast.h>

#include "base/error.h"

#include <math.h>

// Sheets are found by name once a frame, for this many kinds at a time.
enum { KINDS_AT_ONCE = 64 };

static asc_status add_kinds(asc_renderer *renderer, const asc_simulation *world, int32_t first,
                            const asc_id *sheets, int32_t count, float blend, asc_error *error) {
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    asc_status status = ASC_OK;
    for (asc_id id = asc_simulation_next_actor(world, ASC_PLAYER);
         id != ASC_NONE && status == ASC_OK; id = asc_simulation_next_actor(world, id)) {
        const asc_actor *actor = asc_simulation_read_actor(world, id);
        if (actor->kind >= first && actor->kind - first < count &&
            sheets[actor->kind - first] != ASC_NONE) {
            sprite.sheet = sheets[actor->kind - first];
            sprite.position = asc_actor_position(actor, blend);
            sprite.yaw = actor->yaw;
            status = asc_renderer_add_sprite(renderer, &sprite, error);
        }
    }
    return status;
}

asc_status asc_renderer_add_actors(asc_renderer *renderer, const asc_simulation *simulation,
                                   const char *const *sheets, int32_t count, float blend,
                                   asc_error *error) {
    if (renderer == NULL || simulation == NULL || sheets == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the renderer, simulation or sheets are NULL");
    }
    if (count < 0 || !isfinite(blend)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "the count is negative, or the blend is not finite");
    }
    asc_status status = ASC_OK;
    for (int32_t first = 0, some = 0; first < count && status == ASC_OK; first += some) {
        asc_id found[KINDS_AT_ONCE];
        some = count - first < KINDS_AT_ONCE ? count - first : KINDS_AT_ONCE;
        for (int32_t index = 0; index < some; index++) {
            const char *name = sheets[first + index];
            found[index] = asc_map_find_sheet(asc_simulation_map(simulation), name);
            if (name != NULL && found[index] == ASC_NONE) {
                return asc_fail(error, ASC_ERROR_ARGUMENT, "the map has no sheet called '%.40s'",
                                name);
            }
        }
        status = add_kinds(renderer, simulation, first, found, some, blend, error);
    }
    return status;
}
